#include "render/hud/callout.h"

#include "render/gpu/batches.h"
#include "render/hud/hud.h"

#include <stdio.h>
#include <string.h>

enum { POP_TICKS = 12, FRESH_TICKS = 60, FADE_TICKS = 12 };

#define GAP 6.0f        // HUD units between the rider and the words
#define GAUGE_ROW 28.0f // HUD units that the gauges in the bottom corners rise
#define SPIKE 14.0f     // HUD units that a star reaches past the words
#define POP 0.3f        // It starts larger by this share, where there is room.

void callout_hold(Stage *stage)
{
    Callout *shown = &stage->batches->traces.callout;
    shown->tick = max_int(shown->tick, stage->world->tick - POP_TICKS);
}

void callout_show(Stage *stage, Callout callout, const char *text)
{
    Callout *shown = &stage->batches->traces.callout;
    bool is_same = shown->size == callout.size && strcmp(shown->text, text) == 0;
    if (stage->world->tick - shown->tick < FRESH_TICKS + shown->extra_ticks &&
        (is_same || shown->size > callout.size)) {
        // Points beside advice would read as its reward.
        if (shown->extra_ticks == 0) shown->points += callout.points;
        if (is_same) callout_hold(stage);
        return;
    }
    *shown = callout;
    shown->tick = stage->world->tick;
    snprintf(shown->text, sizeof shown->text, "%s", text);
}

void callout_announce(Stage *stage, const char *text, int points, Colour colour, float size)
{
    callout_show(stage, (Callout){.points = points, .colour = colour, .size = size}, text);
}

/// What the words keep clear of: the vehicle with its rider, and the dial round them in a turn.
static HudBox rider_box(const Stage *stage)
{
    static const Vec3 halves[VEHICLE_KIND_COUNT] = {[VEHICLE_BIKE] = {{1, 0.75f, 0.7f}},
                                                    [VEHICLE_CAR] = {{2, 0.7f, 1.1f}},
                                                    [VEHICLE_KART] = {{1.1f, 0.5f, 0.8f}},
                                                    [VEHICLE_RUNNER] = {{0.8f, 0.55f, 0.2f}}};
    const Motion *motion = &stage->player;
    Point point = {stage->hud.width / 2, stage->hud.height / 2};
    hud_locate(stage, motion->position, &point);
    float radius = hud_dial_radius(stage);
    HudBox box = {point.x - radius, point.y - radius, point.x + radius, point.y + radius, ""};
    for (int i = 0; i < 8; i++) {
        Vec3 corner = halves[motion->kind];
        for (int axis = 0; axis < 3; axis++) corner.raw[axis] *= i >> axis & 1 ? -1 : 1;
        if (!hud_locate(stage, pose_point((Pose){motion->position, motion->rotation}, corner), &point)) continue;
        box.left = lesser(box.left, point.x);
        box.right = greater(box.right, point.x);
        box.bottom = greater(box.bottom, point.y);
    }
    return box;
}

typedef struct {
    char note[96];
    float x, top, width, height; // `x` is the middle
    float size, note_size;
    float fade;
    bool is_beside;
} Placing;

