#pragma once

#include "sim/course/builder.h"

enum { TRACK_MAX_LENGTH = 20000, TRACK_MAX_REACH = 8000 }; // m, in all and from the origin

/// The stations that belong to one piece.
typedef struct {
    int first, last;
} StationRange;

/// Lays the level's pieces end to end, to make the course's centre line. Fills in a range for each piece.
bool survey_track(Builder *builder, StationRange *ranges);
