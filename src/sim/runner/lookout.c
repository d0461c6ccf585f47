#include "sim/runner/lookout.h"

#include "sim/items/track_items.h"
#include "sim/machines/machines.h"
#include "sim/runner/stride.h"
#include "sim/things/channels.h"

enum { ARC_TICKS = 4, LONGEST_FLIGHT = 140, TIMING_SLACK = 8 };
static const float SIGHT = 16;            // m
static const float PROBE_STEP = 0.4f;     // m
static const float PROBE_RADIUS = 0.3f;   // m
static const float STEP_DOWN = 0.75f;     // m in one probe step that is still the same ground
static const float FOOTING = 0.6f;        // m of ground wanted on each side of a landing
static const float DANGER_MARGIN = 0.45f; // m
static const float ROOF_MARGIN = 0.05f;   // m by which an arc stays under a roof that it has met
static const float LEAST_GAIN = 2;        // m
static const float FLOOR_Y = 0.7f;        // the least y of a floor's normal
static const LayerMask UNDERFOOT = MASK_SOLID | LAYER_PROP;

Lookout lookout_make(const World *world, const Course *course, const Vehicle *vehicle)
{
    Lookout lookout = {scene_now(world, course), vehicle, &course->vehicles[VEHICLE_RUNNER].runner,
                       .top_speed = runner_top_speed(course, vehicle)};
    Bounds around = bounds_around(vec_along(vehicle->motion.position, vehicle->runner.along, SIGHT / 2), SIGHT / 2 + 2);
    for (int cursor = 0, index; (index = tree_next(&course->zone_tree, &around, &cursor)) >= 0;) {
        const Zone *zone = &course->zones[index];
        if ((zone->layer & (LAYER_RESPAWN | LAYER_ENEMY)) && lookout.danger_count < MOST_DANGERS)
            lookout.dangers[lookout.danger_count++] = &course->items[zone->item];
        const Placed *placed = &course->items[zone->item];
        if (placed->kind == &item_hazard) lookout.sees_timers |= ((const Hazard *)placed->item->values)->off > 0;
    }
    for (int cursor = 0, index; (index = tree_next(&course->thing_setup.slab_tree, &around, &cursor)) >= 0;)
        lookout.sees_movers |=
            course->thing_setup.slabs[index].trip_ticks > 0 || course->thing_setup.slabs[index].is_moving_part;
    for (int i = 0; i < course->thing_setup.machine_count && lookout.danger_count < MOST_DANGERS; i++) {
        const Placed *placed = &course->items[course->thing_setup.machines[i].item];
        if (!placed->kind->machine->blow || fabsf(placed->distance - vehicle->spot.distance - SIGHT / 4) > SIGHT)
            continue;
        lookout.dangers[lookout.danger_count++] = placed;
        lookout.sees_timers = true;
    }
    return lookout;
}

void lookout_overlook_machines(Lookout *lookout)
{
    int kept = 0;
    for (int i = 0; i < lookout->danger_count; i++) {
        const Placed *placed = lookout->dangers[i];
        if (placed->kind == &item_water || placed->kind == &item_respawn) lookout->dangers[kept++] = placed;
    }
    lookout->danger_count = kept;
    lookout->sees_timers = false;
}

/// Whether a runner whose feet go from one point to another, about `ticks` from now, is in harm's way.
static bool is_dangerous(const Lookout *lookout, Vec3 from, Vec3 to, int ticks)
{
    const World *world = lookout->scene.world;
    int clock = lookout->scene.clock + ticks;
    for (int i = 0; i < lookout->danger_count; i++) {
        const Placed *placed = lookout->dangers[i];
        Box box;
        if (placed->kind == &item_hazard) {
            if (world->safe_ticks > ticks + TIMING_SLACK) continue;
            if (!hazard_is_on(world, placed, clock) && !hazard_is_on(world, placed, clock + TIMING_SLACK)) continue;
            box = hazard_box(placed);
        } else if (placed->kind == &item_water) {
            box = water_box(placed);
        } else if (placed->kind == &item_respawn) {
            box = extent_box(placed);
        } else if (placed->kind->machine) {
            // Of the moments round its arrival, the one that brings the blow nearest.
            box = machine_blow(world, placed, (float)ticks * TICK_SECONDS);
            for (int late = TIMING_SLACK; late <= 4 * TIMING_SLACK; late += TIMING_SLACK) {
                Box later = machine_blow(world, placed, (float)(ticks + late) * TICK_SECONDS);
                if (vec_distance(later.centre, to) < vec_distance(box.centre, to)) box = later;
            }
        } else {
            continue;
        }
        // The box is grown downward by the runner's height, so that one line stands for the whole body.
        box.centre.y -= (RUNNER_HEIGHT - 2 * RUNNER_RADIUS) / 2 + RUNNER_RADIUS;
        box.half_size.y += (RUNNER_HEIGHT - 2 * RUNNER_RADIUS) / 2;
        if (box_crossed(&box, from, to, DANGER_MARGIN)) return true;
    }
    return false;
}

