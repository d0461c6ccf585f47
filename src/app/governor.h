#pragma once

// Chooses the graphics tier and the resolution from how long frames take.

#include "render/view.h"

enum { GOVERNOR_SAMPLES = 45 };

/// Begin with governor_start. Its rungs run from 0, the finest picture, down to the cheapest.
typedef struct {
    bool automatic;
    int rung;
    int finest_allowed; // a rung that proved too slow is not tried again
    float budget;       // s a frame
    int slide_rung;     // where the current run of steps down began,
    float slide_frame;  // and the frame time there in s, or 0 if there is no such run
    int good_windows;
    float samples[GOVERNOR_SAMPLES]; // s
    int sample_count;
    float sampled_seconds;
} Governor;

/// Starts on a tier, at its own resolution, and stays there unless `automatic`.
void governor_start(Governor *governor, Quality quality, bool automatic);

/// Takes the time between two frames that were drawn back to back.
void governor_note_frame(Governor *governor, float seconds);

Quality governor_quality(const Governor *governor);

/// Framebuffer pixels to a CSS pixel, for a canvas of this CSS size on a display with `device_ratio`.
float governor_pixel_ratio(const Governor *governor, float width, float height, float device_ratio);
