#include "sim/bullets/collision/foresight.h"

#define LONGEST_REST 240.0f // ticks
#define HULL_DRIFT 0.6f     // m that a path may bend away from the ray that is tested against hulls
#define SWEEP_DRIFT 0.08f   // the same for a sweep of the mesh that is longer than SWEEP_TICKS
#define LONGEST_SWEEP 3.0f  // m, likewise
#define TINY 1e-9f          // keeps a division finite

/// Bounds on where four bullets can go.
typedef struct {
    Float4 speed; // m/tick
    float gain;   // m/tick²: the most that their speed grows
    float turn;   // radians/tick: the most that they steer
    float fall;   // m/tick²
} Paths;

static inline Paths paths_of(const BulletKind *kind, Float4 speed)
{
    float fall = fabsf(kind->fall);
    return (Paths){speed, greater(kind->gain, 0) + fall, kind->homing + fabsf(kind->curve), fall};
}

/// The furthest that they fly in this many ticks.
static inline Float4 distance_in(Paths paths, Float4 ticks)
{
    return ticks * (paths.speed + paths.gain / 2 * (ticks + 1));
}

/// The whole ticks in which they surely fly no further than `distance`.
static inline Float4 ticks_within(Paths paths, Float4 distance)
{
    Float4 pace = paths.speed + paths.gain / 2;
    Float4 ticks = 2 * distance / (pace + lanes_root(pace * pace + 2 * paths.gain * distance) + TINY);
    return lanes_whole(lanes_lesser(ticks, lanes_of(LONGEST_REST)));
}

/// The most that their step changes sideways in one of the next `ticks` ticks, in m/tick².
static inline Float4 bend_over(Paths paths, Float4 ticks)
{
    return paths.fall + paths.turn * (paths.speed + paths.gain * ticks);
}

/// The furthest that they stray from a straight line in this many ticks.
static inline Float4 drift_in(Paths paths, Float4 ticks)
{
    return bend_over(paths, ticks) * ticks * (ticks + 1) / 2;
}

/// Cuts `ticks` down to about the time in which they stray by `drift`.
static inline Float4 ticks_straight(Paths paths, Float4 ticks, float drift)
{
    return lanes_lesser(ticks, lanes_whole(lanes_root(2 * drift / (bend_over(paths, ticks) + TINY))));
}

/// What is known so far about one group's way ahead.
typedef struct {
    Floats speed, direction[3];
    Floats ticks;  // for which it is clear
    Floats margin; // m round its ray that it may touch in that time
    Floats clear;  // m along its ray to the first hull
    Ints hulls;
} Forecast;

/// Finds the room round a group. Returns the lanes that have hulls to test.
static inline unsigned survey(const Course *course, const BulletKind *kind, const BulletGroup *group, Forecast *outlook)
{
    float radius = kind->radius * WORLD_RADIUS_SHARE;
    Paths paths = paths_of(kind, lanes_length(group->step_x.all, group->step_y.all, group->step_z.all));
    Surroundings around =
        clearance_at(&course->bullet_setup.clearance, (Float4[]){group->x.all, group->y.all, group->z.all});
    Float4 ticks = ticks_within(paths, around.room - radius), straight = ticks_straight(paths, ticks, HULL_DRIFT);
    Float4 to_unit = 1 / (paths.speed + TINY);
    *outlook = (Forecast){
        .speed = {paths.speed},
        .direction = {{group->step_x.all * to_unit}, {group->step_y.all * to_unit}, {group->step_z.all * to_unit}},
        .ticks = {lanes_choose(around.hulls >= 0, straight, ticks)},
        .margin = {radius + drift_in(paths, straight)},
        .clear = {lanes_of(FAR_AWAY)},
        .hulls = {around.hulls},
    };
    return lanes_bits(around.hulls >= 0);
}

static inline Sweep ray_of(const BulletGroup *group, const Forecast *outlook, int lane)
{
    return (Sweep){vec(group->x.at[lane], group->y.at[lane], group->z.at[lane]),
                   vec(outlook->direction[0].at[lane], outlook->direction[1].at[lane], outlook->direction[2].at[lane]),
                   .mask = LAYER_WORLD};
}

/// The metres to the first thing that a sweep meets, or FAR_AWAY.
static float first_touch(const Course *course, int hulls, const Sweep *sweep)
{
    const ClearanceGrid *clearance = &course->bullet_setup.clearance;
    if (hulls >= 0 && sweep->length + sweep->radius < CLEARANCE_REACH)
        return hulls_sweep(&clearance->hulls, &clearance->lists[hulls], sweep);
    // Only a very fast bullet outruns what its cell knows.
    Hit hit;
    return mesh_cast(&course->mesh, sweep, &hit) ? hit.distance : FAR_AWAY;
}

