// What each event looks like: sparks, puffs, confetti and shakes.

#include "render/drawer.h"
#include "render/flash.h"
#include "render/gags/gag.h"
#include "render/particles.h"

// Most bursts travel with the rider, since one left standing would be behind the camera in a tenth of a second.
static void burst(Stage *stage, Vec3 position, Ink ink, int count, float speed, float radius)
{
    Particle particle = {.position = position,
                         .velocity = stage->player.velocity,
                         .life = 0.5f,
                         .radius = radius,
                         .growth = -radius,
                         .drag = 0.5f,
                         .ink = ink};
    particles_add(stage, particle, count, speed);
}

static void pulse(Stage *stage, Vec3 position, Colour colour, float growth)
{
    if (!flash_claim(stage)) return;
    Particle ring = {.position = position,
                     .velocity = stage->player.velocity,
                     .life = 0.28f,
                     .radius = 0.3f,
                     .growth = growth,
                     .ink = {SPRITE_RING, colour | FINISH_GLOW, 0.8f}};
    particles_add(stage, ring, 1, 0);
}

static void landing_puffs(Stage *stage, float impact)
{
    enum { PUFFS = 14 };
    const Motion *motion = &stage->player;
    const Terrain *terrain = stage->course->library->terrains[motion->terrain];
    Pose ground = {motion->position, quat_facing(motion_forward(motion), motion->ground_normal)};
    if (motion->wheel_count > 0) ground.position = vec_along(motion->position, motion->ground_normal, -0.55f);
    Particle puff = {.position = ground.position,
                     .life = 0.45f,
                     .radius = 0.07f + 0.08f * impact,
                     .growth = 0.5f,
                     .drag = 0.6f,
                     .ink = {SPRITE_DISC, terrain ? colour_from(terrain->particle_colour) : COLOUR_WHITE, 0.55f}};
    for (int i = 0; i < PUFFS; i++) {
        float angle = TAU * (float)i / PUFFS;
        Vec3 outward = quat_rotate(ground.rotation, vec(cosine(angle), 0.12f, sine(angle)));
        puff.velocity = vec_along(vec_flatten(motion->velocity, motion->ground_normal), outward, 2.5f + 3.5f * impact);
        particles_add(stage, puff, 1, 0.6f);
    }
}

static void confetti(Stage *stage, Vec3 position, int each)
{
    static const Colour colours[] = {COLOUR_ACCENT, COLOUR_GOOD, COLOUR_BOOST, 0xff5ca8, COLOUR_WHITE};
    for (int i = 0; i < COUNT_OF(colours); i++) {
        Particle scrap = {.position = position,
                          .velocity = vec_add(stage->player.velocity, vec(0, 2, 0)),
                          .life = 1.6f,
                          .radius = 0.05f,
                          .gravity = 4,
                          .drag = 0.8f,
                          .ink = {i % 2 ? SPRITE_SQUARE : SPRITE_DISC, colours[i], 1}};
        particles_add(stage, scrap, each, 6);
    }
}

/// A crown of golden sparks, and rings.
static void celebrate_perfect(Stage *stage)
{
    enum { RAYS = 36 };
    const Motion *motion = &stage->player;
    Particle ray = {.position = vec_along(motion->position, motion->ground_normal, -0.4f),
                    .life = 0.55f,
                    .radius = 0.06f,
                    .gravity = 6,
                    .streak = 0.006f,
                    .ink = {SPRITE_DISC, COLOUR_ACCENT, 1}};
    for (int i = 0; i < RAYS; i++) {
        float angle = TAU * (float)i / RAYS;
        ray.velocity = vec_add(vec_flatten(motion->velocity, motion->ground_normal),
                               vec(7 * cosine(angle), 3.5f, 7 * sine(angle)));
        particles_add(stage, ray, 1, 0.4f);
    }
    burst(stage, motion->position, (Ink){SPRITE_STAR, COLOUR_ACCENT, 1}, 18, 6, 0.3f);
    pulse(stage, motion->position, COLOUR_ACCENT, 9);
    pulse(stage, motion->position, COLOUR_ACCENT, 15);
}

