// The boss: its entrance and its end, its health bar, and the bolt that a stunt throws at it.

#include "sim/bullets/boss.h"
#include "render/bullets/telegraph.h"
#include "render/drawer.h"
#include "render/flash.h"
#include "render/hud/callout.h"
#include "render/hud/hud.h"
#include "render/hud/trick_words.h"
#include "render/models/foes.h"
#include "render/particles.h"
#include "sim/bullets/duel.h"
#include "sim/bullets/phases.h"

#define BAR_COLOUR 0xb45cffu // It is not red, since the rider's own hearts lie just under it.

enum { FLINCH_TICKS = 18, BLADES = 9, BOLT_JOINTS = 9, ENTRY_TICKS = 100, BURST_TICKS = 70 };

typedef struct {
    struct {
        Model hull, wing, token;
    } foes[FOE_COUNT];
    float shown_health; // as a share; it trails the real one, to show what a blow took
    bool has_knocked;   // The player's last crash was its doing.
} BossLook;

static void init(void *state, Shaper *shaper)
{
    BossLook *look = state;
    for (int i = 0; i < FOE_COUNT; i++) {
        foe_looks[i].shape_body(shaper);
        look->foes[i].hull = shape_finish(shaper);
        foe_looks[i].shape_wing(shaper);
        look->foes[i].wing = shape_finish(shaper);
        foe_looks[i].shape_token(shaper);
        look->foes[i].token = shape_finish(shaper);
    }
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
    BossLook *look = state;
    look->shown_health = health_share(stage);
    look->has_knocked = false;
}

static void explode(Stage *stage, Vec3 position, int sparks, float speed)
{
    // The boss is large and far, so its fire is too, and stands clear of its hull.
    position = vec_along(position, stage->camera.forward, -9);
    float size = clamp(vec_distance(position, stage->player.position) / 35, 1, 2);
    Particle spark = {position,
                      stage->player.velocity,
                      .life = 0.8f,
                      .radius = 0.6f * size,
                      .gravity = 9,
                      .streak = 0.03f,
                      .ink = {SPRITE_SOFT, COLOUR_ACCENT | FINISH_GLOW, 1}};
    particles_add(stage, spark, sparks, speed);
    if (!flash_claim(stage)) return;
    Particle fire = {position,           stage->player.velocity,
                     .life = 0.5f,       .radius = 1.8f * size,
                     .growth = 7 * size, .ink = {SPRITE_DISC, 0xff7a1a | FINISH_GLOW, 0.9f}};
    particles_add(stage, fire, 1 + sparks / 10, speed / 2);
    fire.ink = (Ink){SPRITE_STAR, COLOUR_ACCENT | FINISH_GLOW, 1};
    particles_add(stage, fire, 1 + sparks / 20, speed / 2);
}

/// It shudders and spits fire, and then bursts into debris and fireworks.
static void die(Stage *stage, const Boss *boss)
{
    const FoeLook *foe = &foe_looks[emitter_of(stage)->foe];
    float turn = 2.4f * (float)boss->state_ticks;
    Vec3 middle = vec_along(boss->position, AXIS_Y, foe->lift);
    Vec3 spot = vec_along(vec_along(middle, stage->camera.right, 8 * sine(turn)), AXIS_Y, 5 * cosine(1.3f * turn) + 2);
    if (boss->state_ticks < BURST_TICKS - FLASH_PERIOD_TICKS && boss->state_ticks % 5 == 0)
        explode(stage, spot, 12, 14);
    if (boss->state_ticks < BURST_TICKS || (boss->state_ticks - BURST_TICKS) % FLASH_PERIOD_TICKS != 0) return;
    Particle star = {vec_along(spot, AXIS_Y, 9),
                     stage->player.velocity,
                     .life = 1.1f,
                     .radius = 1.3f,
                     .gravity = 5,
                     .ink = {SPRITE_STAR, colour_of_racer(boss->state_ticks / 10), 1}};
    particles_add(stage, star, 70, 20);
    if (boss->state_ticks > BURST_TICKS) return;
    explode(stage, middle, 120, 32);
    stage_shake(stage, 1);
    particles_add(stage,
                  (Particle){middle, stage->player.velocity, .life = 1.6f, .radius = 1, .gravity = 12,
                             .ink = {SPRITE_SQUARE, foe->debris, 1}},
                  50, 24);
    particles_add(stage,
                  (Particle){middle, stage->player.velocity, .life = 0.7f, .radius = 3, .growth = 60,
                             .ink = {SPRITE_RING, COLOUR_WHITE | FINISH_GLOW, 1}},
                  3, 0);
}

