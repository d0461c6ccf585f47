#include "physics/mesh.h"

/// Past this length (m) a sweep's own bounds hold too much empty space, and nodes are tested against its line.
static const float LONG_SWEEP = 3;
static const float BOUNDS_MARGIN = 0.002f; // m
/// Two hits whose distances differ by less than this (m) are met at once.
static const float TIE = 1e-4f;

Mesh mesh_build(Arena *arena, const MeshFace *faces, int count)
{
    Arena scratch = {0};
    Bounds *bounds = ARENA_NEW(&scratch, Bounds, count);
    for (int i = 0; i < count; i++) {
        const Triangle *t = &faces[i].triangle;
        bounds[i] = bounds_join(bounds_around(t->a, BOUNDS_MARGIN),
                                bounds_join(bounds_around(t->b, BOUNDS_MARGIN), bounds_around(t->c, BOUNDS_MARGIN)));
    }
    Mesh mesh = {faces, count, tree_build(arena, bounds, count)};
    arena_free(&scratch);
    return mesh;
}

static void record_hit(Hit *hit, const Hit *found, const MeshFace *face)
{
    *hit = *found;
    hit->velocity = vec(0, 0, 0);
    hit->surface = face->surface;
    hit->body = NO_BODY;
}

/// At the edge of a slab its top and its side are met at once. The face that looks most toward the sphere wins.
static bool squarer(const Hit *found, const Hit *best)
{
    return fabsf(found->distance - best->distance) < TIE &&
           vec_dot(found->face, found->normal) > vec_dot(best->face, best->normal);
}

bool mesh_cast(const Mesh *mesh, const Sweep *sweep, Hit *hit)
{
    Vec3 travel = vec_scale(sweep->direction, sweep->length);
    Bounds bounds = bounds_join(bounds_around(sweep->origin, sweep->radius),
                                bounds_around(vec_add(sweep->origin, travel), sweep->radius));
    bool is_long = sweep->length > LONG_SWEEP;
    bool any = false;
    for (int at = 0; at < mesh->tree.node_count;) {
        const TreeNode *node = &mesh->tree.nodes[at++];
        if (!bounds_overlap(&node->bounds, &bounds) ||
            (is_long && !bounds_crossed(&node->bounds, sweep->origin, travel, sweep->radius))) {
            at = node->after;
            continue;
        }
        if (node->item < 0) continue;
        const MeshFace *face = &mesh->faces[node->item];
        Hit found;
        if (!(face->layer & sweep->mask) || !triangle_cast(&face->triangle, sweep, &found)) continue;
        if (!any || found.distance < hit->distance - TIE || squarer(&found, hit)) record_hit(hit, &found, face);
        any = true;
    }
    return any;
}

bool mesh_touch(const Mesh *mesh, Vec3 centre, float radius, LayerMask mask, Hit *hit)
{
    Bounds bounds = bounds_around(centre, radius);
    bool any = false;
    int cursor = 0;
    for (int index; (index = tree_next(&mesh->tree, &bounds, &cursor)) >= 0;) {
        const MeshFace *face = &mesh->faces[index];
        Hit found;
        if (!(face->layer & mask) || !triangle_touch(&face->triangle, centre, radius, &found)) continue;
        if (!any || found.distance > hit->distance + TIE || squarer(&found, hit)) record_hit(hit, &found, face);
        any = true;
    }
    return any;
}
