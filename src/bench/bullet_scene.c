#include "bench/bullet_scene.h"

#include "sim/bullets/flight.h"
#include "sim/bullets/storm.h"
#include "sim/course/assembly.h"
#include "sim/tick.h"

enum { LIFETIME_TICKS = 210, RIDERS = 1 + LEVEL_MAX_RIVALS };

/// The sheet is this many metres across and deep, and this far up. At 960x540 a metre of it is 5 pixels.
#define SHEET_WIDTH 192.0f
#define SHEET_DEPTH 108.0f
#define SHEET_HEIGHT 60.0f
#define EYE_ABOVE_SHEET 150.0f

#define RIDER_SPEED 28.0f   // m/s
#define LAUNCHED_NEAR 0.31f // the share launched beside the track; enough stay to make a fifth of all
#define SHEET_CIRCLE 5.1f   // m: the radius that a dart's speed and curve give

// clang-format off
#define FILE_OF(path, text) {path, text, sizeof(text) - 1}
#define MIXED_TYPE(name, member) \
    FILE_OF("bullets/" name ".json", "{" member JSON_TEXT(, "format": 1, "lifetime": 3.5, "speed": 9, "max_speed": 25) "}")

// A level takes its kinds from its patterns, in order. Its turret is never started.
static const Asset track_files[] = {
    MIXED_TYPE("straight", JSON_TEXT("acceleration": 0)),
    MIXED_TYPE("accelerating", JSON_TEXT("acceleration": 4)),
    MIXED_TYPE("falling", JSON_TEXT("gravity": 9.81)),
    MIXED_TYPE("homing", JSON_TEXT("homing": 40)),
    MIXED_TYPE("curving", JSON_TEXT("curve": 35)),
    FILE_OF("patterns/scene.json", JSON_TEXT({"format": 1, "volleys": [
        {"bullet": "straight"}, {"bullet": "accelerating"}, {"bullet": "falling"}, {"bullet": "homing"},
        {"bullet": "curving"}]})),
};
static const int percent_of_kind[] = {25, 25, 25, 10, 15};
enum { FALLING = 2 };

static const Asset track_level = FILE_OF("scene", JSON_TEXT({"format": 1, "sim": 2, "vehicle": "bike", "track": [
    {"piece": "straight", "length": 120, "width": 12, "rails": "both",
     "items": [{"item": "turret", "pattern": "scene"}]},
    {"piece": "curve", "angle": 90, "radius": 70, "bank": 12, "rails": "both"},
    {"piece": "straight", "length": 110, "rise": 8},
    {"piece": "curve", "angle": 90, "radius": 60, "rails": "left"},
    {"piece": "straight", "length": 50}, {"piece": "loop", "radius": 10, "rails": "both"},
    {"piece": "straight", "length": 80, "rise": -6},
    {"piece": "curve", "angle": 80, "radius": 70, "bank": 10, "rails": "both"},
    {"piece": "straight", "length": 60}]}));

static const Asset sheet_files[] = {
    FILE_OF("bullets/circling.json", JSON_TEXT(
        {"format": 1, "speed": 8, "curve": 90, "lifetime": 60, "radius": 0.2, "scale": 2.2, "sprite": "dart",
         "faces_travel": true, "second_colour": "#19e6ff"})),
    FILE_OF("patterns/scene.json", JSON_TEXT({"format": 1, "volleys": [{"bullet": "circling"}]})),
};

static const Asset fight_files[] = {
    FILE_OF("bullets/circling.json", JSON_TEXT(
        {"format": 1, "speed": 8, "curve": 90, "lifetime": 60, "radius": 0.2, "second_colour": "#19e6ff"})),
    FILE_OF("patterns/scene.json", JSON_TEXT({"format": 1, "volleys": [{"bullet": "circling"}]})),
};

/// Of the bullets in view at 960x540 in the expert's runs of levels 32 and 40: their widths in pixels, and how many in a
/// thousand have about each. tests/bench/pixi-particles.mjs has the same.
static const struct { float pixels; int share; } fight_sizes[] = {
    {1.5f, 360}, {2.8f, 224}, {5.7f, 139}, {11, 182}, {23, 60}, {45, 28}, {90, 7}};
#define ORB_PIXELS_IN_SHEET 2.0f

