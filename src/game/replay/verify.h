#pragma once

// Decides whether a replay is what it claims to be.

#include "game/replay/audit.h"
#include "game/run/deadline.h"

/// Each is also the tool's exit status.
typedef enum { VERDICT_VERIFIED, VERDICT_MISMATCH, VERDICT_UNREADABLE, VERDICT_OTHER_VERSION } Verdict;
extern const char *const verdict_names[];

typedef struct {
    Arena arena;
    const char *file;
    const Replay *replay; // as claimed; NULL if the text is unreadable
    LoadedLevel *loaded;
    Audit audit;
    JsonWriter events;
    bool done;
    // Once it is done:
    Verdict verdict;
    Error error; // why, unless it is verified
} Verification;

/// Reads a replay file or a challenge code.
const Replay *replay_or_link_read(Arena *arena, const char *file, const char *bytes, size_t size, Error *error);

/// Takes what replay_or_link_read does. `assets` count as this build's own files.
Verification *verify_start(const char *file, const char *bytes, size_t size, AssetList assets);
/// Simulates until the deadline, and returns whether it is done.
bool verify_work(Verification *verification, Deadline deadline);
/// `verification` may be NULL.
void verify_free(Verification *verification);

/// The result that the inputs give, or the claimed one where they could not be ridden; NULL if it is unreadable.
const RunResult *verify_result(const Verification *verification);
/// NULL if it is verified and ranked.
const char *verify_unranked_reason(const Verification *verification);
/// One JSON object. It never names the file, so that it is the same wherever the replay came from.
void verify_write(JsonWriter *json, const char *key, const Verification *verification);

/// Why a replay cannot be re-simulated on this course, or NULL if it can.
const char *replay_stale_reason(const Replay *replay, const Course *course);
