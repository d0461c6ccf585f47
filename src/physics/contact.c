#include "physics/contact.h"

static const float SAME_POINT = 0.06f;  // m: contacts this close, with like normals, are one
static const float ON_FACE = 0.03f;     // m by which a point may miss a face and still rest on it
static const float EDGE_MARGIN = 0.02f; // m; edges are not anticipated, or seams in a flat floor would be felt

static void add_point(Manifold *manifold, ContactPoint point)
{
    int furthest = 0;
    for (int i = 0; i < manifold->count; i++) {
        ContactPoint *known = &manifold->points[i];
        if (vec_distance(known->point, point.point) < SAME_POINT && vec_dot(known->normal, point.normal) > 0.99f) {
            if (point.gap < known->gap) *known = point;
            return;
        }
        if (known->gap > manifold->points[furthest].gap) furthest = i;
    }
    if (manifold->count < MANIFOLD_SIZE)
        manifold->points[manifold->count++] = point;
    else if (point.gap < manifold->points[furthest].gap)
        manifold->points[furthest] = point;
}

static void meet_face(const Solid *solid, const MeshFace *face, float margin, Manifold *manifold)
{
    const Triangle *triangle = &face->triangle;
    float height = vec_dot(vec_sub(solid->centre, triangle->a), triangle->normal);
    Vec3 normal = vec_scale(triangle->normal, copysignf(1, height));
    height = fabsf(height);
    Vec3 toward = vec_scale(normal, -1);
    if (height - solid_reach(solid, toward) > margin) return;

    Vec3 points[MAX_SOLID_POINTS];
    int count = solid_points(solid, toward, false, points);
    for (int i = 0; i < count; i++) {
        float gap = vec_dot(vec_sub(points[i], triangle->a), normal);
        if (gap > margin) continue;
        // A point behind the plane has gone through this face only if the line from the centre to it has.
        Vec3 on_plane =
            gap >= 0 ? vec_along(points[i], normal, -gap) : vec_lerp(solid->centre, points[i], height / (height - gap));
        if (vec_distance(triangle_nearest_point(triangle, on_plane), on_plane) < 0.002f)
            add_point(manifold, (ContactPoint){points[i], normal, gap, face->surface});
    }
}

/// Whether a point of the mesh is level with, or behind, a face that the solid already rests on.
static bool is_covered(const Manifold *manifold, int face_points, Vec3 point)
{
    for (int i = 0; i < face_points; i++) {
        const ContactPoint *known = &manifold->points[i];
        if (vec_dot(vec_sub(point, known->point), known->normal) + known->gap < EDGE_MARGIN) return true;
    }
    return false;
}

void contacts_with_mesh(const Solid *solid, const Mesh *mesh, LayerMask mask, float margin, Manifold *manifold)
{
    manifold->count = 0;
    Bounds bounds = bounds_around(solid->centre, solid_radius(solid) + margin);
    for (int cursor = 0, index; (index = tree_next(&mesh->tree, &bounds, &cursor)) >= 0;)
        if (mesh->faces[index].layer & mask) meet_face(solid, &mesh->faces[index], margin, manifold);

    // The mesh's own edges and corners may also press on the solid's faces, as when a crate hangs over a ledge.
    int face_points = manifold->count;
    for (int cursor = 0, index; (index = tree_next(&mesh->tree, &bounds, &cursor)) >= 0;) {
        const MeshFace *face = &mesh->faces[index];
        if (!(face->layer & mask)) continue;
        Vec3 point = triangle_nearest_point(&face->triangle, solid->centre);
        Clearance clearance = solid_clearance(solid, point);
        if (clearance.distance > EDGE_MARGIN) continue;
        Vec3 normal = vec_scale(clearance.normal, -1);
        bool is_ledge =
            solid->shape == SHAPE_BOX && face_points < 3 && fabsf(vec_dot(normal, face->triangle.normal)) > 0.7f;
        if (is_ledge || !is_covered(manifold, face_points, point))
            add_point(manifold, (ContactPoint){point, normal, clearance.distance, face->surface});
    }
}

/// The direction that best separates two solids, from the other toward the solid.
typedef struct {
    Vec3 normal;
    float gap;
} Separation;

