#include "render/font.h"

#include "base/maths.h"

#define LETTER_GAP 1.0f
#define SPACE_WIDTH 1.2f
#define DIGIT_WIDTH 5 // the same for all, so that a running clock holds still

// ASCII from the space to the underscore. Each stroke is a run of points, a digit for x and a digit for y.
static const char *const strokes[FONT_GLYPHS] = {
    "",
    "0803 0000",
    "0807 3837",
    "1117 4147 0353 0555",
    "571706051444535241 4101 2820",
    "0058 0707 5151",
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
};

int font_glyph(char character)
{
    int code = (unsigned char)character;
    if (code >= 'a' && code <= 'z') code += 'A' - 'a';
    return (code >= ' ' && code <= '_' ? code : '?') - ' ';
}

float font_advance(int glyph)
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

void font_paint(uint8_t pixels[FONT_ATLAS_SIZE * FONT_ATLAS_SIZE])
{
    float unit = FONT_CELL_UNITS / FONT_CELL;
    for (int row = 0; row < FONT_ATLAS_SIZE; row++) {
        for (int column = 0; column < FONT_ATLAS_SIZE; column++) {
            int glyph = row / FONT_CELL * FONT_COLUMNS + column / FONT_CELL;
            float x = ((float)(column % FONT_CELL) + 0.5f) * unit - FONT_MARGIN;
            float y = ((float)(row % FONT_CELL) + 0.5f) * unit - FONT_MARGIN;
            pixels[row * FONT_ATLAS_SIZE + column] = (uint8_t)clamp(128 - 64 * glyph_distance(glyph, x, y), 0, 255);
        }
    }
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
    for (const char *letter = text; *letter; letter++) left -= font_advance(font_glyph(*letter)) / 2;
    for (; *text; text++) {
        for (const char *point = strokes[font_glyph(*text)]; point[0] && point[2]; point += point[2] == ' ' ? 3 : 2)
            if (point[2] != ' ') shape_segment(shaper, point, left, height / FONT_HEIGHT, colour);
        left += font_advance(font_glyph(*text));
    }
}
