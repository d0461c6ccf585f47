#pragma once

// The small parts that every sound is built from.

#include "base/maths.h"
#include "base/random.h"

/// Sound is made in blocks of at most this many frames. Pitch and filters change only between blocks.
enum { BLOCK_FRAMES = 32 };

typedef struct {
    float left, right;
} Stereo;

/// A block of sound to add to.
typedef struct {
    Stereo *frames;
    int count;
    float period; // s between two frames
    float pitch;  // 1, or less when time is slowed, which lowers and lengthens every sound as a tape would
} Block;

static inline float block_seconds(const Block *block)
{
    return (float)block->count * block->period;
}

/// Moves a level toward its target, most of the way in `seconds`. It arrives in the end, so silence is exact.
static inline float glide(float value, float target, float seconds, const Block *block)
{
    float next = lerp(value, target, lesser(block_seconds(block) / seconds, 1));
    return fabsf(next - target) < 1e-4f ? target : next;
}

/// Of a MIDI note number: 69 is the A at 440 Hz.
static inline float note_hertz(float note)
{
    return 440 * exp2f((note - 69) / 12);
}

static inline float white_noise(Random *random)
{
    return 2 * random_unit(random) - 1;
}

/// A phase runs from 0 to 1.
static inline float phase_advance(float phase, float step)
{
    phase += step;
    return phase >= 1 ? phase - 1 : phase;
}

/// Two parabolas, corrected to within a thousandth of a sine.
static inline float sine_wave(float phase)
{
    float x = 1 - 2 * phase;
    float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

/// The jump is rounded over one frame each side, or its overtones would fold back as whistles.
static inline float saw_wave(float phase, float step)
{
    float after = greater(1 - phase / step, 0), before = greater(1 - (1 - phase) / step, 0);
    return 2 * phase - 1 + after * after - before * before;
}

static inline float square_wave(float phase, float step)
{
    return saw_wave(phase, step) - saw_wave(phase_advance(phase, 0.5f), step);
}

/// Nearly unchanged for small values, and never beyond 1.
static inline float saturate(float x)
{
    x = clamp(x, -3, 3);
    return x * (27 + x * x) / (27 + 9 * x * x);
}

/// A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
typedef struct {
    float gain, damping, scale; // from filter_tune
    float band_state, low_state;
    float low, band; // the outputs of the last step; the band's peak gain is 1
} Filter;

/// `sharpness` is its Q: 0.7 is flat, and more rings.
static inline void filter_tune(Filter *filter, float hertz, float sharpness, const Block *block)
{
    float angle = PI * lesser(hertz * block->pitch * block->period, 0.4f);
    filter->gain = angle * (1 + angle * angle / 3); // near enough to its tangent
    filter->damping = 1 / sharpness;
    filter->scale = 1 / (1 + filter->gain * (filter->gain + filter->damping));
}

static inline void filter_step(Filter *filter, float input)
{
    float band = filter->scale * (filter->band_state + filter->gain * (input - filter->low_state));
    filter->low = filter->low_state + filter->gain * band;
    filter->band = band * filter->damping;
    filter->band_state = 2 * band - filter->band_state;
    filter->low_state = 2 * filter->low - filter->low_state;
}
