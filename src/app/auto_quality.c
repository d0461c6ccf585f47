#include "app/auto_quality.h"

#define FRAME_BUDGET (1 / 48.0f) // s: a median over this steps down
#define SMOOTH_FRAME (1 / 57.0f) // s: a median under this may step up
#define WINDOW_SECONDS 0.75f
#define STALL_SECONDS 1.0f          // longer than this, the page was hidden or busy with something else
#define SLOWEST_DISPLAY (1 / 28.0f) // s
#define NO_GAIN 0.9f

enum { FEWEST_SAMPLES = 5, WINDOWS_TO_STEP_UP = 6 };

const char *const quality_names[] = {"low", "medium", "high"};

static const struct {
    Quality quality;
    float most_pixels;
} rungs[] = {
    {QUALITY_HIGH, 3840 * 2400}, {QUALITY_MEDIUM, 2048 * 1200}, {QUALITY_MEDIUM, 1600 * 900},
    {QUALITY_LOW, 1366 * 768},   {QUALITY_LOW, 1024 * 576},     {QUALITY_LOW, 768 * 432},
};

void auto_quality_start(AutoQuality *auto_quality, Quality quality, bool automatic)
{
    *auto_quality = (AutoQuality){.automatic = automatic, .budget = FRAME_BUDGET};
    while (rungs[auto_quality->rung].quality != quality) auto_quality->rung++;
}

static void step_down(AutoQuality *auto_quality, float frame)
{
    if (auto_quality->slide_frame == 0) {
        auto_quality->slide_frame = frame;
        auto_quality->slide_rung = auto_quality->rung;
    }
    if (auto_quality->rung < COUNT_OF(rungs) - 1) {
        auto_quality->rung++;
    } else if (frame > auto_quality->slide_frame * NO_GAIN && frame < SLOWEST_DISPLAY) {
        // A cheaper picture gained nothing, so the display sets the pace, as a phone's does when it saves power.
        auto_quality->rung = auto_quality->slide_rung;
        auto_quality->budget = SLOWEST_DISPLAY;
        auto_quality->slide_frame = 0;
    }
    auto_quality->finest_allowed = auto_quality->rung;
}

static void judge(AutoQuality *auto_quality, float frame)
{
    auto_quality->good_windows = frame < SMOOTH_FRAME ? auto_quality->good_windows + 1 : 0;
    if (frame > auto_quality->budget) {
        step_down(auto_quality, frame);
        return;
    }
    auto_quality->slide_frame = 0;
    if (auto_quality->good_windows >= WINDOWS_TO_STEP_UP && auto_quality->rung > auto_quality->finest_allowed) {
        auto_quality->rung--;
        auto_quality->good_windows = 0;
    }
}

void auto_quality_note_frame(AutoQuality *auto_quality, float seconds)
{
    if (!auto_quality->automatic || seconds <= 0 || seconds > STALL_SECONDS) return;
    // The samples are kept in order, because their median ignores the odd hitch.
    int at = auto_quality->sample_count++;
    for (; at > 0 && auto_quality->samples[at - 1] > seconds; at--)
        auto_quality->samples[at] = auto_quality->samples[at - 1];
    auto_quality->samples[at] = seconds;
    auto_quality->sampled_seconds += seconds;

    bool long_enough = auto_quality->sampled_seconds >= WINDOW_SECONDS && auto_quality->sample_count >= FEWEST_SAMPLES;
    if (!long_enough && auto_quality->sample_count < AUTO_QUALITY_SAMPLES) return;
    judge(auto_quality, auto_quality->samples[auto_quality->sample_count / 2]);
    auto_quality->sample_count = 0;
    auto_quality->sampled_seconds = 0;
}

Quality auto_quality_tier(const AutoQuality *auto_quality)
{
    return rungs[auto_quality->rung].quality;
}

float auto_quality_pixel_ratio(const AutoQuality *auto_quality, float width, float height, float device_ratio)
{
    return lesser(device_ratio, sqrtf(rungs[auto_quality->rung].most_pixels / greater(width * height, 1)));
}
