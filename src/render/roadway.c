#include "render/roadway.h"

#include "render/textures.h"

enum { CHUNK_PANELS = 600 };

#define CHUNK_LENGTH 60.0f
#define BAY 12.0f // m between supports; flags and signs keep to the same beat
#define CHALK 0xf7f3eau
#define STEEL 0x39405cu

typedef struct {
    Shaper *shaper;
    const Course *course;
    const Scheme *scheme;
    float ground;
} Site;

static Colour trim(const Site *site)
{
    return site->scheme->trim | (site->scheme->night ? FINISH_GLOW : 0);
}

static bool is_deck(const Panel *panel)
{
    return panel->look == LOOK_DECK || panel->look == LOOK_KICKER;
}

static void shape_deck(const Site *site, const Panel *panel, DeckVertex out[6])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    const Station *station = &site->course->track.stations[panel->station];
    const Terrain *terrain = site->course->library->terrains[site->course->surfaces[panel->surface].terrain];
    Marking marking = terrain->pattern == GRAIN_SMOOTH ? MARKING_ROAD : MARKING_PLAIN;
    if (station->flags & (STRETCH_RAMP | STRETCH_LOOP)) marking = MARKING_CHEVRONS;
    Colour colour = colour_from(terrain->colour);
    float middle = 0;
    if (panel->look == LOOK_KICKER) {
        marking = MARKING_KICKER;
        colour = 0x2a3050;
        middle = (panel->side[0] + panel->side[1] + panel->side[2] + panel->side[3]) / 4;
    }
    const Vec3 *corners = panel->corners;
    Vec3 normal = vec_unit(vec_cross(vec_sub(corners[2], corners[0]), vec_sub(corners[3], corners[1])), AXIS_Y);
    for (int i = 0; i < COUNT_OF(order); i++) {
        int corner = order[i];
        float side = panel->side[corner] - middle;
        float width =
            track_sample(&site->course->track, lerp(panel->distance[corner], panel->distance[(corner + 2) % 4], 0.001f))
                .width;
        out[i] = (DeckVertex){
            .vertex = {.position = corners[corner],
                       .normal = {(int8_t)(126 * normal.x), (int8_t)(126 * normal.y), (int8_t)(126 * normal.z)},
                       .finish = (uint8_t)(TEXTURE_GRAINS + terrain->pattern),
                       .colour = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255}},
            .distance = panel->distance[corner],
            .side = side,
            .half_width = marking == MARKING_KICKER ? fabsf(side) : width / 2,
            .marking = (float)marking};
    }
}

// A face in a frame of another colour.
static void shape_framed(Shaper *shaper, const Vec3 corners[4], float border, Colour frame, Colour middle)
{
    Vec3 inner[4];
    for (int i = 0; i < 4; i++) {
        Vec3 onward = vec_scale(vec_sub(corners[(i + 1) % 4], corners[i]), 0.25f);
        Vec3 back = vec_scale(vec_sub(corners[(i + 3) % 4], corners[i]), 0.25f);
        inner[i] = vec_add(corners[i], vec_add(vec_limit(onward, border), vec_limit(back, border)));
    }
    for (int i = 0; i < 4; i++)
        shape_quad(shaper, corners[i], corners[(i + 1) % 4], inner[(i + 1) % 4], inner[i], frame);
    shape_quad(shaper, inner[0], inner[1], inner[2], inner[3], middle);
}

static void shape_panel(const Site *site, const Panel *panel)
{
    const Vec3 *corners = panel->corners;
    Colour colour = site->scheme->slab;
    if (panel->look == LOOK_BLOCK) {
        shape_framed(site->shaper, corners, 0.16f, COLOUR_ACCENT | (trim(site) & FINISH_GLOW),
                     STEEL | FINISH_TEXTURE(TEXTURE_RIBS));
        return;
    }
    if (panel->look == LOOK_RAIL) {
        const Station *station = &site->course->track.stations[panel->station];
        Vec3 normal = vec_unit(vec_cross(vec_sub(corners[2], corners[0]), vec_sub(corners[3], corners[1])), AXIS_Y);
        bool top = vec_dot(normal, station->up) > 0.7f, even = (int)floorf(station->distance / 8) % 2 == 0;
        colour = top ? trim(site) : colour_scale(site->scheme->night ? site->scheme->support : CHALK, even ? 1 : 0.86f);
    }
    shape_quad(site->shaper, corners[0], corners[1], corners[2], corners[3], colour);
}

static bool is_clear(const Site *site, Vec3 from, Vec3 direction, float length, float radius)
{
    Sweep sweep = {.origin = from, .direction = direction, .length = length, .radius = radius, .mask = LAYER_WORLD};
    Hit hit;
    return !mesh_cast(&site->course->mesh, &sweep, &hit);
}

static void shape_support(const Site *site, const Station *station)
{
    float half = station->width / 2, under = -DECK_THICKNESS - 0.32f;
    shape_tube(site->shaper, station_point(station, -half - 0.9f, under), station_point(station, half + 0.9f, under),
               0.45f, 0.45f, 4, site->scheme->support);
    for (float side = -1; side <= 1 && station->up.y > -0.2f; side += 2) {
        Vec3 top = station_point(station, side * (half + 0.3f), under - 0.2f), foot = vec(top.x, site->ground, top.z);
        // No pillar may stand on another stretch of track.
        if (is_clear(site, vec_along(top, AXIS_Y, -1), vec(0, -1, 0), top.y - foot.y, 0.3f))
            shape_tube(site->shaper, top, foot, 0.42f, 0.6f, 4, site->scheme->support);
    }
}

