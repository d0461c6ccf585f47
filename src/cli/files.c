// The tool's reading and writing of files.

#include "save/store/files.h"
#include "cli/cli.h"
#include "game/replay/verify.h"
#include "save/replay/link.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_file(Call *call, const char *path, const char *verb)
{
    return error_at(&call->error, path, (Place){1, 1}, "cannot be %s: %s", verb, strerror(errno));
}

bool cli_read_file(Call *call, const char *path, Asset *file)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    if (!stream) return refuse_file(call, path, "read");
    Arena scratch = {0};
    Text text = {.arena = &scratch};
    char chunk[1 << 16];
    // One chunk past the limit is enough for the parser to refuse it, even if the file never ends.
    while (text.size <= JSON_MAX_BYTES && !feof(stream) && !ferror(stream))
        text_append(&text, chunk, fread(chunk, 1, sizeof chunk, stream));
    bool read = !ferror(stream) || refuse_file(call, path, "read");
    if (!is_stdin) fclose(stream);
    *file = (Asset){path, arena_copy(call->arena, text.data, text.size), text.size};
    arena_free(&scratch);
    return read;
}

/// For a device or a pipe, which cannot be replaced.
static bool write_in_place(Call *call, const char *path, const Text *text)
{
    FILE *stream = fopen(path, "wb");
    if (!stream) return refuse_file(call, path, "written");
    bool written = fwrite(text->data, 1, text->size, stream) == text->size || refuse_file(call, path, "written");
    return (fclose(stream) == 0 || refuse_file(call, path, "written")) && written;
}

bool cli_write_file(Call *call, const char *path, const Text *text)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return write_in_place(call, path, text);
    char linked[PATH_MAX];
    if (exists && (access(path, W_OK) != 0 || !realpath(path, linked))) return refuse_file(call, path, "written");
    const char *target = exists ? linked : path, *slash = strrchr(target, '/');
    Text unfinished = {.arena = call->arena};
    text_print(&unfinished, "%.*s.hailrider-%d.tmp", slash ? (int)(slash + 1 - target) : 0, target, (int)getpid());
    return file_replace(target, unfinished.data, text->data, text->size) || refuse_file(call, path, "written");
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (!a || !b) return false;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) return strcmp(a, b) == 0;
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool cli_outputs_are_safe(Call *call)
{
    enum { OUTPUTS = 2 };
    const char *paths[] = {cli_option(call, "out"), cli_option(call, "trace"), cli_option(call, "inputs"),
                           call->operand};
    for (int i = 0; i < OUTPUTS; i++) {
        if (paths[i] && strcmp(paths[i], "-") == 0) {
            cli_refuse(call, "standard output is for the result; name a file to write");
            return false;
        }
        for (int j = i + 1; j < COUNT_OF(paths); j++) {
            if (!is_same_file(paths[i], paths[j])) continue;
            cli_refuse(call, "%s is named twice, and would be overwritten; choose another name", paths[i]);
            return false;
        }
    }
    return true;
}

const char *cli_join_path(Arena *arena, const char *folder, const char *name)
{
    Text path = {.arena = arena};
    text_print(&path, "%s/%s", folder, name);
    return path.data;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

const char **cli_list_folder(Arena *arena, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0) return NULL;
    const char **names = ARENA_NEW(arena, const char *, count + 1);
    for (int i = 0, kept = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.') names[kept++] = arena_copy(arena, name, strlen(name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

static bool is_asset_folder(const char *name)
{
    char stem[NAME_SIZE];
    for (int i = 0; i < built_in_asset_count; i++) {
        if (asset_name_in(&built_in_assets[i], name, stem)) return true;
    }
    return false;
}

bool cli_read_assets(Call *call, const char *folder)
{
    const char **kinds = cli_list_folder(call->arena, folder);
    if (!kinds) return refuse_file(call, folder, "listed");
    Asset *files = NULL;
    int count = 0;
    for (; *kinds; kinds++) {
        const char **names =
            is_asset_folder(*kinds) ? cli_list_folder(call->arena, cli_join_path(call->arena, folder, *kinds)) : NULL;
        for (; names && *names; names++) {
            const char *path = cli_join_path(call->arena, *kinds, *names);
            if (!asset_path_is_json(path)) continue;
            const char *source = cli_join_path(call->arena, folder, path);
            char stem[NAME_SIZE];
            if (!asset_name_in(&(Asset){.path = path}, *kinds, stem))
                return error_at(&call->error, source, (Place){1, 1}, "its name is too long; %d bytes are allowed",
                                NAME_SIZE - 1);
            const Asset *twin = asset_find((AssetList){files, count}, path);
            if (twin)
                return error_at(&call->error, source, (Place){1, 1}, "it differs from %s only in letter case; keep one",
                                twin->path);
            Asset *file = ARENA_PUSH(call->arena, files, count);
            if (!cli_read_file(call, source, file)) return false;
            file->path = path;
        }
    }
    call->assets = (AssetList){files, count};
    if (count == 0)
        return error_at(&call->error, folder, (Place){1, 1},
                        "holds no asset file, such as vehicles/bike.json or levels/01.json");
    return library_load(call->arena, call->assets, &call->error) != NULL;
}

const Replay *cli_read_replay(Call *call, const char *path)
{
    Asset file;
    if (!cli_read_file(call, path, &file)) return NULL;
    return replay_or_link_read(call->arena, path, file.text, file.size, &call->error);
}

bool cli_read_script(Call *call, const char *path, Script *script)
{
    Asset file;
    if (!cli_read_file(call, path, &file)) return false;
    bool is_link = link_in_file(call->arena, file.text, file.size) != NULL;
    const Json *root = is_link ? NULL : json_parse(call->arena, path, file.text, file.size, &call->error);
    if (!is_link && !(root && json_member(root, "result")))
        return root && script_read(&(Reader){.file = path, .arena = call->arena, .error = &call->error}, root, script);
    const Replay *replay = replay_or_link_read(call->arena, path, file.text, file.size, &call->error);
    if (replay) *script = (Script){.ticks = replay->result.ticks, .inputs = replay->inputs};
    return replay != NULL;
}

bool cli_write_replay(Call *call, const char *path, const Replay *replay)
{
    Text text = replay_write(call->arena, replay);
    return cli_write_file(call, path, &text);
}
