#include "render/models/structure_model.h"

#include "base/random.h"

#define CHALK 0xf7f3eau
#define TARMAC 0x565c78u
#define GLASS (0x28508cu | FINISH_GLOSS)
enum { MOST_CELLS = 40 };

/// Anticlockwise from outside. Its length runs from corner 0 to corner 1, and its width from 0 to 3. A triangle has two
/// corners in one place.
typedef struct {
    Shaper *shaper;
    Vec3 corners[4];
    float length, width; // m
    Colour colour;
} Face;

/// Shares of a face's length or width.
typedef struct {
    float from, to;
} Band;

static const Band WHOLE = {0, 1};

static Vec3 face_point(const Face *face, float along, float across)
{
    const Vec3 *corners = face->corners;
    return vec_lerp(vec_lerp(corners[0], corners[1], along), vec_lerp(corners[3], corners[2], along), across);
}

static void patch(const Face *face, Band along, Band across, Colour colour)
{
    shape_quad(face->shaper, face_point(face, along.from, across.from), face_point(face, along.to, across.from),
               face_point(face, along.to, across.to), face_point(face, along.from, across.to), colour);
}

static int cells_in(float metres, float pitch)
{
    return clamp_int((int)roundf(metres / pitch), 1, MOST_CELLS);
}

static Band cell(int index, int count)
{
    return (Band){(float)index / (float)count, (float)(index + 1) / (float)count};
}

/// Paints a border, and returns what it encloses.
static Face frame(const Face *face, float ends, float sides, Colour colour)
{
    float u = lesser(ends / face->length, 0.2f), v = lesser(sides / face->width, 0.2f);
    patch(face, WHOLE, (Band){0, v}, colour);
    patch(face, WHOLE, (Band){1 - v, 1}, colour);
    patch(face, (Band){0, u}, (Band){v, 1 - v}, colour);
    patch(face, (Band){1 - u, 1}, (Band){v, 1 - v}, colour);
    return (Face){face->shaper,
                  {face_point(face, u, v), face_point(face, 1 - u, v), face_point(face, 1 - u, 1 - v),
                   face_point(face, u, 1 - v)},
                  face->length * (1 - 2 * u),
                  face->width * (1 - 2 * v),
                  face->colour};
}

static void stripe(const Face *face, float pitch, Colour other)
{
    int count = cells_in(face->length, pitch) | 1;
    for (int i = 0; i < count; i++) patch(face, cell(i, count), WHOLE, i % 2 ? other : face->colour);
}

/// Boards, plates or stones, each of its own shade.
static void tile(const Face *face, float length, float width, float darkest)
{
    int columns = cells_in(face->length, length), rows = min_int(cells_in(face->width, width), 4);
    for (int i = 0; i < columns * rows; i++) {
        Random random = {random_mix((uint32_t)(i + 31 * columns))};
        float shade = lerp(darkest, 1, 0.5f * random_unit(&random) + 0.5f * (float)((i / rows + i % rows) % 2));
        patch(face, cell(i / rows, columns), cell(i % rows, rows), colour_scale(face->colour, shade));
    }
}

static void paint_road(const Face *face)
{
    Face road = frame(face, 0, 0.45f, CHALK);
    int count = cells_in(road.length, 3);
    float line = 0.12f / road.width;
    for (int i = 0; i < count; i++) {
        Colour tarmac = colour_scale(TARMAC, i % 2 ? 1 : 0.94f);
        patch(&road, cell(i, count), (Band){0, 0.5f - line}, tarmac);
        patch(&road, cell(i, count), (Band){0.5f - line, 0.5f + line}, i % 2 ? tarmac : CHALK);
        patch(&road, cell(i, count), (Band){0.5f + line, 1}, tarmac);
    }
}

