// The page's calls for verifying, ghosts and challenge links.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/replay/verify.h"
#include "game/run/autoplay.h"
#include "save/replay/link.h"

#include <inttypes.h>

// The page does one of each at a time, in slices.
static Verification *verification;
static Autoplay *bot_run; // kept when it is done, since every medal's ghost comes from the same run

static Deadline slice_of(const Request *call)
{
    return deadline_in(call_number(call, "seconds", 0));
}

/// The replay that is passed as the file, or with `own` the session's.
static const Replay *replay_of(Request *call)
{
    if (call_flag(call, "own", false)) return session_replay(app_session());
    return replay_or_link_read(call->arena, "replay", call->file, call->file_size, &call->error);
}

BRIDGE_CALL(verify_start)
{
    verify_free(verification);
    verification = verify_start("replay", call->file, call->file_size, (AssetList){0});
    return true;
}

/// The verdict, or while there is more to do, the share that is done.
BRIDGE_CALL(verify_work)
{
    if (!verification) return call_refuse(call, "There is no run to verify.");
    if (verify_work(verification, slice_of(call)))
        WRITE_TO(&call->reply, verify_write(&json, NULL, verification));
    else
        text_print(&call->reply, "%.4f", (double)verification->audit.world->tick / verification->replay->result.ticks);
    return true;
}

BRIDGE_CALL(verify_end)
{
    verify_free(verification);
    verification = NULL;
    return true;
}

/// Races the run that was just verified. Its fresh recording has a finer path than a link's.
BRIDGE_CALL(race_verified)
{
    if (!verification || !verification->done || !verification->replay)
        return call_refuse(call, "There is no run to race.");
    bool reproduced = verification->verdict == VERDICT_VERIFIED;
    const Replay *replay = reproduced ? &verification->audit.recorder.replay : verification->replay;
    return session_race(app_session(), replay, call_string(call, "label", ""), &call->error);
}

BRIDGE_CALL(race_replay)
{
    const Replay *replay = replay_of(call);
    return replay && session_race(app_session(), replay, call_string(call, "label", ""), &call->error);
}

BRIDGE_CALL(challenge_code)
{
    const Replay *replay = replay_of(call);
    if (!replay) return false;
    Text code = link_write(call->arena, replay);
    if (!code.data) return call_refuse(call, "This run's level is too large for a link. Send the replay file instead.");
    text_print(&call->reply, "{\"code\":\"%s\",\"title\":", code.data);
    text_quote(&call->reply, replay->title);
    text_print(&call->reply, ",");
    WRITE_TO(&call->reply, result_write(&json, &replay->result));
    text_print(&call->reply, "}");
    return true;
}

static void write_ghost_id(Text *text, const Replay *replay, int ticks)
{
    text_print(text, "\"%016" PRIx64 "-%d\"", replay->seal, ticks);
}

/// Adds it under `label`, at the pace of `ticks` if that is given, and answers with its identity.
static bool add_ghost(Request *call, const Replay *replay)
{
    Session *session = app_session();
    int ticks = clamp_int(call_int(call, "ticks", replay->result.ticks), 0, MAX_RUN_TICKS);
    if (!ghosts_add_paced(&session->ghosts, replay, call_string(call, "label", ""), ticks))
        return call_refuse(call, "%d ghosts are racing already. Remove one first.", MAX_GHOSTS);
    session_advance(session, 0);
    write_ghost_id(&call->reply, replay, ticks);
    return true;
}

BRIDGE_CALL(ghost_add)
{
    const Replay *replay = replay_of(call);
    return replay && add_ghost(call, replay);
}

BRIDGE_CALL(ghost_remove)
{
    Ghosts *ghosts = &app_session()->ghosts;
    int index = call_int(call, "index", -1);
    if (index >= 0 && index < ghosts->count) ghosts_remove(ghosts, index);
    return true;
}

/// Bots ride starters, as they did to set the medals.
static Setup bot_setup(void)
{
    Setup setup = app_session()->loaded->setup;
    setup.loadout = (Loadout){0};
    return setup;
}

static bool bot_is_on_this_level(void)
{
    Setup setup = bot_setup();
    return bot_run && bot_run->loaded->identity == setup_identity(&setup);
}

BRIDGE_CALL(ghost_bot_start)
{
    bool is_casual = call_flag(call, "casual", false);
    if (bot_is_on_this_level() && is_casual == (bot_run->recorder.replay.rider == RIDER_CASUAL)) return true;
    BotOptions author = {.kind = BOT_EXPERT, .seed = (uint32_t)app_session()->course->level.author_seed};
    Setup setup = bot_setup();
    autoplay_free(bot_run);
    bot_run = autoplay_start(&setup, is_casual ? (BotOptions){.kind = BOT_CASUAL} : author, &call->error);
    return bot_run != NULL;
}

/// Answers with the share of the track that the bot has covered, and at the end as ghost_add does. If another level
/// has been opened meanwhile, it gives up and answers with an empty string.
BRIDGE_CALL(ghost_bot_work)
{
    if (!bot_is_on_this_level()) {
        text_quote(&call->reply, "");
        return true;
    }
    if (autoplay_work(bot_run, MAX_RUN_TICKS, slice_of(call))) return add_ghost(call, autoplay_replay(bot_run));
    float share = bot_run->world->player.spot.distance / bot_run->loaded->course->track.length;
    text_print(&call->reply, "%.3f", (double)clamp(share, 0, 1));
    return true;
}

static void write_ghost(Text *text, const Ghost *ghost)
{
    text_print(text, "{\"id\":");
    write_ghost_id(text, ghost->replay, ghost->ticks);
    text_print(text, ",\"ticks\":%d,\"finished\":%s,\"colour\":\"#%06" PRIx32 "\",\"otherPhysics\":%s,\"label\":",
               ghost->ticks, json_truth(ghost->replay->result.finished), ghost_palette[ghost->colour],
               json_truth(ghost->other_physics));
    text_quote(text, ghost->label);
    if (ghost->has_gap) text_print(text, ",\"gap\":%d", ghost->gap_ticks);
    text_print(text, "}");
}

BRIDGE_CALL(ghosts)
{
    const Session *session = app_session();
    Medals medals = session->course->level.medals;
    Text *reply = &call->reply;
    text_print(reply, "{\"most\":%d,\"content\":\"%016" PRIx64 "\",", MAX_GHOSTS, session->course->content_hash);
    text_print(reply, "\"medals\":{\"gold\":%d,\"silver\":%d,\"bronze\":%d},\"list\":[", medals.gold, medals.silver,
               medals.bronze);
    for (int i = 0; i < session->ghosts.count; i++) {
        if (i > 0) text_print(reply, ",");
        write_ghost(reply, &session->ghosts.list[i]);
    }
    text_print(reply, "]}");
    return true;
}

/// The tick of the gaps that should be on show, or 0. The page asks on every frame.
EMSCRIPTEN_KEEPALIVE int ghosts_gap_tick(void)
{
    enum { SHOWN_TICKS = 3 * TICKS_PER_SECOND };
    const Session *session = app_session();
    bool is_recent = session->world->tick - session->ghosts.gap_tick < SHOWN_TICKS;
    return session->ghosts.count > 0 && is_recent ? session->ghosts.gap_tick : 0;
}
