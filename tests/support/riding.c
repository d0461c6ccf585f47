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

SessionListener riding_listener(Heard *heard)
{
    return heard ? (SessionListener){heard, on_course, on_cut, on_tick, on_finish} : (SessionListener){0};
}

Ride *riding_open(const char *level, Heard *heard)
{
    Ride *ride = ride_new(riding_listener(heard));
    Setup setup = setup_for_level(level);
    Error error;
    if (!ride_open(ride, &setup, &error)) fail_msg("%s", error.message);
    return ride;
}

void riding_hold(Ride *ride, Input input, int ticks)
{
    ride_set_input(ride, input);
    int until = ride->session.world->tick + ticks;
    do ride_advance(ride, FRAME);
    while (ride->session.world->tick < until && ride->session.rate > 0);
}

void riding_finish(Ride *ride)
{
    while (ride->session.state != SESSION_FINISHED) riding_hold(ride, THROTTLE, 1);
}

void riding_steer(Ride *ride, uint32_t seed, int ticks)
{
    Arena arena = {0};
    Bot *bot = bot_new(&arena, (BotOptions){.kind = BOT_CASUAL, .seed = seed});
    for (int i = 0; i < ticks && ride->session.state != SESSION_FINISHED; i++) {
        Input input = bot_input(bot, ride->session.world, ride->session.course);
        riding_hold(ride, ride->session.state == SESSION_READY ? THROTTLE : input, 1);
    }
    arena_free(&arena);
}

void riding_mash(Ride *ride, Random *random, int ticks)
{
    int until = ride->session.world->tick + ticks;
    while (ride->session.world->tick < until && ride->session.state != SESSION_FINISHED) {
        float steer = random_between(random, -0.4f, 0.5f);
        unsigned buttons = (unsigned)random_below(random, 3) * (unsigned)random_below(random, 3);
        int held = 1 + random_below(random, 20);
        riding_hold(ride, input_make(1, 0, steer, buttons), min_int(held, until - ride->session.world->tick));
    }
}

void riding_rewind(Ride *ride, int frames, double seconds)
{
    ride->rewinding = true;
    for (int frame = 0; frame < frames; frame++) ride_advance(ride, seconds);
    ride->rewinding = false;
}

Viewer *riding_watch(const Replay *replay, Heard *heard)
{
    Viewer *viewer = viewer_new(riding_listener(heard));
    Error error;
    if (!viewer_watch(viewer, replay, replay->result.ticks, NULL, &error)) fail_msg("%s", error.message);
    return viewer;
}

void riding_go_to(Viewer *viewer, int tick, int lead_in)
{
    viewer_seek(viewer, tick, lead_in);
    viewer_settle(viewer);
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
