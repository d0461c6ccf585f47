// The expert rides each plan ahead on a copy of the world, and takes the first that comes to no harm.

#include "sim/bots/expert.h"

#include "sim/bots/line.h"
#include "sim/item.h"
#include "sim/snapshot.h"

enum {
    HORIZON_TICKS = 110,
    LONGEST_TRIAL_TICKS = 420, // a trial runs on past the horizon until a jump is landed
    REPLAN_TICKS = 24,
    TROUBLE_REPLAN_TICKS = 8,
};

typedef struct {
    bool clean;
    float merit; // for choosing the least bad when none is clean
} Trial;

void expert_start(Expert *expert, Arena *arena, BotOptions options)
{
    *expert = (Expert){.trial = ARENA_NEW(arena, World, 1), .boldness = options.no_stunts ? 0 : BOLDEST, .kind = -1};
}

static bool is_committed(const World *world, const Course *course)
{
    uint32_t flags = course->track.stations[world->player.spot.station].flags;
    return !world->player.motion.grounded || (flags & (STRETCH_RAMP | STRETCH_LOOP));
}

static bool was_hurt(const World *world)
{
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type == EVENT_HIT) return true;
    }
    return false;
}

static Trial try_plan(Expert *expert, const World *world, const Course *course, Plan plan)
{
    World *trial = expert->trial;
    world_copy(trial, world);
    // Harm that lies further off is less bad, since there is still time to find a way round it.
    float penalty = 0;
    int settled = 0;
    for (int tick = 0; tick < LONGEST_TRIAL_TICKS && (tick < HORIZON_TICKS || settled < 10); tick++) {
        int kind = trial->player.motion.kind;
        world_step(trial, course, pilot_for(&trial->player)->drive(trial, course, &trial->player, &plan));
        if (trial->player.motion.kind != kind) plan = (Plan){.pace = 1, .stunts = plan.stunts};
        float nearness = 1 + 60.0f / (float)(tick + 10);
        if (was_hurt(trial)) penalty += 200 * nearness;
        if (trial->phase == PHASE_CRASHED) penalty += 2000 * nearness;
        if (trial->phase != PHASE_RIDING) break;
        settled = is_committed(trial, course) ? 0 : settled + 1;
    }
    float gained = trial->player.spot.distance - world->player.spot.distance;
    bool stalled = gained < 2 || vec_length(trial->player.motion.velocity) < 1;
    if (stalled && trial->phase == PHASE_RIDING) penalty += 100;
    return (Trial){penalty == 0, lesser(gained, 80) - penalty};
}

/// The lane of the next coin or boost pad that is worth going for, or else the inside of the next bend.
static float best_lane(const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    float speed = greater(vec_length(player->motion.velocity), 10);
    float from = player->spot.distance + 0.3f * speed;
    float nearest = from + 1.8f * speed;
    float lane = 0.45f * clamp(track_sample(&course->track, from + speed / 2).curvature * 150, -1, 1);
    Bounds around = bounds_around(player->motion.position, 2.1f * speed);
    int cursor = 0;
    for (int zone; (zone = tree_next(&course->zone_tree, &around, &cursor)) >= 0;) {
        const Placed *placed = &course->items[course->zones[zone].item];
        bool wanted = placed->kind == &item_coin || placed->kind == &item_boost || placed->kind == &item_gate;
        if (!wanted || placed->distance < from || placed->distance >= nearest) continue;
        nearest = placed->distance;
        lane = clamp(placed->item->side / greater(line_lane_side(&placed->station, 1), 0.1f), -1, 1);
    }
    return lane;
}

static int usual_alternatives(const Plan *current, int boldness, Plan plans[MAX_PLANS])
{
    static const float paces[] = {1, 0.8f, 0.55f};
    enum { LANE_STEPS = 4 }; // on each side of the centre
    int count = 0;
    for (int stunts = boldness; stunts >= 0; stunts--)
        plans[count++] = (Plan){.lane = current->lane, .pace = 1, .stunts = stunts};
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
    Plan plans[2 + MAX_PLANS] = {{.lane = best_lane(world, course), .pace = 1, .stunts = expert->boldness},
                                 expert->plan};
    int count = 2;
    float best = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (i == 1)
            count += pilot->alternatives ? pilot->alternatives(world, course, &plans[1], &plans[2])
                                         : usual_alternatives(&plans[1], expert->boldness, &plans[2]);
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
    }
    if (world->tick >= expert->replan_tick) {
        int wait = pilot->replan_ticks > 0 ? pilot->replan_ticks : REPLAN_TICKS;
        expert->replan_tick =
            world->tick + (replan(expert, world, course) ? wait : min_int(wait, TROUBLE_REPLAN_TICKS));
    }
    return pilot->drive(world, course, &world->player, &expert->plan);
}
