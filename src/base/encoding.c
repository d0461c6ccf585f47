#include "base/encoding.h"

#include <string.h>

// from_utf16 writes up to 3 bytes of UTF-8 for every 2 that it is given. It returns how many, or 0 if the text is
// malformed. A character that the end cuts short is dropped.
#ifdef __EMSCRIPTEN__
size_t from_utf16(const char *bytes, size_t size, bool big_endian, char *out); // in web/bridge/utf16.library.js
#else
#include <errno.h>
#include <iconv.h>

static size_t from_utf16(const char *bytes, size_t size, bool big_endian, char *out)
{
    iconv_t decoder = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    char *from = (char *)bytes, *to = out;
    size_t room = size / 2 * 3;
    bool is_malformed = iconv(decoder, &from, &size, &to, &room) == (size_t)-1 && errno == EILSEQ;
    iconv_close(decoder);
    return is_malformed ? 0 : (size_t)(to - out);
}
#endif

Text encoding_to_utf8(Arena *arena, const char *bytes, size_t size)
{
    bool is_big_endian = size >= 2 && memcmp(bytes, "\xfe\xff", 2) == 0;
    bool is_utf16 = is_big_endian || (size >= 2 && memcmp(bytes, "\xff\xfe", 2) == 0);
    char *text = is_utf16 ? arena_alloc(arena, size / 2 * 3 + 1) : NULL;
    size_t converted = is_utf16 ? from_utf16(bytes, size, is_big_endian, text) : 0;
    if (converted > 0)
        size = converted;
    else
        text = arena_copy(arena, bytes, size);
    size_t mark = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return (Text){arena, text + mark, size - mark, size - mark + 1};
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

const char *encoding_mended(Arena *arena, const char *text)
{
    Text mended = {.arena = arena};
    text_expect(&mended, strlen(text));
    while (*text) {
        int size = encoding_character_size(text);
        if (size > 0)
            text_append(&mended, text, (size_t)size);
        else
            text_code_point(&mended, REPLACEMENT_CHARACTER);
        text += size > 0 ? size : 1;
    }
    return mended.data ? mended.data : "";
}