/// False if nothing is showing.
static bool place(const Stage *stage, Placing *placing)
{
    const Callout *callout = &stage->batches->traces.callout;
    float age = (float)(stage->world->tick - callout->tick) + stage->view.alpha;
    float life = (float)(FRESH_TICKS + callout->extra_ticks) + 1.5f * callout->size;
    if (callout->size == 0 || age >= life) return false;
    *placing = (Placing){.fade = share_between(age, life - FADE_TICKS, life)};
    const char *note = callout->note ? callout->note : "";
    snprintf(placing->note, sizeof placing->note, callout->points > 0 ? "%s%s+%d" : "%s", note, note[0] ? " " : "",
             callout->points);

    float least = hud_least_size(stage), left = stage->hud.left, right = stage->hud.right;
    float floor = stage->hud.bottom + GAP - (stage->view.gauges ? GAUGE_ROW + GAP : 0);
    float lines = placing->note[0] ? 1.6f : 1, lowest = placing->note[0] ? 2 * least + GAP : least;
    HudBox rider = rider_box(stage);
    float middle = (rider.left + rider.right) / 2, top = rider.bottom + GAP;
    float length = hud_text_width(stage, callout->text, 1), note_length = hud_text_width(stage, placing->note, 1);
    float narrowest = least * greater(length, note_length);
    if (stage->world->phase == PHASE_CRASHED) {
        // The wreck flies about the middle of the picture, and the words stay still above it.
        middle = hud_is_narrow(stage) ? (left + right) / 2 : left;
        top = hud_side_top(stage);
    } else if (rider.left - GAP - left > narrowest &&
               (floor - top < lowest || (!hud_is_narrow(stage) && stage->player.kind != VEHICLE_RUNNER))) {
        placing->is_beside = true;
        middle = right = rider.left - GAP;
        floor = lesser(rider.bottom, stage->hud.bottom - (stage->view.gauges ? 40 : 18));
        top = hud_side_top(stage);
    } else if (floor - top < lowest - GAP) {
        return false;
    } else {
        // From the side, the landing and the road ahead lie to the right.
        float sideways = vec_dot(vec_unit(stage->player.velocity, stage->camera.forward), stage->camera.right);
        right = lerp(right, greater(middle, left + narrowest),
                     stage->player.kind == VEHICLE_RUNNER ? 1 : share_between(sideways, 0.25f, 0.5f));
    }

    // A star needs room for its spikes, which may reach into the margins.
    float spikes = callout->size >= CALLOUT_HUGE ? SPIKE : 0;
    if (placing->is_beside)
        right -= spikes / 2;
    else
        top += clamp(floor - top - GAP - lines * callout->size, 0, spikes);
    float most = lesser((right - left) / length, (floor - top - GAP) / lines);
    placing->size =
        greater(lesser(lesser(callout->size, 0.9f * most) * hud_pop(stage, callout->tick, POP), most), least);
    placing->note_size = greater(lesser(0.55f * placing->size, (right - left) / greater(note_length, 1)), least);
    placing->width = greater(length * placing->size, note_length * placing->note_size);
    placing->height = placing->size + (placing->note[0] ? placing->note_size + GAP : 0);
    placing->x = greater(lesser(middle, right - placing->width / 2), left + placing->width / 2);
    placing->top = placing->is_beside ? floor - placing->height : top;
    return true;
}

bool callout_covers_gauges(const Stage *stage)
{
    Placing placing;
    return !stage->view.gauges && place(stage, &placing) && !placing.is_beside &&
           placing.top + placing.height > stage->hud.bottom - GAUGE_ROW;
}

/// A spiked plate, as in a comic.
static void draw_star(Stage *stage, Point centre, Point half, Colour colour, float alpha)
{
    enum { SPIKES = 14 };
    for (int i = 0; i < SPIKES; i++) {
        Point corners[4] = {centre};
        for (int k = 0; k < 3; k++) {
            float angle = TAU * (float)(2 * i + k) / (2 * SPIKES), reach = k == 1 ? 1 : 0.76f;
            // The square root pushes an ellipse out toward the corners of its box.
            float x = cosine(angle), y = sine(angle);
            corners[k + 1] =
                (Point){centre.x + reach * half.x * x, centre.y + reach * half.y * y / sqrtf(fabsf(y) + 0.05f)};
        }
        hud_quad(stage, corners, colour, (float[]){alpha, alpha, alpha, alpha});
    }
}

void callout_draw(Stage *stage)
{
    const Callout *callout = &stage->batches->traces.callout;
    Placing at;
    if (!place(stage, &at)) return;
    if (stage->world->phase == PHASE_CRASHED) {
        // A crash is often in the thick of the storm, where bare words are lost.
        hud_bar(stage, at.x - at.width / 2 - GAP, at.top - GAP, at.width + 2 * GAP, at.height + 2 * GAP, COLOUR_INK,
                0.85f * (1 - at.fade));
    } else if (callout->size >= CALLOUT_HUGE) {
        Point centre = {at.x, at.top + at.height / 2}, half = {at.width / 2 + SPIKE, at.height / 2 + SPIKE};
        draw_star(stage, centre, (Point){half.x + 6, half.y + 5}, COLOUR_WHITE, 1 - at.fade);
        draw_star(stage, centre, half, 0x2038c8, 1 - at.fade);
    }
    hud_text(stage, at.x, at.top + at.size / 2, (Lettering){at.size, callout->colour, ALIGN_CENTRE, at.fade}, "%s",
             callout->text);
    if (at.note[0])
        hud_text(stage, at.x, at.top + at.height - at.note_size / 2,
                 (Lettering){at.note_size, COLOUR_WHITE, ALIGN_CENTRE, at.fade}, "%s", at.note);
}
