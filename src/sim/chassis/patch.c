#include "sim/chassis/patch.h"

#include "sim/things/scene.h"

static const float STEEPEST_GROUND = 0.4f; // the cosine of its angle to the ray
static const float SEAM_OVERLAP = 0.002f;  // m by which faces are widened, so that no ray slips between two

static inline Float4 lanes_dot(const Points *points, Vec3 from, Vec3 direction)
{
    return (points->x - from.x) * direction.x + (points->y - from.y) * direction.y + (points->z - from.z) * direction.z;
}

/// Between the length and 1.73 times it, without a square root.
static inline float rough_length(Vec3 a)
{
    return fabsf(a.x) + fabsf(a.y) + fabsf(a.z);
}

void patch_gather(Patch *patch, const World *world, const Course *course, const Bounds *bounds)
{
    patch->world = world;
    patch->course = course;
    patch->count = 0;
    Vec3 centre = vec_lerp(bounds->low, bounds->high, 0.5f);
    patch->crowded = things_near(course, centre, vec_distance(centre, bounds->high));
    int cursor = 0;
    for (int item; !patch->crowded && (item = tree_next(&course->mesh.tree, bounds, &cursor)) >= 0;) {
        const MeshFace *face = &course->mesh.faces[item];
        if (face->layer & MASK_SOLID) patch->faces[patch->count++] = face;
        patch->crowded = patch->count == PATCH_MOST_FACES;
    }
}

static unsigned cast_at_world(const Patch *patch, const Points *origins, Vec3 direction, float length,
                              Hit hits[LANE_WIDTH])
{
    unsigned found = 0;
    for (int lane = 0; lane < LANE_WIDTH; lane++) {
        const Sweep ray = {points_get(origins, lane), direction, length, 0, MASK_GROUND};
        if (world_cast(patch->world, patch->course, &ray, &hits[lane]) &&
            vec_dot(hits[lane].face, direction) < -STEEPEST_GROUND)
            found |= 1u << lane;
    }
    return found;
}

/// Which rays pass through the triangle. Each edge and the rays' direction span a plane, and a ray is inside all three.
static inline Int4 rays_inside(const Triangle *triangle, const Points *origins, Vec3 direction)
{
    Vec3 first_edge = vec_sub(triangle->b, triangle->a);
    Vec3 across_second = vec_cross(direction, vec_sub(triangle->c, triangle->a));
    Vec3 across_first = vec_cross(first_edge, direction);
    float area = vec_dot(first_edge, across_second);
    float sign = copysignf(1, area);
    Float4 u = lanes_dot(origins, triangle->a, across_second) * sign;
    Float4 v = lanes_dot(origins, triangle->a, across_first) * sign;
    return (u >= -SEAM_OVERLAP * rough_length(across_second)) & (v >= -SEAM_OVERLAP * rough_length(across_first)) &
           (u + v <= fabsf(area) + SEAM_OVERLAP * rough_length(vec_add(across_first, across_second)));
}

unsigned patch_cast(const Patch *patch, const Points *origins, Vec3 direction, float length, Hit hits[LANE_WIDTH])
{
    if (patch->crowded) return cast_at_world(patch, origins, direction, length, hits);
    Float4 nearest = lanes_of(length);
    Int4 met = {-1, -1, -1, -1};
    for (int32_t i = 0; i < patch->count; i++) {
        const Triangle *triangle = &patch->faces[i]->triangle;
        float facing = vec_dot(triangle->normal, direction);
        if (fabsf(facing) <= STEEPEST_GROUND || !(patch->faces[i]->layer & MASK_GROUND)) continue;
        Float4 distance = lanes_dot(origins, triangle->a, triangle->normal) * (-1 / facing);
        Int4 nearer = (distance >= 0) & (distance < nearest) & rays_inside(triangle, origins, direction);
        nearest = lanes_choose(nearer, distance, nearest);
        met = (i & nearer) | (met & ~nearer);
    }
    for (int lane = 0; lane < LANE_WIDTH; lane++) {
        if (met[lane] < 0) continue;
        const MeshFace *face = patch->faces[met[lane]];
        Vec3 normal = vec_scale(face->triangle.normal, -copysignf(1, vec_dot(face->triangle.normal, direction)));
        hits[lane] = (Hit){
            .distance = nearest[lane],
            .point = vec_along(points_get(origins, lane), direction, nearest[lane]),
            .normal = normal,
            .face = normal,
            .surface = face->surface,
            .body = NO_BODY,
        };
    }
    return lanes_bits(met >= 0);
}

unsigned patch_near(const Patch *patch, const Points *centres, float radius)
{
    if (patch->crowded) return (1u << LANE_WIDTH) - 1;
    Int4 near = {0};
    for (int i = 0; i < patch->count; i++) {
        const Triangle *triangle = &patch->faces[i]->triangle;
        Float4 height = lanes_dot(centres, triangle->a, triangle->normal);
        near |= height * height < radius * radius;
    }
    return lanes_bits(near);
}

bool patch_touch(const Patch *patch, Vec3 centre, float radius, Hit *hit)
{
    if (patch->crowded) return world_touch(patch->world, patch->course, centre, radius, MASK_SOLID, hit);
    bool found = false;
    for (int i = 0; i < patch->count; i++) {
        const MeshFace *face = patch->faces[i];
        if (fabsf(vec_dot(vec_sub(centre, face->triangle.a), face->triangle.normal)) >= radius) continue;
        Hit touch = {.surface = face->surface, .body = NO_BODY};
        if (!triangle_touch(&face->triangle, centre, radius, &touch) || (found && touch.distance <= hit->distance))
            continue;
        *hit = touch;
        hit->surface = face->surface;
        hit->body = NO_BODY;
        found = true;
    }
    return found;
}
