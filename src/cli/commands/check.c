#include "cli/cli.h"
#include "game/career/missions.h"
#include "game/career/stretches.h"
#include "game/editor/track_code.h"
#include "game/run/script.h"
#include "save/replay/link.h"
#include "save/store/store.h"

#include <stdio.h>
#include <string.h>

typedef struct Kind Kind;

typedef struct {
    Call *call;
    Asset file;
    const Json *root;
    Reader reader;
    const Kind *kind;
} Subject;

struct Kind {
    const char *name;
    const char *folder;  // under assets/, if it is that kind of file
    const char *keys[4]; // any one of these gives it away
    bool (*check)(Subject *subject);
};

static bool check_level(Subject *subject)
{
    LoadedLevel *loaded =
        level_load(&(Setup){.custom = subject->file, .tuning = subject->call->assets}, &subject->call->error);
    bool ok = loaded != NULL;
    level_unload(loaded);
    return ok;
}

static bool check_track_code(Subject *subject, const char *code)
{
    Call *call = subject->call;
    SharedTrack track;
    Error refusal;
    if (!track_code_read(call->arena, code, &track, &refusal))
        return error_at(&call->error, call->operand, (Place){1, 1}, "%s", strstr(refusal.message, ": ") + strlen(": "));
    subject->file = (Asset){call->operand, track.level.text, track.level.size};
    return check_level(subject);
}

static bool check_script(Subject *subject)
{
    return script_read(&subject->reader, subject->root, &(Script){0});
}

static bool check_replay(Subject *subject)
{
    return replay_read_json(&subject->reader, subject->root, &(Replay){0});
}

static bool check_progress(Subject *subject)
{
    return progress_file_check(&subject->reader, subject->root);
}

static bool check_missions(Subject *subject)
{
    Reader *reader = &subject->reader;
    const Json *rows = json_member(subject->root, "missions");
    reader->assets = assets_overlay(reader->arena, BUILT_IN_ASSETS, subject->call->assets);
    if (!reader_expect_format(reader, subject->root, 1)) return false;
    if (!reader_expect(reader, rows, JSON_ARRAY, key_quoted(rows->key).text)) return false;
    JSON_EACH (row, rows) {
        if (!fields_read(reader, row, TERM_A_ROW, mission_fields, &(Mission){0})) return false;
    }
    return true;
}

static bool check_stretches(Subject *subject)
{
    Call *call = subject->call;
    const Library *library = library_load(call->arena, call->assets, &call->error);
    return library && stretches_read_file(call->arena, library, &subject->file, &call->error);
}

/// The end of a path from `folder` on, if the file lies directly in such a folder; otherwise NULL.
static const char *path_within(const char *path, const char *folder)
{
    const char *name = strrchr(path, '/');
    size_t size = strlen(folder);
    if (!name || (size_t)(name - path) < size) return NULL;
    const char *start = name - size;
    return strncmp(start, folder, size) == 0 && (start == path || start[-1] == '/') ? start : NULL;
}

/// Loads it among the game's other files, which it may name and must not clash with.
static bool check_asset(Subject *subject)
{
    Call *call = subject->call;
    Text path = {.arena = call->arena};
    const char *own = path_within(subject->file.path, subject->kind->folder);
    char stem[NAME_SIZE];
    if (own && asset_name_in(&(Asset){.path = own}, subject->kind->folder, stem))
        text_print(&path, "%s", own);
    else
        text_print(&path, "%s/checked.json", subject->kind->folder);
    Asset file = {path.data, subject->file.text, subject->file.size};
    Error error;
    if (library_load(call->arena, assets_overlay(call->arena, call->assets, (AssetList){&file, 1}), &error))
        return true;
    bool names_it = strncmp(error.message, path.data, path.size) == 0;
    return error_set(&call->error, names_it ? "%s%s" : "%s:1:1: it does not fit the other files: %s",
                     subject->file.path, error.message + (names_it ? path.size : 0));
}

