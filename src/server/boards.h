#pragma once

// Which board a run belongs on, when that board takes it, and where it stands there.

#include "server/admission.h"

enum {
    BOARD_NAME_SIZE = NAME_SIZE + 32,
    BOARD_MOST_TICKS = 20 * 60 * TICKS_PER_SECOND, // The server rides no longer run.
};

/// Whether a level has a board. Of Outrun's courses, only those of a day do.
bool board_exists_for(const char *level);

/// Writes the name of a run's board, such as "01-v3-0123456789abcdef", from its level, its version of the rules and its
/// content with starter vehicles. It returns false if there is no such board.
bool board_of_run(const Replay *replay, char name[BOARD_NAME_SIZE]);

/// The same for a built-in level or a day's course, on the rules that it has today.
bool board_of_level(const char *level, char name[BOARD_NAME_SIZE]);

/// Judges a run that admission_judge has let through, and that arrives at this moment, in seconds since 1970.
Refusal board_judge(Arena *arena, const Verification *verification, int64_t seconds);

/// One number that orders finished runs of up to BOARD_MOST_TICKS as result_compare does, so that a table can sort by
/// it. The lower is the better.
uint32_t board_merit(const RunResult *result);

/// Whether a run may take long to verify, and should wait apart from the ordinary ones.
bool board_is_costly(const Replay *replay);
