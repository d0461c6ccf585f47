#pragma once

// All the game's sound, synthesised from the world and its events. It reads the world and never changes it, knows no
// device, and allocates nothing.
//
//     audio_start                  once
//     audio_cut, audio_observe     at each start or seek, and after each tick
//     audio_render                 whenever the device wants more

#include "audio/effects.h"
#include "audio/music.h"
#include "audio/ride.h"

/// What the player and the app ask of the sound just now.
typedef struct {
    float music, effects; // volumes, from 0 to 1
    float rate;           // at which ticks are being played: less than 1 lowers the pitch, and 0 stops the engine
    bool muted;
} Mix;

/// Begin with a zeroed one. It is a few hundred kilobytes, so keep it off the stack.
typedef struct {
    float period; // s between two frames
    Music music;
    RideSound ride;
    Effects effects;
    /// On a split screen, the second player's. The first player's are then heard on the left, and these on the right.
    struct {
        RideSound ride;
        Effects effects;
        bool is_on;
        float spread; // glides to 1 while it is on
    } second;
    bool under_way;                          // a run has begun and not finished
    float music_gain, effects_gain, slowing; // each glides toward what the Mix asks for
} Audio;

void audio_start(Audio *audio, int frames_per_second);

void audio_cut(Audio *audio, const World *world, const Course *course);
void audio_observe(Audio *audio, const World *world, const Course *course);
/// The same for one player of a split screen, 0 or 1. The sound stays split until the next audio_cut.
void audio_cut_side(Audio *audio, int side, const World *world, const Course *course);
void audio_observe_side(Audio *audio, int side, const World *world, const Course *course);
void audio_play(Audio *audio, Sound sound);

/// Fills `frames`. No sample reaches 1, and within a twentieth of a second of muting all are exactly 0.
void audio_render(Audio *audio, Mix mix, Stereo *frames, int count);
