#include "sim/things/scene.h"

#include "sim/things/structures.h"

enum { REMEMBERED = 16 };

/// A cast if it has a sweep, and otherwise an overlap.
typedef struct {
    const Scene *scene;
    const Sweep *sweep;
    const Capsule *capsule;
    Bounds bounds;
    LayerMask mask;
    Hit *hit;
    bool found;
    // The parts of structures that travel together come mixed up, so several displacements are remembered.
    int16_t placed[REMEMBERED]; // a structure's index, plus 1
    Vec3 middles[REMEMBERED];   // of the query, moved back with each of those to where the level puts it
} Query;

static void consider(Query *query, int id)
{
    Body body = scene_body(query->scene, id);
    if (!(body.layer & query->mask) || id == query->scene->world->things.crusher) return;
    Hit hit;
    const Sweep *sweep = query->sweep;
    if (sweep) {
        if (!body_holds(&body, sweep->origin, sweep->radius) || !solid_cast(&body.solid, sweep, &hit)) return;
        if (query->found && hit.distance >= query->hit->distance) return;
    } else {
        const Capsule *capsule = query->capsule;
        if (!body_holds(&body, capsule->a, capsule->radius) || !capsule_touch_solid(capsule, &body.solid, &hit)) return;
        if (query->found && hit.distance <= query->hit->distance) return;
    }
    if (body.layer == LAYER_PLATFORM) {
        // It has only a top, so nothing is stopped by its rim.
        hit.face = quat_rotate(body.solid.rotation, AXIS_Y);
        if (vec_dot(hit.normal, hit.face) < 0.5f) return;
    }
    hit.velocity = body_velocity_at(&body, hit.point);
    hit.surface = body.surface;
    hit.body = id;
    *query->hit = hit;
    query->found = true;
}

static void consider_near(Query *query, int id, Vec3 centre, float radius)
{
    Bounds bounds = bounds_around(centre, radius);
    if (bounds_overlap(&bounds, &query->bounds)) consider(query, id);
}

/// Most parts that are near a query are not touched by it, and that can be told without working out their speed.
static bool may_meet_part(Query *query, const SlabSpec *slab, float reach)
{
    const Scene *scene = query->scene;
    const Structure *structure = &scene->course->thing_setup.structures[slab->structure];
    int slot = slab->structure % REMEMBERED;
    if (query->placed[slot] != slab->structure + 1) {
        Displacement displacement = structure_at(structure, scene->world, scene->clock, 0);
        Vec3 middle = vec_lerp(query->bounds.low, query->bounds.high, 0.5f);
        query->middles[slot] = structure_point_home(structure, displacement, middle);
        query->placed[slot] = (int16_t)(slab->structure + 1);
    }
    return vec_distance(slab->home.centre, query->middles[slot]) < vec_length(slab->home.half_size) + reach &&
           solid_clearance(&slab->home, query->middles[slot]).distance < reach;
}

static bool search(Query *query)
{
    const ThingSetup *thing_setup = &query->scene->course->thing_setup;
    const Things *things = &query->scene->world->things;
    LayerMask mask = query->mask & thing_setup->layers;
    if (mask & MASK_GROUND) {
        const Capsule *capsule = query->capsule;
        float reach = capsule ? capsule->radius + vec_distance(capsule->a, capsule->b) / 2
                              : query->sweep->radius + query->sweep->length / 2;
        reach += 0.02f;
        for (int cursor = 0, index; (index = tree_next(&thing_setup->slab_tree, &query->bounds, &cursor)) >= 0;) {
            const SlabSpec *slab = &thing_setup->slabs[index];
            if (!slab->is_moving_part || may_meet_part(query, slab, reach)) consider(query, body_id(BODY_SLAB, index));
        }
    }
    if (mask & LAYER_PROP) {
        PropList list = props_around(things, &query->bounds);
        for (int i = 0; i < list.count; i++) {
            int index = prop_list_at(list, i);
            if (things->props[index].state != PROP_GONE)
                consider_near(query, body_id(BODY_PROP, index), things->props[index].position,
                              thing_setup->props[index].radius);
        }
    }
    for (int i = 0; (mask & LAYER_ENEMY) && i < things->drone_count; i++) {
        if (things->drones[i].health > 0)
            consider_near(query, body_id(BODY_DRONE, i), things->drones[i].position, DRONE_RADIUS);
    }
    return query->found;
}

/// Improves on `hit`, if `found` says that it already holds one.
static bool touch_things(const Scene *scene, const Capsule *capsule, LayerMask mask, Hit *hit, bool found)
{
    if (!(mask & scene->course->thing_setup.layers)) return found;
    return search(&(Query){scene, NULL, capsule, capsule_bounds(capsule), mask, hit, .found = found});
}

bool things_touch(const World *world, const Course *course, Vec3 centre, float radius, LayerMask mask, Hit *hit)
{
    Scene scene = scene_now(world, course);
    return touch_things(&scene, &(Capsule){centre, centre, radius}, mask, hit, false);
}

bool scene_cast(const Scene *scene, const Sweep *sweep, Hit *hit)
{
    bool found = mesh_cast(&scene->course->mesh, sweep, hit);
    if (!(sweep->mask & scene->course->thing_setup.layers)) return found;
    Capsule path = {sweep->origin, vec_along(sweep->origin, sweep->direction, sweep->length), sweep->radius};
    return search(&(Query){scene, sweep, NULL, capsule_bounds(&path), sweep->mask, hit, .found = found});
}

bool scene_touch(const Scene *scene, const Capsule *capsule, LayerMask mask, Hit *hit)
{
    return touch_things(scene, capsule, mask, hit, capsule_touch_mesh(capsule, &scene->course->mesh, mask, hit));
}

bool scene_has_sight(const Scene *scene, Vec3 from, Vec3 to)
{
    Sweep ray = {from, vec_unit(vec_sub(to, from), AXIS_X), vec_distance(from, to), 0, LAYER_WORLD};
    Hit hit;
    return !scene_cast(scene, &ray, &hit);
}

bool things_near(const Course *course, Vec3 centre, float radius)
{
    Bounds bounds = bounds_around(centre, radius);
    int cursor = 0;
    return tree_next(&course->thing_setup.slab_tree, &bounds, &cursor) >= 0;
}

bool world_cast(const World *world, const Course *course, const Sweep *sweep, Hit *hit)
{
    Scene scene = scene_now(world, course);
    return scene_cast(&scene, sweep, hit);
}

bool world_touch(const World *world, const Course *course, Vec3 centre, float radius, LayerMask mask, Hit *hit)
{
    bool found = mesh_touch(&course->mesh, centre, radius, mask, hit);
    Hit moving;
    if (!things_touch(world, course, centre, radius, mask, &moving) || (found && moving.distance <= hit->distance))
        return found;
    *hit = moving;
    return true;
}
