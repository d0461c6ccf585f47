#pragma once

// The player's tricks in the air, on any vehicle. Levelling waits until the last moment, so the rider has their chance
// first: a landing is perfect if they left it nothing to do. Where the landing is a bet, it turns an axis that the
// rider has turned by no more than about 40 degrees.

#include "sim/stunt.h"

#define PERFECT_ANGLE (24 * DEGREES)
#define TWIST_RATE (420 * DEGREES) // rad/s
/// 1/s at which a turn follows its key. One that is let go runs on by its rate over this.
#define AIR_RESPONSE 13.0f
/// This close to the ground (s), a vehicle that is near level is brought level even if a key is still held.
#define RESCUE_SECONDS 0.2f
#define RESCUE_ANGLE (70 * DEGREES)
/// From a full pose back into the saddle.
#define POSE_RETURN_SECONDS 0.25f

/// Where a point `clearance` m below the vehicle's origin will come down. Its outlook is clean, or else no ground.
Landing landing_predict(const World *world, const Course *course, const Vehicle *vehicle, float clearance);

/// One way of turning, just now. Angles are radians, and rates rad/s.
typedef struct {
    float asked;      // the rate that the rider's key asks for, or 0
    float rate;       // as it is
    float error;      // still to turn before it is level
    float level_rate; // the fastest that levelling turns it
} AirTurn;

/// The rate to turn at.
float aerial_turn(const Course *course, const Aerial *aerial, AirAxis *axis, AirTurn turn);

/// Once a tick of flight. A press starts `trick`, a roll or a spin, the way that `steer` says.
void aerial_hold_twist(Aerial *aerial, Trick trick, bool pressed, bool held, float steer);
/// Likewise for the brake, which strikes the pose that the steering picks.
void aerial_hold_pose(Aerial *aerial, Input input, Input last);

/// The vehicle's rotation without its roll or spin, which is what flies and levels as usual.
Quat aerial_untwisted(const Aerial *aerial, Quat rotation);
/// Advances the roll or spin, and returns the whole rotation.
Quat aerial_twist(const Course *course, Aerial *aerial, Quat untwisted, float seconds);

/// Whether the landing would be perfect if the rider did nothing more. `flip` is the pitch since take-off.
bool aerial_is_perfect(const Aerial *aerial, float flip);

/// Makes an outlook that was judged by the vehicle's tilt worse for a pose or a spin that is not over.
Outlook aerial_outlook(const Aerial *aerial, Outlook outlook);

enum { MOST_AERIAL_TRICKS = 2 + POSES };
/// Lists the flight's tricks so far at their full worth, and returns how many there are.
int aerial_list_tricks(const Aerial *aerial, float flip, Stunt tricks[MOST_AERIAL_TRICKS]);

/// Reports a landing that is no crash after this many ticks of flight, and pays for its tricks.
void aerial_land(World *world, const Course *course, Outlook outcome, int ticks, float impact_speed);
