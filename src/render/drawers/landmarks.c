// The parts of landmarks that move: sails, wheels, trains and twisters.

#include "render/drawer.h"
#include "render/landmarks/bays.h"

typedef struct {
    Bay *bays;
    Model *parts; // for each bay
    int count;
} MovingParts;

static void set_course(void *context, const Course *course, Shaper *shaper)
{
    MovingParts *state = context;
    Bay *bays;
    int count = bays_list(shaper->arena, course, &bays);
    *state = (MovingParts){bays, ARENA_NEW(shaper->arena, Model, count), 0};
    for (int i = 0; i < count; i++) {
        const Landmark *landmark = bays[i].landmark;
        if (!landmark->moving.shape) continue;
        landmark->moving.shape(
            &(Plot){shaper, bays[i].half, .index = bays[i].index, .random = {random_mix((uint32_t)i)}});
        if (shaper->count == 0) continue;
        state->parts[state->count] = shape_finish(shaper);
        bays[state->count++] = bays[i];
    }
}

static void compose(void *context, Stage *stage)
{
    const MovingParts *state = context;
    for (int i = 0; i < state->count; i++) {
        const Bay *bay = &state->bays[i];
        const Landmark *landmark = bay->landmark;
        if (vec_distance(bay->pose.position, stage->camera.eye) > 0.8f * stage->camera.far) continue;
        bool turns = vec_length(landmark->moving.axis) > 0;
        float cycles = stage->time / landmark->moving.seconds + (turns ? 0.37f * (float)i : 0),
              share = cycles - floorf(cycles);
        Vec3 at = vec_scale(vec_along(landmark->moving.pivot, landmark->moving.travel, share - 0.5f), bay->size);
        Pose pose = pose_joint(bay->pose, at, turns ? landmark->moving.axis : AXIS_Y, turns ? TAU * share : 0);
        stage_model_scaled(stage, &state->parts[i], pose, vec(bay->size, bay->size, bay->size), (Style){0});
    }
}

const Drawer drawer_landmarks = {sizeof(MovingParts), .set_course = set_course, .compose = compose};
