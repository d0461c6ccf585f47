#include "game/replay/verify.h"

#include "game/career/stretches.h"
#include "game/run/report.h"
#include "save/replay/link.h"

#include <string.h>

const char *const verdict_names[] = {"verified", "mismatch", "unreadable", "other-version"};

static const Place whole_file = {1, 1};

const Replay *replay_or_link_read(Arena *arena, const char *file, const char *bytes, size_t size, Error *error)
{
    const char *link = link_in_file(arena, bytes, size);
    return link ? link_read(arena, file, link, error) : replay_read(arena, file, bytes, size, error);
}

const char *replay_stale_reason(const Replay *replay, const Course *course)
{
    if (!sim_is_known(replay->sim)) return REASON_OTHER_PHYSICS;
    if (replay->marks & MARK_RETUNED) return REASON_RETUNED;
    return !course || replay->content != course->content_hash ? REASON_OTHER_CONTENT : NULL;
}

static void conclude(Verification *verification, Verdict verdict)
{
    verification->verdict = verdict;
    verification->done = true;
}

/// Release 2 put edited stretches in a tuned replay, but had made its course from the built-in ones.
static void try_built_in_stretches(Verification *verification, Setup setup)
{
    const Asset *own = asset_find(built_in_assets_of(&verification->arena, verification->replay->sim), STRETCHES_PATH);
    setup.tuning = assets_overlay(&verification->arena, setup.tuning, (AssetList){own, 1});
    level_unload(verification->loaded);
    verification->loaded = level_load(&setup, &(Error){0});
}

/// A carried level that this very simulation refuses is malformed. Any other failure may be for want of a level or a
/// vehicle that only another version has.
static bool open_level(Verification *verification, AssetList assets)
{
    Setup setup = verification->replay->setup;
    setup.tuning = assets_overlay(&verification->arena, assets, setup.tuning);
    Error refusal;
    verification->loaded = level_load(&setup, &refusal);
    if (!verification->loaded && error_is_not_fetched(&refusal)) {
        verification->error = refusal;
        return false;
    }
    bool fits = verification->loaded && verification->loaded->course->content_hash == verification->replay->content;
    if (!fits && asset_find(setup.tuning, STRETCHES_PATH)) try_built_in_stretches(verification, setup);
    if (verification->loaded || !setup.custom.text || !loadout_is_stock(&setup.loadout)) return true;
    return error_at(&verification->error, verification->file, whole_file, ERROR_BAD_CARRIED, &refusal);
}

static void begin(Verification *verification, AssetList assets)
{
    const Replay *replay = verification->replay;
    if (!replay || (sim_is_known(replay->sim) && !open_level(verification, assets))) {
        conclude(verification, VERDICT_UNREADABLE);
        return;
    }
    const char *stale = replay_stale_reason(replay, verification->loaded ? verification->loaded->course : NULL);
    if (!stale) {
        audit_start(&verification->audit, &verification->arena, replay, verification->loaded, world_new());
        return;
    }
    error_at(&verification->error, verification->file, whole_file,
             "%s, so it cannot be re-simulated; it still plays from its pose path", wording_english(stale));
    report_note_tricks(&verification->events, replay);
    conclude(verification, VERDICT_OTHER_VERSION);
}

Verification *verify_start(const char *file, const char *bytes, size_t size, AssetList assets)
{
    Arena first = {0};
    Verification *verification = ARENA_NEW(&first, Verification, 1);
    verification->arena = first;
    Arena *arena = &verification->arena;
    verification->events = json_writer(arena);
    verification->file = arena_copy(arena, file, strlen(file));
    verification->replay = replay_or_link_read(arena, file, bytes, size, &verification->error);
    begin(verification, assets);
    return verification;
}

bool verify_work(Verification *verification, Deadline deadline)
{
    if (verification->done) return true;
    Audit *audit = &verification->audit;
    while (!audit->done) {
        audit_step(audit);
        report_note_events(&verification->events, audit->world, audit->course);
        if (!audit->done && deadline_has_passed(deadline)) return false;
    }
    if (audit->fault && audit->first_bad_tick >= 0)
        error_at(&verification->error, verification->file, whole_file, "%s at tick %d", audit->fault,
                 audit->first_bad_tick);
    else if (audit->fault)
        error_at(&verification->error, verification->file, whole_file, "%s", audit->fault);
    conclude(verification, audit->fault ? VERDICT_MISMATCH : VERDICT_VERIFIED);
    return true;
}

void verify_free(Verification *verification)
{
    if (!verification) return;
    world_free(verification->audit.world);
    level_unload(verification->loaded);
    Arena arena = verification->arena; // it holds the verification itself
    arena_free(&arena);
}

const RunResult *verify_result(const Verification *verification)
{
    if (verification->verdict == VERDICT_UNREADABLE) return NULL;
    return verification->audit.done ? &verification->audit.recorder.replay.result : &verification->replay->result;
}

const char *verify_unranked_reason(const Verification *verification)
{
    switch (verification->verdict) {
    case VERDICT_MISMATCH: return REASON_MISMATCH;
    case VERDICT_UNREADABLE: return REASON_UNREADABLE;
    case VERDICT_OTHER_VERSION: return replay_stale_reason(verification->replay, NULL);
    case VERDICT_VERIFIED: break;
    }
    // The fresh recording's tuning is what the run really needed, whatever the file lists.
    return replay_unranked_reason(&verification->audit.recorder.replay);
}

void verify_write(JsonWriter *json, const char *key, const Verification *verification)
{
    const char *reason = verify_unranked_reason(verification);
    const Error *error = &verification->error;
    json_begin_object(json, key);
    json_put_string(json, "verdict", verdict_names[verification->verdict]);
    json_put_flag(json, "ranked", !reason);
    if (reason) json_put_string(json, "reason", wording_english(reason));
    if (verification->verdict != VERDICT_VERIFIED)
        json_put_string(json, "error", error->message + error->parts[0].file_end + strlen(":"));
    if (verification->verdict == VERDICT_MISMATCH && verification->audit.first_bad_tick >= 0)
        json_put_int(json, "firstBadTick", verification->audit.first_bad_tick);
    const RunResult *result = verify_result(verification);
    const Audit *audit = &verification->audit;
    bool is_verified = verification->verdict == VERDICT_VERIFIED;
    Medal medal = is_verified ? medal_of_result(audit->course, &audit->recorder.replay) : MEDAL_NONE;
    if (result) report_write(json, result, medal, &verification->events);
    json_end_object(json);
}
