#include "app/guide.h"

#include "app/bindings.h"
#include "render/models/pose.h"
#include "sim/bots/expert.h"
#include "sim/flair/aerial.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

enum {
    LONGEST_TICKS = 20 * TICKS_PER_SECOND,
    TICKS_A_TICK = 2,  // that the bot rides for each of the player's, so that it gets ahead and no frame is long
    LEAST_LEAD = 16,   // ticks: about as long as it takes to copy what is seen
    LONGEST_LEAD = 22, // beyond this it waits for a player who is moving
    RUN_ON_TICKS = 40, // on the ground, past the trouble
    SHORTEST_PRESS_TICKS = 8,
};

#define MOVING_SPEED 2.0f // m/s

typedef struct {
    Motion motion;
    float distance; // m along the track
    GuideHands hands;
} Moment;

struct Guide {
    Arena arena;
    World *world; // the bot's
    Expert expert;
    float trouble;
    bool is_active, is_recording, is_shown;
    bool has_turned; // in this jump
    int ticks_past;  // the trouble
    int press_ticks; // for which the pictured controls have been the same
    int count;       // of the moments so far
    int reached;     // the first moment that the player has not passed
    float previous_at, at;
    Moment moments[LONGEST_TICKS];
};

Guide *guide_new(void)
{
    Arena arena = {0};
    Guide *guide = ARENA_NEW(&arena, Guide, 1);
    guide->world = ARENA_NEW(&arena, World, 1);
    expert_start(&guide->expert, &arena, (BotOptions){0});
    guide->expert.chases_prizes = false;
    guide->arena = arena;
    return guide;
}

void guide_free(Guide *guide)
{
    if (!guide) return;
    Arena arena = guide->arena; // it holds the guide itself
    arena_free(&arena);
}

void guide_begin(Guide *guide, const World *world, float trouble, bool turns)
{
    world_copy(guide->world, world);
    guide->expert.boldness = turns;
    guide->trouble = trouble;
    guide->is_active = guide->is_recording = true;
    guide->is_shown = guide->has_turned = false;
    guide->ticks_past = guide->count = guide->reached = 0;
    guide->previous_at = guide->at = 0;
}

void guide_end(Guide *guide)
{
    guide->is_active = guide->is_shown = false;
}

static unsigned actions_of(Input input, VehicleKind vehicle)
{
    const int firm = STEER_FULL / 2;
    bool jumps = vehicle == VEHICLE_RUNNER && input.throttle;
    return (unsigned)((input.steer < -firm) << ACTION_LEFT | (input.steer > firm) << ACTION_RIGHT |
                      (input.brake > 0) << ACTION_BRAKE |
                      (input_holds(input, BUTTON_ACTION) || jumps) << ACTION_ACTION |
                      input_holds(input, BUTTON_SECOND) << ACTION_SECOND);
}

/// The expert turns as often as a jump allows. One turn is the lesson.
static Input bot_choice(Guide *guide, const Course *course)
{
    const World *world = guide->world;
    const Motion *motion = &world->player.motion;
    const Aerial *aerial = &world->flair.aerial;
    Input input = expert_input(&guide->expert, world, course);
    bool is_round = greater(motion->flip, fabsf(aerial->twist_angle)) > 1.5f * PI;
    bool has_let_go = !input_holds(world->input, BUTTON_ACTION) || aerial_is_perfect(aerial, motion->flip);
    guide->has_turned = motion->stance == STANCE_AIR && (guide->has_turned || (is_round && has_let_go));
    if (guide->has_turned) input.buttons &= (uint8_t)~BUTTON_ACTION;
    return input;
}

static void record_tick(Guide *guide, const Course *course)
{
    World *world = guide->world;
    Input input = world->phase == PHASE_RIDING ? bot_choice(guide, course) : (Input){0};
    world_step(world, course, input);
    if (world->phase != PHASE_RIDING) {
        guide->is_recording = guide->count == 0;
        return;
    }
    const Vehicle *rider = &world->player;
    unsigned actions = actions_of(input, (VehicleKind)rider->motion.kind);
    unsigned before = guide->count > 0 ? guide->moments[guide->count - 1].hands.actions : 0;
    // A bot's hands flutter faster than an eye can follow, so only a new press of a button is pictured at once.
    bool is_press = (actions & ~before) >= 1u << ACTION_ACTION;
    if (++guide->press_ticks < SHORTEST_PRESS_TICKS && !is_press) actions = before;
    if (actions != before) guide->press_ticks = 0;
    guide->moments[guide->count++] =
        (Moment){rider->motion, rider->spot.distance, {true, guide->has_turned, (uint8_t)actions}};
    guide->ticks_past += rider->spot.distance > guide->trouble && rider->motion.grounded;
    guide->is_recording = guide->count < LONGEST_TICKS && guide->ticks_past < RUN_ON_TICKS;
}

void guide_follow(Guide *guide, const World *world, const Course *course)
{
    if (!guide->is_active) return;
    for (int i = 0; i < TICKS_A_TICK && guide->is_recording; i++) record_tick(guide, course);
    if (world->phase != PHASE_RIDING || guide->count == 0) return;

    int last = guide->count - 1;
    while (guide->reached < last && guide->moments[guide->reached].distance < world->player.spot.distance)
        guide->reached++;
    float nearest = (float)(guide->reached + LEAST_LEAD);
    bool waits =
        guide->at > (float)(guide->reached + LONGEST_LEAD) && vec_length(world->player.motion.velocity) > MOVING_SPEED;
    guide->previous_at = guide->at;
    guide->at = greater(guide->at + (waits ? 0.5f : 1), lesser(nearest, guide->at + 3));
    // For a player who has stayed behind to watch, it rides again.
    if (guide->at > (float)last && !guide->is_recording) guide->previous_at = guide->at = nearest;
    guide->is_shown = true;
    if (nearest > (float)last && !guide->is_recording) guide_end(guide);
    guide->at = lesser(guide->at, (float)last);
}

GuideHands guide_hands(const Guide *guide)
{
    return guide && guide->is_shown ? guide->moments[(int)guide->at].hands : (GuideHands){0};
}

Motion guide_motion(const Guide *guide, float alpha)
{
    float at = lerp(guide->previous_at, guide->at, alpha);
    int moment = (int)at;
    return motion_blend(&guide->moments[moment].motion, &guide->moments[min_int(moment + 1, guide->count - 1)].motion,
                        at - (float)moment);
}
