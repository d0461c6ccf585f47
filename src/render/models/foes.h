#pragma once

// The bosses. Each faces +x, and has a body, two wings or arms, and a ring of things that it loses with its health.

#include "render/models/model.h"
#include "sim/bullets/bullet_setup.h"

typedef struct {
    const char *name, *weakness;
    void (*shape_body)(Shaper *shaper);
    /// It reaches along x from its shoulder, and faces +z and -z alike, so that one model serves both sides.
    void (*shape_wing)(Shaper *shaper);
    /// It stands out along y from the middle of the ring.
    void (*shape_token)(Shaper *shaper);
    float size, lift;   // times the models; m above its muzzle
    float shoulder;     // from its middle, before `size`
    float beat, stroke; // of its wings: rad/s, and radians
    Vec3 entry;         // m from its place at which it first appears: along the track, up, and to the right
    float entry_turns;  // that it rolls as it comes
    Colour debris;
} FoeLook;

extern const FoeLook foe_looks[FOE_COUNT];
