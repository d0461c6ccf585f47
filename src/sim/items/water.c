// A pool whose bed is at the item's position. It splashes and drags, and drowns if it is deep.

#include "sim/player.h"
#include "sim/things/areas.h"
#include "sim/things/shell.h"

static const float ZONE_MARGIN = 2.5f; // m above the surface, which holds the centre of anything that touches it
enum { DRYING_TICKS = 10 };            // out of the water, before another entry splashes

static const Field fields[] = {
    FLOAT_FIELD(Water, length, 1, 500, 10, "m"),
    WIDTH_FIELD(Water),
    FLOAT_FIELD(Water, depth, 0.1, 50, 0.35, "m"),
    FLOAT_FIELD(Water, drag, 0, 5, 0.8, "1/s"),
    {0},
};

Box water_box(const Placed *placed)
{
    const Water *water = placed->item->values;
    Vec3 half = vec_scale(vec(water->length, water->depth, area_width(placed, water->width)), 0.5f);
    return (Box){vec_along(placed->position, AXIS_Y, half.y), area_level_rotation(placed), half};
}

static float depth_in(const Placed *placed, Vec3 point)
{
    Box box = water_box(placed);
    Vec3 local = quat_unrotate(box.rotation, vec_sub(point, box.centre));
    bool over = fabsf(local.x) <= box.half_size.x && fabsf(local.z) <= box.half_size.z &&
                local.y >= -box.half_size.y - DECK_THICKNESS;
    return over ? box.half_size.y - local.y : -INFINITY;
}

float water_depth_at(const Course *course, Vec3 point)
{
    float depth = -INFINITY;
    Bounds bounds = {point, point};
    for (int cursor = 0, index; (index = tree_next(&course->zone_tree, &bounds, &cursor)) >= 0;) {
        const Placed *placed = &course->items[course->zones[index].item];
        if (placed->kind == &item_water) depth = greater(depth, depth_in(placed, point));
    }
    return depth;
}

static bool build(Builder *builder, Placed *placed)
{
    const Water *water = placed->item->values;
    area_plumb(placed);
    Box zone = water_box(placed);
    zone.centre.y += ZONE_MARGIN / 2;
    zone.half_size.y += ZONE_MARGIN / 2;
    builder_zone(builder, placed, zone, water->depth >= DEEP_WATER ? LAYER_RESPAWN : LAYER_TRIGGER);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    const Water *water = placed->item->values;
    Motion *motion = &world->player.motion;
    Shell shell = shell_of(&world->player);
    float depth = -INFINITY;
    for (int i = 0; i < shell.count; i++) depth = greater(depth, depth_in(placed, shell.centres[i]) + shell.radius);
    if (depth <= 0) return;

    if (world->things.clock >= world->things.dry_at) {
        Vec3 surface = vec(motion->position.x, placed->position.y + water->depth, motion->position.z);
        world_emit(
            world,
            (Event){.type = EVENT_SPLASH, .value = (int)(100 * vec_length(motion->velocity)), .position = surface});
    }
    world->things.dry_at = world->things.clock + DRYING_TICKS;
    motion->velocity = vec_scale(motion->velocity, 1 - water->drag * TICK_SECONDS);
    if (motion->kind == VEHICLE_RUNNER) runner_wade(&world->player.runner);
    if (water->depth >= DEEP_WATER && depth_in(placed, vehicle_centre(&world->player)) > 0)
        player_crash(world, CRASH_FALL);
}

const ItemKind item_water = {{"water", fields, sizeof(Water)}, .build = build, .touch = touch};
