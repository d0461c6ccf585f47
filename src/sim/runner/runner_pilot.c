// Both bots on foot. The pilot runs on, looks at what is ahead, and jumps when it can see an arc that ends well.

#include "sim/bots/pilot.h"

#include "base/random.h"
#include "sim/bots/casual.h"
#include "sim/bullets/storm.h"
#include "sim/runner/flow.h"
#include "sim/runner/laser.h"
#include "sim/runner/lookout.h"
#include "sim/runner/stride.h"

/// What the expert may add to that, at a plan's `move_tick`, to get out of a bullet's way.
typedef enum { MOVE_NONE, MOVE_JUMP, MOVE_HOP, MOVE_DOUBLE_JUMP, MOVE_PAUSE, MOVE_WAIT, MOVE_BACK, MOVE_COUNT } Move;

enum { HOP_TICKS = 5, PAUSE_TICKS = 14, WAIT_TICKS = 36, SECOND_JUMP_TICKS = 22, GLANCE_TICKS = 4 };
enum { MOST_SIGHTS = 64, PATIENT_TICKS = 3 * TICKS_PER_SECOND, BOLD_TICKS = 2 * TICKS_PER_SECOND };
static const float TAKE_OFF = 0.45f;     // m before an edge, at the latest
static const float WALL_TAKE_OFF = 1.3f; // m
static const float LOOK_AHEAD = 1.7f;    // m, beyond the distance that it needs to stop
static const float SWITCH_REACH = 12;    // m from a hazard within which it goes back for the switch

typedef struct {
    int run;   // -1, 0 or 1
    bool jump; // a new press
    bool drop;
    bool cut; // let go of the jump key early
} Intent;

static bool is_good_enough(const Lookout *lookout, Touchdown touchdown)
{
    return touchdown >= (lookout->sees_movers ? ENDS_WELL : ENDS_AT_WALL);
}

static Intent before_a_gap(const Lookout *lookout, Way way, float speed, float stopping_distance)
{
    const Vehicle *vehicle = lookout->vehicle;
    bool standing = fabsf(speed) < 0.5f && way.distance <= TAKE_OFF;
    // Someone who is waiting for their moment does not look on every tick.
    if (standing && lookout->scene.clock % GLANCE_TICKS != 0) return (Intent){0};
    if (way.obstacle == WAY_EDGE && !lookout->sees_movers) {
        Flight step_off = lookout_flight(lookout, way.distance + 2 * RUNNER_RADIUS, 0, 0);
        if (step_off.touchdown == ENDS_WELL && step_off.let_go == NEVER) return (Intent){.run = 1};
    }

    float rise = lookout->spec->jump_speed + greater(vehicle->runner.carried.y, 0);
    float take_off = way.obstacle == WAY_EDGE ? TAKE_OFF : 2 * TAKE_OFF;
    float head_start = greater(way.distance - take_off - 2 * speed * TICK_SECONDS, 0);
    Flight flight = lookout_flight(lookout, head_start, rise, lookout->spec->air_jumps);
    if (is_good_enough(lookout, flight.touchdown)) return (Intent){.run = 1, .jump = head_start == 0};
    // A hazard that can be neither jumped nor waited out has to be borne.
    bool must_cross = way.obstacle == WAY_DANGER && !lookout->sees_timers && !lookout->sees_movers;
    return (Intent){.run = must_cross || way.distance > stopping_distance + TAKE_OFF};
}

static Intent on_the_ground(const Lookout *lookout)
{
    const RunnerState *runner = &lookout->vehicle->runner;
    float speed = vec_dot(vec_sub(lookout->vehicle->motion.velocity, runner->carried), runner->along);
    float stopping_distance = speed * fabsf(speed) / (2 * lookout->spec->stopping * runner->traction);
    if (lookout_missed_switch(lookout, SWITCH_REACH)) return (Intent){.run = -1};
    Way way = lookout_way(lookout, greater(stopping_distance, 0) + LOOK_AHEAD);
    if (way.obstacle == WAY_CLEAR) return (Intent){.run = 1};
    if (way.obstacle != WAY_WALL) return before_a_gap(lookout, way, speed, stopping_distance);
    if (lookout_sees_way_below(lookout, way.distance + 1.5f)) return (Intent){.run = 1, .drop = true};
    // A lift that is going down takes it past the wall.
    if (-runner->carried.y > fabsf(vec_dot(runner->carried, runner->along))) return (Intent){.run = 1};
    return (Intent){.run = 1, .jump = way.distance < WALL_TAKE_OFF * greater(speed / lookout->top_speed, 1)};
}