/// They point along the face, as on the track's own ramps.
static void paint_chevrons(const Face *face)
{
    Face field = frame(face, 0, 0.35f, CHALK);
    int count = 2 * cells_in(field.length, 4);
    for (int i = -1; i < count; i++) {
        Band tail = {greater(cell(i, count).from, 0), cell(i, count).to};
        Band tip = {tail.to, lesser(cell(i + 1, count).to, 1)};
        Colour colour = i & 1 ? COLOUR_INK : COLOUR_ACCENT;
        Vec3 near = face_point(&field, tip.from, 0.5f), far = face_point(&field, tip.to, 0.5f);
        shape_quad(face->shaper, face_point(&field, tail.from, 0), face_point(&field, tail.to, 0), far, near, colour);
        shape_quad(face->shaper, near, far, face_point(&field, tail.to, 1), face_point(&field, tail.from, 1), colour);
    }
}

static void paint_windows(const Face *face)
{
    int floors = min_int(cells_in(face->width, 3.2f), 8);
    for (int i = 0; i < floors; i++) {
        Band band = cell(i, floors);
        float sill = lerp(band.from, band.to, 0.4f), lintel = lerp(band.from, band.to, 0.8f);
        patch(face, WHOLE, (Band){band.from, sill}, face->colour);
        patch(face, WHOLE, (Band){lintel, band.to}, face->colour);
        int panes = min_int(cells_in(face->length, 2.2f), 12);
        for (int pane = 0; pane < panes; pane++) {
            Band bay = cell(pane, panes), glass = {lerp(bay.from, bay.to, 0.2f), lerp(bay.from, bay.to, 0.8f)};
            patch(face, (Band){bay.from, glass.from}, (Band){sill, lintel}, face->colour);
            patch(face, glass, (Band){sill, lintel}, GLASS);
            patch(face, (Band){glass.to, bay.to}, (Band){sill, lintel}, face->colour);
        }
    }
}

static void paint_face(Face face, Dress dress, bool is_top)
{
    Colour edge = colour_scale(face.colour, 0.78f);
    // A thin edge has no room for a pattern.
    if (lesser(face.length, face.width) < 0.5f && dress != DRESS_STRIPES) dress = DRESS_PLAIN;
    if (dress == DRESS_PLANKS) {
        tile(&face, is_top ? 1 : 6, is_top ? INFINITY : 0.6f, 0.8f);
    } else if (dress == DRESS_PLATES || dress == DRESS_STONE) {
        tile(&face, dress == DRESS_STONE ? 3 : 5, dress == DRESS_STONE && !is_top ? 1.6f : 4, 0.84f);
    } else if (dress == DRESS_ROAD && is_top) {
        paint_road(&face);
    } else if (dress == DRESS_CHEVRONS && is_top) {
        paint_chevrons(&face);
    } else if (dress == DRESS_RIBS) {
        face = frame(&face, 0.2f, 0.2f, edge);
        stripe(&face, 0.9f, colour_scale(face.colour, 0.86f));
    } else if (dress == DRESS_STRIPES) {
        stripe(&face, 1.5f, CHALK);
    } else if (dress == DRESS_WINDOWS && !is_top) {
        paint_windows(&face);
    } else {
        patch(&face, WHOLE, WHOLE, face.colour);
    }
}

static void add_face(Shaper *shaper, const Vec3 corners[4], Colour colour, Dress dress, bool is_top)
{
    Face face = {shaper, {corners[0], corners[1], corners[2], corners[3]}, .colour = colour};
    face.length = greater(vec_distance(corners[0], corners[1]), vec_distance(corners[3], corners[2]));
    face.width = greater(vec_distance(corners[0], corners[3]), vec_distance(corners[1], corners[2]));
    if (face.length > 0 && face.width > 0) paint_face(face, dress, is_top);
}

/// A block that stands on the y of `low`, and whose top slopes from `near` at low.x to `far` at high.x.
static void add_block(Shaper *shaper, Bounds box, Point tops, Colour colour, Dress dress)
{
    float x0 = box.low.x, x1 = box.high.x, y = box.low.y, z0 = box.low.z, z1 = box.high.z, y0 = tops.x, y1 = tops.y;
    add_face(shaper, (Vec3[]){vec(x0, y0, z1), vec(x1, y1, z1), vec(x1, y1, z0), vec(x0, y0, z0)}, colour, dress, true);
    add_face(shaper, (Vec3[]){vec(x0, y, z1), vec(x1, y, z1), vec(x1, y1, z1), vec(x0, y0, z1)}, colour, dress, false);
    add_face(shaper, (Vec3[]){vec(x1, y, z0), vec(x0, y, z0), vec(x0, y0, z0), vec(x1, y1, z0)}, colour, dress, false);
    add_face(shaper, (Vec3[]){vec(x0, y, z0), vec(x0, y, z1), vec(x0, y0, z1), vec(x0, y0, z0)}, colour, dress, false);
    add_face(shaper, (Vec3[]){vec(x1, y, z1), vec(x1, y, z0), vec(x1, y1, z0), vec(x1, y1, z1)}, colour, dress, false);
    shape_quad(shaper, vec(x0, y, z0), vec(x1, y, z0), vec(x1, y, z1), vec(x0, y, z1), colour);
}

