// The hull: three spheres that meet walls, and the ground when the wheels don't.

#include "sim/bike/ride.h"
#include "sim/flair/flair.h"
#include "sim/things/scene.h"
#include "sim/things/things.h"

typedef struct {
    Vec3 centre;
    float radius;
} HullSphere;

static const HullSphere hull[] = {
    {{{0.7f, -0.05f, 0}}, 0.36f},  // the front wheel and bars
    {{{-0.7f, -0.05f, 0}}, 0.36f}, // the rear wheel
    {{{0, 0.55f, 0}}, 0.36f},      // the rider
};

/// A face is ground if its normal's y, or its cosine to the bike's up, is over this.
static const float FLOOR_FACING = 0.55f;
static const float HIGH_KERB = 0.8f;     // the y of the normal, below which an edge can throw the rider
static const float SCRAPE_DRAG = 9;      // m/s²
static const float WALL_FRICTION = 0.3f; // speed lost along a wall, for each m/s into it
static const float GLANCE_RATE = 6;      // rad/s at which a wall turns the bike along itself
static const float LEAST_BUMP = 1.5f;    // m/s
static const float TUMBLE_BOUNCE = 0.3f;
static const float TUMBLE_FRICTION = 0.7f;

/// Moves the bike out of what the sphere overlaps.
static bool separate(Ride *ride, const HullSphere *sphere, Hit *hit)
{
    Motion *motion = ride->motion;
    Vec3 centre = vec_add(motion->position, quat_rotate(motion->rotation, sphere->centre));
    if (!world_touch(ride->world, ride->course, centre, sphere->radius, MASK_SOLID, hit)) return false;
    motion->position = vec_along(motion->position, hit->normal, hit->distance);
    return true;
}

/// Turns the bike to run along a wall that it meets at a slant, so that a rail guides it and never trips it.
static void glance(Ride *ride, Vec3 wall)
{
    Motion *motion = ride->motion;
    Vec3 up = motion->ground_normal;
    Vec3 forward = vec_cross(up, motion_right(motion));
    float into = -vec_dot(forward, wall);
    if (into <= 0 || into > 0.85f) return;
    float angle = vec_angle_about(forward, vec_flatten(forward, wall), up);
    float turn = clamp(angle, -GLANCE_RATE * ride->seconds, GLANCE_RATE * ride->seconds);
    motion->rotation = quat_unit(quat_mul(quat_about(up, turn), motion->rotation));
}

static void meet_wall(Ride *ride, const Hit *hit, float impact, float bounce)
{
    Motion *motion = ride->motion;
    if (impact > ride->spec->crash_speed && bounce == 0) {
        bike_crash(ride, CRASH_WALL);
    } else if (impact > LEAST_BUMP && !ride->state->scraping && !ride->scraped) {
        world_emit(ride->world, (Event){.type = EVENT_BUMP, .value = (int)(impact * 100), .position = hit->point});
    }
    ride->scraped = true;
    flair_note_wall(ride->world, ride->course, ride->vehicle, impact);
    glance(ride, hit->normal);
    float speed = vec_length(motion->velocity);
    if (speed > greater(ride->vehicle_spec->top_speed / 3, impact))
        motion->velocity =
            vec_scale(motion->velocity, 1 - (SCRAPE_DRAG * ride->seconds + WALL_FRICTION * impact) / speed);
}

void bike_collide(Ride *ride)
{
    Motion *motion = ride->motion;
    for (int i = 0; i < COUNT_OF(hull); i++) {
        // A second try frees a sphere from a corner.
        Hit hit;
        for (int attempt = 0; attempt < 2 && separate(ride, &hull[i], &hit); attempt++) {
            bool is_floor = hit.normal.y > FLOOR_FACING || vec_dot(hit.normal, motion_up(motion)) > FLOOR_FACING;
            if (is_floor && !ride->support.any) {
                bike_support(ride, &hit, hit.normal);
                if (bike_judge_landing(ride, hit.normal) == OUTLOOK_CRASH) bike_crash(ride, CRASH_LANDING);
            }
            const Material *material = &ride->course->surfaces[hit.surface].material;
            float bounce = material->absorbent ? 0 : material->bounce;
            float impact = greater(-vec_dot(vec_sub(motion->velocity, hit.velocity), hit.normal), 0);
            Vec3 before = motion->velocity;
            motion->velocity = vec_along(motion->velocity, hit.normal, impact * (1 + bounce));
            if (flair_is_kerb(ride->course, &hit)) {
                flair_tame_kerb(ride->course, ride->vehicle, before);
                if (impact > ride->spec->crash_speed && hit.normal.y < HIGH_KERB) bike_crash(ride, CRASH_WALL);
            }
            if (hit.body != NO_BODY)
                things_push(ride->world, ride->course, &hit, vec_scale(hit.normal, -impact * ride->spec->mass));
            if (!is_floor) meet_wall(ride, &hit, impact, bounce);
        }
    }
}

void bike_tumble(Ride *ride)
{
    Motion *motion = ride->motion;
    float inertia = ride->spec->gyration * ride->spec->gyration; // for each kg
    motion->wheels[FRONT].grounded = motion->wheels[REAR].grounded = false;
    for (int i = 0; i < COUNT_OF(hull); i++) {
        Hit hit;
        if (!separate(ride, &hull[i], &hit)) continue;
        ride->support.any = true;
        Vec3 arm = vec_sub(hit.point, vec_add(motion->position, quat_rotate(motion->rotation, bike_mass_centre(ride))));
        Vec3 velocity = vec_sub(vec_add(motion->velocity, vec_cross(motion->spin, arm)), hit.velocity);
        float closing = greater(-vec_dot(velocity, hit.normal), 0);
        float lightness = 1 + vec_dot(arm, arm) / inertia;
        Vec3 friction = vec_limit(vec_flatten(velocity, hit.normal), TUMBLE_FRICTION * closing);
        Vec3 change = vec_scale(vec_sub(vec_scale(hit.normal, closing * (1 + TUMBLE_BOUNCE)), friction), 1 / lightness);
        Vec3 before = motion->velocity;
        motion->velocity = vec_add(motion->velocity, change);
        motion->spin = vec_limit(vec_along(motion->spin, vec_cross(arm, change), 1 / inertia), 12);
        // Whatever it spins like, the body as a whole never carries on into the ground.
        float sinking = -vec_dot(vec_sub(motion->velocity, hit.velocity), hit.normal);
        if (sinking > 3) motion->velocity = vec_along(motion->velocity, hit.normal, sinking - 3);
        if (flair_is_kerb(ride->course, &hit)) flair_tame_kerb(ride->course, ride->vehicle, before);
    }
    // With no rider to balance it, it goes over on its side.
    if (fabsf(motion_right(motion).y) < 0.5f)
        motion->spin = vec_along(motion->spin, motion_forward(motion), 14 * ride->seconds);
    motion->spin = vec_scale(motion->spin, 1 - 2 * ride->seconds);
    float slowing = ride->support.any ? 4 * ride->seconds : ride->seconds;
    motion->velocity.x *= 1 - slowing;
    motion->velocity.z *= 1 - slowing;
}
