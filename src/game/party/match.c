#include "game/party/match.h"

#include "sim/snapshot.h"
#include "sim/tick.h"

// How far the leader's last checkpoint must lie ahead, in seconds at top speed, for the jump to be offered and for the
// offer to stand.
#define OFFER_SECONDS 3.0f
#define KEEP_OFFER_SECONDS 1.5f
#define CLEAR_LEAD 2.0f // m

static bool is_riding(const Racer *racer)
{
    return racer->session.state == SESSION_RIDING;
}

static float distance_of(const Racer *racer)
{
    return racer->session.world->player.spot.distance;
}

static bool deserves_jump(const Racer *racer, const Racer *other)
{
    const Course *course = racer->session.course;
    const World *world = racer->session.world;
    int checkpoint = other->session.world->checkpoint;
    if (course->is_endless || !is_riding(racer) || checkpoint <= world->checkpoint) return false;
    float seconds = racer->is_offered_jump ? KEEP_OFFER_SECONDS : OFFER_SECONDS;
    return course->checkpoints[checkpoint].distance - distance_of(racer) >
           seconds * course->vehicles[world->player.motion.kind].top_speed;
}

static void mark_counted(Racer *racer)
{
    const World *world = racer->session.world;
    racer->counted_score = world->score.points;
    racer->counted_coins = world->coins;
    racer->counted_faults = world->faults;
}

/// The racer takes over the leader's run where it passed its last checkpoint. The respawn button that asked for this
/// is still down, so the next step sets them on the checkpoint, safe and rolling, whatever the leader was doing there.
static void jump(const Match *match, Racer *racer, const Racer *leader)
{
    Session *session = &racer->session;
    uint32_t marks = racer->recorder.replay.marks | leader->recorder.replay.marks | MARK_TAKEN_OVER;
    world_copy(session->world, match->at_checkpoint);
    recorder_copy_start(&racer->recorder, &leader->recorder, session->world->tick);
    recorder_move_to(&racer->recorder, session->loaded);
    // Landing help changes how the same inputs ride, so a run that had it for only a part is shown from its path.
    racer->recorder.replay.marks = marks | (session->loaded != leader->session.loaded ? MARK_RETUNED : 0);
    racer->run.jumped = true;
    mark_counted(racer);
}

static void step_racer(Match *match, Racer *racer, const Racer *other)
{
    Session *session = &racer->session;
    World *world = session->world;
    RoundRun *run = &racer->run;
    Input *input = &racer->log[match->ticks - 1];
    if (!match->replaying) *input = latch_take(&racer->latch);
    input->buttons &= (uint8_t)~BUTTON_FOCUS;
    bool jumps =
        racer->is_offered_jump && input_holds(*input, BUTTON_RESPAWN) && !input_holds(world->input, BUTTON_RESPAWN);
    if (jumps) jump(match, racer, other);
    int furthest = max_int(world->checkpoint, other->session.world->checkpoint);
    recorder_step(&racer->recorder, world, session->course, *input);
    if (world->checkpoint > furthest) world_copy(match->at_checkpoint, world);

    run->ticks = match->ticks;
    run->distance = max_int((int)(session->course->is_endless ? world->front.reached : distance_of(racer)), 0);
    run->score += world->score.points - racer->counted_score;
    run->coins += world->coins - racer->counted_coins;
    run->faults += jumps ? 0 : world->faults - racer->counted_faults;
    mark_counted(racer);
    if (jumps)
        session_cut(session);
    else
        session_ticked(session);
}

static void stop_racer(Match *match, Racer *racer, RoundEnding ending)
{
    racer->run.ending = ending;
    racer->session.state = SESSION_FINISHED;
    racer->session.finish_tick = match->ticks;
    recorder_replay(&racer->recorder, racer->session.world);
}

static void judge(Match *match)
{
    Racer *racers = match->racers;
    for (Racer *racer = racers; racer < racers + MATCH_RACERS; racer++) {
        if (!is_riding(racer) || racer->session.world->phase != PHASE_FINISHED) continue;
        bool is_caught = racer->session.world->front.has_caught;
        stop_racer(match, racer, is_caught ? ROUND_CAUGHT : ROUND_CROSSED);
        match->end_tick = min_int(match->end_tick, match->ticks + (is_caught ? VICTORY_LAP_TICKS : GRACE_TICKS));
    }
    for (int i = 0; i < MATCH_RACERS; i++) {
        Racer *racer = &racers[i], *other = &racers[1 - i];
        if (is_riding(racer) && match->ticks >= min_int(match->end_tick, match->last_tick))
            stop_racer(match, racer, other->run.ending == ROUND_CAUGHT ? ROUND_LASTED : ROUND_UNFINISHED);
        racer->is_offered_jump = deserves_jump(racer, other);
        bool both_ride = is_riding(racer) && is_riding(other);
        if (both_ride && distance_of(racer) > distance_of(other) + CLEAR_LEAD) match->leader = i;
    }
    if (is_riding(&racers[0]) && is_riding(&racers[1])) return;
    if (!is_riding(&racers[0]) && !is_riding(&racers[1])) match->phase = MATCH_OVER;
    // Whoever is still riding has outlasted one who was caught, and has been beaten by one who has finished.
    RoundRun runs[MATCH_RACERS] = {racers[0].run, racers[1].run};
    Placing placings[MATCH_RACERS];
    for (int i = 0; i < MATCH_RACERS; i++)
        if (is_riding(&racers[i])) runs[i].ending = ROUND_LASTED;
    round_judge(runs, MATCH_RACERS, placings);
    match->leader = placings[0].place == placings[1].place ? -1 : placings[1].place == 1;
}

