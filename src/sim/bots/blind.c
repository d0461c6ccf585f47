#include "sim/bots/blind.h"

#include "sim/bots/line.h"
#include "sim/bots/pilot.h"

/// It holds the lean for this much of a turn, which suits a usual ramp and a level landing.
static const float ROTE_TURN = 336 * DEGREES;
static const float SPARE_SECONDS = 0.3f; // that a flight needs beyond that turn to count as a jump

static Input flip_by_rote(Blind *blind, const Course *course, const Vehicle *player, Input input)
{
    float seconds = ROTE_TURN / (course->vehicles[VEHICLE_BIKE].bike.flip_rate * DEGREES);
    if (blind->flight_ticks++ == 0) {
        blind->flips = !blind->options.no_stunts && player->bike.landing.seconds > seconds + SPARE_SECONDS;
        // A lean that began with the bars over would be a roll.
        if (blind->flips) input.steer = 0;
    }
    if (blind->flips && blind->flight_ticks <= ticks_of(seconds)) input.buttons = BUTTON_ACTION;
    return input;
}

Input blind_input(Blind *blind, const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    float widest = greater(line_lane_side(&course->track.stations[player->spot.station], 1), 0.1f);
    Plan plan = {.lane = clamp(blind->options.lane / widest, -1, 1), .pace = 1};
    const Pilot *pilot = pilot_for(player);
    Input input = (pilot->blind ? pilot->blind : pilot->drive)(world, course, player, &plan);
    if (player->motion.kind == VEHICLE_BIKE && player->motion.stance == STANCE_AIR)
        return flip_by_rote(blind, course, player, input);
    blind->flight_ticks = 0;
    return input;
}
