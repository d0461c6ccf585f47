#include "render/gags/warp.h"

#include "render/gpu/batches.h"

#define CUT_FACE 0xffb03cu

int warp_mark(const Stage *stage)
{
    return stage->batches->solid.count;
}

void warp_squash(Stage *stage, int mark, Pose frame, Vec3 scale)
{
    const ModelBatch *batch = &stage->batches->solid;
    for (Vertex *vertex = batch->vertices + mark; vertex < batch->vertices + batch->count; vertex++) {
        Vec3 own = quat_unrotate(frame.rotation, vec_sub(vertex->position, frame.position));
        vertex->position = pose_point(frame, vec(own.x * scale.x, own.y * scale.y, own.z * scale.z));
    }
}

static void stain(Vertex *vertex, Colour colour, float share)
{
    for (int i = 0; i < 3; i++)
        vertex->colour[i] = (uint8_t)lerp(vertex->colour[i], (float)(colour >> (16 - 8 * i) & 255), share);
}

void warp_stain(Stage *stage, int mark, Colour colour, float share)
{
    const ModelBatch *batch = &stage->batches->solid;
    for (Vertex *vertex = batch->vertices + mark; vertex < batch->vertices + batch->count; vertex++)
        if (vertex->finish != FINISH_GLOW >> 24) stain(vertex, colour, share);
}

void warp_slice(Stage *stage, int mark, Vec3 point, Vec3 normal)
{
    const ModelBatch *batch = &stage->batches->solid;
    // The far side is pressed onto the cut, where its own outside becomes the face.
    for (Vertex *corners = batch->vertices + mark; corners < batch->vertices + batch->count; corners += 3) {
        int pressed = 0;
        for (int i = 0; i < 3; i++) {
            float depth = vec_dot(vec_sub(point, corners[i].position), normal);
            corners[i].position = vec_along(corners[i].position, normal, greater(depth, 0));
            pressed += depth > 0;
        }
        for (int i = 0; i < 3 && pressed == 3; i++) {
            stain(&corners[i], CUT_FACE, 1);
            corners[i].finish = FINISH_GLOW >> 24;
        }
    }
}
