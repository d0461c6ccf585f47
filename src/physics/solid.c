#include "physics/solid.h"

static const float CAST_TOLERANCE = 0.001f; // m
enum { CAST_STEPS = 16 };

static Clearance box_clearance(Vec3 half, Vec3 point)
{
    Vec3 beyond = vec(fabsf(point.x) - half.x, fabsf(point.y) - half.y, fabsf(point.z) - half.z);
    Vec3 outside = vec(copysignf(greater(beyond.x, 0), point.x), copysignf(greater(beyond.y, 0), point.y),
                       copysignf(greater(beyond.z, 0), point.z));
    float distance = vec_length(outside);
    if (distance > 0) return (Clearance){distance, vec_scale(outside, 1 / distance)};

    int axis = beyond.x > beyond.y ? 0 : 1;
    if (beyond.z > beyond.raw[axis]) axis = 2;
    Clearance clearance = {.distance = beyond.raw[axis]};
    clearance.normal.raw[axis] = copysignf(1, point.raw[axis]);
    return clearance;
}

static Vec3 wedge_slope(Vec3 half)
{
    return vec_unit(vec(-half.y, half.x, 0), AXIS_Y);
}

/// A wedge is a triangle in x and y, drawn out along z.
static Clearance wedge_clearance(Vec3 half, Vec3 point)
{
    const Vec3 corners[] = {vec(-half.x, -half.y, 0), vec(half.x, -half.y, 0), vec(half.x, half.y, 0)};
    const Vec3 normals[] = {vec(0, -1, 0), AXIS_X, wedge_slope(half)};
    Clearance inner = {fabsf(point.z) - half.z, vec(0, 0, copysignf(1, point.z))};
    Vec3 beside = vec_scale(inner.normal, greater(inner.distance, 0)), nearest = vec(0, 0, 0);
    float least = INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 offset = vec_sub(vec(point.x, point.y, 0), corners[i]), edge = vec_sub(corners[(i + 1) % 3], corners[i]);
        float beyond = vec_dot(offset, normals[i]);
        if (beyond > inner.distance) inner = (Clearance){beyond, normals[i]};
        if (beyond <= 0) continue;
        Vec3 away = vec_along(offset, edge, -clamp(vec_dot(offset, edge) / vec_dot(edge, edge), 0, 1));
        if (vec_dot(away, away) >= least) continue;
        least = vec_dot(away, away);
        nearest = away;
    }
    if (inner.distance <= CAST_TOLERANCE) return inner;
    Vec3 away = vec_add(nearest, beside);
    return (Clearance){vec_length(away), vec_unit(away, inner.normal)};
}

static bool has_corners(const Solid *solid)
{
    return solid->shape == SHAPE_BOX || solid->shape == SHAPE_WEDGE;
}

static float top_radius(const Solid *solid)
{
    return solid->shape == SHAPE_CONE ? 0 : solid->half_size.x;
}

/// A round shape is its outline turned about y, so the problem is a flat one in (radius, height).
static Clearance round_clearance(const Solid *solid, Vec3 point)
{
    Vec3 half = solid->half_size;
    Vec3 outward = vec_unit(vec(point.x, 0, point.z), AXIS_X);
    Vec3 flat = vec(vec_dot(point, outward), point.y, 0);
    const Vec3 outline[] = {vec(0, -half.y, 0), vec(half.x, -half.y, 0), vec(top_radius(solid), half.y, 0),
                            vec(0, half.y, 0)};
    Clearance inner = {.distance = -INFINITY};
    Clearance outer = {.distance = INFINITY};
    for (int i = 0; i < (solid->shape == SHAPE_CONE ? 2 : 3); i++) {
        Vec3 edge = vec_sub(outline[i + 1], outline[i]);
        Vec3 offset = vec_sub(flat, outline[i]);
        Vec3 normal = vec_unit(vec(edge.y, -edge.x, 0), AXIS_X);
        if (vec_dot(offset, normal) > inner.distance) inner = (Clearance){vec_dot(offset, normal), normal};
        Vec3 away = vec_along(offset, edge, -clamp(vec_dot(offset, edge) / vec_dot(edge, edge), 0, 1));
        if (vec_length(away) < outer.distance) outer = (Clearance){vec_length(away), vec_unit(away, normal)};
    }
    Clearance found = inner.distance > CAST_TOLERANCE ? outer : inner;
    found.normal = vec_along(vec(0, found.normal.y, 0), outward, found.normal.x);
    return found;
}

Clearance solid_clearance(const Solid *solid, Vec3 point)
{
    Vec3 offset = vec_sub(point, solid->centre);
    if (solid->shape == SHAPE_SPHERE)
        return (Clearance){vec_length(offset) - solid->half_size.x, vec_unit(offset, AXIS_Y)};
    Vec3 local = quat_unrotate(solid->rotation, offset);
    Clearance found = solid->shape == SHAPE_BOX     ? box_clearance(solid->half_size, local)
                      : solid->shape == SHAPE_WEDGE ? wedge_clearance(solid->half_size, local)
                                                    : round_clearance(solid, local);
    found.normal = quat_rotate(solid->rotation, found.normal);
    return found;
}

float solid_radius(const Solid *solid)
{
    Vec3 half = solid->half_size;
    if (solid->shape == SHAPE_SPHERE) return half.x;
    return vec_length(has_corners(solid) ? half : vec(half.x, half.y, 0));
}

