// The expert rides each plan ahead on a copy of the world, and takes the first that comes to no harm.

#include "sim/bots/expert.h"

#include "base/random.h"
#include "sim/bots/danger.h"
#include "sim/bots/line.h"
#include "sim/bullets/phases.h"
#include "sim/bullets/storm.h"
#include "sim/course/item.h"
#include "sim/machines/twister.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

enum {
    HORIZON_TICKS = 110,
    LONGEST_TRIAL_TICKS = 420, // a trial runs on past the horizon until a jump is landed
    REPLAN_TICKS = 24,
    TROUBLE_REPLAN_TICKS = 8,
    PATIENCE_TICKS = 240,
};

typedef struct {
    bool clean;
    float merit; // for choosing the least bad when none is clean
} Trial;

void expert_start(Expert *expert, Arena *arena, BotOptions options)
{
    *expert = (Expert){.trial = ARENA_NEW(arena, World, 1),
                       .boldness = BOLDEST,
                       .inside = 0.45f,
                       .foresight = 0.5f,
                       .chases_prizes = true,
                       .collects = options.collects,
                       .kind = -1};
    if (options.seed != 0) {
        Random random = {random_mix(options.seed)};
        expert->inside = random_between(&random, 0.2f, 1);
        expert->foresight = random_between(&random, 0.2f, 1.2f);
        expert->chases_prizes = options.collects || random_below(&random, 4) == 0;
        expert->boldness -= random_below(&random, 6) == 0;
    }
    if (options.no_stunts) expert->boldness = 0;
}

static bool is_committed(const World *world, const Course *course)
{
    uint32_t flags = course->track.stations[world->player.spot.station].flags;
    return !world->player.motion.grounded || (flags & (STRETCH_RAMP | STRETCH_LOOP));
}

/// The coins that a trial rode past and left.
static int coins_missed(const World *start, const World *trial, const Course *course)
{
    int missed = 0;
    for (int i = 0; i < course->item_count; i++) {
        const Placed *placed = &course->items[i];
        missed += placed->kind == &item_coin && trial->item_states[i] != ITEM_TAKEN &&
                  placed->distance > start->player.spot.distance && placed->distance < trial->player.spot.distance;
    }
    return missed;
}

static Trial try_plan(Expert *expert, const World *world, const Course *course, Plan plan)
{
    World *trial = expert->trial;
    world_copy(trial, world);
    storm_omit_distant(trial, course);
    // Harm that lies further off is less bad, since there is still time to find a way round it.
    float penalty = 0;
    int settled = 0;
    // A pilot that thinks more often plans one move at a time, and so can't be asked to see as far.
    int replan_ticks = pilot_for(&world->player)->replan_ticks;
    int horizon = replan_ticks > 0 ? min_int(4 * replan_ticks, HORIZON_TICKS) : HORIZON_TICKS;
    // Holding back for ever is worse than a hit, so its fear wears off while it gains no ground.
    float fear = 200 * share_between((float)(world->tick - expert->gain_tick), PATIENCE_TICKS, PATIENCE_TICKS / 2.0f);
    for (int tick = 0; tick < LONGEST_TRIAL_TICKS && (tick < horizon || settled < 10); tick++) {
        int kind = trial->player.motion.kind;
        world_step(trial, course, pilot_for(&trial->player)->drive(trial, course, &trial->player, &plan));
        if (trial->player.motion.kind != kind) plan = (Plan){.pace = 1, .stunts = plan.stunts};
        float nearness = 1 + 60.0f / (float)(tick + 10);
        if (world_reported(trial, EVENT_HIT)) penalty += fear * nearness;
        if (trial->phase == PHASE_CRASHED) penalty += 2000 * nearness;
        if (trial->phase != PHASE_RIDING) break;
        settled = is_committed(trial, course) ? 0 : settled + 1;
    }
    float gained = trial->player.spot.distance - world->player.spot.distance;
    bool stalled = gained < 2 || vec_length(trial->player.motion.velocity) < 1;
    if (stalled && trial->phase == PHASE_RIDING) penalty += 100;
    if (bullseye_between(trial, course, world->player.spot.distance, trial->player.spot.distance)) penalty += 150;
    if (expert->collects) penalty += 90 * (float)coins_missed(world, trial, course);
    return (Trial){penalty == 0, lesser(gained, 80) - penalty};
}

