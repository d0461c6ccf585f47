#pragma once

// The editor's camera: an eye that circles a point of the track.

#include "game/editor/geometry.h"

#define EDITOR_CAMERA_FIELD (45 * DEGREES) // vertical

/// Points on the screen are measured from its centre, rightward and upward, in halves of its height.
typedef struct {
    Vec3 focus, wanted_focus;        // each glides toward what is wanted
    float distance, wanted_distance; // m
    float chosen_distance;           // m: the player's zoom, which it leaves only to fit something larger
    float heading, wanted_heading;   // radians from +x: the track's, where it looks
    float yaw, pitch;                // radians; at a yaw of 0 it looks along the heading
    float focus_x, focus_y;          // the middle of the part of the screen that the panels leave clear
    float room_x, room_y;            // from there to that part's edges
} EditorCamera;

/// Looks at the selection from beside and behind, and more from behind if the room is narrow.
EditorCamera editor_camera_start(const Course *course, Selection selection, float room_x, float room_y);

/// Turns toward the selection, and backs off until the pieces from `first_piece` up to it are in view.
void editor_camera_follow(EditorCamera *camera, const Course *course, Selection selection, int first_piece);

/// `zoom` multiplies the distance.
void editor_camera_orbit(EditorCamera *camera, float yaw, float pitch, float zoom);
/// Drags the ground by this much of the screen.
void editor_camera_pan(EditorCamera *camera, float x, float y);
void editor_camera_glide(EditorCamera *camera, float seconds);

/// The ray through a point on the screen. That through its centre is the camera's own.
PickRay editor_camera_ray(const EditorCamera *camera, float x, float y);
