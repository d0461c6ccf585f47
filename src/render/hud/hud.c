#include "render/hud/hud.h"

#include "render/gpu/batches.h"
#include "render/hud/font.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 160 };

// A vertex's texel holds, in place of a layer, the distance-field value at which its shape begins.
#define EDGE_LETTER 0.5f
#define EDGE_OUTLINE 0.26f
#define EDGE_NONE (-1.0f)

static FlatVertex plain_vertex(float x, float y, Colour colour, float alpha)
{
    return (FlatVertex){vec(x, y, 0), vec(0, 0, EDGE_NONE), colour_bytes(colour, alpha)};
}

void hud_quad(Stage *stage, const Point corners[4], Colour colour, const float alphas[4])
{
    FlatVertex vertices[4];
    for (int i = 0; i < 4; i++) vertices[i] = plain_vertex(corners[i].x, corners[i].y, colour, alphas[i]);
    batch_quad(&stage->batches->hud, vertices);
}

void hud_bar(Stage *stage, float x, float y, float width, float height, Colour colour, float alpha)
{
    if (width <= 0) return;
    float slant = height * FONT_SLANT / 2;
    const Point corners[] = {
        {x + slant, y}, {x + width + slant, y}, {x + width - slant, y + height}, {x - slant, y + height}};
    hud_quad(stage, corners, colour, (float[]){alpha, alpha, alpha, alpha});
}

static void note_box(Stage *stage, float x, float y, float width, float height, const char *text)
{
    Batches *batches = stage->batches;
    if (batches->box_count == MAX_HUD_BOXES) return;
    HudBox *box = &batches->boxes[batches->box_count++];
    *box = (HudBox){x, y, x + width, y + height, ""};
    size_t size = strnlen(text, sizeof box->text - 1);
    while ((text[size] & 0xc0) == 0x80) size--; // never half of a character
    memcpy(box->text, text, size);
}

void hud_note(Stage *stage, float x, float y, float width, float height)
{
    note_box(stage, x, y, width, height, "");
}

void hud_meter(Stage *stage, float x, float y, float width, float height, float share, Colour colour)
{
    float border = 1.5f;
    hud_note(stage, x, y, width, height);
    hud_bar(stage, x - border, y - border, width + 2 * border, height + 2 * border, COLOUR_INK, 0.75f);
    hud_bar(stage, x, y, width * clamp(share, 0, 1), height, colour, 1);
}

void hud_disc(Stage *stage, float x, float y, float radius, Colour colour, float alpha)
{
    enum { STEPS = 16 };
    for (int i = 0; i < STEPS; i += 2) {
        Point corners[4] = {{x, y}};
        for (int k = 0; k < 3; k++) {
            float angle = TAU * (float)(i + k) / STEPS;
            corners[k + 1] = (Point){x + radius * cosine(angle), y + radius * sine(angle)};
        }
        hud_quad(stage, corners, colour, (float[]){alpha, alpha, alpha, alpha});
    }
}

void hud_token(Stage *stage, float x, float y, float radius, Colour colour)
{
    hud_disc(stage, x, y + 0.4f, radius + 1.4f, COLOUR_INK, 1);
    hud_disc(stage, x, y, radius, colour, 1);
    hud_disc(stage, x, y, 0.62f * radius, colour_scale(colour, 0.8f), 1);
}

float hud_least_size(const Stage *stage)
{
    // The excess outlasts the rounding of a canvas to whole pixels.
    return 12.2f * view_pixel_ratio(&stage->view) / stage->hud.scale;
}

static float line_width(const Stage *stage, const char *text, float size)
{
    float width = 0;
    while (*text) width += font_letter(&stage->batches->font, utf8_take(&text)).advance;
    return width * size / FONT_HEIGHT;
}

float hud_text_width(const Stage *stage, const char *english, float size)
{
    char text[LINE_SIZE];
    wordbook_translate(&stage->batches->wordbook, english, text, sizeof text);
    return line_width(stage, text, size);
}

static void add_glyph(Stage *stage, int glyph, Point origin, float unit, float edge, const uint32_t colours[2])
{
    static const Point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    int column = glyph % FONT_COLUMNS, row = glyph / FONT_COLUMNS;
    FlatVertex vertices[4];
    for (int i = 0; i < 4; i++) {
        float x = corners[i].x * FONT_CELL_UNITS - FONT_MARGIN, y = corners[i].y * FONT_CELL_UNITS - FONT_MARGIN;
        vertices[i] = (FlatVertex){
            vec(origin.x + (x + (y - 4) * FONT_SLANT) * unit, origin.y - (y - 4) * unit, 0),
            vec(((float)column + corners[i].x) / FONT_COLUMNS, ((float)row + corners[i].y) / FONT_ROWS, edge),
            colours[i / 2]};
    }
    batch_quad(&stage->batches->hud, vertices);
}

/// The slot in which the font has this whole line, or -1.
static int name_slot(const Font *font, const char *text)
{
    int slot = FONT_NAMES - 1;
    for (Hash hash = hash_string(HASH_START, text); slot >= 0 && font->names[slot].text != hash;) slot--;
    return slot;
}

