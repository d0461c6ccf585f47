#include "game/career/loadout.h"

#include <string.h>

const char *loadout_write(Arena *arena, const Loadout *loadout, unsigned kinds)
{
    Text text = {.arena = arena};
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const char *starter = vehicle_kind_names[kind];
        const char *name = loadout->vehicles[kind][0] != '\0' ? loadout->vehicles[kind] : starter;
        bool is_plain = name_equals(name, starter);
        for (int i = 0; i < UPGRADE_COUNT; i++) is_plain &= loadout->upgrades[kind][i] == 0;
        if (is_plain || (kinds >> kind & 1) == 0) continue;
        text_print(&text, "%s%s:", text.size > 0 ? " " : "", name);
        for (int i = 0; i < UPGRADE_COUNT; i++) text_print(&text, "%d", loadout->upgrades[kind][i]);
    }
    return text.size > 0 ? text.data : "";
}

void loadout_describe(JsonWriter *json, const char *key, const char *loadout, const Library *library)
{
    json_begin_list(json, key);
    for (;;) {
        size_t size = strcspn(loadout, ":");
        if (loadout[size] != ':' || strspn(loadout + size + 1, "0123456789") != UPGRADE_COUNT) break;
        const char *name = arena_copy(json->text.arena, loadout, size), *levels = loadout + size + 1;
        const VehicleSpec *spec = library != NULL ? library_vehicle(library, name) : NULL;
        json_begin_object(json, NULL);
        json_put_string(json, "title", spec != NULL ? spec->title : name);
        json_begin_list(json, "upgrades");
        for (int i = 0; i < UPGRADE_COUNT; i++) json_put_int(json, NULL, levels[i] - '0');
        json_end_list(json);
        json_end_object(json);
        loadout = levels + UPGRADE_COUNT + (levels[UPGRADE_COUNT] == ' ');
    }
    json_end_list(json);
}
