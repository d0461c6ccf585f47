// How bots ride the bike.

#include "sim/bike/ride.h"
#include "sim/bots/line.h"
#include "sim/bots/pilot.h"
#include "sim/bots/routine.h"
#include "sim/flair/pace.h"

/// Whether the track stays straight and whole for this many metres.
static bool is_plain_ahead(const Course *course, const Vehicle *vehicle, float metres)
{
    const Track *track = &course->track;
    for (int i = vehicle->spot.station; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        if (station->distance > vehicle->spot.distance + metres) break;
        if ((station->flags & ~(STRETCH_APRON | STRETCH_BARE)) != STRETCH_FLOOR || fabsf(station->curvature) > 0.006f)
            return false;
    }
    return true;
}

/// Holds the lean for as many whole flips as the flight has time for.
static bool wants_flip(const BikeSpec *spec, const Vehicle *vehicle, int stunts)
{
    const float let_go = 100 * DEGREES; // short of level; the bike does the rest
    const Landing *landing = &vehicle->bike.landing;
    if (stunts == 0 || landing->outlook == OUTLOOK_NO_GROUND) return false;
    float turned = greater(vehicle->motion.flip, 0);
    float spare = 0.55f + (vehicle->motion.flipping ? 0 : 0.1f);
    float flips = floorf((turned + 20 * DEGREES + (landing->seconds - spare) * spec->flip_rate * DEGREES) / TAU);
    return turned < flips * TAU - let_go;
}

/// The same where the landing is a bet. It lets go as it sees the bike come level, and leaves the run-on to the help.
static bool bets_on_flip(const BikeSpec *spec, const Vehicle *vehicle, int stunts)
{
    const float spare = 0.4f; // s
    const Landing *landing = &vehicle->bike.landing;
    const Motion *motion = &vehicle->motion;
    bool is_holding = input_holds(vehicle->last_input, BUTTON_ACTION);
    float left = vec_angle_about(motion_up(motion), landing->normal, motion_right(motion));
    // Once it is well into a turn, the only safe way is on round.
    if (is_holding && motion->flip > 20 * DEGREES && (left > 0 || left < -PI / 2)) return true;
    if (stunts == 0 || landing->outlook == OUTLOOK_NO_GROUND || left > PI / 2) return false;
    return left + TAU < (landing->seconds - spare + (is_holding ? 0.1f : 0)) * spec->flip_rate * DEGREES;
}

static Input fly(const World *world, const Course *course, const BikeSpec *spec, const Vehicle *vehicle,
                 const Plan *plan, float side)
{
    Station station = track_frame_at(&course->track, vehicle->spot);
    float drift = vec_dot(vehicle->motion.velocity, station.right);
    float steer = (2.5f * (line_branch_side(course, vehicle, side) - vehicle->spot.side) - 1.5f * drift) /
                  greater(spec->air_steering, 1);
    if (course->rules->has_air_tricks && plan->stunts == BOLDEST) return routine_on_bike(world, spec, plan, steer);
    bool flips = (course->landing_is_a_bet ? bets_on_flip : wants_flip)(spec, vehicle, plan->stunts);
    if (flips && !input_holds(vehicle->last_input, BUTTON_ACTION)) steer = 0;
    return input_make(1, 0, steer, flips ? BUTTON_ACTION : 0);
}

static Input drive(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan)
{
    VehicleSpec paced;
    const VehicleSpec *spec = paced_tuning(world, course, vehicle, &paced);
    const Station *station = &course->track.stations[vehicle->spot.station];
    float side = line_lane_side(station, plan->lane);
    if (vehicle->motion.stance == STANCE_AIR) return fly(world, course, &spec->bike, vehicle, plan, side);

    Steering steering = bike_steering(course, &spec->bike, vehicle);
    float rate = line_turn_rate(course, vehicle, side, 3.5f);
    float steer = (rate - steering.assist) / greater(steering.full, 0.1f);
    if (station->flags & STRETCH_LOOP) steer = 0.3f * (side - vehicle->spot.side);

    float speed = vec_length(vehicle->motion.velocity);
    float limit = line_speed_limit(course, vehicle, spec->bike.cornering * 0.92f, spec->bike.braking * 0.8f);
    if (plan->pace < 1) limit = lesser(limit, plan->pace * spec->top_speed);
    // A wheelie can be lost, so it is only for making a combo last.
    bool wheelie = plan->stunts == BOLDEST && world->score.combo >= 1 && world->flair.balance < 34 * DEGREES &&
                   fabsf(steer) < 0.5f && is_plain_ahead(course, vehicle, 1.2f * speed);
    return input_make(speed < limit ? 1 : 0, speed > limit + 1 ? 1 : 0, steer, wheelie ? BUTTON_ACTION : 0);
}

const Pilot bike_pilot = {.drive = drive};
