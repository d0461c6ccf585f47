#pragma once

// Plays audio/audio.h through SDL. Every function may be called before it opens, or on a machine with no sound.

#include "audio/audio.h"

/// In a browser, call it from the player's first gesture. It does nothing once it is open.
void speaker_open(void);
void speaker_close(void);

/// As their namesakes in audio/audio.h.
void speaker_cut(const World *world, const Course *course);
void speaker_observe(const World *world, const Course *course, GagSound gag);
void speaker_cut_side(int side, const World *world, const Course *course);
void speaker_observe_side(int side, const World *world, const Course *course, GagSound gag);
void speaker_play(Sound sound);

/// As the fields of a Mix.
void speaker_set_volumes(float music, float effects);
void speaker_set_rate(float rate);
void speaker_set_muted(bool muted);

/// While there is a tape, the run is heard on it alone, at full volume. NULL takes it out.
void speaker_use_tape(Audio *tape);
void speaker_render_tape(Stereo *frames, int count);
