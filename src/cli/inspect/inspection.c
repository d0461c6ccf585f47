#include "cli/inspect/inspection.h"

#include "cli/inspect/fairness.h"
#include "cli/inspect/sight.h"
#include "cli/inspect/trim.h"
#include "sim/bots/bot.h"
#include "sim/bullets/duel.h"
#include "sim/bullets/storm.h"
#include "sim/course/item.h"
#include "sim/tick.h"

#include <string.h>

typedef struct {
    Inspection *inspection;
    const Course *course;
    World *world;
    Fairness *fairness;
    bool *reached;                 // for each item, whether the expert has taken it on the starter vehicles
    bool *blamed;                  // for each item, whether its trim has been listed
    int section_start, lull_start; // ticks
    Sight sight;
    bool has_lost_sight;
} Inspector;

#define NEAR_BULLETS 40.0f // m

typedef void (*Watcher)(Inspector *inspector);

#define PROBLEM(inspection, ...) ((inspection)->problem_count++, text_print(&(inspection)->problems, __VA_ARGS__))

static void watch_trim(Inspector *inspector)
{
    const Structure *structure = trim_within_reach(inspector->world, inspector->course);
    if (!structure || inspector->blamed[structure->item]) return;
    inspector->blamed[structure->item] = true;
    PROBLEM(inspector->inspection,
            "the structure on line %d has trim within reach, at %.0f m, that is not flush with anything solid\n",
            inspector->course->items[structure->item].item->place.line, (double)inspector->world->player.spot.distance);
}

/// Rides on from the world as it stands, until the finish or `until` metres. With no options it holds the throttle.
static Outing ride(Inspector *inspector, const BotOptions *options, float until, Watcher watch)
{
    World *world = inspector->world;
    const Course *course = inspector->course;
    Arena arena = {0};
    Bot *bot = options ? bot_new(&arena, *options) : NULL;
    Outing outing = {0};
    int limit = bot_tick_limit(course);
    // A bot that has failed this often is going round in circles.
    int most_faults = options && options->kind == BOT_CASUAL ? 30 : 3;
    if (watch) watch(inspector);
    while (world->phase != PHASE_FINISHED && world->tick < limit && world->faults < most_faults &&
           world->player.spot.distance < until) {
        if (world->faults == 0) outing.trouble = world->player.spot.distance;
        world_step(world, course, bot ? bot_input(bot, world, course) : (Input){.throttle = PEDAL_FULL});
        outing.hits += world_reported(world, EVENT_HIT);
        if (!watch) continue;
        watch(inspector);
        watch_trim(inspector);
    }
    arena_free(&arena);
    outing.finished = world->phase == PHASE_FINISHED && !world->front.has_caught;
    outing.ticks = world->tick;
    outing.score = world->score.points;
    outing.faults = world->faults;
    outing.peak_bullets = world->storm.peak;
    outing.boss_escaped = duel_is_lost(world, course);
    return outing;
}

static bool is_near_machine(const World *world, const Course *course)
{
    for (int i = 0; i < course->thing_setup.machine_count; i++)
        if (fabsf(course->items[course->thing_setup.machines[i].item].distance - world->player.spot.distance) < 20)
            return true;
    return false;
}

static bool has_something_to_do(const World *world, const Course *course)
{
    static const EventType deeds[] = {EVENT_COIN,  EVENT_PICKUP, EVENT_GATE,   EVENT_BUMP,
                                      EVENT_LASER, EVENT_RELAY,  EVENT_TERRAIN};
    const float near = 12; // m
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (world_reported(world, deeds[i])) return true;
    }
    const Motion *motion = &world->player.motion;
    const Station *station = &course->track.stations[world->player.spot.station];
    bool steers = motion->kind != VEHICLE_RUNNER && fabsf(station->curvature) * vec_length(motion->velocity) > 0.1f;
    BulletSight bullet;
    return steers || !motion->grounded || (station->flags & (STRETCH_LOOP | STRETCH_SHAPED)) ||
           is_near_machine(world, course) || storm_look(world, course, motion->position, near, &bullet, 1) > 0;
}

static void watch_sight(Inspector *inspector)
{
    const Screen *screen = sight_observe(&inspector->sight, inspector->world, inspector->course);
    if (!screen || inspector->has_lost_sight) return;
    inspector->has_lost_sight = true;
    PROBLEM(inspector->inspection, "the camera loses the expert at %.0f m, on a screen of %dx%d\n",
            (double)inspector->world->player.spot.distance, screen->width, screen->height);
}

