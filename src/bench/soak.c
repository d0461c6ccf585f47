#include "bench/soak.h"

#include "base/random.h"
#include "game/run/worlds.h"
#include "sim/bots/bot.h"
#include "sim/player.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

enum {
    EPISODE_TICKS = 20 * TICKS_PER_SECOND,
    LONGEST_HOLD_TICKS = 40,
    RESPAWN_TICKS = CRASH_TICKS + CARRY_TICKS + TICKS_PER_SECOND, // by when a respawn must have come
};

#define EDGE_MARGIN 1.0f   // m: nearer to an edge than this, a vehicle may roll round it
#define LEAST_GETAWAY 0.5f // m in the second after a respawn

typedef struct {
    const Course *course;
    World *world;
    Random random;
    int ticks;
    Soak found;
} Soaker;

static void expect(Soaker *soaker, bool holds, const char *problem)
{
    if (holds || soaker->found.problem) return;
    soaker->found.problem = problem;
    soaker->found.problem_position = soaker->world->player.motion.position;
}

static bool is_finite(const Motion *motion)
{
    return isfinite(vec_length(motion->position) + vec_length(motion->velocity) + vec_length(motion->spin) +
                    vec_length(motion_up(motion)));
}

static bool is_over_floor(const Track *track, TrackSpot spot)
{
    for (int way = -1; way <= 1; way++) {
        Station station = track_sample(track, spot.distance + (float)way * EDGE_MARGIN);
        if (!station_has_deck(&station) || fabsf(spot.side) > station.width / 2 - EDGE_MARGIN) return false;
        // The tear in a fork is an edge too, and a spot over it has a side of 0.
        if ((station.flags & STRETCH_FORK) && fabsf(spot.side) < EDGE_MARGIN) return false;
    }
    return spot.distance > 0 && spot.distance < track->length;
}

static void step(Soaker *soaker, Input input)
{
    World *world = soaker->world;
    const Track *track = &soaker->course->track;
    TrackSpot before = world->player.spot;
    world_step(world, soaker->course, input);
    if (++soaker->ticks % TICKS_PER_SECOND == 0) soaker->found.hash = hash_word(soaker->found.hash, world_hash(world));

    expect(soaker, is_finite(&world->player.motion), "the player's motion is not a number");
    for (int i = 0; i < world->race.rival_count; i++)
        expect(soaker, is_finite(&world->race.rivals[i].motion), "a rival's motion is not a number");
    TrackSpot after = world->player.spot;
    // A runner's origin is at its feet, so the line to cross lies inside the deck.
    bool crossed = before.height >= -DECK_THICKNESS / 2 && after.height < -DECK_THICKNESS / 2;
    if (crossed && !soaker->found.problem && !world_reported(world, EVENT_RESPAWN))
        expect(soaker, !is_over_floor(track, before) || !is_over_floor(track, after),
               "the player fell through the deck");
}

static Input random_input(Random *random)
{
    float throttle = random_between(random, -0.3f, 3);
    float brake = random_between(random, -6, 1.5f);
    float steer = random_between(random, -1.5f, 1.5f);
    unsigned buttons = random_next(random);
    buttons &= random_next(random) & (BUTTON_ACTION | BUTTON_SECOND | BUTTON_FOCUS);
    return input_make(throttle, brake, steer, buttons);
}

static bool goes_on(const Soaker *soaker)
{
    return !soaker->found.problem && soaker->world->phase != PHASE_FINISHED;
}

static void try_respawn(Soaker *soaker)
{
    World *world = soaker->world;
    bool respawned = false;
    for (int tick = 0; !respawned && tick < RESPAWN_TICKS && goes_on(soaker); tick++) {
        step(soaker, (Input){.buttons = tick % 2 ? BUTTON_RESPAWN : 0});
        respawned = world_reported(world, EVENT_RESPAWN);
    }
    if (!goes_on(soaker)) return;
    soaker->found.respawns_tried++;
    expect(soaker, respawned, "the respawn key does nothing");
    while (world->flair.rolling.held_ticks > 0 && world->phase == PHASE_RIDING) step(soaker, (Input){0});
    Vec3 start = world->player.motion.position;
    Input away = vehicle_straight_on(&world->player);
    float furthest = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        step(soaker, away);
        furthest = greater(furthest, vec_distance(start, world->player.motion.position));
    }
    expect(soaker, furthest > LEAST_GETAWAY, "the player cannot move after a respawn");
}

static void ride_episode(Soaker *soaker)
{
    Arena arena = {0};
    World *world = soaker->world;
    Random *random = &soaker->random;
    Bot *bot = bot_new(&arena, (BotOptions){.kind = BOT_CASUAL, .seed = random_next(random)});
    world_start_at(world, soaker->course, random_below(random, soaker->course->checkpoint_count));
    float wildness = random_between(random, 0.1f, 1.2f);
    while (world->tick < EPISODE_TICKS && goes_on(soaker)) {
        bool is_wild = random_unit(random) < wildness;
        Input wild = random_input(random);
        for (int held = random_below(random, LONGEST_HOLD_TICKS); held >= 0 && goes_on(soaker); held--) {
            Input tame = bot_input(bot, world, soaker->course);
            step(soaker, is_wild ? wild : tame);
        }
    }
    try_respawn(soaker);
    arena_free(&arena);
}

Soak soak_course(const Course *course, uint32_t seed, int ticks)
{
    Soaker soaker = {.course = course, .world = world_new(), .random = {seed}, .found.hash = HASH_START};
    while (soaker.ticks < ticks && !soaker.found.problem) ride_episode(&soaker);
    world_free(soaker.world);
    soaker.found.ticks = soaker.ticks;
    return soaker.found;
}
