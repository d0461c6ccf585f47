#include "base/encoding.h"
#include "cli/board/board.h"

#include <string.h>

static const char style[] =
    "body{max-width:46rem;margin:auto;padding:1rem;background:#141a2e;color:#f2f4ff;font:1rem/1.5 system-ui,sans-serif}"
    "h1,h2{font-style:italic;overflow-wrap:anywhere}h1,a{color:#ffc61a}h2{margin:2rem 0 0}"
    "small,th,footer{color:#b9c0e4}small{display:block}footer{margin-top:2rem}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th,td{padding:.5rem .4rem;text-align:right}tbody tr:nth-child(odd){background:#202848}"
    "tr>:nth-child(2){width:100%;text-align:left;overflow-wrap:anywhere}td:last-child{white-space:nowrap}"
    "@media(max-width:32rem){table{font-size:.875rem}th,td{padding:.2rem .25rem}td a{display:block;padding:.2rem 0}}";

static void print_escaped(Text *page, const char *text)
{
    for (text = text_shown(page->arena, encoding_mended(page->arena, text), ""); *text; text++) {
        if (strchr("<>&\"'", *text))
            text_print(page, "&#%d;", *text);
        else
            text_append(page, text, 1);
    }
}

static void begin_table(Text *page, const BoardEntry *entry)
{
    text_print(page, "<h2><bdi>");
    if (strcmp(entry->level, entry->title) != 0) print_escaped(page, entry->level);
    text_print(page, " ");
    print_escaped(page, entry->title);
    text_print(page, "</bdi></h2>\n<small>%sRules version %d, %s vehicles</small>\n",
               mode_is_custom(entry->level) ? "Custom track. " : "", entry->sim,
               entry->vehicles[0] ? "garage" : "starter");
    text_print(page, "<table><thead><tr><th>#<th>Rider<th>%s<th>Score<th>Replay<tbody>\n",
               mode_of(entry->level)->ranking == RANK_BY_DISTANCE ? "Distance"
               : entry->result.distance                           ? "Result"
                                                                  : "Time");
}

static void print_link(Text *page, const char *game_url, const char *query, const char *code, const char *label)
{
    text_print(page, "<a href=\"");
    print_escaped(page, game_url);
    if (*query) text_print(page, "%s%s", strchr(game_url, '?') ? "&amp;" : "?", query);
    text_print(page, "#%s\">%s</a> ", code, label);
}

static void print_row(Text *page, const BoardEntry *entry, int rank, const char *game_url)
{
    text_print(page, "<tr><td>%d<td><bdi>", rank);
    print_escaped(page, entry->name[0] ? entry->name : board_entry_source(page->arena, entry));
    text_print(page, "</bdi><small>");
    print_escaped(page, entry->vehicles);
    text_print(page, "</small><td>");
    if (entry->result.caught)
        text_print(page, "%d&nbsp;m", entry->result.distance);
    else
        cli_write_time(page, entry->result.ticks);
    text_print(page, "<td>%d<td>", entry->result.score);
    print_link(page, game_url, "watch", entry->code, "Watch");
    print_link(page, game_url, "", entry->code, "Race");
    text_print(page, "\n");
}

Text board_page(Arena *arena, const Board *board, const char *title, const char *game_url)
{
    Text page = {.arena = arena};
    text_print(&page, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    print_escaped(&page, title);
    text_print(&page, "</title>\n<style>%s</style>\n<h1>", style);
    print_escaped(&page, title);
    text_print(&page, "</h1>\n%s", board->standing ? "" : "<p>No runs yet.</p>\n");
    for (int i = 0, first = 0, rank = 0; i < board->standing; i++) {
        const BoardEntry *entry = &board->entries[i];
        if (i == first) begin_table(&page, entry);
        bool is_tied = i > first && result_compare(&entry->result, &entry[-1].result) == 0;
        if (!is_tied) rank = i - first + 1;
        print_row(&page, entry, rank, game_url);
        if (i + 1 < board->standing && board_is_same_table(entry, entry + 1)) continue;
        text_print(&page, "</table>\n");
        first = i + 1;
    }
    text_print(&page,
               "<footer>Each run's inputs were ridden again, and give its result. That does not show who, or what, "
               "pressed the keys.</footer>\n");
    return page;
}
