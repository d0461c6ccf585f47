#include "sim/chassis/suspension.h"

#include "sim/things/things.h"

static const float RAY_HEADROOM = 0.05f; // m above the mount at which a ray starts
static const float RAY_SPARE = 0.1f;     // m added to the travel and the tyre's radius
static const float MOST_SAG = 0.7f;      // of the travel

/// A bump stop undoes this share of an overshoot in a substep, but never so fast that it would throw the body up:
/// the speed allowed grows with the body's own, since a loop needs more of it the faster it is taken.
static const float STOP_RECOVERY = 0.35f;
static const float STOP_SPEED = 0.6f;        // m/s
static const float STOP_SPEED_SHARE = 0.06f; // of the body's speed
enum { STOP_PASSES = 3 };

float suspension_sag(const ChassisSpec *spec)
{
    float rate = TAU * spec->spring_rate;
    return lesser(GRAVITY / (rate * rate), MOST_SAG * spec->travel);
}

/// The hub's height in the body's frame when the spring is squeezed flat.
static float mount_height(const ChassisSpec *spec)
{
    return spec->wheel_radius - spec->mass_height + spec->travel - suspension_sag(spec);
}

static float ray_length(const ChassisSpec *spec)
{
    return spec->travel + spec->wheel_radius + RAY_SPARE;
}

float suspension_reach(const ChassisSpec *spec)
{
    return ray_length(spec) - RAY_HEADROOM - mount_height(spec);
}

void suspension_meet_terrain(Corner *corner, Wheel *wheel, const Course *course, const Hit *hit)
{
    const Terrain *terrain = surface_terrain(course, hit);
    corner->ground = surface_grip(course, hit->surface, terrain);
    corner->abrasion = terrain->abrasion;
    wheel->terrain = terrain->id;
}

static float closing_speed(const Chassis *chassis, const Contact *contact)
{
    return vec_dot(vec_sub(contact->ground_velocity, chassis_velocity_at(chassis, contact->lever)), contact->normal);
}

/// Keeps each wheel from using more than the travel that it has left, in `room`.
static void apply_bump_stops(Chassis *chassis, unsigned found, const float room[MAX_WHEELS])
{
    float quarter_mass = chassis->spec->mass / MAX_WHEELS;
    float per_second = 1 / chassis->seconds;
    float fastest = STOP_SPEED + STOP_SPEED_SHARE * vec_length(chassis->motion->velocity);
    float given[MAX_WHEELS] = {0};
    for (int pass = 0; pass < STOP_PASSES; pass++) {
        Impulses sum = {0};
        bool needed = false;
        for (int i = 0; i < MAX_WHEELS; i++) {
            Contact *contact = &chassis->contacts[i];
            if (!(found & 1u << i)) continue;
            float allowed =
                room[i] > 0 ? room[i] * per_second : greater(STOP_RECOVERY * room[i] * per_second, -fastest);
            float impulse = greater((closing_speed(chassis, contact) - allowed) * quarter_mass, -given[i]);
            if (impulse == 0) continue;
            given[i] += impulse;
            contact->load += impulse * per_second;
            impulses_add(&sum, contact->lever, vec_scale(contact->normal, impulse));
            needed = true;
        }
        if (!needed) return;
        chassis_apply(chassis, &sum);
    }
}

/// The damper works from the body's velocity, not from the change of the ray's length, so a step or a seam in the
/// ground gives it no kick.
static float spring_force(const Chassis *chassis, int wheel, float stiffness, float squeeze)
{
    const ChassisSpec *spec = chassis->spec;
    const Grip *grip = &chassis->state->corners[wheel].grip;
    float damping = lesser(2 * spec->damping_ratio * TAU * spec->spring_rate * grip->damping, 0.5f / chassis->seconds);
    float closing = closing_speed(chassis, &chassis->contacts[wheel]);
    // A tyre can push on the ground but never pull on it.
    return greater(stiffness * grip->stiffness * squeeze + damping * closing, 0) * spec->mass / MAX_WHEELS;
}

void suspension_step(Chassis *chassis, const Patch *patch, bool look_up)
{
    const ChassisSpec *spec = chassis->spec;
    Motion *motion = chassis->motion;
    float mount = mount_height(spec);
    float stiffness = GRAVITY / suspension_sag(spec);
    Points origins = chassis_points(chassis, WHEELS_ALONG * (spec->wheelbase / 2), (Float4){0} + (mount + RAY_HEADROOM),
                                    WHEELS_ACROSS * (spec->track_width / 2));
    Hit hits[MAX_WHEELS];
    unsigned found = patch_cast(patch, &origins, vec_scale(chassis->up, -1), ray_length(spec), hits);

    Impulses sum = {0};
    float room[MAX_WHEELS];
    chassis->touching = 0;
    for (int i = 0; i < MAX_WHEELS; i++) {
        Contact *contact = &chassis->contacts[i];
        Wheel *wheel = &motion->wheels[i];
        const Hit *hit = &hits[i];
        room[i] = found & 1u << i ? hit->distance - RAY_HEADROOM - spec->wheel_radius : spec->travel;
        wheel->hub.y = mount - lesser(room[i], spec->travel);
        contact->touching = room[i] < spec->travel;
        contact->load = 0;
        if (!(found & 1u << i)) continue;
        contact->lever = vec_sub(hit->point, motion->position);
        contact->normal = hit->face;
        contact->ground_velocity = hit->velocity;
        if (!contact->touching) continue;
        if (look_up) suspension_meet_terrain(&chassis->state->corners[i], wheel, chassis->course, hit);
        if (chassis->state->air_ticks > 0)
            chassis->fall_speed = greater(chassis->fall_speed, closing_speed(chassis, contact));
        contact->load = spring_force(chassis, i, stiffness, spec->travel - greater(room[i], 0));
        impulses_add(&sum, contact->lever, vec_scale(contact->normal, contact->load * chassis->seconds));
        chassis->touching++;
    }
    sum.push.y -= GRAVITY * spec->mass * chassis->seconds;
    chassis_apply(chassis, &sum);
    apply_bump_stops(chassis, found, room);

    for (int i = 0; i < MAX_WHEELS; i++) {
        const Contact *contact = &chassis->contacts[i];
        if (contact->touching && hits[i].body != NO_BODY)
            things_push(chassis->world, chassis->course, &hits[i],
                        vec_scale(contact->normal, -contact->load * chassis->seconds));
    }
}