/// Its name, and how to hurt it.
static void introduce(Stage *stage)
{
    const FoeLook *foe = &foe_looks[emitter_of(stage)->foe];
    Callout callout = {.note = emitter_of(stage)->has_phases ? "Hit the bullseyes" : foe->weakness,
                       .colour = COLOUR_BAD,
                       .size = CALLOUT_HEADLINE,
                       .extra_ticks = ENTRY_TICKS};
    callout_show(stage, callout, foe->name);
}

static void observe(void *state, Stage *stage)
{
    BossLook *look = state;
    const World *world = stage->world;
    const Boss *boss = &world->storm.boss;
    look->shown_health = greater(health_share(stage), look->shown_health - 0.3f * TICK_SECONDS);
    if (boss->state == BOSS_BEATEN) die(stage, boss);
    if (boss->state == BOSS_ESCAPING && boss->state_ticks == 1)
        callout_announce(stage, "It got away", 0, COLOUR_BAD, CALLOUT_HEADLINE);
    if (boss->state == BOSS_FIGHTING && boss->state_ticks == 1) introduce(stage);
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->type == EVENT_CRASH) look->has_knocked = event->detail == CRASH_BOSS;
        if (event->type != EVENT_BOSS || event->count == 0) continue;
        bool beaten = event->detail < 0;
        explode(stage, event->position, beaten ? 90 : 30, beaten ? 26 : 16);
        stage_shake(stage, beaten ? 0.9f : 0.3f);
        callout_announce(stage, beaten ? "Boss down" : "Boss hit", event->value, COLOUR_ACCENT,
                         beaten ? 40 : CALLOUT_HEADLINE);
    }
}

/// It has gone `reach` of the way from the player, as a share.
static void compose_bolt(Stage *stage, Vec3 target, float reach, Colour colour)
{
    Vec3 from = stage->player.position, last = from;
    for (int i = 1; i <= BOLT_JOINTS; i++) {
        float share = reach * (float)i / BOLT_JOINTS, kink = (i % 2 ? 4.0f : -4.0f) * share * (1 - share);
        Vec3 next = vec_along(vec_lerp(from, target, share), stage->camera.right, kink * sine((float)(i * i) + reach));
        stage_beam(stage, last, next, 0.28f, (Ink){SPRITE_SQUARE, colour | FINISH_GLOW, 0.7f * share});
        stage_beam(stage, last, next, 0.08f, (Ink){SPRITE_SQUARE, COLOUR_WHITE, 1});
        last = next;
    }
    stage_sprite(stage, last, 2.4f, (Ink){SPRITE_STAR, COLOUR_WHITE | FINISH_GLOW, 1});
}

