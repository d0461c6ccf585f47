// A building, a tunnel or a natural wonder that the track goes through, over or under. It is only a picture.

#include "sim/items/landmark.h"

#define NAME(name) #name,
static const char *const names[] = {LANDMARKS(NAME) NULL};

static const Field fields[] = {
    FIELD(LandmarkItem, kind, FIELD_CHOICE, .choices = names, .cosmetic = true),
    FIELD(LandmarkItem, length, FIELD_FLOAT, .max = 1000, .fallback = 60, .unit = "m", .cosmetic = true),
    FIELD(LandmarkItem, size, FIELD_FLOAT, .min = 0.3, .max = 3, .fallback = 1, .cosmetic = true),
    {0},
};

const ItemKind item_landmark = {.type = {"landmark", fields, sizeof(LandmarkItem)}};
