#include "physics/rigid.h"

enum { SUBSTEPS = 4, ITERATIONS = 2 };
static const float SLOP = 0.003f;         // m of overlap that is left alone, so that resting contacts stay closed
static const float PUSH_OUT_SHARE = 0.2f; // of an overlap, undone in one substep
static const float PUSH_OUT_SPEED = 2;    // m/s at most
static const float BOUNCE_THRESHOLD = 1;  // m/s: a slower impact just stops
static const float MOST_SHED = 0.1f;      // of the bodies' kinetic energy, in one step

static Vec3 point_velocity(const RigidBody *body, Vec3 arm)
{
    return vec_add(body->velocity, vec_cross(body->spin, arm));
}

static Vec3 relative_velocity(const RigidBody *bodies, const RigidContact *contact)
{
    Vec3 other = vec_add(point_velocity(&bodies[contact->other], contact->other_arm), contact->drift);
    return vec_sub(point_velocity(&bodies[contact->body], contact->arm), other);
}

static void give(RigidBody *body, Vec3 arm, Vec3 impulse)
{
    body->velocity = vec_along(body->velocity, impulse, body->inverse_mass);
    body->spin = vec_along(body->spin, vec_cross(arm, impulse), body->inverse_inertia);
}

static void exchange(RigidBody *bodies, const RigidContact *contact, Vec3 impulse)
{
    give(&bodies[contact->body], contact->arm, impulse);
    give(&bodies[contact->other], contact->other_arm, vec_scale(impulse, -1));
}

static float mobility(const RigidBody *body, Vec3 arm, Vec3 direction)
{
    Vec3 lever = vec_cross(arm, direction);
    return body->inverse_mass + body->inverse_inertia * vec_dot(lever, lever);
}

/// The impulse that changes the contact's speed along a unit direction by 1 m/s.
static float mass_along(const RigidBody *bodies, const RigidContact *contact, Vec3 direction)
{
    return 1 / (mobility(&bodies[contact->body], contact->arm, direction) +
                mobility(&bodies[contact->other], contact->other_arm, direction));
}

static void prepare(const RigidBody *bodies, RigidContact *contact)
{
    const RigidBody *body = &bodies[contact->body];
    const RigidBody *other = &bodies[contact->other];
    contact->arm = vec_sub(contact->point, body->position);
    contact->other_arm = other->inverse_inertia > 0 ? vec_sub(contact->point, other->position) : vec(0, 0, 0);
    contact->mass = mass_along(bodies, contact, contact->normal);
    contact->impulse = contact->total = 0;
    contact->grip = vec(0, 0, 0);
    // The speed with which they will meet includes the fall through the gap: v² = u² + 2 a s.
    float closing = greater(-vec_dot(relative_velocity(bodies, contact), contact->normal), 0);
    float pull = -vec_dot(vec_sub(body->gravity, other->gravity), contact->normal);
    contact->impact_speed = sqrtf(greater(closing * closing + 2 * pull * contact->gap, 0));
}

/// Pushes, and never pulls, until the contact opens at `speed` or more.
static void solve_normal(RigidBody *bodies, RigidContact *contact, float speed)
{
    float opening = vec_dot(relative_velocity(bodies, contact), contact->normal);
    float impulse = greater(contact->impulse + (speed - opening) * contact->mass, 0);
    exchange(bodies, contact, vec_scale(contact->normal, impulse - contact->impulse));
    contact->impulse = impulse;
}

static void solve_bounce(RigidBody *bodies, RigidContact *contact)
{
    if (contact->bounce > 0 && contact->total > 0 && contact->impact_speed > BOUNCE_THRESHOLD)
        solve_normal(bodies, contact, contact->bounce * contact->impact_speed);
}

static void solve_friction(RigidBody *bodies, RigidContact *contact)
{
    Vec3 grip = vec(0, 0, 0);
    if (contact->impulse > 0) {
        Vec3 slip = vec_flatten(relative_velocity(bodies, contact), contact->normal);
        float mass = mass_along(bodies, contact, vec_unit(slip, contact->normal));
        grip = vec_limit(vec_along(contact->grip, slip, -mass), contact->friction * contact->impulse);
    }
    exchange(bodies, contact, vec_sub(grip, contact->grip));
    contact->grip = grip;
}

