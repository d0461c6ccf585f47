#pragma once

// A challenge code: a replay made short enough for a link. It keeps the inputs, the tricks and the result, has a
// coarse pose path, and has no periodic hashes. All its characters are safe in a URL.

#include "save/replay/replay.h"

/// The most text that a code may carry: in effect, its custom level and tuned files.
enum { LINK_MAX_TEXT = 512 * 1024 };

/// Its `data` is NULL if the replay carries more than LINK_MAX_TEXT.
Text link_write(Arena *arena, const Replay *replay);

/// The first place where these letters, a version number and a dot start a code of some kind, or NULL.
const char *link_find_prefix(const char *text, const char *letters);

/// Whether a text holds a code, perhaps a damaged one, and is not JSON.
bool link_is_in(const char *text);

/// The text of a file that holds a code, whatever its encoding; NULL for any other file.
const char *link_in_file(Arena *arena, const char *bytes, size_t size);

/// Finds the code in a zero-terminated text, such as a link or a pasted message, even if its lines were wrapped.
/// Returns NULL and fills in `error` if there is none, or if it is cut off or damaged.
const Replay *link_read(Arena *arena, const char *file, const char *text, Error *error);
