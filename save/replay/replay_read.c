#include "save/codec/coder.h"
#include "save/codec/packing.h"
#include "save/replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNTER(key, Struct, member, most) \
    FIELD_NAMED(key, Struct, member, FIELD_INT, .min = 0, .max = (most), .required = true)
#define NEEDED(key) \
    { \
        .name = (key), .type = FIELD_NESTED, .required = true \
    }

static const Field replay_fields[] = {
    NEEDED("format"),
    FIELD(Replay, sim, FIELD_INT, .min = INT32_MIN, .max = INT32_MAX, .required = true),
    NEEDED("content"),
    FIELD(Replay, title, FIELD_TEXT),
    NEEDED("level"),
    {.name = "vehicles", .type = FIELD_NESTED},
    {.name = "landingHelp", .type = FIELD_NESTED},
    {.name = "tuning", .type = FIELD_NESTED},
    FIELD(Replay, rider, FIELD_CHOICE, .choices = rider_names, .required = true),
    {.name = "marks", .type = FIELD_NESTED},
    NEEDED("result"),
    NEEDED("seal"),
    NEEDED("tricks"),
    NEEDED("crashes"),
    NEEDED("checkpoints"),
    NEEDED("hashes"),
    NEEDED("inputs"),
    NEEDED("path"),
    FIELD(Replay, name, FIELD_TEXT),
    {0},
};

static const Field coarse_fields[] = {{.name = "coarse", .type = FIELD_FLAG}, {0}};

const Field result_fields[] = {
    FIELD(RunResult, finished, FIELD_FLAG, .required = true),
    COUNTER("ticks", RunResult, ticks, MAX_RUN_TICKS),
    FIELD(RunResult, score, FIELD_INT, .min = INT32_MIN, .max = INT32_MAX, .required = true),
    COUNTER("faults", RunResult, faults, INT32_MAX),
    COUNTER("coins", RunResult, coins, INT32_MAX),
    COUNTER("peakBullets", RunResult, peak_bullets, INT32_MAX),
    {.name = "distance", .type = FIELD_NESTED},
    {.name = "caught", .type = FIELD_NESTED},
    NEEDED("hash"),
    {0},
};

static const Field trick_fields[] = {
    COUNTER("tick", ReplayTrick, tick, MAX_RUN_TICKS),
    NEEDED("name"),
    COUNTER("count", ReplayTrick, count, INT32_MAX),
    {0},
};

static bool read_hex(Reader *reader, const Json *value, const char *what, int most_digits, Hash *hash)
{
    if (!reader_expect(reader, value, JSON_STRING, what)) return false;
    if (value->count < 1 || value->count > most_digits ||
        strspn(value->string, "0123456789abcdefABCDEF") != (size_t)value->count)
        return READER_FAIL(reader, value, ERROR_NOT_HEX, what, most_digits);
    *hash = strtoull(value->string, NULL, 16);
    return true;
}

static bool read_hash(Reader *reader, const Json *object, const char *key, Hash *hash)
{
    return read_hex(reader, json_member(object, key), TERM_A_HASH, 2 * sizeof(Hash), hash);
}

/// Names of levels, vehicles and tricks are not looked up: another version may have had others.
static bool read_name(Reader *reader, const Json *value, const char *what, char name[NAME_SIZE])
{
    if (!reader_expect(reader, value, JSON_STRING, what)) return false;
    if (value->count >= NAME_SIZE)
        return READER_FAIL(reader, value, ERROR_LONG_TEXT, what, value->count, NAME_SIZE - 1);
    snprintf(name, NAME_SIZE, "%s", value->string);
    name_make_lower(name);
    return true;
}

static bool expect_list(Reader *reader, const Json *list, JsonType type, int most)
{
    const Quoted what = key_quoted(list->key);
    return reader_expect(reader, list, type, what.text) &&
           (list->count <= most || READER_FAIL(reader, list, ERROR_LONG_LIST, what.text, list->count, most));
}

/// Takes the file's size from `room`, the bytes that the replay may still carry.
static bool read_carried(Reader *reader, const Json *value, const char *path, size_t *room, Asset *file)
{
    Arena scratch = {0};
    Text text = json_text(&scratch, value);
    bool fits = text.size <= *room;
    if (fits) {
        *room -= text.size;
        *file = asset_copy(reader->arena, (Asset){path, text.data, text.size});
    }
    arena_free(&scratch);
    return fits || READER_FAIL(reader, value, ERROR_LARGE_CARRIED, REPLAY_MAX_CARRIED_BYTES >> 20);
}