/// A place in the runner's plane.
typedef struct {
    float distance; // m along the track
    Vec3 feet;
    float stretch; // m of track to a level metre
    bool in_loop;
} Spot;

static Spot spot_at(const Lookout *lookout, float distance, float height)
{
    Station station = track_sample(&lookout->scene.course->track, distance);
    float level = vec_length(vec(station.forward.x, 0, station.forward.z));
    Vec3 path = station_footpath(&station);
    return (Spot){distance, vec(path.x, height, path.z), 1 / greater(level, 0.2f),
                  (station.flags & (STRETCH_LOOP | STRETCH_ROLLED)) != 0};
}

static Spot spot_ahead(const Lookout *lookout, const Spot *from, float metres, float climb)
{
    return spot_at(lookout, from->distance + metres * from->stretch, from->feet.y + climb);
}

static Spot present_spot(const Lookout *lookout)
{
    const Vehicle *vehicle = lookout->vehicle;
    Spot spot = spot_at(lookout, vehicle->spot.distance, vehicle->motion.position.y);
    // Over a slope, the nearest point of the main line is not the one straight below.
    for (int i = 0; i < 3 && !spot.in_loop; i++) {
        float astray = vec_dot(vec_sub(vehicle->motion.position, spot.feet), vehicle->runner.along);
        if (fabsf(astray) < PROBE_STEP / 4) break;
        spot = spot_ahead(lookout, &spot, astray, 0);
    }
    return spot;
}

static bool look(const Lookout *lookout, int ticks, Vec3 from, Vec3 to, float radius, LayerMask mask, Hit *hit)
{
    Scene later = lookout->scene;
    later.clock += ticks;
    Sweep sweep = {from, vec_unit(vec_sub(to, from), AXIS_X), vec_distance(from, to), radius, mask};
    return scene_cast(&later, &sweep, hit);
}

static Vec3 lifted(Vec3 point, float metres)
{
    return vec_along(point, AXIS_Y, metres);
}

/// Moves the spot onto the ground that is about level with it, if there is any.
static bool find_ground(const Lookout *lookout, int ticks, Spot *spot)
{
    Hit hit;
    if (!look(lookout, ticks, lifted(spot->feet, STEP_DOWN), lifted(spot->feet, -STEP_DOWN), 0, UNDERFOOT, &hit))
        return false;
    spot->feet.y = hit.point.y;
    return true;
}

static bool meets_wall(const Lookout *lookout, Vec3 from, Vec3 to)
{
    const float heights[] = {0.3f, 0.9f, 1.55f};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Hit hit;
        if (look(lookout, 0, lifted(from, heights[i]), lifted(to, heights[i]), 0, UNDERFOOT & ~LAYER_PLATFORM, &hit) &&
            hit.face.y < FLOOR_Y)
            return true;
    }
    return false;
}

static bool is_dangerous_to_cross(const Lookout *lookout, const Spot *entry, int ticks)
{
    // A hazard that is off may come on while it is being crossed.
    for (int i = 0; i < lookout->danger_count; i++) {
        const Placed *placed = lookout->dangers[i];
        if (placed->kind != &item_hazard) continue;
        float half = ((const Hazard *)placed->item->values)->length / 2 + DANGER_MARGIN;
        float into = entry->distance - (placed->distance - half);
        if (into < 0 || into > 2 * PROBE_STEP) continue;
        for (int step = 0; (float)step < 2 * half + 1; step++) {
            Spot inside = spot_ahead(lookout, entry, lesser((float)step, 2 * half - into), 0);
            int later = ticks + TIMING_SLACK + (int)((float)step / lookout->top_speed * TICKS_PER_SECOND);
            if (is_dangerous(lookout, inside.feet, inside.feet, later)) return true;
        }
    }
    return is_dangerous(lookout, entry->feet, entry->feet, ticks);
}

