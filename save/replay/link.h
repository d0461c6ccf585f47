#pragma once

// A challenge code: a replay made short enough for a link. It keeps the inputs, the tricks and the result, has a
// coarse pose path, and has no periodic hashes. All its characters are safe in a URL.

#include "save/replay/replay.h"

/// The most text that a code may carry: in effect, its custom level and tuned files.
enum { LINK_MAX_TEXT = 512 * 1024 };

/// Its `data` is NULL if the replay carries more than LINK_MAX_TEXT.
Text link_write(Arena *arena, const Replay *replay);

/// The text of a file that holds a code of either kind, whatever its encoding; NULL for any other file.
const char *link_in_file(Arena *arena, const char *bytes, size_t size);

/// Finds the code in a zero-terminated text, such as a link or a pasted message, as save/replay/code.h does.
/// Returns NULL and fills in `error` if there is none, or if it is cut off or damaged.
const Replay *link_read(Arena *arena, const char *file, const char *text, Error *error);