static const Asset sheet_level = FILE_OF("scene", JSON_TEXT({"format": 1, "sim": 2, "vehicle": "bike", "track": [
    {"piece": "straight", "length": 20, "items": [{"item": "turret", "pattern": "scene"}]}]}));
// clang-format on

static float draw(BulletScene *scene, float low, float high)
{
    return random_between(&scene->random, low, high);
}

static Vec3 draw_between(BulletScene *scene, Vec3 low, Vec3 high)
{
    Vec3 drawn;
    for (int axis = 0; axis < 3; axis++) drawn.raw[axis] = draw(scene, low.raw[axis], high.raw[axis]);
    return drawn;
}

/// From a station's own axes, of along, up and across, to the world's.
static Vec3 turn_to(const Station *station, Vec3 local)
{
    return vec_along(vec_along(vec_scale(station->forward, local.x), station->up, local.y), station->right, local.z);
}

static void launch_by_track(BulletScene *scene, int kind)
{
    const Station *station = &scene->posts[random_below(&scene->random, BULLET_SCENE_POSTS)];
    Vec3 offset, velocity;
    if (draw(scene, 0, 1) < LAUNCHED_NEAR) {
        offset = draw_between(scene, vec(-2, 0.5f, -8), vec(2, 4.5f, 8));
        velocity = draw_between(scene, vec(-9, -0.4f, -1), vec(9, 0.6f, 1));
    } else {
        offset = draw_between(scene, vec(0, 8, -60), vec(0, 60, 60));
        velocity = draw_between(scene, vec(-9, -4, -9), vec(9, 6, 9));
    }
    velocity = turn_to(station, velocity);
    // Thrown upward, those that fall last about as long as the rest.
    if (kind == FIRST_HARMFUL_KIND + FALLING) velocity.y += 14;
    flight_launch(&scene->world->storm.pool, scene->course, kind, vec_add(station->position, turn_to(station, offset)),
                  velocity, 0, scene->world->tick);
}

/// How far a bullet is from the eye, beside the sheet.
static float draw_depth(BulletScene *scene)
{
    if (scene->kind != BULLET_SCENE_FIGHT) return 1;
    int size = 0;
    for (int left = random_below(&scene->random, 1000); (left -= fight_sizes[size].share) >= 0;) size++;
    return ORB_PIXELS_IN_SHEET / fight_sizes[size].pixels;
}

static void launch_in_sheet(BulletScene *scene, int kind)
{
    float half_width = SHEET_WIDTH / 2 - SHEET_CIRCLE - 1, half_depth = SHEET_DEPTH / 2 - SHEET_CIRCLE - 1;
    Vec3 centre =
        draw_between(scene, vec(-half_width, SHEET_HEIGHT, -half_depth), vec(half_width, SHEET_HEIGHT, half_depth));
    float angle = draw(scene, -PI, PI);
    Vec3 heading = vec(cosine(angle), 0, sine(angle));
    Vec3 position = vec_along(centre, vec_cross(heading, AXIS_Y), -SHEET_CIRCLE);
    float depth = draw_depth(scene);
    position = vec_lerp(vec(0, SHEET_HEIGHT + EYE_ABOVE_SHEET, 0), position, depth);
    flight_launch(&scene->world->storm.pool, scene->course, kind, position,
                  vec_scale(heading, depth * scene->course->bullet_setup.kinds[kind].type->speed),
                  (centre.x + half_width) / (2 * half_width), scene->world->tick);
}

/// Brings the bullets up to `count`, with each kind at its share.
static void top_up(BulletScene *scene, int count)
{
    Storm *storm = &scene->world->storm;
    int percent = 0, placed = 0;
    for (int kind = FIRST_HARMFUL_KIND; kind < scene->course->bullet_setup.kind_count; kind++) {
        percent += scene->kind == BULLET_SCENE_TRACK ? percent_of_kind[kind - FIRST_HARMFUL_KIND] : 100;
        int quota = count * percent / 100 - placed;
        for (int missing = quota - storm->pool.sizes[kind]; missing > 0; missing--, scene->launched++)
            (scene->kind == BULLET_SCENE_TRACK ? launch_by_track : launch_in_sheet)(scene, kind);
        placed += quota;
    }
    storm->count = storm->pool.count;
}

