#include "sim/respawn.h"

#include "sim/bots/line.h"
#include "sim/course/item.h"
#include "sim/flair/flair.h"
#include "sim/player.h"

/// Shares of the top speed that an obstacle is built for. A car is seldom near its own.
static const float OBSTACLE_PACE[VEHICLE_KIND_COUNT] = {
    [VEHICLE_BIKE] = 0.95f, [VEHICLE_CAR] = 0.75f, [VEHICLE_KART] = 0.95f};
static const float LEAST_PACE = 0.5f;    // of that, when no obstacle is near
static const float ACCELERATION = 3;     // m/s² on asphalt, which a vehicle can usually count on
static const float BEND_MARGIN = 0.7f;   // of its grip
static const float BRAKING = 6;          // m/s²
static const float LONGEST_RUN_UP = 200; // m
/// From passing a checkpoint, or from the respawn key, to the earliest moment of rolling on.
enum { PAUSE_TICKS = TICKS_PER_SECOND / 2 };
enum { LONGEST_HOLD_TICKS = 3 * PAUSE_TICKS };

/// Metres to the next ramp, loop or stretch without a deck.
static float run_up(const Track *track, TrackSpot spot)
{
    for (int i = spot.station; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        float ahead = greater(station->distance - spot.distance, 0);
        if (ahead > LONGEST_RUN_UP) break;
        if (!(station->flags & STRETCH_FLOOR) || (station->flags & (STRETCH_RAMP | STRETCH_LOOP))) return ahead;
    }
    return LONGEST_RUN_UP;
}

/// The share of its engine's pull that the player's vehicle has on the ground where it stands.
static float traction(const Vehicle *player, const Course *course)
{
    int piece = course->track.stations[player->spot.station].piece;
    return greater(surface_grip(course, piece, course->library->terrains[player->motion.terrain]).longitudinal, 0.1f);
}

float respawn_speed(const Vehicle *vehicle, const Course *course, int checkpoint)
{
    if (!course->rules->respawns_roll || checkpoint == 0 || vehicle->motion.kind == VEHICLE_RUNNER) return 0;
    const VehicleSpec *spec = vehicle_tuning(vehicle, course);
    float asked = course->checkpoints[checkpoint].speed;
    float pull = traction(vehicle, course), fastest = spec->top_speed * sqrtf(pull);
    if (asked > 0) return lesser(asked, fastest);
    float needed = OBSTACLE_PACE[spec->kind] * fastest;
    float squared = needed * needed - 2 * ACCELERATION * pull * run_up(&course->track, vehicle->spot);
    Vehicle rolling = *vehicle;
    rolling.motion.velocity = vec_scale(motion_forward(&vehicle->motion), needed);
    float bends = line_speed_limit(course, &rolling, BEND_MARGIN * flair_cornering(spec), BRAKING);
    return lesser(greater(sqrtf(greater(squared, 0)), LEAST_PACE * needed), bends);
}

/// The least that a vehicle on wheels gains, in m/s² on asphalt, on its way up through this speed.
static float least_acceleration(const VehicleSpec *spec, float speed)
{
    const float usable = 0.4f; // the share that drag and a climb leave
    if (spec->kind == VEHICLE_CAR)
        return lesser(ACCELERATION, usable * 1000 * spec->car.engine_power / (spec->car.chassis.mass * speed));
    return usable * (spec->kind == VEHICLE_KART ? spec->kart.acceleration : spec->bike.acceleration);
}

/// The ticks from now after which a rider who passed the checkpoint more slowly, and rode on, would be out of reach.
static int ticks_owed(const World *world, const Course *course, Rolling rolling)
{
    const Vehicle *player = &world->player;
    const VehicleSpec *spec = vehicle_tuning(player, course);
    float lacking = greater(rolling.speed - rolling.passed_speed, 0), mean = rolling.speed - lacking / 2;
    float seconds = lacking / (least_acceleration(spec, mean) * traction(player, course));
    // Both go on gathering speed, so the ground that is gained in those seconds is worth only its time at the top
    // speed.
    float lost = seconds * (1 - mean / spec->top_speed);
    return rolling.passed_tick + PAUSE_TICKS + ticks_of(lost) - world->tick;
}

static void roll(World *world)
{
    Motion *motion = &world->player.motion;
    motion->velocity = vec_scale(motion_forward(motion), world->flair.rolling.speed);
}

void respawn_note_checkpoint(World *world, const Course *course)
{
    if (!course->rules->respawns_roll) return;
    Vec3 along = course->track.stations[world->player.spot.station].forward;
    world->flair.rolling = (Rolling){.passed_tick = world->tick,
                                     .passed_speed = greater(vec_dot(world->player.motion.velocity, along), 0)};
}

void respawn_start_rolling(World *world, const Course *course)
{
    float speed = respawn_speed(&world->player, course, world->checkpoint);
    if (speed == 0) return;
    world->flair.rolling = (Rolling){.passed_speed = speed, .speed = speed};
    roll(world);
}

void respawn_player(World *world, const Course *course)
{
    Rolling rolling = world->flair.rolling;
    bool was_asked_for = world->phase == PHASE_RIDING;
    player_place(world, course);
    player_make_safe(world);
    rolling.speed = respawn_speed(&world->player, course, world->checkpoint);
    if (rolling.speed == 0) return;
    // A longer wait would look like a fault in the game, so the rider is given less speed instead.
    while (rolling.speed > 2 && ticks_owed(world, course, rolling) > LONGEST_HOLD_TICKS) rolling.speed -= 1;
    rolling.held_ticks = max_int(ticks_owed(world, course, rolling), was_asked_for ? PAUSE_TICKS : 0);
    world->flair.rolling = rolling;
    world->safe_ticks += rolling.held_ticks;
    if (rolling.held_ticks == 0) roll(world);
}

bool respawn_holds_player(World *world)
{
    Rolling *rolling = &world->flair.rolling;
    if (world->phase != PHASE_RIDING || rolling->held_ticks == 0) return false;
    if (--rolling->held_ticks == 0) roll(world);
    return true;
}
