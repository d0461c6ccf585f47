#pragma once

// Text and shapes over the scene, for a drawer's `hud` hook. Positions are in HUD units from the top left: see
// `stage->hud`. It holds one row along the top edge, and the two bottom corners. The middle is the road's.

#include "render/stage.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; // the height of a capital, which is never drawn under `hud_least_size`
    Colour colour;
    Align align;
    float fade; // 0 is solid and 1 is gone
} Lettering;

/// The size that comes to 12 CSS pixels.
float hud_least_size(const Stage *stage);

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
/// A coin or a medal.
void hud_token(Stage *stage, float x, float y, float radius, Colour colour);
/// Lists something that is neither a text nor a meter in the frame's layout.
void hud_note(Stage *stage, float x, float y, float width, float height);
/// Any four corners, with the alpha of each.
void hud_quad(Stage *stage, const Point corners[4], Colour colour, const float alphas[4]);

enum { HUD_LONG_AGO = -10000 }; // a tick
/// A scale that starts larger by `amount` at `tick`, and springs back to 1.
float hud_pop(const Stage *stage, int tick, float amount);

/// Whether the screen is so narrow that nothing fits beside the rider.
bool hud_is_narrow(const Stage *stage);
/// The y of the middle of the top row, which holds the time, the health and the combo.
float hud_row(const Stage *stage);
/// The strip over that row, for the way along the track or a boss's health.
HudBox hud_strip(const Stage *stage);
/// The y under which the sides are clear of the top row, the line below it and the page's own words.
float hud_side_top(const Stage *stage);
/// The radius of the dial round a rider who is turning in the air, or 0 if there is none.
float hud_dial_radius(const Stage *stage);

/// Where a point of the world lies on the HUD. False if it is behind the camera.
bool hud_locate(const Stage *stage, Vec3 position, Point *point);

/// Adds a line to the debug overlay's column, if that is on.
void hud_debug(Stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);
