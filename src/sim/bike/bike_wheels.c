// The suspension: two sphere casts, each with a spring, a damper and a stop at the end of its travel.

#include "sim/bike/ride.h"
#include "sim/things/scene.h"
#include "sim/things/things.h"

static const float TRAVEL = 0.26f; // m
/// A wheel pressed past its stop is pushed back out at this rate (1/s), but no faster than STOP_SPEED (m/s).
static const float STOP_RECOVERY = 20;
static const float STOP_SPEED = 1.5f;
/// Ground that faces the wheel less squarely than this (a cosine) is a wall, and is left to the hull.
static const float LEAST_FACING = 0.35f;
enum { STOP_ITERATIONS = 6 };

typedef struct {
    Hit hit;
    float lever;   // m: pitch torque for each newton along the normal
    float overrun; // m past the stop; negative before it
    float impulse; // N s given so far in this substep
} WheelContact;

static Vec3 mount(const BikeSpec *spec, int wheel)
{
    return vec((wheel == FRONT ? 0.5f : -0.5f) * spec->wheelbase, -BIKE_MOUNT_DROP, 0);
}

void bike_set_hub(Motion *motion, const BikeSpec *spec, int wheel, float cast)
{
    motion->wheels[wheel].hub = vec_along(mount(spec, wheel), AXIS_Y, spec->wheel_radius - spec->probe_radius - cast);
}

static bool find_ground(Ride *ride, int index, WheelContact *contact)
{
    Motion *motion = ride->motion;
    const BikeSpec *spec = ride->spec;
    Vec3 up = motion_up(motion);
    Sweep sweep = {.origin = vec_add(motion->position, quat_rotate(motion->rotation, mount(spec, index))),
                   .direction = vec_scale(up, -1),
                   .length = spec->reach,
                   .radius = spec->probe_radius,
                   .mask = MASK_GROUND};
    Hit *hit = &contact->hit;
    Wheel *wheel = &motion->wheels[index];
    wheel->grounded = world_cast(ride->world, ride->course, &sweep, hit) && vec_dot(hit->face, up) > LEAST_FACING;
    bike_set_hub(motion, spec, index, wheel->grounded ? hit->distance : spec->reach);
    if (!wheel->grounded) return false;

    Vec3 centre = vec_add(motion->position, quat_rotate(motion->rotation, bike_mass_centre(ride)));
    contact->lever = vec_dot(vec_cross(vec_sub(hit->point, centre), hit->face), motion_right(motion));
    contact->overrun = spec->reach - TRAVEL - hit->distance;
    contact->impulse = 0;
    wheel->ground = hit->point;
    wheel->terrain = surface_terrain(ride->course, hit)->id;
    return true;
}

static float closing_speed(const Motion *motion, const WheelContact *contact)
{
    return -vec_dot(vec_sub(motion->velocity, contact->hit.velocity), contact->hit.face) -
           contact->lever * vec_dot(motion->spin, motion_right(motion));
}

/// Only pitch is turned: leaving roll out cancels gravity's moment, which would otherwise tip the bike over.
static void push(Ride *ride, WheelContact *contact, float impulse, float lever)
{
    Motion *motion = ride->motion;
    const BikeSpec *spec = ride->spec;
    float change = impulse / spec->mass;
    motion->velocity = vec_along(motion->velocity, contact->hit.face, change);
    motion->spin = vec_along(motion->spin, motion_right(motion), change * lever / (spec->gyration * spec->gyration));
    contact->impulse += impulse;
}

static float spring_force(const Ride *ride, const WheelContact *contact)
{
    const BikeSpec *spec = ride->spec;
    const Grip *grip = &ride->state->grip;
    // This substep's gravity is already in the velocity, but the wheel has not yet moved by it.
    float closing = closing_speed(ride->motion, contact) - GRAVITY * ride->seconds * contact->hit.face.y;
    float force = spec->stiffness * grip->stiffness * (spec->reach - contact->hit.distance) +
                  spec->damping * grip->damping * closing;
    // A tyre can push on the ground but never pull on it.
    return greater(force, 0);
}

static void hit_stop(Ride *ride, WheelContact *contact)
{
    // Short of the stop, the wheel may close by as much as is left; past it, it must open.
    float allowed = contact->overrun < 0 ? -contact->overrun / ride->seconds
                                         : -lesser(contact->overrun * STOP_RECOVERY, STOP_SPEED);
    float excess = closing_speed(ride->motion, contact) - allowed;
    if (excess <= 0) return;
    float leverage = contact->lever / ride->spec->gyration;
    push(ride, contact, excess * ride->spec->mass / (1 + leverage * leverage), contact->lever);
}

/// A smooth ramp or loop is made of flat faces. Each bends the bike's path a little, and that should cost no speed.
static void keep_speed_over_facets(Ride *ride, Vec3 before)
{
    const float gentle = 0.12f; // radians
    Vec3 normal = ride->support.normal;
    Vec3 was = vec_sub(before, ride->support.velocity);
    Vec3 now = vec_sub(ride->motion->velocity, ride->support.velocity);
    float speed = vec_length(was);
    if (speed < 5 || fabsf(vec_dot(was, normal)) > gentle * speed || vec_length(now) >= speed) return;
    ride->motion->velocity = vec_along(ride->support.velocity, vec_unit(now, AXIS_X), speed);
}

static void feel_terrain(Ride *ride, const WheelContact *contact, int wheel, float share)
{
    const Terrain *terrain = ride->course->library->terrains[ride->motion->wheels[wheel].terrain];
    Grip grip = surface_grip(ride->course, contact->hit.surface, terrain);
    grip_blend(&ride->state->grip, &grip, ride->seconds * share);
    ride->motion->terrain = terrain->id;
}

void bike_suspend(Ride *ride)
{
    Support *support = &ride->support;
    WheelContact contacts[2];
    for (int i = FRONT; i <= REAR; i++) {
        support->wheel[i] = find_ground(ride, i, &contacts[i]);
        if (support->wheel[i]) bike_support(ride, &contacts[i].hit, contacts[i].hit.face);
    }
    if (!support->any) return;

    Vec3 before = ride->motion->velocity;
    float forces[2] = {0};
    for (int i = FRONT; i <= REAR; i++) {
        if (support->wheel[i]) forces[i] = spring_force(ride, &contacts[i]);
    }
    for (int i = FRONT; i <= REAR; i++) {
        if (!support->wheel[i]) continue;
        // In a wheelie or a stoppie the rider keeps the weight over the wheel that is down.
        bool balanced_on = ride->balancing == (i == FRONT ? 1 : -1);
        push(ride, &contacts[i], forces[i] * ride->seconds, balanced_on ? 0 : contacts[i].lever);
    }
    for (int pass = 0; pass < 2 * STOP_ITERATIONS; pass++) {
        if (support->wheel[pass % 2]) hit_stop(ride, &contacts[pass % 2]);
    }
    keep_speed_over_facets(ride, before);

    for (int i = FRONT; i <= REAR; i++) {
        if (!support->wheel[i]) continue;
        const Hit *hit = &contacts[i].hit;
        feel_terrain(ride, &contacts[i], i, support->wheel[FRONT] && support->wheel[REAR] ? 0.5f : 1);
        if (hit->body != NO_BODY)
            things_push(ride->world, ride->course, hit, vec_scale(hit->face, -contacts[i].impulse));
    }
}