static Intent in_the_air(const Lookout *lookout)
{
    const RunnerState *runner = &lookout->vehicle->runner;
    float rise = vec_dot(lookout->vehicle->motion.velocity, runner->up);
    if (runner->up.y < 1 || runner->drop_ticks > 0) return (Intent){.run = 1};
    if (runner->floor_ticks > 0 && lookout_flight(lookout, 0, rise, 0).touchdown < ENDS_NARROWLY)
        return (Intent){.run = 1, .jump = true};

    Flight flight = lookout_flight(lookout, 0, rise, runner->air_jumps);
    if (flight.touchdown >= ENDS_NARROWLY || flight.touchdown == ENDS_SHORT)
        return (Intent){.run = flight.let_go > 0, .jump = flight.air_jump == 0};
    // Nothing in sight will do, so it climbs: off the wall if there is one, or else off the air.
    if (runner->wall_ticks > 0) return (Intent){.run = 1, .jump = rise < 2};
    float latest = flight.touchdown == ENDS_AT_WALL ? 0 : -lookout->spec->jump_speed;
    return (Intent){.run = 1, .jump = runner->air_jumps > 0 && rise < latest};
}

/// Whether a bullet, flying straight, is about to meet the runner, with just time to jump.
static bool sees_bullet_coming(const World *world, const Course *course, const Vehicle *vehicle)
{
    BulletSight sights[MOST_SIGHTS];
    Vec3 centre = vehicle_centre(vehicle);
    int count = storm_look(world, course, centre, 7, sights, MOST_SIGHTS);
    for (int i = 0; i < count; i++) {
        Vec3 offset = vec_sub(sights[i].position, centre);
        Vec3 closing = vec_sub(vehicle->motion.velocity, sights[i].velocity);
        float seconds = vec_dot(offset, closing) / greater(vec_dot(closing, closing), 1);
        if (seconds > 0.1f && seconds < 0.3f &&
            vec_length(vec_along(offset, closing, -seconds)) < sights[i].radius + 0.5f)
            return true;
    }
    return false;
}

static bool is_over_floor(const Course *course, const Vehicle *vehicle)
{
    return (course->track.stations[vehicle->spot.station].flags & STRETCH_FLOOR) != 0;
}

static Intent add_move(Intent intent, const Vehicle *vehicle, Move move, int ticks)
{
    if (ticks < 0) return intent;
    bool jumps = move == MOVE_JUMP || move == MOVE_HOP || move == MOVE_DOUBLE_JUMP;
    intent.jump |= (jumps && ticks == 0) || (move == MOVE_DOUBLE_JUMP && ticks == SECOND_JUMP_TICKS);
    intent.cut =
        (move == MOVE_HOP && ticks == HOP_TICKS) || (move == MOVE_DOUBLE_JUMP && ticks == SECOND_JUMP_TICKS - 1);
    bool halts =
        (move == MOVE_PAUSE && ticks < PAUSE_TICKS) || ((move == MOVE_WAIT || move == MOVE_BACK) && ticks < WAIT_TICKS);
    if (!halts) return intent;
    return (Intent){.run = move == MOVE_BACK && ticks < PAUSE_TICKS ? -1 : 0,
                    .jump = intent.jump && !vehicle->motion.grounded};
}

typedef enum { HEEDS_GROUND, HEEDS_MACHINES, HEEDS_BULLETS } Heed; // each, and those before it

static Input play(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan, Heed heed)
{
    Lookout lookout = lookout_make(world, course, vehicle);
    if (heed == HEEDS_GROUND) lookout_overlook_machines(&lookout);
    bool on_ground = vehicle->motion.grounded && vec_dot(vec_sub(vehicle->motion.velocity, vehicle->runner.carried),
                                                         vehicle->motion.ground_normal) < 1;
    Intent intent = on_ground ? on_the_ground(&lookout) : in_the_air(&lookout);
    bool threatened = heed == HEEDS_BULLETS && sees_bullet_coming(world, course, vehicle);
    if (threatened && course->rules->runner_flows && plan->stunts == BOLDEST && intent.run > 0 && !intent.jump) {
        intent.drop |= flow_can_slide(vehicle) && !lookout_can_drop(&lookout);
        threatened = !intent.drop && vehicle->runner.slide_ticks <= SLIDE_REST_TICKS;
    }
    intent.jump |=
        threatened &&
        (on_ground || (vehicle->motion.velocity.y < 0 && lookout.danger_count == 0 && is_over_floor(course, vehicle)));
    intent = add_move(intent, vehicle, (Move)plan->move, world->tick - plan->move_tick);

    // A new press needs the key to come up first.
    bool held = input_holds(vehicle->last_input, BUTTON_ACTION);
    bool action = intent.jump ? !held : held && vehicle->runner.rising && !intent.cut;
    // Once it has had to dodge, it also fires blind at whatever is shooting.
    bool fires = plan->move != MOVE_NONE || laser_has_target(&lookout.scene, vehicle);
    unsigned buttons = (action ? BUTTON_ACTION : 0) | (fires ? BUTTON_SECOND : 0);
    return input_make(0, intent.drop, (float)intent.run, buttons);
}

