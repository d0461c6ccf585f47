#include "render/landscape/wreckage.h"

#include "base/random.h"

#include <string.h>

static const float FLIGHT = 170;         // m that the storm covers while a thing flies
static const float THROW = 210;          // m that a thing gains on the storm in that time
static const float BYSTANDER_THROW = 70; // m, likewise
static const float HAIL_REACH = 100;     // m ahead of the storm at which it takes a bystander
static const float RIDER_REACH = 34;     // m ahead of the rider, at most, so that nothing solid is long unseen
static const float BYSTANDER_ROOM = 6;   // m that a bystander keeps from the road's edge
static const float LARGEST = 22;         // m: the radius to which a larger thing breaks down
static const float LARGEST_SHARD = 6;    // m
static const float SIGHT_ROOM = 4;       // m kept clear round each line of sight
static const float GAP_RATE = 25;        // m/s at which the eased gap follows the true one
static const float OVERRUN_SPEED = 30;   // m/s
enum { SIGHT_LINES = 7, SIGHT_STEP = 18, SHARDS = 9, MOST_SHARDS = 110 };

/// One frame's storm.
typedef struct {
    Stage *stage;
    const Model *shard;
    Vec3 road[SIGHT_LINES]; // the points that must stay in sight
    int shards_left;
} Gale;

/// A thing in the air.
typedef struct {
    Pose pose;
    float radius; // m
} Flotsam;

static Tear tear_of(const Course *course, const Structure *structure, const Model *model, int index)
{
    Station station = track_sample(&course->track, structure->distance);
    Bounds bounds = model->count > 0 ? vertices_bounds(model->vertices, model->count) : (Bounds){0};
    float furthest = -INFINITY, left = INFINITY, right = -INFINITY;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 arm = bounds.low;
        for (int axis = 0; axis < 3; axis++)
            if (corner >> axis & 1) arm.raw[axis] = bounds.high.raw[axis];
        arm = vec_along(vec_sub(structure->origin, station.position), quat_rotate(structure->rotation, arm),
                        structure->size);
        furthest = greater(furthest, vec_dot(arm, station.forward));
        left = lesser(left, vec_dot(arm, station.right));
        right = greater(right, vec_dot(arm, station.right));
    }
    float room = station.width / 2 + BYSTANDER_ROOM;
    bool is_beside = left > room || right < -room;
    if (is_beside && structure->motion == MOTION_STILL && structure->size * model->radius <= LARGEST)
        return (Tear){structure->distance, left > 0 ? 1 : -1, true};
    return (Tear){structure->distance + furthest, index % 2 ? 1 : -1, false};
}

Wreckage wreckage_make(Shaper *shaper, const Course *course, const StructureMeshes *meshes)
{
    if (!course->is_endless) return (Wreckage){0};
    const ThingSetup *setup = meshes->setup;
    shape_box(shaper, vec(0, 0, 0), vec(1, 1, 1), COLOUR_WHITE | FINISH_PAINT);
    Wreckage wreckage = {.shard = shape_finish(shaper), .time = INFINITY};
    wreckage.tears = ARENA_NEW(shaper->arena, Tear, setup->structure_count);
    for (int i = 0; i < setup->structure_count; i++)
        wreckage.tears[i] = tear_of(course, &setup->structures[i], &meshes->models[setup->structures[i].blueprint], i);
    return wreckage;
}

/// The largest that a thing may be here without hiding the road.
static float room_at(const Gale *gale, Vec3 point)
{
    Vec3 eye = gale->stage->camera.eye;
    float room = INFINITY;
    for (int i = 0; i < SIGHT_LINES; i++) {
        Vec3 line = vec_sub(gale->road[i], eye);
        float share = clamp(vec_dot(vec_sub(point, eye), line) / greater(vec_dot(line, line), 1), 0, 1);
        room = lesser(room, vec_distance(point, vec_along(eye, line, share)));
    }
    return greater(room - SIGHT_ROOM, 0);
}

/// Where a thing that stood as `home` is, once `age` has gone from 0 to 1.
static Flotsam fly(const Gale *gale, Flotsam home, Tear tear, float age, Random *random)
{
    float radius = lesser(home.radius, LARGEST);
    float gain = (tear.is_bystander ? BYSTANDER_THROW : THROW) * random_between(random, 0.8f, 1.2f);
    float out = radius + random_between(random, 3, 14), up = radius * 0.5f + random_between(random, 2, 13);
    Vec3 axis = AXIS_X;
    axis.y = random_between(random, -1, 1);
    axis.z = random_between(random, -1, 1);
    float spin = tear.side * random_between(random, 2, 4) * (1 + 6 / (radius + 1));

    // A bystander is seen to leave the ground, so it gathers speed. The rest are out of sight until they overtake.
    float along = tear.is_bystander ? (FLIGHT + gain) * age * sqrtf(age) : FLIGHT * age + gain * age * (2 - age);
    const Track *track = &gale->stage->course->track;
    Station from = track_sample(track, lesser(tear.distance, track->length));
    Station to = track_sample(track, lesser(tear.distance + along, track->length));
    Vec3 right = vec_unit(vec_flatten(to.right, AXIS_Y), AXIS_Z);
    Vec3 aloft = vec_along(vec_scale(right, tear.side * (to.width / 2 + out)), AXIS_Y, up);
    float risen = share_between(age, 0, 0.25f);
    Vec3 offset = vec_lerp(vec_sub(home.pose.position, from.position), aloft, risen * (2 - risen));
    Pose pose = {vec_add(to.position, offset),
                 quat_mul(quat_about(vec_unit(axis, AXIS_X), spin * age), home.pose.rotation)};
    radius = lerp(home.radius, radius, share_between(age, 0, 0.1f)) * share_between(age, 1, 0.8f);
    return (Flotsam){pose, lerp(radius, lesser(radius, room_at(gale, pose.position)), share_between(age, 0, 0.03f))};
}

