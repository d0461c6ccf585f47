// A verifier's calls. It has an instance to itself, and works on one run at a time.

#include "server/boards.h"
#include "server/web/call.h"

#include <string.h>

static Verification *verification;

/// Reads the run and refuses what is past the limits. It replies whether the run is a costly one.
SERVER_CALL(weigh_run)
{
    Error error;
    const Replay *replay = replay_or_link_read(call->arena, "run", call->file, call->file_size, &error);
    if (!replay) return call_refuse(call, "unreadable", admission_cause(call->arena, &error));
    if (replay->result.ticks > BOARD_MOST_TICKS)
        return call_refuse(call, "too-long", "the server rides no run of over 20 minutes");
    // Tuned files could make any level costly, and such a run never counts.
    if (replay->setup.tuning.count > 0) return call_refuse(call, "unranked", "unranked: ridden with tuned values");
    json_put_flag(reply, NULL, board_is_costly(replay));
    return true;
}

SERVER_CALL(verify_begin)
{
    level_keep_to_budget();
    verify_free(verification);
    verification = verify_start("run", call->file, call->file_size, (AssetList){0});
    return true;
}

/// Rides on for some `seconds`, and replies whether it is done. On Cloudflare the clock stands still while code runs,
/// so it also stops after a number of `ticks`.
SERVER_CALL(verify_slice)
{
    Deadline deadline = deadline_in(call_number(call, "seconds"));
    const Deadline passed = {.at = -1}; // With it, verify_work takes one tick.
    int ticks = (int)call_number(call, "ticks");
    for (int i = 1; i <= ticks && !verify_work(verification, passed); i++)
        if (i % 4 == 0 && deadline_has_passed(deadline)) break;
    json_put_flag(reply, NULL, verification->done);
    return true;
}

static void write_run(ServerCall *call, JsonWriter *reply)
{
    Replay fresh = verification->audit.recorder.replay;
    memset(fresh.name, 0, sizeof fresh.name);
    char board[BOARD_NAME_SIZE];
    json_begin_object(reply, NULL);
    mode_write_level(reply, "level", fresh.setup.level);
    json_put_int(reply, "sim", fresh.sim);
    json_put_hash(reply, "content", fresh.content);
    json_put_string(reply, "board", board_of_run(&fresh, board) ? board : NULL);
    json_put_flag(reply, "starter", admission_vehicles(call->arena, verification)[0] == '\0');
    json_put_string(reply, "name", verification->replay->name);
    json_put_int(reply, "ticks", fresh.result.ticks);
    json_put_int(reply, "distance", fresh.result.distance);
    json_put_flag(reply, "caught", fresh.result.caught);
    json_put_int(reply, "merit", board_merit(&fresh.result));
    json_put_hash(reply, "inputs", admission_inputs_key(&fresh));
    json_put_flag(reply, "trivial", admission_is_trivial(&fresh));
    json_put_string(reply, "replay", replay_write(call->arena, &fresh).data);
    json_end_object(reply);
}

/// Replies with the run as it was ridden here, or refuses it. With `postedAt`, in seconds since 1970, it also has to be
/// fit for its board.
SERVER_CALL(verify_end)
{
    int64_t posted_at = (int64_t)call_number(call, "postedAt");
    call->refusal = admission_judge(call->arena, verification);
    if (!call->refusal.code && posted_at) call->refusal = board_judge(call->arena, verification, posted_at);
    if (!call->refusal.code) write_run(call, reply);
    verify_free(verification);
    verification = NULL;
    return !call->refusal.code;
}
