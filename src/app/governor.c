#include "app/governor.h"

#define FRAME_BUDGET (1 / 48.0f) // s: a median over this steps down
#define SMOOTH_FRAME (1 / 57.0f) // s: a median under this may step up
#define WINDOW_SECONDS 0.75f
#define STALL_SECONDS 1.0f          // longer than this, the page was hidden or busy with something else
#define SLOWEST_DISPLAY (1 / 28.0f) // s
#define NO_GAIN 0.9f

enum { FEWEST_SAMPLES = 5, WINDOWS_TO_STEP_UP = 6 };

static const struct {
    Quality quality;
    float most_pixels;
} rungs[] = {
    {QUALITY_HIGH, 3840 * 2400}, {QUALITY_MEDIUM, 2048 * 1200}, {QUALITY_MEDIUM, 1600 * 900},
    {QUALITY_LOW, 1366 * 768},   {QUALITY_LOW, 1024 * 576},     {QUALITY_LOW, 768 * 432},
};

void governor_start(Governor *governor, Quality quality, bool automatic)
{
    *governor = (Governor){.automatic = automatic, .budget = FRAME_BUDGET};
    while (rungs[governor->rung].quality != quality) governor->rung++;
}

static void step_down(Governor *governor, float frame)
{
    if (governor->slide_frame == 0) {
        governor->slide_frame = frame;
        governor->slide_rung = governor->rung;
    }
    if (governor->rung < COUNT_OF(rungs) - 1) {
        governor->rung++;
    } else if (frame > governor->slide_frame * NO_GAIN && frame < SLOWEST_DISPLAY) {
        // A cheaper picture gained nothing, so the display sets the pace, as a phone's does when it saves power.
        governor->rung = governor->slide_rung;
        governor->budget = SLOWEST_DISPLAY;
        governor->slide_frame = 0;
    }
    governor->finest_allowed = governor->rung;
}

static void judge(Governor *governor, float frame)
{
    governor->good_windows = frame < SMOOTH_FRAME ? governor->good_windows + 1 : 0;
    if (frame > governor->budget) {
        step_down(governor, frame);
        return;
    }
    governor->slide_frame = 0;
    if (governor->good_windows >= WINDOWS_TO_STEP_UP && governor->rung > governor->finest_allowed) {
        governor->rung--;
        governor->good_windows = 0;
    }
}

void governor_note_frame(Governor *governor, float seconds)
{
    if (!governor->automatic || seconds <= 0 || seconds > STALL_SECONDS) return;
    // The samples are kept in order, because their median ignores the odd hitch.
    int at = governor->sample_count++;
    for (; at > 0 && governor->samples[at - 1] > seconds; at--) governor->samples[at] = governor->samples[at - 1];
    governor->samples[at] = seconds;
    governor->sampled_seconds += seconds;

    bool long_enough = governor->sampled_seconds >= WINDOW_SECONDS && governor->sample_count >= FEWEST_SAMPLES;
    if (!long_enough && governor->sample_count < GOVERNOR_SAMPLES) return;
    judge(governor, governor->samples[governor->sample_count / 2]);
    governor->sample_count = 0;
    governor->sampled_seconds = 0;
}

Quality governor_quality(const Governor *governor)
{
    return rungs[governor->rung].quality;
}

float governor_pixel_ratio(const Governor *governor, float width, float height, float device_ratio)
{
    return lesser(device_ratio, sqrtf(rungs[governor->rung].most_pixels / greater(width * height, 1)));
}
