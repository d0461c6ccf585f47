#pragma once

// The sounds that go on as long as the ride does: the engine, the tyres and the air.

#include "audio/dsp.h"
#include "sim/world.h"

enum { HEARD_RIVALS = 2 }; // the nearest on each side

/// What the last tick asks for. Each of `revs` to `skid` runs from 0 to 1.
typedef struct {
    int vehicle; // VehicleKind
    int grain;   // Grain
    float speed; // m/s
    float revs, load, rolling, skid;
    float storm; // how near its front is
    bool boosting, raining;
    struct {
        int vehicle;
        float revs, nearness, pan; // its revs are shifted as it comes or goes
    } rivals[HEARD_RIVALS];
} RideCue;

typedef struct {
    float level, hertz, load, phase, kick;
    Filter filter;
} EngineSound;

/// A zeroed RideSound is silent. Its levels glide toward the cue, so that a change never clicks.
typedef struct {
    RideCue cue;
    Random random;
    EngineSound engine, rivals[HEARD_RIVALS];
    struct {
        float level, hertz, grit, flutter, squeal, crackle, flutter_phase, squeal_phase;
        Filter filter;
    } tyres;
    struct {
        float level, hertz;
        Filter left, right;
    } air;
    struct {
        float level;
        Filter rumble;
    } storm;
} RideSound;

void ride_sound_observe(RideSound *ride, const World *world, const Course *course);

/// With `running` false it fades out.
void ride_sound_render(RideSound *ride, bool running, const Block *block);
