#pragma once

// An error is a code and its named values. Both come, with its English, from a wording in base/wordings.h.

#include "base/text.h"
#include "base/wordings.h"

/// A position in a text file, counted from 1.
typedef struct {
    int line, column;
} Place;

/// A stretch of a message: the whole of it, or one value. A value that has a code is followed by values of its own.
typedef struct {
    char name[12], code[24];
    int depth;
    int start, file_end, end;
    Place place; // zero if it is about no file
    bool is_number;
} ErrorPart;

typedef struct {
    char message[768]; // in English; about a file, `file:line:column: what is wrong, and what is allowed`
    ErrorPart parts[16];
    int part_count;
} Error;

/// Fills in `error` and returns false, so that a reader can `return error_at(...)`.
bool error_at(Error *error, const char *file, Place place, const char *wording, ...) PRINTF_LIKE(4, 5);
/// The same for an error that has no place.
#define error_set(error, ...) error_at(error, NULL, (Place){0}, __VA_ARGS__)

/// Makes `did you mean "x"? Allowed: x, y, z` in `out`, and returns it.
const Error *name_advice_error(const NameAdvice *advice, Error *out);

/// The English of a wording that takes no values.
const char *wording_english(const char *wording);
