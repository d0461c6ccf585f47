#pragma once

#include "base/text.h"

/// It stands in for a byte that is no part of a well-formed character.
enum { REPLACEMENT_CHARACTER = 0xfffd };

/// A text file's bytes as zero-terminated UTF-8 with no byte order mark. Well-formed UTF-16 that starts with
/// its mark is converted. Any other bytes are left as they are, for the reader to refuse.
Text encoding_to_utf8(Arena *arena, const char *bytes, size_t size);

/// The same if `wanted` accepts that text; otherwise NULL, with nothing taken from the arena.
const char *encoding_text_if(Arena *arena, const char *bytes, size_t size, bool (*wanted)(const char *text));

/// The length of the well-formed UTF-8 character that starts a zero-terminated text, or 0 if it is malformed.
int encoding_character_size(const char *text);

/// A copy that is well-formed UTF-8, for a text such as a file name that need not be.
const char *encoding_mended(Arena *arena, const char *text);
