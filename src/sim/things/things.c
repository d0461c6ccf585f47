#include "sim/things/things.h"

#include "sim/course/item.h"
#include "sim/things/drones.h"
#include "sim/things/props.h"
#include "sim/things/slabs.h"
#include "sim/things/structures.h"

#include <string.h>

/// m behind a checkpoint from which things are put back too, so that none is left in the way of a respawn.
static const float RESET_MARGIN = 3;

/// Whether a structure is under a checkpoint whenever the player is put back there. One that keeps time may not be.
static bool has_footing(const ThingSetup *thing_setup, const Placed *checkpoint)
{
    const float slack = 0.25f; // m
    Sweep down = {vec_along(checkpoint->station.position, AXIS_Y, slack), vec(0, -1, 0), 2 * slack, 0, MASK_GROUND};
    Bounds around = bounds_around(checkpoint->station.position, slack);
    for (int cursor = 0, index; (index = tree_next(&thing_setup->slab_tree, &around, &cursor)) >= 0;) {
        const SlabSpec *slab = &thing_setup->slabs[index];
        if (!slab->is_part) continue;
        const Structure *structure = &thing_setup->structures[slab->structure];
        if (structure->motion != MOTION_STILL && structure->over == 0) continue;
        float cycles = structure->over > 0 ? (checkpoint->distance - structure->trigger) / structure->over : 0;
        Solid solid = structure_part(structure, structure_displaced(structure, cycles, 0), slab->home);
        Hit hit;
        if (solid_cast(&solid, &down, &hit) && hit.distance > 0) return true;
    }
    return false;
}

static bool check_footings(Builder *builder)
{
    const Course *course = builder->course;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        bool needs_one = placed->kind == &item_checkpoint && (placed->station.flags & STRETCH_BARE);
        if (needs_one && !has_footing(&course->thing_setup, placed))
            return BUILD_FAIL(builder, placed->item, ERROR_NEEDS_FOOTING);
    }
    return true;
}

/// When a structure on a path moves, and the room that its parts take, are known only once all the waypoints are.
static void finish_paths(const ThingSetup *thing_setup)
{
    for (int i = 0; i < thing_setup->structure_count; i++) {
        Structure *structure = &thing_setup->structures[i];
        const WaypointPath *path = structure->path;
        if (!path || path->count == 0) continue;
        structure->trigger = path->waypoints[0].progress;
        structure->over = greater(path->waypoints[path->count - 1].progress - structure->trigger, 1);
    }
    for (int i = 0; i < thing_setup->slab_count; i++) {
        SlabSpec *slab = &thing_setup->slabs[i];
        const Structure *structure = slab->is_part ? &thing_setup->structures[slab->structure] : NULL;
        if (!structure || !structure->path) continue;
        float reach = vec_distance(slab->home.centre, structure->origin) + vec_length(slab->home.half_size);
        if (structure->path->count > 0) slab->room = path_room(structure->path, reach);
    }
}

bool thing_setup_finish(Builder *builder)
{
    ThingSetup *thing_setup = &builder->course->thing_setup;
    finish_paths(thing_setup);
    Bounds *rooms = ARENA_NEW(builder->arena, Bounds, thing_setup->slab_count);
    for (int i = 0; i < thing_setup->slab_count; i++) {
        rooms[i] = slab_room(&thing_setup->slabs[i]);
        thing_setup->layers |= thing_setup->slabs[i].one_way ? LAYER_PLATFORM : LAYER_WORLD;
    }
    thing_setup->slab_tree = tree_build(builder->arena, rooms, thing_setup->slab_count);
    if (thing_setup->prop_count > 0) thing_setup->layers |= LAYER_PROP;
    if (thing_setup->drone_count > 0) thing_setup->layers |= LAYER_ENEMY;
    return check_footings(builder);
}

static void reset_from(World *world, const Course *course, float distance)
{
    world->things.crusher = NO_BODY;
    structures_reset(world, course);
    slabs_reset(world, course, distance);
    props_reset(world, course, distance);
    drones_reset(world, course, distance);
}

void things_start(World *world, const Course *course)
{
    Things *things = &world->things;
    memset(things, 0, offsetof(Things, props));
    things->prop_count = course->thing_setup.prop_count;
    things->seesaw_count = course->thing_setup.seesaw_count;
    things->drone_count = course->thing_setup.drone_count;
    reset_from(world, course, -INFINITY);
}

void things_step(World *world, const Course *course)
{
    Things *things = &world->things;
    things->clock++;
    if (world->progress.is_kept) structures_step(world);
    if (course->thing_setup.slab_count > 0) slabs_step(world, course);
    if (things->prop_count > 0) props_step(world, course);
    if (things->drone_count > 0) drones_step(world, course);
}

void things_respawn(World *world, const Course *course)
{
    float distance = world->player.spot.distance;
    reset_from(world, course, distance - RESET_MARGIN);
    for (Channel *channel = world->things.channels; channel < world->things.channels + SWITCH_CHANNELS; channel++)
        if (channel->distance > distance) *channel = (Channel){0};
}

void things_spans(const Things *things, Spans *spans)
{
    spans_add(spans, things, offsetof(Things, props));
    spans_add(spans, things->props, sizeof(Prop) * (size_t)things->prop_count);
    spans_add(spans, things->awake, sizeof(int32_t) * (size_t)things->awake_count);
    spans_add(spans, things->near, sizeof(int32_t) * (size_t)things->near_count);
    spans_add(spans, things->seesaws, sizeof(Seesaw) * (size_t)things->seesaw_count);
    spans_add(spans, things->drones, sizeof(Drone) * (size_t)things->drone_count);
}

void things_push(World *world, const Course *course, const Hit *hit, Vec3 impulse)
{
    if (body_is(hit->body, BODY_SLAB)) slab_push(world, course, body_index(hit->body), hit->point, impulse);
    if (body_is(hit->body, BODY_PROP)) prop_push(world, course, body_index(hit->body), hit->point, impulse);
}
