#include "sim/things/hull.h"

static const float WHEEL_SPHERE = 0.45f; // m
static const float OVERHANG = 1.2f;      // of a body with four wheels, as a multiple of its wheelbase

Hull hull_of(const Vehicle *vehicle)
{
    const Motion *motion = &vehicle->motion;
    Hull hull = {.centres = {vehicle_centre(vehicle)}, .count = 1, .radius = WHEEL_SPHERE};
    if (motion->kind == VEHICLE_RUNNER) {
        hull.radius = RUNNER_RADIUS;
        hull.centres[hull.count++] = vec_along(motion->position, motion_up(motion), RUNNER_RADIUS);
        hull.centres[hull.count++] = vec_along(motion->position, motion_up(motion), RUNNER_HEIGHT - RUNNER_RADIUS);
        return hull;
    }
    bool has_axles = motion->wheel_count == MAX_WHEELS;
    for (int i = 0; i < motion->wheel_count; i++) {
        Vec3 hub = motion->wheels[i].hub;
        if (has_axles) hub.x *= OVERHANG;
        hull.centres[hull.count++] = vec_add(motion->position, quat_rotate(motion->rotation, hub));
    }
    for (int left = 1; has_axles && left < MAX_WHEELS; left += 2)
        hull.centres[hull.count++] = vec_lerp(hull.centres[left], hull.centres[left + 1], 0.5f);
    return hull;
}

bool hull_meets(const Hull *hull, Vec3 travel, const Solid *solid, Hit *hit)
{
    bool found = false;
    for (int i = 0; i < hull->count; i++) {
        Sweep sweep = {hull->centres[i], vec_unit(travel, AXIS_X), vec_length(travel), hull->radius, 0};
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

float hull_mass(const Vehicle *vehicle, const Course *course)
{
    const VehicleSpec *spec = &course->vehicles[vehicle->motion.kind];
    const float masses[VEHICLE_KIND_COUNT] = {spec->bike.mass, spec->car.mass, spec->kart.mass, spec->runner.mass};
    return masses[vehicle->motion.kind];
}
