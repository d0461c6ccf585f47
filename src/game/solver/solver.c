#include "game/solver/solver.h"

#include "game/run/worlds.h"
#include "game/solver/hands.h"
#include "game/solver/whims.h"
#include "sim/bots/bot.h"
#include "sim/bullets/storm.h"
#include "sim/flair/pace.h"
#include "sim/runner/lookout.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include "sim/bullets/duel.h"
#include <stdlib.h>
#include <string.h>

enum {
    STAGE_TICKS = 12,        // runs are compared at every multiple of this
    LONGEST_LEG_TICKS = 600, // a leg runs on until a flight is over, when its tricks are paid
    FIRST_WIDTH = 6,
    MOST_WIDTH = 48,
    POOL_SHARE = 3, // a stage collects this many times the runs that go on from it
    CHILDREN = 6,
    KEPT_STAGES = 30, // to go back to when every run has crashed
    MOST_RETREATS = 6,
};

/// The inputs from one node to the next.
typedef struct Leg {
    const struct Leg *before;
    int from, until; // ticks
    Input inputs[];
} Leg;

typedef struct {
    void *snapshot;
    const Leg *leg;
    Hands hands;
    Whim whim;
    float merit; // m
    float side, speed, combo, height;
    bool guided; // it has followed the guide all the way
} Node;

/// The runs that have reached one stage.
typedef struct {
    Node *nodes;
    int count;
} Rank;

struct Solver {
    Arena arena, pass_arena;
    const Course *course;
    World *world;
    Random random;
    bool safe;
    Routes routes;
    Input *best, *guide;
    int best_ticks, guide_ticks;
    Rank *stages;
    int stage_count, stage;
    int width; // 0 between passes
    int passes;
    int frontier, retreats; // the stage at which every run last crashed, and how often it has
    float furthest;
    int gain_stage; // when that last grew
};

static void clear_stage(Rank *stage)
{
    for (int i = 0; i < stage->count; i++) free(stage->nodes[i].snapshot);
    stage->count = 0;
}

static void end_pass(Solver *solver)
{
    for (int i = 0; solver->width > 0 && i < solver->stage_count; i++) clear_stage(&solver->stages[i]);
    arena_free(&solver->pass_arena);
    solver->width = 0;
    solver->passes++;
}

Solver *solver_new(const Course *course, SolverOptions options)
{
    Arena first = {0};
    Solver *solver = ARENA_NEW(&first, Solver, 1);
    *solver = (Solver){.arena = first,
                       .course = course,
                       .world = world_new(),
                       .random = {random_mix(options.seed)},
                       .safe = options.safe,
                       .routes = options.routes};
    solver->stage_count = bot_tick_limit(course) / STAGE_TICKS;
    int most_ticks = solver->stage_count * STAGE_TICKS;
    solver->best = ARENA_NEW(&solver->arena, Input, most_ticks);
    solver->guide = ARENA_NEW(&solver->arena, Input, most_ticks);
    solver->guide_ticks = min_int(options.guide.ticks, most_ticks);
    for (int i = 0; i < solver->guide_ticks; i++) solver->guide[i] = options.guide.inputs[i];
    return solver;
}

void solver_free(Solver *solver)
{
    end_pass(solver);
    world_free(solver->world);
    Arena arena = solver->arena; // it holds the solver itself
    arena_free(&arena);
}

/// With a part of one for the charge against a boss that needs it.
static float blows_struck(const World *world, const Course *course)
{
    const Boss *boss = &world->storm.boss;
    if (boss->firing.emitter < 0) return 0;
    const Emitter *emitter = &course->bullet_setup.emitters[boss->firing.emitter];
    int charge = emitter->foe == FOE_QUEEN && boss->health > 0 ? duel_charge(world, emitter) : 0;
    return (float)(emitter->boss_health - boss->health + boss->bolt_damage) / DUEL_BLOW +
           0.6f * (float)charge / DUEL_FULL_CHARGE;
}

