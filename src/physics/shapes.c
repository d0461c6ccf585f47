#include "physics/shapes.h"

/// Faces overlap by this much (m), so that rounding never opens a crack between two of them.
static const float SEAM_MARGIN = 0.001f;

Bounds box_bounds(const Box *box)
{
    Vec3 reach = vec(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) {
        Vec3 edge = vec(0, 0, 0);
        edge.raw[axis] = box->half_size.raw[axis];
        edge = quat_rotate(box->rotation, edge);
        reach = vec_add(reach, vec(fabsf(edge.x), fabsf(edge.y), fabsf(edge.z)));
    }
    return (Bounds){vec_sub(box->centre, reach), vec_add(box->centre, reach)};
}

bool bounds_crossed(const Bounds *bounds, Vec3 from, Vec3 travel, float radius)
{
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 3; axis++) {
        float low = bounds->low.raw[axis] - radius - from.raw[axis];
        float high = bounds->high.raw[axis] + radius - from.raw[axis];
        float step = travel.raw[axis];
        if (fabsf(step) < 1e-9f) {
            if (low > 0 || high < 0) return false;
            continue;
        }
        enter = greater(enter, (step > 0 ? low : high) / step);
        leave = lesser(leave, (step > 0 ? high : low) / step);
    }
    return enter <= leave;
}

bool box_crossed(const Box *box, Vec3 from, Vec3 to, float radius)
{
    Bounds local = {vec_scale(box->half_size, -1), box->half_size};
    return bounds_crossed(&local, quat_unrotate(box->rotation, vec_sub(from, box->centre)),
                          quat_unrotate(box->rotation, vec_sub(to, from)), radius);
}

Triangle triangle_make(Vec3 a, Vec3 b, Vec3 c)
{
    return (Triangle){a, b, c, vec_unit(vec_cross(vec_sub(b, a), vec_sub(c, a)), AXIS_Y)};
}

static bool inside_edge(Vec3 from, Vec3 to, Vec3 normal, Vec3 point)
{
    Vec3 edge = vec_sub(to, from);
    float inward = vec_dot(vec_cross(edge, vec_sub(point, from)), normal);
    return inward >= 0 || inward * inward <= SEAM_MARGIN * SEAM_MARGIN * vec_dot(edge, edge);
}

/// Whether the point lies straight above or below the triangle.
static bool covers(const Triangle *t, Vec3 point)
{
    return inside_edge(t->a, t->b, t->normal, point) && inside_edge(t->b, t->c, t->normal, point) &&
           inside_edge(t->c, t->a, t->normal, point);
}

static Vec3 segment_nearest_point(Vec3 from, Vec3 to, Vec3 point)
{
    Vec3 edge = vec_sub(to, from);
    return vec_along(from, edge,
                     clamp(vec_dot(vec_sub(point, from), edge) / greater(vec_dot(edge, edge), 1e-12f), 0, 1));
}

Vec3 triangle_nearest_point(const Triangle *t, Vec3 point)
{
    if (covers(t, point)) return vec_along(point, t->normal, -vec_dot(vec_sub(point, t->a), t->normal));
    const Vec3 corners[] = {t->a, t->b, t->c, t->a};
    Vec3 nearest = t->a;
    float least = INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 candidate = segment_nearest_point(corners[i], corners[i + 1], point);
        Vec3 gap = vec_sub(candidate, point);
        if (vec_dot(gap, gap) < least) {
            least = vec_dot(gap, gap);
            nearest = candidate;
        }
    }
    return nearest;
}

/// The least t at which |offset + direction t| = radius, or INFINITY.
static float first_root(Vec3 offset, Vec3 direction, float radius)
{
    float a = vec_dot(direction, direction);
    float b = vec_dot(offset, direction);
    if (b >= 0 || a < 1e-10f) return INFINITY;
    // Measuring from the point of closest approach keeps precision when the offset is large.
    Vec3 closest = vec_along(offset, direction, -b / a);
    float inside = radius * radius - vec_dot(closest, closest);
    return inside < 0 ? INFINITY : greater(-b / a - sqrtf(inside / a), 0);
}

/// How far the sphere gets before it meets an edge or the corner at its start.
static float edge_cast(Vec3 from, Vec3 to, const Sweep *sweep)
{
    Vec3 offset = vec_sub(sweep->origin, from);
    float length = vec_distance(from, to);
    Vec3 along = vec_unit(vec_sub(to, from), AXIS_X);
    float side = first_root(vec_flatten(offset, along), vec_flatten(sweep->direction, along), sweep->radius);
    if (side > sweep->length) return INFINITY;
    float reached = vec_dot(vec_along(offset, sweep->direction, side), along);
    if (reached >= 0 && reached <= length) return side;
    return first_root(reached < 0 ? offset : vec_sub(sweep->origin, to), sweep->direction, sweep->radius);
}

bool triangle_cast(const Triangle *t, const Sweep *sweep, Hit *hit)
{
    float height = vec_dot(vec_sub(sweep->origin, t->a), t->normal);
    Vec3 face = height < 0 ? vec_scale(t->normal, -1) : t->normal;
    float clearance = fabsf(height) - sweep->radius;
    float closing = -vec_dot(sweep->direction, face);
    if (clearance > 0 && clearance > closing * sweep->length) return false;

    float distance = clearance > 0 ? clearance / closing : 0;
    Vec3 centre = vec_along(sweep->origin, sweep->direction, distance);
    if (covers(t, centre)) {
        if (closing <= 0) return false;
        hit->point = vec_along(centre, face, -lesser(sweep->radius, fabsf(height)));
        hit->normal = face;
    } else {
        if (sweep->radius <= 0) return false;
        distance =
            lesser(edge_cast(t->a, t->b, sweep), lesser(edge_cast(t->b, t->c, sweep), edge_cast(t->c, t->a, sweep)));
        if (distance > sweep->length) return false;
        centre = vec_along(sweep->origin, sweep->direction, distance);
        hit->point = triangle_nearest_point(t, centre);
        hit->normal = vec_unit(vec_sub(centre, hit->point), face);
    }
    hit->distance = distance;
    hit->face = face;
    return true;
}

bool triangle_touch(const Triangle *t, Vec3 centre, float radius, Hit *hit)
{
    float height = vec_dot(vec_sub(centre, t->a), t->normal);
    if (fabsf(height) >= radius) return false;
    Vec3 point = triangle_nearest_point(t, centre);
    float gap = vec_distance(centre, point);
    if (gap >= radius) return false;
    hit->distance = radius - gap;
    hit->point = point;
    hit->face = height < 0 ? vec_scale(t->normal, -1) : t->normal;
    hit->normal = covers(t, centre) ? hit->face : vec_unit(vec_sub(centre, point), hit->face);
    return true;
}
