#pragma once

// Chooses the graphics tier and the resolution from how long frames take.

#include "render/view.h"

enum { AUTO_QUALITY_SAMPLES = 45 };

extern const char *const quality_names[QUALITY_COUNT];

/// Begin with auto_quality_start. Its rungs run from 0, the finest picture, down to the cheapest.
typedef struct {
    bool automatic;
    int rung;
    int finest_allowed; // a rung that proved too slow is not tried again
    float budget;       // s a frame
    int slide_rung;     // where the current run of steps down began,
    float slide_frame;  // and the frame time there in s, or 0 if there is no such run
    int good_windows;
    float samples[AUTO_QUALITY_SAMPLES]; // s
    int sample_count;
    float sampled_seconds;
} AutoQuality;

/// Starts on a tier, at its own resolution, and stays there unless `automatic`.
void auto_quality_start(AutoQuality *auto_quality, Quality quality, bool automatic);

/// Takes the time between two frames that were drawn back to back.
void auto_quality_note_frame(AutoQuality *auto_quality, float seconds);

Quality auto_quality_tier(const AutoQuality *auto_quality);

/// Framebuffer pixels to a CSS pixel, for a canvas of this CSS size on a display with `device_ratio`.
float auto_quality_pixel_ratio(const AutoQuality *auto_quality, float width, float height, float device_ratio);
