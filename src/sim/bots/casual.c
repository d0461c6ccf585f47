// The casual bot plays as a newcomer at a keyboard might: it sees the world late, guesses the rest, and errs.

#include "sim/bots/casual.h"

#include "sim/bots/danger.h"
#include "sim/bots/line.h"
#include "sim/bullets/phases.h"
#include "sim/machines/twister.h"
#include "sim/things/scene.h"

#include <string.h>

enum { SHORTEST_PRESS_TICKS = 4, LANES = 9 };
static const float MISS_CHANCE = 0.2f;    // of not noticing the danger ahead, at each look
static const float LAPSE_CHANCE = 0.006f; // on each tick
static const float SLIP_CHANCE = 0.4f;    // that in a lapse it leans on a steering key

void casual_start(Casual *casual, BotOptions options)
{
    *casual = (Casual){.memory.random = random_mix(options.seed), .no_stunts = options.no_stunts};
}

static float draw(Casual *casual)
{
    Random random = {casual->memory.random};
    float value = random_unit(&random);
    casual->memory.random = random.state;
    return value;
}

static void start_afresh(Casual *casual, const Vehicle *player)
{
    casual->ticks = casual->steer_key = casual->lapse_ticks = 0;
    casual->steer_owed = 0;
    casual->plan = casual->next_plan = (Plan){.pace = 1};
    memset(casual->memory.notes, 0, sizeof casual->memory.notes);
    for (int i = 0; i < REACTION_TICKS; i++) {
        casual->views[i] = *player;
        casual->pressed[i] = (Input){0};
    }
}

/// Carries a flip on from the late view, for as long as it has held the lean since.
static void guess_flip(const Casual *casual, const Course *course, Vehicle *guess)
{
    int held = 0;
    for (int i = 0; i < REACTION_TICKS; i++) held += input_holds(casual->pressed[i], BUTTON_ACTION);
    float turn = (float)held * TICK_SECONDS * course->vehicles[VEHICLE_BIKE].bike.flip_rate * DEGREES;
    guess->motion.rotation = quat_mul(guess->motion.rotation, quat_about(AXIS_Z, turn));
    guess->motion.flip += turn;
    guess->bike.landing.seconds -= REACTION_TICKS * TICK_SECONDS;
}

/// Where the player is by now, judging from the late view and the keys pressed since.
static Vehicle guess_present(const Casual *casual, const Course *course, const Vehicle *seen)
{
    Vehicle guess = *seen;
    Motion *motion = &guess.motion;
    bool flying = motion->stance == STANCE_AIR;
    float speed = greater(vec_length(motion->velocity), 1);
    float full_rate = lesser((flying ? 5 : 14) / speed, 1.1f) * share_between(speed, 0, 5);
    float seen_rate = flying ? 0 : vec_dot(motion->spin, motion->ground_normal);
    for (int i = 0; i < REACTION_TICKS; i++) {
        Input keys = casual->pressed[(casual->ticks + i) % REACTION_TICKS];
        motion->steer = approach(motion->steer, input_steer(keys), 8 * TICK_SECONDS);
        float rate = seen_rate - full_rate * (motion->steer - (flying ? 0 : seen->motion.steer));
        Quat turn = quat_about(flying ? AXIS_Y : motion->ground_normal, rate * TICK_SECONDS);
        motion->velocity = quat_rotate(turn, motion->velocity);
        motion->rotation = quat_mul(turn, motion->rotation);
        motion->position = vec_along(motion->position, motion->velocity, TICK_SECONDS);
    }
    if (flying && motion->kind == VEHICLE_BIKE && course->landing_is_a_bet) guess_flip(casual, course, &guess);
    guess.spot = track_follow(&course->track, guess.spot, motion->position);
    return guess;
}

static float lane_of(int index)
{
    return 0.85f * (2 * (float)index / (LANES - 1) - 1);
}

/// Where the track has no deck of its own, marks the lanes in which no structure takes its place.
static void see_holes(const Scene *scene, float distance, float danger[LANES])
{
    Station station = track_sample(&scene->course->track, distance);
    for (int i = 0; i < LANES; i++) danger[i] += 5 * (float)danger_of_holes(scene, &station, lane_of(i));
}

/// Marks the lanes that something solid stands in.
static void see_obstacles(const World *world, const Course *course, float speed, float danger[LANES])
{
    enum { STRIDES = 6 };
    float stride = speed * LOOK_SECONDS / STRIDES;
    Station from = track_sample_spot(&course->track, world->player.spot);
    for (int step = 0; step < STRIDES; step++) {
        Station to = track_sample(&course->track, from.distance + stride);
        Scene scene = scene_ahead(world, course, LOOK_SECONDS * ((float)step + 0.5f) / STRIDES);
        for (int i = 0; i < LANES && (from.flags & to.flags & STRETCH_FLOOR); i++) {
            Vec3 origin = station_point(&from, line_lane_side(&from, lane_of(i)), 1.6f);
            Vec3 travel = vec_sub(station_point(&to, line_lane_side(&to, lane_of(i)), 1.6f), origin);
            Sweep sweep = {origin, vec_unit(travel, AXIS_X), vec_length(travel), 0.9f, MASK_GROUND};
            Hit hit;
            if (scene_cast(&scene, &sweep, &hit) && vec_dot(hit.face, from.forward) < -0.8f) danger[i] += 20;
        }
        see_holes(&scene, from.distance + stride / 2, danger);
        see_holes(&scene, to.distance, danger);
        from = to;
    }
}