static void try_axis(const Solid *solid, const Solid *other, Vec3 axis, Separation *best)
{
    float apart = vec_dot(vec_sub(solid->centre, other->centre), axis);
    Vec3 normal = vec_scale(axis, copysignf(1, apart));
    float gap = fabsf(apart) - solid_reach(other, normal) - solid_reach(solid, vec_scale(normal, -1));
    if (gap > best->gap) *best = (Separation){normal, gap};
}

static Separation separate(const Solid *solid, const Solid *other)
{
    Separation best = {.gap = -INFINITY};
    const Solid *pair[] = {other, solid};
    for (int i = 0; i < 2; i++) {
        try_axis(solid, other, quat_rotate(pair[i]->rotation, AXIS_Y), &best);
        if (pair[i]->shape == SHAPE_BOX) {
            try_axis(solid, other, quat_rotate(pair[i]->rotation, AXIS_X), &best);
            try_axis(solid, other, quat_rotate(pair[i]->rotation, AXIS_Z), &best);
        } else {
            try_axis(solid, other, solid_clearance(pair[i], pair[1 - i]->centre).normal, &best);
        }
    }
    return best;
}

/// Adds the points of `guest` that rest on the side of `host` that looks along `outward`.
static void rest_on(const Solid *guest, const Solid *host, Vec3 outward, float limit, Vec3 normal, Manifold *manifold)
{
    float level = solid_reach(host, outward);
    Vec3 points[MAX_SOLID_POINTS];
    int count = solid_points(guest, vec_scale(outward, -1), true, points);
    for (int i = 0; i < count; i++) {
        float gap = vec_dot(vec_sub(points[i], host->centre), outward) - level;
        if (gap > limit) continue;
        float miss = solid_clearance(host, vec_along(points[i], outward, -gap)).distance;
        if (miss < ON_FACE) add_point(manifold, (ContactPoint){.point = points[i], .normal = normal, .gap = gap});
    }
}

static Vec3 nearest_on(const Solid *solid, Vec3 point)
{
    Clearance clearance = solid_clearance(solid, point);
    return vec_along(point, clearance.normal, -clearance.distance);
}

/// Where edges or curved sides cross, no listed point is involved: this walks to the place where they are nearest.
static void meet_edges(const Solid *solid, const Solid *other, Vec3 normal, Manifold *manifold)
{
    Vec3 point = nearest_on(solid, nearest_on(other, solid->centre));
    for (int i = 0; i < 3 && solid_clearance(other, point).distance > 0; i++)
        point = nearest_on(solid, nearest_on(other, point));
    float gap = solid_clearance(other, point).distance;
    if (gap < EDGE_MARGIN) add_point(manifold, (ContactPoint){.point = point, .normal = normal, .gap = gap});
}

static void meet_sphere(const Solid *solid, const Solid *other, float margin, Manifold *manifold)
{
    const Solid *sphere = solid->shape == SHAPE_SPHERE ? solid : other;
    Clearance clearance = solid_clearance(sphere == solid ? other : solid, sphere->centre);
    float gap = clearance.distance - sphere->half_size.x;
    if (gap > margin) return;
    add_point(manifold, (ContactPoint){.point = vec_along(sphere->centre, clearance.normal, -sphere->half_size.x),
                                       .normal = vec_scale(clearance.normal, sphere == solid ? 1 : -1),
                                       .gap = gap});
}

void contacts_with_solid(const Solid *solid, const Solid *other, float margin, Manifold *manifold)
{
    manifold->count = 0;
    if (solid->shape == SHAPE_SPHERE || other->shape == SHAPE_SPHERE) {
        meet_sphere(solid, other, margin, manifold);
        return;
    }
    Separation apart = separate(solid, other);
    if (apart.gap > margin) return;
    // Points far behind the leading ones cannot meet within a tick.
    float limit = lesser(margin, greater(apart.gap, 0) + 0.25f);
    rest_on(solid, other, apart.normal, limit, apart.normal, manifold);
    rest_on(other, solid, vec_scale(apart.normal, -1), limit, apart.normal, manifold);
    if (manifold->count < 2 && apart.gap < EDGE_MARGIN) meet_edges(solid, other, apart.normal, manifold);
}
