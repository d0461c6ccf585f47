#include "render/hud/font.h"

#include "base/maths.h"

#define LETTER_GAP 1.0f
#define SPACE_WIDTH 1.2f
#define DIGIT_WIDTH 5 // the same for all, so that a running clock holds still

// ASCII from the space to the underscore. Each stroke is a run of points, a digit for x and a digit for y.
static const char *const strokes[] = {
    "",
    "0803 0000",
    "0807 3837",
    "1117 4147 0353 0555",
    "571706051444535241 4101 2820",
    "1068 0807 7170",
    "50161728384746020110305353",
    "0807",
    "28060220",
    "08262200",
    "0347 0743 2228",
    "0464 3731",
    "1100",
    "0444",
    "0000",
    "0048",
    "104051574818070110",
    "163830 1050",
    "0718485755020050",
    "0718485755442444535140 401001",
    "4840 280302 0252",
    "580805455451401001",
    "4818070110405153440404",
    "08585620",
    "14050718485755441403011040515344",
    "1040515748180705 051454",
    "0101 0606",
    "1100 1616",
    "470441",
    "0353 0656",
    "074401",
    "07183847462423 2020",
    "4323254543 4363674818070110 1050",
    "000628385650 0353",
    "00084857554404 4453514000",
    "5818070110 1050",
    "00083856523000",
    "58080050 0444",
    "580800 0444",
    "58180701104051543434",
    "0008 5058 0454",
    "0008",
    "4841301001",
    "0008 5824 04245150",
    "080050",
    "0008346860",
    "00085058",
    "104051574818070110",
    "000848575443 4303",
    "104051574818070110 3250",
    "000848575544 4404 345250",
    "581807051444535140 4000",
    "0868 3830",
    "080110405158",
    "0805306568",
    "0800346068",
    "0807 0761 6160 6867 6701 0100",
    "0806336668 3330",
    "085857010050",
    "28080020",
    "0840",
    "08282000",
    "053865",
    "0050",
    // Then the acute accent, the tilde and the opening exclamation mark.
    "2748",
    "1848",
    "0005 0808",
};

enum { GLYPH_ACUTE = 64, GLYPH_TILDE, GLYPH_OPENING_EXCLAMATION };

static int ascii_glyph(int code)
{
    if (code >= 'a' && code <= 'z') code += 'A' - 'a';
    return (code >= ' ' && code <= '_' ? code : '?') - ' ';
}

static float stroke_advance(int glyph)
{
    float width = glyph == 0 ? SPACE_WIDTH : glyph >= '0' - ' ' && glyph <= '9' - ' ' ? DIGIT_WIDTH : 0;
    for (const char *point = strokes[glyph]; *point; point += *point == ' ' ? 1 : 2)
        if (*point != ' ') width = greater(width, (float)(*point - '0'));
    return width + 2 * FONT_PEN + LETTER_GAP;
}

// How wide a pen would just reach (x, y) while drawing the segment between these two points.
static float pen_reach(const char segment[4], float x, float y)
{
    Vec3 from = vec((float)(segment[0] - '0'), (float)(segment[1] - '0'), 0);
    Vec3 run = vec_sub(vec((float)(segment[2] - '0'), (float)(segment[3] - '0'), 0), from);
    Vec3 direction = vec_unit(run, AXIS_X), offset = vec_sub(vec(x, y, 0), from);
    float along = vec_dot(offset, direction), across = fabsf(offset.x * direction.y - offset.y * direction.x);
    float beyond = greater(greater(-along, along - vec_length(run)), 0);
    return greater(greater(beyond, across), (beyond + across) * 0.66f);
}

static float glyph_distance(int glyph, float x, float y)
{
    float nearest = FONT_CELL_UNITS;
    for (const char *point = strokes[glyph]; point[0] && point[2]; point += point[2] == ' ' ? 3 : 2)
        if (point[2] != ' ') nearest = lesser(nearest, pen_reach(point, x, y));
    return nearest - FONT_PEN;
}

#define PIXEL_UNITS (FONT_CELL_UNITS / FONT_CELL)

static void set_distance(Font *font, int glyph, int column, int row, float distance)
{
    row += glyph / FONT_COLUMNS * FONT_CELL;
    column += glyph % FONT_COLUMNS * FONT_CELL;
    font->atlas[row * FONT_ATLAS_WIDTH + column] = (uint8_t)clamp(128 - 64 * distance, 0, 255);
}

void font_init(Font *font)
{
    font->count = COUNT_OF(strokes);
    font->edition++;
    for (int glyph = 0; glyph < font->count; glyph++) {
        font->codes[glyph] = glyph == GLYPH_OPENING_EXCLAMATION ? 0xa1 : 0;
        font->advances[glyph] = stroke_advance(glyph);
        for (int row = 0; row < FONT_CELL; row++) {
            for (int column = 0; column < FONT_CELL; column++) {
                float x = ((float)column + 0.5f) * PIXEL_UNITS - FONT_MARGIN,
                      y = ((float)row + 0.5f) * PIXEL_UNITS - FONT_MARGIN;
                set_distance(font, glyph, column, row, glyph_distance(glyph, x, y));
            }
        }
    }
}

void font_forget_added(Font *font)
{
    font->count = COUNT_OF(strokes);
}

