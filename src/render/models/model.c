#include "render/models/model.h"

#include <string.h>

enum { MAX_SIDES = 32, HULL_CORNERS = 8 };

#define NORMAL_UNIT 126.0f // a rotated normal still fits in a byte

static void set_normal(Vertex *vertex, Vec3 normal)
{
    for (int i = 0; i < 3; i++) vertex->normal[i] = (int8_t)normal.raw[i];
}

static void add_triangle(Shaper *shaper, Vec3 a, Vec3 b, Vec3 c, Colour colour)
{
    Vec3 area = vec_cross(vec_sub(b, a), vec_sub(c, a));
    float size = vec_length(area);
    if (size < 1e-7f || shaper->count + 3 > shaper->capacity) return;
    Vertex vertex = {.finish = (uint8_t)(colour >> 24),
                     .colour = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255}};
    set_normal(&vertex, vec_scale(area, NORMAL_UNIT / size));
    const Vec3 corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        vertex.position = corners[i];
        shaper->vertices[shaper->count++] = vertex;
    }
}

static Vec3 mirrored(Vec3 point)
{
    return vec(point.x, point.y, -point.z);
}

void shape_triangle(Shaper *shaper, Vec3 a, Vec3 b, Vec3 c, Colour colour)
{
    a = pose_point(shaper->pose, a);
    b = pose_point(shaper->pose, b);
    c = pose_point(shaper->pose, c);
    add_triangle(shaper, a, b, c, colour);
    if (shaper->mirror) add_triangle(shaper, mirrored(a), mirrored(c), mirrored(b), colour);
}

void shape_quad(Shaper *shaper, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour)
{
    shape_triangle(shaper, a, b, c, colour);
    shape_triangle(shaper, a, c, d, colour);
}

// Rings run anticlockwise as seen from beyond `to`.
static void join_rings(Shaper *shaper, const Vec3 *from, const Vec3 *to, int count, Colour colour)
{
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        shape_quad(shaper, from[i], from[next], to[next], to[i], colour);
    }
}

static void close_rings(Shaper *shaper, const Vec3 *first, const Vec3 *last, int count, Colour colour)
{
    for (int i = 1; i + 1 < count; i++) {
        shape_triangle(shaper, first[0], first[i + 1], first[i], colour);
        shape_triangle(shaper, last[0], last[i], last[i + 1], colour);
    }
}

void shape_box(Shaper *shaper, Vec3 centre, Vec3 size, Colour colour)
{
    Vec3 low = vec_along(centre, size, -0.5f), high = vec_along(centre, size, 0.5f);
    const Point outline[] = {{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}};
    shape_plate(shaper, outline, COUNT_OF(outline), low.z, high.z, colour);
}

void shape_plate(Shaper *shaper, const Point *outline, int count, float z_low, float z_high, Colour colour)
{
    Vec3 low[MAX_SIDES], high[MAX_SIDES];
    count = min_int(count, MAX_SIDES);
    for (int i = 0; i < count; i++) {
        low[i] = vec(outline[i].x, outline[i].y, z_low);
        high[i] = vec(outline[i].x, outline[i].y, z_high);
    }
    join_rings(shaper, low, high, count, colour);
    close_rings(shaper, low, high, count, colour);
}

// The half step puts a flat, not a corner, on top, so that four sides make a square beam.
static void circle(Vec3 *ring, int sides, Vec3 centre, Vec3 first, Vec3 second)
{
    for (int i = 0; i < sides; i++) {
        float angle = TAU * ((float)i + 0.5f) / (float)sides;
        ring[i] = vec_along(vec_along(centre, first, cosine(angle)), second, sine(angle));
    }
}

void shape_tube(Shaper *shaper, Vec3 from, Vec3 to, float from_radius, float to_radius, int sides, Colour colour)
{
    Vec3 axis = vec_unit(vec_sub(to, from), AXIS_X);
    Vec3 first = vec_unit(vec_flatten(AXIS_Y, axis), AXIS_X), second = vec_cross(axis, first);
    Vec3 start[MAX_SIDES], end[MAX_SIDES];
    sides = clamp_int(sides, 3, MAX_SIDES);
    circle(start, sides, from, vec_scale(first, from_radius), vec_scale(second, from_radius));
    circle(end, sides, to, vec_scale(first, to_radius), vec_scale(second, to_radius));
    join_rings(shaper, start, end, sides, colour);
    close_rings(shaper, start, end, sides, colour);
}

void shape_ball(Shaper *shaper, Vec3 centre, Vec3 radii, int sides, Colour colour)
{
    Vec3 rings[2][MAX_SIDES];
    sides = clamp_int(sides, 3, MAX_SIDES);
    int bands = (sides + 1) / 2;
    for (int band = 0; band <= bands; band++) {
        float angle = PI * (float)band / (float)bands, girth = band % bands == 0 ? 0 : sine(angle);
        circle(rings[band % 2], sides, vec_along(centre, AXIS_Y, -radii.y * cosine(angle)), vec(0, 0, radii.z * girth),
               vec(radii.x * girth, 0, 0));
        if (band > 0) join_rings(shaper, rings[(band + 1) % 2], rings[band % 2], sides, colour);
    }
}

