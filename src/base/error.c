#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_at(Error *error, const char *file, Place place, const char *format, ...)
{
    int used = snprintf(error->message, sizeof error->message, "%.300s:%d:%d: ", file, place.line, place.column);
    va_list values;
    va_start(values, format);
    vsnprintf(error->message + used, sizeof error->message - (size_t)used, format, values);
    va_end(values);
    return false;
}
