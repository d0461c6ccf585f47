#include "render/landmarks/bays.h"

#include <stdlib.h>

enum { MOST_BAYS = 3000 };

#define ENTRY(name) &landmark_##name,
static const Landmark *const landmarks[] = {LANDMARKS(ENTRY)};

static bool is_on_foot(const Course *course, float distance)
{
    int vehicle = course->level.vehicle;
    for (const Cue *cue = course->cues; cue < course->cues + course->cue_count && cue->distance <= distance; cue++)
        if (course->items[cue->item].kind->relays) vehicle = course->items[cue->item].slot;
    return vehicle == VEHICLE_RUNNER;
}

/// `hand` is the side that it stands on, or 0 if it spans the track.
static Bay bay_at(const Course *course, const Placed *placed, int index, int hand)
{
    const LandmarkItem *item = placed->item->values;
    const Landmark *landmark = landmarks[item->kind];
    Station station = track_sample(&course->track, placed->distance + landmark->bay * item->size * (float)index);
    float half =
        lesser(station.width / 2, station.profile.cup > 0 ? 1 / station.profile.cup : INFINITY) + station.profile.split;
    Vec3 ahead = vec_unit(vec_flatten(station.forward, AXIS_Y), AXIS_X);
    Pose pose = {vec_along(station.position, AXIS_Y, placed->item->height),
                 quat_facing(landmark->tilts ? station.forward : ahead, AXIS_Y)};
    float aside = hand ? (float)hand * (half + fabsf(placed->item->side)) : placed->item->side;
    pose = pose_joint(pose, vec(0, 0, aside), AXIS_Y, hand < 0 ? PI : 0);
    return (Bay){
        landmark, pose, item->size, station.distance, half / item->size, index, is_on_foot(course, station.distance)};
}

static int by_distance(const void *a, const void *b)
{
    float apart = ((const Bay *)a)->distance - ((const Bay *)b)->distance;
    return (apart > 0) - (apart < 0);
}

int bays_list(Arena *arena, const Course *course, Bay **bays)
{
    int count = 0;
    *bays = NULL;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind != &item_landmark) continue;
        const LandmarkItem *item = placed->item->values;
        const Landmark *landmark = landmarks[item->kind];
        float length = lesser(item->length, course->track.length + 30 - placed->distance);
        int repeats = landmark->bay > 0 ? 1 + (int)(length / (landmark->bay * item->size)) : 1;
        for (int index = 0; index < repeats && count < MOST_BAYS; index++) {
            for (int hand = -1; hand <= 1; hand++) {
                if ((hand != 0) != landmark->flanks || (float)hand * placed->item->side < 0) continue;
                Bay bay = bay_at(course, placed, index, hand);
                if (hand <= 0 || !bay.on_foot) *ARENA_PUSH(arena, *bays, count) = bay;
            }
        }
    }
    if (count > 0) qsort(*bays, (size_t)count, sizeof(Bay), by_distance);
    return count;
}

void bay_shape(Shaper *shaper, const Bay *bay, float ground, float water)
{
    int first = shaper->count;
    Vec3 at = bay->pose.position;
    Plot plot = {shaper,
                 bay->half,
                 (ground - at.y) / bay->size,
                 (water - at.y) / bay->size,
                 bay->index,
                 {random_mix((uint32_t)(int)(7 * at.x + 13 * at.z))}};
    bay->landmark->shape(&plot);
    shaper->pose = pose_at(vec(0, 0, 0));
    shaper->mirror = false;
    int end = shaper->count;
    shaper->count = first;
    for (int i = first; i < end; i += 3) {
        const Vertex face[] = {shaper->vertices[i], shaper->vertices[i + 1], shaper->vertices[i + 2]};
        // What would stand between the runner and the camera is cut away.
        bool hides = false;
        for (int k = 0; k < 3; k++)
            hides |= face[k].position.z > bay->half + 0.5f && face[k].position.y * bay->size > -1.5f;
        if (hides && bay->on_foot && !bay->landmark->flanks) continue;
        model_place(&(Model){face, 3, 0}, bay->pose, vec(bay->size, bay->size, bay->size), 0,
                    shaper->vertices + shaper->count);
        shaper->count += 3;
    }
}
