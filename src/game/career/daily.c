#include "game/career/daily.h"

#include "base/hash.h"
#include "base/random.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char PREFIX[] = "daily-";
enum { DATE_SIZE = 10, FEATURES = 5 };

typedef struct {
    Text text;
    Random random;
    int heading; // degrees to the right of the start's
    int height;  // m above the start
    bool rails;
} Designer;

/// Adds JSON that is written with ' for each ".
static void PRINTF_LIKE(2, 3) add_text(Designer *designer, const char *format, ...)
{
    char line[512];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (char *c = line; (c = strchr(c, '\'')) != NULL;) *c = '"';
    text_append(&designer->text, line, strlen(line));
}

static int between(Designer *designer, int low, int high)
{
    return low + random_below(&designer->random, high - low + 1);
}

#define PICK(designer, list) (list)[between(designer, 0, COUNT_OF(list) - 1)]

static void begin_piece(Designer *designer, const char *kind)
{
    add_text(designer, "{'piece': '%s', 'rails': '%s', ", kind, designer->rails ? "both" : "none");
}

static void add_turret(Designer *designer, int at, const char *pattern)
{
    add_text(designer, "{'item': 'turret', 'at': %d, 'side': %d, 'pattern': '%s'}", at,
             between(designer, 0, 1) ? 8 : -8, pattern);
}

/// Begins a straight that has room to get up to speed from a checkpoint before it, and leaves its items open.
static void begin_run_up(Designer *designer, int length)
{
    begin_piece(designer, "straight");
    add_text(designer, "'length': %d, 'width': 12, 'items': [{'item': 'coin', 'at': 22}, {'item': 'coin', 'at': 34}",
             length);
}

static void add_gauntlet(Designer *designer)
{
    static const struct {
        const char *pattern;
        int length; // m past its turret
    } choices[] = {{"gate", 15}, {"curtain", 15}, {"windmill", 15}, {"waves", 15},    {"fountain", 15}, {"scythes", 15},
                   {"ring", 15}, {"slalom", 115}, {"tunnel", 85},   {"shuttles", 50}, {"river", 80},    {"rain", 80}};
    int choice = between(designer, 0, COUNT_OF(choices) - 1);
    begin_run_up(designer, 90 + choices[choice].length);
    add_text(designer, ", {'item': 'coin', 'at': 58}, ");
    add_turret(designer, 90, choices[choice].pattern);
    add_text(designer, "]},\n");
}

static void add_jump(Designer *designer)
{
    static const char *const walls[] = {"wall", "gate", "ring"};
    int size = between(designer, 0, 3);
    begin_run_up(designer, 60);
    add_text(designer, "]},\n");
    begin_piece(designer, "ramp");
    add_text(designer, "'length': 14, 'rise': %d.%d, 'items': [{'item': 'gate', 'at': 14, 'radius': 4}]},\n",
             2 + size / 2, size % 2 * 5);
    add_text(designer, "{'piece': 'gap', 'length': %d, 'rise': -2, 'items': [", 18 + 5 * size);
    add_turret(designer, 4, "fireworks");
    add_text(designer, "]},\n");
    begin_piece(designer, "ramp");
    add_text(designer, "'length': %d, 'rise': -3},\n", 42 + 6 * size);
    begin_piece(designer, "straight");
    add_text(designer, "'length': 70, 'items': [");
    add_turret(designer, 42, PICK(designer, walls));
    add_text(designer, "]},\n");
    designer->height += size / 2 - 3;
}

static void add_loop(Designer *designer)
{
    designer->rails = true;
    begin_run_up(designer, 64);
    add_text(designer, ", {'item': 'boost', 'at': 44, 'width': 0}, ");
    add_turret(designer, 62, "helix");
    add_text(designer, "]},\n");
    begin_piece(designer, "loop");
    add_text(designer, "'radius': %d, 'items': [{'item': 'coin', 'at': 28}]},\n", between(designer, 9, 12));
    begin_piece(designer, "straight");
    add_text(designer, "'length': 36},\n");
}

static void add_hurdle(Designer *designer)
{
    begin_run_up(designer, 160);
    add_text(designer, ", {'item': 'kicker', 'at': 66, 'length': 9, 'tall': 1.3, 'width': 7}, ");
    add_turret(designer, 88, "sweep");
    add_text(designer, "]},\n");
}

/// Turns back toward the start's heading and height, so that the course never crosses itself.
static void add_bend(Designer *designer)
{
    int hand = designer->heading == 0 ? 2 * between(designer, 0, 1) - 1 : designer->heading > 0 ? -1 : 1;
    int heading = hand * between(designer, 35, 70);
    int rise = clamp_int(between(designer, -4, 4) - designer->height, -5, 5);
    begin_piece(designer, "curve");
    add_text(designer, "'angle': %d, 'radius': %d, 'bank': 24, 'rise': %d, 'items': [{'item': 'checkpoint', 'at': 4}",
             heading - designer->heading, between(designer, 58, 76), rise);
    for (int at = 14; at <= 34; at += 10) add_text(designer, ", {'item': 'coin', 'at': %d, 'side': %d}", at, 3 * hand);
    add_text(designer, "]},\n");
    designer->heading = heading;
    designer->height += rise;
}

static void design(Designer *designer, const char *date)
{
    static const char *const worlds[] = {"harbour", "canyon", "forest", "peak", "city"};
    static const char *const hours[] = {"usual", "dawn", "dusk"};
    void (*features[])(Designer *) = {add_gauntlet, add_gauntlet, add_gauntlet, add_jump,
                                      add_jump,     add_loop,     add_hurdle};
    add_text(designer, "{'format': 1, 'name': '%s', 'vehicle': 'bike', 'world': '%s', ", date, PICK(designer, worlds));
    add_text(designer, "'hour': '%s', 'track': [\n", PICK(designer, hours));
    for (int i = 0; i < FEATURES; i++) {
        // Drawn without replacement, so that no day is all one thing.
        int left = COUNT_OF(features) - i;
        int choice = between(designer, 0, left - 1);
        designer->rails = i < 2 || between(designer, 0, 1);
        if (i > 0) add_bend(designer);
        features[choice](designer);
        features[choice] = features[left - 1];
    }
    add_text(designer, "{'piece': 'straight', 'length': 12}]}\n");
}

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

bool daily_level(Arena *arena, const char *name, Asset *file)
{
    if (!level_is_daily(name)) return false;
    Designer designer = {.text.arena = arena, .random = {(uint32_t)hash_string(HASH_START, name)}};
    design(&designer, name + strlen(PREFIX));
    *file = (Asset){arena_copy(arena, name, strlen(name)), designer.text.data, designer.text.size};
    return true;
}
