#pragma once

// Text and shapes over the scene, for a drawer's `hud` hook. Positions are in HUD units from the top left: see
// `stage->hud`. The core HUD holds the top edge, both sides and the two bottom corners. The middle is the road's.

#include "render/stage.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; // the height of a capital. 8 is the smallest that reads at 640x360
    Colour colour;
    Align align;
    float fade; // 0 is solid and 1 is gone
} Lettering;

/// Outlined capitals; `y` is their middle. Write English: see wordbook.h. Returns the width.
float hud_text(Stage *stage, float x, float y, Lettering lettering, const char *format, ...) PRINTF_LIKE(5, 6);
/// A label on something in the scene, such as a name that a player chose. It is never translated, and is cut if long.
void hud_name(Stage *stage, float x, float y, Lettering lettering, const char *name);
float hud_text_width(const Stage *stage, const char *english, float size);

/// A bar that slants as the lettering does.
void hud_bar(Stage *stage, float x, float y, float width, float height, Colour colour, float alpha);
/// A bar on a dark plate, filled to `share`.
void hud_meter(Stage *stage, float x, float y, float width, float height, float share, Colour colour);
void hud_disc(Stage *stage, float x, float y, float radius, Colour colour, float alpha);
/// Any four corners, with the alpha of each.
void hud_quad(Stage *stage, const Point corners[4], Colour colour, const float alphas[4]);

enum { HUD_LONG_AGO = -10000 }; // a tick
/// A scale that starts larger by `amount` at `tick`, and springs back to 1.
float hud_pop(const Stage *stage, int tick, float amount);

/// Whether the screen is so narrow that the progress bar takes a row of its own.
bool hud_is_narrow(const Stage *stage);
/// The y at which the columns at the sides begin: notices on the left, and the combo on the right.
float hud_side_top(const Stage *stage);

/// Where a point of the world lies on the HUD. False if it is behind the camera.
bool hud_locate(const Stage *stage, Vec3 position, Point *point);

/// Adds a line to the debug overlay's column, if that is on.
void hud_debug(Stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);

/// Pops a line up among the trick names, with its points unless they are 0. Call it in `observe`.
void hud_announce(Stage *stage, const char *text, int points, Colour colour);