/// Two chords and a zigzag between them, in the x-y plane.
static void add_truss(Shaper *shaper, Vec3 half, Colour colour)
{
    float bar = lesser(half.z, 0.2f * half.y), y = half.y - bar;
    int count = 2 * cells_in(half.x, 2 * half.y);
    for (int side = -1; side <= 1; side += 2)
        shape_box(shaper, vec(0, (float)side * y, 0), vec(2 * half.x, 2 * bar, 2 * half.z), colour);
    for (int i = 0; i < count; i++) {
        Band bay = cell(i, count);
        float start = i % 2 ? -y : y;
        shape_tube(shaper, vec(lerp(bar - half.x, half.x - bar, bay.from), start, 0),
                   vec(lerp(bar - half.x, half.x - bar, bay.to), -start, 0), bar, bar, 4, colour_scale(colour, 0.85f));
    }
}

static void add_round(Shaper *shaper, const BlueprintPart *part, Colour colour)
{
    Vec3 half = vec_scale(part->size, 0.5f);
    // Enough sides that a wheel never seems to float over a flat.
    int sides = clamp_int(2 * (int)(3 + 3.5f * sqrtf(half.x) - 1.5f), 6, 28);
    if (part->form == FORM_BALL) {
        shape_ball(shaper, vec(0, 0, 0), half, min_int(sides, 20), colour);
        return;
    }
    int bands = part->dress == DRESS_STRIPES ? 5 : 1;
    float top = part->form == FORM_CONE ? 0 : half.x;
    for (int i = 0; i < bands; i++) {
        Band band = cell(i, bands);
        shape_tube(shaper, vec(0, lerp(-half.y, half.y, band.from), 0), vec(0, lerp(-half.y, half.y, band.to), 0),
                   lerp(half.x, top, band.from), lerp(half.x, top, band.to), sides, i % 2 ? CHALK : colour);
    }
}

static void add_part(Shaper *shaper, const BlueprintPart *part)
{
    Colour colour = colour_from(part->colour) | (part->painted ? FINISH_PAINT : 0);
    if (part->dress == DRESS_GLOW) colour |= FINISH_GLOW;
    Dress dress = (Dress)part->dress;
    Vec3 half = vec_scale(part->size, 0.5f);
    Bounds box = {vec_scale(half, -1), half};
    shaper->pose = (Pose){part->at, part->rotation};
    if (part->form >= FORM_CYLINDER) {
        add_round(shaper, part, colour);
    } else if (part->form == FORM_RAMP) {
        for (int i = 0; i < RAMP_FACETS; i++) {
            Band facet = cell(i, RAMP_FACETS);
            box.low.x = lerp(-half.x, half.x, facet.from);
            box.high.x = lerp(-half.x, half.x, facet.to);
            Point tops = {lerp(-half.y, half.y, ramp_rise(i)), lerp(-half.y, half.y, ramp_rise(i + 1))};
            add_block(shaper, box, tops, colour, dress);
        }
    } else if (dress == DRESS_TRUSS && part->form == FORM_SLAB) {
        add_truss(shaper, half, colour);
    } else {
        add_block(shaper, box, (Point){part->form == FORM_WEDGE ? -half.y : half.y, half.y}, colour, dress);
    }
}

Model structure_shape(Shaper *shaper, const Blueprint *blueprint)
{
    for (int i = 0; i < blueprint->part_count; i++) add_part(shaper, &blueprint->parts[i]);
    return shape_finish(shaper);
}
