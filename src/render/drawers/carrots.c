// The carrot that a level hides.

#include "render/drawer.h"
#include "sim/course/item.h"

#define CARROT (0xff7a1au | FINISH_GLOSS)
#define LEAF 0x3cc850u

static void init(void *state, Shaper *shaper)
{
    shape_tube(shaper, vec(0, -1, 0), vec(0, 0.35f, 0), 0.03f, 0.36f, 7, CARROT);
    shape_tube(shaper, vec(0, 0.35f, 0), vec(0, 0.52f, 0), 0.36f, 0.2f, 7, CARROT);
    for (int i = 0; i < 3; i++) {
        Vec3 out = vec(0.3f * cosine(TAU * (float)i / 3), 0, 0.3f * sine(TAU * (float)i / 3));
        Vec3 middle = vec_along(out, AXIS_Y, 1);
        shape_tube(shaper, vec(0, 0.5f, 0), middle, 0.04f, 0.15f, 4, LEAF);
        shape_tube(shaper, middle, vec_along(vec_scale(out, 1.7f), AXIS_Y, 1.3f), 0.15f, 0, 4, LEAF);
    }
    *(Model *)state = shape_finish(shaper);
}

static void compose(void *state, Stage *stage)
{
    for (int i = 0; i < stage->course->item_count; i++) {
        const Placed *placed = &stage->course->items[i];
        if (placed->kind != &item_carrot || stage->world->item_states[i] == ITEM_TAKEN) continue;
        Pose turning = pose_joint(pose_at(placed->position), vec(0, 0.3f, 0), AXIS_Y, wrap_angle(2 * stage->clock));
        stage_model(stage, state, pose_joint(turning, vec(0, 0, 0), AXIS_X, 0.4f), (Style){0});
    }
}

const Drawer drawer_carrots = {sizeof(Model), .init = init, .compose = compose};