static void react(Stage *stage, const Event *event)
{
    Vec3 rider = vehicle_centre(&stage->world->player);
    float impact = share_between((float)event->value, 200, 1400);
    switch (event->type) {
    case EVENT_TRICK:
        if (trick_is_turn((Trick)event->detail))
            burst(stage, stage->player.position, (Ink){SPRITE_STAR, COLOUR_WHITE, 1}, 8, 7, 0.18f);
        break;
    case EVENT_BOOST: stage_shake(stage, 0.15f); break;
    case EVENT_COIN:
    case EVENT_PICKUP:
        burst(stage, event->position, (Ink){SPRITE_STAR, event->type == EVENT_COIN ? 0xffe060 : COLOUR_GOOD, 1}, 7, 4,
              0.2f);
        // Coins come so fast that their rings would leave no flashes for blows and landings.
        if (event->type == EVENT_PICKUP) pulse(stage, event->position, COLOUR_ACCENT, 3);
        break;
    case EVENT_SECRET: burst(stage, event->position, (Ink){SPRITE_STAR, 0xff9a3c, 1}, 24, 7, 0.3f); break;
    case EVENT_GATE: burst(stage, rider, (Ink){SPRITE_STAR, COLOUR_GOOD, 1}, 14, 8, 0.2f); break;
    case EVENT_GRAZE: burst(stage, rider, (Ink){SPRITE_STAR, COLOUR_WHITE, 1}, 2, 5, 0.12f); break;
    case EVENT_DEFLECT: particles_add_sparks(stage, rider, 4); break;
    case EVENT_HIT:
        burst(stage, rider, (Ink){SPRITE_STAR, COLOUR_BAD, 1}, 12, 7, 0.25f);
        pulse(stage, rider, COLOUR_BAD, 4);
        stage_shake(stage, 0.6f);
        break;
    case EVENT_LAND:
        if (stage->player.kind == VEHICLE_RUNNER) break; // it kicks up its own dust
        landing_puffs(stage, impact);
        if (event->count) celebrate_perfect(stage);
        if (!event->detail) particles_add_sparks(stage, event->position, 12);
        stage_shake(stage, 0.4f * impact);
        break;
    case EVENT_BUMP:
        particles_add_sparks(stage, event->position, 5 + (int)(14 * impact));
        stage_shake(stage, 0.1f + 0.4f * impact);
        break;
    case EVENT_CRASH:
        if (event->detail == CRASH_FALL) break;
        particles_add_sparks(stage, rider, 24);
        burst(stage, rider, (Ink){SPRITE_STAR, COLOUR_ACCENT, 1}, 8, 12, 0.3f);
        stage_shake(stage, 1);
        break;
    case EVENT_RESPAWN: burst(stage, rider, (Ink){SPRITE_STAR, COLOUR_BOOST, 1}, 20, 4, 0.2f); break;
    case EVENT_FINISH:
        if (!stage->world->front.has_caught) confetti(stage, vec_along(rider, AXIS_Y, 1.5f), 24);
        break;
    default: break;
    }
}

// A vehicle's fall ends in a splash, or in a cloud of dust.
static void end_fall(Stage *stage)
{
    const Motion *motion = &stage->player;
    bool water;
    float level = stage_landscape(stage, motion->position, &water), depth = level + 0.5f - motion->position.y;
    // Where the sea or the ground is the fall itself, the rider is already in it when the crash begins.
    bool has_just_met = world_reported(stage->world, EVENT_CRASH) || depth <= -motion->velocity.y * TICK_SECONDS;
    if (depth < 0 || !has_just_met || motion->kind == VEHICLE_RUNNER) return;
    gag_splash(stage, vec(motion->position.x, level, motion->position.z), vec_flatten(motion->velocity, AXIS_Y), water);
}

static void observe(void *state, Stage *stage)
{
    (void)state;
    const World *world = stage->world;
    for (int i = 0; i < world->event_count; i++) react(stage, &world->events[i]);
    if (world->phase == PHASE_CRASHED) end_fall(stage);
    if (world->phase == PHASE_FINISHED && !world->front.has_caught && world->phase_ticks < 200 &&
        world->phase_ticks % 20 == 0)
        confetti(stage, vec_along(stage->player.position, AXIS_Y, 3), 6);
}

const Drawer drawer_feedback = {.observe = observe};