static void solve(RigidBody *bodies, RigidContact *contacts, int count, float seconds, bool push_out)
{
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        for (RigidContact *contact = contacts; contact < contacts + count; contact++) {
            float speed = -greater(contact->gap, 0) / seconds;
            if (push_out && contact->gap < -SLOP)
                speed = lesser(-(contact->gap + SLOP) * PUSH_OUT_SHARE / seconds, PUSH_OUT_SPEED);
            solve_normal(bodies, contact, speed);
            solve_friction(bodies, contact);
        }
    }
}

static void substep(RigidBody *bodies, int body_count, RigidContact *contacts, int contact_count, float seconds)
{
    RigidContact *end = contacts + contact_count;
    for (RigidBody *body = bodies; body < bodies + body_count; body++)
        body->velocity = vec_along(body->velocity, body->gravity, seconds);
    // The last substep's impulses are a good first guess at this one's, which is what holds a stack up.
    for (RigidContact *contact = contacts; contact < end; contact++)
        exchange(bodies, contact, vec_along(contact->grip, contact->normal, contact->impulse));
    solve(bodies, contacts, contact_count, seconds, true);

    for (RigidBody *body = bodies; body < bodies + body_count; body++) {
        body->position = vec_along(body->position, body->velocity, seconds);
        if (body->inverse_inertia > 0) body->rotation = quat_integrate(body->rotation, body->spin, seconds);
    }
    for (RigidContact *contact = contacts; contact < end; contact++)
        contact->gap += vec_dot(relative_velocity(bodies, contact), contact->normal) * seconds;

    // Solving again without the push takes back the speed that it gave, so an overlap is no source of energy.
    solve(bodies, contacts, contact_count, seconds, false);
    for (RigidContact *contact = contacts; contact < end; contact++) {
        contact->total += contact->impulse;
        // An impact is over once it is met: repeating it would be a poor guess.
        if (contact->impact_speed > BOUNCE_THRESHOLD) {
            contact->impulse = 0;
            contact->grip = vec(0, 0, 0);
        }
    }
}

/// In joules. Doubles keep a small difference between two of these exact, far from the origin and beside a fast car.
typedef struct {
    double total;
    double tumbling; // the kinetic part, of the bodies that can turn
} Energy;

static Energy energy_of(const RigidBody *bodies, int count)
{
    Energy energy = {0};
    for (const RigidBody *body = bodies; body < bodies + count; body++) {
        if (body->inverse_mass == 0) continue;
        double kinetic = vec_dot(body->velocity, body->velocity) / (2 * body->inverse_mass);
        if (body->inverse_inertia > 0) {
            kinetic += vec_dot(body->spin, body->spin) / (2 * body->inverse_inertia);
            energy.tumbling += kinetic;
        }
        energy.total += kinetic - (double)body->gravity.y * body->position.y / body->inverse_mass;
    }
    return energy;
}

/// A few iterations do not fully solve a pile-up, and the error is sometimes a little energy. This takes it back.
static void shed_gain(RigidBody *bodies, int count, Energy before)
{
    Energy after = energy_of(bodies, count);
    if (after.total <= before.total || after.tumbling <= 0) return;
    float kept = sqrtf(1 - lesser((float)((after.total - before.total) / after.tumbling), MOST_SHED));
    for (RigidBody *body = bodies; body < bodies + count; body++) {
        if (body->inverse_inertia == 0) continue;
        body->velocity = vec_scale(body->velocity, kept);
        body->spin = vec_scale(body->spin, kept);
    }
}

void rigid_step(RigidBody *bodies, int body_count, RigidContact *contacts, int contact_count, float seconds)
{
    RigidContact *end = contacts + contact_count;
    Energy before = energy_of(bodies, body_count);
    bool driven = false; // by a moving surface, which may rightly add energy
    for (RigidContact *contact = contacts; contact < end; contact++) {
        prepare(bodies, contact);
        driven |= vec_dot(contact->drift, contact->drift) > 0;
    }
    for (int i = 0; i < SUBSTEPS; i++) substep(bodies, body_count, contacts, contact_count, seconds / SUBSTEPS);

    for (RigidContact *contact = contacts; contact < end; contact++) contact->impulse = 0;
    for (int iteration = 0; iteration < 2 * ITERATIONS; iteration++)
        for (RigidContact *contact = contacts; contact < end; contact++) solve_bounce(bodies, contact);
    if (!driven) shed_gain(bodies, body_count, before);
}
