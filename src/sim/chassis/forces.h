#pragma once

// A chassis within one tick, and how its parts push it.

#include "sim/chassis/patch.h"

/// Where one wheel meets the ground.
typedef struct {
    bool touching;
    float load; // N with which it presses on the ground
    Vec3 lever; // from the centre of mass to the ground
    Vec3 normal;
    Vec3 ground_velocity;
} Contact;

/// The working state of one tick.
typedef struct Chassis {
    World *world;
    const Course *course;
    Vehicle *vehicle;
    Motion *motion;
    ChassisState *state;
    const ChassisSpec *spec;
    bool never_tips; // whatever its hull meets only shoves it
    /// Pushes it along for one substep, once the springs have acted. It is called in the air too.
    void (*drive)(struct Chassis *chassis, void *controls);
    void *controls;

    // The rest is filled in by chassis_step.
    float seconds; // of a substep
    Vec3 forward, up, right;
    Vec3 last_velocity, last_spin; // with which it made its last move
    float inverse_mass, inverse_roll_inertia, inverse_turn_inertia;
    Contact contacts[MAX_WHEELS];
    int touching;       // how many wheels
    float wall_impact;  // m/s: the hardest of this tick
    Vec3 wall_point;    // where that was
    Vec3 wall_normal;   // of one that it touched in this substep, or zero
    float fall_speed;   // m/s with which it met the ground, if it landed in this tick
    bool hull_grounded; // its body lies on something
} Chassis;

static inline float chassis_wear_share(const ChassisSpec *spec, const Corner *corner)
{
    return lerp(1, spec->worn_grip, corner->wear);
}

static inline Vec3 chassis_velocity_at(const Chassis *chassis, Vec3 lever)
{
    return vec_add(chassis->motion->velocity, vec_cross(chassis->motion->spin, lever));
}

/// The change of spin that an angular impulse makes. Pitch and yaw have the same inertia.
static inline Vec3 chassis_spin_from(const Chassis *chassis, Vec3 twist)
{
    float roll = vec_dot(twist, chassis->forward) * (chassis->inverse_roll_inertia - chassis->inverse_turn_inertia);
    return vec_along(vec_scale(twist, chassis->inverse_turn_inertia), chassis->forward, roll);
}

/// Impulses that are added up, and then applied together so that no wheel acts before another.
typedef struct {
    Vec3 push, twist;
} Impulses;

static inline void impulses_add(Impulses *sum, Vec3 lever, Vec3 impulse)
{
    sum->push = vec_add(sum->push, impulse);
    sum->twist = vec_add(sum->twist, vec_cross(lever, impulse));
}

static inline void chassis_apply(Chassis *chassis, const Impulses *sum)
{
    chassis->motion->velocity = vec_along(chassis->motion->velocity, sum->push, chassis->inverse_mass);
    chassis->motion->spin = vec_add(chassis->motion->spin, chassis_spin_from(chassis, sum->twist));
}

/// In rad/s to the right.
static inline float chassis_yaw_rate(const Chassis *chassis)
{
    return -vec_dot(chassis->motion->spin, chassis->up);
}

static inline void chassis_add_yaw(Chassis *chassis, float rate)
{
    chassis->motion->spin = vec_along(chassis->motion->spin, chassis->up, -rate);
}

/// Four points of the body's frame, in the world.
static inline Points chassis_points(const Chassis *chassis, Float4 x, Float4 y, Float4 z)
{
    Vec3 origin = chassis->motion->position;
    return (Points){
        origin.x + (x * chassis->forward.x + y * chassis->up.x + z * chassis->right.x),
        origin.y + (x * chassis->forward.y + y * chassis->up.y + z * chassis->right.y),
        origin.z + (x * chassis->forward.z + y * chassis->up.z + z * chassis->right.z),
    };
}

/// The signs of the wheels' places, in the Motion's order.
#define WHEELS_ALONG ((Float4){1, 1, -1, -1})
#define WHEELS_ACROSS ((Float4){-1, 1, -1, 1})