/// The lane of the next bullseye, twister, coin or boost pad that is worth going for, or else the inside of the bend.
static float best_lane(const Expert *expert, const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    float speed = greater(vec_length(player->motion.velocity), 10);
    float from = player->spot.distance + 0.3f * speed;
    float nearest = from + 1.8f * speed;
    const Placed *bullseye = bullseye_between(world, course, player->spot.distance, nearest);
    if (bullseye) return line_lane_of(bullseye);
    float lane =
        expert->inside * clamp(track_sample(&course->track, from + speed * expert->foresight).curvature * 150, -1, 1);
    if (twister_ahead(world, course, player, &lane)) return lane;
    Bounds around = bounds_around(player->motion.position, 2.1f * speed);
    bool is_above_deck = danger_is_below(course, player);
    int cursor = 0;
    for (int zone; (zone = tree_next(&course->zone_tree, &around, &cursor)) >= 0;) {
        const Placed *placed = &course->items[course->zones[zone].item];
        bool is_prize = (placed->kind == &item_coin || placed->kind == &item_gate) &&
                        world->item_states[placed->index] != ITEM_TAKEN;
        bool wanted = placed->kind == &item_boost || (is_prize && expert->chases_prizes);
        if (placed->item->height == 0 && is_above_deck) continue;
        if (!wanted || placed->distance < from || placed->distance >= nearest) continue;
        nearest = placed->distance;
        lane = line_lane_of(placed);
    }
    return lane;
}

static int usual_alternatives(const Expert *expert, const Plan *preferred, Plan plans[MAX_PLANS])
{
    const Plan *current = &expert->plan;
    int boldness = expert->boldness;
    static const float paces[] = {1, 0.8f, 0.55f};
    enum { LANE_STEPS = 4 }; // on each side of the centre
    int count = 0;
    for (int stunts = boldness; stunts >= 0; stunts--)
        plans[count++] = (Plan){.lane = current->lane, .pace = 1, .stunts = stunts};
    // A coin in the air lies on the arc of one speed only.
    for (int step = 1; expert->collects && step <= 10; step++)
        plans[count++] = (Plan){.lane = preferred->lane, .pace = 1 - 0.05f * (float)step};
    int home = (int)roundf(current->lane * LANE_STEPS);
    for (int i = 0; i < COUNT_OF(paces); i++) {
        // Outward from the present lane: 0, +1, -1, +2...
        for (int order = 0; order <= 4 * LANE_STEPS; order++) {
            int lane = home + (order % 2 ? (order + 1) / 2 : -order / 2);
            if (lane < -LANE_STEPS || lane > LANE_STEPS) continue;
            plans[count++] = (Plan){.lane = (float)lane / LANE_STEPS, .pace = paces[i], .stunts = min_int(boldness, 1)};
        }
    }
    return count;
}

static bool same_plan(const Plan *a, const Plan *b)
{
    return a->lane == b->lane && a->pace == b->pace && a->stunts == b->stunts && a->move == b->move &&
           a->move_tick == b->move_tick;
}

/// Returns whether the plan it chose is clean.
static bool replan(Expert *expert, const World *world, const Course *course)
{
    const Pilot *pilot = pilot_for(&world->player);
    Plan plans[2 + MAX_PLANS] = {{.lane = best_lane(expert, world, course), .pace = 1, .stunts = expert->boldness},
                                 expert->plan};
    int count = 2;
    float best = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (i == 1)
            count += pilot->alternatives ? pilot->alternatives(world, course, &plans[1], &plans[2])
                                         : usual_alternatives(expert, &plans[0], &plans[2]);
        plans[i].stunts = min_int(plans[i].stunts, expert->boldness);
        if ((i > 0 && same_plan(&plans[i], &plans[0])) || (i > 1 && same_plan(&plans[i], &plans[1]))) continue;
        Trial trial = try_plan(expert, world, course, plans[i]);
        if (trial.clean || trial.merit > best) {
            best = trial.merit;
            expert->plan = plans[i];
        }
        if (trial.clean) return true;
    }
    return false;
}

Input expert_input(Expert *expert, const World *world, const Course *course)
{
    const Pilot *pilot = pilot_for(&world->player);
    if (world->phase_ticks == 0 || world->player.motion.kind != expert->kind) {
        expert->kind = world->player.motion.kind;
        expert->plan = (Plan){.pace = 1, .stunts = expert->boldness};
        expert->replan_tick = world->tick;
        expert->furthest = -INFINITY;
    }
    if (world->player.spot.distance > expert->furthest + 1) {
        expert->furthest = world->player.spot.distance;
        expert->gain_tick = world->tick;
    }
    if (world->tick >= expert->replan_tick) {
        int wait = pilot->replan_ticks > 0 ? pilot->replan_ticks : REPLAN_TICKS;
        expert->replan_tick =
            world->tick + (replan(expert, world, course) ? wait : min_int(wait, TROUBLE_REPLAN_TICKS));
    }
    return pilot->drive(world, course, &world->player, &expert->plan);
}
