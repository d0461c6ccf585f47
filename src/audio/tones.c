#include "audio/tones.h"

#define SHARPEST_ATTACK 0.003f // s
#define USUAL_OVERTONES 6.0f
#define NOISE_SHARPNESS 1.1f

void tones_play(Tones *tones, Tone tone)
{
    if (tones->count == MAX_TONES || tone.gain <= 0) return;
    tone.attack = greater(tone.attack, SHARPEST_ATTACK);
    if (tone.brightness == 0) tone.brightness = USUAL_OVERTONES * tone.hertz;
    tones->list[tones->count++] = (Sounding){.tone = tone, .age = -tone.delay};
}

static float envelope(const Tone *tone, float age)
{
    float left = 1 - share_between(age, tone->attack, tone->seconds);
    return share_between(age, 0, tone->attack) * left * left;
}

static float next_sample(Sounding *sounding, float step, Random *random)
{
    float phase = sounding->phase = phase_advance(sounding->phase, step);
    Filter *filter = &sounding->filter;
    switch (sounding->tone.wave) {
    case WAVE_SINE: return sine_wave(phase);
    case WAVE_SQUARE: filter_step(filter, square_wave(phase, step)); return filter->low;
    case WAVE_SAW: filter_step(filter, saw_wave(phase, step)); return filter->low;
    default: filter_step(filter, 2 * white_noise(random)); return filter->band;
    }
}

static void render_one(Sounding *sounding, const Block *block, Random *random)
{
    const Tone *tone = &sounding->tone;
    float from = envelope(tone, sounding->age);
    sounding->age += block_seconds(block) * block->pitch;
    if (sounding->age <= 0) return;
    float to = envelope(tone, sounding->age);

    float hertz = tone->hertz * exp2f(tone->slide * sounding->age / tone->seconds);
    float step = lesser(hertz * block->pitch * block->period, 0.45f);
    // A tone dulls as it dies, as a struck or plucked one does.
    if (tone->wave == WAVE_NOISE)
        filter_tune(&sounding->filter, hertz, NOISE_SHARPNESS, block);
    else
        filter_tune(&sounding->filter, lerp(hertz, tone->brightness, sqrtf(to)), 1, block);

    float left = tone->gain * lesser(1 - tone->pan, 1), right = tone->gain * lesser(1 + tone->pan, 1);
    float level = from, level_step = (to - from) / (float)block->count;
    for (int i = 0; i < block->count; i++) {
        level += level_step;
        float sample = next_sample(sounding, step, random) * level;
        block->frames[i].left += sample * left;
        block->frames[i].right += sample * right;
    }
}

void tones_render(Tones *tones, const Block *block)
{
    for (int i = tones->count - 1; i >= 0; i--) {
        Sounding *sounding = &tones->list[i];
        render_one(sounding, block, &tones->random);
        if (sounding->age >= sounding->tone.seconds) *sounding = tones->list[--tones->count];
    }
}
