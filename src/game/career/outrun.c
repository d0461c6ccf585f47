#include "game/career/outrun.h"

#include "game/career/designer.h"

#include <stdio.h>
#include <string.h>

enum {
    LENGTH = 12000,      // m, by when the front is faster than anything can ride
    WORLD_LENGTH = 1000, // m
    TIER_LENGTH = 750,   // m
    TURN_LENGTH = 3000,  // m, after each of which the bearing swings round, to stay near the origin
};

void outrun_of_day(const char *day, char level[NAME_SIZE])
{
    snprintf(level, NAME_SIZE, "%s%.4s%.2s%.2s", modes[MODE_OUTRUN].prefix, day, day + 5, day + 8);
}

void outrun_of_chance(uint32_t random, char level[NAME_SIZE])
{
    // These seeds have ten digits, so that none is taken for a date.
    const unsigned seeds = 1000000000;
    snprintf(level, NAME_SIZE, "%s%u", modes[MODE_OUTRUN].prefix, seeds + random % seeds);
}

bool outrun_is_of_a_day(const char *level)
{
    return mode_of(level)->kind == MODE_OUTRUN && strlen(mode_id_rest(level)) == strlen("20270314");
}

/// Into the next world, with a second wind. The third of each five is driven in the car.
static void cross_border(Designer *designer, int crossed)
{
    char items[256];
    designer_enter(designer, (designer->theme + 1) % DESIGNED_THEMES);
    VehicleKind vehicle = crossed % DESIGNED_THEMES == 2 ? VEHICLE_CAR : VEHICLE_BIKE;
    int size = snprintf(items, sizeof items,
                        "{\"item\":\"border\",\"at\":20,\"world\":\"%s\"},{\"item\":\"boost\",\"at\":24,\"width\":0},"
                        "{\"item\":\"pickup\",\"at\":34}",
                        theme_names[designer->theme]);
    if (vehicle != designer->vehicle)
        snprintf(items + size, sizeof items - (size_t)size, ",{\"item\":\"relay\",\"at\":20,\"vehicle\":\"%s\"}",
                 vehicle_kind_names[vehicle]);
    designer->vehicle = vehicle;
    designer_straight(designer, 50, items);
}

Asset outrun_file(Arena *arena, const Stretches *stretches, const char *name)
{
    Designer designer = designer_start(arena, stretches, name, VEHICLE_BIKE, THEME_HARBOUR);
    designer_begin_track(&designer);
    char front[128];
    snprintf(front, sizeof front, "{\"item\":\"front\",\"speed\":%.2f,\"gain\":%.2f,\"lead\":110,\"final\":true}",
             (double)stretches->storm_speed, (double)stretches->storm_gain);
    designer_straight(&designer, 40, front);
    for (int crossed = 0; designer.length < LENGTH;) {
        int tier = min_int((int)designer.length / TIER_LENGTH, TOP_TIER);
        designer_stretch(&designer, tier);
        if (designer.length < (float)(WORLD_LENGTH * (crossed + 1))) designer_stretch(&designer, tier);
        designer.bearing = 45 * ((int)designer.length / TURN_LENGTH);
        designer_bend(&designer, tier);
        if (designer.length > (float)(WORLD_LENGTH * (crossed + 1))) cross_border(&designer, ++crossed);
    }
    designer_end_track(&designer);
    return designer_finish(&designer, "Outrun");
}
