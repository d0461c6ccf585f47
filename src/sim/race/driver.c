// A rival's mind: it picks a lane and a pace, and leaves the controls to the pilot that the bots use.

#include "sim/race/driver.h"

#include "base/random.h"
#include "sim/bots/danger.h"
#include "sim/bots/line.h"
#include "sim/machines/twister.h"
#include "sim/race/racecraft.h"
#include "sim/things/scene.h"

enum { THINKING_PERIOD = 15, LANE_CHOICES = 5, GRIP_SAMPLES = 3 };

/// From the least skilled to the most.
static const float SLOWEST_PACE = 0.88f, FASTEST_PACE = 1;
static const float WEAKEST_THROTTLE = 0.76f, STRONGEST_THROTTLE = 0.95f;
/// Those far ahead of the player ease off by this much skill, and those far behind gain it, so a race stays close.
static const float CATCH_UP = 0.45f;
static const float CATCH_UP_DISTANCE = 150; // m
static const float DRIFTING_SKILL = 0.45f;
static const float TWISTER_SKILL = 0.35f;
static const float HOLE_COST = 20;
static const float LOOK_AHEAD = 1.6f; // s
static const float LANE_STEP = 0.3f;  // a lane changes by this much a thought at most

/// Whether something solid stands on the deck in this lane.
static bool lane_is_blocked(const World *world, const Course *course, const Vehicle *vehicle, float lane, float ahead)
{
    const ChassisSpec *spec = vehicle_chassis_spec(vehicle, course);
    float radius = spec->track_width / 2 + 0.2f;
    Station near = track_sample(&course->track, vehicle->spot.distance + 2);
    for (int leg = 1; leg <= GRIP_SAMPLES; leg++) {
        Station far = track_sample(&course->track, vehicle->spot.distance + ahead * (float)leg / GRIP_SAMPLES);
        Vec3 from = station_point(&near, line_lane_side(&near, lane), radius + 0.2f);
        Vec3 path = vec_sub(station_point(&far, line_lane_side(&far, lane), radius + 0.2f), from);
        const Sweep sweep = {from, vec_unit(path, near.forward), vec_length(path), radius, MASK_SOLID};
        Hit hit;
        if (world_cast(world, course, &sweep, &hit)) return vec_dot(hit.face, near.forward) < -0.7f;
        near = far;
    }
    return false;
}

/// How much a driver dislikes a lane, apart from obstacles: for its poor grip or its holes, and for being far from the
/// one that they would like.
static float lane_cost(const Scene *scene, const Vehicle *vehicle, float lane, float liked, float ahead)
{
    const Course *course = scene->course;
    float cost = 0.12f * fabsf(lane - liked);
    for (int i = 1; i <= GRIP_SAMPLES; i++) {
        Station station = track_sample(&course->track, vehicle->spot.distance + ahead * (float)i / GRIP_SAMPLES);
        cost -= racecraft_grip(course, &station, line_lane_side(&station, lane)).lateral / GRIP_SAMPLES;
        cost += HOLE_COST * (float)danger_of_holes(scene, &station, lane) / (float)i;
    }
    return cost;
}

static float best_lane(const World *world, const Course *course, int rival)
{
    const Vehicle *vehicle = &world->race.rivals[rival];
    const RivalDriver *driver = &world->race.drivers[rival];
    if (danger_is_below(course, vehicle)) return driver->lane;
    // The bold take every twister, and the rest only one that is the way over a gap.
    float lure;
    if ((driver->skill > TWISTER_SKILL || driver->flat_out) && twister_ahead(world, course, vehicle, &lure))
        return lure;
    const Scene scene = scene_now(world, course);
    float ahead = 10 + LOOK_AHEAD * vec_length(vehicle->motion.velocity);
    Random habit = {(uint32_t)(rival * 977 + world->tick / (4 * TICKS_PER_SECOND))};
    float liked =
        clamp(random_between(&habit, -0.7f, 0.7f) + 15 * racecraft_curvature(course, vehicle, 0, ahead), -0.8f, 0.8f);
    float lanes[LANE_CHOICES], costs[LANE_CHOICES];
    for (int i = 0; i < LANE_CHOICES; i++) {
        lanes[i] = lerp(-0.8f, 0.8f, (float)i / (LANE_CHOICES - 1));
        costs[i] = lane_cost(&scene, vehicle, lanes[i], liked, ahead) + 0.05f * fabsf(lanes[i] - driver->lane);
    }
    if (course->rules->rivals_dodge && world->storm.count > 0)
        danger_of_bullets(world, course, vehicle, vehicle_mover(vehicle)->target_radius + 0.3f, lanes, costs,
                          LANE_CHOICES);
    danger_of_machines(world, course, vehicle, lanes, costs, LANE_CHOICES);
    // A sweep is dear, so lanes are tried from the best down, until one is clear.
    for (int tried = 0; tried < LANE_CHOICES; tried++) {
        int best = 0;
        for (int i = 1; i < LANE_CHOICES; i++) best = costs[i] < costs[best] ? i : best;
        if (!lane_is_blocked(world, course, vehicle, lanes[best], ahead)) return lanes[best];
        costs[best] = INFINITY;
    }
    return liked;
}

/// A jump or a loop is soon: it needs all the speed that there is.
static bool needs_speed(const Course *course, const Vehicle *vehicle)
{
    static const float RUN_UP = 110; // m
    const Track *track = &course->track;
    for (int i = vehicle->spot.station; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        if (station->distance > vehicle->spot.distance + RUN_UP) break;
        if (station->flags & STRETCH_LOOP || !(station->flags & STRETCH_FLOOR)) return true;
    }
    return false;
}

Input driver_input(World *world, const Course *course, int rival)
{
    RivalDriver *driver = &world->race.drivers[rival];
    const Vehicle *vehicle = &world->race.rivals[rival];
    if ((world->tick + rival) % THINKING_PERIOD == 0 && driver->finish_tick == 0) {
        bool under_fire = course->rules->rivals_dodge && world->storm.count > 0;
        driver->lane = approach(driver->lane, best_lane(world, course, rival), under_fire ? 3 * LANE_STEP : LANE_STEP);
        driver->flat_out = needs_speed(course, vehicle);
    }
    float lead = (vehicle->spot.distance - world->player.spot.distance) / CATCH_UP_DISTANCE;
    float skill = lesser(driver->skill - CATCH_UP * clamp(lead, -1, 1), 1);
    const Plan plan = {
        .lane = driver->lane,
        .pace = driver->finish_tick > 0 ? 0 : lerp(SLOWEST_PACE, FASTEST_PACE, skill),
        .stunts = vehicle->motion.kind == VEHICLE_KART && driver->skill > DRIFTING_SKILL ? BOLDEST : 0,
    };
    Input input = pilot_for(vehicle)->drive(world, course, vehicle, &plan);
    if (!driver->flat_out)
        input.throttle = (uint8_t)((float)input.throttle * lerp(WEAKEST_THROTTLE, STRONGEST_THROTTLE, skill));
    return input;
}
