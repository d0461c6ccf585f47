#pragma once

// Low-poly models, built in code. Lengths are in metres; x is forward, y up and z to the right.
//
//     shape_box(shaper, vec(0, 0.5f, 0), vec(2, 1, 1), PAINT);
//     shaper->mirror = true;
//     shape_tube(shaper, vec(1, 0, 0.4f), vec(1, 1, 0.4f), 0.05f, 0.05f, 6, 0x303440);
//     Model cart = shape_finish(shaper);

#include "base/arena.h"
#include "physics/shapes.h"
#include "render/colour.h"
#include "render/models/pose.h"

typedef struct {
    Vec3 position;
    int8_t normal[3];
    uint8_t finish; // the top byte of a Colour
    uint8_t colour[4];
} Vertex;

/// Triangles, anticlockwise from outside, with flat faces.
typedef struct {
    const Vertex *vertices;
    int count;
    float radius; // of a sphere round the origin that holds it
} Model;

/// A model in the making. Shapes that do not fit in it are dropped.
typedef struct {
    Arena *arena;
    Vertex *vertices;
    int count, capacity;
    Pose pose;   // applied to the shapes that follow
    bool mirror; // each shape that follows is also added with z negated, after `pose`
} Shaper;

typedef struct {
    float x, y;
} Point;

/// One cross-section of a hull: a rectangle across the x axis.
typedef struct {
    float x, bottom, top;
    float bottom_half_width, top_half_width;
} Section;

void shape_triangle(Shaper *shaper, Vec3 a, Vec3 b, Vec3 c, Colour colour);
void shape_quad(Shaper *shaper, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour);
/// `size` is the whole length, height and width.
void shape_box(Shaper *shaper, Vec3 centre, Vec3 size, Colour colour);
/// A cylinder, cone or strut, with its ends closed.
void shape_tube(Shaper *shaper, Vec3 from, Vec3 to, float from_radius, float to_radius, int sides, Colour colour);
void shape_ball(Shaper *shaper, Vec3 centre, Vec3 radii, int sides, Colour colour);
/// Skins sections, given by growing x, and closes both ends: bodywork, tanks, boats. `bevel` cuts off that share of
/// each corner, from 0 to 0.5.
void shape_hull(Shaper *shaper, const Section *sections, int count, float bevel, Colour colour);
/// A plate from `z_low` to `z_high`. Its outline runs anticlockwise in x and y, all in sight of its first point.
void shape_plate(Shaper *shaper, const Point *outline, int count, float z_low, float z_high, Colour colour);
/// Turns a profile about the z axis: wheels, barrels, domes. A point's x is its radius and y its z; they run by
/// growing z along the outside.
void shape_lathe(Shaper *shaper, const Point *profile, int count, int sides, Colour colour);
/// A ring about the z axis.
void shape_ring(Shaper *shaper, float radius, float thickness, int sides, Colour colour);
/// A copy of another model, at the shaper's pose, with its painted faces in `paint`.
void shape_model(Shaper *shaper, const Model *model, Vec3 scale, Colour paint);

/// Writes the model's vertices, posed, scaled and painted, to `out`.
void model_place(const Model *model, Pose pose, Vec3 scale, Colour paint, Vertex *out);

/// Moves what has been shaped into the arena, and leaves the shaper empty, unposed and unmirrored.
Model shape_finish(Shaper *shaper);

/// Needs at least one vertex.
Bounds vertices_bounds(const Vertex *vertices, int count);
