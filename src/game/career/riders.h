#pragma once

// The riders that carrots open. They are looks only. The setting "look.rider" holds the chosen one's id, in quotes.

#include "save/tables/save.h"

enum { RIDER_PRIZE_COUNT = 5 };

typedef struct {
    const char *id;
    int carrots; // that it needs
} RiderPrize;

/// By growing price. The first is everybody's.
extern const RiderPrize rider_prizes[RIDER_PRIZE_COUNT];

/// How many of the campaign's carrots have been found.
int riders_carrots(const Save *save);

/// The place of the last rider that is open.
int riders_last_open(const Save *save);

/// The place of the one in use. A choice counts only while it is open.
int riders_worn(const Save *save);
