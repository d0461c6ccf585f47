#include "game/career/designer.h"

#include "base/hash.h"
#include "sim/course/piece.h"

#include <stdlib.h>

// The length in metres of the coaster between two altitudes, which holds even the fastest rider to its deck.
enum { SLOPE_RUN = 24, SLOPE_RUN_A_METRE = 3 };

static const char *const scenery[DESIGNED_THEMES][4] = {
    [THEME_HARBOUR] = {"containers", "crane", "warehouses", "yachts"},
    [THEME_CANYON] = {"arch", "gorge", "town", "mine"},
    [THEME_FOREST] = {"trees", "toadstools", "ferns", "lanterns"},
    [THEME_PEAK] = {"crags", "ice_cave", "turbines", "stands"},
    [THEME_CITY] = {"neon", "rooftops", "helix", "factory"},
};

Designer designer_start(Arena *arena, const Stretches *stretches, const char *name, VehicleKind vehicle, Theme theme)
{
    Designer designer = {
        json_writer(arena), {(uint32_t)hash_string(HASH_START, name)}, stretches, vehicle, .theme = theme};
    json_begin_object(&designer.json, NULL);
    json_put_int(&designer.json, "format", 1);
    json_put_int(&designer.json, "sim", stretches->sim);
    json_put_string(&designer.json, "vehicle", vehicle_kind_names[vehicle]);
    json_put_string(&designer.json, "world", theme_names[theme]);
    json_put_int(&designer.json, "scenery", random_below(&designer.random, 1000));
    return designer;
}

void designer_begin_track(Designer *designer)
{
    json_begin_list(&designer->json, "track");
}

static void begin_piece(Designer *designer, const char *kind)
{
    json_begin_object(&designer->json, NULL);
    json_put_string(&designer->json, "piece", kind);
    json_put_int(&designer->json, "width", 12);
}

void designer_straight(Designer *designer, int length, const char *items)
{
    begin_piece(designer, "straight");
    json_put_int(&designer->json, "length", length);
    json_put_string(&designer->json, "rails", "both");
    text_print(&designer->json.text, ",\"items\":[%s]}", items);
    designer->length += (float)length;
}

void designer_enter(Designer *designer, Theme theme)
{
    designer->theme = theme;
    for (int i = 0; i < designer->stretches->count; i++) {
        if (designer->stretches->list[i].worlds >> theme & 1) designer->recent &= ~((uint64_t)1 << i);
    }
}

/// The index of a suitable stretch that has not been used lately, drawn at random, or -1 if all have been.
static int draw_among(Designer *designer, int tier, bool neutral)
{
    int chosen = -1, seen = 0;
    for (int i = 0; i < designer->stretches->count; i++) {
        const CourseStretch *stretch = &designer->stretches->list[i];
        bool is_fresh = !(designer->recent >> i & 1);
        bool belongs = neutral ? stretch->worlds == 0 : stretch->worlds >> designer->theme & 1;
        if (is_fresh && belongs && stretch_suits(stretch, designer->vehicle, tier) &&
            random_below(&designer->random, ++seen) == 0)
            chosen = i;
    }
    return chosen;
}

static int draw_stretch(Designer *designer, int tier)
{
    int own = draw_among(designer, tier, false);
    return own >= 0 ? own : draw_among(designer, tier, true);
}

/// The first stretch needs no slope, because the floor is put where it wants it.
static void reach_altitude(Designer *designer, int altitude)
{
    if (!designer->has_stretch)
        designer->floor = designer->altitude = altitude > 0 ? altitude : designer->stretches->altitude;
    designer->has_stretch = true;
    int rise = altitude - designer->altitude;
    if (altitude == 0 || designer->floor == 0 || rise == 0) return;
    int length = SLOPE_RUN + SLOPE_RUN_A_METRE * abs(rise);
    begin_piece(designer, "coaster");
    json_put_int(&designer->json, "length", length);
    json_put_int(&designer->json, "rise", rise);
    json_put_string(&designer->json, "rails", "both");
    json_end_object(&designer->json);
    designer->altitude = altitude;
    designer->length += (float)length;
}

void designer_stretch(Designer *designer, int tier)
{
    int chosen = draw_stretch(designer, tier);
    if (chosen < 0) {
        designer->recent = 0;
        chosen = draw_stretch(designer, tier);
    }
    assert(chosen >= 0); // stretches_read has refused a file in which none suits.
    designer->recent |= (uint64_t)1 << chosen;
    const CourseStretch *stretch = &designer->stretches->list[chosen];
    reach_altitude(designer, stretch->altitude);
    JSON_EACH (piece, stretch->track) json_put_value(&designer->json, NULL, piece);
    for (int i = 0; i < stretch->level.piece_count; i++) {
        const Piece *piece = &stretch->level.pieces[i];
        designer->length += piece_kind(piece)->shape(piece).length;
    }
}

void designer_bend(Designer *designer, int tier)
{
    // It turns back toward its bearing, so that the course never crosses itself.
    int hand = designer->heading > designer->bearing ? -1 : 1;
    int heading = designer->bearing + hand * (20 + random_below(&designer->random, 25));
    int radius = (designer->vehicle == VEHICLE_CAR ? 125 : 105) - 8 * tier + random_below(&designer->random, 15);
    bool is_open = tier >= 2 && random_below(&designer->random, 2);
    const char *landmark = scenery[designer->theme][random_below(&designer->random, COUNT_OF(scenery[0]))];
    float length = (float)(radius * hand * (heading - designer->heading)) * DEGREES;
    JsonWriter *json = &designer->json;
    begin_piece(designer, "curve");
    json_put_int(json, "angle", heading - designer->heading);
    json_put_int(json, "radius", radius);
    json_put_int(json, "bank", 22);
    json_put_string(json, "rails", !is_open ? "both" : hand > 0 ? "right" : "left");
    text_print(&json->text,
               ",\"items\":[{\"item\":\"checkpoint\",\"at\":2},{\"item\":\"landmark\",\"kind\":\"%s\",\"length\":%d}",
               landmark, (int)length);
    for (int at = 12; at <= 28; at += 8)
        text_print(&json->text, ",{\"item\":\"coin\",\"at\":%d,\"side\":%d}", at, 2 * hand);
    text_print(&json->text, "]}");
    designer->heading = heading;
    designer->length += length;
}

void designer_end_track(Designer *designer)
{
    json_end_list(&designer->json);
    if (designer->floor == 0) return;
    json_put_int(&designer->json, "sea", designer->floor);
    json_put_int(&designer->json, "ground", designer->floor);
}

Asset designer_finish(Designer *designer, const char *name)
{
    json_put_string(&designer->json, "name", name);
    json_end_object(&designer->json);
    return (Asset){name, designer->json.text.data, designer->json.text.size};
}