/// Marks the lanes that would miss the next bullseye. It would rather take a bullet than that, but not hit a wall.
static void see_bullseye(const World *world, const Course *course, float speed, float danger[LANES])
{
    float here = world->player.spot.distance;
    const Placed *bullseye = bullseye_between(world, course, here + 0.3f * speed, here + 2 * speed);
    for (int i = 0; i < LANES && bullseye; i++) danger[i] += 10 * fabsf(lane_of(i) - line_lane_of(bullseye));
}

static Plan decide(Casual *casual, const World *world, const Course *course)
{
    Plan plan = casual->plan;
    // Its nerve for a flip is settled on the ground.
    if (world->player.motion.grounded) plan.stunts = !casual->no_stunts && draw(casual) < 0.6f;
    float to_go = casual->wary_of - world->player.spot.distance;
    plan.pace = casual->wary_pace > 0 && to_go > 10 && to_go < 80 ? casual->wary_pace : 1;
    if (draw(casual) < MISS_CHANCE) return plan;
    float speed = greater(vec_length(world->player.motion.velocity), 10);
    float danger[LANES] = {0}, lanes[LANES];
    for (int i = 0; i < LANES; i++) lanes[i] = lane_of(i);
    danger_of_bullets(world, course, &world->player, 1, lanes, danger, LANES);
    danger_of_machines(world, course, &world->player, lanes, danger, LANES);
    // It heads for a twister, and trusts that to throw it over whatever stands behind.
    float lure = plan.lane;
    if (twister_ahead(world, course, &world->player, &lure) || danger_is_below(course, &world->player))
        for (int i = 0; i < LANES; i++) danger[i] = 0.1f * danger[i] + 10 * fabsf(lane_of(i) - lure);
    else
        see_obstacles(world, course, speed, danger);
    see_bullseye(world, course, speed, danger);
    float least = INFINITY;
    for (int i = 0; i < LANES; i++) {
        float cost =
            danger[i] + 0.2f * fabsf(lane_of(i) - casual->plan.lane) + 0.3f * fabsf(lane_of(i)) + 0.1f * draw(casual);
        if (cost >= least) continue;
        least = cost;
        plan.lane = lane_of(i);
    }
    return plan;
}

/// Taps left and right so that on average they come to the steering that is wanted.
static Input press_keys(Casual *casual, Input wanted)
{
    casual->steer_owed = clamp(0.85f * casual->steer_owed + input_steer(wanted) - (float)casual->steer_key, -3, 3);
    if (++casual->steer_ticks >= SHORTEST_PRESS_TICKS) {
        float urge = input_steer(wanted) + 0.25f * casual->steer_owed;
        int key = (urge > 0.5f) - (urge < -0.5f);
        if (key != casual->steer_key) casual->steer_ticks = 0;
        casual->steer_key = key;
    }
    return input_make(roundf(input_throttle(wanted)), roundf(input_brake(wanted)), (float)casual->steer_key,
                      wanted.buttons);
}

static Input play(Casual *casual, const World *world, const Course *course, const Vehicle *seen)
{
    if (casual->ticks % REACTION_TICKS == 0) {
        casual->plan = casual->next_plan;
        casual->next_plan = decide(casual, world, course);
    }
    if (casual->lapse_ticks == 0 && draw(casual) < LAPSE_CHANCE) {
        casual->lapse_ticks = 8 + (int)(draw(casual) * 24);
        casual->lapse = casual->pressed[(casual->ticks + REACTION_TICKS - 1) % REACTION_TICKS];
        if (draw(casual) < SLIP_CHANCE) casual->lapse.steer = draw(casual) < 0.5f ? -STEER_FULL : STEER_FULL;
    }
    if (casual->lapse_ticks > 0) {
        casual->lapse_ticks--;
        return casual->lapse;
    }
    Vehicle guess = guess_present(casual, course, seen);
    Input last = casual->pressed[(casual->ticks + REACTION_TICKS - 1) % REACTION_TICKS];
    guess.last_input = last;
    Input keys = press_keys(casual, pilot_for(seen)->drive(world, course, &guess, &casual->plan));
    // It knows that a flip begins with the steering let go.
    if (seen->motion.kind == VEHICLE_BIKE && keys.steer != 0) keys.buttons &= last.buttons;
    return keys;
}

Input casual_input(Casual *casual, const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    // At the same speed a machine would catch it again, so next time it tries another.
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type != EVENT_CRASH || event->detail != CRASH_MACHINE) continue;
        casual->wary_of = player->spot.distance;
        casual->wary_pace = (0.45f + 0.4f * draw(casual)) *
                            lesser(vec_length(casual->views[casual->ticks % REACTION_TICKS].motion.velocity) /
                                       course->vehicles[player->motion.kind].top_speed,
                                   1);
    }
    if (casual->ticks == 0 || world->phase_ticks == 0 || casual->views[0].motion.kind != player->motion.kind)
        start_afresh(casual, player);
    int slot = casual->ticks % REACTION_TICKS;
    const Vehicle *seen = &casual->views[slot];
    const Pilot *pilot = pilot_for(player);
    Input input = pilot->casual ? pilot->casual(world, course, (CasualView){seen, &casual->memory})
                                : play(casual, world, course, seen);
    casual->views[slot] = *player;
    casual->pressed[slot] = input;
    casual->ticks++;
    return input;
}