/// Slides each bike along the track, so that the time is the bullets' and not the suspension's.
static void move_riders(BulletScene *scene)
{
    World *world = scene->world;
    const Track *track = &scene->course->track;
    world->last_centre = vehicle_centre(&world->player);
    for (int i = 0; i < RIDERS; i++) {
        Vehicle *vehicle = i == 0 ? &world->player : &world->race.rivals[i - 1];
        // There and back, so that none jumps from the finish to the start.
        float laps = (float)i / RIDERS + (float)world->tick * TICK_SECONDS * RIDER_SPEED / track->length;
        Station station = track_sample(track, track->length * fabsf(laps - 2 * floorf(laps / 2 + 0.5f)));
        Vec3 position = station_point(&station, (float)(i % 3 - 1) * 3, 0.75f);
        vehicle->motion.velocity = vec_scale(vec_sub(position, vehicle->motion.position), TICKS_PER_SECOND);
        vehicle->motion.position = position;
        vehicle->motion.rotation = station_rotation(&station);
    }
    // The player is never safe and never out of health, and so is a target on every tick.
    world->player_mask = MASK_PLAYER;
    world->safe_ticks = 0;
    world->health = FULL_HEALTH;
}

static void step_toward(BulletScene *scene, int count)
{
    World *world = scene->world;
    world->tick++;
    world->event_count = 0;
    if (scene->kind == BULLET_SCENE_TRACK) move_riders(scene);
    storm_step(world, scene->course);
    top_up(scene, count);
}

void bullet_scene_step(BulletScene *scene)
{
    step_toward(scene, scene->count);
}

static void settle_track(BulletScene *scene)
{
    World *world = scene->world;
    const Track *track = &scene->course->track;
    for (int i = 0; i < BULLET_SCENE_POSTS; i++)
        scene->posts[i] = track_sample(track, track->length * (float)i / BULLET_SCENE_POSTS);
    world->race.rival_count = LEVEL_MAX_RIVALS;
    for (int i = 0; i < LEVEL_MAX_RIVALS; i++) world->race.rivals[i] = world->player;
    // Filling over one lifetime spreads the bullets' ages evenly, and two more let the mix settle.
    for (int tick = 1; tick <= 3 * LIFETIME_TICKS; tick++)
        step_toward(scene, scene->count * min_int(tick, LIFETIME_TICKS) / LIFETIME_TICKS);
}

BulletScene *bullet_scene_open(Arena *arena, BulletSceneKind kind, int count, Error *error)
{
    bool on_track = kind == BULLET_SCENE_TRACK;
    AssetList files = on_track
                          ? (AssetList){track_files, COUNT_OF(track_files)}
                          : (AssetList){kind == BULLET_SCENE_FIGHT ? fight_files : sheet_files, COUNT_OF(sheet_files)};
    const Library *library = library_load(arena, files, error);
    const Course *course =
        library ? course_load(arena, library, on_track ? &track_level : &sheet_level, NULL, error) : NULL;
    if (!course) return NULL;
    BulletScene *scene = ARENA_NEW(arena, BulletScene, 1);
    *scene = (BulletScene){kind, course, ARENA_NEW(arena, World, 1), .count = count};
    world_start(scene->world, course);
    scene->world->storm.next_emitter = course->bullet_setup.emitter_count;
    if (on_track) settle_track(scene);
    bullet_scene_step(scene);
    return scene;
}

float bullet_scene_share_near_track(const BulletScene *scene, float distance)
{
    const BulletPool *pool = &scene->world->storm.pool;
    int near = 0;
    for (int block = 0; block < pool->block_count; block++) {
        for (int i = 0; i < pool->headers[block].count; i++) {
            Hit hit;
            near += mesh_touch(&scene->course->mesh, pool_get(pool, block, i).position, distance, LAYER_WORLD, &hit);
        }
    }
    return (float)near / (float)pool->count;
}

Camera bullet_scene_sheet_camera(float aspect)
{
    const float above = EYE_ABOVE_SHEET;
    float field = 2 * arctangent(greater(SHEET_DEPTH, SHEET_WIDTH / aspect) / 2, above);
    return camera_make(vec(0, SHEET_HEIGHT + above, 0), vec(0, 0, 0), vec(0, 0, -1), field, aspect, 10 * above);
}
