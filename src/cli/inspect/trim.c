#include "cli/inspect/trim.h"

#include "sim/things/scene.h"
#include "sim/things/structures.h"

static const float REACH = 2;    // m from the rider's middle
static const float FLUSH = 0.5f; // m from something solid
static const float NEAR = 250;   // m along the track

static bool has_loose_trim(const World *world, const Course *course, const Structure *structure)
{
    const Blueprint *blueprint = &course->thing_setup.blueprints[structure->blueprint];
    Displacement displacement = structure_at(structure, world, world->things.clock, 0);
    Vec3 rider = vehicle_centre(&world->player), home = structure_point_home(structure, displacement, rider);
    Vec3 local = vec_scale(quat_unrotate(structure->rotation, vec_sub(home, structure->origin)), 1 / structure->size);
    for (const BlueprintPart *part = blueprint->parts; part < blueprint->parts + blueprint->part_count; part++) {
        if (!part->trim || vec_distance(local, part->at) > vec_length(part->size) / 2 + REACH / structure->size)
            continue;
        Solid solid = structure_place(structure, part_solid(part));
        Clearance clearance = solid_clearance(&solid, home);
        if (clearance.distance > REACH) continue;
        Vec3 nearest =
            vec_along(rider, quat_rotate(displacement.turn, clearance.normal), -greater(clearance.distance, 0));
        if (!world_touch(world, course, nearest, FLUSH, MASK_GROUND, &(Hit){0})) return true;
    }
    return false;
}

const Structure *trim_within_reach(const World *world, const Course *course)
{
    const ThingSetup *setup = &course->thing_setup;
    // Foam and wakes are the sea's, and whoever meets them is already lost.
    bool is_down = level_floor(&course->level) > 0 &&
                   world->player.motion.position.y < REACH + FLUSH - level_floor(&course->level);
    if (world->phase != PHASE_RIDING || is_down) return NULL;
    for (const Structure *structure = setup->structures; structure < setup->structures + setup->structure_count;
         structure++) {
        bool is_near = structure->path || fabsf(structure->distance - world->player.spot.distance) < NEAR;
        if (is_near && has_loose_trim(world, course, structure)) return structure;
    }
    return NULL;
}