/// The first racer's session keeps the time for both.
static void play_tick(Session *first)
{
    Match *match = (Match *)first;
    if (match->phase != MATCH_OVER) match->ticks++;
    if (match->phase == MATCH_COUNTING) {
        if (match->ticks < 0) return;
        match->phase = MATCH_RACING;
        for (int i = 0; i < MATCH_RACERS; i++) {
            match->racers[i].session.state = SESSION_RIDING;
            match->racers[i].latch = (Latch){.held = match->racers[i].latch.held};
        }
        return;
    }
    for (int i = 0; i < MATCH_RACERS; i++) {
        Racer *racer = &match->racers[i];
        if (is_riding(racer)) {
            step_racer(match, racer, &match->racers[1 - i]);
        } else {
            world_step(racer->session.world, racer->session.course, (Input){0});
            session_ticked(&racer->session);
        }
    }
    if (match->phase == MATCH_RACING) judge(match);
}

static float play_rate(const Session *first)
{
    return ((const Match *)first)->phase != MATCH_WAITING;
}

static float never_plays(const Session *second)
{
    (void)second;
    return 0;
}

Match *match_new(SessionListener listener)
{
    static const SessionKind kinds[MATCH_RACERS] = {{play_rate, play_tick}, {never_plays, NULL}};
    Arena arena = {0};
    Match *match = ARENA_NEW(&arena, Match, 1);
    match->arena = arena;
    listener.on_course = NULL;
    for (int i = 0; i < MATCH_RACERS; i++) {
        Racer *racer = &match->racers[i];
        session_init(&racer->session, &kinds[i], listener);
        recorder_init(&racer->recorder, &match->arena, MAX_MATCH_TICKS);
        racer->log = ARENA_NEW(&match->arena, Input, MAX_MATCH_TICKS);
    }
    match->at_checkpoint = world_new();
    return match;
}

static void close_level(Match *match)
{
    for (int i = 0; i < MATCH_RACERS; i++) {
        Session *session = &match->racers[i].session;
        level_unload(session->loaded);
        session->loaded = NULL;
        session->course = NULL;
        session->state = SESSION_EMPTY;
    }
    level_unload(match->plain);
    level_unload(match->helped);
    match->plain = match->helped = NULL;
    match->phase = MATCH_WAITING;
}

void match_free(Match *match)
{
    close_level(match);
    for (int i = 0; i < MATCH_RACERS; i++) session_release(&match->racers[i].session);
    world_free(match->at_checkpoint);
    Arena arena = match->arena; // it holds the match itself
    arena_free(&arena);
}

static void line_up(Match *match, MatchPhase phase)
{
    match->phase = phase;
    match->ticks = -COUNTDOWN_TICKS;
    match->end_tick = match->last_tick = MAX_MATCH_TICKS;
    match->leader = -1;
    match->replaying = false;
    for (Racer *racer = match->racers; racer < match->racers + MATCH_RACERS; racer++) {
        Session *session = &racer->session;
        LoadedLevel *loaded = racer->wants_help ? match->helped : match->plain;
        recorder_start(&racer->recorder, session->world, loaded, RIDER_PLAYER);
        session_replace_level(session, level_share(loaded));
        session->state = SESSION_READY;
        racer->run = (RoundRun){0};
        racer->is_offered_jump = false;
        mark_counted(racer);
    }
    for (int i = 0; i < MATCH_RACERS; i++) session_cut(&match->racers[i].session);
}

bool match_is_on(const Match *match, const char *level)
{
    Setup setup = setup_for_level(level);
    return match->plain && match->plain->identity == setup_identity(&setup);
}

bool match_open(Match *match, const char *level, Error *error)
{
    if (!match_is_on(match, level)) {
        // Two Outrun courses at once would be the most memory that the game ever takes, so the old one goes first.
        close_level(match);
        Setup setup = setup_for_level(level);
        match->plain = level_load(&setup, error);
        if (!match->plain) return false;
        match->helped = level_with_help(match->plain);
    }
    line_up(match, MATCH_WAITING);
    return true;
}

void match_set_help(Match *match, int racer, bool helps)
{
    if (!match->plain || match->phase != MATCH_WAITING || match->racers[racer].wants_help == helps) return;
    match->racers[racer].wants_help = helps;
    line_up(match, MATCH_WAITING);
}

void match_start(Match *match)
{
    line_up(match, MATCH_COUNTING);
}

void match_replay(Match *match)
{
    if (match->phase != MATCH_OVER && !match->replaying) return;
    int last_tick = match->last_tick;
    line_up(match, MATCH_COUNTING);
    match->ticks = -1;
    match->last_tick = last_tick;
    match->replaying = true;
}

void match_stop(Match *match)
{
    if (match->phase != MATCH_RACING || match->replaying) return;
    match->last_tick = match->ticks;
    judge(match);
}

void match_set_input(Match *match, int racer, Input held)
{
    latch_set(&match->racers[racer].latch, held);
}

void match_advance(Match *match, double seconds)
{
    if (match->plain) session_play(&match->racers[0].session, session_ticks_in(seconds));
}

int match_count(const Match *match)
{
    if (match->phase == MATCH_COUNTING && !match->replaying) return (COUNT_TICKS - 1 - match->ticks) / COUNT_TICKS;
    bool has_crossed = match->racers[0].run.ending == ROUND_CROSSED || match->racers[1].run.ending == ROUND_CROSSED;
    if (match->phase != MATCH_RACING || !has_crossed) return 0;
    return (match->end_tick - match->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

const Replay *match_run(Match *match, int racer)
{
    Racer *rider = &match->racers[racer];
    if (rider->session.state == SESSION_FINISHED) return &rider->recorder.replay;
    return recorder_replay(&rider->recorder, rider->session.world);
}
