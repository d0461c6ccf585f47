#include "sim/chassis/chassis.h"

#include "sim/chassis/hull.h"
#include "sim/chassis/suspension.h"

static const float GYRATION_SHARE = 0.45f; // of the wheelbase for pitch and yaw, and of the track width for roll
static const float FASTEST = 120;          // m/s
static const float FASTEST_SPIN = 10;      // rad/s
static const float BOUNDS_MARGIN = 0.1f;   // m
static const float STOPPED_SPEED = 2;      // m/s
enum { BLOCKED_TICKS = 45 };

Vec3 chassis_resting_hub(const ChassisSpec *spec, int wheel)
{
    return vec(WHEELS_ALONG[wheel] * spec->wheelbase / 2, spec->wheel_radius - spec->mass_height,
               WHEELS_ACROSS[wheel] * spec->track_width / 2);
}

void chassis_place(Vehicle *vehicle, const Course *course, ChassisState *state, const ChassisSpec *spec)
{
    Motion *motion = &vehicle->motion;
    Vec3 up = motion_up(motion);
    const Hit deck = {.point = motion->position, .surface = course->track.stations[vehicle->spot.station].piece};
    motion->position = vec_along(motion->position, up, spec->mass_height);
    motion->grounded = true;
    motion->ground_normal = up;
    motion->wheel_count = MAX_WHEELS;
    for (int i = 0; i < MAX_WHEELS; i++) {
        Wheel *wheel = &motion->wheels[i];
        wheel->hub = chassis_resting_hub(spec, i);
        wheel->ground =
            vec_along(vec_add(motion->position, quat_rotate(motion->rotation, wheel->hub)), up, -spec->wheel_radius);
        wheel->grounded = true;
        suspension_meet_terrain(&state->corners[i], wheel, course, &deck);
        state->corners[i].grip = state->corners[i].ground;
    }
}

Grip chassis_grip(const ChassisState *state, const ChassisSpec *spec)
{
    Grip mean = {0};
    for (int i = 0; i < MAX_WHEELS; i++) {
        const Grip *grip = &state->corners[i].grip;
        float share = chassis_wear_share(spec, &state->corners[i]) / MAX_WHEELS;
        mean.friction += grip->friction * share;
        mean.lateral += grip->lateral * share;
        mean.longitudinal += grip->longitudinal / MAX_WHEELS;
        mean.rolling += grip->rolling / MAX_WHEELS;
        mean.drag += grip->drag / MAX_WHEELS;
    }
    return mean;
}

static void find_axes(Chassis *chassis)
{
    chassis->forward = motion_forward(chassis->motion);
    chassis->up = motion_up(chassis->motion);
    chassis->right = vec_cross(chassis->forward, chassis->up);
}

static Vec3 vec_abs(Vec3 a)
{
    return vec(fabsf(a.x), fabsf(a.y), fabsf(a.z));
}

/// All that the hull and the wheels' rays can reach in this tick.
static Bounds reach_bounds(const Chassis *chassis, const Hull *hull)
{
    const Motion *motion = chassis->motion;
    float top = hull->height + 1.5f * hull->radius;
    float bottom = -suspension_reach(chassis->spec);
    float half_length = hull->half_length + hull->radius;
    Vec3 half_move = vec_scale(motion->velocity, TICK_SECONDS / 2);
    float margin = BOUNDS_MARGIN + vec_length(motion->spin) * TICK_SECONDS * half_length;
    Vec3 half = vec_add(vec_abs(half_move), vec(margin, margin, margin));
    half = vec_along(half, vec_abs(chassis->forward), half_length);
    half = vec_along(half, vec_abs(chassis->right), hull->half_width + hull->radius);
    half = vec_along(half, vec_abs(chassis->up), (top - bottom) / 2);
    Vec3 centre = vec_along(vec_add(motion->position, half_move), chassis->up, (top + bottom) / 2);
    return (Bounds){vec_sub(centre, half), vec_add(centre, half)};
}

