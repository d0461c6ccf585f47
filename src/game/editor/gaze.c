#include "game/editor/gaze.h"

static const float NEAREST = 8, FURTHEST = 260, USUAL_DISTANCE = 85; // m
static const float LOWEST = 3 * DEGREES, HIGHEST = 88 * DEGREES;
static const float GLIDE_RATE = 8; // 1/s
static const float FINGER = 0.03f; // radians

static float screen_tangent(void)
{
    return sine(GAZE_FIELD / 2) / cosine(GAZE_FIELD / 2);
}

static Vec3 level_forward(const Gaze *gaze)
{
    return vec(cosine(gaze->yaw), 0, sine(gaze->yaw));
}

Gaze gaze_start(const Course *course, Selection selection)
{
    Gaze gaze = {.wanted_distance = USUAL_DISTANCE, .yaw = -52 * DEGREES, .pitch = 27 * DEGREES};
    gaze_follow(&gaze, course, selection);
    gaze_glide(&gaze, 1);
    return gaze;
}

void gaze_follow(Gaze *gaze, const Course *course, Selection selection)
{
    const Placed *item = selection_item(course, selection);
    if (item) {
        gaze->wanted_focus = item->position;
        return;
    }
    PieceSpan span = piece_span(course, selection.piece);
    const Station *first = &course->track.stations[span.first], *last = &course->track.stations[span.last];
    // A little behind the middle, so that what leads into the piece is in view too.
    gaze->wanted_focus = track_sample(&course->track, lerp(first->distance, last->distance, 0.35f)).position;
    float size = vec_distance(first->position, last->position);
    gaze->wanted_distance = clamp(size, gaze->wanted_distance, greater(gaze->wanted_distance, 2 * USUAL_DISTANCE));
}

void gaze_orbit(Gaze *gaze, float yaw, float pitch, float zoom)
{
    gaze->yaw = wrap_angle(gaze->yaw + yaw);
    gaze->pitch = clamp(gaze->pitch + pitch, LOWEST, HIGHEST);
    gaze->wanted_distance = clamp(gaze->wanted_distance * zoom, NEAREST, FURTHEST);
}

void gaze_pan(Gaze *gaze, float x, float y)
{
    float reach = gaze->distance * screen_tangent();
    Vec3 forward = level_forward(gaze), right = vec_cross(forward, AXIS_Y);
    Vec3 shift = vec_along(vec_scale(right, -x * reach), forward, -y * reach / greater(sine(gaze->pitch), 0.3f));
    gaze->wanted_focus = gaze->focus = vec_add(gaze->focus, shift);
}

void gaze_glide(Gaze *gaze, float seconds)
{
    float share = lesser(GLIDE_RATE * seconds, 1);
    gaze->focus = vec_lerp(gaze->focus, gaze->wanted_focus, share);
    gaze->distance = lerp(gaze->distance, gaze->wanted_distance, share);
}

PickRay gaze_ray(const Gaze *gaze, float x, float y)
{
    Vec3 right = vec_cross(level_forward(gaze), AXIS_Y);
    Vec3 forward = vec_along(vec_scale(level_forward(gaze), cosine(gaze->pitch)), AXIS_Y, -sine(gaze->pitch));
    Vec3 across = vec_scale(right, screen_tangent()), upward = vec_scale(vec_cross(right, forward), screen_tangent());
    Vec3 to_focus = vec_along(vec_along(forward, across, gaze->focus_x), upward, gaze->focus_y);
    Vec3 direction = vec_along(vec_along(forward, across, x), upward, y);
    return (PickRay){vec_along(gaze->focus, to_focus, -gaze->distance), vec_unit(direction, forward), FINGER};
}
