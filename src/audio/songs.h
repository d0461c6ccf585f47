#pragma once

// The scores. In a line, a hex digit is a step of the scale, '-' holds the note before it, and '.' is a rest.

#include "audio/tones.h"
#include "content/level.h"
#include "sim/bullets/bullet_setup.h"

enum {
    STEPS_PER_BAR = 16,
    BARS_PER_PHRASE = 4,
    SCALE_NOTES = 7,
    SECTION_COUNT = 3,
    SONG_COUNT = THEME_COUNT + FOE_COUNT - 1
};

/// Four bars.
typedef struct {
    const char *chords;        // the step that each bar's chord stands on
    const char *drums;         // a bar of sixteenths: k kick, s snare, h hat, o open hat
    const char *bass, *ripple; // a bar of sixteenths each, counted from the chord
    const char *tunes[2];      // a call and its answer, in eighths, counted from the key
} SongSection;

typedef struct {
    float beats_per_minute;
    int key;          // the MIDI note of the bass's lowest step
    const int *scale; // semitones
    Wave voice;       // of the tune
    /// Two letters a phrase. The section: a, b or c, in capitals a tone higher. Then 0 or 1 for that tune, '.' for no
    /// tune, or '~' for the first tune with no drums.
    const char *form;
    SongSection sections[SECTION_COUNT];
} Song;

/// By Theme, and then by Foe from the second on.
extern const Song songs[SONG_COUNT];
