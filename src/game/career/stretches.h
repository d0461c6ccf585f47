#pragma once

// The stretches of track that daily courses and Outrun are made of, from assets/courses/stretches.json.

#include "content/level.h"
#include "content/library.h"

#define STRETCHES_PATH "courses/stretches.json"

enum { TOP_TIER = 3, MOST_STRETCHES = 64 };

typedef struct {
    char name[TEXT_SIZE];
    int32_t tier;      // from 0, the easiest, to TOP_TIER
    uint32_t vehicles; // a bit for each VehicleKind that can ride it
    uint32_t worlds;   // a bit for each Theme that it belongs in. With none it is neutral, and stands in for any
    int32_t altitude;  // m above the sea or the ground at which it must be laid, or 0 for any
    const Json *track; // its pieces, as a level's file holds them
    Level level;       // the same pieces, as read
} CourseStretch;

typedef struct {
    int sim; // the version of the rules that they were read for
    /// m above the sea or the ground of a course whose first stretch names none. With 0 there is neither.
    int32_t altitude;
    float storm_speed, storm_gain;        // of Outrun's front, as that item takes them
    float bike_pace, car_pace, kart_pace; // m/s that a fine run averages, from which a day's medals follow
    CourseStretch list[MOST_STRETCHES];
    int count;
} Stretches;

/// Reads a file of them. Returns NULL and fills in `error` if it is malformed, or if it leaves the bike, the car or
/// the kart with no neutral stretch for some tier.
const Stretches *stretches_read_file(Arena *arena, const Library *library, const Asset *file, Error *error);
/// The same, for the library's own file.
const Stretches *stretches_read(Arena *arena, const Library *library, Error *error);

/// Whether a course may use the stretch where it asks for this tier.
bool stretch_suits(const CourseStretch *stretch, VehicleKind vehicle, int tier);