static void add_line(Stage *stage, const char *text, Point origin, float unit, float edge, const uint32_t colours[2])
{
    int slot = name_slot(&stage->batches->font, text);
    for (int i = 0; slot >= 0 && i < FONT_COLUMNS; i++)
        add_glyph(stage, FONT_GLYPHS + slot * FONT_COLUMNS + i,
                  (Point){origin.x + (float)i * FONT_CELL_UNITS * unit, origin.y}, unit, edge, colours);
    if (slot >= 0) return;
    while (*text) {
        Letter letter = font_letter(&stage->batches->font, utf8_take(&text));
        if (letter.glyph != 0) add_glyph(stage, letter.glyph, origin, unit, edge, colours);
        if (letter.accent != NO_GLYPH) {
            float centring = (letter.advance - font_letter(&stage->batches->font, 'N').advance) / 2;
            Point raised = {origin.x + (centring + FONT_ACCENT_RISE * FONT_SLANT) * unit,
                            origin.y - FONT_ACCENT_RISE * unit};
            add_glyph(stage, letter.accent, raised, unit, edge, colours);
        }
        origin.x += letter.advance * unit;
    }
}

static void add_lettering(Stage *stage, float x, float y, Lettering lettering, const char *text, float width)
{
    float unit = lettering.size / FONT_HEIGHT, alpha = 1 - lettering.fade;
    if (alpha <= 0) return;
    x += (FONT_PEN + 0.5f) * unit - width * (float)lettering.align / 2;
    uint32_t ink = colour_bytes(COLOUR_INK, alpha * alpha);
    const uint32_t face[] = {colour_bytes(colour_scale(lettering.colour, 0.9f), alpha),
                             colour_bytes(colour_mix(lettering.colour, COLOUR_WHITE, 0.35f), alpha)};
    // The outline sits a little low, and so doubles as a shadow.
    add_line(stage, text, (Point){x + 0.1f * unit, y + 0.35f * unit}, unit, EDGE_OUTLINE, (uint32_t[]){ink, ink});
    add_line(stage, text, (Point){x, y}, unit, EDGE_LETTER, face);
}

float hud_text(Stage *stage, float x, float y, Lettering lettering, const char *format, ...)
{
    char english[LINE_SIZE], text[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(english, sizeof english, format, values);
    va_end(values);
    wordbook_translate(&stage->batches->wordbook, english, text, sizeof text);
    lettering.size = greater(lettering.size, hud_least_size(stage));
    float width = line_width(stage, text, lettering.size);
    add_lettering(stage, x, y, lettering, text, width);
    note_box(stage, x - width * (float)lettering.align / 2, y - lettering.size / 2, width, lettering.size, text);
    return width;
}

void hud_name(Stage *stage, float x, float y, Lettering lettering, const char *name)
{
    enum { LONGEST = 24 };
    const Font *font = &stage->batches->font;
    int slot = name_slot(font, name);
    lettering.size = greater(lettering.size, hud_least_size(stage));
    if (slot >= 0) {
        add_lettering(stage, x, y, lettering, name, font->names[slot].advance * lettering.size / FONT_HEIGHT);
        return;
    }
    char cut[LINE_SIZE];
    snprintf(cut, sizeof cut, "%.*s%s", (int)LONGEST, name, strlen(name) > LONGEST ? "..." : "");
    add_lettering(stage, x, y, lettering, cut, line_width(stage, cut, lettering.size));
}

bool hud_locate(const Stage *stage, Vec3 position, Point *point)
{
    const Camera *camera = &stage->camera;
    Vec3 offset = vec_sub(position, camera->eye);
    float depth = vec_dot(offset, camera->forward);
    if (depth < 0.1f) return false;
    point->x = stage->hud.width / 2 * (1 + vec_dot(offset, camera->right) / (depth * camera->tan_across));
    point->y = stage->hud.height / 2 * (1 - vec_dot(offset, camera->up) / (depth * camera->tan_up));
    return true;
}

float hud_pop(const Stage *stage, int tick, float amount)
{
    float ticks = (float)(stage->world->tick - tick) + stage->view.alpha;
    float left = stage->view.reduced_motion ? 0 : share_between(ticks, 12, 0);
    return 1 + amount * left * left;
}

bool hud_is_narrow(const Stage *stage)
{
    return stage->hud.right - stage->hud.left < 480;
}

float hud_row(const Stage *stage)
{
    return stage->hud.top + 12;
}

HudBox hud_strip(const Stage *stage)
{
    float middle = (stage->hud.left + stage->hud.corner) / 2, half = lesser(middle - stage->hud.left - 2, 150);
    return (HudBox){middle - half, stage->hud.top - 8, middle + half, stage->hud.top - 2, ""};
}

float hud_side_top(const Stage *stage)
{
    return greater(stage->hud.top + 46, stage->hud.aloft + 6);
}

float hud_dial_radius(const Stage *stage)
{
    const Aerial *aerial = &stage->world->flair.aerial;
    const Motion *motion = &stage->player;
    Point centre, edge;
    Vec3 top = vec_along(motion->position, stage->camera.up, motion->kind == VEHICLE_CAR ? 2.5f : 1.55f);
    bool is_turning = (aerial->pitch.turned || aerial->twist.turned) && motion->stance == STANCE_AIR;
    if (!is_turning || (aerial->pitch.helped && aerial->pitch.turned) || aerial->twist.helped ||
        !hud_locate(stage, motion->position, &centre) || !hud_locate(stage, top, &edge))
        return 0;
    return centre.y - edge.y;
}

void hud_debug(Stage *stage, const char *format, ...)
{
    if (!stage->view.debug) return;
    char text[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    float y = stage->hud.top + 84 + 12 * (float)stage->batches->debug_lines++;
    add_lettering(stage, stage->hud.left, y, (Lettering){.size = 8, .colour = COLOUR_WHITE}, text, 0);
    note_box(stage, stage->hud.left, y - 4, line_width(stage, text, 8), 8, text);
}
