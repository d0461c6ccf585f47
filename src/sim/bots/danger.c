#include "sim/bots/danger.h"

#include "sim/bots/line.h"
#include "sim/bullets/storm.h"
#include "sim/machines/machines.h"

enum { MOST_SIGHTS = 3072 };

void danger_of_bullets(const World *world, const Course *course, const Vehicle *vehicle, float margin,
                       const float *lanes, float *danger, int count)
{
    float speed = greater(vec_length(vehicle->motion.velocity), 10);
    Station middle = track_sample(&course->track, vehicle->spot.distance + speed * LOOK_SECONDS * 0.6f);
    BulletSight sights[MOST_SIGHTS];
    int seen = storm_look(world, course, middle.position, speed * LOOK_SECONDS * 0.5f, sights, MOST_SIGHTS);
    TrackSpot hint = {.station = track_station_at(&course->track, middle.distance)};
    for (const BulletSight *bullet = sights; bullet < sights + seen; bullet++) {
        TrackSpot spot = track_follow(&course->track, hint, bullet->position);
        const Station *station = &course->track.stations[spot.station];
        float closing = speed - vec_dot(bullet->velocity, station->forward);
        float seconds = (spot.distance - vehicle->spot.distance) / greater(closing, 1);
        float height = spot.height + vec_dot(bullet->velocity, station->up) * seconds;
        if (seconds < 0.3f || fabsf(height - 1) > 0.8f + bullet->radius) continue;
        float side = spot.side + vec_dot(bullet->velocity, station->right) * seconds;
        for (int i = 0; i < count; i++) {
            if (fabsf(line_lane_side(station, lanes[i]) - side) < margin + bullet->radius)
                danger[i] += 1 / (seconds * seconds);
        }
    }
}

void danger_of_machines(const World *world, const Course *course, const Vehicle *vehicle, const float *lanes,
                        float *danger, int count)
{
    const float doubt = 0.08f; // s
    float speed = greater(vec_length(vehicle->motion.velocity), 10);
    for (int index = 0; index < course->thing_setup.machine_count; index++) {
        const Placed *placed = &course->items[course->thing_setup.machines[index].item];
        float seconds = (placed->distance - vehicle->spot.distance) / speed;
        if (!placed->kind->machine->blow || seconds < 0 || seconds > 1.7f * LOOK_SECONDS) continue;
        for (int guess = -1; guess <= 1; guess++) {
            Box blow = machine_blow(world, placed, seconds + (float)guess * doubt);
            for (int i = 0; i < count; i++) {
                Vec3 there = station_point(&placed->station, line_lane_side(&placed->station, lanes[i]), 0.5f);
                // The wider the berth the better, up to a point.
                for (int berth = 1; berth <= 3 && box_crossed(&blow, there, there, 3.2f - 0.9f * (float)berth); berth++)
                    danger[i] += (float)berth / greater(seconds * seconds, 0.1f);
            }
        }
    }
}

int danger_of_holes(const Scene *scene, const Station *station, float lane)
{
    const float above = 3, below = 0.8f; // m from the main line
    if (!(station->flags & STRETCH_BARE) || !(station->flags & STRETCH_FLOOR)) return 0;
    int holes = 0;
    // A driver keeps well clear of an edge, since they know that they steer roughly.
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec3 origin = station_point(station, line_lane_side(station, lane) + (float)hand, above);
        Hit hit;
        holes += !scene_cast(scene, &(Sweep){origin, vec(0, -1, 0), above + below, 0, MASK_GROUND}, &hit);
    }
    return holes;
}

bool danger_is_below(const Course *course, const Vehicle *vehicle)
{
    const float high = 3.5f; // m
    uint32_t flags = course->track.stations[vehicle->spot.station].flags;
    return course->thing_setup.structure_count > 0 && vehicle_chassis(vehicle) && vehicle->spot.height > high &&
           (flags & (STRETCH_FLOOR | STRETCH_BARE)) == STRETCH_FLOOR;
}
