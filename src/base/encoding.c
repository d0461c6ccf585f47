#include "base/encoding.h"

#include <string.h>

static void append_utf16(Text *text, const uint8_t *bytes, size_t size, int high_byte)
{
    uint32_t pending = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + high_byte] << 8 | bytes[i + 1 - high_byte];
        if (i == 0 && unit == 0xfeff) continue;
        bool paired = pending && is_low_surrogate(unit);
        // A lone surrogate is passed on as malformed UTF-8, for the reader to report with its place.
        if (pending) text_code_point(text, paired ? join_surrogates(pending, unit) : pending);
        pending = is_high_surrogate(unit) ? unit : 0;
        if (!paired && !pending) text_code_point(text, unit);
    }
}

Text encoding_to_utf8(Arena *arena, const char *bytes, size_t size)
{
    const uint8_t *raw = (const uint8_t *)bytes;
    Text text = {.arena = arena, .capacity = size + 1};
    text.data = arena_alloc(arena, text.capacity);
    // Without a mark, UTF-16 shows in the zero half of its first character, which in our files is ASCII.
    if (size >= 2 && ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1]))) {
        append_utf16(&text, raw, size, 1);
    } else if (size >= 2 && ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1]))) {
        append_utf16(&text, raw, size, 0);
    } else if (size > 0) {
        size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        text_append(&text, bytes + mark, size - mark);
    }
    return text;
}

const char *encoding_text_if(Arena *arena, const char *bytes, size_t size, bool (*wanted)(const char *text))
{
    Arena scratch = {0};
    Text text = encoding_to_utf8(&scratch, bytes, size);
    const char *kept = wanted(text.data) ? arena_copy(arena, text.data, text.size) : NULL;
    arena_free(&scratch);
    return kept;
}

int encoding_character_size(const char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *raw = (const uint8_t *)text;
    if (raw[0] < 0x80) return 1;
    if (raw[0] < 0xc0 || raw[0] > 0xf4) return 0;
    int size = 2 + (raw[0] >= 0xe0) + (raw[0] >= 0xf0);
    uint32_t code = raw[0] & (0x7fu >> size);
    for (int i = 1; i < size; i++) {
        if ((raw[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (raw[i] & 0x3f);
    }
    return code < least[size] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? 0 : size;
}
