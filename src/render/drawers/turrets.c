// Turrets: armoured eyes that hover, watch the rider, and open their petals to fire.

#include "render/bullets/telegraph.h"
#include "render/drawer.h"
#include "render/give_way.h"
#include "sim/bullets/emitters.h"

#define ARMOUR (0x2b3148u | FINISH_GLOSS)
#define PLATING (0xe8ebf4u | FINISH_GLOSS)
#define LIGHT (0xffffffu | FINISH_PAINT | FINISH_GLOW)

#define DETAIL_RANGE 150.0f // m within which it has its petals
#define STALK 3.0f          // m
#define OPEN_ANGLE (38 * DEGREES)

enum { PETALS = 4, WAKING_TICKS = 20 };

typedef struct {
    Model body, petal, thruster;
} Turrets;

static void init(void *state, Shaper *shaper)
{
    Turrets *turrets = state;
    shape_ball(shaper, vec(0, 0, 0), vec(0.66f, 0.62f, 0.62f), 8, ARMOUR);
    shape_tube(shaper, vec(0.4f, 0, 0), vec(0.78f, 0, 0), 0.46f, 0.38f, 8, 0x141826);
    shape_tube(shaper, vec(0.78f, 0, 0), vec(0.9f, 0, 0), 0.3f, 0.14f, 8, LIGHT);
    shape_tube(shaper, vec(-0.5f, 0, 0), vec(-1.05f, 0, 0), 0.34f, 0.1f, 6, PAINT);
    turrets->body = shape_finish(shaper);

    const Section shell[] = {{-0.15f, -0.05f, 0.04f, 0.2f, 0.15f},
                             {0.5f, 0.14f, 0.34f, 0.46f, 0.3f},
                             {1.1f, 0.08f, 0.22f, 0.3f, 0.2f},
                             {1.6f, -0.06f, -0.02f, 0.04f, 0.03f}};
    shape_hull(shaper, shell, COUNT_OF(shell), 0, PLATING);
    shape_tube(shaper, vec(0.45f, 0.34f, 0), vec(1.15f, 0.22f, 0), 0.09f, 0.05f, 4, LIGHT);
    turrets->petal = shape_finish(shaper);

    shape_tube(shaper, vec(0, -0.7f, 0), vec(0, -0.95f, 0), 0.2f, 0.42f, 6, ARMOUR);
    shape_tube(shaper, vec(0, -0.95f, 0), vec(0, -1.2f, 0), 0.32f, 0.05f, 6, LIGHT);
    turrets->thruster = shape_finish(shaper);
}

static const Firing *find_firing(const Storm *storm, int emitter)
{
    for (int i = 0; i < storm->firing_count; i++) {
        if (storm->firings[i].emitter == emitter) return &storm->firings[i];
    }
    return NULL;
}

/// From 0 while it is shut to 1 once it has opened to fire.
static float openness(const Stage *stage, const Firing *firing, const Pattern *pattern)
{
    if (!firing) return 0;
    float woke = (float)firing->zero_tick - pattern->warning * TICKS_PER_SECOND;
    return ease(share_between(stage->time * TICKS_PER_SECOND, woke, woke + WAKING_TICKS));
}

static void compose_turret(const Turrets *turrets, Stage *stage, const Emitter *emitter, const Firing *firing, Gun gun)
{
    const Pattern *pattern = emitter->weapons[0].pattern;
    const Station *station = &stage->course->items[emitter->item].station;
    float open = openness(stage, firing, pattern),
          wounds = (float)stage->world->item_states[emitter->item] / TURRET_HEALTH;
    Style style = {.paint = colour_scale(telegraph_colour(pattern), 0.55f + 0.45f * open),
                   .flash =
                       firing && !stage->view.reduced_motion ? 0.5f * telegraph_charge(stage, firing, pattern) : 0};
    // It ducks a vehicle, as if on a stalk. The runner has to shoot it where it is.
    Pose stalk = {vec_along(gun.muzzle, station->up, -STALK), station_rotation(station)};
    if (stage->player.kind != VEHICLE_RUNNER)
        stalk = give_way(&stage->player, stalk, &(Outline){-0.6f, 0.6f, STALK - 1, STALK + 0.6f}, 1);
    Vec3 centre = pose_point(stalk, vec(0, STALK + 0.08f * sine(2.2f * stage->time + (float)emitter->item), 0));
    Pose pose = pose_toward(centre, vec_along(stage->player.position, station->up, 0.5f), station->up);
    stage_model(stage, &turrets->body, pose, style);
    stage_model(stage, &turrets->thruster, (Pose){centre, station_rotation(station)}, style);
    stage_sprite(stage, pose_point(pose, vec(1, 0, 0)), 0.6f + 0.9f * open,
                 (Ink){SPRITE_SOFT, style.paint | FINISH_GLOW, 0.8f});
    if (vec_distance(centre, stage->camera.eye) > DETAIL_RANGE) return;
    // A wounded one has lost petals.
    for (int i = 0; i < PETALS - (int)(wounds * PETALS); i++) {
        float roll = TAU * ((float)i + 0.5f) / PETALS +
                     (firing ? 1.6f * open * (stage->time - (float)firing->zero_tick * TICK_SECONDS) : 0);
        Pose spoke = pose_joint(pose, vec(0, 0, 0), AXIS_X, roll);
        stage_model(stage, &turrets->petal, pose_joint(spoke, vec(-0.55f, 0.45f, 0), AXIS_Z, OPEN_ANGLE * open), style);
    }
}

static void compose(void *state, Stage *stage)
{
    const BulletSetup *bullet_setup = &stage->course->bullet_setup;
    for (int i = 0; i < bullet_setup->emitter_count; i++) {
        const Emitter *emitter = &bullet_setup->emitters[i];
        if (emitter->boss_health > 0 || turret_is_destroyed(stage->world, emitter)) continue;
        const Firing *firing = turret_is_awake(stage->world, emitter) ? find_firing(&stage->world->storm, i) : NULL;
        Gun gun = turret_gun(stage->course, emitter);
        if (stage_sees(stage, gun.muzzle, 2.5f)) compose_turret(state, stage, emitter, firing, gun);
        if (firing) telegraph_compose(stage, firing, emitter->weapons[0].pattern, &gun, TURRET_RADIUS);
    }
}

const Drawer drawer_turrets = {.state_size = sizeof(Turrets), .init = init, .compose = compose};