// Pixels from one pixel to the glyph's edge; negative inside. Partial coverage says where in a pixel the edge lies.
static float coverage_distance(const uint8_t *coverage, int width, int column, int row)
{
    enum { REACH = 5 };
    bool inside = coverage[row * width + column] >= 128;
    float nearest = REACH;
    for (int y = max_int(row - REACH, 0); y <= min_int(row + REACH, FONT_CELL - 1); y++) {
        for (int x = max_int(column - REACH, 0); x <= min_int(column + REACH, width - 1); x++) {
            int other = inside ? 255 - coverage[y * width + x] : coverage[y * width + x];
            float apart = sqrtf((float)((x - column) * (x - column) + (y - row) * (y - row)));
            if (other > 0) nearest = lesser(nearest, apart + 0.5f - (float)other / 255);
        }
    }
    return inside ? -nearest : nearest;
}

static int find_glyph(const Font *font, uint32_t code)
{
    for (int glyph = GLYPH_ACUTE; glyph < font->count; glyph++)
        if (font->codes[glyph] == code) return glyph;
    return NO_GLYPH;
}

static void set_coverage(Font *font, int glyph, const uint8_t *coverage, int width)
{
    font->edition++;
    for (int row = 0; row < FONT_CELL; row++)
        for (int column = 0; column < width; column++)
            set_distance(font, glyph, column, FONT_CELL - 1 - row,
                         coverage_distance(coverage, width, column, row) * PIXEL_UNITS);
}

bool font_add_name(Font *font, int slot, const char *name, const uint8_t *coverage, float advance)
{
    if (slot < 0 || slot >= FONT_NAMES) return false;
    font->names[slot].text = hash_string(HASH_START, name);
    font->names[slot].advance = advance * PIXEL_UNITS;
    set_coverage(font, FONT_GLYPHS + slot * FONT_COLUMNS, coverage, FONT_ATLAS_WIDTH);
    return true;
}

bool font_add(Font *font, uint32_t code, const uint8_t coverage[FONT_CELL * FONT_CELL], float advance)
{
    if (code < 0x80 || find_glyph(font, code) != NO_GLYPH) return true;
    if (font->count == FONT_GLYPHS) return false;
    int glyph = font->count++;
    font->codes[glyph] = code;
    font->advances[glyph] = advance * PIXEL_UNITS;
    set_coverage(font, glyph, coverage, FONT_CELL);
    return true;
}

Letter font_letter(const Font *font, uint32_t code)
{
    static const struct {
        uint32_t capital;
        char base;
        int accent;
    } accented[] = {{0xc1, 'A', GLYPH_ACUTE}, {0xc9, 'E', GLYPH_ACUTE}, {0xcd, 'I', GLYPH_ACUTE},
                    {0xd1, 'N', GLYPH_TILDE}, {0xd3, 'O', GLYPH_ACUTE}, {0xda, 'U', GLYPH_ACUTE}};
    enum { SMALL = 0x20 }; // what Latin-1 adds to a capital
    Letter letter = {.glyph = code < 0x80 ? ascii_glyph((int)code) : find_glyph(font, code), .accent = NO_GLYPH};
    for (int i = 0; i < COUNT_OF(accented); i++)
        if (code == accented[i].capital || code == accented[i].capital + SMALL)
            letter = (Letter){.glyph = ascii_glyph(accented[i].base), .accent = accented[i].accent};
    if (letter.glyph == NO_GLYPH) letter.glyph = ascii_glyph('?');
    letter.advance = font->advances[letter.glyph];
    return letter;
}

static void shape_segment(Shaper *shaper, const char segment[4], float left, float unit, Colour colour)
{
    static const Point pen[] = {{-0.5f, 1}, {-1, 0.5f}, {-1, -0.5f}, {-0.5f, -1}};
    Vec3 ends[2], outline[2 * COUNT_OF(pen)];
    for (int i = 0; i < 2; i++)
        ends[i] = vec(0, (float)(segment[2 * i + 1] - '4'), left + (float)(segment[2 * i] - '0'));
    Vec3 along = vec_unit(vec_sub(ends[1], ends[0]), AXIS_Z), across = vec_cross(along, AXIS_X);
    int count = 0;
    for (int end = 0; end < 2; end++) {
        float reach = end == 0 ? FONT_PEN : -FONT_PEN;
        for (int i = 0; i < COUNT_OF(pen); i++) {
            Vec3 point = vec_along(vec_along(ends[end], along, pen[i].x * reach), across, pen[i].y * reach);
            outline[count++] = vec_scale(vec(0, point.y, point.z + point.y * FONT_SLANT), unit);
        }
    }
    for (int i = 1; i + 1 < count; i++) shape_triangle(shaper, outline[0], outline[i], outline[i + 1], colour);
}

void font_shape(Shaper *shaper, const char *text, float height, Colour colour)
{
    float left = FONT_PEN + LETTER_GAP / 2;
    for (const char *letter = text; *letter; letter++) left -= stroke_advance(ascii_glyph(*letter)) / 2;
    for (; *text; text++) {
        for (const char *point = strokes[ascii_glyph(*text)]; point[0] && point[2]; point += point[2] == ' ' ? 3 : 2)
            if (point[2] != ' ') shape_segment(shaper, point, left, height / FONT_HEIGHT, colour);
        left += stroke_advance(ascii_glyph(*text));
    }
}