/// A runner is appraised in the air too, where a leap into a pit would otherwise lead the field until it ended.
static bool is_leaping_to_harm(const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    if (player->motion.kind != VEHICLE_RUNNER || player->motion.grounded) return false;
    Lookout lookout = lookout_make(world, course, player);
    return lookout_flight(&lookout, 0, player->motion.velocity.y, player->runner.air_jumps).touchdown == ENDS_BADLY;
}

/// The ground gained, and what its speed, combo and boost are likely to add.
static Node appraise(Node node, Routes routes, const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    float top = course->vehicles[player->motion.kind].top_speed;
    float seconds_left = (course->track.length - player->spot.distance) / top;
    Standing standing = routes_standing(routes, world, course);
    float speed = vec_dot(player->motion.velocity, standing.forward);
    bool on_foot = player->motion.kind == VEHICLE_RUNNER;
    float lasting = 3.5f + 2 * (float)world->score.combo_ticks / COMBO_TICKS; // s
    node.merit = standing.distance + speed * lesser(on_foot ? 0.15f : 0.8f, seconds_left) +
                 (pace_of_vehicle(world, course, player) - 1) * lesser(top, 30) * lesser(lasting, seconds_left) +
                 4 * lesser(player->motion.boost, seconds_left) +
                 top * (float)(world->health - 150 * world->faults) / 300;
    node.merit += top * blows_struck(world, course);
    if (is_leaping_to_harm(world, course)) node.merit -= 2 * top;
    node.side = on_foot ? player->spot.distance : player->spot.side;
    node.height = on_foot ? player->spot.height : 0;
    node.speed = speed;
    node.combo = world->score.combo;
    return node;
}

/// From 0 to 1.
static float likeness(const Node *a, const Node *b)
{
    float apart = fabsf(a->side - b->side) / 2 + fabsf(a->speed - b->speed) / 4 + fabsf(a->combo - b->combo) +
                  fabsf(a->height - b->height);
    return greater(1 - apart, 0);
}

static bool is_at_shaft(const World *world, const Course *course)
{
    return track_sample(&course->track, world->player.spot.distance + 2).forward.y < -0.7f;
}

/// Keeps the world as it stands, if it is among the best of its stage. `inputs` led to it from the node's leg.
static void offer(Solver *solver, Node node, const Input *inputs, int from)
{
    const World *world = solver->world;
    Rank *stage = &solver->stages[world->tick / STAGE_TICKS];
    int room = POOL_SHARE * solver->width;
    if (!stage->nodes) stage->nodes = ARENA_NEW(&solver->pass_arena, Node, room);
    node = appraise(node, solver->routes, world, solver->course);
    // A runner who is stopped by a wall gets on by climbing, unless the way is down a shaft.
    if (solver->stage > solver->gain_stage + 1 && !is_at_shaft(world, solver->course)) node.merit += 2 * node.height;
    Node *rival = NULL;
    for (Node *other = stage->nodes; other < stage->nodes + stage->count; other++) {
        if (other->guided) continue;
        bool is_twin = likeness(&node, other) > 0.93f && other->whim.plan.pace == node.whim.plan.pace;
        if (is_twin || (stage->count == room && (!rival || other->merit < rival->merit))) rival = other;
        if (is_twin) break;
    }
    if (rival && rival->merit >= node.merit && !node.guided) return;
    if (rival) free(rival->snapshot);

    size_t size = (size_t)(world->tick - from) * sizeof(Input);
    Leg *leg = arena_alloc(&solver->pass_arena, sizeof(Leg) + size);
    *leg = (Leg){node.leg, from, world->tick};
    memcpy(leg->inputs, inputs, size);
    node.leg = leg;
    node.snapshot = malloc(world_packed_size(world));
    if (!node.snapshot) abort();
    world_pack(world, node.snapshot);
    *(rival ? rival : &stage->nodes[stage->count++]) = node;
    if (world->player.spot.distance < solver->furthest + 0.3f) return;
    solver->furthest = world->player.spot.distance;
    solver->gain_stage = solver->stage;
}