static void compose_body(const BossLook *look, Stage *stage, Pose pose, Style style)
{
    const Boss *boss = &stage->world->storm.boss;
    const Emitter *emitter = emitter_of(stage);
    const FoeLook *foe = &foe_looks[emitter->foe];
    const Vec3 scale = vec(foe->size, foe->size, foe->size);
    float burst = boss->state == BOSS_BEATEN
                      ? greater((float)(boss->state_ticks - BURST_TICKS) + stage->view.alpha, 0) * TICK_SECONDS
                      : 0;
    stage_model_scaled(stage, &look->foes[emitter->foe].hull, pose, vec_scale(scale, greater(1 - 4 * burst, 0)), style);
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec3 at = vec(0, 0.2f + 9 * burst, (float)hand * (foe->shoulder * foe->size + 26 * burst));
        Pose shoulder = pose_joint(pose, at, AXIS_Y, (float)-hand * 80 * DEGREES);
        Pose wing = pose_joint(shoulder, vec(0, 0, 0), AXIS_Z,
                               foe->stroke * sine(wrap_angle(foe->beat * stage->time)) + 0.12f * (float)boss->phase +
                                   9 * burst);
        stage_model_scaled(stage, &look->foes[emitter->foe].wing, wing, scale, style);
    }
    int tokens = emitter->foe == FOE_FORTRESS ? BLADES : clamp_int(emitter->boss_health / DUEL_BLOW, 1, BLADES);
    for (int i = 0; i < (int)ceilf((float)tokens * health_share(stage) - 0.01f); i++) {
        Pose token = pose_joint(pose, vec(-1.5f, 0, 0), AXIS_X, TAU * (float)i / (float)tokens + 1.2f * stage->time);
        stage_model_scaled(stage, &look->foes[emitter->foe].token, token, scale, style);
    }
}

/// A boss with no solid body flies.
static void compose_flier(const BossLook *look, Stage *stage, Gun gun, const Pattern *pattern)
{
    const Boss *boss = &stage->world->storm.boss;
    Station station = track_sample(&stage->course->track, boss->distance);
    float flinch =
        boss->hurt_tick > 0 ? share_between((float)(stage->world->tick - boss->hurt_tick), FLINCH_TICKS, 0) : 0;
    float sway = vec_dot(vec_sub(boss->position, boss->last_position), station.right) * TICKS_PER_SECOND;
    const FoeLook *foe = &foe_looks[emitter_of(stage)->foe];
    float ticks = (float)boss->state_ticks + stage->view.alpha;
    float away = boss->state == BOSS_FIGHTING ? 1 - ease(share_between(ticks, 0, ENTRY_TICKS)) : 0;
    float tumble = boss->state == BOSS_BEATEN ? 0.3f * sine(wrap_angle(0.5f * ticks)) : TAU * foe->entry_turns * away;
    Vec3 place = vec_along(gun.muzzle, station.up, foe->lift);
    Pose pose = pose_toward(place, stage->player.position, station.up);
    pose.position = vec_along(place, quat_rotate(station_rotation(&station), foe->entry), away);
    pose = pose_joint(pose, vec(-2 * flinch, 0, 0), AXIS_X, clamp(-0.06f * sway, -0.3f, 0.3f) + tumble);
    compose_body(
        look, stage, pose,
        (Style){.paint = telegraph_colour(pattern),
                .flash = stage->view.reduced_motion ? 0 : flinch,
                .fade = boss->state == BOSS_FIGHTING
                            ? 0
                            : share_between((float)boss->state_ticks, 0.7f * BOSS_EXIT_TICKS, BOSS_EXIT_TICKS)});
}

static void compose(void *state, Stage *stage)
{
    const World *world = stage->world;
    const Boss *boss = &world->storm.boss;
    if (boss->state == BOSS_ABSENT) return;
    const Emitter *emitter = emitter_of(stage);
    const Pattern *pattern = emitter->weapons[boss->phase].pattern;
    Gun gun = boss_gun(boss);
    gun.muzzle = vec_lerp(boss->last_position, boss->position, stage->view.alpha);
    if (!boss_path(stage->course, emitter)) compose_flier(state, stage, gun, pattern);
    if (boss->state != BOSS_FIGHTING) return;
    if (!boss_holds_fire(world, stage->course)) telegraph_compose(stage, &boss->firing, pattern, &gun, 1.5f);
    if (boss->bolt_ticks > 0)
        compose_bolt(stage, gun.muzzle, 1 - ((float)boss->bolt_ticks - stage->view.alpha) / BOSS_BOLT_TICKS,
                     COLOUR_BOOST);
    if (emitter->has_phases && boss->hurt_tick > 0 && world->tick - boss->hurt_tick < FLINCH_TICKS)
        compose_bolt(stage, gun.muzzle, 1, COLOUR_GOOD);
    if (((const BossLook *)state)->has_knocked && world->phase == PHASE_CRASHED && world->phase_ticks < FLINCH_TICKS)
        compose_bolt(stage, gun.muzzle, 1, COLOUR_BAD);
}

