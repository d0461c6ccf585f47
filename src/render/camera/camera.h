#pragma once

#include "physics/shapes.h"

/// The eye of one frame.
typedef struct {
    Vec3 eye;
    Vec3 forward, up, right;   // unit
    float tan_across, tan_up;  // of half the field of view
    float far;                 // m: fog hides all that is further
    float view_projection[16]; // by columns
} Camera;

/// `field` is the vertical field of view in radians, and `aspect` is width over height.
Camera camera_make(Vec3 eye, Vec3 target, Vec3 up, float field, float aspect, float far);

/// Whether any of a sphere may be in view.
bool camera_sees(const Camera *camera, Vec3 centre, float radius);
bool camera_sees_bounds(const Camera *camera, const Bounds *bounds);

/// From a point to the nearest part of a box; 0 inside it.
float bounds_distance(const Bounds *bounds, Vec3 point);
