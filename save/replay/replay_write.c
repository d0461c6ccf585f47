#include "save/codec/packing.h"
#include "save/replay/replay.h"

#include <inttypes.h>
#include <string.h>

void result_write(JsonWriter *json, const RunResult *result)
{
    fields_write(json, result_fields, result);
    if (result->distance > 0) json_put_int(json, "distance", result->distance);
    if (result->distance > 0 && result->ending_source == ENDING_RECORDED) json_put_flag(json, "caught", result->caught);
    json_put_hash(json, "hash", result->hash);
}

void trick_write(JsonWriter *json, const ReplayTrick *trick)
{
    json_put_int(json, "tick", trick->tick);
    json_put_string(json, "name", trick->name);
    json_put_int(json, "count", trick->count);
}

void tricks_write(JsonWriter *json, const char *key, const ReplayTrick *tricks, int count)
{
    json_begin_list(json, key);
    for (int i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        trick_write(json, &tricks[i]);
        json_end_object(json);
    }
    json_end_list(json);
}

/// Each of the file's members has a line of its own.
static JsonWriter *new_line(JsonWriter *json)
{
    json_next_line(json, 0);
    return json;
}

/// A file that the replay carries goes in as plain JSON, whatever its encoding and comments were.
static void write_file(JsonWriter *json, const char *key, const Asset *file)
{
    Arena scratch = {0};
    Error error;
    const Json *root = json_parse(&scratch, "", file->text, file->size, &error);
    json_put_value(json, key, root ? root : &(Json){.type = JSON_NULL});
    arena_free(&scratch);
}

/// Lists only the kinds that are not plain starters.
static void write_loadout(JsonWriter *json, const Loadout *loadout)
{
    static const Loadout plain;
    int written = 0;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const int32_t *upgrades = loadout->upgrades[kind];
        bool is_upgraded = memcmp(upgrades, plain.upgrades[kind], sizeof plain.upgrades[kind]) != 0;
        if (!*loadout->vehicles[kind] && !is_upgraded && !loadout->paints[kind]) continue;
        if (written++ == 0) json_begin_object(new_line(json), "vehicles");
        json_begin_object(json, vehicle_kind_names[kind]);
        json_put_string(json, "name", loadout->vehicles[kind]);
        for (int i = 0; i < UPGRADE_COUNT; i++) json_put_int(json, upgrade_names[i], upgrades[i]);
        json_put_int(json, "paint", loadout->paints[kind]);
        json_end_object(json);
    }
    if (written > 0) json_end_object(json);
}

void setup_write(JsonWriter *json, const Setup *setup)
{
    if (setup->custom.text)
        write_file(new_line(json), "level", &setup->custom);
    else
        json_put_string(new_line(json), "level", setup->level);
    write_loadout(json, &setup->loadout);
    if (setup->loadout.landing_help) json_put_flag(new_line(json), "landingHelp", true);
    if (setup->tuning.count == 0) return;
    json_begin_object(new_line(json), "tuning");
    for (int i = 0; i < setup->tuning.count; i++)
        write_file(json, setup->tuning.files[i].path, &setup->tuning.files[i]);
    json_end_object(json);
}

void replay_write_head(JsonWriter *json, const Replay *replay)
{
    json_begin_object(json, NULL);
    json_put_int(json, "format", REPLAY_FORMAT);
    json_put_int(json, "sim", replay->sim);
    json_put_hash(json, "content", replay->content);
    json_put_string(new_line(json), "title", replay->title);
    setup_write(json, &replay->setup);
    json_put_string(new_line(json), "rider", rider_names[replay->rider]);
    if (replay->name[0] != '\0') json_put_string(new_line(json), "name", replay->name);
    if (replay->marks) json_put_bits(new_line(json), "marks", mark_names, replay->marks);
    json_begin_object(new_line(json), "result");
    result_write(json, &replay->result);
    json_end_object(json);
    json_put_hash(new_line(json), "seal", replay->seal);
    tricks_write(new_line(json), "tricks", replay->tricks, replay->trick_count);
    json_put_ints(new_line(json), "crashes", replay->crashes, replay->crash_count);
    json_put_ints(new_line(json), "checkpoints", replay->checkpoints, replay->checkpoint_count);
    if (replay->path.coarse) json_put_flag(new_line(json), "coarse", true);
}

Text replay_write(Arena *arena, const Replay *replay)
{
    JsonWriter json = json_writer(arena);
    replay_write_head(&json, replay);
    json_begin_list(new_line(&json), "hashes");
    for (int i = 0; i < replay->hash_count; i++) json_put_printed(&json, NULL, "%08" PRIx32, replay->hashes[i]);
    json_end_list(&json);
    Text inputs = {.arena = arena}, path = {.arena = arena};
    inputs_pack(&inputs, replay->inputs, replay->result.ticks);
    path_pack(&path, replay->path);
    json_put_string(new_line(&json), "inputs", inputs.data);
    json_put_string(new_line(&json), "path", path.data);
    json_end_object(&json);
    json_last_line(&json, 0);
    return json.text;
}
