#include "content/mode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

static bool is_empty(const char *text)
{
    return text[0] == '\0';
}

static bool is_name(const char *text)
{
    return !is_empty(text);
}

static bool is_number(const char *text)
{
    return !is_empty(text) && is_empty(text + count_digits(text));
}

static bool is_two_digits(const char *text)
{
    return is_number(text) && strlen(text) == 2;
}

/// Whether the text is a day of the calendar, written YYYY-MM-DD.
static bool is_date(const char *text)
{
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (count_digits(text) != 4 || text[4] != '-' || count_digits(text + 5) != 2 || text[7] != '-' ||
        !is_two_digits(text + 8))
        return false;
    long year = strtol(text, NULL, 10), month = strtol(text + 5, NULL, 10), day = strtol(text + 8, NULL, 10);
    if (month < 1 || month > 12) return false;
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return day >= 1 && day <= month_days[month - 1] + (month == 2 && is_leap);
}

// An id belongs to the first row that accepts it, so the extra levels, which may have any name, come last.
const Mode modes[MODE_COUNT] = {
    {
        .kind = MODE_CAMPAIGN,
        .name = "campaign",
        .prefix = "",
        .accepts = is_two_digits,
        .source = SOURCE_ASSETS,
        .opens_in_order = true,
        .ranking = RANK_BY_TIME,
        .keeps_sectors = true,
        .pays = true,
        .keeps_finishes = true,
    },
    {
        // It pays nothing, because its maker could pave it with coins.
        .kind = MODE_CUSTOM,
        .name = "custom",
        .prefix = "",
        .accepts = is_empty,
        .source = SOURCE_SETUP,
        .ranking = RANK_BY_TIME,
        .keeps_sectors = true,
    },
    {
        // It keeps no sectors, because a course is ridden for a day and its rows would stay for good.
        .kind = MODE_DAILY,
        .name = "daily",
        .prefix = "daily-",
        .accepts = is_date,
        .source = SOURCE_DATE,
        .ranking = RANK_BY_TIME,
        .pays = true,
        .keeps_finishes = true,
        .shares_shelf = true,
    },
    {
        .kind = MODE_OUTRUN,
        .name = "outrun",
        .prefix = "outrun-",
        .accepts = is_number,
        .source = SOURCE_SEED,
        .opener = "03",
        .ranking = RANK_BY_DISTANCE,
        .pays = true,
        .shares_shelf = true,
    },
    {
        .kind = MODE_EXTRA,
        .name = "extra",
        .prefix = "",
        .accepts = is_name,
        .source = SOURCE_ASSETS,
        .ranking = RANK_BY_TIME,
        .keeps_sectors = true,
        .pays = true,
        .keeps_finishes = true,
    },
};

const Mode *mode_of(const char *level)
{
    const Mode *mode = modes;
    while (strncmp(level, mode->prefix, strlen(mode->prefix)) != 0 || !mode->accepts(level + strlen(mode->prefix)))
        mode++;
    assert(mode == &modes[mode->kind]); // The rows are in the order of ModeKind.
    return mode;
}

const char *mode_id_rest(const char *level)
{
    return level + strlen(mode_of(level)->prefix);
}

bool mode_make_id(ModeKind kind, const char *rest, char level[NAME_SIZE])
{
    return snprintf(level, NAME_SIZE, "%s%s", modes[kind].prefix, rest) < NAME_SIZE && mode_of(level)->kind == kind;
}

const char *mode_day(const char *level)
{
    return mode_of(level)->source == SOURCE_DATE ? mode_id_rest(level) : "";
}

void mode_write_level(JsonWriter *json, const char *key, const char *level)
{
    json_put_string(json, key, level);
    json_put_string(json, "mode", mode_of(level)->name);
    json_put_string(json, "day", mode_day(level));
}
