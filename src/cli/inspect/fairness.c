#include "cli/inspect/fairness.h"

#include "render/camera/director.h"
#include "sim/things/scene.h"

enum { WIDTH = 640, HEIGHT = 360, REMEMBERED_TICKS = 180, MOST_SIGHTINGS = 32768 };
static const float LEAST_PIXELS = 3;
static const float FAR = 500; // m
/// Bullets have no names. One is known again by its birth, and by being within this distance (m) of where it must be.
static const float SAME_BULLET = 0.5f;
/// The bullet that hit is looked for within this distance (m) of the hit's place.
static const float HIT_REACH = 2;

typedef struct {
    Vec3 position, step;
    int32_t birth;
} Sighting;

/// What the camera showed after one tick.
typedef struct {
    Vec3 eye;
    Sighting *sightings;
    int count;
} Frame;

struct Fairness {
    Director director;
    Frame frames[REMEMBERED_TICKS]; // a ring, by tick
    Sighting *near;                 // the bullets close to the player after the last tick, in view or not
    int near_count;
    uint32_t target_hits; // the storm's count, after the last tick
};

Fairness *fairness_new(Arena *arena)
{
    Fairness *fairness = ARENA_NEW(arena, Fairness, 1);
    for (int i = 0; i < REMEMBERED_TICKS; i++)
        fairness->frames[i].sightings = ARENA_NEW(arena, Sighting, MOST_SIGHTINGS);
    fairness->near = ARENA_NEW(arena, Sighting, MOST_SIGHTINGS);
    return fairness;
}

static void record_frame(Fairness *fairness, const World *world, const Course *course)
{
    const float near_reach = 12; // m: further than a bullet and a rider close in one tick
    const View view = {.width = WIDTH, .height = HEIGHT, .alpha = 1, .camera = CAMERA_CHASE};
    Camera camera = director_camera(&fairness->director, world, course, &view, 0, 0, FAR);
    Frame *frame = &fairness->frames[world->tick % REMEMBERED_TICKS];
    frame->eye = camera.eye;
    frame->count = fairness->near_count = 0;
    const BulletPool *pool = &world->storm.pool;
    for (int block = 0; block < pool->block_count; block++) {
        const BlockHeader *header = &pool->headers[block];
        const BulletKind *kind = &course->bullet_setup.kinds[header->kind];
        if (header->kind < FIRST_HARMFUL_KIND || (kind->type->distant && !course->rules->scenery_hurts)) continue;
        // Only the solid body counts, not the glow that is drawn round it.
        float furthest = kind->radius * HEIGHT / (camera.tan_up * LEAST_PIXELS);
        for (int i = 0; i < header->count; i++) {
            Bullet bullet = pool_get(pool, block, i);
            Sighting sighting = {bullet.position, bullet.step, bullet.marks & MARK_BIRTH};
            float depth = vec_dot(vec_sub(bullet.position, camera.eye), camera.forward);
            if (depth <= furthest && frame->count < MOST_SIGHTINGS && camera_sees(&camera, bullet.position, 0))
                frame->sightings[frame->count++] = sighting;
            if (fairness->near_count < MOST_SIGHTINGS &&
                vec_distance(bullet.position, world->player.motion.position) < near_reach)
                fairness->near[fairness->near_count++] = sighting;
        }
    }
}

enum { ANY_BIRTH = -1 };

/// The bullet that will be nearest to `point` after `steps` more ticks, if any is within `reach`.
static const Sighting *find(const Sighting *list, int count, Vec3 point, float steps, int32_t birth, float reach)
{
    const Sighting *nearest = NULL;
    for (int i = 0; i < count; i++) {
        if (birth != ANY_BIRTH && list[i].birth != birth) continue;
        float gap = vec_distance(vec_along(list[i].position, list[i].step, steps), point);
        if (gap >= reach) continue;
        reach = gap;
        nearest = &list[i];
    }
    return nearest;
}

static bool is_hidden(const World *world, const Course *course, Vec3 eye, Vec3 point)
{
    Vec3 line = vec_sub(point, eye);
    Hit hit;
    return world_cast(world, course, &(Sweep){eye, vec_unit(line, AXIS_X), vec_length(line), 0, LAYER_WORLD}, &hit);
}

/// Follows a bullet back through the remembered frames, and counts those that showed it.
static int ticks_in_view(const Fairness *fairness, const World *world, const Course *course, Sighting bullet)
{
    int shown = 0;
    for (int back = 1; back < REMEMBERED_TICKS && back <= world->tick; back++) {
        const Frame *frame = &fairness->frames[(world->tick - back) % REMEMBERED_TICKS];
        const Sighting *seen = find(frame->sightings, frame->count, bullet.position, 0, bullet.birth, SAME_BULLET);
        if (seen) bullet = *seen;
        shown += seen && !is_hidden(world, course, frame->eye, bullet.position);
        bullet.position = vec_sub(bullet.position, bullet.step);
    }
    return shown;
}

static HitVerdict judge(const Fairness *fairness, const World *world, const Course *course)
{
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->type != EVENT_HIT) continue;
        const Sighting *bullet = find(fairness->near, fairness->near_count, event->position, 1, ANY_BIRTH, HIT_REACH);
        // A bullet that struck on the tick of its launch was never there to be seen.
        return bullet && ticks_in_view(fairness, world, course, *bullet) >= FAIR_WARNING_TICKS ? HIT_FAIR : HIT_UNFAIR;
    }
    return HIT_NONE;
}

HitVerdict fairness_observe(Fairness *fairness, const World *world, const Course *course)
{
    bool struck = world->tick > 0 && world->storm.target_hits != fairness->target_hits;
    HitVerdict verdict = struck ? judge(fairness, world, course) : HIT_NONE;
    fairness->target_hits = world->storm.target_hits;
    if (world->phase == PHASE_RIDING && world->phase_ticks == 0)
        director_cut(&fairness->director, world, course);
    else
        director_step(&fairness->director, world, course);
    record_frame(fairness, world, course);
    return verdict;
}
