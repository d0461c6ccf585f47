#pragma once

// Sounds that start, run their course and end: the notes of the music, and the parts of each effect.

#include "audio/dsp.h"

enum { MAX_TONES = 32 };

typedef enum { WAVE_SINE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE } Wave;

/// Every tone rises from silence and dies away to it, so none clicks.
typedef struct {
    Wave wave;
    float hertz; // for noise, the middle of its band
    float seconds;
    float gain;
    float slide;      // octaves that it moves over its length
    float delay;      // s before it starts
    float attack;     // s to reach full gain; 0 is as sharp as can be
    float brightness; // Hz above which a square or a saw is dulled at its loudest; 0 for six times its pitch
    float pan;        // -1 (left) to 1
} Tone;

typedef struct {
    Tone tone;
    float age; // s; negative during the delay
    float phase;
    Filter filter;
} Sounding;

/// A zeroed Tones is silent.
typedef struct {
    Sounding list[MAX_TONES];
    int count;
    Random random;
} Tones;

/// When all are in use the new one is dropped, since cutting an old one short would click.
void tones_play(Tones *tones, Tone tone);
void tones_render(Tones *tones, const Block *block);
