#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

static int size_of(const Error *error)
{
    return (int)strlen(error->message);
}

static void append_list(Error *error, const char *format, va_list values)
{
    vsnprintf(error->message + size_of(error), sizeof error->message - (size_t)size_of(error), format, values);
}

PRINTF_LIKE(2, 3) static void append(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    append_list(error, format, values);
    va_end(values);
}

/// Past the last part there is no room, so it is used again.
static ErrorPart *add_part(Error *error, ErrorPart part)
{
    error->part_count = min_int(error->part_count + 1, COUNT_OF(error->parts));
    error->parts[error->part_count - 1] = part;
    return &error->parts[error->part_count - 1];
}

const char *wording_english(const char *wording)
{
    size_t size = strspn(wording, LETTERS "-");
    return wording[size] == '|' ? wording + size + 1 : wording;
}

/// Makes `part`, the last one so far, stand for another error.
static void add_cause(Error *error, ErrorPart *part, const Error *cause)
{
    const ErrorPart holder = *part;
    append(error, "%s", cause->message);
    error->part_count -= cause->part_count > 0;
    for (int i = 0; i < cause->part_count; i++) {
        ErrorPart *copy = add_part(error, cause->parts[i]);
        copy->depth += holder.depth;
        copy->start = min_int(copy->start + holder.start, size_of(error));
        copy->file_end = min_int(copy->file_end + holder.start, size_of(error));
        copy->end = min_int(copy->end + holder.start, size_of(error));
    }
    memcpy(part->name, holder.name, sizeof part->name);
}

static void add_wording(Error *error, ErrorPart *part, const char *wording, va_list *values);

/// A value may come from a file, and must not be able to forge a line.
static void add_text(Error *error, const char *format, const char *text)
{
    Arena scratch = {0};
    append(error, format, text_shown(&scratch, text, ""));
    arena_free(&scratch);
}

/// `format` is one conversion of printf's, or in a term, the value itself.
static void add_value(Error *error, ErrorPart *part, const char *format, bool is_term, va_list *values)
{
    char type = format[0] == '%' && values ? format[strlen(format) - 1] : '\0';
    part->is_number = type == 'd' || type == 'f' || type == 'g';
    switch (type) {
    case 'd': // NOLINT(bugprone-branch-clone): the check does not see va_arg's type
    case 'x': append(error, format, va_arg(*values, int)); break;
    case 'f':
    case 'g': append(error, format, va_arg(*values, double)); break;
    case 'p': add_cause(error, part, va_arg(*values, const Error *)); break;
    case 's':
        if (is_term)
            add_wording(error, part, va_arg(*values, const char *), NULL);
        else
            add_text(error, format, va_arg(*values, const char *));
        break;
    default: append(error, "%s", format); break;
    }
    part->end = size_of(error);
}

static void add_wording(Error *error, ErrorPart *part, const char *wording, va_list *values)
{
    const char *at = wording_english(wording);
    if (at > wording) snprintf(part->code, sizeof part->code, "%.*s", (int)(at - wording) - 1, wording);
    while (*at) {
        int name_size = *at == '{' ? (int)strspn(at + 1, LETTERS) : 0;
        const char *mark = at + 1 + name_size, *end = strchr(mark, '}');
        if (name_size == 0 || (*mark != ':' && *mark != '=') || !end) {
            append(error, "%c", *at++);
            continue;
        }
        ErrorPart *value = add_part(error, (ErrorPart){.depth = part->depth + 1, .start = size_of(error)});
        char format[48];
        snprintf(value->name, sizeof value->name, "%.*s", name_size, at + 1);
        snprintf(format, sizeof format, "%.*s", (int)(end - mark) - 1, mark + 1);
        add_value(error, value, format, *mark == '=', values);
        at = end + 1;
    }
}

bool error_at(Error *error, const char *file, Place place, const char *wording, ...)
{
    Error made = {.parts = {{.place = place}}, .part_count = 1}; // `error` may be among the values
    if (file) {
        add_text(&made, "%.300s", file);
        made.parts[0].file_end = size_of(&made);
        append(&made, ":%d:%d: ", place.line, place.column);
    }
    va_list values;
    va_start(values, wording);
    if (wording_english(wording) == wording)
        append_list(&made, wording, values);
    else
        add_wording(&made, made.parts, wording, &values);
    va_end(values);
    made.parts[0].end = size_of(&made);
    *error = made;
    return false;
}

const Error *name_advice_error(const NameAdvice *advice, Error *out)
{
    if (advice->nearest[0])
        error_set(out, ERROR_NEAREST, advice->nearest, advice->allowed);
    else
        error_set(out, ERROR_ALLOWED, advice->allowed);
    return out;
}
