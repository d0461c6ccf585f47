#include "game/editor/trial.h"

#include "game/editor/geometry.h"
#include "game/replay/recorder.h"
#include "sim/bullets/phases.h"
#include "sim/bullets/storm.h"
#include "sim/course/item.h"
#include "sim/things/structures.h"
#include "sim/tick.h"

#include <string.h>

static const float RUN_UP = 30;           // m before the piece
static const float NEAR_START = 20;       // m within which a test ride may as well be a real one
static const float USUAL_PULL = 6;        // m/s², from the start line
static const float USUAL_CORNERING = 12;  // m/s²
static const float CRUISING = 0.9f;       // of top speed
static const float LONGEST_PREVIEW = 300; // m
enum { STUCK_TICKS = 15 * TICKS_PER_SECOND };

float trial_distance(const Course *course, int piece)
{
    const Track *track = &course->track;
    int index = track_station_at(track, track->stations[piece_span(course, piece).first].distance - RUN_UP);
    while (index > 0 && track->stations[index].flags != STRETCH_FLOOR) index--;
    // The front wheel needs floor too.
    float distance = track->stations[max_int(index - 1, 0)].distance;
    return distance > NEAR_START ? distance : 0;
}

/// Sets the player moving along the track.
static void launch(World *world, const Course *course, VehicleKind kind, float distance, float speed)
{
    vehicle_place(&world->player, course, kind, distance, 0);
    world->player.motion.velocity = vec_scale(motion_forward(&world->player.motion), speed);
    world->last_centre = vehicle_centre(&world->player);
}

void trial_start(World *world, const Course *course, float distance)
{
    int checkpoint = 0;
    while (checkpoint + 1 < course->checkpoint_count && course->checkpoints[checkpoint + 1].distance <= distance)
        checkpoint++;
    world_start_at(world, course, checkpoint);
    if (distance <= 0) return;
    VehicleKind kind = (VehicleKind)course->checkpoints[checkpoint].vehicle;
    for (; world->next_cue < course->cue_count && course->cues[world->next_cue].distance <= distance;
         world->next_cue++) {
        const Placed *placed = &course->items[course->cues[world->next_cue].item];
        if (placed->kind->relays) kind = (VehicleKind)placed->slot;
    }
    float bend = greater(fabsf(track_sample(&course->track, distance).curvature), 1e-4f);
    float speed = sqrtf(lesser(2 * USUAL_PULL * distance, USUAL_CORNERING / bend));
    launch(world, course, kind, distance, lesser(speed, CRUISING * course->vehicles[kind].top_speed));
    world->score.furthest = distance;
    structures_reset(world, course);
    phases_skip(world, course);
}

static void trail_note(Trail *trail, const World *world)
{
    const Motion *motion = &world->player.motion;
    TrailKind kind = world->phase == PHASE_CRASHED ? TRAIL_CRASH : motion->grounded ? TRAIL_GROUND : TRAIL_AIR;
    TrailPoint *last = trail->count > 0 ? &trail->points[trail->count - 1] : NULL;
    for (int i = 0; last && i < world->event_count; i++) {
        if (world->events[i].type == EVENT_RESPAWN) last->kind = TRAIL_CRASH;
    }
    // A take-off or a landing is noted on its very tick.
    if (last && last->kind == kind && (kind == TRAIL_CRASH || world->tick % TRAIL_TICKS != 0)) return;
    if (trail->count == TRAIL_POINTS) {
        trail->count = TRAIL_POINTS / 2;
        memcpy(trail->points, trail->points + trail->count, sizeof(TrailPoint) * (size_t)trail->count);
    }
    trail->points[trail->count++] = (TrailPoint){motion->position, kind};
}

void trail_trace(Trail *trail, World *world, const Course *course, const Input *inputs, int ticks)
{
    trail->count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, course, inputs[tick]);
        trail_note(trail, world);
    }
}

void check_clear(Check *check)
{
    arena_free(&check->arena);
    world_free(check->world);
    memset(check, 0, sizeof *check);
}

static void start_leg(Check *check, const Course *course, int leg)
{
    arena_free(&check->arena);
    check->leg = leg;
    check->done = leg == course->checkpoint_count || check->failure_count == CHECK_MOST_FAILURES;
    if (check->failure_count == 0) check->trail.count = 0;
    if (check->done) return;
    check->bot = bot_new(&check->arena, (BotOptions){.kind = BOT_EXPERT});
    world_start_at(check->world, course, leg);
    check->furthest = check->world->player.spot.distance;
    check->furthest_tick = 0;
}

