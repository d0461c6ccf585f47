#include "render/landscape/roadway.h"

#include "render/gpu/textures.h"
#include "render/landmarks/bays.h"
#include "render/landscape/furniture.h"
#include "render/landscape/regions.h"

// A block's face is the costliest panel, and a chunk of them must fit in the shaper.
enum { CHUNK_PANELS = 160, PLAIN_BLOCKS_FROM = 1000 };

#define CHUNK_LENGTH 60.0f
#define CHALK 0xf7f3eau
#define STEEL 0x39405cu

/// The tiles of the deck's regions, in the track's order.
typedef struct {
    Arena *arena;
    RegionTile *tiles;
    int count, used;
} Overlay;

static Colour trim(const Site *site)
{
    return site->scheme->trim | (site->scheme->night ? FINISH_GLOW : 0);
}

static bool is_deck(const Panel *panel)
{
    return panel->look == LOOK_DECK || panel->look == LOOK_KICKER;
}

static Vec3 face_normal(const Vec3 corners[4])
{
    return vec_unit(vec_cross(vec_sub(corners[2], corners[0]), vec_sub(corners[3], corners[1])), AXIS_Y);
}

static Colour weathered(const Site *site, Vec3 channels)
{
    Colour colour = colour_from(channels);
    if (site->course->level.weather == WEATHER_RAIN) return colour_scale(colour, 0.8f);
    return site->course->level.weather == WEATHER_SNOW ? colour_mix(colour, 0xe4ecfa, 0.22f) : colour;
}

static void shape_deck(const Site *site, const RegionTile *tile, bool kicker, DeckVertex out[6])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    const Station *station = &site->course->track.stations[tile->station];
    Marking marking = tile->terrain->pattern == GRAIN_SMOOTH ? MARKING_ROAD : MARKING_PLAIN;
    static const struct {
        Colour colour;
        Grain grain;
    } looks[] = {[DECK_PLANKS] = {0xb88450, GRAIN_PLANKS},
                 [DECK_ICE] = {0x84ccf0, GRAIN_SMOOTH},
                 [DECK_STEEL] = {0x6c7894, GRAIN_PLANKS}};
    const Course *course = site->course;
    // A patch of another terrain must still look like what it is.
    DeckLook look = tile->terrain->id == course->surfaces[station->piece].terrain
                        ? (DeckLook)course->level.pieces[station->piece].look
                        : DECK_USUAL;
    if (look != DECK_USUAL) marking = MARKING_PLAIN;
    if (kicker || station->flags & (STRETCH_RAMP | STRETCH_LOOP | STRETCH_CLINGS)) marking = MARKING_CHEVRONS;
    // A kicker has kerbs of its own, so it is measured from its own middle.
    float middle = kicker ? (tile->side[0] + tile->side[1]) / 2 : 0;
    bool is_branch = !kicker && (station->flags & STRETCH_FORK);
    if (is_branch) middle = copysignf(station->width / 4, tile->side[0] + tile->side[1]);
    float run = greater(station[1].distance - station->distance, 1e-3f);
    Vec3 normal = vec_scale(face_normal(tile->corners), 126);
    for (int i = 0; i < COUNT_OF(order); i++) {
        int corner = order[i];
        float side = tile->side[corner] - middle;
        float width = lerp(station->width, station[1].width, (tile->distance[corner] - station->distance) / run);
        Colour colour =
            kicker ? COLOUR_INK : weathered(site, look ? colour_channels(looks[look].colour) : tile->colours[corner]);
        out[i] = (DeckVertex){
            .vertex = {.position = tile->corners[corner],
                       .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                       .finish = (uint8_t)(TEXTURE_GRAINS + (look ? (int)looks[look].grain : tile->terrain->pattern)),
                       .colour = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255}},
            .distance = tile->distance[corner],
            .side = side,
            .half_width = kicker ? fabsf(side) : width / (is_branch ? 4.0f : 2.0f),
            .marking = (float)marking};
    }
}

static RegionTile panel_tile(const Course *course, const Panel *panel)
{
    RegionTile tile = {.terrain = course->library->terrains[course->surfaces[panel->surface].terrain],
                       .station = panel->station};
    for (int i = 0; i < 4; i++) {
        tile.corners[i] = panel->corners[i];
        tile.distance[i] = panel->distance[i];
        tile.side[i] = panel->side[i];
        tile.colours[i] = tile.terrain->colour;
    }
    return tile;
}

static void keep_tile(void *context, const RegionTile *tile)
{
    Overlay *overlay = context;
    *ARENA_PUSH(overlay->arena, overlay->tiles, overlay->count) = *tile;
}

