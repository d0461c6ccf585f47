#include "cli/cli.h"
#include "sim/course/assembly.h"

#include <stdlib.h>
#include <string.h>

/// Lists the vehicle that the level starts with, and then those of its relay gates.
static void write_vehicles(Text *text, const Course *course, const char *quote)
{
    text_print(text, "%s%s%s", quote, vehicle_kind_names[course->level.vehicle], quote);
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (kind != course->level.vehicle && (course->vehicles_used >> kind & 1))
            text_print(text, ",%s%s%s", quote, vehicle_kind_names[kind], quote);
    }
}

static void write_json(Text *text, const char *id, const Course *course)
{
    Medals medals = course->level.medals;
    text_print(text, text->size > 1 ? ",{\"id\":" : "{\"id\":");
    text_quote(text, id);
    text_print(text, ",\"name\":");
    text_quote(text, course->level.name);
    text_print(text, ",\"vehicles\":[");
    write_vehicles(text, course, "\"");
    text_print(text, "],\"medals\":{\"bronze\":%d,\"silver\":%d,\"gold\":%d,\"author\":%d}}", medals.bronze,
               medals.silver, medals.gold, medals.author);
}

static void write_row(Text *text, const char *id, const Course *course)
{
    Medals medals = course->level.medals;
    const int times[] = {medals.bronze, medals.silver, medals.gold, medals.author};
    text_print(text, "%-10s %-24s ", id, course->level.name);
    for (int i = 0; i < COUNT_OF(times); i++) {
        if (times[i] > 0) cli_write_time(text, times[i]);
        text_print(text, times[i] > 0 ? "  " : "-        ");
    }
    write_vehicles(text, course, "");
    text_print(text, "\n");
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const Asset *)a)->path, ((const Asset *)b)->path);
}

static bool write_levels(Call *call, Text *text, const Library *library)
{
    size_t count = (size_t)library->assets.count;
    Asset *files = (Asset *)arena_copy(call->arena, library->assets.files, count * sizeof(Asset));
    qsort(files, count, sizeof(Asset), by_path);
    for (size_t i = 0; i < count; i++) {
        char id[NAME_SIZE];
        if (!asset_name_in(&files[i], "levels", id) || !(level_is_campaign(id) || cli_option(call, "all"))) continue;
        Arena scratch = {0};
        const Course *course = course_load(&scratch, library, &files[i], NULL, &call->error);
        if (course) (call->json ? write_json : write_row)(text, id, course);
        arena_free(&scratch);
        if (!course) return false;
    }
    return true;
}

static Status run(Call *call)
{
    Text text = {.arena = call->arena};
    text_print(&text,
               call->json ? "[" : "id         name                     bronze   silver   gold     author   vehicles\n");
    const Library *library = library_load(call->arena, call->assets, &call->error);
    if (!library || !write_levels(call, &text, library)) return STATUS_UNREADABLE;
    if (call->json) text_print(&text, "]");
    call->answer = text;
    return STATUS_DONE;
}

const Command levels_command = {
    .name = "levels",
    .help = "list the campaign's levels, with their vehicles and medal times",
    .options = {{.name = "all", .help = "list the built-in levels outside the campaign too"}},
    .run = run,
};
