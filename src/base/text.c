#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *reserve(Text *text, size_t extra)
{
    if (!text->data || text->size + extra >= text->capacity) {
        // Most texts are written once, so only one that grows gets room to spare.
        text->capacity = text->data ? (text->size + extra) * 2 + 16 : extra + 1;
        char *grown = arena_alloc(text->arena, text->capacity);
        if (text->data) memcpy(grown, text->data, text->size);
        text->data = grown;
    }
    char *end = text->data + text->size;
    text->size += extra;
    text->data[text->size] = '\0';
    return end;
}

void text_expect(Text *text, size_t extra)
{
    Text roomy = {.arena = text->arena};
    size_t size = text->size;
    char *data = reserve(&roomy, size + extra);
    if (size > 0) memcpy(data, text->data, size);
    *text = roomy;
    text->size = size;
}

void text_append(Text *text, const char *bytes, size_t size)
{
    char *end = reserve(text, size);
    if (size > 0) memcpy(end, bytes, size);
}

void text_print_list(Text *text, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    vsnprintf(reserve(text, size), size + 1, format, again);
    va_end(again);
}

void text_print(Text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_print_list(text, format, values);
    va_end(values);
}

void text_float(Text *text, float value)
{
    char digits[32];
    for (int precision = 6; precision <= 9; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, (double)value);
        if ((float)strtod(digits, NULL) == value) break;
    }
    text_append(text, digits, strlen(digits));
}

void text_code_point(Text *text, uint32_t code)
{
    static const uint8_t lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char *out = reserve(text, (size_t)trailing + 1);
    out[0] = (char)(lead[trailing] | (code >> (6 * trailing)));
    for (int i = 1; i <= trailing; i++) out[i] = (char)(0x80 | ((code >> (6 * (trailing - i))) & 0x3f));
}

/// The code of a control character that starts here, or 0.
static unsigned control_at(const unsigned char *at)
{
    if (at[0] < ' ' || at[0] == 0x7f) return at[0];
    if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0) return at[1];
    if (at[0] != 0xe2 || (at[1] != 0x80 && at[1] != 0x81) || at[2] < 0x80) return 0;
    unsigned code = 0x2000 | (at[1] & 1u) << 6 | (at[2] & 0x3fu);
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) ? code : 0;
}

const char *text_shown(Arena *arena, const char *text, const char *kept)
{
    Text shown = {.arena = arena};
    const char *run = text;
    while (*text) {
        unsigned code = control_at((const unsigned char *)text);
        if (code == 0 || strchr(kept, *text)) {
            text++;
            continue;
        }
        text_append(&shown, run, (size_t)(text - run));
        text_print(&shown, "\\u%04x", code);
        run = text += 1 + (code >= 0x80) + (code >= 0x800);
    }
    text_append(&shown, run, (size_t)(text - run));
    return shown.data;
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool name_equals(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return lower(*a) == lower(*b);
}

int name_index(const char *name, const char *const *names, int count)
{
    int index = 0;
    while (index < count && !(names[index] && name_equals(name, names[index]))) index++;
    return index;
}

void name_make_lower(char *name)
{
    for (; *name; name++) *name = (char)lower(*name);
}

/// The number of letters to add, drop or change to get from one name to the other.
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 47 };
    int length = min_int((int)strlen(b), LONGEST);
    int row[LONGEST + 1] = {0};
    for (int j = 0; j <= length; j++) row[j] = j;
    for (int i = 0; a[i] && i < LONGEST; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (lower(a[i]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void name_advice_add(NameAdvice *advice, const char *valid)
{
    int distance = edit_distance(advice->wrong, valid);
    if (distance <= 1 + (int)strlen(valid) / 3 && (!advice->nearest[0] || distance < advice->nearest_distance)) {
        snprintf(advice->nearest, sizeof advice->nearest, "%s", valid);
        advice->nearest_distance = distance;
    }
    static const char more[] = ", ...";
    size_t used = strlen(advice->allowed), room = sizeof advice->allowed - used;
    if (used > 0 && advice->allowed[used - 1] == '.') return;
    if (strlen(", ") + strlen(valid) + sizeof more <= room)
        snprintf(advice->allowed + used, room, "%s%s", used ? ", " : "", valid);
    else
        snprintf(advice->allowed + used, room, "%s", more);
}
