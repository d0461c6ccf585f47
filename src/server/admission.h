#pragma once

// Which runs count. The server's boards and rooms and `hailrider board` all ask here.

#include "game/replay/verify.h"

/// Why a run does not count. Both members are NULL if it does.
typedef struct {
    const char *code;  // A program tells causes apart by this, such as "altered".
    const char *cause; // A person reads this, in English.
} Refusal;

/// An error's message, without the file and the place that it starts with.
const char *admission_cause(Arena *arena, const Error *error);

/// Judges a verification that is done. It refuses what is unreadable, altered, of another version, unranked, a bot's,
/// or a run that the level itself stores.
Refusal admission_judge(Arena *arena, const Verification *verification);

/// The vehicles of a verified run that are no plain starters, as a record words them. Only the kinds that the level
/// rides count.
const char *admission_vehicles(Arena *arena, const Verification *verification);

/// Whether two riders could come to these very inputs honestly, as they do by holding the throttle.
bool admission_is_trivial(const Replay *replay);

/// Of the runs on one course, this is equal for a run and its copies.
Hash admission_inputs_key(const Replay *replay);
