#include "sim/chassis/hull.h"

#include "sim/chassis/suspension.h"
#include "sim/flair/flair.h"
#include "sim/things/things.h"

static const float RADIUS_SHARE = 0.3f;   // of the track width
static const float CLEARANCE = 0.03f;     // m under the hull when the springs are squeezed flat
static const float WALL_STEEPNESS = 0.6f; // the cosine between a wall's normal and the body's up is under this
static const float WALL_TURNING = 14;     // 1/s at which a wall turns the nose along itself
static const float PEEL_OFF = 0.08f;      // radians further, so that it does not stay scraping
static const float HEAD_ON = 0.99f;       // the sine of the angle from which it does not
static const float WALL_FRICTION = 0.25f;
static const float WALL_DRAG = 0.65f; // 1/s while it touches one, so that riding the rail is never the fast way round
static const float ROOF_FRICTION = 0.5f;
static const float BELLY_FRICTION = 0.02f; // it bottoms out in loops and landings, which should cost no speed
static const float WALL_BOUNCE = 0.1f;
static const float BOUNCE_SPEED = 1.5f; // m/s under which nothing bounces
enum { MOST_FACES_AT_ONCE = 2 };

Hull hull_of(const ChassisSpec *spec)
{
    float radius = RADIUS_SHARE * spec->track_width;
    float floor = spec->travel - suspension_sag(spec) + CLEARANCE - spec->mass_height;
    return (Hull){
        .radius = radius,
        .half_length = spec->wheelbase / 2 + spec->wheel_radius * 1.5f - radius,
        .half_width = spec->track_width / 2 + spec->wheel_radius * 0.4f - radius,
        .height = floor + radius,
    };
}

/// The change of speed along `direction` at `lever` for each N s given there.
static float give(const Chassis *chassis, Vec3 lever, Vec3 direction)
{
    Vec3 twist = vec_cross(lever, direction);
    return chassis->inverse_mass + vec_dot(twist, chassis_spin_from(chassis, twist));
}

static void respond(Chassis *chassis, const Hit *hit)
{
    Motion *motion = chassis->motion;
    Vec3 lever = vec_sub(hit->point, motion->position);
    Vec3 normal = hit->normal;
    motion->position = vec_along(motion->position, normal, hit->distance);
    bool wall =
        fabsf(vec_dot(normal, chassis->up)) < WALL_STEEPNESS && (chassis->touching > 0 || normal.y < WALL_STEEPNESS);
    chassis->hull_grounded |= normal.y > WALL_STEEPNESS;
    if (wall) chassis->wall_normal = normal;
    bool kerb = flair_is_kerb(chassis->course, hit);
    if (wall || kerb || chassis->never_tips) lever = vec(0, 0, 0);

    Vec3 velocity = vec_sub(chassis_velocity_at(chassis, lever), hit->velocity);
    float closing = -vec_dot(velocity, normal);
    if (closing <= 0) return;
    if (wall) flair_note_wall(chassis->world, chassis->course, chassis->vehicle, closing);
    if (wall && closing > chassis->wall_impact) {
        chassis->wall_impact = closing;
        chassis->wall_point = hit->point;
    }
    Material material = chassis->course->surfaces[hit->surface].material;
    float bounce = (wall ? WALL_BOUNCE : 0) + material_signed_bounce(material);
    float push = closing * (1 + (closing > BOUNCE_SPEED ? clamp(bounce, 0, 1) : 0)) / give(chassis, lever, normal);

    float own_friction = wall ? WALL_FRICTION : vec_dot(normal, chassis->up) > 0 ? BELLY_FRICTION : ROOF_FRICTION;
    float friction = material.rough ? material.friction : own_friction * material.friction;
    Vec3 slide = vec_flatten(velocity, normal);
    Vec3 along = vec_unit(slide, vec(0, 0, 0));
    float drag = lesser(friction * push, vec_length(slide) / give(chassis, lever, along));

    Impulses sum = {0};
    impulses_add(&sum, lever, vec_along(vec_scale(normal, push), along, -drag));
    Vec3 before = motion->velocity;
    chassis_apply(chassis, &sum);
    if (kerb) flair_tame_kerb(chassis->course, chassis->vehicle, before);
    if (hit->body != NO_BODY) things_push(chassis->world, chassis->course, hit, vec_scale(sum.push, -1));
}

static void collide_four(Chassis *chassis, const Patch *patch, const Points *centres, float radius)
{
    Vec3 start = chassis->motion->position;
    unsigned near = patch_near(patch, centres, radius);
    for (int i = 0; near >> i; i++) {
        for (int face = 0; face < MOST_FACES_AT_ONCE && near & 1u << i; face++) {
            Vec3 centre = vec_add(points_get(centres, i), vec_sub(chassis->motion->position, start));
            Hit hit;
            if (!patch_touch(patch, centre, radius, &hit)) break;
            respond(chassis, &hit);
        }
    }
}

/// A true impulse at a corner would spin the body off a rail that it only grazed. So walls push through the centre of
/// mass, and ease the nose round until it lies along them.
static void turn_along_wall(Chassis *chassis)
{
    float into = PEEL_OFF - vec_dot(chassis->forward, chassis->wall_normal);
    if (into <= 0) return;
    float rate = WALL_TURNING * lesser(into, 0.5f) * share_between(into, HEAD_ON, 0.7f * HEAD_ON);
    // The throttle alone works it free, since nothing steers at a standstill.
    rate *= greater(share_between(vec_length(chassis->motion->velocity), 0, 6), 0.7f * chassis->motion->load);
    Vec3 spin = vec_scale(chassis->up, -copysignf(rate, vec_dot(chassis->right, chassis->wall_normal)));
    chassis->motion->rotation = quat_integrate(chassis->motion->rotation, spin, chassis->seconds);
}

void hull_collide(Chassis *chassis, const Patch *patch, const Hull *hull)
{
    chassis->wall_normal = vec(0, 0, 0);
    Float4 level = (Float4){0} + hull->height;
    Float4 across = WHEELS_ACROSS * hull->half_width;
    Points corners = chassis_points(chassis, WHEELS_ALONG * hull->half_length, level, across);
    collide_four(chassis, patch, &corners, hull->radius);
    Float4 middle = WHEELS_ALONG * (hull->half_length / 3);
    Points flanks = chassis_points(chassis, middle, level, across);
    collide_four(chassis, patch, &flanks, hull->radius);
    // Two close the belly, which a crest or a corner would otherwise wedge itself into, and two make the roof.
    Points spine =
        chassis_points(chassis, middle * 0.6f, level + (Float4){0, 1, 0, 1} * (hull->radius / 2), (Float4){0});
    collide_four(chassis, patch, &spine, hull->radius);
    if (vec_dot(chassis->wall_normal, chassis->wall_normal) == 0 || chassis->touching == 0) return;
    turn_along_wall(chassis);
    Vec3 scraping = vec_flatten(vec_sub(chassis->motion->velocity, chassis->state->ground_velocity), chassis->up);
    chassis->motion->velocity = vec_along(chassis->motion->velocity, scraping, -WALL_DRAG * chassis->seconds);
}