/// Moves the runs that go on to the front: the best, but not many that are alike.
static void thin(Rank *stage, int width, float top_speed)
{
    float merits[POOL_SHARE * MOST_WIDTH] = {0};
    for (int i = 0; i < stage->count; i++) merits[i] = stage->nodes[i].guided ? INFINITY : stage->nodes[i].merit;
    for (int kept = 0; kept < min_int(width, stage->count); kept++) {
        int best = kept;
        for (int i = kept; i < stage->count; i++) best = merits[i] > merits[best] ? i : best;
        Node chosen = stage->nodes[best];
        stage->nodes[best] = stage->nodes[kept];
        merits[best] = merits[kept];
        stage->nodes[kept] = chosen;
        for (int i = kept + 1; i < stage->count; i++)
            merits[i] -= 0.08f * top_speed * likeness(&chosen, &stage->nodes[i]);
    }
    while (stage->count > width) free(stage->nodes[--stage->count].snapshot);
}

static void note_finish(Solver *solver, const Leg *leg, const Input *inputs, int from)
{
    int ticks = solver->world->tick;
    if (solver->best_ticks > 0 && ticks >= solver->best_ticks) return;
    solver->best_ticks = ticks;
    memcpy(solver->best + from, inputs, (size_t)(ticks - from) * sizeof(Input));
    for (; leg; leg = leg->before)
        memcpy(solver->best + leg->from, leg->inputs, (size_t)(leg->until - leg->from) * sizeof(Input));
}

static bool is_settled(const World *world)
{
    const Motion *motion = &world->player.motion;
    return world->phase == PHASE_RIDING && (motion->stance != STANCE_AIR || motion->kind == VEHICLE_RUNNER);
}

/// Steps the world by what hands make of `wanted`, and returns that in `keys`. False if the run is no longer what was
/// asked for.
static bool ride_tick(Solver *solver, Hands *hands, Input wanted, Input *keys)
{
    World *world = solver->world;
    *keys = hands_press(hands, wanted, !is_settled(world));
    world_step(world, solver->course, *keys);
    if (solver->safe && (world->storm.grazes > 0 || world->health < FULL_HEALTH)) return false;
    return solver->routes != ROUTES_CARROT || !routes_missed_carrot(world, solver->course);
}

static bool has_won(const Solver *solver)
{
    const World *world = solver->world;
    return world->phase == PHASE_FINISHED && !world->front.has_caught && !duel_is_lost(world, solver->course);
}

/// So that there is an answer as good as the guide, however soon the search is stopped.
static void follow_guide(Solver *solver)
{
    World *world = solver->world;
    Input *inputs = ARENA_NEW(&solver->pass_arena, Input, solver->guide_ticks);
    Hands hands = {0};
    world_start(world, solver->course);
    while (world->tick < solver->guide_ticks && world->phase != PHASE_FINISHED)
        if (!ride_tick(solver, &hands, solver->guide[world->tick], &inputs[world->tick])) return;
    if (has_won(solver)) note_finish(solver, NULL, inputs, 0);
}

static void ride_leg(Solver *solver, Node node, bool may_crash)
{
    World *world = solver->world;
    world_unpack(world, node.snapshot);
    Input inputs[LONGEST_LEG_TICKS];
    int from = world->tick, last = min_int(from + LONGEST_LEG_TICKS, (solver->stage_count - 1) * STAGE_TICKS);
    while (world->tick < last) {
        node.guided &= world->tick < solver->guide_ticks;
        Input wanted =
            node.guided ? solver->guide[world->tick] : whim_input(&node.whim, solver->routes, world, solver->course);
        if (!ride_tick(solver, &node.hands, wanted, &inputs[world->tick - from])) return;
        if (has_won(solver)) note_finish(solver, node.leg, inputs, from);
        if (world->phase == PHASE_FINISHED || (world->phase == PHASE_CRASHED && !may_crash && !node.guided)) return;
        if (world->tick % STAGE_TICKS != 0 || !is_settled(world)) continue;
        offer(solver, node, inputs, from);
        return;
    }
}

