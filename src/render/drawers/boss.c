// The boss: a flying fortress with one eye, its health bar, and the bolt that a shockwave throws at it.

#include "sim/bullets/boss.h"
#include "render/bullets/telegraph.h"
#include "render/drawer.h"
#include "render/hud/hud.h"
#include "render/particles.h"

#define ARMOUR (0x343b58u | FINISH_GLOSS)
#define PLATING (0xe8ebf4u | FINISH_GLOSS)
#define LIGHT (0xffffffu | FINISH_PAINT | FINISH_GLOW)

#define SIZE 1.7f        // of the models
#define BAR_WIDTH 130.0f // HUD units
#define BAR_DROP 52.0f   // from the top edge; under the clock, since the middle is where the boss flies

enum { FLINCH_TICKS = 18, BLADES = 9, BOLT_JOINTS = 9 };

typedef struct {
    Model hull, wing, blade;
    float shown_health; // as a share; it trails the real one, to show what a blow took
} BossLook;

static void shape_body(Shaper *shaper)
{
    const Section body[] = {{-4.2f, -0.1f, 0.3f, 0.2f, 0.15f},
                            {-1.5f, -1.1f, 1.3f, 1.1f, 0.8f},
                            {0.9f, -1.5f, 1.6f, 1.6f, 1.3f},
                            {1.9f, -1.15f, 1.2f, 1.2f, 1.1f}};
    shape_hull(shaper, body, COUNT_OF(body), 0.3f, ARMOUR);
    shape_tube(shaper, vec(1.9f, 0, 0), vec(2.25f, 0, 0), 1.15f, 1.0f, 10, PLATING);
    shape_tube(shaper, vec(2.25f, 0, 0), vec(2.55f, 0, 0), 0.82f, 0.45f, 10, LIGHT);
    shape_box(shaper, vec(2.56f, 0, 0), vec(0.06f, 0.95f, 0.2f), COLOUR_INK);
    shape_plate(shaper, (Point[]){{1.2f, 1.4f}, {-0.6f, 3.3f}, {-1.4f, 3.4f}, {-1.4f, 1.1f}}, 4, -0.14f, 0.14f,
                PLATING);
    shaper->mirror = true;
    shape_tube(shaper, vec(2.3f, 0.75f, 0.2f), vec(1.7f, 1.7f, 2.1f), 0.34f, 0.06f, 4, PLATING);
    shape_tube(shaper, vec(1.2f, -1.2f, 0.9f), vec(2.6f, -2.3f, 1.1f), 0.4f, 0.2f, 5, PLATING);
    shape_tube(shaper, vec(2.6f, -2.3f, 1.1f), vec(3.3f, -2.6f, 0.4f), 0.2f, 0.02f, 5, PAINT);
}

/// It reaches along x from its shoulder, and faces +z and -z alike, so that one model serves both sides.
static void shape_wing(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{0, -0.6f}, {2.6f, 0}, {5.6f, 1.7f}, {2.2f, 1.3f}, {0, 0.7f}}, 5, -0.35f, 0.35f,
                PLATING);
    for (int i = 0; i < 3; i++) {
        float x = 1 + 1.15f * (float)i, y = -0.3f + 0.4f * (float)i;
        shape_plate(shaper, (Point[]){{x, y}, {x + 1.5f, y - 1.6f}, {x + 1.05f, y + 0.4f}}, 3, -0.15f, 0.15f, ARMOUR);
        shape_tube(shaper, vec(x + 0.2f, y + 0.65f, -0.7f), vec(x + 0.2f, y + 0.65f, 0.7f), 0.24f, 0.24f, 6, LIGHT);
    }
}

static void init(void *state, Shaper *shaper)
{
    BossLook *look = state;
    shape_body(shaper);
    look->hull = shape_finish(shaper);
    shape_wing(shaper);
    look->wing = shape_finish(shaper);
    shape_tube(shaper, vec(0, 3.0f, 0), vec(0, 3.35f, 0), 0.02f, 0.26f, 4, LIGHT);
    shape_tube(shaper, vec(0, 3.35f, 0), vec(0, 4.3f, 0), 0.26f, 0.02f, 4, LIGHT);
    look->blade = shape_finish(shaper);
}

