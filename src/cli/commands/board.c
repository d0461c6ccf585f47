#include "cli/board/board.h"
#include "base/encoding.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char *shown(Arena *arena, const char *text)
{
    return text_shown(arena, encoding_mended(arena, text), "");
}

static void answer(Call *call, const Board *board, const char *page_path)
{
    JsonWriter *json = &call->output;
    json_begin_object(json, NULL);
    json_begin_list(json, "entries");
    for (const BoardEntry *entry = board->entries; entry < board->entries + board->standing; entry++) {
        json_begin_object(json, NULL);
        json_put_string(json, "level", mode_is_custom(entry->level) ? entry->title : entry->level);
        json_put_int(json, "sim", entry->sim);
        json_put_string(json, "name", entry->name);
        json_put_int(json, "ticks", entry->result.ticks);
        if (entry->result.distance) json_put_int(json, "distance", entry->result.distance);
        if (entry->result.distance) json_put_flag(json, "caught", entry->result.caught);
        json_put_flag(json, "starter", entry->vehicles[0] == '\0');
        json_put_string(json, "file", entry->file);
        if (entry->link > 0) json_put_int(json, "link", entry->link);
        json_end_object(json);
    }
    json_end_list(json);
    json_begin_list(json, "refused");
    for (const BoardEntry *entry = board->entries + board->standing; entry < board->entries + board->count; entry++) {
        json_begin_object(json, NULL);
        json_put_string(json, "file", entry->file);
        if (entry->link > 0) json_put_int(json, "link", entry->link);
        json_put_string(json, "reason", entry->refusal);
        json_end_object(json);
        text_print(&call->answer, "refused %s: %s\n", shown(call->arena, board_entry_source(call->arena, entry)),
                   shown(call->arena, entry->refusal));
    }
    json_end_list(json);
    json_put_int(json, "checked", board->verified);
    json_end_object(json);
    text_print(&call->answer, "%s: %d runs, %d refused, %d newly checked\n", page_path, board->standing,
               board->count - board->standing, board->verified);
}

static Status run(Call *call)
{
    const char *site = cli_option(call, "out"), *url = cli_option(call, "url"), *title = cli_option(call, "title");
    struct stat in, out;
    if (!site) return cli_refuse(call, "board needs --out SITE, the folder to write");
    bool is_listable = stat(call->operand, &in) == 0;
    if (!is_listable || (mkdir(site, 0777) != 0 && errno != EEXIST) || stat(site, &out) != 0) {
        error_at(&call->error, is_listable ? site : call->operand, (Place){1, 1}, "cannot be %s: %s",
                 is_listable ? "made" : "listed", strerror(errno));
        return STATUS_UNREADABLE;
    }
    if (in.st_dev == out.st_dev && in.st_ino == out.st_ino)
        return cli_refuse(call, "--out must be another folder than the runs'");
    Board board;
    if (!board_gather(call, call->operand, site, &board)) return STATUS_UNREADABLE;
    const char *game = url ? arena_copy(call->arena, url, strcspn(url, "#")) : "game/index.html";
    const char *path = cli_join_path(call->arena, site, "index.html");
    Text page = board_page(call->arena, &board, title ? title : "Leaderboard", game);
    if (!cli_write_file(call, path, &page)) return STATUS_UNREADABLE;
    answer(call, &board, path);
    if (!url && stat(cli_join_path(call->arena, site, game), &out) != 0)
        text_print(&call->answer, "Its links need the game: put that in %s/game/, or give its address with --url.\n",
                   site);
    return STATUS_DONE;
}

const Command board_command = {
    .name = "board",
    .operand = "FOLDER",
    .help = "verify a folder of replays and links, and write a leaderboard as a static page",
    .options = {{.name = "out", .value = "SITE", .help = "the folder to write"},
                {.name = "url", .value = "URL", .help = "the game's address; SITE/game/ if left out"},
                {.name = "title", .value = "TEXT", .help = "the page's heading"}},
    .run = run,
};
