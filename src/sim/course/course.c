#include "sim/course/course.h"

float course_slowest_speed(const Course *course)
{
    float slowest = INFINITY;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (course->vehicles_used >> kind & 1) slowest = lesser(slowest, course->vehicles[kind].top_speed);
    }
    return slowest;
}

const Terrain *surface_terrain_at(const Course *course, int piece, float distance, float side)
{
    const Surface *surface = &course->surfaces[piece];
    for (const Region *region = surface->regions; region; region = region->next) {
        if (distance >= region->from && distance <= region->to && side >= region->left && side <= region->right)
            return course->library->terrains[region->terrain];
    }
    return course->library->terrains[surface->terrain];
}

const Terrain *surface_terrain(const Course *course, const Hit *hit)
{
    const Surface *surface = &course->surfaces[hit->surface];
    const Bounds point = {hit->point, hit->point};
    for (const Region *region = surface->regions; region; region = region->next) {
        for (const RegionPart *part = region->parts; part < region->parts + region->part_count; part++) {
            if (!bounds_overlap(&part->bounds, &point)) continue;
            TrackSpot spot = track_follow(&course->track, part->middle, hit->point);
            if (fabsf(spot.height) <= DECK_THICKNESS)
                return surface_terrain_at(course, hit->surface, spot.distance, spot.side);
        }
    }
    return course->library->terrains[surface->terrain];
}

static float weather_share(const Terrain *terrain, Weather weather)
{
    return weather == WEATHER_RAIN ? terrain->in_rain : weather == WEATHER_SNOW ? terrain->in_snow : 1;
}

Grip surface_grip(const Course *course, int surface, const Terrain *terrain)
{
    float share = course->surfaces[surface].material.friction * weather_share(terrain, course->level.weather);
    return (Grip){
        .friction = terrain->friction * share,
        .lateral = terrain->lateral * share,
        .longitudinal = terrain->longitudinal,
        .rolling = terrain->rolling,
        .drag = terrain->drag,
        .stiffness = terrain->stiffness,
        .damping = terrain->damping,
    };
}

float course_braking(const Course *course, const Grip *grip, float braking)
{
    const float loose = 0.025f; // rolling resistance
    if (course->rules->loose_ground_bites || grip->rolling < loose) return INFINITY;
    return lesser(braking, GRAVITY) * grip->friction + grip->rolling * GRAVITY;
}

Theme course_theme_at(const Course *course, float distance)
{
    Border last = {-INFINITY, course->level.theme};
    for (int i = 0; i < course->border_count; i++)
        if (course->borders[i].distance <= distance && course->borders[i].distance >= last.distance)
            last = course->borders[i];
    return (Theme)last.theme;
}