// Bands a face with a frame, and leaves in `inner` what that encloses, standing `proud` metres out.
static void shape_frame(Shaper *shaper, const Vec3 corners[4], float border, float proud, Colour colour, Vec3 inner[4])
{
    Vec3 normal = face_normal(corners);
    for (int i = 0; i < 4; i++) {
        Vec3 onward = vec_scale(vec_sub(corners[(i + 1) % 4], corners[i]), 0.25f);
        Vec3 back = vec_scale(vec_sub(corners[(i + 3) % 4], corners[i]), 0.25f);
        inner[i] =
            vec_add(vec_along(corners[i], normal, proud), vec_add(vec_limit(onward, border), vec_limit(back, border)));
    }
    for (int i = 0; i < 4; i++)
        shape_quad(shaper, corners[i], corners[(i + 1) % 4], inner[(i + 1) % 4], inner[i], colour);
}

static Vec3 face_point(const Vec3 corners[4], float across, float along)
{
    return vec_lerp(vec_lerp(corners[0], corners[1], across), vec_lerp(corners[3], corners[2], across), along);
}

// A bright frame round sunken plates, which give a block its scale.
static void shape_block_face(const Site *site, const Vec3 corners[4])
{
    // A level that is crowded with blocks gets a plate to a face, to bound its memory.
    float most = site->course->item_count < PLAIN_BLOCKS_FROM ? 4 : 1;
    const float plate_size = 1.8f;
    Vec3 field[4], sunken[4];
    shape_frame(site->shaper, corners, 0.16f, 0, COLOUR_ACCENT | (trim(site) & FINISH_GLOW), field);
    float columns = clamp(roundf(vec_distance(field[0], field[1]) / plate_size), 1, most);
    float rows = clamp(roundf(vec_distance(field[0], field[3]) / plate_size), 1, most);
    for (int row = 0; row < (int)rows; row++) {
        for (int column = 0; column < (int)columns; column++) {
            float left = (float)column / columns, right = left + 1 / columns, low = (float)row / rows,
                  high = low + 1 / rows;
            const Vec3 plate[] = {face_point(field, left, low), face_point(field, right, low),
                                  face_point(field, right, high), face_point(field, left, high)};
            shape_frame(site->shaper, plate, 0.14f, face_normal(corners).y > 0.5f ? 0 : -0.1f, STEEL, sunken);
            shape_quad(site->shaper, sunken[0], sunken[1], sunken[2], sunken[3],
                       colour_mix(STEEL, site->scheme->rail, (row + column) % 2 ? 0.55f : 0.7f));
        }
    }
}

// Its walls are its body, and their stripes its details.
static void shape_rail(const Site *site, const Panel *panel, bool details)
{
    const Station *station = &site->course->track.stations[panel->station];
    const Vec3 *corners = panel->corners;
    Vec3 normal = face_normal(corners);
    bool even = (int)floorf(station->distance / 8) % 2 == 0, top = vec_dot(normal, station->up) > 0.7f;
    Colour colour =
        even ? site->scheme->rail : colour_mix(site->scheme->rail, site->scheme->night ? COLOUR_INK : CHALK, 0.2f);
    if (site->course->level.pieces[station->piece].look == DECK_PLANKS) colour = even ? 0x8a5a34 : 0x74482c;
    if (top) colour = site->scheme->night ? trim(site) : CHALK;
    if (!details) shape_quad(site->shaper, corners[0], corners[1], corners[2], corners[3], colour);
    if (!details || top || fabsf(vec_dot(normal, station->right)) < 0.7f) return;
    // Corners 0 and 3 lie along one of its long edges.
    bool rising = vec_dot(vec_sub(corners[1], corners[0]), station->up) > 0;
    float from = rising ? 0.7f : 0.18f, to = from + 0.12f;
    Vec3 stripe[] = {vec_lerp(corners[0], corners[1], from), vec_lerp(corners[0], corners[1], to),
                     vec_lerp(corners[3], corners[2], to), vec_lerp(corners[3], corners[2], from)};
    for (int i = 0; i < 4; i++) stripe[i] = vec_along(stripe[i], normal, 0.03f);
    shape_quad(site->shaper, stripe[0], stripe[1], stripe[2], stripe[3],
               site->scheme->night ? 0x3cf0b4 | FINISH_GLOW : CHALK);
}

static void shape_panel(const Site *site, const Panel *panel)
{
    const Vec3 *corners = panel->corners;
    if (panel->look == LOOK_BLOCK)
        shape_block_face(site, corners);
    else if (panel->look == LOOK_RAIL)
        shape_rail(site, panel, false);
    else
        shape_quad(site->shaper, corners[0], corners[1], corners[2], corners[3], site->scheme->slab);
}

