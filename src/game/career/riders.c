#include "game/career/riders.h"

#include "game/career/campaign.h"

#include <stdio.h>
#include <string.h>

const RiderPrize rider_prizes[RIDER_PRIZE_COUNT] = {
    {"hare", 0}, {"hen", 3}, {"moose", 10}, {"octopus", 20}, {"carrot", 32}};

int riders_carrots(const Save *save)
{
    int count = 0;
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES) count += finish->carrot_goal && campaign_world(finish->level) > 0;
    return count;
}

int riders_last_open(const Save *save)
{
    int carrots = riders_carrots(save), place = RIDER_PRIZE_COUNT - 1;
    while (rider_prizes[place].carrots > carrots) place--;
    return place;
}

int riders_worn(const Save *save)
{
    const char *chosen = save_setting(save, "look.rider", "");
    for (int place = riders_last_open(save); place > 0; place--) {
        char quoted[NAME_SIZE];
        snprintf(quoted, sizeof quoted, "\"%s\"", rider_prizes[place].id);
        if (strcmp(quoted, chosen) == 0) return place;
    }
    return 0;
}