float solid_reach(const Solid *solid, Vec3 direction)
{
    Vec3 half = solid->half_size;
    if (solid->shape == SHAPE_SPHERE) return half.x;
    Vec3 local = quat_unrotate(solid->rotation, direction);
    if (solid->shape == SHAPE_BOX) return half.x * fabsf(local.x) + half.y * fabsf(local.y) + half.z * fabsf(local.z);
    if (solid->shape == SHAPE_WEDGE)
        return greater(half.x * fabsf(local.x) - half.y * local.y, half.x * local.x + half.y * local.y) +
               half.z * fabsf(local.z);
    float across = vec_length(vec(local.x, 0, local.z));
    return greater(half.x * across - half.y * local.y, top_radius(solid) * across + half.y * local.y);
}

Bounds solid_bounds(const Solid *solid)
{
    Bounds bounds = {solid->centre, solid->centre};
    const Vec3 axes[] = {AXIS_X, AXIS_Y, AXIS_Z};
    for (int i = 0; i < 3; i++) {
        bounds.low.raw[i] -= solid_reach(solid, vec_scale(axes[i], -1));
        bounds.high.raw[i] += solid_reach(solid, axes[i]);
    }
    return bounds;
}

static int wedge_points(Vec3 half, Vec3 *points)
{
    for (int i = 0; i < 6; i++)
        points[i] = vec(i < 2 ? -half.x : half.x, i < 4 ? -half.y : half.y, i % 2 ? -half.z : half.z);
    return 6;
}

static int box_points(Vec3 half, bool with_edges, Vec3 *points)
{
    int count = 0;
    for (int corner = 0; corner < 8; corner++)
        points[count++] =
            vec(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y, corner & 4 ? half.z : -half.z);
    for (int corner = 0; with_edges && corner < 8; corner++) {
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit)) points[count++] = vec_lerp(points[corner], points[corner | bit], 0.5f);
    }
    return count;
}

/// Four points on each rim, turned so that one leads: that is what lets a barrel roll smoothly.
static int round_points(const Solid *solid, Vec3 direction, Vec3 *points)
{
    Vec3 half = solid->half_size;
    Vec3 spoke = vec_unit(vec(direction.x, 0, direction.z), AXIS_X);
    int count = 0;
    for (int i = 0; i < 4; i++) {
        points[count++] = vec_along(vec(0, -half.y, 0), spoke, half.x);
        if (solid->shape == SHAPE_CYLINDER) points[count++] = vec_along(vec(0, half.y, 0), spoke, half.x);
        spoke = vec(-spoke.z, 0, spoke.x);
    }
    if (solid->shape == SHAPE_CONE) points[count++] = vec(0, half.y, 0);
    return count;
}

int solid_points(const Solid *solid, Vec3 direction, bool with_edges, Vec3 points[MAX_SOLID_POINTS])
{
    if (solid->shape == SHAPE_SPHERE) {
        points[0] = vec_along(solid->centre, direction, solid->half_size.x);
        return 1;
    }
    int count = solid->shape == SHAPE_BOX     ? box_points(solid->half_size, with_edges, points)
                : solid->shape == SHAPE_WEDGE ? wedge_points(solid->half_size, points)
                                              : round_points(solid, quat_unrotate(solid->rotation, direction), points);
    for (int i = 0; i < count; i++) points[i] = vec_add(solid->centre, quat_rotate(solid->rotation, points[i]));
    return count;
}

/// Of a box's or a wedge's faces, the one that looks most nearly along `normal`.
static Vec3 face_toward(const Solid *solid, Vec3 normal)
{
    if (!has_corners(solid)) return normal;
    Vec3 local = quat_unrotate(solid->rotation, normal);
    if (solid->shape == SHAPE_BOX) return quat_rotate(solid->rotation, box_clearance(vec(2, 2, 2), local).normal);
    const Vec3 others[] = {AXIS_X, vec(0, -1, 0), vec(0, 0, copysignf(1, local.z))};
    Vec3 face = wedge_slope(solid->half_size);
    for (int i = 0; i < COUNT_OF(others); i++)
        if (vec_dot(others[i], local) > vec_dot(face, local)) face = others[i];
    return quat_rotate(solid->rotation, face);
}

static void describe(const Solid *solid, Vec3 centre, Clearance clearance, Hit *hit)
{
    hit->point = vec_along(centre, clearance.normal, -clearance.distance);
    hit->normal = clearance.normal;
    hit->face = face_toward(solid, clearance.normal);
}

bool solid_cast(const Solid *solid, const Sweep *sweep, Hit *hit)
{
    // A convex shape lies wholly behind the plane at its nearest point, so moving up to that plane never overshoots.
    float travelled = 0;
    for (int step = 0; step < CAST_STEPS && travelled <= sweep->length; step++) {
        Vec3 centre = vec_along(sweep->origin, sweep->direction, travelled);
        Clearance clearance = solid_clearance(solid, centre);
        float closing = -vec_dot(clearance.normal, sweep->direction);
        float gap = clearance.distance - sweep->radius;
        if (closing <= 1e-5f && (step == 0 || gap > CAST_TOLERANCE)) return false;
        if (gap <= CAST_TOLERANCE) {
            hit->distance = travelled;
            describe(solid, centre, clearance, hit);
            return true;
        }
        travelled += gap / closing;
    }
    return false;
}

bool solid_touch(const Solid *solid, Vec3 centre, float radius, Hit *hit)
{
    Clearance clearance = solid_clearance(solid, centre);
    if (clearance.distance >= radius) return false;
    hit->distance = radius - clearance.distance;
    describe(solid, centre, clearance, hit);
    return true;
}
