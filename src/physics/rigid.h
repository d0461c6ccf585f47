#pragma once

// Rigid bodies, moved by sequential impulses over a few substeps. Nothing is kept from one step to the next, so a
// body's pose and velocity are its whole state.

#include "base/maths.h"

/// A zeroed body never moves. Inertia is the same about every axis.
typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 velocity; // m/s
    Vec3 spin;     // rad/s
    Vec3 gravity;  // m/s², along y
    float inverse_mass, inverse_inertia;
} RigidBody;

typedef struct {
    int32_t body, other; // indices among the bodies; `normal` pushes `body`
    Vec3 point, normal;
    Vec3 drift; // m/s added to the other's velocity here: a surface that moves by itself
    float gap;  // m; negative where they overlap
    float friction, bounce;
    int32_t tag; // the caller's

    float total; // N s given along the normal, once the step is done

    // The solver's own.
    Vec3 arm, other_arm, grip;
    float mass, impulse, impact_speed;
} RigidContact;

/// Advances the bodies. Contacts that have not closed yet are kept from closing too far, so nothing tunnels.
void rigid_step(RigidBody *bodies, int body_count, RigidContact *contacts, int contact_count, float seconds);