static const Emitter *emitter_of(const Stage *stage)
{
    return &stage->course->bullet_setup.emitters[stage->world->storm.boss.firing.emitter];
}

static float health_share(const Stage *stage)
{
    const Boss *boss = &stage->world->storm.boss;
    return boss->state == BOSS_ABSENT ? 1 : (float)boss->health / (float)emitter_of(stage)->boss_health;
}

static void cut(void *state, Stage *stage)
{
    ((BossLook *)state)->shown_health = health_share(stage);
}

static void explode(Stage *stage, Vec3 position, int sparks, float speed)
{
    Particle spark = {position,
                      stage->player.velocity,
                      .life = 0.8f,
                      .radius = 0.25f,
                      .gravity = 9,
                      .streak = 0.03f,
                      .ink = {SPRITE_SOFT, COLOUR_ACCENT | FINISH_GLOW, 1}};
    particles_add(stage, spark, sparks, speed);
    Particle fire = {position,     stage->player.velocity,
                     .life = 0.5f, .radius = 0.9f,
                     .growth = 4,  .ink = {SPRITE_DISC, 0xff7a1a, 0.9f}};
    particles_add(stage, fire, 1 + sparks / 10, speed / 2);
}

static void observe(void *state, Stage *stage)
{
    BossLook *look = state;
    const World *world = stage->world;
    const Boss *boss = &world->storm.boss;
    look->shown_health = greater(health_share(stage), look->shown_health - 0.3f * TICK_SECONDS);
    if (boss->state == BOSS_BEATEN && boss->state_ticks % 6 == 0) explode(stage, boss->position, 10, 14);
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->type != EVENT_BOSS || event->count == 0) continue;
        bool beaten = event->detail < 0;
        explode(stage, event->position, beaten ? 90 : 30, beaten ? 26 : 16);
        stage_shake(stage, beaten ? 0.9f : 0.3f);
        hud_announce(stage, beaten ? "BOSS DOWN" : "BOSS HIT", event->value, COLOUR_ACCENT);
    }
}

static void compose_bolt(Stage *stage, const Boss *boss, Vec3 target)
{
    float reach = 1 - ((float)boss->bolt_ticks - stage->view.alpha) / BOSS_BOLT_TICKS;
    Vec3 from = stage->player.position, last = from;
    for (int i = 1; i <= BOLT_JOINTS; i++) {
        float share = reach * (float)i / BOLT_JOINTS, kink = (i % 2 ? 4.0f : -4.0f) * share * (1 - share);
        Vec3 next = vec_along(vec_lerp(from, target, share), stage->camera.right, kink * sine((float)(i * i) + reach));
        stage_beam(stage, last, next, 0.28f, (Ink){SPRITE_SQUARE, COLOUR_BOOST | FINISH_GLOW, 0.7f * share});
        stage_beam(stage, last, next, 0.08f, (Ink){SPRITE_SQUARE, COLOUR_WHITE, 1});
        last = next;
    }
    stage_sprite(stage, last, 2.4f, (Ink){SPRITE_STAR, COLOUR_WHITE | FINISH_GLOW, 1});
}