/// The terrain under most wheels. A tie keeps the last, so that riding along a border reports no stream of changes.
static int main_terrain(const Motion *motion)
{
    int kept = 0;
    int other = motion->terrain;
    for (int i = 0; i < MAX_WHEELS; i++) {
        if (motion->wheels[i].terrain == motion->terrain)
            kept++;
        else
            other = motion->wheels[i].terrain;
    }
    return kept >= MAX_WHEELS / 2 ? motion->terrain : other;
}

static void update_wheels(Chassis *chassis)
{
    const ChassisSpec *spec = chassis->spec;
    Motion *motion = chassis->motion;
    Vec3 normals = vec(0, 0, 0);
    float wear_step = vec_length(motion->velocity) * TICK_SECONDS / spec->wear_distance;
    for (int i = 0; i < MAX_WHEELS; i++) {
        const Contact *contact = &chassis->contacts[i];
        Corner *corner = &chassis->state->corners[i];
        Wheel *wheel = &motion->wheels[i];
        wheel->grounded = contact->touching;
        grip_blend(&corner->grip, &corner->ground, TICK_SECONDS);
        if (!contact->touching) {
            wheel->slip = 0;
            continue;
        }
        wheel->ground = vec_add(motion->position, contact->lever);
        corner->wear = lesser(corner->wear + wheel->slip * corner->abrasion * wear_step, 1);
        wheel->turn = wrap_angle(wheel->turn);
        chassis->state->ground_velocity = contact->ground_velocity;
        normals = vec_add(normals, contact->normal);
    }
    motion->grounded = chassis->touching > 0;
    motion->ground_normal = vec_unit(normals, motion->ground_normal);
    motion->terrain = main_terrain(motion);
}

static void begin_tick(Chassis *chassis)
{
    const ChassisSpec *spec = chassis->spec;
    float roll_radius = GYRATION_SHARE * spec->track_width;
    float turn_radius = GYRATION_SHARE * spec->wheelbase;
    chassis->inverse_mass = 1 / spec->mass;
    chassis->inverse_roll_inertia = chassis->inverse_mass / (roll_radius * roll_radius);
    chassis->inverse_turn_inertia = chassis->inverse_mass / (turn_radius * turn_radius);
    chassis->motion->velocity = vec_limit(chassis->motion->velocity, FASTEST);
    chassis->motion->spin = vec_limit(chassis->motion->spin, FASTEST_SPIN);
    find_axes(chassis);
}

void chassis_step(Chassis *chassis)
{
    Motion *motion = chassis->motion;
    ChassisState *state = chassis->state;
    begin_tick(chassis);
    const Hull hull = hull_of(chassis->spec);
    const Bounds bounds = reach_bounds(chassis, &hull);
    Patch patch;
    patch_gather(&patch, chassis->world, chassis->course, &bounds);

    // A sphere that moves less than its radius cannot get its centre through a face.
    int substeps = 1 + (int)(vec_length(motion->velocity) * TICK_SECONDS / (0.9f * hull.radius));
    chassis->seconds = TICK_SECONDS / (float)substeps;
    bool look_up = state->lookup_turn == 0 || chassis->world->tick % LOOKUP_PERIOD == state->lookup_turn - 1;
    for (int i = 0; i < substeps; i++) {
        chassis->last_velocity = motion->velocity;
        chassis->last_spin = motion->spin;
        suspension_step(chassis, &patch, look_up && i == 0);
        chassis->drive(chassis, chassis->controls);
        motion->position = vec_along(motion->position, motion->velocity, chassis->seconds);
        motion->rotation = quat_integrate(motion->rotation, motion->spin, chassis->seconds);
        find_axes(chassis);
        hull_collide(chassis, &patch, &hull);
    }
    update_wheels(chassis);

    bool stopped = chassis->wall_impact > 0 && fabsf(vec_dot(motion->velocity, chassis->forward)) < STOPPED_SPEED;
    bool wall_ahead = vec_dot(vec_sub(chassis->wall_point, motion->position), chassis->forward) > hull.half_length;
    state->blocked_ticks = stopped ? (wall_ahead ? BLOCKED_TICKS : 0) : max_int(state->blocked_ticks - 1, 0);
}
