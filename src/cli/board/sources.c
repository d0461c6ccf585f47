// Finds the runs in a folder.

#include "cli/board/board.h"
#include "save/replay/code.h"
#include "save/replay/link.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Arena *arena;
    const char *root;
    struct stat site;
    Board *files;
} Walk;

static BoardEntry *add_file(Walk *walk, const char *file, const char *refusal)
{
    BoardEntry *entry = ARENA_PUSH(walk->arena, walk->files->entries, walk->files->count);
    *entry = (BoardEntry){.file = file, .arrival = BOARD_MOST_RUNS, .refusal = refusal, .vehicles = ""};
    return entry;
}

/// `folder` is below the root, or NULL for the root itself. Returns false if it cannot be listed.
static bool walk_folder(Walk *walk, const char *folder)
{
    Arena *arena = walk->arena;
    const char **names = cli_list_folder(arena, folder ? cli_join_path(arena, walk->root, folder) : walk->root);
    if (!names) return false;
    for (struct stat status, itself; *names && walk->files->count <= BOARD_MOST_RUNS; names++) {
        const char *file = folder ? cli_join_path(arena, folder, *names) : *names;
        const char *path = cli_join_path(arena, walk->root, file);
        if (stat(path, &status) != 0) {
            add_file(walk, file, NULL); // Reading it gives the reason.
        } else if (S_ISREG(status.st_mode)) {
            // New files come after all known ones, the oldest first.
            add_file(walk, file, NULL)->arrival += (int)(status.st_mtime / 2 & 0x3fffffff);
        } else if (!S_ISDIR(status.st_mode)) {
            add_file(walk, file, "it is neither a file nor a folder");
        } else if (status.st_dev == walk->site.st_dev && status.st_ino == walk->site.st_ino) {
            continue;
        } else if (lstat(path, &itself) == 0 && S_ISLNK(itself.st_mode)) {
            add_file(walk, file, "it is a link to a folder, which is not followed");
        } else if (!walk_folder(walk, file)) {
            add_file(walk, file, "it is a folder that cannot be listed");
        }
    }
    return true;
}

bool board_list_files(Call *call, const char *folder, const char *site, Board *files)
{
    *files = (Board){0};
    Walk walk = {.arena = call->arena, .root = folder, .files = files};
    if (stat(site, &walk.site) != 0 || !walk_folder(&walk, NULL))
        return error_at(&call->error, folder, (Place){1, 1}, "cannot be listed: %s", strerror(errno));
    return files->count <= BOARD_MOST_RUNS ||
           error_at(&call->error, folder, (Place){1, 1}, "it holds more than the %d files allowed", BOARD_MOST_RUNS);
}

AssetList board_split_file(Arena *arena, Asset file)
{
    const char *text = link_in_file(arena, file.text, file.size);
    AssetList codes = text ? code_split(arena, file.path, text, BOARD_MOST_RUNS + 1) : (AssetList){0};
    if (codes.count > 1) return codes;
    Asset *whole = ARENA_NEW(arena, Asset, 1);
    *whole = file;
    return (AssetList){whole, 1};
}

const char *board_entry_source(Arena *arena, const BoardEntry *entry)
{
    Text source = {.arena = arena};
    text_print(&source, "%s", entry->file);
    if (entry->link > 0) text_print(&source, ", link %d", entry->link);
    return source.data;
}