Way lookout_way(const Lookout *lookout, float reach)
{
    Spot spot = present_spot(lookout);
    // Once in a hazard, the quickest way out is on.
    bool inside = is_dangerous(lookout, spot.feet, spot.feet, 0);
    for (int step = 0; (float)step * PROBE_STEP < reach && !spot.in_loop; step++) {
        float gone = (float)step * PROBE_STEP;
        Spot next = spot_ahead(lookout, &spot, PROBE_STEP, 0);
        if (next.in_loop) break;
        if (meets_wall(lookout, spot.feet, next.feet)) return (Way){WAY_WALL, gone};
        if (!find_ground(lookout, 0, &next)) return (Way){WAY_EDGE, gone};
        int ticks = (int)((gone + PROBE_STEP) / lookout->top_speed * TICKS_PER_SECOND);
        if (!inside && is_dangerous_to_cross(lookout, &next, ticks)) return (Way){WAY_DANGER, gone};
        spot = next;
    }
    return (Way){WAY_CLEAR, reach};
}

bool lookout_can_drop(const Lookout *lookout)
{
    int ground = lookout->vehicle->runner.ground_body;
    return ground != NO_BODY && scene_body(&lookout->scene, ground).layer == LAYER_PLATFORM;
}

bool lookout_sees_way_below(const Lookout *lookout, float reach)
{
    if (!lookout_can_drop(lookout)) return false;
    Spot spot = present_spot(lookout);
    Hit hit;
    if (!look(lookout, 0, lifted(spot.feet, -2 * ONE_WAY_MARGIN), lifted(spot.feet, -SIGHT), 0, MASK_GROUND, &hit))
        return false;
    spot.feet.y = hit.point.y;
    Spot beyond = spot_ahead(lookout, &spot, reach, 0);
    return !is_dangerous(lookout, spot.feet, spot.feet, 0) && !meets_wall(lookout, spot.feet, beyond.feet);
}

/// A jump being followed through the air.
typedef struct {
    Spot spot;
    float run, rise; // m/s
    int ticks;
    bool blocked;
    int from, onto; // the bodies that it left and came down on, or NO_BODY
} Arc;

/// The metres along the track that a body will go in so many ticks.
static float travel_of(const Lookout *lookout, int body, int ticks)
{
    if (!body_is(body, BODY_SLAB)) return 0;
    Scene later = lookout->scene;
    later.clock += ticks;
    Vec3 way = vec_sub(scene_body(&later, body).solid.centre, scene_body(&lookout->scene, body).solid.centre);
    return vec_dot(way, lookout->vehicle->runner.along);
}

/// The metres that both the ground that an arc left and the ground that it lands on go during it.
static float shared_travel(const Lookout *lookout, const Arc *arc)
{
    float from = travel_of(lookout, arc->from, arc->ticks), onto = travel_of(lookout, arc->onto, arc->ticks);
    return clamp(onto, lesser(from, 0), greater(from, 0));
}

/// `goal` is the distance along the track that a landing has to pass.
static Touchdown judge_landing(const Lookout *lookout, const Arc *arc, float goal)
{
    Spot before = spot_ahead(lookout, &arc->spot, -FOOTING, 0);
    Spot after = spot_ahead(lookout, &arc->spot, FOOTING, 0);
    if (is_dangerous(lookout, arc->spot.feet, after.feet, arc->ticks + TIMING_SLACK)) return ENDS_BADLY;
    bool at_wall = meets_wall(lookout, arc->spot.feet, after.feet);
    if (arc->blocked && at_wall) return ENDS_AT_WALL;
    // A jump that comes down on the cart that it left has got nowhere.
    if (arc->spot.distance < goal + shared_travel(lookout, arc)) return ENDS_SHORT;
    bool room_after = at_wall || find_ground(lookout, arc->ticks, &after);
    return room_after && find_ground(lookout, arc->ticks, &before) ? ENDS_WELL : ENDS_NARROWLY;
}