/// The last resort, for a bullet that is about to enter a hull. Returns the ticks until it meets the world or must
/// sweep again, at least `least`.
static float sweep_ahead(const Course *course, const BulletKind *kind, BulletGroup *group, const Forecast *outlook,
                         int lane, int least)
{
    Paths paths = paths_of(kind, lanes_of(outlook->speed.at[lane]));
    Float4 ticks = ticks_straight(paths, ticks_within(paths, lanes_of(LONGEST_SWEEP)), SWEEP_DRIFT);
    ticks = lanes_greater(ticks, lanes_of((float)least));
    Sweep sweep = ray_of(group, outlook, lane);
    sweep.direction = vec_unit(sweep.direction, AXIS_Y);
    sweep.length = distance_in(paths, ticks)[0];
    sweep.radius = kind->radius * WORLD_RADIUS_SHARE + drift_in(paths, ticks)[0];
    float distance = first_touch(course, outlook->hulls.at[lane], &sweep);
    if (distance > sweep.length) return ticks[0];
    group->marks.at[lane] |= MARK_IMPACT;
    return lanes_lesser(ticks_within(paths, lanes_of(distance)) + 1, ticks)[0];
}

static void look_ahead(const Course *course, const BulletKind *kind, BulletGroup *groups, int count, uint64_t wanted,
                       Forecast outlooks[BATCH_GROUPS])
{
    const ClearanceGrid *clearance = &course->bullet_setup.clearance;
    uint64_t near = 0, close = 0;
    for (int i = 0; i < count; i++) near |= (uint64_t)survey(course, kind, &groups[i], &outlooks[i]) << i * LANE_WIDTH;
    for (near &= wanted; near;) {
        int index = take_bit(&near), lane = index % LANE_WIDTH;
        Forecast *outlook = &outlooks[index / LANE_WIDTH];
        Sweep ray = ray_of(&groups[index / LANE_WIDTH], outlook, lane);
        ray.radius = outlook->margin.at[lane];
        outlook->clear.at[lane] = hulls_reach(&clearance->hulls, &clearance->lists[outlook->hulls.at[lane]], &ray);
    }
    for (int i = 0; i < count; i++) {
        Forecast *outlook = &outlooks[i];
        Float4 to_hull = ticks_within(paths_of(kind, outlook->speed.all), outlook->clear.all);
        outlook->ticks.all = lanes_lesser(outlook->ticks.all, to_hull);
        close |= (uint64_t)lanes_bits(outlook->ticks.all < (float)SWEEP_TICKS) << i * LANE_WIDTH;
    }
    for (close &= wanted; close;) {
        int index = take_bit(&close), lane = index % LANE_WIDTH;
        BulletGroup *group = &groups[index / LANE_WIDTH];
        Forecast *outlook = &outlooks[index / LANE_WIDTH];
        // The bullets of one shot would all sweep on the same ticks, so the first sweep's length staggers them.
        bool is_first = bullet_age(group->marks.at[lane], group->due.at[lane]) == 0;
        outlook->ticks.at[lane] = sweep_ahead(course, kind, group, outlook, lane, is_first ? 1 + lane : SWEEP_TICKS);
    }
}

void foresight_plan(const Course *course, const BulletKind *kind, BulletGroup *groups, uint64_t wanted)
{
    if (!wanted) return;
    int count = (BATCH_BULLETS - __builtin_clzll(wanted) + LANE_WIDTH - 1) / LANE_WIDTH;
    Forecast outlooks[BATCH_GROUPS];
    for (int i = 0; i < count; i++) {
        groups[i].marks.all &= ~MARK_IMPACT;
        outlooks[i].ticks.all = lanes_of(LONGEST_REST);
    }
    if (kind->mask & STRIKES_WORLD) look_ahead(course, kind, groups, count, wanted, outlooks);
    for (int i = 0; i < count; i++) {
        BulletGroup *group = &groups[i];
        Int4 life_left = kind->lifetime - ((group->due.all - group->marks.all) & MARK_BIRTH);
        Float4 ticks = lanes_lesser(outlooks[i].ticks.all, __builtin_convertvector(life_left, Float4));
        group->due.all += lanes_to_int(ticks);
    }
}

void foresight_bounce(const Course *course, const BulletKind *kind, Bullet *bullet)
{
    float speed = vec_length(bullet->step);
    Sweep sweep = {vec_sub(bullet->position, bullet->step), vec_unit(bullet->step, AXIS_Y), speed + kind->radius,
                   kind->radius * WORLD_RADIUS_SHARE, LAYER_WORLD};
    Hit hit;
    // The impact was foreseen with room to spare, so it may turn out to be a near miss.
    if (!mesh_cast(&course->mesh, &sweep, &hit)) return;
    Vec3 step = vec_along(bullet->step, hit.normal, -(1 + kind->type->bounce) * vec_dot(bullet->step, hit.normal));
    bullet->position = vec_along(sweep.origin, sweep.direction, hit.distance);
    bullet->step = vec_scale(vec_unit(step, hit.normal), clamp(vec_length(step), kind->slowest, kind->fastest));
    bullet->marks += MARK_BOUNCE;
}
