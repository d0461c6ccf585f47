#include "tests/support/riding.h"

#include "game/replay/verify.h"

static void on_course(void *context, const Session *session)
{
    (void)session;
    ((Heard *)context)->courses++;
}

static void on_cut(void *context, const Session *session)
{
    (void)session;
    ((Heard *)context)->cuts++;
}

static void on_tick(void *context, const Session *session)
{
    (void)session;
    ((Heard *)context)->ticks++;
}

static void on_finish(void *context, const Session *session, const Replay *replay)
{
    assert_int_equal(replay->result.ticks, session->world->tick);
    ((Heard *)context)->finishes++;
}

Session *riding_open(const char *level, Heard *heard)
{
    Session *session =
        session_new(heard ? (SessionListener){heard, on_course, on_cut, on_tick, on_finish} : (SessionListener){0});
    Setup setup = setup_for_level(level);
    Error error;
    if (!session_open(session, &setup, &error)) fail_msg("%s", error.message);
    return session;
}

void riding_hold(Session *session, Input input, int ticks)
{
    session_set_input(session, input);
    int until = session->world->tick + ticks;
    do session_advance(session, 1.0 / TICKS_PER_SECOND);
    while (session->world->tick < until && (session->rate > 0 || session->seeking));
}

void riding_steer(Session *session, uint32_t seed, int ticks)
{
    Arena arena = {0};
    Bot *bot = bot_new(&arena, (BotOptions){.kind = BOT_CASUAL, .seed = seed});
    for (int i = 0; i < ticks && session->state != SESSION_FINISHED; i++) {
        Input input = bot_input(bot, session->world, session->course);
        riding_hold(session, session->state == SESSION_READY ? THROTTLE : input, 1);
    }
    arena_free(&arena);
}

void riding_mash(Session *session, Random *random, int ticks)
{
    int until = session->world->tick + ticks;
    while (session->world->tick < until && session->state != SESSION_FINISHED) {
        float steer = random_between(random, -0.4f, 0.5f);
        unsigned buttons = (unsigned)random_below(random, 3) * (unsigned)random_below(random, 3);
        int held = 1 + random_below(random, 20);
        riding_hold(session, input_make(1, 0, steer, buttons), min_int(held, until - session->world->tick));
    }
}

const char *riding_verdict(const Replay *replay)
{
    Arena arena = {0};
    Text text = replay_write(&arena, replay);
    Verification *verification = verify_start("replay", text.data, text.size, (AssetList){0});
    verify_work(verification, NO_DEADLINE);
    const char *reason = verify_unranked_reason(verification);
    if (verification->verdict != VERDICT_VERIFIED) reason = verdict_names[verification->verdict];
    verify_free(verification);
    arena_free(&arena);
    return reason ? wording_english(reason) : "ranked";
}
