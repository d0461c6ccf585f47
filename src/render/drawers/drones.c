// Drones: a spiked shell under a rotor, with one eye that turns red and follows the player during a chase.

#include "sim/things/drones.h"
#include "render/drawer.h"
#include "render/flash.h"
#include "render/hud/callout.h"
#include "render/particles.h"

#define ARMOUR (0x4a3f6bu | FINISH_GLOSS)
#define SPIKE (0xe8ecf4u | FINISH_GLOSS)
#define FIRE (0xffa030u | FINISH_GLOW)
enum { FLASH_TICKS = 6 };

typedef struct {
    Model body, eye, rotor;
    int health[MAX_DRONES]; // at the last tick
    int flash_ticks[MAX_DRONES];
} DronesDrawing;

static void init(void *context, Shaper *shaper)
{
    enum { SPIKES = 5 };
    DronesDrawing *state = context;
    shape_ball(shaper, vec(0, 0, 0), vec(0.5f, 0.44f, 0.5f), 8, ARMOUR);
    shape_tube(shaper, vec(0.3f, 0, 0), vec(0.5f, 0, 0), 0.33f, 0.29f, 8, COLOUR_INK);
    shape_tube(shaper, vec(0, 0.35f, 0), vec(0, 0.62f, 0), 0.12f, 0.05f, 5, COLOUR_INK);
    shape_tube(shaper, vec(0, -0.35f, 0), vec(0, -0.75f, 0), 0.13f, 0, 4, SPIKE);
    for (int i = 1; i <= SPIKES; i++) {
        Vec3 out = vec(cosine(TAU * (float)i / (SPIKES + 1)), -0.15f, sine(TAU * (float)i / (SPIKES + 1)));
        shape_tube(shaper, vec_scale(out, 0.4f), vec_scale(out, 0.8f), 0.13f, 0, 4, SPIKE);
    }
    shaper->pose.rotation = quat_about(AXIS_X, PI / 2);
    shape_ring(shaper, 0.48f, 0.12f, 8, COLOUR_BAD | FINISH_GLOW);
    state->body = shape_finish(shaper);

    shape_ball(shaper, vec(0.46f, 0, 0), vec(0.18f, 0.24f, 0.24f), 6, COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW);
    state->eye = shape_finish(shaper);

    shape_box(shaper, vec(0, 0.63f, 0), vec(1.5f, 0.04f, 0.14f), SPIKE);
    shape_box(shaper, vec(0, 0.63f, 0), vec(0.14f, 0.04f, 1.5f), SPIKE);
    state->rotor = shape_finish(shaper);
}

static void explode(Stage *stage, Vec3 position)
{
    particles_add(
        stage,
        (Particle){position, .life = 0.35f, .radius = 0.5f, .growth = 1.5f, .drag = 4, .ink = {SPRITE_SOFT, FIRE, 1}},
        8, 5);
    particles_add(stage, (Particle){position, .life = 0.3f, .radius = 0.4f, .growth = 7, .ink = {SPRITE_RING, FIRE, 1}},
                  1, 0);
    Particle scrap = {position,        vec(0, 4, 0),           .life = 0.9f,
                      .radius = 0.09f, .gravity = 2 * GRAVITY, .ink = {SPRITE_SQUARE, 0x8b7fb5u, 1}};
    particles_add(stage, scrap, 16, 8);
    stage_shake(stage, 0.25f);
    const World *world = stage->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_DESTROY && event->value > 0 && vec_distance(event->position, position) < 1)
            callout_announce(stage, "Drone down", event->value, COLOUR_WHITE, CALLOUT_NEWS);
    }
}

static void cut(void *context, Stage *stage)
{
    DronesDrawing *state = context;
    for (int i = 0; i < stage->world->things.drone_count; i++) {
        state->health[i] = stage->world->things.drones[i].health;
        state->flash_ticks[i] = 0;
    }
}

static void observe(void *context, Stage *stage)
{
    DronesDrawing *state = context;
    for (int i = 0; i < stage->world->things.drone_count; i++) {
        const Drone *drone = &stage->world->things.drones[i];
        state->flash_ticks[i] = drone->health < state->health[i] && flash_claim(stage)
                                    ? FLASH_TICKS
                                    : max_int(state->flash_ticks[i] - 1, 0);
        if (drone->health == 0 && state->health[i] > 0) explode(stage, drone->position);
        state->health[i] = drone->health;
    }
}

static void compose(void *context, Stage *stage)
{
    const DronesDrawing *state = context;
    for (int i = 0; i < stage->world->things.drone_count; i++) {
        const Drone *drone = &stage->world->things.drones[i];
        if (drone->health == 0 || !stage_sees(stage, drone->position, 1)) continue;
        Vec3 position = vec_along(drone->position, drone->velocity, (stage->view.alpha - 1) * TICK_SECONDS);
        position.y += 0.08f * sine(wrap_angle(3 * stage->time + (float)i));
        // Its eye is turned a little toward the camera, so that it reads from the side too.
        Vec3 camera = vec_along(vec_unit(vec_sub(stage->player.position, position), AXIS_X),
                                vec_unit(vec_sub(stage->camera.eye, position), AXIS_X), 0.6f);
        Pose pose = pose_toward(position, vec_add(position, camera),
                                vec_along(AXIS_Y, vec_flatten(drone->velocity, AXIS_Y), 0.05f));
        Style style = {.paint = drone->chasing ? 0xff3040u : 0xffe9a0u};
        style.flash = (float)state->flash_ticks[i] / FLASH_TICKS;
        stage_model(stage, &state->body, pose, style);
        stage_model(stage, &state->eye, pose, style);
        stage_model(stage, &state->rotor, pose_joint(pose, vec(0, 0, 0), AXIS_Y, wrap_angle(23 * stage->time)), style);
        if (drone->chasing)
            stage_sprite(stage, pose_point(pose, vec(0.65f, 0, 0)), 0.6f,
                         (Ink){SPRITE_STAR, COLOUR_BAD | FINISH_GLOW, 0.9f});
        stage_blob(stage, position, DRONE_RADIUS);
        if (stage->view.debug) stage_wire_sphere(stage, position, DRONE_RADIUS, COLOUR_BAD);
    }
}

const Drawer drawer_drones = {sizeof(DronesDrawing), .init = init, .cut = cut, .observe = observe, .compose = compose};