static void section_ring(Vec3 ring[HULL_CORNERS], Section section, float bevel)
{
    const Vec3 corners[] = {vec(section.x, section.top, -section.top_half_width),
                            vec(section.x, section.top, section.top_half_width),
                            vec(section.x, section.bottom, section.bottom_half_width),
                            vec(section.x, section.bottom, -section.bottom_half_width)};
    for (int i = 0; i < 4; i++) {
        ring[2 * i] = vec_lerp(corners[i], corners[(i + 3) % 4], bevel);
        ring[2 * i + 1] = vec_lerp(corners[i], corners[(i + 1) % 4], bevel);
    }
}

void shape_hull(Shaper *shaper, const Section *sections, int count, float bevel, Colour colour)
{
    Vec3 first[HULL_CORNERS], last[HULL_CORNERS], next[HULL_CORNERS];
    section_ring(first, sections[0], bevel);
    memcpy(last, first, sizeof last);
    for (int i = 1; i < count; i++) {
        section_ring(next, sections[i], bevel);
        join_rings(shaper, last, next, HULL_CORNERS, colour);
        memcpy(last, next, sizeof last);
    }
    close_rings(shaper, first, last, HULL_CORNERS, colour);
}

void shape_lathe(Shaper *shaper, const Point *profile, int count, int sides, Colour colour)
{
    Vec3 rings[2][MAX_SIDES];
    sides = clamp_int(sides, 3, MAX_SIDES);
    for (int i = 0; i < count; i++) {
        circle(rings[i % 2], sides, vec(0, 0, profile[i].y), vec(profile[i].x, 0, 0), vec(0, profile[i].x, 0));
        if (i > 0) join_rings(shaper, rings[(i + 1) % 2], rings[i % 2], sides, colour);
    }
}

void shape_ring(Shaper *shaper, float radius, float thickness, int sides, Colour colour)
{
    float half = thickness / 2;
    const Point profile[] = {{radius, -half}, {radius + half, 0}, {radius, half}, {radius - half, 0}, {radius, -half}};
    shape_lathe(shaper, profile, COUNT_OF(profile), sides, colour);
}

static Vec3 combine(const Vec3 axes[3], float x, float y, float z)
{
    return vec(axes[0].x * x + axes[1].x * y + axes[2].x * z, axes[0].y * x + axes[1].y * y + axes[2].y * z,
               axes[0].z * x + axes[1].z * y + axes[2].z * z);
}

void model_place(const Model *model, Pose pose, Vec3 scale, Colour paint, Vertex *out)
{
    // Normals scale inversely. They are kept short enough for a byte, and the shader restores their length.
    float thinnest = lesser(fabsf(scale.x), lesser(fabsf(scale.y), fabsf(scale.z)));
    Vec3 axes[3] = {AXIS_X, AXIS_Y, AXIS_Z}, normal_axes[3];
    for (int i = 0; i < 3; i++) {
        Vec3 axis = quat_rotate(pose.rotation, axes[i]);
        axes[i] = vec_scale(axis, scale.raw[i]);
        normal_axes[i] = vec_scale(axis, thinnest > 0 ? thinnest / scale.raw[i] : 1);
    }
    for (int first = 0; first < model->count; first += 3) {
        Vertex vertex = model->vertices[first];
        set_normal(&vertex, combine(normal_axes, vertex.normal[0], vertex.normal[1], vertex.normal[2]));
        if (vertex.finish & FINISH_PAINT >> 24)
            for (int i = 0; i < 3; i++)
                vertex.colour[i] = (uint8_t)(vertex.colour[i] * (paint >> (16 - 8 * i) & 255) / 255);
        for (int i = first; i < first + 3; i++) {
            Vec3 at = model->vertices[i].position, turned = combine(axes, at.x, at.y, at.z);
            vertex.position = vec(turned.x + pose.position.x, turned.y + pose.position.y, turned.z + pose.position.z);
            out[i] = vertex;
        }
    }
}

void shape_model(Shaper *shaper, const Model *model, Vec3 scale, Colour paint)
{
    int count = shaper->mirror ? 2 * model->count : model->count;
    if (shaper->count + count > shaper->capacity) return;
    Vertex *out = shaper->vertices + shaper->count;
    model_place(model, shaper->pose, scale, paint, out);
    for (int i = model->count; i < count; i++) {
        out[i] = out[count - 1 - i]; // in reverse, which turns each triangle over
        out[i].position = mirrored(out[i].position);
        out[i].normal[2] = (int8_t)-out[i].normal[2];
    }
    shaper->count += count;
}

Model shape_finish(Shaper *shaper)
{
    Vertex *vertices = ARENA_NEW(shaper->arena, Vertex, shaper->count);
    Model model = {.vertices = vertices, .count = shaper->count};
    for (int i = 0; i < model.count; i++) {
        vertices[i] = shaper->vertices[i];
        model.radius = greater(model.radius, vec_length(vertices[i].position));
    }
    shaper->count = 0;
    shaper->pose = pose_at(vec(0, 0, 0));
    shaper->mirror = false;
    return model;
}

Bounds vertices_bounds(const Vertex *vertices, int count)
{
    Bounds bounds = bounds_around(vertices[0].position, 0);
    for (int i = 1; i < count; i++) bounds = bounds_join(bounds, (Bounds){vertices[i].position, vertices[i].position});
    return bounds;
}
