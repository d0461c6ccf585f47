#pragma once

// A landmark is shaped bay by bay, each in a frame of its own on the deck: x along the track, y up and z to the right.

#include "base/random.h"
#include "render/gpu/textures.h"
#include "render/models/model.h"
#include "sim/items/landmark.h"

typedef struct {
    Shaper *shaper;
    float half;         // m from the centre line to the deck's edge
    float floor, water; // m, and negative: the y of what is surely under the ground, and of the sea
    int index;          // of the bay
    Random random;
} Plot;

typedef struct {
    void (*shape)(Plot *plot);
    float bay;   // m between repeats; 0 for one that stands alone
    bool flanks; // it is shaped for the right-hand edge, from z = 0 outward, and stands on the item's side or on both
    bool tilts;  // with the track's slope
    /// A part that turns about `axis` through `pivot`, or slides by `travel` over and over, in this many seconds.
    struct {
        void (*shape)(Plot *plot);
        Vec3 pivot, axis, travel;
        float seconds;
    } moving;
} Landmark;

#define DECLARE(name) extern const Landmark landmark_##name;
LANDMARKS(DECLARE)
#undef DECLARE

#define CHALK 0xf7f3eau
#define IRON 0x39405cu
#define TIMBER 0x8a5a34u
#define LAMP (0xffe090u | FINISH_GLOW)
#define RIBS FINISH_TEXTURE(TEXTURE_RIBS)
#define STRATA FINISH_TEXTURE(TEXTURE_STRATA)
#define WINDOWS FINISH_TEXTURE(TEXTURE_WINDOWS)

float plot_pick(Plot *plot, float low, float high);
/// Red, yellow, blue or green; and the same as neon lights.
Colour plot_bright(Plot *plot);
Colour plot_neon(int index);

/// From `bottom` to `top`, centred on (x, z).
void plot_box(Plot *plot, float x, float z, float length, float width, float bottom, float top, Colour colour);
void plot_post(Plot *plot, float x, float z, float bottom, float top, float bottom_radius, float top_radius, int sides,
               Colour colour);
void plot_strut(Plot *plot, Vec3 from, Vec3 to, float radius, Colour colour);
/// Half an ellipse of struts over the road, which carries on a little below the deck.
void plot_hoop(Plot *plot, float x, float across, float up, float radius, int parts, Colour colour);
/// The same as a length of tunnel, with a wall this thick.
void plot_tunnel(Plot *plot, float length, float across, float up, float thickness, int parts, Colour inside,
                 Colour outside);
/// A gabled house whose ridge runs along z.
void plot_house(Plot *plot, float x, float z, float length, float width, float tall, Colour wall, Colour roof);
/// Spokes in the x-y plane, round the origin.
void plot_spokes(Plot *plot, int count, float radius, float thickness, Colour colour);
