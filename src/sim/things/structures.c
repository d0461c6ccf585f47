#include "sim/things/structures.h"

enum { ROCKING_TICKS = 200 };
static const float SWELL_LENGTH = 170; // m along the track between structures that rock in step

/// How far it has gone, as a share of its move and its rotation.
static float share_of(StructureMotion motion, float cycles)
{
    float once = lesser(cycles, 1), lap = cycles - floorf(cycles);
    switch (motion) {
    case MOTION_STILL:
    case MOTION_PATH: break;
    case MOTION_SLIDE: return ease(once);
    case MOTION_TRAVEL: return once;
    case MOTION_TOPPLE: return once * once;
    case MOTION_SWING: return 0.5f - 0.5f * cosine(wrap_angle(PI * cycles));
    case MOTION_SPIN: return lap;
    }
    return 0;
}

static Displacement on_path(const Structure *structure, float progress, float roll)
{
    Waypoint here = path_at(structure->path, progress);
    Quat rotation = quat_mul(here.rotation, turned_by(vec(roll, 0, 0)));
    return (Displacement){vec_sub(here.position, structure->origin),
                          quat_mul(rotation, quat_inverse(structure->rotation))};
}

Displacement structure_displaced(const Structure *structure, float cycles, float roll)
{
    if (structure->path && structure->path->count > 0)
        return on_path(structure, structure->trigger + cycles * structure->over, roll);
    float share = share_of((StructureMotion)structure->motion, greater(cycles, 0)) - structure->home;
    Vec3 degrees = vec_along(vec(roll, 0, 0), structure->rotate, share);
    Quat turn = turned_by(degrees);
    // The same turn, about the world's axes.
    Vec3 axis = quat_rotate(structure->rotation, vec(turn.x, turn.y, turn.z));
    Displacement displacement = {vec_scale(structure->move, share), {{axis.x, axis.y, axis.z, turn.w}}};
    if (structure->orbit == 0) return displacement;
    Vec3 arm = quat_rotate(displacement.turn, vec(0, -structure->orbit, 0));
    return (Displacement){vec_add(displacement.shift, arm), QUAT_IDENTITY};
}

static float cycles_at(const Structure *structure, const World *world, int clock, float fraction)
{
    if (structure->motion == MOTION_STILL) return 0;
    if (structure->over > 0) {
        float ahead = (float)(clock - world->things.clock) + fraction;
        return (world->progress.distance + ahead * world->progress.step - structure->trigger) / structure->over;
    }
    int started = world->machines.started[structure->machine];
    return started != 0 ? ((float)(clock - started) + fraction) * TICK_SECONDS / structure->seconds : 0;
}

Displacement structure_at(const Structure *structure, const World *world, int clock, float fraction)
{
    float roll = 0;
    if (structure->rock > 0) {
        float swell = ((float)(clock % ROCKING_TICKS) + fraction) / ROCKING_TICKS + structure->distance / SWELL_LENGTH;
        roll = structure->rock * sine(wrap_angle(TAU * swell));
    }
    return structure_displaced(structure, cycles_at(structure, world, clock, fraction), roll);
}

Solid structure_part(const Structure *structure, Displacement displacement, Solid home)
{
    Vec3 arm = quat_rotate(displacement.turn, vec_sub(home.centre, structure->origin));
    home.centre = vec_add(structure->origin, vec_add(displacement.shift, arm));
    home.rotation = quat_mul(displacement.turn, home.rotation);
    return home;
}

Vec3 structure_point_home(const Structure *structure, Displacement displacement, Vec3 point)
{
    Vec3 arm = vec_sub(point, vec_add(structure->origin, displacement.shift));
    return vec_add(structure->origin, quat_unrotate(displacement.turn, arm));
}

Solid part_solid(const BlueprintPart *part)
{
    static const Shape shapes[] = {
        [FORM_SLAB] = SHAPE_BOX,          [FORM_WEDGE] = SHAPE_WEDGE, [FORM_RAMP] = SHAPE_WEDGE,
        [FORM_CYLINDER] = SHAPE_CYLINDER, [FORM_CONE] = SHAPE_CONE,   [FORM_BALL] = SHAPE_SPHERE};
    return (Solid){shapes[part->form], part->at, part->rotation, vec_scale(part->size, 0.5f)};
}

Solid structure_place(const Structure *structure, Solid local)
{
    Vec3 arm = quat_rotate(structure->rotation, vec_scale(local.centre, structure->size));
    return (Solid){local.shape, vec_add(structure->origin, arm), quat_mul(structure->rotation, local.rotation),
                   vec_scale(local.half_size, structure->size)};
}

void structures_reset(World *world, const Course *course)
{
    bool has_any = course->thing_setup.structure_count > 0;
    world->progress = (Progress){.is_kept = has_any, .distance = has_any ? world->player.spot.distance : 0};
}

void structures_step(World *world)
{
    Progress *progress = &world->progress;
    progress->step = clamp(world->player.spot.distance - progress->distance, 0, FASTEST_PROGRESS * TICK_SECONDS);
    progress->distance += progress->step;
}
