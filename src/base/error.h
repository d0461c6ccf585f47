#pragma once

#include "base/util.h"

/// A position in a text file, counted from 1.
typedef struct {
    int line, column;
} Place;

/// Why a file was refused, as `file:line:column: what is wrong, and what is allowed`.
typedef struct {
    char message[768];
} Error;

/// Fills in `error` and returns false, so that a reader can `return error_at(...)`.
bool error_at(Error *error, const char *file, Place place, const char *format, ...) PRINTF_LIKE(4, 5);
