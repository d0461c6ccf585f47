#include "render/stage.h"

#include "render/gpu/batches.h"
#include "render/gpu/textures.h"
#include "sim/things/scene.h"

#define SPECK 0.003f         // radians: anything with a smaller radius is not drawn
#define OUTLINE_WIDTH 0.045f // m
#define BLOB_REACH 40.0f     // m below a thing that its blob may lie

bool stage_sees(const Stage *stage, Vec3 centre, float radius)
{
    float distance = vec_distance(centre, stage->camera.eye);
    if (radius < distance * SPECK) return false;
    // Something near and out of view may still throw its shadow into view.
    float shadow_length = distance < stage->batches->shadow_range ? 6 : 0;
    return camera_sees(&stage->camera, centre, radius + shadow_length);
}

static void tint(Vertex *vertices, int count, Colour colour, float share)
{
    int weight = (int)(clamp(share, 0, 1) * 256);
    for (int i = 0; i < count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            int from = vertices[i].colour[channel], to = (int)(colour >> (16 - 8 * channel) & 255);
            vertices[i].colour[channel] = (uint8_t)(from + (to - from) * weight / 256);
        }
    }
}

void stage_model_scaled(Stage *stage, const Model *model, Pose pose, Vec3 scale, Style style)
{
    ModelBatch *batch = style.fade > 0 ? &stage->batches->faded : &stage->batches->solid;
    float radius = model->radius * greater(scale.x, greater(scale.y, scale.z));
    if (style.fade >= 1 || batch->count + model->count > batch->capacity) return;
    if (!stage_sees(stage, pose.position, radius)) return;

    Vertex *vertices = batch->vertices + batch->count;
    batch->count += model->count;
    model_place(model, pose, scale, style.paint, vertices);
    if (style.ghost) tint(vertices, model->count, style.paint, 0.7f);
    if (style.flash > 0) tint(vertices, model->count, COLOUR_WHITE, style.flash);
    if (style.fade > 0)
        for (int i = 0; i < model->count; i++) vertices[i].colour[3] = (uint8_t)(255 * (1 - style.fade));
}

void stage_model(Stage *stage, const Model *model, Pose pose, Style style)
{
    stage_model_scaled(stage, model, pose, vec(1, 1, 1), style);
}

int stage_mark(const Stage *stage)
{
    return stage->batches->solid.count;
}

/// Adds a larger copy of a triangle, behind it as the eye sees it.
static void add_backing(ModelBatch *batch, const Vertex corners[3], Vec3 eye, float width, float behind, Colour colour)
{
    Vec3 normal = vec_scale(vec(corners->normal[0], corners->normal[1], corners->normal[2]), 1 / 127.0f);
    Vec3 centre = vec_scale(vec_add(corners[0].position, vec_add(corners[1].position, corners[2].position)), 1 / 3.0f);
    Vec3 sight = vec_unit(vec_sub(centre, eye), AXIS_X);
    if (vec_dot(normal, sight) > 0 || batch->count + 3 > batch->capacity) return;
    for (int i = 0; i < 3; i++) {
        Vec3 outward = vec_add(vec_unit(vec_sub(corners[i].position, centre), normal), normal);
        Vertex *vertex = &batch->vertices[batch->count++];
        *vertex = corners[i];
        vertex->position = vec_along(vertex->position, vec_unit(vec_flatten(outward, sight), AXIS_Y), width);
        vertex->position = vec_along(vertex->position, sight, behind);
        vertex->finish = FINISH_GLOW >> 24;
        tint(vertex, 1, colour, 1);
    }
}

void stage_outline(Stage *stage, int mark)
{
    ModelBatch *batch = &stage->batches->solid;
    for (int i = mark, end = batch->count; i < end; i += 3) {
        add_backing(batch, &batch->vertices[i], stage->camera.eye, OUTLINE_WIDTH, 0.5f, COLOUR_INK);
        add_backing(batch, &batch->vertices[i], stage->camera.eye, 2.3f * OUTLINE_WIDTH, 1, COLOUR_WHITE);
    }
}

void stage_blob(Stage *stage, Vec3 position, float radius)
{
    if (stage->batches->shadow_range > 0 || !camera_sees(&stage->camera, position, BLOB_REACH)) return;
    Sweep down = {.origin = position, .direction = vec(0, -1, 0), .length = BLOB_REACH, .mask = MASK_GROUND};
    Hit hit;
    if (!world_cast(stage->world, stage->course, &down, &hit)) return;
    Pose pose = {vec_along(hit.point, hit.face, 0.04f),
                 quat_facing(vec_unit(vec_flatten(AXIS_X, hit.face), AXIS_Z), hit.face)};
    float size = radius * (1.3f + 0.03f * hit.distance);
    stage_decal(stage, pose, size, size, (Ink){SPRITE_SOFT, 0x0a0c20, lerp(0.7f, 0.45f, hit.distance / BLOB_REACH)});
}

float stage_landscape(Stage *stage, Vec3 position, bool *water)
{
    Land *land = stage->batches->land;
    land_focus(land, position.x, position.z, 0);
    float height = land_sample(land, position.x, position.z).height;
    *water = height < land->water;
    return greater(height, land->water);
}

