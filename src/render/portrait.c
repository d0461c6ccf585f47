#include "render/portrait.h"

#include "render/gpu/batches.h"
#include "render/models/figure.h"

#define HALF_WIDTH 0.82f // m

static const FigurePose STANDING = {.hands = {{{0.05f, 0.08f, -0.3f}}, {{0.05f, 0.08f, 0.3f}}},
                                    .feet = {{{0.1f, -0.82f, -0.2f}}, {{-0.1f, -0.82f, 0.2f}}}};
static const FigurePose RUNNING = {.bend = 0.3f,
                                   .hands = {{{0.55f, 0.4f, -0.26f}}, {{-0.25f, 0.15f, 0.26f}}},
                                   .feet = {{{-0.6f, -0.45f, -0.1f}}, {{0.45f, -0.5f, 0.1f}}}};

static void compose_trail(Stage *stage, Colour colour)
{
    enum { LINKS = 8 };
    for (int ribbon = 0; ribbon < 2; ribbon++) {
        Vec3 from = vec(0, 0.3f - 0.4f * (float)ribbon, -0.3f);
        for (int i = 0; i < LINKS; i++) {
            Vec3 to = vec_add(from, vec(-0.17f, 0.014f * (float)(i * (2 - ribbon)), 0));
            stage_model_scaled(stage, &stage->batches->figure.scarf, pose_toward(from, to, AXIS_Y), vec(1.2f, 1.6f, 1),
                               (Style){.paint = colour});
            from = to;
        }
    }
}

/// Twice the area of a triangle in the picture, which is negative if it runs the other way round.
static float area_of(Vec3 a, Vec3 b, Vec3 c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static void fill_triangle(const Camera *camera, const Vertex corners[3], uint32_t *pixels, float *depths)
{
    Vec3 at[3];
    for (int i = 0; i < 3; i++) {
        Vec3 sight = vec_sub(corners[i].position, camera->eye);
        float scale = PORTRAIT_SIZE / (2 * HALF_WIDTH);
        at[i] = vec(PORTRAIT_SIZE / 2.0f + scale * vec_dot(sight, camera->right),
                    PORTRAIT_SIZE / 2.0f - scale * vec_dot(sight, camera->up), vec_dot(sight, camera->forward));
    }
    float area = area_of(at[0], at[1], at[2]);
    if (area >= 0) return;
    Vec3 normal = vec_unit(vec(corners->normal[0], corners->normal[1], corners->normal[2]), AXIS_Y);
    bool glows = corners->finish & FINISH_GLOW >> 24;
    float light = glows ? 1 : 0.72f + 0.28f * vec_dot(normal, vec(0.55f, 0.65f, 0.5f));
    Colour colour = (Colour)(corners->colour[0] << 16 | corners->colour[1] << 8 | corners->colour[2]);
    uint32_t bytes = colour_bytes(colour_scale(colour, light), 1);
    Bounds box = bounds_join(bounds_around(at[0], 0), bounds_join(bounds_around(at[1], 0), bounds_around(at[2], 0)));
    for (int y = max_int((int)box.low.y, 0); y <= min_int((int)box.high.y, PORTRAIT_SIZE - 1); y++) {
        for (int x = max_int((int)box.low.x, 0); x <= min_int((int)box.high.x, PORTRAIT_SIZE - 1); x++) {
            Vec3 point = vec((float)x + 0.5f, (float)y + 0.5f, 0);
            float a = area_of(point, at[1], at[2]) / area, b = area_of(at[0], point, at[2]) / area, c = 1 - a - b;
            float depth = a * at[0].z + b * at[1].z + c * at[2].z;
            int index = y * PORTRAIT_SIZE + x;
            if (a < 0 || b < 0 || c < 0 || (pixels[index] != 0 && depth >= depths[index])) continue;
            pixels[index] = bytes;
            depths[index] = depth;
        }
    }
}

void portrait_draw(Batches *batches, Looks looks, Colour paint, Arena *arena, uint32_t *pixels)
{
    // A trail shows from the side, and all else from the front.
    Vec3 target = vec(looks.trail ? -0.25f : 0, 0.62f, 0), way = looks.trail ? vec(0.7f, 0.3f, 3) : vec(3, 0.4f, 1.2f);
    Stage stage = {.view = {.looks = looks},
                   .camera = camera_make(vec_add(target, way), target, AXIS_Y, 80 * DEGREES, 1, 100),
                   .batches = batches};
    FigurePose figure = looks.trail ? RUNNING : STANDING;
    if (looks.pose) figure_cheer(&stage, false, &figure);
    batches->solid.count = 0;
    // A side wind holds the scarf out where it can be seen.
    Mien mien = {.mood = MOOD_KEEN, .velocity = vec(0, 0, looks.scarf ? -9 : 0)};
    figure_draw(&stage, pose_at(vec(0, 0, 0)), &figure, (Style){.paint = paint}, mien);
    if (looks.trail) compose_trail(&stage, looks.trail);
    float *depths = ARENA_NEW(arena, float, PORTRAIT_SIZE *PORTRAIT_SIZE);
    for (int i = 0; i < batches->solid.count; i += 3)
        fill_triangle(&stage.camera, batches->solid.vertices + i, pixels, depths);
}