static void expand(Solver *solver, Rank *stage)
{
    bool in_trouble = solver->retreats > 0 && solver->stage <= solver->frontier;
    float caution = in_trouble ? (float)solver->retreats / MOST_RETREATS : 0;
    thin(stage, solver->width, course_slowest_speed(solver->course));
    for (const Node *node = stage->nodes; node < stage->nodes + stage->count; node++) {
        for (int i = node->guided ? -1 : 0; i < CHILDREN; i++) {
            Node child = *node;
            child.guided = i < 0;
            if (i > 0) {
                world_unpack(solver->world, node->snapshot);
                child.whim = whim_vary(node->whim, solver->world, STAGE_TICKS, caution, &solver->random);
            }
            ride_leg(solver, child, in_trouble && solver->retreats >= MOST_RETREATS);
        }
    }
}

static void begin_pass(Solver *solver)
{
    if (solver->passes == 0 && solver->guide_ticks > 0) follow_guide(solver);
    solver->width = min_int(FIRST_WIDTH << min_int(solver->passes, 4), MOST_WIDTH);
    solver->stages = ARENA_NEW(&solver->pass_arena, Rank, solver->stage_count);
    solver->stage = solver->gain_stage = solver->frontier = solver->retreats = 0;
    solver->furthest = 0;
    if (solver->best_ticks > 0) {
        solver->guide_ticks = solver->best_ticks;
        memcpy(solver->guide, solver->best, (size_t)solver->best_ticks * sizeof(Input));
    }
    world_start(solver->world, solver->course);
    // The far storms never touch the player. They do change the order in which rivals see the rest.
    if (solver->course->level.rivals == 0) storm_omit_distant(solver->world, solver->course);
    offer(solver, (Node){.whim = FIRST_WHIM, .guided = solver->guide_ticks > 0}, solver->best, 0);
}

static bool has_runs_from(const Solver *solver, int stage)
{
    for (int i = stage; i < min_int(stage + LONGEST_LEG_TICKS / STAGE_TICKS + 1, solver->stage_count); i++) {
        if (solver->stages[i].count > 0) return true;
    }
    return false;
}

/// Every run has crashed, so it goes back a little further each time and tries again with more care.
static bool retreat(Solver *solver)
{
    solver->retreats = solver->stage > solver->frontier + 5 ? 1 : solver->retreats + 1;
    solver->frontier = max_int(solver->frontier, solver->stage);
    if (solver->retreats > MOST_RETREATS) return false;
    int back = max_int(solver->stage - solver->retreats * KEPT_STAGES / MOST_RETREATS, 0);
    while (back < solver->stage && solver->stages[back].count == 0) back++;
    for (int i = back + 1; i < solver->stage; i++) clear_stage(&solver->stages[i]);
    solver->stage = back;
    return solver->stages[back].count > 0;
}

bool solver_work(Solver *solver, Deadline deadline)
{
    if (solver->width == 0) begin_pass(solver);
    while (!deadline_has_passed(deadline)) {
        expand(solver, &solver->stages[solver->stage]);
        if (solver->stage >= KEPT_STAGES) clear_stage(&solver->stages[solver->stage - KEPT_STAGES]);
        solver->stage++;
        bool is_too_late = solver->best_ticks > 0 && solver->stage * STAGE_TICKS >= solver->best_ticks;
        if (is_too_late || solver->stage == solver->stage_count - 1 ||
            (!has_runs_from(solver, solver->stage) && !retreat(solver))) {
            end_pass(solver);
            return true;
        }
    }
    return false;
}

float solver_progress(const Solver *solver)
{
    return clamp(solver->furthest / solver->course->track.length, 0, 1);
}

Script solver_best(const Solver *solver)
{
    return (Script){.ticks = solver->best_ticks, .inputs = solver->best};
}
