#include "game/editor/editor_camera.h"

static const float NEAREST = 8, FURTHEST = 260, USUAL_DISTANCE = 85; // m
static const float LOWEST = 3 * DEGREES, HIGHEST = 88 * DEGREES;
static const float FIT_MARGIN = 7; // m
static const float FOCUS_SHARE = 0.4f;
static const float NARROW_ROOM = 0.6f;
static const float GLIDE_RATE = 6; // 1/s
static const float FINGER = 0.03f; // radians

static float screen_tangent(void)
{
    return sine(EDITOR_CAMERA_FIELD / 2) / cosine(EDITOR_CAMERA_FIELD / 2);
}

/// The directions of the screen's right, top and depth.
typedef struct {
    Vec3 right, up, forward;
} Axes;

static Axes axes_at(const EditorCamera *camera, float heading)
{
    Vec3 level = vec(cosine(heading + camera->yaw), 0, sine(heading + camera->yaw)), right = vec_cross(level, AXIS_Y);
    Vec3 forward = vec_along(vec_scale(level, cosine(camera->pitch)), AXIS_Y, -sine(camera->pitch));
    return (Axes){right, vec_cross(right, forward), forward};
}

EditorCamera editor_camera_start(const Course *course, Selection selection, float room_x, float room_y)
{
    bool narrow = room_x < NARROW_ROOM;
    EditorCamera camera = {.chosen_distance = narrow ? USUAL_DISTANCE * 1.5f : USUAL_DISTANCE,
                           .yaw = (narrow ? -32.0f : -52.0f) * DEGREES,
                           .pitch = 30 * DEGREES,
                           .room_x = room_x,
                           .room_y = room_y};
    camera.wanted_distance = camera.chosen_distance;
    editor_camera_follow(&camera, course, selection, selection.piece);
    editor_camera_glide(&camera, 1);
    return camera;
}

/// How far from the wanted focus the eye must be for some stations to be in the clear part of the screen.
static float distance_to_fit(const EditorCamera *camera, const Station *first, const Station *last)
{
    Axes axes = axes_at(camera, camera->wanted_heading);
    float distance = 0;
    for (const Station *station = first; station <= last; station++) {
        Vec3 offset = vec_sub(station->position, camera->wanted_focus);
        float across = (fabsf(vec_dot(offset, axes.right)) + FIT_MARGIN) / camera->room_x;
        float upward = (fabsf(vec_dot(offset, axes.up)) + FIT_MARGIN) / camera->room_y;
        distance = greater(distance, greater(across, upward) / screen_tangent() - vec_dot(offset, axes.forward));
    }
    return distance;
}

void editor_camera_follow(EditorCamera *camera, const Course *course, Selection selection, int first_piece)
{
    const Placed *item = selection_item(course, selection);
    if (item) {
        camera->wanted_focus = item->position;
        return;
    }
    const Station *first = &course->track.stations[piece_span(course, first_piece).first];
    const Station *last = &course->track.stations[piece_span(course, selection.piece).last];
    // A little before the middle, since the nearer half looks the larger.
    Station middle = track_sample(&course->track, lerp(first->distance, last->distance, FOCUS_SHARE));
    camera->wanted_focus = vec_lerp(middle.position, vec_lerp(first->position, last->position, FOCUS_SHARE), 0.5f);
    camera->wanted_heading = arctangent(-middle.right.x, middle.right.z);
    camera->wanted_distance = greater(camera->chosen_distance, lesser(distance_to_fit(camera, first, last), FURTHEST));
}

void editor_camera_orbit(EditorCamera *camera, float yaw, float pitch, float zoom)
{
    camera->yaw = wrap_angle(camera->yaw + yaw);
    camera->pitch = clamp(camera->pitch + pitch, LOWEST, HIGHEST);
    if (zoom != 1)
        camera->wanted_distance = camera->chosen_distance = clamp(camera->wanted_distance * zoom, NEAREST, FURTHEST);
}

void editor_camera_pan(EditorCamera *camera, float x, float y)
{
    float reach = camera->distance * screen_tangent();
    Vec3 right = axes_at(camera, camera->heading).right, forward = vec_cross(AXIS_Y, right);
    Vec3 shift = vec_along(vec_scale(right, -x * reach), forward, -y * reach / greater(sine(camera->pitch), 0.3f));
    camera->focus = vec_add(camera->focus, shift);
    camera->wanted_focus = vec_add(camera->wanted_focus, shift);
}

void editor_camera_glide(EditorCamera *camera, float seconds)
{
    float share = 1 - expf(-GLIDE_RATE * seconds);
    camera->focus = vec_lerp(camera->focus, camera->wanted_focus, share);
    camera->distance = lerp(camera->distance, camera->wanted_distance, share);
    camera->heading = wrap_angle(camera->heading + share * wrap_angle(camera->wanted_heading - camera->heading));
}

PickRay editor_camera_ray(const EditorCamera *camera, float x, float y)
{
    Axes axes = axes_at(camera, camera->heading);
    Vec3 forward = axes.forward;
    Vec3 across = vec_scale(axes.right, screen_tangent()), upward = vec_scale(axes.up, screen_tangent());
    Vec3 to_focus = vec_along(vec_along(forward, across, camera->focus_x), upward, camera->focus_y);
    Vec3 direction = vec_along(vec_along(forward, across, x), upward, y);
    return (PickRay){vec_along(camera->focus, to_focus, -camera->distance), vec_unit(direction, forward), FINGER};
}
