#include "game/editor/gaze.h"

static const float NEAREST = 8, FURTHEST = 260, USUAL_DISTANCE = 85; // m
static const float LOWEST = 3 * DEGREES, HIGHEST = 88 * DEGREES;
static const float FIT_MARGIN = 7; // m
static const float FOCUS_SHARE = 0.4f;
static const float NARROW_ROOM = 0.6f;
static const float GLIDE_RATE = 6; // 1/s
static const float FINGER = 0.03f; // radians

static float screen_tangent(void)
{
    return sine(GAZE_FIELD / 2) / cosine(GAZE_FIELD / 2);
}

/// The directions of the screen's right, top and depth.
typedef struct {
    Vec3 right, up, forward;
} Axes;

static Axes axes_at(const Gaze *gaze, float heading)
{
    Vec3 level = vec(cosine(heading + gaze->yaw), 0, sine(heading + gaze->yaw)), right = vec_cross(level, AXIS_Y);
    Vec3 forward = vec_along(vec_scale(level, cosine(gaze->pitch)), AXIS_Y, -sine(gaze->pitch));
    return (Axes){right, vec_cross(right, forward), forward};
}

Gaze gaze_start(const Course *course, Selection selection, float room_x, float room_y)
{
    bool narrow = room_x < NARROW_ROOM;
    Gaze gaze = {.chosen_distance = narrow ? USUAL_DISTANCE * 1.5f : USUAL_DISTANCE,
                 .yaw = (narrow ? -32.0f : -52.0f) * DEGREES,
                 .pitch = 30 * DEGREES,
                 .room_x = room_x,
                 .room_y = room_y};
    gaze.wanted_distance = gaze.chosen_distance;
    gaze_follow(&gaze, course, selection, selection.piece);
    gaze_glide(&gaze, 1);
    return gaze;
}

/// How far from the wanted focus the eye must be for some stations to be in the clear part of the screen.
static float distance_to_fit(const Gaze *gaze, const Station *first, const Station *last)
{
    Axes axes = axes_at(gaze, gaze->wanted_heading);
    float distance = 0;
    for (const Station *station = first; station <= last; station++) {
        Vec3 offset = vec_sub(station->position, gaze->wanted_focus);
        float across = (fabsf(vec_dot(offset, axes.right)) + FIT_MARGIN) / gaze->room_x;
        float upward = (fabsf(vec_dot(offset, axes.up)) + FIT_MARGIN) / gaze->room_y;
        distance = greater(distance, greater(across, upward) / screen_tangent() - vec_dot(offset, axes.forward));
    }
    return distance;
}

void gaze_follow(Gaze *gaze, const Course *course, Selection selection, int first_piece)
{
    const Placed *item = selection_item(course, selection);
    if (item) {
        gaze->wanted_focus = item->position;
        return;
    }
    const Station *first = &course->track.stations[piece_span(course, first_piece).first];
    const Station *last = &course->track.stations[piece_span(course, selection.piece).last];
    // A little before the middle, since the nearer half looks the larger.
    Station middle = track_sample(&course->track, lerp(first->distance, last->distance, FOCUS_SHARE));
    gaze->wanted_focus = vec_lerp(middle.position, vec_lerp(first->position, last->position, FOCUS_SHARE), 0.5f);
    gaze->wanted_heading = arctangent(-middle.right.x, middle.right.z);
    gaze->wanted_distance = greater(gaze->chosen_distance, lesser(distance_to_fit(gaze, first, last), FURTHEST));
}

void gaze_orbit(Gaze *gaze, float yaw, float pitch, float zoom)
{
    gaze->yaw = wrap_angle(gaze->yaw + yaw);
    gaze->pitch = clamp(gaze->pitch + pitch, LOWEST, HIGHEST);
    if (zoom != 1)
        gaze->wanted_distance = gaze->chosen_distance = clamp(gaze->wanted_distance * zoom, NEAREST, FURTHEST);
}

void gaze_pan(Gaze *gaze, float x, float y)
{
    float reach = gaze->distance * screen_tangent();
    Vec3 right = axes_at(gaze, gaze->heading).right, forward = vec_cross(AXIS_Y, right);
    Vec3 shift = vec_along(vec_scale(right, -x * reach), forward, -y * reach / greater(sine(gaze->pitch), 0.3f));
    gaze->focus = vec_add(gaze->focus, shift);
    gaze->wanted_focus = vec_add(gaze->wanted_focus, shift);
}

void gaze_glide(Gaze *gaze, float seconds)
{
    float share = lesser(GLIDE_RATE * seconds, 1);
    gaze->focus = vec_lerp(gaze->focus, gaze->wanted_focus, share);
    gaze->distance = lerp(gaze->distance, gaze->wanted_distance, share);
    gaze->heading = wrap_angle(gaze->heading + share * wrap_angle(gaze->wanted_heading - gaze->heading));
}

PickRay gaze_ray(const Gaze *gaze, float x, float y)
{
    Axes axes = axes_at(gaze, gaze->heading);
    Vec3 forward = axes.forward;
    Vec3 across = vec_scale(axes.right, screen_tangent()), upward = vec_scale(axes.up, screen_tangent());
    Vec3 to_focus = vec_along(vec_along(forward, across, gaze->focus_x), upward, gaze->focus_y);
    Vec3 direction = vec_along(vec_along(forward, across, x), upward, y);
    return (PickRay){vec_along(gaze->focus, to_focus, -gaze->distance), vec_unit(direction, forward), FINGER};
}