/// Outside a terrains folder it may be a copy of a built-in one, so its id need not be free.
static bool check_terrain(Subject *subject)
{
    if (path_within(subject->file.path, subject->kind->folder)) return check_asset(subject);
    return terrain_read(&subject->reader, subject->root, &(Terrain){0});
}

static bool check_structure(Subject *subject)
{
    subject->reader.assets = assets_overlay(subject->reader.arena, BUILT_IN_ASSETS, subject->call->assets);
    return blueprint_read(&subject->reader, subject->root, &(Blueprint){0});
}

static const Kind progress_kind = {"progress", NULL, {0}, check_progress};

static const Kind kinds[] = {
    {"replay", NULL, {"result", "seal"}, check_replay},
    {"level", "levels", {"track", "vehicle", "weather"}, check_level},
    {"script", NULL, {"ticks"}, check_script},
    {"course", NULL, {"stretches"}, check_stretches},
    {"replay", NULL, {"sim"}, check_replay}, // which all of those may have too
    {"script", NULL, {"inputs"}, check_script},
    {"course", NULL, {"missions"}, check_missions},
    {"structure", "structures", {"parts", "base"}, check_structure},
    {"pattern", "patterns", {"volleys", "trigger"}, check_asset},
    {"vehicle", "vehicles", {"kind", "top_speed"}, check_asset},
    {"terrain", "terrains", {"id", "friction", "lateral", "rolling"}, check_terrain},
    {"bullet", "bullets", {"lifetime", "speed", "radius", "sprite"}, check_asset},
};

static const Kind *kind_of(const char *path, const Json *root)
{
    if (is_progress_file(root)) return &progress_kind;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        for (int k = 0; k < COUNT_OF(kinds[i].keys) && kinds[i].keys[k]; k++) {
            if (json_member(root, kinds[i].keys[k])) return &kinds[i];
        }
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].folder && path_within(path, kinds[i].folder)) return &kinds[i];
    }
    return NULL;
}

/// Sets `*kind` as soon as it is known.
static bool check(Call *call, const char **kind)
{
    const char *path = call->operand;
    Subject subject = {.call = call, .reader = {.file = path, .arena = call->arena, .error = &call->error}};
    if (!cli_read_file(call, path, &subject.file)) return false;
    // A track's code comes first, since it may end in a challenge code.
    const char *code = track_code_in_file(call->arena, &subject.file);
    if (code) {
        *kind = "track";
        return check_track_code(&subject, code);
    }
    const char *link = link_in_file(call->arena, subject.file.text, subject.file.size);
    if (link) {
        *kind = "challenge";
        return link_read(call->arena, path, link, &call->error) != NULL;
    }
    subject.root = json_parse(call->arena, path, subject.file.text, subject.file.size, &call->error);
    if (!subject.root) return false;
    subject.kind = kind_of(path, subject.root);
    if (!subject.kind)
        return READER_FAIL(
            &subject.reader, subject.root,
            "this is none of the game's files: a level (which has \"track\"), an input script, a replay, "
            "saved progress, a vehicle, a terrain, a pattern or a bullet");
    *kind = subject.kind->name;
    return subject.kind->check(&subject);
}

static Status run(Call *call)
{
    const char *kind = "unknown";
    bool ok = check(call, &kind);
    JsonWriter *json = &call->output;
    json_begin_object(json, NULL);
    json_put_flag(json, "ok", ok);
    json_put_string(json, "kind", kind);
    if (ok) {
        text_print(&call->answer, "%s: a valid %s file", call->operand, kind);
    } else {
        json_put_string(json, "verdict", "unreadable");
        json_put_string(json, "error", call->error.message);
    }
    json_end_object(json);
    return ok ? STATUS_DONE : STATUS_UNREADABLE;
}

const Command check_command = {
    .name = "check",
    .operand = "FILE",
    .help = "validate any of the game's files",
    .run = run,
};
