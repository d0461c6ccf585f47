#pragma once

#include "base/arena.h"
#include "base/util.h"

#include <stdarg.h>

/// A growing, zero-terminated string in an arena. Start with `Text text = {.arena = arena};`.
typedef struct {
    Arena *arena;
    char *data; // NULL until something is added
    size_t size, capacity;
} Text;

/// Makes room for about this much more, so that a long text is not copied as it grows.
void text_expect(Text *text, size_t extra);
void text_append(Text *text, const char *bytes, size_t size);
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_print_list(Text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);
/// Adds the shortest decimal that reads back as exactly this float.
void text_float(Text *text, float value);
/// Adds a Unicode code point as UTF-8.
void text_code_point(Text *text, uint32_t code);

/// Whether two names are the same, whatever their letter case.
bool name_equals(const char *a, const char *b);

/// The place of a name among `names`, or `count` if it is not there.
int name_index(const char *name, const char *const *names, int count);

void name_make_lower(char *name);

/// Gathers the names that would have been valid, to explain one that was not. Start with `{.wrong = name}`.
typedef struct {
    const char *wrong;
    char nearest[48];
    int nearest_distance;
    char allowed[400];
} NameAdvice;

void name_advice_add(NameAdvice *advice, const char *valid);

/// Text that is safe to print: each control character but those in `kept`, and each mark that turns the direction of
/// writing, is spelt as JSON would escape it.
const char *text_shown(Arena *arena, const char *text, const char *kept);
