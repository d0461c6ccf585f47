#include "game/career/daily.h"

#include "game/career/designer.h"
#include "sim/input.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static const char PREFIX[] = "daily-";
enum { DATE_SIZE = 10, DAY_SECONDS = 24 * 60 * 60, STRETCHES = 5 };

void daily_name(int64_t seconds, char name[NAME_SIZE])
{
    time_t moment = (time_t)seconds;
    struct tm date;
    if (!gmtime_r(&moment, &date)) date = (struct tm){.tm_year = 70, .tm_mday = 1};
    snprintf(name, NAME_SIZE, "%s%04d-%02d-%02d", PREFIX, (date.tm_year + 1900) % 10000, date.tm_mon % 12 + 1,
             date.tm_mday % 32);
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

bool level_is_daily(const char *name)
{
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0) return false;
    const char *date = name + strlen(PREFIX);
    if (strlen(date) != DATE_SIZE || date[4] != '-' || date[7] != '-') return false;
    int year = read_digits(date, 4);
    int month = read_digits(date + 5, 2);
    int day = read_digits(date + 8, 2);
    if (year < 0 || month < 1 || month > 12) return false;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return day >= 1 && day <= month_days[month - 1] + (month == 2 && leap);
}

const Rules *daily_rules(const char *name, const Rules *rules)
{
    return level_is_daily(name) ? rules_on_day(rules, daily_date(name)) : rules;
}

bool daily_is_early(const char *name)
{
    return daily_rules(name, rules_newest()) != rules_newest();
}

const char *daily_date(const char *name)
{
    return name + strlen(PREFIX);
}

Asset daily_file(Arena *arena, const Stretches *stretches, const char *name)
{
    // From Thursday, as 1970 began.
    static const VehicleKind week[] = {VEHICLE_KART, VEHICLE_BIKE, VEHICLE_CAR, VEHICLE_BIKE,
                                       VEHICLE_BIKE, VEHICLE_CAR,  VEHICLE_BIKE};
    /// m/s that a fine run averages, from which the medals follow.
    static const float paces[] = {[VEHICLE_BIKE] = 38, [VEHICLE_CAR] = 35, [VEHICLE_KART] = 26.5f};
    const char *date = daily_date(name);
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
