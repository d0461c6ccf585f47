// The grid, the rivals' tick, and the order of the field.

#include "sim/race/race.h"

#include "sim/bots/line.h"
#include "sim/race/bump.h"
#include "sim/race/driver.h"
#include "sim/respawn.h"

static const float GRID_START = 5; // m along the track: where the player stands at the most
static const float GRID_LANE = 0.55f;
static const float NEW_GROUND = 2;    // m that a rival must gain to count as getting on
static const float ROLL_OUT = 0.975f; // the share of its speed kept on each tick past the finish, to stop on the apron
enum { STUCK_TICKS = 8 * TICKS_PER_SECOND, TOPPLED_TICKS = TICKS_PER_SECOND };

/// From the back of the grid to the front. The quickest start mostly in front, but some have to fight their way there.
static const float SKILLS[LEVEL_MAX_RIVALS] = {0.5f, 0, 0.8f, 0.2f, 0.4f, 1, 0.1f, 0.7f, 0.3f, 0.9f};

/// The player starts last. Each rival stands ahead of the one before, on the other side.
static float grid_distance(const Course *course, int rival)
{
    const VehicleSpec *spec = &course->starters[course->level.vehicle];
    float wheelbase = spec->kind == VEHICLE_CAR ? spec->car.chassis.wheelbase : spec->kart.chassis.wheelbase;
    return GRID_START + 1.7f * wheelbase * (float)(rival + 1);
}

static float grid_lane(int rival)
{
    return rival % 2 ? -GRID_LANE : GRID_LANE;
}

bool race_finish_course(Builder *builder)
{
    const Course *course = builder->course;
    const Level *level = &course->level;
    if (level->rivals == 0) return true;
    if (level->vehicle != VEHICLE_CAR && level->vehicle != VEHICLE_KART)
        return BUILD_FAIL(builder, &level->pieces[0], ERROR_RIVALS_NEED_CAR, vehicle_kind_names[level->vehicle]);
    builder_depend(builder, vehicle_spec_hash(HASH_START, &course->starters[level->vehicle]));
    float needed = grid_distance(course, level->rivals);
    const Track *track = &course->track;
    for (int i = 0; i < track->station_count && track->stations[i].distance < needed; i++) {
        const Station *station = &track->stations[i];
        if (track->length < needed || !(station->flags & STRETCH_FLOOR) ||
            (station->flags & (STRETCH_LOOP | STRETCH_SHAPED)))
            return BUILD_FAIL(builder, &level->pieces[station->piece], ERROR_RIVALS_NEED_ROOM, level->rivals,
                              (int)ceilf(needed));
    }
    return true;
}

static void place_rival(World *world, const Course *course, int rival, float distance)
{
    Vehicle *vehicle = &world->race.rivals[rival];
    RivalDriver *driver = &world->race.drivers[rival];
    Station station = track_sample(&course->track, distance);
    vehicle_place_rival(vehicle, course, course->level.vehicle, distance, line_lane_side(&station, grid_lane(rival)));
    ChassisState *chassis = vehicle->motion.kind == VEHICLE_CAR ? &vehicle->car.chassis : &vehicle->kart.chassis;
    chassis->lookup_turn = 1 + rival % LOOKUP_PERIOD;
    driver->lane = grid_lane(rival);
    driver->furthest = distance;
    driver->stuck_ticks = 0;
}

/// Those who have finished come in the order that they did, and the rest by how far they are.
static float standing(const Course *course, const Vehicle *vehicle, int finish_tick)
{
    return finish_tick > 0 ? course->track.length + (float)(2 * MAX_RUN_TICKS - finish_tick) : vehicle->spot.distance;
}

static void rank_field(World *world, const Course *course)
{
    Race *race = &world->race;
    int count = race->rival_count + 1;
    float standings[LEVEL_MAX_RIVALS + 1] = {
        standing(course, &world->player, world->phase == PHASE_FINISHED ? world->finish_tick : 0)};
    for (int i = 1; i < count; i++)
        standings[i] = standing(course, &race->rivals[i - 1], race->drivers[i - 1].finish_tick);
    for (int i = 0; i < count; i++) {
        int position = 1;
        for (int j = 0; j < count; j++)
            position += standings[j] > standings[i] || (standings[j] == standings[i] && j < i);
        *(i == 0 ? &race->position : &race->drivers[i - 1].position) = position;
    }
}

void race_start(World *world, const Course *course)
{
    Race *race = &world->race;
    race->rival_count = course->level.rivals;
    for (int i = 0; i < LEVEL_MAX_RIVALS; i++) race->drivers[i] = (RivalDriver){.skill = SKILLS[i]};
    for (int i = 0; i < race->rival_count; i++) place_rival(world, course, i, grid_distance(course, i));
    rank_field(world, course);
}

/// A rival that cannot go on pays as the player would, and starts again from its last checkpoint.
static void put_back(World *world, const Course *course, int rival)
{
    int checkpoint = course->checkpoint_count - 1;
    while (checkpoint > 0 && course->checkpoints[checkpoint].distance > world->race.drivers[rival].furthest)
        checkpoint--;
    place_rival(world, course, rival, course->checkpoints[checkpoint].distance);
    Vehicle *vehicle = &world->race.rivals[rival];
    float speed = respawn_speed(vehicle, course, checkpoint);
    if (speed > 0) vehicle->motion.velocity = vec_scale(motion_forward(&vehicle->motion), speed);
}

static void step_rival(World *world, const Course *course, int rival)
{
    Vehicle *vehicle = &world->race.rivals[rival];
    RivalDriver *driver = &world->race.drivers[rival];
    if (driver->finish_tick > 0 && vehicle_is_lost(vehicle, course)) return;
    vehicle_step(world, course, vehicle, driver_input(world, course, rival));
    if (driver->finish_tick > 0) {
        vehicle->motion.velocity.x *= ROLL_OUT;
        vehicle->motion.velocity.z *= ROLL_OUT;
        return;
    }

    driver->stuck_ticks++;
    if (vehicle->spot.distance > driver->furthest + NEW_GROUND) {
        driver->furthest = vehicle->spot.distance;
        driver->stuck_ticks = 0;
    }
    if (vehicle_is_lost(vehicle, course) || driver->stuck_ticks > STUCK_TICKS ||
        vehicle_chassis(vehicle)->toppled_ticks > TOPPLED_TICKS)
        put_back(world, course, rival);
    else if (vehicle->spot.distance >= course->track.length)
        driver->finish_tick = world->tick;
}

void race_step(World *world, const Course *course)
{
    if (world->race.rival_count == 0) return;
    for (int i = 0; i < world->race.rival_count; i++) step_rival(world, course, i);
    bump_racers(world, course);
    rank_field(world, course);
}

void race_spans(const Race *race, Spans *spans)
{
    spans_add(spans, race, offsetof(Race, rivals) + sizeof(Vehicle) * (size_t)race->rival_count);
}