static void watch_pace(Inspector *inspector)
{
    watch_sight(inspector);
    const World *world = inspector->world;
    Inspection *inspection = inspector->inspection;
    inspection->longest_section = max_int(inspection->longest_section, world->tick - inspector->section_start);
    if (world->storm.count > inspection->near_bullets) {
        int near =
            storm_look(world, inspector->course, vehicle_centre(&world->player), NEAR_BULLETS, NULL, BULLET_CAPACITY);
        inspection->near_bullets = max_int(inspection->near_bullets, near);
    }
    if (world_reported(world, EVENT_CHECKPOINT)) inspector->section_start = world->tick;
    if (has_something_to_do(world, inspector->course)) inspector->lull_start = world->tick;
    if (world->tick - inspector->lull_start <= inspection->longest_lull) return;
    inspection->longest_lull = world->tick - inspector->lull_start;
    inspection->lull_end = world->player.spot.distance;
}

static void watch_fairness(Inspector *inspector)
{
    Inspection *inspection = inspector->inspection;
    HitVerdict verdict = fairness_observe(inspector->fairness, inspector->world, inspector->course);
    inspection->bullet_hits += verdict != HIT_NONE;
    inspection->fair_hits += verdict == HIT_FAIR;
    if (verdict == HIT_UNFAIR)
        text_print(&inspection->unfair_places, " %.0f", (double)inspector->world->player.spot.distance);
}

static const BotOptions EXPERT = {.kind = BOT_EXPERT};

static void note_reached(Inspector *inspector)
{
    for (int i = 0; i < inspector->course->item_count; i++)
        inspector->reached[i] |= inspector->world->item_states[i] == ITEM_TAKEN;
}

static void try_checkpoints(Inspector *inspector)
{
    for (int i = 0; i < inspector->course->checkpoint_count; i++) {
        world_start_at(inspector->world, inspector->course, i);
        // Two checkpoints on, it is up to speed and rides as it did from the start.
        float until = i > 0 && i + 2 < inspector->course->checkpoint_count
                          ? inspector->course->checkpoints[i + 2].distance
                          : INFINITY;
        Outing outing = ride(inspector, &EXPERT, until, i == 0 ? watch_pace : NULL);
        note_reached(inspector);
        if (i == 0) inspector->inspection->expert = outing;
        if ((outing.finished || inspector->world->player.spot.distance >= until) && outing.faults == 0) continue;
        PROBLEM(inspector->inspection, "from checkpoint %d (%.0f m) the expert fails at %.0f m\n", i,
                (double)inspector->course->checkpoints[i].distance, (double)outing.trouble);
    }
}

/// Rides at one coin from an earlier checkpoint, with every other coin already taken so that none distracts the bot.
static bool reach_coin(Inspector *inspector, const Placed *coin, int checkpoint)
{
    const Course *course = inspector->course;
    World *world = inspector->world;
    world_start_at(world, course, checkpoint);
    for (int i = 0; i < course->item_count; i++) {
        if (course->items[i].kind == &item_coin && i != coin->index) world->item_states[i] = ITEM_TAKEN;
    }
    ride(inspector, &(BotOptions){.kind = BOT_EXPERT, .collects = true}, coin->distance + 5, NULL);
    return world->item_states[coin->index] == ITEM_TAKEN;
}

static bool is_missing_coin(const Inspector *inspector, int item)
{
    return inspector->course->items[item].kind == &item_coin && !inspector->reached[item];
}

/// Goes after each coin that no ride has met. Going after all of them at once is the last resort, being the slowest.
static void try_coins(Inspector *inspector)
{
    const Course *course = inspector->course;
    bool any_missing = false;
    for (int i = 0; i < course->item_count; i++) {
        int checkpoint = course->checkpoint_count - 1;
        while (checkpoint > 0 && course->checkpoints[checkpoint].distance > course->items[i].distance) checkpoint--;
        for (int from = checkpoint; from >= max_int(checkpoint - 1, 0) && is_missing_coin(inspector, i); from--)
            inspector->reached[i] = reach_coin(inspector, &course->items[i], from);
        any_missing |= is_missing_coin(inspector, i);
    }
    if (!any_missing) return;
    world_start(inspector->world, course);
    ride(inspector, &(BotOptions){.kind = BOT_EXPERT, .collects = true}, INFINITY, NULL);
    note_reached(inspector);
    for (int i = 0; i < course->item_count; i++) {
        if (!is_missing_coin(inspector, i)) continue;
        PROBLEM(inspector->inspection, "the expert can't reach the coin on line %d (%.0f m)\n",
                course->items[i].item->place.line, (double)course->items[i].distance);
    }
}

