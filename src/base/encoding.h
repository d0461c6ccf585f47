#pragma once

#include "base/text.h"

/// A text file's bytes as zero-terminated UTF-8 with no byte order mark. UTF-16 of either byte order is converted.
Text encoding_to_utf8(Arena *arena, const char *bytes, size_t size);

/// The same if `wanted` accepts that text; otherwise NULL, with nothing taken from the arena.
const char *encoding_text_if(Arena *arena, const char *bytes, size_t size, bool (*wanted)(const char *text));

/// The length of the well-formed UTF-8 character that starts a zero-terminated text, or 0 if it is malformed.
int encoding_character_size(const char *text);

static inline bool is_high_surrogate(uint32_t unit)
{
    return (unit & 0xfc00) == 0xd800;
}

static inline bool is_low_surrogate(uint32_t unit)
{
    return (unit & 0xfc00) == 0xdc00;
}

static inline uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    return 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff);
}
