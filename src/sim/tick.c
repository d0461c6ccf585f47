#include "sim/tick.h"

#include "sim/bullets/front.h"
#include "sim/bullets/storm.h"
#include "sim/course/item.h"
#include "sim/player.h"
#include "sim/race/race.h"
#include "sim/respawn.h"
#include "sim/score.h"
#include "sim/things/channels.h"
#include "sim/things/things.h"

#include "sim/flair/flair.h"
#include "sim/machines/machines.h"
#include <string.h>

/// Past the finish the player keeps this share of their speed each tick, to stop within the apron.
static const float ROLL_OUT = 0.965f;

void world_start_at(World *world, const Course *course, int checkpoint)
{
    assert(checkpoint >= 0 && checkpoint < course->checkpoint_count);
    memset(world, 0, offsetof(World, events));
    world->item_count = course->item_count;
    memset(world->item_states, 0, (size_t)course->item_count);
    world->checkpoint = checkpoint;
    player_place(world, course);
    respawn_start_rolling(world, course);
    world->terrain = world->player.motion.terrain;
    world->score.furthest = world->player.spot.distance;
    world->front = (Front){0};
    things_start(world, course);
    machines_reset(world, course, -INFINITY);
    if (checkpoint > 0) channels_catch_up(world, course);
    race_start(world, course);
    storm_start(world, course);
}

void world_start(World *world, const Course *course)
{
    world_start_at(world, course, 0);
}

/// What the vehicle is told to do, which is not always what the player asks.
static Input effective_input(World *world, Input input)
{
    if (world->phase != PHASE_RIDING) return (Input){0};
    if (world->carry_ticks == 0) return input;
    world->carry_ticks--;
    return vehicle_straight_on(&world->player);
}

static void touch_zones(World *world, const Course *course)
{
    Vec3 from = world->last_centre;
    Vec3 to = vehicle_centre(&world->player);
    float reach = vehicle_mover(&world->player)->reach;
    Bounds path = bounds_join(bounds_around(from, reach), bounds_around(to, reach));
    int cursor = 0;
    for (int index; (index = tree_next(&course->zone_tree, &path, &cursor)) >= 0;) {
        const Zone *zone = &course->zones[index];
        const Placed *placed = &course->items[zone->item];
        // Pickups are generous. What ends a run must really be entered.
        float radius = zone->layer & (LAYER_RESPAWN | MASK_HARM) ? vehicle_mover(&world->player)->target_radius : reach;
        if ((zone->layer & world->player_mask) && placed->kind->touch && box_crossed(&zone->box, from, to, radius))
            placed->kind->touch(world, course, placed);
    }
}

/// Falling past a checkpoint or the finish, beside or under the track, is not passing it.
static bool is_on_course(const Vehicle *player, const Course *course)
{
    const float beside = 4; // m
    const Station *station = &course->track.stations[player->spot.station];
    if (!(station->flags & STRETCH_FLOOR)) return true;
    if (course->rules->counts_under_deck && player->motion.grounded) return true;
    return player->spot.height > -DECK_THICKNESS && fabsf(player->spot.side) < station->width / 2 + beside;
}

static void follow_course(World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    if (player->motion.terrain != world->terrain) {
        world->terrain = player->motion.terrain;
        world_emit(world,
                   (Event){.type = EVENT_TERRAIN, .detail = world->terrain, .position = player->motion.position});
    }
    touch_zones(world, course);
    if (vehicle_is_lost(player, course)) player_crash(world, CRASH_FALL);
    if (world->phase != PHASE_RIDING || !is_on_course(player, course)) return;
    while (world->next_cue < course->cue_count && course->cues[world->next_cue].distance <= player->spot.distance) {
        const Placed *placed = &course->items[course->cues[world->next_cue++].item];
        if (placed->kind->pass) placed->kind->pass(world, course, placed);
        if (world->phase != PHASE_RIDING) return;
    }
    if (player->spot.distance >= course->track.length) player_finish(world, score_add_time_bonus(world, course));
}

static void roll_out(World *world, const Course *course)
{
    Motion *motion = &world->player.motion;
    motion->boost = 0;
    motion->velocity.x *= ROLL_OUT;
    motion->velocity.z *= ROLL_OUT;
    if (vehicle_is_lost(&world->player, course))
        vehicle_place(&world->player, course, motion->kind,
                      world->front.has_caught ? course->checkpoints[world->checkpoint].distance : course->track.length,
                      0);
}

/// Back to the last checkpoint, with a moment's safety, and with the section ahead re-armed.
static void respawn(World *world, const Course *course)
{
    respawn_player(world, course);
    score_forfeit_combo(&world->score);
    things_respawn(world, course);
    machines_reset(world, course, world->player.spot.distance);
    storm_respawn(world, course);
    front_respawn(world, course);
    world_emit(world,
               (Event){.type = EVENT_RESPAWN, .detail = world->checkpoint, .position = world->player.motion.position});
}

/// What holds between any two ticks.
static void assert_sound(const World *world, const Course *course)
{
    (void)world, (void)course;
    assert(world->item_count == course->item_count); // it was started on this course
    assert(world->checkpoint < course->checkpoint_count && world->next_cue <= course->cue_count);
    assert(world->player.spot.station < course->track.station_count);
    assert(isfinite(vec_length(world->player.motion.position) + vec_length(world->player.motion.velocity)));
    assert(world->phase != PHASE_RIDING || (world->health > 0 && world->health <= FULL_HEALTH));
    assert(world->storm.pool.count <= BULLET_CAPACITY && world->storm.pool.empty_blocks == 0);
}

void world_step_timed(World *world, const Course *course, Input input, Stopwatch *watch)
{
    stopwatch_start(watch);
    assert_sound(world, course);
    bool respawn_pressed = input_holds(input, BUTTON_RESPAWN) && !input_holds(world->input, BUTTON_RESPAWN);
    world->tick++;
    world->phase_ticks++;
    world->event_count = 0;
    world->input = input;
    if (world->safe_ticks > 0 && --world->safe_ticks == 0 && world->phase == PHASE_RIDING)
        world->player_mask = MASK_PLAYER;

    things_step(world, course);
    stopwatch_lap(watch, "things");
    world->last_centre = vehicle_centre(&world->player);
    if (!respawn_holds_player(world)) vehicle_step(world, course, &world->player, effective_input(world, input));
    score_step(world, course, input_holds(input, BUTTON_FOCUS));
    if (world->phase == PHASE_RIDING) follow_course(world, course);
    if (world->phase == PHASE_FINISHED && world->phase_ticks > 0) roll_out(world, course);

    if (world->phase == PHASE_RIDING && respawn_pressed) {
        world->faults++;
        respawn(world, course);
    } else if (world->phase == PHASE_CRASHED &&
               ((respawn_pressed && course->rules->respawn_cuts_crashes) || world->phase_ticks >= CRASH_TICKS)) {
        respawn(world, course);
    }
    stopwatch_lap(watch, "player");
    race_step(world, course);
    machines_step(world, course);
    stopwatch_lap(watch, "rivals");
    storm_step(world, course);
    front_step(world, course);
    stopwatch_lap(watch, "bullets");
    flair_step(world, course);
    assert_sound(world, course);
}

void world_step(World *world, const Course *course, Input input)
{
    world_step_timed(world, course, input, NULL);
}
