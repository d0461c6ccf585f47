#include "sim/things/shell.h"

static const float WHEEL_SPHERE = 0.45f; // m
static const float OVERHANG = 1.2f;      // of a body with four wheels, as a multiple of its wheelbase

Shell shell_of(const Vehicle *vehicle)
{
    const Motion *motion = &vehicle->motion;
    Shell shell = {.centres = {vehicle_centre(vehicle)}, .count = 1, .radius = WHEEL_SPHERE};
    if (motion->kind == VEHICLE_RUNNER) {
        shell.radius = RUNNER_RADIUS;
        shell.centres[shell.count++] = vec_along(motion->position, motion_up(motion), RUNNER_RADIUS);
        shell.centres[shell.count++] = vec_along(motion->position, motion_up(motion), RUNNER_HEIGHT - RUNNER_RADIUS);
        return shell;
    }
    bool has_axles = motion->wheel_count == MAX_WHEELS;
    for (int i = 0; i < motion->wheel_count; i++) {
        Vec3 hub = motion->wheels[i].hub;
        if (has_axles) hub.x *= OVERHANG;
        shell.centres[shell.count++] = vec_add(motion->position, quat_rotate(motion->rotation, hub));
    }
    for (int left = 1; has_axles && left < MAX_WHEELS; left += 2)
        shell.centres[shell.count++] = vec_lerp(shell.centres[left], shell.centres[left + 1], 0.5f);
    return shell;
}

float shell_reach(const Vehicle *vehicle)
{
    const Mover *mover = vehicle_mover(vehicle);
    float furthest_squared = mover->target_height * mover->target_height;
    for (int i = 0; i < vehicle->motion.wheel_count; i++) {
        Vec3 hub = vec_scale(vehicle->motion.wheels[i].hub, OVERHANG);
        furthest_squared = greater(furthest_squared, vec_dot(hub, hub));
    }
    return vehicle->motion.kind == VEHICLE_RUNNER ? RUNNER_HEIGHT : sqrtf(furthest_squared) + WHEEL_SPHERE;
}

bool shell_meets(const Shell *shell, Vec3 travel, const Solid *solid, Hit *hit)
{
    bool found = false;
    float reach = solid_radius(solid) + shell->radius + vec_length(travel);
    for (int i = 0; i < shell->count; i++) {
        Vec3 apart = vec_sub(shell->centres[i], solid->centre);
        if (vec_dot(apart, apart) > reach * reach) continue;
        Sweep sweep = {shell->centres[i], vec_unit(travel, AXIS_X), vec_length(travel), shell->radius, 0};
        Hit met;
        if (solid_touch(solid, sweep.origin, sweep.radius, &met))
            met.distance = -met.distance;
        else if (solid_cast(solid, &sweep, &met))
            met.distance *= -vec_dot(met.normal, sweep.direction);
        else
            continue;
        if (!found || met.distance < hit->distance) *hit = met;
        found = true;
    }
    return found;
}

float shell_mass(const Vehicle *vehicle, const Course *course)
{
    const VehicleSpec *spec = &course->vehicles[vehicle->motion.kind];
    const float masses[VEHICLE_KIND_COUNT] = {spec->bike.mass, spec->car.chassis.mass, spec->kart.chassis.mass,
                                              spec->runner.mass};
    return masses[vehicle->motion.kind];
}