static void try_upgraded(Inspector inspector, Setup setup, const VehicleSpec *vehicle)
{
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        for (int i = 0; i < UPGRADE_COUNT; i++) setup.loadout.upgrades[kind][i] = UPGRADE_MAX_LEVEL;
    }
    memcpy(setup.loadout.vehicles[vehicle->kind], vehicle->name, NAME_SIZE);
    Error error;
    LoadedLevel *loaded = level_load(&setup, &error);
    if (!loaded) {
        PROBLEM(inspector.inspection, "%s\n", error.message);
        return;
    }
    inspector.course = loaded->course;
    world_start(inspector.world, loaded->course);
    Outing outing = ride(&inspector, &EXPERT, INFINITY, NULL);
    if (!outing.finished || outing.faults > 0)
        PROBLEM(inspector.inspection, "on a fully upgraded %s the expert fails at %.0f m\n", vehicle->name,
                (double)outing.trouble);
    level_unload(loaded);
}

static void try_garage(const Inspector *inspector, const Setup *setup, bool whole_garage)
{
    const Course *course = inspector->course;
    for (int i = 0; i < course->library->vehicle_count; i++) {
        const VehicleSpec *vehicle = &course->library->vehicles[i];
        // One run upgrades the starters of all kinds at once.
        bool is_starter = name_equals(vehicle->name, vehicle_kind_names[vehicle->kind]);
        if (is_starter ? vehicle->kind == course->level.vehicle
                       : whole_garage && (course->vehicles_used >> vehicle->kind & 1))
            try_upgraded(*inspector, *setup, vehicle);
    }
}

static void try_casual(Inspector *inspector)
{
    enum { LEAST_FINISHES = 8 };
    Inspection *inspection = inspector->inspection;
    int finishes = 0;
    for (int i = 0; i < CASUAL_SEEDS; i++) {
        world_start(inspector->world, inspector->course);
        BotOptions options = {.kind = BOT_CASUAL, .seed = (uint32_t)i + 1};
        inspection->casual[i] = ride(inspector, &options, INFINITY, watch_fairness);
        finishes += inspection->casual[i].finished;
    }
    if (finishes < LEAST_FINISHES)
        PROBLEM(inspection, "the casual bot finishes on only %d of %d seeds\n", finishes, CASUAL_SEEDS);
}

static void judge_pace(Inspection *inspection)
{
    enum { SHORTEST_RUN = 25, LONGEST_RUN = 90, LONGEST_SECTION = 15, LONGEST_LULL = 3 }; // s
    double run = (double)inspection->expert.ticks / TICKS_PER_SECOND;
    double section = (double)inspection->longest_section / TICKS_PER_SECOND;
    double lull = (double)inspection->longest_lull / TICKS_PER_SECOND;
    if (run < SHORTEST_RUN || run > LONGEST_RUN)
        PROBLEM(inspection, "a good run takes %.1f s, not %d to %d\n", run, SHORTEST_RUN, LONGEST_RUN);
    if (section > LONGEST_SECTION)
        PROBLEM(inspection, "%.1f s pass with no checkpoint, over %d\n", section, LONGEST_SECTION);
    if (lull > LONGEST_LULL)
        PROBLEM(inspection, "%.1f s pass with nothing to do, up to %.0f m\n", lull, (double)inspection->lull_end);
}

/// How far back a miss at the first gap sends the rider, in seconds at the top speed; 0 if there is no gap.
static float first_setback(const Course *course)
{
    const Station *gap = course->track.stations, *end = gap + course->track.station_count;
    while (gap < end && (gap->flags & STRETCH_FLOOR)) gap++;
    const Checkpoint *last = &course->checkpoints[course->checkpoint_count - 1];
    while (gap < end && last > course->checkpoints && last->distance > gap->distance) last--;
    return gap < end ? greater(gap->distance - last->distance, 0) / course->vehicles[last->vehicle].top_speed : 0;
}

bool inspect_level(Arena *arena, const Setup *setup, bool whole_garage, Inspection *inspection, Error *error)
{
    LoadedLevel *loaded = level_load(setup, error);
    if (!loaded) return false;
    *inspection = (Inspection){.medals = loaded->course->level.medals,
                               .problems.arena = arena,
                               .unfair_places.arena = arena,
                               .first_setback = first_setback(loaded->course)};
    Inspector inspector = {.inspection = inspection,
                           .course = loaded->course,
                           .world = ARENA_NEW(arena, World, 1),
                           .fairness = fairness_new(arena),
                           .reached = ARENA_NEW(arena, bool, loaded->course->item_count),
                           .blamed = ARENA_NEW(arena, bool, loaded->course->item_count)};
    try_checkpoints(&inspector);
    if (inspection->expert.finished) {
        judge_pace(inspection);
        try_garage(&inspector, setup, whole_garage);
        try_coins(&inspector);
        try_casual(&inspector);
        world_start(inspector.world, loaded->course);
        inspection->throttle = ride(&inspector, NULL, INFINITY, NULL);
    }
    level_unload(loaded);
    return true;
}
