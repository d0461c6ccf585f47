// The parts that fly off a vehicle in a crash: its front wheel, and panels.

#include "base/random.h"
#include "game/run/moments.h"
#include "render/drawer.h"
#include "render/models/ragdoll.h"
#include "render/models/wheeled.h"
#include "render/particles.h"
#include "sim/things/scene.h"

enum { PARTS = 10 };

typedef struct {
    Pose last, now;
    Vec3 velocity, spin;
    float size; // m
} Part;

typedef struct {
    Model wheel, panels[2];
    Part parts[PARTS]; // the wheel first
    bool has_crashed, wrecked;
    Vec3 velocity; // the player's, a tick ago
} Wreck;

static void init(void *state, Shaper *shaper)
{
    Wreck *wreck = state;
    wreck->wheel = wheeled_shape_wheel(shaper, 0.5f, 8, BRIGHT_METAL);
    const Point outline[] = {{-1, -0.5f}, {0.8f, -0.7f}, {1.2f, 0.2f}, {-0.3f, 0.7f}};
    for (int i = 0; i < COUNT_OF(wreck->panels); i++) {
        shape_plate(shaper, outline, COUNT_OF(outline), -0.1f, 0.1f, i == 0 ? PAINT : BRIGHT_METAL);
        wreck->panels[i] = shape_finish(shaper);
    }
}

static void cut(void *state, Stage *stage)
{
    Wreck *wreck = state;
    wreck->has_crashed = wreck->wrecked = false;
    wreck->velocity = stage->player.velocity;
}

static Vec3 scatter(Random *random, float size)
{
    Vec3 point;
    for (int axis = 0; axis < 3; axis++) point.raw[axis] = random_between(random, -size, size);
    return point;
}

static void break_up(Wreck *wreck, const Stage *stage)
{
    const Motion *motion = &stage->player;
    Random random = {random_mix((uint32_t)stage->world->tick)};
    Vec3 onward = vec_along(vec_limit(vec_flatten(wreck->velocity, AXIS_Y), 15), AXIS_Y, 5);
    for (int i = 0; i < PARTS; i++) {
        Part *part = &wreck->parts[i];
        part->now = (Pose){vec_along(motion->position, AXIS_Y, 0.2f), motion->rotation};
        part->velocity = vec_add(onward, scatter(&random, i == 0 ? 1.2f : 3));
        part->spin = i == 0 ? vec_scale(motion_right(motion), -20) : scatter(&random, 14);
        part->size = i == 0 ? 0.34f : random_between(&random, 0.1f, motion->kind == VEHICLE_CAR ? 0.4f : 0.22f);
    }
}

static void tumble(Part *part, const Stage *stage)
{
    part->last = part->now;
    part->velocity.y -= 1.6f * GRAVITY * TUMBLE_SECONDS;
    Sweep sweep = {part->now.position, vec_unit(part->velocity, AXIS_Y), vec_length(part->velocity) * TUMBLE_SECONDS,
                   part->size, MASK_GROUND};
    Hit hit;
    bool bounces = world_cast(stage->world, stage->course, &sweep, &hit);
    part->now.position = vec_along(sweep.origin, sweep.direction, bounces ? hit.distance : sweep.length);
    part->now.rotation = quat_integrate(part->now.rotation, part->spin, TUMBLE_SECONDS);
    if (bounces)
        part->velocity =
            vec_scale(vec_along(part->velocity, hit.normal, -1.7f * vec_dot(part->velocity, hit.normal)), 0.8f);
}

static void observe(void *state, Stage *stage)
{
    Wreck *wreck = state;
    bool has_crashed = stage->world->phase == PHASE_CRASHED;
    if (has_crashed != wreck->has_crashed) {
        wreck->wrecked = has_crashed && stage->player.kind != VEHICLE_RUNNER &&
                         mishap_sheds_parts(mishap_of(stage->world, stage->course).kind);
        if (wreck->wrecked) break_up(wreck, stage);
    }
    wreck->has_crashed = has_crashed;
    if (wreck->wrecked && stage->player.grounded && vec_length(stage->player.velocity) > 4)
        particles_add_sparks(stage, stage->player.position, 2);
    wreck->velocity = stage->player.velocity;
    for (int i = 0; wreck->wrecked && i < PARTS; i++) tumble(&wreck->parts[i], stage);
}

static void compose(void *state, Stage *stage)
{
    const Wreck *wreck = state;
    Style style = {.paint = stage_player_paint(stage)};
    for (int i = 0; wreck->wrecked && i < PARTS; i++) {
        const Part *part = &wreck->parts[i];
        Pose pose = {vec_lerp(part->last.position, part->now.position, stage->view.alpha),
                     quat_lerp(part->last.rotation, part->now.rotation, stage->view.alpha)};
        stage_model_scaled(stage, i == 0 ? &wreck->wheel : &wreck->panels[i % 3 == 0], pose,
                           vec(part->size, part->size, part->size), style);
    }
}

const Drawer drawer_wreck = {
    .state_size = sizeof(Wreck), .init = init, .cut = cut, .observe = observe, .compose = compose};
