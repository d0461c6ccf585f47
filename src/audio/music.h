#pragma once

// A song for each world and each boss, played from the scores in songs.c.

#include "audio/tones.h"

enum { ECHO_FRAMES = 32768 };

/// A zeroed Music is at the start of the first world's loop.
typedef struct {
    int song;         // among `songs`
    int layers;       // from 0 to 3: those that the combo adds
    int step;         // the next sixteenth note
    float until_step; // s
    Tones rhythm, melody;
    Stereo echo[ECHO_FRAMES];
    int echo_at;
} Music;

/// A different song starts from the top; the same one plays on.
void music_set_song(Music *music, int song);

/// The block must be silent so far. The drums and the tune join in only while `driving`.
void music_render(Music *music, bool driving, const Block *block);
