#include "physics/capsule.h"

enum { BISECTIONS = 12 };

Bounds capsule_bounds(const Capsule *capsule)
{
    return bounds_join(bounds_around(capsule->a, capsule->radius), bounds_around(capsule->b, capsule->radius));
}

/// The direction in which a point gets further from a shape.
typedef Vec3 Away(const void *shape, Vec3 point);

/// The point of the capsule's line that is nearest to a convex shape. Distance from such a shape has a single dip
/// along any line, so its slope tells which half holds the answer.
static Vec3 nearest_on_line(const Capsule *capsule, Away *away, const void *shape)
{
    Vec3 low = capsule->a;
    Vec3 high = capsule->b;
    Vec3 line = vec_sub(high, low);
    if (vec_dot(away(shape, low), line) >= 0) return low;
    if (vec_dot(away(shape, high), line) <= 0) return high;
    for (int i = 0; i < BISECTIONS; i++) {
        Vec3 middle = vec_lerp(low, high, 0.5f);
        *(vec_dot(away(shape, middle), line) < 0 ? &low : &high) = middle;
    }
    return high;
}

static Vec3 away_from_triangle(const void *triangle, Vec3 point)
{
    return vec_sub(point, triangle_nearest_point(triangle, point));
}

static Vec3 away_from_solid(const void *solid, Vec3 point)
{
    return solid_clearance(solid, point).normal;
}

bool capsule_touch_mesh(const Capsule *capsule, const Mesh *mesh, LayerMask mask, Hit *hit)
{
    Bounds bounds = capsule_bounds(capsule);
    bool found = false;
    for (int cursor = 0, index; (index = tree_next(&mesh->tree, &bounds, &cursor)) >= 0;) {
        const MeshFace *face = &mesh->faces[index];
        if (!(face->layer & mask)) continue;
        Hit touch = {.surface = face->surface, .body = NO_BODY};
        Vec3 centre = nearest_on_line(capsule, away_from_triangle, &face->triangle);
        if (!triangle_touch(&face->triangle, centre, capsule->radius, &touch)) continue;
        if (!found || touch.distance > hit->distance) *hit = touch;
        found = true;
    }
    return found;
}

bool capsule_touch_solid(const Capsule *capsule, const Solid *solid, Hit *hit)
{
    return solid_touch(solid, nearest_on_line(capsule, away_from_solid, solid), capsule->radius, hit);
}