/// Moves the arc on by ARC_TICKS, first along and then up or down. Returns whether it has landed.
static bool advance(const Lookout *lookout, Arc *arc, bool running)
{
    const RunnerSpec *spec = lookout->spec;
    const float seconds = ARC_TICKS * TICK_SECONDS;
    float wanted = running ? greater(lookout->top_speed, arc->run - 5 * seconds) : 0;
    float run = approach(arc->run, wanted, (running && arc->run >= 0 ? spec->acceleration : spec->stopping) * seconds);
    float rise = greater(arc->rise - spec->gravity * seconds, -spec->fall_speed);
    float climb = (arc->rise + rise) / 2 * seconds;
    Spot next = spot_ahead(lookout, &arc->spot, (arc->run + run) / 2 * seconds, climb);
    arc->ticks += ARC_TICKS;
    arc->run = run;
    arc->rise = rise;

    Hit hit;
    float head = RUNNER_HEIGHT - PROBE_RADIUS;
    LayerMask solid = UNDERFOOT & ~LAYER_PLATFORM;
    bool was_blocked = arc->blocked;
    arc->blocked = false;
    if (look(lookout, arc->ticks, lifted(arc->spot.feet, head), lifted(next.feet, head), PROBE_RADIUS, solid, &hit)) {
        arc->blocked = hit.normal.y > -FLOOR_Y;
        if (!arc->blocked) {
            float share = hit.distance / greater(vec_distance(arc->spot.feet, next.feet), 0.01f);
            next.feet.y = lerp(arc->spot.feet.y, next.feet.y, share) - ROOF_MARGIN;
            arc->rise = 0;
        }
    }
    for (int attempt = 0; attempt < 2; attempt++) {
        if (arc->blocked) next = spot_at(lookout, arc->spot.distance, next.feet.y);
        if (!look(lookout, arc->ticks, lifted(arc->spot.feet, RUNNER_RADIUS), lifted(next.feet, RUNNER_RADIUS),
                  PROBE_RADIUS, climb < 0 ? UNDERFOOT : solid, &hit))
            break;
        if (hit.normal.y >= FLOOR_Y) {
            float share = hit.distance / greater(vec_distance(arc->spot.feet, next.feet), 0.01f);
            arc->spot = spot_at(lookout, lerp(arc->spot.distance, next.distance, share), hit.point.y);
            arc->blocked |= was_blocked;
            arc->onto = hit.body;
            return true;
        }
        arc->blocked = true;
    }
    if (arc->blocked) arc->run = 0;
    arc->spot = next;
    return next.in_loop;
}

/// Follows a flight to its end, where it leaves the arc.
static Touchdown fly(const Lookout *lookout, Arc *arc, Flight flight, float goal)
{
    const Track *track = &lookout->scene.course->track;
    int clinging = 0;
    Touchdown missed = ENDS_BADLY;
    while (arc->ticks < LONGEST_FLIGHT) {
        if (arc->ticks == flight.air_jump) {
            // Beside a wall, the key would be a jump away from it.
            if (arc->blocked) return ENDS_BADLY;
            arc->rise = lookout->spec->jump_speed;
        }
        Vec3 from = arc->spot.feet;
        bool landed = advance(lookout, arc, arc->ticks < flight.let_go);
        if (is_dangerous(lookout, from, arc->spot.feet, arc->ticks)) return ENDS_BADLY;
        if (arc->spot.in_loop) return ENDS_WELL;
        if (landed && flight.air_jump != NEVER && arc->ticks <= flight.air_jump) return ENDS_BADLY;
        if (landed) return judge_landing(lookout, arc, goal);
        // A wall is worth having only if it is taller than the deck's own edge.
        clinging = arc->blocked && arc->rise > -lookout->spec->jump_speed ? clinging + 1 : 0;
        if (clinging > 4 && arc->rise < 0 && flight.air_jump == NEVER) missed = ENDS_AT_WALL;
        if (arc->spot.feet.y < track->stations[track_station_at(track, arc->spot.distance)].fall_height) break;
    }
    return missed;
}

/// A neat landing at the foot of a wall is no improvement on reaching the wall, or on scraping onto its top.
static bool gives_up_ground(const Arc *arc, const Arc *plain, Touchdown plain_touchdown)
{
    if (plain_touchdown < ENDS_AT_WALL || arc->spot.distance > plain->spot.distance + RUNNER_RADIUS) return false;
    return plain_touchdown == ENDS_AT_WALL || arc->spot.feet.y < plain->spot.feet.y - 2 * STEP_DOWN;
}