// The visible panels' indices, in order of station. Returns how many there are.
static int sort_panels(Arena *arena, const Course *course, int **sorted)
{
    int *starts = ARENA_NEW(arena, int, course->track.station_count + 1), count = 0;
    *sorted = ARENA_NEW(arena, int, course->panel_count);
    for (int i = 0; i < course->panel_count; i++)
        if (course->panels[i].look != LOOK_INVISIBLE) starts[course->panels[i].station + 1]++, count++;
    for (int i = 0; i < course->track.station_count; i++) starts[i + 1] += starts[i];
    for (int i = 0; i < course->panel_count; i++)
        if (course->panels[i].look != LOOK_INVISIBLE) (*sorted)[starts[course->panels[i].station]++] = i;
    return count;
}

static float panel_distance(const Course *course, int panel)
{
    return course->track.stations[course->panels[panel].station].distance;
}

// Shapes these panels, and the bays from the first of them up to `end`.
static Chunk shape_chunk(const Site *site, Overlay *overlay, const int *panels, int count, float end)
{
    const Course *course = site->course;
    int deck_panels = 0;
    for (int i = 0; i < count; i++) deck_panels += is_deck(&course->panels[panels[i]]);
    int first_tile = overlay->used, last_station = course->panels[panels[count - 1]].station;
    while (overlay->used < overlay->count && overlay->tiles[overlay->used].station <= last_station) overlay->used++;
    DeckVertex *deck = ARENA_NEW(site->shaper->arena, DeckVertex, 6 * (deck_panels + overlay->used - first_tile));
    Chunk chunk = {.deck = deck, .bounds = bounds_around(course->panels[panels[0]].corners[0], 0)};
    for (int i = 0; i < count; i++) {
        const Panel *panel = &course->panels[panels[i]];
        for (int k = 0; k < 4; k++) chunk.bounds = bounds_join(chunk.bounds, bounds_around(panel->corners[k], 0));
        if (is_deck(panel)) {
            RegionTile tile = panel_tile(course, panel);
            shape_deck(site, &tile, panel->look == LOOK_KICKER, deck + chunk.deck_count);
            chunk.deck_count += 6;
        } else {
            shape_panel(site, panel);
        }
    }
    for (int i = first_tile; i < overlay->used; i++, chunk.deck_count += 6) {
        shape_deck(site, &overlay->tiles[i], false, deck + chunk.deck_count);
        for (int k = 0; k < 6; k++) deck[chunk.deck_count + k].vertex.colour[3] = 0;
    }
    furniture_shape(site, panel_distance(course, panels[0]), end);
    chunk.body = shape_finish(site->shaper);
    for (int i = 0; i < count; i++)
        if (course->panels[panels[i]].look == LOOK_RAIL) shape_rail(site, &course->panels[panels[i]], true);
    chunk.details = shape_finish(site->shaper);
    if (chunk.body.count > 0)
        chunk.bounds = bounds_join(chunk.bounds, vertices_bounds(chunk.body.vertices, chunk.body.count));
    return chunk;
}

Roadway roadway_shape(Shaper *shaper, const Course *course, float ground, float water)
{
    Scheme scheme;
    Site site = {shaper, course, &scheme, ground};
    Roadway roadway = {0};
    Arena scratch = {0};
    Overlay overlay = {.arena = &scratch};
    regions_tile(course, keep_tile, &overlay);
    int *panels, count = sort_panels(&scratch, course, &panels);
    Bay *bays;
    int bay_count = bays_list(&scratch, course, &bays), bay = 0;
    for (int first = 0, next = 0; first < count; first = next) {
        float start = panel_distance(course, panels[first]);
        scheme = scheme_for(&course->level, course_theme_at(course, start));
        while (next < count && next - first < CHUNK_PANELS &&
               panel_distance(course, panels[next]) < start + CHUNK_LENGTH)
            next++;
        float end = panel_distance(course, panels[min_int(next, count - 1)]);
        *ARENA_PUSH(shaper->arena, roadway.chunks, roadway.chunk_count) =
            shape_chunk(&site, &overlay, panels + first, next - first, end);
        // Landmarks are chunks of their own, which lie among the track's so that both are drawn in the same runs.
        for (; bay < bay_count && (bays[bay].distance < end || next == count); bay++)
            bay_shape(shaper, &bays[bay], ground, water);
        if (shaper->count == 0) continue;
        Model body = shape_finish(shaper);
        *ARENA_PUSH(shaper->arena, roadway.chunks, roadway.chunk_count) =
            (Chunk){vertices_bounds(body.vertices, body.count), .body = body};
    }
    arena_free(&scratch);
    return roadway;
}