static Input drive(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan)
{
    return play(world, course, vehicle, plan, HEEDS_BULLETS);
}

static Input blind(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan)
{
    return play(world, course, vehicle, plan, HEEDS_GROUND);
}

static int alternatives(const World *world, const Course *course, const Plan *current, Plan plans[MAX_PLANS])
{
    static const int delays[] = {0, 8, 16, 28, 42, 60};
    BulletSight bullet;
    bool under_fire = storm_look(world, course, world->player.motion.position, 30, &bullet, 1) > 0;
    // Holding back is always safe for the moment, so now and then it is ruled out, or the expert would wait for ever.
    bool must_press_on = world->tick % (PATIENT_TICKS + BOLD_TICKS) >= PATIENT_TICKS;
    int count = 0;
    for (int move = MOVE_JUMP; move < (must_press_on ? MOVE_WAIT : MOVE_COUNT); move++) {
        for (int i = 0; i < (under_fire ? COUNT_OF(delays) : 1); i++)
            plans[count++] =
                (Plan){.pace = 1, .stunts = current->stunts, .move = move, .move_tick = world->tick + delays[i]};
    }
    return count;
}

// The casual bot's notes hold the keys of its last REACTION_TICKS, in a ring, and then its count of ticks.
enum { NOTE_TICKS = REACTION_TICKS, KEY_BITS = 8 };
static const float LAPSE_CHANCE = 0.12f;      // that a stretch of LAPSE_TICKS passes with the fingers frozen
static const float DODGE_CHANCE = 0.6f;       // that it notices a bullet during such a stretch
static const float HESITATION_CHANCE = 0.15f; // that it stops running for one
enum { LAPSE_TICKS = 6 };

static int32_t pack_keys(Input input)
{
    return (input.steer > 0) | (input.steer < 0) << 1 | (input.brake > 0) << 2 | input.buttons << KEY_BITS;
}

static Input unpack_keys(int32_t keys)
{
    return input_make(0, (float)(keys >> 2 & 1), (float)((keys & 1) - (keys >> 1 & 1)), (unsigned)keys >> KEY_BITS);
}

/// Where the runner must be by now, from the late view and the keys pressed since. Blows, pads and water come as a
/// surprise.
static Vehicle reckon(const World *world, const Course *course, const CasualView *view)
{
    const int32_t *notes = view->memory->notes;
    Vehicle guess = *view->seen;
    bool wading = guess.runner.wade_ticks > 0;
    for (int age = min_int(notes[NOTE_TICKS], REACTION_TICKS); age > 0; age--) {
        Input keys = unpack_keys(notes[(notes[NOTE_TICKS] - age) % REACTION_TICKS]);
        if (wading) runner_wade(&guess.runner);
        runner_stride(&(Scene){world, course, world->things.clock + 1 - age}, &guess, keys);
        guess.last_input = keys;
        guess.spot = track_follow(&course->track, guess.spot, guess.motion.position);
    }
    return guess;
}

static Input casual(const World *world, const Course *course, CasualView view)
{
    int32_t *notes = view.memory->notes;
    int ticks = notes[NOTE_TICKS];
    // One draw stands for a whole stretch of ticks, so that a lapse lasts.
    Random random = {view.memory->random};
    bool lapses = random_unit(&random) < LAPSE_CHANCE;
    bool dodges = random_unit(&random) < DODGE_CHANCE;
    bool hesitates = random_unit(&random) < HESITATION_CHANCE;
    if (ticks % LAPSE_TICKS == LAPSE_TICKS - 1) view.memory->random = random.state;

    Input input = {.steer = STEER_FULL};
    if (world->carry_ticks == 0 && lapses && ticks > 0) {
        input = unpack_keys(notes[(ticks - 1) % REACTION_TICKS]);
    } else if (world->carry_ticks == 0) {
        Vehicle guess = reckon(world, course, &view);
        input = play(world, course, &guess, &(Plan){0}, dodges ? HEEDS_BULLETS : HEEDS_MACHINES);
        bool means_to_jump = input_holds(input, BUTTON_ACTION);
        if (hesitates && guess.motion.grounded && !means_to_jump) input.steer = 0;
    }
    notes[ticks % REACTION_TICKS] = pack_keys(input);
    notes[NOTE_TICKS]++;
    return input;
}

const Pilot runner_pilot = {drive, alternatives, casual, blind, .replan_ticks = 16};
