#include "game/career/daily.h"

#include "game/career/designer.h"
#include "sim/input.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60, STRETCHES = 5 };

void daily_name(int64_t seconds, char name[NAME_SIZE])
{
    time_t moment = (time_t)seconds;
    struct tm date;
    if (!gmtime_r(&moment, &date)) date = (struct tm){.tm_year = 70, .tm_mday = 1};
    snprintf(name, NAME_SIZE, "%s%04d-%02d-%02d", modes[MODE_DAILY].prefix, (date.tm_year + 1900) % 10000,
             date.tm_mon % 12 + 1, date.tm_mday % 32);
}

static int read_digits(const char *text, int count)
{
    int value = 0;
    for (int i = 0; i < count; i++) {
        if (text[i] < '0' || text[i] > '9') return -1;
        value = value * 10 + text[i] - '0';
    }
    return value;
}

const Rules *daily_rules(const char *name, const Rules *rules)
{
    return mode_of(name)->source == SOURCE_DATE ? rules_on_day(rules, mode_day(name)) : rules;
}

Asset daily_file(Arena *arena, const Stretches *stretches, const char *name)
{
    // From Thursday, as 1970 began.
    static const VehicleKind week[] = {VEHICLE_KART, VEHICLE_BIKE, VEHICLE_CAR, VEHICLE_BIKE,
                                       VEHICLE_BIKE, VEHICLE_CAR,  VEHICLE_BIKE};
    const float paces[] = {[VEHICLE_BIKE] = stretches->bike_pace,
                           [VEHICLE_CAR] = stretches->car_pace,
                           [VEHICLE_KART] = stretches->kart_pace};
    const char *date = mode_day(name);
    struct tm midnight = {.tm_year = read_digits(date, 4) - 1900,
                          .tm_mon = read_digits(date + 5, 2) - 1,
                          .tm_mday = read_digits(date + 8, 2)};
    int day = (int)(timegm(&midnight) / DAY_SECONDS);
    Designer designer =
        designer_start(arena, stretches, name, week[day % COUNT_OF(week)], (Theme)(day % DESIGNED_THEMES));
    designer_begin_track(&designer);
    designer_straight(&designer, 16, "");
    for (int i = 0; i < STRETCHES; i++) {
        if (i % 2 == 1) designer_bend(&designer, i / 2 + 1);
        designer_stretch(&designer, (i + 1) / 2);
    }
    designer_straight(&designer, 20, "");
    designer_end_track(&designer);
    Medals medals = medals_for_author((int)(designer.length / paces[designer.vehicle] * TICKS_PER_SECOND), 0);
    medals.author = 0;
    medals_write(&designer.json, "medals", &medals);
    return designer_finish(&designer, date);
}

bool daily_is_ahead(const char *level, int64_t seconds)
{
    char today[NAME_SIZE];
    daily_name(seconds, today);
    return strcmp(mode_day(level), mode_day(today)) > 0;
}

static bool is_finished(const Save *save, int64_t seconds)
{
    char name[NAME_SIZE];
    daily_name(seconds, name);
    return save_find(save, TABLE_FINISHES, &(Finish){.level = name}) != NULL;
}

int daily_streak(const Save *save, int64_t seconds)
{
    int streak = is_finished(save, seconds);
    while (is_finished(save, seconds -= DAY_SECONDS)) streak++;
    return streak;
}
