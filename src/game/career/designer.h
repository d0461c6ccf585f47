#pragma once

// Writes a level's file from a seed, out of stretches with bends between them.

#include "base/json_writer.h"
#include "base/random.h"
#include "content/level.h"
#include "game/career/stretches.h"

/// Designed courses go round these worlds. It is not THEME_COUNT, because a new world must not change released courses.
enum { DESIGNED_THEMES = THEME_CITY + 1 };

typedef struct {
    JsonWriter json;
    Random random;
    const Stretches *stretches;
    VehicleKind vehicle;
    Theme theme;
    int heading, bearing; // degrees to the right of the start's: the track's, and the one that it keeps near
    float length;         // m so far
    uint64_t recent;      // a bit for each stretch that has been used lately
    int floor, altitude;  // m above the sea or the ground: the start's, and the track's. Both are 0 if there is neither
    bool has_stretch;
} Designer;

/// Opens the level's object. The caller may add its keys, and then calls designer_begin_track.
Designer designer_start(Arena *arena, const Stretches *stretches, const char *name, VehicleKind vehicle, Theme theme);
void designer_begin_track(Designer *designer);

/// A straight with these items, which are JSON.
void designer_straight(Designer *designer, int length, const char *items);
/// Goes on in another world, whose own stretches are all fresh again.
void designer_enter(Designer *designer, Theme theme);
/// A stretch that suits the vehicle and the tier, after any slope that it takes to reach its altitude. It is one of
/// the world's own, or a neutral one if all of those have been used lately.
void designer_stretch(Designer *designer, int tier);
/// A bend past one of the world's landmarks. From tier 2 its outer edge may be open.
void designer_bend(Designer *designer, int tier);

/// Closes the track, after which the caller may add keys, and then the level.
void designer_end_track(Designer *designer);
Asset designer_finish(Designer *designer, const char *name);