static void compose_body(const BossLook *look, Stage *stage, Pose pose, Style style)
{
    const Boss *boss = &stage->world->storm.boss;
    const Vec3 scale = vec(SIZE, SIZE, SIZE);
    stage_model_scaled(stage, &look->hull, pose, scale, style);
    for (int hand = -1; hand <= 1; hand += 2) {
        Pose shoulder = pose_joint(pose, vec(0, 0.2f, (float)hand * 1.3f * SIZE), AXIS_Y, (float)-hand * 80 * DEGREES);
        Pose wing =
            pose_joint(shoulder, vec(0, 0, 0), AXIS_Z, 0.16f * sine(2.4f * stage->time) + 0.12f * (float)boss->phase);
        stage_model_scaled(stage, &look->wing, wing, scale, style);
    }
    // It loses its crown blade by blade with its health.
    for (int i = 0; i < (int)ceilf(BLADES * health_share(stage)); i++) {
        Pose blade = pose_joint(pose, vec(-1.5f, 0, 0), AXIS_X, TAU * (float)i / BLADES + 1.2f * stage->time);
        stage_model_scaled(stage, &look->blade, blade, scale, style);
    }
    stage_sprite(stage, pose_point(pose, vec(2.8f * SIZE, 0, 0)), 3,
                 (Ink){SPRITE_SOFT, style.paint | FINISH_GLOW, 0.7f});
}

static void compose(void *state, Stage *stage)
{
    const Boss *boss = &stage->world->storm.boss;
    if (boss->state == BOSS_ABSENT) return;
    const Pattern *pattern = emitter_of(stage)->weapons[boss->phase].pattern;
    Gun gun = boss_gun(boss);
    gun.muzzle = vec_lerp(boss->last_position, boss->position, stage->view.alpha);
    Station station = track_sample(&stage->course->track, boss->distance);
    float flinch =
        boss->hurt_tick > 0 ? share_between((float)(stage->world->tick - boss->hurt_tick), FLINCH_TICKS, 0) : 0;
    float sway = vec_dot(vec_sub(boss->position, boss->last_position), station.right) * TICKS_PER_SECOND;
    float tumble =
        boss->state == BOSS_BEATEN ? 2.5f * ((float)boss->state_ticks + stage->view.alpha) * TICK_SECONDS : 0;
    Pose pose = pose_toward(gun.muzzle, stage->player.position, station.up);
    pose = pose_joint(pose, vec(-2 * flinch, 0, 0), AXIS_X, clamp(-0.06f * sway, -0.3f, 0.3f) + tumble);
    compose_body(
        state, stage, pose,
        (Style){.paint = telegraph_colour(pattern),
                .flash = stage->view.reduced_motion ? 0 : flinch,
                .fade = boss->state == BOSS_FIGHTING
                            ? 0
                            : share_between((float)boss->state_ticks, 0.7f * BOSS_EXIT_TICKS, BOSS_EXIT_TICKS)});
    if (boss->state != BOSS_FIGHTING) return;
    telegraph_compose(stage, &boss->firing, pattern, &gun, 1.5f);
    if (boss->bolt_ticks > 0) compose_bolt(stage, boss, gun.muzzle);
}

static void hud(void *state, Stage *stage)
{
    const BossLook *look = state;
    const Boss *boss = &stage->world->storm.boss;
    if (boss->state != BOSS_FIGHTING || !stage->view.hud) return;
    float left = stage->hud.left + 2, y = stage->hud.top + BAR_DROP;
    if (stage->world->race.rival_count > 0) y += 42; // below the place in the race
    hud_meter(stage, left, y, BAR_WIDTH, 8, look->shown_health, COLOUR_WHITE);
    hud_bar(stage, left, y, BAR_WIDTH * health_share(stage), 8, COLOUR_BAD, 1);
    for (int i = 1; i < BOSS_PHASES; i++)
        hud_bar(stage, left + BAR_WIDTH * (float)i / BOSS_PHASES - 1, y, 2, 8, COLOUR_INK, 1);
    hud_text(stage, left, y - 9, (Lettering){.size = 10, .colour = COLOUR_BAD}, "BOSS");
    if (health_share(stage) == 1)
        hud_text(stage, left, y + 18, (Lettering){.size = 8, .colour = COLOUR_WHITE}, "LAND TRICKS TO HURT IT");
}

const Drawer drawer_boss = {
    .state_size = sizeof(BossLook), .init = init, .cut = cut, .observe = observe, .compose = compose, .hud = hud};