Colour stage_player_paint(const Stage *stage)
{
    Colour paint = stage->view.looks.paint;
    return paint ? paint : colour_from(stage->course->vehicles[stage->player.kind].paint);
}

void stage_mount(Stage *stage, const Mount *mount)
{
    int kind = mount->motion->kind;
    if (kind < 0 || kind >= VEHICLE_KIND_COUNT || !stage->batches->mounts[kind].compose) return;
    stage->batches->mounts[kind].compose(stage->batches->mounts[kind].state, stage, mount);
}

// Premultiplied, so that one blend mode serves both what covers and what glows.
static uint32_t ink_bytes(Ink ink, float alpha)
{
    alpha = clamp(alpha, 0, 1);
    return colour_bytes(colour_scale(ink.colour, alpha), ink.colour & FINISH_GLOW ? 0 : alpha);
}

void stage_sheet(Stage *stage, const Vec3 corners[4], Ink ink, float far_alpha)
{
    float layer = (float)(TEXTURE_SPRITES + ink.sprite);
    uint32_t near = ink_bytes(ink, ink.alpha), far = ink_bytes(ink, far_alpha);
    batch_quad(&stage->batches->sprites, (FlatVertex[]){{corners[0], vec(0, 0, layer), near},
                                                        {corners[1], vec(1, 0, layer), near},
                                                        {corners[2], vec(1, 1, layer), far},
                                                        {corners[3], vec(0, 1, layer), far}});
}

static void add_rectangle(Stage *stage, Vec3 centre, Vec3 across, Vec3 along, Ink ink)
{
    Vec3 back = vec_sub(centre, along), front = vec_add(centre, along);
    const Vec3 corners[] = {vec_sub(back, across), vec_add(back, across), vec_add(front, across),
                            vec_sub(front, across)};
    stage_sheet(stage, corners, ink, ink.alpha);
}

void stage_sprite(Stage *stage, Vec3 centre, float radius, Ink ink)
{
    if (!camera_sees(&stage->camera, centre, radius)) return;
    add_rectangle(stage, centre, vec_scale(stage->camera.right, radius), vec_scale(stage->camera.up, radius), ink);
}

void stage_beam(Stage *stage, Vec3 from, Vec3 to, float radius, Ink ink)
{
    Vec3 centre = vec_lerp(from, to, 0.5f), half = vec_sub(to, centre);
    if (!camera_sees(&stage->camera, centre, vec_length(half) + radius)) return;
    Vec3 sight = vec_unit(vec_sub(centre, stage->camera.eye), stage->camera.forward);
    Vec3 across = vec_unit(vec_cross(half, sight), stage->camera.right);
    // Lengthened by its radius, so that it is still a round spot when seen end on.
    Vec3 along = vec_along(half, vec_cross(sight, across), radius);
    add_rectangle(stage, centre, vec_scale(across, radius), along, ink);
}

void stage_decal(Stage *stage, Pose pose, float half_length, float half_width, Ink ink)
{
    if (!camera_sees(&stage->camera, pose.position, half_length + half_width)) return;
    add_rectangle(stage, pose.position, quat_rotate(pose.rotation, vec(0, 0, half_width)),
                  quat_rotate(pose.rotation, vec(half_length, 0, 0)), ink);
}

void stage_line(Stage *stage, Vec3 from, Vec3 to, Colour colour)
{
    FlatBatch *batch = &stage->batches->lines;
    if (batch->count + 2 > batch->capacity) return;
    Vec3 texel = vec(0.5f, 0.5f, TEXTURE_SPRITES + SPRITE_SQUARE);
    batch->vertices[batch->count++] = (FlatVertex){from, texel, colour_bytes(colour, 1)};
    batch->vertices[batch->count++] = (FlatVertex){to, texel, colour_bytes(colour, 1)};
}

void stage_wire_sphere(Stage *stage, Vec3 centre, float radius, Colour colour)
{
    enum { STEPS = 12 };
    if (!camera_sees(&stage->camera, centre, radius)) return;
    float last_x = radius, last_y = 0;
    for (int i = 1; i <= STEPS; i++) {
        float x = radius * cosine(TAU * (float)i / STEPS), y = radius * sine(TAU * (float)i / STEPS);
        stage_line(stage, vec_add(centre, vec(last_x, last_y, 0)), vec_add(centre, vec(x, y, 0)), colour);
        stage_line(stage, vec_add(centre, vec(0, last_x, last_y)), vec_add(centre, vec(0, x, y)), colour);
        stage_line(stage, vec_add(centre, vec(last_x, 0, last_y)), vec_add(centre, vec(x, 0, y)), colour);
        last_x = x;
        last_y = y;
    }
}

// Bit n of `corner` picks the high side of axis n.
static Vec3 box_corner(const Box *box, int corner)
{
    Vec3 offset = box->half_size;
    for (int axis = 0; axis < 3; axis++)
        if (!(corner >> axis & 1)) offset.raw[axis] = -offset.raw[axis];
    return pose_point((Pose){box->centre, box->rotation}, offset);
}

void stage_wire_box(Stage *stage, const Box *box, Colour colour)
{
    if (!camera_sees(&stage->camera, box->centre, vec_length(box->half_size))) return;
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit)) stage_line(stage, box_corner(box, corner), box_corner(box, corner | bit), colour);
}
