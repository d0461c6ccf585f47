// The flags, lamps and bend signs that line a deck.

#include "render/drawer.h"
#include "render/give_way.h"
#include "render/landscape/furniture.h"

#define CHALK 0xf7f3eau
#define RANGE 240.0f // m

typedef enum { MARKER_FLAG, MARKER_LAMP, MARKER_SIGN, MARKER_COUNT } MarkerKind;

typedef struct {
    Pose foot;
    const Model *model;
    Colour paint;
} Marker;

typedef struct {
    Model models[MARKER_COUNT][2]; // for the left and the right
    Marker *markers;
    int count;
} Roadside;

// In each of these, z points away from the track once it is multiplied by `side`.
static void shape_flag(Shaper *shaper, float side)
{
    shape_tube(shaper, vec(0, -0.8f, 0), vec(0, 5, 0), 0.09f, 0.06f, 3, CHALK);
    Vec3 sail[] = {vec(0, 1.6f, 0), vec(-0.6f, 2.1f, side * 0.7f), vec(-0.75f, 4.5f, side * 0.85f), vec(0, 5, 0)};
    shape_quad(shaper, sail[0], sail[1], sail[2], sail[3], PAINT | FINISH_GLOW);
    shape_quad(shaper, sail[3], sail[2], sail[1], sail[0], PAINT | FINISH_GLOW);
}

static void shape_lamp(Shaper *shaper, float side)
{
    shape_tube(shaper, vec(0, -0.8f, 0), vec(0, 2, side * 0.5f), 0.16f, 0.12f, 3, 0x39405c);
    shape_tube(shaper, vec(0, 2, side * 0.5f), vec(0, 6, side * 0.1f), 0.13f, 0.13f, 3, PAINT | FINISH_GLOW);
}

static void shape_sign(Shaper *shaper, float side)
{
    shape_tube(shaper, vec(0.1f, -0.8f, 0), vec(0.1f, 1.4f, 0), 0.1f, 0.1f, 3, CHALK);
    shape_box(shaper, vec(0, 2, side * 0.3f), vec(0.12f, 1.5f, 1.7f), COLOUR_INK);
    for (int i = 0; i < 2; i++) {
        float half = i == 0 ? -1 : 1;
        Vec3 tip = vec(-0.1f, 2, side * -0.35f), tail = vec(-0.1f, 2 + half * 0.58f, side * 0.35f),
             width = vec(0, 0, side * 0.55f);
        Vec3 first = half * side > 0 ? tip : tail, second = half * side > 0 ? tail : tip;
        shape_quad(shaper, first, vec_add(first, width), vec_add(second, width), second, COLOUR_ACCENT | FINISH_GLOW);
    }
}

static void init(void *state, Shaper *shaper)
{
    static void (*const shapes[MARKER_COUNT])(Shaper *, float) = {shape_flag, shape_lamp, shape_sign};
    Roadside *roadside = state;
    for (int i = 0; i < 2 * MARKER_COUNT; i++) {
        shapes[i / 2](shaper, i % 2 ? 1 : -1);
        roadside->models[i / 2][i % 2] = shape_finish(shaper);
    }
}

static void mark_bay(Roadside *roadside, Arena *arena, const Course *course, int bay)
{
    Station station = track_sample(&course->track, (float)bay * FURNITURE_BAY);
    if (!station_has_deck(&station) || (station.flags & (STRETCH_SHAPED | STRETCH_LOOP))) return;
    bool bend = fabsf(station.curvature) > 1 / 130.0f, is_right = bend ? station.curvature < 0 : bay % 2 == 0;
    Vec3 foot = station_point(&station, (is_right ? 1.0f : -1.0f) * (station.width / 2 + 1.4f), 0);
    // The runner's camera looks from the right.
    if (is_right && (course->vehicles_used & 1u << VEHICLE_RUNNER)) return;
    if (!furniture_has_room(course, vec_along(foot, AXIS_Y, 2), AXIS_Y, 5, 0.6f)) return;
    Scheme scheme = scheme_for(&course->level, course_theme_at(course, station.distance));
    *ARENA_PUSH(arena, roadside->markers, roadside->count) =
        (Marker){{foot, quat_facing(vec_unit(vec_flatten(station.forward, AXIS_Y), AXIS_X), AXIS_Y)},
                 &roadside->models[bend           ? MARKER_SIGN
                                   : scheme.night ? MARKER_LAMP
                                                  : MARKER_FLAG][is_right],
                 bay / 2 % 2 == 0 ? scheme.trim
                 : scheme.night   ? 0xff3ca0
                                  : COLOUR_ACCENT};
}

static void set_course(void *state, const Course *course, Shaper *shaper)
{
    Roadside *roadside = state;
    roadside->markers = NULL;
    roadside->count = 0;
    for (int bay = 0; (float)bay * FURNITURE_BAY < course->track.length; bay++)
        mark_bay(roadside, shaper->arena, course, bay);
}

static void compose(void *state, Stage *stage)
{
    const Roadside *roadside = state;
    const Outline outline = {-0.6f, 0.6f, 0, 5};
    for (const Marker *marker = roadside->markers; marker < roadside->markers + roadside->count; marker++) {
        if (vec_distance(marker->foot.position, stage->camera.eye) > RANGE) continue;
        stage_model(stage, marker->model, give_way(&stage->player, marker->foot, &outline, 1),
                    (Style){.paint = marker->paint});
    }
}

const Drawer drawer_roadside = {sizeof(Roadside), .init = init, .set_course = set_course, .compose = compose};