Flight lookout_flight(const Lookout *lookout, float head_start, float rise, int air_jumps)
{
    static const int let_gos[] = {NEVER, 72, 56, 44, 32, 24, 16, 8, 0};
    static const int air_jump_delays[] = {0, 12, 20}; // after the top of the jump
    const Vehicle *vehicle = lookout->vehicle;
    Spot spot = present_spot(lookout);
    Arc start = {spot_ahead(lookout, &spot, head_start, 0),
                 vec_dot(vehicle->motion.velocity, vehicle->runner.along),
                 rise,
                 .blocked = vehicle->runner.wall_ticks > 0,
                 .from = vehicle->runner.ground_body,
                 .onto = NO_BODY};
    if (head_start > 0) find_ground(lookout, 0, &start.spot);
    int top = ARC_TICKS * (int)(greater(rise, 0) / lookout->spec->gravity * TICKS_PER_SECOND / ARC_TICKS);
    // A jump that has only just begun is meant to get somewhere; one that is coming down need only land.
    float goal = start.spot.distance + (rise > 0 ? LEAST_GAIN * rise / lookout->spec->jump_speed : -FOOTING);

    Arc plain = start;
    Flight best = {NEVER, NEVER, ENDS_BADLY};
    const Touchdown plain_touchdown = best.touchdown = fly(lookout, &plain, best, goal);
    int longest = plain.ticks;
    for (int choice = -1; choice < (air_jumps > 0 ? COUNT_OF(air_jump_delays) : 0); choice++) {
        for (int i = choice < 0; i < COUNT_OF(let_gos) && best.touchdown != ENDS_WELL; i++) {
            if (i > 0 && let_gos[i] >= longest) continue;
            Flight flight = {choice < 0 ? NEVER : top + air_jump_delays[choice], let_gos[i], ENDS_BADLY};
            Arc arc = start;
            flight.touchdown = fly(lookout, &arc, flight, goal);
            if (i == 0) longest = arc.ticks;
            if (flight.touchdown > best.touchdown && !gives_up_ground(&arc, &plain, plain_touchdown)) best = flight;
        }
    }
    return best;
}

/// Whether a switch on this channel can be walked back to, or a target on it shot by turning round.
static bool can_go_back_for(const Lookout *lookout, int channel)
{
    const Course *course = lookout->scene.course;
    const Vehicle *vehicle = lookout->vehicle;
    if (channel == 0 || channel_is_thrown(lookout->scene.world, channel, lookout->scene.clock)) return false;
    Bounds around = bounds_around(vehicle->motion.position, SIGHT);
    for (int cursor = 0, index; (index = tree_next(&course->zone_tree, &around, &cursor)) >= 0;) {
        const Placed *placed = &course->items[course->zones[index].item];
        bool is_target = placed->kind == &item_target;
        if (!is_target && placed->kind != &item_switch) continue;
        if (((const Switch *)placed->item->values)->channel != channel || placed->distance >= vehicle->spot.distance)
            continue;
        bool is_within_walk = fabsf(placed->position.y - vehicle->motion.position.y) < STEP_DOWN &&
                              fabsf(placed->item->side) < RUNNER_HEIGHT;
        if (is_target ? scene_has_sight(&lookout->scene, vehicle_centre(vehicle), placed->position) : is_within_walk)
            return true;
    }
    return false;
}

static bool is_just_ahead(const Lookout *lookout, const Placed *placed, float reach)
{
    float ahead = placed->distance - lookout->vehicle->spot.distance;
    return ahead >= 0 && ahead <= reach;
}

bool lookout_missed_switch(const Lookout *lookout, float reach)
{
    const Course *course = lookout->scene.course;
    for (int i = 0; i < lookout->danger_count; i++) {
        const Placed *shut = lookout->dangers[i];
        if (shut->kind != &item_hazard || !is_just_ahead(lookout, shut, reach)) continue;
        const Hazard *hazard = shut->item->values;
        if (!hazard->dormant && can_go_back_for(lookout, hazard->channel)) return true;
    }
    for (int i = 0; i < course->thing_setup.machine_count; i++) {
        const Placed *idle = &course->items[course->thing_setup.machines[i].item];
        if (idle->kind != &item_structure || lookout->scene.world->machines.started[i] > 0) continue;
        if (is_just_ahead(lookout, idle, reach) && can_go_back_for(lookout, structure_channel(idle))) return true;
    }
    return false;
}
