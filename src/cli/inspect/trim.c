#include "cli/inspect/trim.h"

#include "sim/things/scene.h"
#include "sim/things/structures.h"

static const float REACH = 2;    // m from the rider's middle
static const float FLUSH = 0.5f; // m from something solid
static const float NEAR = 250;   // m along the track

/// A ramp is taken as the wedge that holds it.
static Solid solid_of(const Structure *structure, const BlueprintPart *part)
{
    static const Shape shapes[] = {
        [FORM_SLAB] = SHAPE_BOX,          [FORM_WEDGE] = SHAPE_WEDGE, [FORM_RAMP] = SHAPE_WEDGE,
        [FORM_CYLINDER] = SHAPE_CYLINDER, [FORM_CONE] = SHAPE_CONE,   [FORM_BALL] = SHAPE_SPHERE};
    return (Solid){shapes[part->form],
                   vec_along(structure->origin, quat_rotate(structure->rotation, part->at), structure->size),
                   quat_mul(structure->rotation, part->rotation), vec_scale(part->size, structure->size / 2)};
}

static bool has_loose_trim(const World *world, const Course *course, const Structure *structure)
{
    const Blueprint *blueprint = &course->thing_setup.blueprints[structure->blueprint];
    Displacement displacement = structure_at(structure, world, world->things.clock, 0);
    // The rider is moved to where the structure started, which is less work than moving each part.
    Vec3 rider = vehicle_centre(&world->player);
    Vec3 arm = vec_sub(vec_sub(rider, displacement.shift), structure->origin);
    Vec3 home = vec_add(structure->origin, quat_unrotate(displacement.turn, arm));
    for (const BlueprintPart *part = blueprint->parts; part < blueprint->parts + blueprint->part_count; part++) {
        if (!part->trim) continue;
        Solid solid = solid_of(structure, part);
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
