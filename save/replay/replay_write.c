#include "save/codec/packing.h"
#include "save/replay/replay.h"

#include <inttypes.h>
#include <string.h>

void result_write(Text *text, const RunResult *result)
{
    text_print(text,
               "\"finished\":%s,\"ticks\":%d,\"score\":%d,\"faults\":%d,\"coins\":%d,\"peakBullets\":%d,"
               "\"hash\":\"%016" PRIx64 "\"",
               result->finished ? "true" : "false", result->ticks, result->score, result->faults, result->coins,
               result->peak_bullets, result->hash);
}

/// Starts one of the file's members, each on a line of its own.
static void write_key(Text *text, const char *key)
{
    text_print(text, ",\n\"%s\":", key);
}

static const char *comma(int index)
{
    return index > 0 ? "," : "";
}

/// A file that the replay carries goes in as plain JSON, whatever its encoding and comments were.
static void write_file(Text *text, const Asset *file)
{
    Arena scratch = {0};
    Error error;
    const Json *root = json_parse(&scratch, "", file->text, file->size, &error);
    json_write(text, root ? root : &(Json){.type = JSON_NULL});
    arena_free(&scratch);
}

/// Lists only the kinds that are not plain starters.
static void write_loadout(Text *text, const Loadout *loadout)
{
    static const Loadout plain;
    int written = 0;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const int32_t *upgrades = loadout->upgrades[kind];
        bool is_upgraded = memcmp(upgrades, plain.upgrades[kind], sizeof plain.upgrades[kind]) != 0;
        if (!*loadout->vehicles[kind] && !is_upgraded && !loadout->paints[kind]) continue;
        if (written == 0) write_key(text, "vehicles");
        text_print(text, "%s\"%s\":{\"name\":", written++ > 0 ? "," : "{", vehicle_kind_names[kind]);
        text_quote(text, loadout->vehicles[kind]);
        for (int i = 0; i < UPGRADE_COUNT; i++) text_print(text, ",\"%s\":%d", upgrade_names[i], upgrades[i]);
        text_print(text, ",\"paint\":%d}", loadout->paints[kind]);
    }
    if (written > 0) text_print(text, "}");
}

static void write_setup(Text *text, const Setup *setup)
{
    write_key(text, "level");
    if (setup->custom.text)
        write_file(text, &setup->custom);
    else
        text_quote(text, setup->level);
    write_loadout(text, &setup->loadout);
    if (setup->tuning.count == 0) return;
    write_key(text, "tuning");
    for (int i = 0; i < setup->tuning.count; i++) {
        text_print(text, i > 0 ? "," : "{");
        text_quote(text, setup->tuning.files[i].path);
        text_print(text, ":");
        write_file(text, &setup->tuning.files[i]);
    }
    text_print(text, "}");
}

static void write_origin(Text *text, const Replay *replay)
{
    write_key(text, "rider");
    text_quote(text, rider_names[replay->rider]);
    if (!replay->marks) return;
    write_key(text, "marks");
    text_print(text, "[");
    for (int bit = 0, written = 0; mark_names[bit]; bit++) {
        if (replay->marks >> bit & 1) text_print(text, "%s\"%s\"", comma(written++), mark_names[bit]);
    }
    text_print(text, "]");
}

static void write_ticks(Text *text, const char *key, const int32_t *ticks, int count)
{
    write_key(text, key);
    text_print(text, "[");
    for (int i = 0; i < count; i++) text_print(text, "%s%d", comma(i), ticks[i]);
    text_print(text, "]");
}

void trick_write(Text *text, const ReplayTrick *trick)
{
    text_print(text, "\"tick\":%d,\"name\":", trick->tick);
    text_quote(text, trick->name);
    text_print(text, ",\"count\":%d", trick->count);
}

void replay_write_head(Text *text, const Replay *replay)
{
    text_print(text, "{\"format\":%d,\"sim\":%d,\"content\":\"%016" PRIx64 "\"", REPLAY_FORMAT, replay->sim,
               replay->content);
    write_key(text, "title");
    text_quote(text, replay->title);
    write_setup(text, &replay->setup);
    write_origin(text, replay);
    write_key(text, "result");
    text_print(text, "{");
    result_write(text, &replay->result);
    text_print(text, "}");
    write_key(text, "seal");
    text_print(text, "\"%016" PRIx64 "\"", replay->seal);
    write_key(text, "tricks");
    text_print(text, "[");
    for (int i = 0; i < replay->trick_count; i++) {
        text_print(text, "%s{", comma(i));
        trick_write(text, &replay->tricks[i]);
        text_print(text, "}");
    }
    text_print(text, "]");
    write_ticks(text, "crashes", replay->crashes, replay->crash_count);
    write_ticks(text, "checkpoints", replay->checkpoints, replay->checkpoint_count);
    if (replay->path.coarse) text_print(text, ",\n\"coarse\":true");
}

Text replay_write(Arena *arena, const Replay *replay)
{
    Text text = {.arena = arena};
    replay_write_head(&text, replay);
    write_key(&text, "hashes");
    text_print(&text, "[");
    for (int i = 0; i < replay->hash_count; i++) text_print(&text, "%s\"%08" PRIx32 "\"", comma(i), replay->hashes[i]);
    text_print(&text, "],\n\"inputs\":\"");
    inputs_pack(&text, replay->inputs, replay->result.ticks);
    text_print(&text, "\",\n\"path\":\"");
    path_pack(&text, replay->path);
    text_print(&text, "\"}\n");
    return text;
}
