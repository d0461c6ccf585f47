#include "game/career/designer.h"

#include "base/hash.h"

#include <string.h>

static const char *const scenery[THEME_COUNT][4] = {
    [THEME_HARBOUR] = {"containers", "crane", "warehouses", "yachts"},
    [THEME_CANYON] = {"arch", "gorge", "town", "mine"},
    [THEME_FOREST] = {"trees", "toadstools", "ferns", "lanterns"},
    [THEME_PEAK] = {"crags", "ice_cave", "turbines", "stands"},
    [THEME_CITY] = {"neon", "rooftops", "helix", "factory"},
};

Designer designer_start(Arena *arena, const char *name, VehicleKind vehicle, Theme theme)
{
    Error ignored;
    const Asset *file = asset_find(BUILT_IN_ASSETS, "courses/stretches.json");
    const Json *root = json_parse(arena, file->path, file->text, file->size, &ignored);
    Designer designer = {json_writer(arena),
                         {(uint32_t)hash_string(HASH_START, name)},
                         json_member(root, "stretches"),
                         vehicle,
                         .theme = theme};
    json_begin_object(&designer.json, NULL);
    json_put_int(&designer.json, "format", 1);
    json_put_int(&designer.json, "sim", 2);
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

static bool suits(const Designer *designer, const Json *stretch, int tier)
{
    int own = (int)json_member(stretch, "tier")->number;
    bool fits = false;
    JSON_EACH (vehicle, json_member(stretch, "vehicles"))
        fits |= strcmp(vehicle->string, vehicle_kind_names[designer->vehicle]) == 0;
    // Jumps feed the combo, so the easy ones never go out of use.
    return fits && own <= tier && (own >= tier - 1 || json_member(stretch, "track")->count > 1);
}

void designer_stretch(Designer *designer, int tier)
{
    const Json *chosen = NULL;
    for (int place = 0; chosen == NULL; place = 0) {
        int seen = 0, chosen_place = 0;
        JSON_EACH (stretch, designer->stretches) {
            bool is_fresh = !(designer->recent >> place & 1);
            if (is_fresh && suits(designer, stretch, tier) && random_below(&designer->random, ++seen) == 0) {
                chosen = stretch;
                chosen_place = place;
            }
            place++;
        }
        designer->recent = chosen != NULL ? designer->recent | (uint64_t)1 << chosen_place : 0;
    }
    JSON_EACH (piece, json_member(chosen, "track")) {
        json_put_value(&designer->json, NULL, piece);
        designer->length += (float)json_member(piece, "length")->number;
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
}

Asset designer_finish(Designer *designer, const char *name)
{
    json_put_string(&designer->json, "name", name);
    json_end_object(&designer->json);
    return (Asset){name, designer->json.text.data, designer->json.text.size};
}