static bool read_vehicle(Reader *reader, const Json *vehicle, int kind, Loadout *loadout)
{
    static const Field own_fields[] = {NEEDED("name"), {.name = "paint", .type = FIELD_INT, .max = PAINT_COUNT}, {0}};
    Field upgrade_fields[UPGRADE_COUNT + 1] = {0};
    for (size_t i = 0; i < UPGRADE_COUNT; i++)
        upgrade_fields[i] = (Field){
            .name = upgrade_names[i], .type = FIELD_INT, .offset = i * sizeof(int32_t), .max = UPGRADE_MAX_LEVEL};
    const Binding bindings[] = {{own_fields, &loadout->paints[kind]}, {upgrade_fields, loadout->upgrades[kind]}};
    return fields_read_all(reader, vehicle, TERM_A_VEHICLE, bindings, COUNT_OF(bindings)) &&
           read_name(reader, json_member(vehicle, "name"), TERM_VEHICLE_NAME, loadout->vehicles[kind]);
}

static bool read_loadout(Reader *reader, const Json *vehicles, Loadout *loadout)
{
    Field fields[VEHICLE_KIND_COUNT + 1] = {0};
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++)
        fields[kind] = (Field){.name = vehicle_kind_names[kind], .type = FIELD_NESTED};
    if (!fields_read(reader, vehicles, "\"vehicles\"", fields, loadout)) return false;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const Json *vehicle = json_member(vehicles, vehicle_kind_names[kind]);
        if (vehicle && !read_vehicle(reader, vehicle, kind, loadout)) return false;
    }
    return true;
}

static bool read_tuning(Reader *reader, const Json *tuning, size_t *room, AssetList *list)
{
    if (!expect_list(reader, tuning, JSON_OBJECT, REPLAY_MAX_FILES)) return false;
    Asset *files = ARENA_NEW(reader->arena, Asset, tuning->count);
    list->files = files;
    JSON_EACH (file, tuning) {
        if (!reader_expect_once(reader, tuning, file)) return false;
        if (!asset_path_is_json(file->key))
            return error_at(reader->error, reader->file, file->key_place, ERROR_TUNED_PATH);
        if (!reader_expect(reader, file, JSON_OBJECT, TERM_A_TUNED_FILE) ||
            !read_carried(reader, file, file->key, room, &files[list->count++]))
            return false;
    }
    return true;
}

static bool read_level(Reader *reader, const Json *level, size_t *room, Setup *setup)
{
    if (level->type == JSON_OBJECT) return read_carried(reader, level, CUSTOM_LEVEL_PATH, room, &setup->custom);
    if (level->type != JSON_STRING || level->count == 0) return READER_FAIL(reader, level, ERROR_NOT_A_LEVEL);
    return read_name(reader, level, TERM_LEVEL_NAME, setup->level);
}

/// A run from a version that this build lacks is shown on its level as that is today.
static int setup_sim(const Json *level, int sim)
{
    const Json *key = level->type == JSON_OBJECT ? json_member(level, "sim") : NULL;
    bool is_its_own = level->type == JSON_OBJECT && sim == (key && key->type == JSON_NUMBER ? key->number : 1);
    return is_its_own || !sim_is_known(sim) ? 0 : sim;
}

bool setup_read(Reader *reader, const Json *root, int sim, Setup *setup)
{
    static const Field help_field = {.name = "landingHelp", .type = FIELD_FLAG};
    setup->sim = setup_sim(json_member(root, "level"), sim);
    const Json *vehicles = json_member(root, "vehicles");
    const Json *tuning = json_member(root, "tuning");
    const Json *help = json_member(root, help_field.name);
    size_t room = REPLAY_MAX_CARRIED_BYTES;
    return read_level(reader, json_member(root, "level"), &room, setup) &&
           (!vehicles || read_loadout(reader, vehicles, &setup->loadout)) &&
           (!help || field_read_value(reader, help, &help_field, &setup->loadout.landing_help)) &&
           (!tuning || read_tuning(reader, tuning, &room, &setup->tuning));
}

static bool read_ticks(Reader *reader, const Json *list, const int32_t **ticks, int *count)
{
    static const Field field = {.name = "tick", .type = FIELD_INT, .min = 0, .max = MAX_RUN_TICKS};
    if (!expect_list(reader, list, JSON_ARRAY, REPLAY_MAX_TRICKS)) return false;
    int32_t *values = ARENA_NEW(reader->arena, int32_t, list->count);
    *ticks = values;
    JSON_EACH (element, list) {
        if (!field_read_value(reader, element, &field, &values[(*count)++])) return false;
    }
    return true;
}

static bool read_tricks(Reader *reader, const Json *list, Replay *replay)
{
    if (!expect_list(reader, list, JSON_ARRAY, REPLAY_MAX_TRICKS)) return false;
    ReplayTrick *tricks = ARENA_NEW(reader->arena, ReplayTrick, list->count);
    replay->tricks = tricks;
    JSON_EACH (element, list) {
        ReplayTrick *trick = &tricks[replay->trick_count++];
        if (!fields_read(reader, element, TERM_A_TRICK, trick_fields, trick) ||
            !read_name(reader, json_member(element, "name"), TERM_TRICK_NAME, trick->name))
            return false;
    }
    return true;
}