// Each of these stands on the shaper's pose, whose z points away from the track once multiplied by `side`.
static void shape_flag(const Site *site, float side, bool alternate)
{
    Shaper *shaper = site->shaper;
    Colour cloth = alternate ? site->scheme->trim : COLOUR_ACCENT;
    shape_tube(shaper, vec(0, -0.8f, 0), vec(0, 5, 0), 0.09f, 0.06f, 3, CHALK);
    Vec3 sail[] = {vec(0, 1.6f, 0), vec(-0.2f, 2.1f, side * 0.85f), vec(-0.3f, 4.5f, side * 1.0f), vec(0, 5, 0)};
    shape_quad(shaper, sail[0], sail[1], sail[2], sail[3], cloth | FINISH_GLOW);
    shape_quad(shaper, sail[3], sail[2], sail[1], sail[0], cloth | FINISH_GLOW);
}

static void shape_lamp(const Site *site, float side, bool alternate)
{
    Colour light = (alternate ? site->scheme->trim : 0xff3ca0) | FINISH_GLOW;
    shape_tube(site->shaper, vec(0, -0.8f, 0), vec(0, 2, side * 0.5f), 0.16f, 0.12f, 3, site->scheme->support);
    shape_tube(site->shaper, vec(0, 2, side * 0.5f), vec(0, 6, side * 0.1f), 0.13f, 0.13f, 3, light);
}

static void shape_bend_sign(const Site *site, float side)
{
    Shaper *shaper = site->shaper;
    shape_tube(shaper, vec(0.1f, -0.8f, 0), vec(0.1f, 1.4f, 0), 0.1f, 0.1f, 3, CHALK);
    shape_box(shaper, vec(0, 2, side * 0.3f), vec(0.12f, 1.5f, 1.7f), COLOUR_INK);
    for (float half = -1; half <= 1; half += 2) {
        Vec3 tip = vec(-0.1f, 2, side * -0.35f), tail = vec(-0.1f, 2 + half * 0.58f, side * 0.35f),
             width = vec(0, 0, side * 0.55f);
        Vec3 first = half * side > 0 ? tip : tail, second = half * side > 0 ? tail : tip;
        shape_quad(shaper, first, vec_add(first, width), vec_add(second, width), second, COLOUR_ACCENT | FINISH_GLOW);
    }
}

static void shape_bay(const Site *site, int bay)
{
    Station station = track_sample(&site->course->track, (float)bay * BAY);
    if (!(station.flags & STRETCH_FLOOR)) return;
    shape_support(site, &station);
    if (station.flags & STRETCH_LOOP) return;

    bool bend = fabsf(station.curvature) > 1 / 130.0f;
    // The runner's camera looks from the right.
    bool left_only = site->course->vehicles_used & 1u << VEHICLE_RUNNER;
    float side = bend ? (station.curvature > 0 ? -1 : 1) : (bay % 2 ? -1 : 1);
    Vec3 foot = station_point(&station, side * (station.width / 2 + 0.85f), 0);
    if ((left_only && side > 0) || !is_clear(site, vec_along(foot, AXIS_Y, 2), AXIS_Y, 5, 0.6f)) return;
    site->shaper->pose = (Pose){foot, quat_facing(vec_unit(vec_flatten(station.forward, AXIS_Y), AXIS_X), AXIS_Y)};
    if (bend)
        shape_bend_sign(site, side);
    else
        (site->scheme->night ? shape_lamp : shape_flag)(site, side, bay / 2 % 2 == 0);
    site->shaper->pose = pose_at(vec(0, 0, 0));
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
static Chunk shape_chunk(const Site *site, const int *panels, int count, float end)
{
    const Course *course = site->course;
    int deck_panels = 0;
    for (int i = 0; i < count; i++) deck_panels += is_deck(&course->panels[panels[i]]);
    DeckVertex *deck = ARENA_NEW(site->shaper->arena, DeckVertex, 6 * deck_panels);
    Chunk chunk = {.deck = deck, .bounds = bounds_around(course->panels[panels[0]].corners[0], 0)};
    for (int i = 0; i < count; i++) {
        const Panel *panel = &course->panels[panels[i]];
        for (int k = 0; k < 4; k++) chunk.bounds = bounds_join(chunk.bounds, bounds_around(panel->corners[k], 0));
        if (is_deck(panel)) {
            shape_deck(site, panel, deck + chunk.deck_count);
            chunk.deck_count += 6;
        } else {
            shape_panel(site, panel);
        }
    }
    for (int bay = (int)ceilf(panel_distance(course, panels[0]) / BAY); (float)bay * BAY < end; bay++)
        shape_bay(site, bay);
    chunk.body = shape_finish(site->shaper);
    if (chunk.body.count > 0)
        chunk.bounds = bounds_join(chunk.bounds, vertices_bounds(chunk.body.vertices, chunk.body.count));
    return chunk;
}

Roadway roadway_shape(Shaper *shaper, const Course *course, const Scheme *scheme, float ground)
{
    Site site = {shaper, course, scheme, ground};
    Roadway roadway = {0};
    Arena scratch = {0};
    int *panels, count = sort_panels(&scratch, course, &panels);
    for (int first = 0, next = 0; first < count; first = next) {
        float start = panel_distance(course, panels[first]);
        while (next < count && next - first < CHUNK_PANELS &&
               panel_distance(course, panels[next]) < start + CHUNK_LENGTH)
            next++;
        float end = panel_distance(course, panels[min_int(next, count - 1)]);
        *ARENA_PUSH(shaper->arena, roadway.chunks, roadway.chunk_count) =
            shape_chunk(&site, panels + first, next - first, end);
    }
    arena_free(&scratch);
    return roadway;
}