/// What is left to do before the next blow, where that is more than one stunt.
static void draw_progress(Stage *stage, const Emitter *emitter, float left, float y)
{
    static const Trick tricks[] = {TRICK_BACKFLIP, TRICK_FRONTFLIP, TRICK_ROLL,
                                   TRICK_SUPERMAN, TRICK_CAN_CAN,   TRICK_NO_HANDER};
    if (emitter->foe == FOE_QUEEN) {
        float share = (float)duel_charge(stage->world, emitter) / DUEL_FULL_CHARGE;
        hud_meter(stage, left, y - 3, 65, 5, share, share < 1 ? COLOUR_FOCUS : COLOUR_GOOD);
    }
    for (int i = 0; emitter->foe == FOE_EYE && stage->player.kind == VEHICLE_BIKE && i < COUNT_OF(tricks); i++) {
        if (duel_has_seen(stage->world, emitter, tricks[i])) continue;
        char words[NAME_SIZE];
        trick_words(words, tricks[i], 1);
        hud_text(stage, left, y, (Lettering){.size = 12, .colour = COLOUR_GOOD}, "%s", words);
        return;
    }
}

/// A bullseye for each hit that the phase needs, which goes dark once that hit is had. Returns the width of them all.
static float draw_hits(Stage *stage, float right, float y)
{
    const float pitch = 13;
    const World *world = stage->world;
    const BossPhase *phase = phases_at(stage->course, world->storm.boss.firing.emitter, world->player.spot.distance);
    int needed = phase_hits_left(world, phase);
    for (int i = 0; i < phase->hits; i++) {
        float x = right - pitch * ((float)(phase->hits - i) - 0.5f);
        hud_disc(stage, x, y, 6.5f, COLOUR_INK, i < needed ? 1 : 0.5f);
        for (int ring = 0; ring < 3 && i < needed; ring++)
            hud_disc(stage, x, y, 5.2f - 1.7f * (float)ring, ring == 1 ? COLOUR_WHITE : COLOUR_GOOD, 1);
    }
    return pitch * (float)phase->hits + 4;
}

/// Its health takes the strip at the very top, since all that is under the top row is where it flies.
static void hud(void *state, Stage *stage)
{
    const BossLook *look = state;
    if (stage->world->storm.boss.state != BOSS_FIGHTING || !stage->view.hud) return;
    const Emitter *emitter = emitter_of(stage);
    HudBox strip = hud_strip(stage);
    float width = strip.right - strip.left, height = strip.bottom - strip.top;
    if (emitter->has_phases)
        width -= draw_hits(stage, strip.right, strip.top + height / 2);
    else
        draw_progress(stage, emitter, stage->hud.left, hud_side_top(stage));
    hud_meter(stage, strip.left, strip.top, width, height, look->shown_health, COLOUR_WHITE);
    hud_bar(stage, strip.left, strip.top, width * health_share(stage), height, BAR_COLOUR, 1);
    int parts = emitter->foe == FOE_FORTRESS && !emitter->has_phases ? BOSS_PHASES
                                                                     : min_int(emitter->boss_health / DUEL_BLOW, 20);
    for (int i = 1; i < parts; i++)
        hud_bar(stage, strip.left + width * (float)i / (float)parts - 1, strip.top, 2, height, COLOUR_INK, 1);
}

const Drawer drawer_boss = {
    .state_size = sizeof(BossLook), .init = init, .cut = cut, .observe = observe, .compose = compose, .hud = hud};
