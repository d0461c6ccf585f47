#pragma once

// A crash, told as a joke that fits its cause. It is only a picture: gag.c plans it on the crash's first tick and then
// gives its shot, sounds and dust, and acts.c draws it. Its times are seconds as a rider sees them, at half speed.

#include "game/run/moments.h"
#include "render/camera/director.h"
#include "render/models/ragdoll.h"

#define GAG_TICK_SECONDS (2 * TICK_SECONDS)

/// For so many ticks, a vehicle that has survived a saw is in two halves.
enum { NICK_TICKS = 40 };

typedef struct {
    Model pancake, block, ball, life_ring, duck;
} GagProps;

typedef struct Gag {
    GagProps props;
    bool is_playing;
    MishapKind kind;
    Motion motion;  // the player's as they crashed
    Pose start;     // on the ground under them, level, and facing the way that the joke goes
    Vec3 from, to;  // where the rider's hips leave, and the ground or water that the joke ends on
    float leaves;   // s at which they leave
    float arrives;  // s at which they get there
    float rise;     // m of the arc between
    bool is_wet;    // it ends in water
    bool clings;    // a fall begins flat against a wall
    float yaw;      // radians round from behind that the joke is seen from
    Viewpoint shot; // where the camera should be, unless it is a tumble
    Ragdoll ragdoll;
    GagSound sound; // of the last tick
    int nick_ticks; // left until a sawn vehicle is whole again
} Gag;

void gag_init(Gag *gag, Shaper *shaper);
void gag_cut(Gag *gag);
/// Once a tick, before the director's step. `velocity` is the player's of the tick before.
void gag_step(Gag *gag, Stage *stage, Vec3 velocity);

/// Where the joke has got to at this time: the rider's hips, or the middle of what they have become.
Vec3 gag_place(const Gag *gag, float seconds);

/// Composes the player's mount, with whatever has befallen it.
void gag_compose(const Gag *gag, Stage *stage, Mount mount);

/// What something heavy throws up as it drops into water, or onto the ground.
void gag_splash(Stage *stage, Vec3 place, Vec3 onward, bool is_wet);