static bool read_hashes(Reader *reader, const Json *list, Replay *replay)
{
    if (!expect_list(reader, list, JSON_ARRAY, MAX_RUN_TICKS / REPLAY_HASH_TICKS)) return false;
    uint32_t *hashes = ARENA_NEW(reader->arena, uint32_t, list->count);
    replay->hashes = hashes;
    JSON_EACH (element, list) {
        Hash hash = 0;
        if (!read_hex(reader, element, TERM_A_PERIODIC_HASH, 2 * sizeof(uint32_t), &hash)) return false;
        hashes[replay->hash_count++] = (uint32_t)hash;
    }
    return true;
}

static bool expect_digits(Reader *reader, const Json *value, const char *what)
{
    if (!reader_expect(reader, value, JSON_STRING, what)) return false;
    size_t count = coder_digit_count(value->string);
    return count == (size_t)value->count || READER_FAIL(reader, value, ERROR_NOT_A_DIGIT, (int)count + 1, what);
}

static bool read_streams(Reader *reader, const Json *root, bool coarse, Replay *replay)
{
    const Json *inputs = json_member(root, "inputs");
    const Json *path = json_member(root, "path");
    if (!expect_digits(reader, inputs, "\"inputs\"") || !expect_digits(reader, path, "\"path\"")) return false;
    int ticks = replay->result.ticks;
    replay->inputs = inputs_unpack(reader->arena, inputs->string, ticks);
    replay->path = path_unpack(reader->arena, path->string, path_count(ticks, coarse), coarse);

    // An edit near a stream's end may decode to the same run, so only packing it again shows it.
    Text packed_inputs = {.arena = reader->arena};
    Text packed_path = {.arena = reader->arena};
    inputs_pack(&packed_inputs, replay->inputs, ticks);
    path_pack(&packed_path, replay->path);
    replay->irregular = strcmp(packed_inputs.data, inputs->string) != 0 || strcmp(packed_path.data, path->string) != 0;
    return true;
}

/// Reads what a result has only if a final front chased the run.
static bool read_chase(Reader *reader, const Json *object, RunResult *result)
{
    static const Field distance = FIELD(RunResult, distance, FIELD_INT, .max = INT32_MAX);
    static const Field caught = FIELD(RunResult, caught, FIELD_FLAG);
    if (!field_read(reader, object, TERM_A_RESULT, &distance, result) ||
        !field_read(reader, object, TERM_A_RESULT, &caught, result))
        return false;
    bool could_be_caught = result->finished && result->distance > 0;
    if (could_be_caught && !json_member(object, "caught")) result->ending_source = ENDING_ASSUMED;
    result->caught = could_be_caught && (result->caught || result->ending_source == ENDING_ASSUMED);
    return true;
}

bool replay_is_meant(const Json *root)
{
    bool is_course = json_member(root, "track") || json_member(root, "stretches");
    return json_member(root, "result") || (json_member(root, "sim") && !is_course);
}

bool replay_read_json(Reader *reader, const Json *root, Replay *replay)
{
    *replay = (Replay){0};
    Flag coarse = false;
    const Binding bindings[] = {{replay_fields, replay}, {coarse_fields, &coarse}};
    if (!reader_expect(reader, root, JSON_OBJECT, TERM_A_REPLAY)) return false;
    if (!replay_is_meant(root)) return READER_FAIL(reader, root, ERROR_NOT_A_REPLAY);
    if (!reader_expect_format(reader, root, REPLAY_FORMAT) ||
        !fields_read_all(reader, root, TERM_A_REPLAY, bindings, COUNT_OF(bindings)))
        return false;
    const Json *result = json_member(root, "result");
    const Json *marks = json_member(root, "marks");
    return read_hash(reader, root, "content", &replay->content) &&
           setup_read(reader, root, replay->sim, &replay->setup) &&
           (!marks || reader_read_bits(reader, marks, "marks", mark_names, &replay->marks)) &&
           fields_read(reader, result, TERM_A_RESULT, result_fields, &replay->result) &&
           read_chase(reader, result, &replay->result) && read_hash(reader, result, "hash", &replay->result.hash) &&
           read_hash(reader, root, "seal", &replay->seal) && read_tricks(reader, json_member(root, "tricks"), replay) &&
           read_ticks(reader, json_member(root, "crashes"), &replay->crashes, &replay->crash_count) &&
           read_ticks(reader, json_member(root, "checkpoints"), &replay->checkpoints, &replay->checkpoint_count) &&
           read_hashes(reader, json_member(root, "hashes"), replay) && read_streams(reader, root, coarse, replay);
}

const Replay *replay_read(Arena *arena, const char *file, const char *bytes, size_t size, Error *error)
{
    const Json *root = json_parse(arena, file, bytes, size, error);
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    Reader reader = {.file = file, .arena = arena, .error = error};
    return root && replay_read_json(&reader, root, replay) ? replay : NULL;
}