/// Why the leg has just failed, or NULL.
static const char *leg_failure(Check *check)
{
    const World *world = check->world;
    if (world->front.has_caught) return crash_names[CRASH_STORM];
    const Event *crash = world_event(world, EVENT_CRASH);
    if (crash) return crash_names[crash->detail];
    if (world->player.spot.distance > check->furthest + 1) {
        check->furthest = world->player.spot.distance;
        check->furthest_tick = world->tick;
    }
    return world->faults > 0 || world->tick - check->furthest_tick > STUCK_TICKS ? "stuck" : NULL;
}

static void check_step(Check *check, const Course *course)
{
    World *world = check->world;
    world_step(world, course, bot_input(check->bot, world, course));
    if (check->failure_count == 0) trail_note(&check->trail, world);
    const char *cause = leg_failure(check);
    if (cause) {
        // A bot that gives up and respawns is already back at its checkpoint.
        bool crashed = world->phase == PHASE_CRASHED;
        Station station = track_sample(&course->track, crashed ? world->player.spot.distance : check->furthest);
        check->failures[check->failure_count++] =
            (Failure){check->leg, station.piece, cause, crashed ? world->player.motion.position : station.position};
    } else if (world->phase == PHASE_FINISHED) {
        if (check->leg == 0) check->ticks = world->tick;
    } else if (check->leg == 0 || world->checkpoint == check->leg) {
        return;
    }
    start_leg(check, course, check->leg + 1);
}

bool check_work(Check *check, const Course *course, Deadline deadline)
{
    if (!check->begun) {
        check->begun = true;
        check->world = world_new();
        start_leg(check, course, 0);
    }
    while (!check->done) {
        check_step(check, course);
        if (deadline_has_passed(deadline)) break;
    }
    return check->done;
}

float check_progress(const Check *check, const Course *course)
{
    if (check->done) return 1;
    float share = clamp(check->furthest / course->track.length, 0, 1);
    return course->checkpoint_count == 1 ? share : (share + (check->leg > 0 ? 1.0f : 0.0f)) / 2;
}

/// Plays a structure's motion over and over, as for a rider who cruises past. The player stays where they are.
static void preview_structure(World *world, const Course *course, const Placed *placed)
{
    const int pause = TICKS_PER_SECOND / 2;
    const Structure *first = course->thing_setup.structures, *end = first + course->thing_setup.structure_count;
    while (first->item != placed->index) first++;
    const Structure *last = first;
    while (last + 1 < end && last[1].item == placed->index) last++;
    float step = CRUISING * course_slowest_speed(course) * TICK_SECONDS;
    int ticks =
        first->over > 0 ? (int)((last->trigger + last->over - first->trigger) / step) : ticks_of(first->seconds);
    int clock = world->things.clock = ++world->tick;
    bool repeats = first->motion == MOTION_SWING || first->motion == MOTION_SPIN;
    int played = repeats ? clock - 1 : max_int(clock % (ticks + 2 * pause) - pause, 0);
    if (first->over > 0)
        world->progress = (Progress){true, first->trigger + step * (float)played, played > 0 ? step : 0};
    else if (first->motion != MOTION_STILL)
        world->machines.started[first->machine] = clock - played;
}

bool preview_step(World *world, const Course *course, const Placed *placed)
{
    if (placed && placed->kind == &item_structure) {
        preview_structure(world, course, placed);
        return true;
    }
    const Emitter *emitter = NULL;
    for (int i = 0; placed && i < course->bullet_setup.emitter_count; i++) {
        if (course->bullet_setup.emitters[i].item == placed->index) emitter = &course->bullet_setup.emitters[i];
    }
    if (!emitter) return false;
    float from = greater(emitter->trigger - 1, 1);
    float to = lesser(lesser(emitter->end, from + LONGEST_PREVIEW), course->track.length + RUN_UP);
    if (world->tick == 0 || world->player.spot.distance >= to || world->tick > 2 * STUCK_TICKS)
        trial_start(world, course, from);
    VehicleKind kind = (VehicleKind)world->player.motion.kind;
    float speed = CRUISING * course->vehicles[kind].top_speed;
    world->tick++;
    world->event_count = 0;
    world->player_mask = MASK_SOLID;
    launch(world, course, kind, from + speed * (float)world->tick * TICK_SECONDS, speed);
    storm_step(world, course);
    return true;
}