/// Some of its blueprint's parts fly by themselves, on both sides of the road.
static void throw_shards(Gale *gale, const Structure *structure, Tear tear, float age, Random *random)
{
    const Blueprint *blueprint = &gale->stage->course->thing_setup.blueprints[structure->blueprint];
    for (int i = 0; i < min_int(SHARDS, blueprint->part_count); i++) {
        const BlueprintPart *part = &blueprint->parts[random_below(random, blueprint->part_count)];
        Vec3 size = vec_scale(part->size, structure->size);
        for (int axis = 0; axis < 3; axis++)
            size.raw[axis] = clamp(size.raw[axis], 0.4f, LARGEST_SHARD / (float)(axis + 1));
        Vec3 at = vec_along(structure->origin, quat_rotate(structure->rotation, part->at), structure->size);
        Flotsam home = {{at, structure->rotation}, vec_length(size) / 2};
        if (!tear.is_bystander) tear.side = -tear.side;
        Flotsam shard = fly(gale, home, tear, age, random);
        if (shard.radius <= 0 || gale->shards_left == 0 || !stage_sees(gale->stage, shard.pose.position, shard.radius))
            continue;
        gale->shards_left--;
        Style style = {.paint = part->painted ? structure->paint : colour_from(part->colour)};
        stage_model_scaled(gale->stage, gale->shard, shard.pose, vec_scale(size, shard.radius / home.radius), style);
    }
}

static void throw_whole(const Gale *gale, StructurePlace *place, Tear tear, float age, Random *random)
{
    Flotsam home = {.radius = place->radius};
    memcpy(home.pose.position.raw, place->position, sizeof place->position);
    memcpy(home.pose.rotation.raw, place->rotation, sizeof place->rotation);
    Flotsam whole = fly(gale, home, tear, age, random);
    memcpy(place->position, whole.pose.position.raw, sizeof place->position);
    memcpy(place->rotation, whole.pose.rotation.raw, sizeof place->rotation);
    place->size *= whole.radius / greater(home.radius, 0.01f);
    place->radius = whole.radius;
}

static void follow_storm(Wreckage *wreckage, const Stage *stage)
{
    const World *world = stage->world;
    float seconds = stage->time - wreckage->time;
    float gap = world->player.spot.distance - world->front.distance;
    bool has_jumped = seconds < 0 || seconds > 0.5f;
    wreckage->gap = has_jumped ? gap : lesser(gap, wreckage->gap + GAP_RATE * seconds);
    wreckage->overrun = world->front.has_caught && !has_jumped ? wreckage->overrun + OVERRUN_SPEED * seconds : 0;
    wreckage->time = stage->time;
}

void wreckage_throw(Wreckage *wreckage, StructureMeshes *meshes, Stage *stage)
{
    if (!wreckage->tears || stage->world->front.reached == 0) return;
    follow_storm(wreckage, stage);
    const Track *track = &stage->course->track;
    const Vehicle *player = &stage->world->player;
    Vec3 forward = track_sample(track, player->spot.distance).forward;
    float rider = player->spot.distance + vec_dot(vec_sub(stage->player.position, player->motion.position), forward);
    float storm = rider - greater(wreckage->gap, 0), hail = lesser(storm + HAIL_REACH, rider + RIDER_REACH);
    Gale gale = {stage, &wreckage->shard, .shards_left = stage->view.reduced_motion ? 0 : MOST_SHARDS};
    gale.road[0] = stage->player.position;
    for (int i = 1; i < SIGHT_LINES; i++)
        gale.road[i] = track_sample(track, lesser(rider + (float)(i * SIGHT_STEP), track->length)).position;

    for (int i = 0; i < meshes->setup->structure_count; i++) {
        Tear tear = wreckage->tears[i];
        float past = (tear.is_bystander ? hail : storm) - tear.distance;
        if (past <= 0) continue;
        float age = (past + wreckage->overrun) / FLIGHT;
        if (age >= 1) {
            meshes->places[i].size = meshes->places[i].radius = 0;
            continue;
        }
        Random random = {random_mix((uint32_t)i)};
        throw_whole(&gale, &meshes->places[i], tear, age, &random);
        throw_shards(&gale, &meshes->setup->structures[i], tear, age, &random);
    }
}
