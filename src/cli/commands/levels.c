#include "cli/cli.h"
#include "sim/course/assembly.h"

#include <stdlib.h>
#include <string.h>

/// Adds it both as a row of text and as JSON.
static void write_level(Text *text, JsonWriter *json, const char *id, const Course *course)
{
    const Level *level = &course->level;
    const int times[] = {level->medals.bronze, level->medals.silver, level->medals.gold, level->medals.author};
    text_print(text, "%-10s %-24s ", id, text_shown(text->arena, level->name, ""));
    for (int i = 0; i < COUNT_OF(times); i++) {
        if (times[i] > 0) cli_write_time(text, times[i]);
        text_print(text, times[i] > 0 ? "  " : "-        ");
    }
    json_begin_object(json, NULL);
    json_put_string(json, "id", id);
    json_put_string(json, "name", level->name);
    // The vehicle that the level starts with, and then those of its relay gates.
    json_begin_list(json, "vehicles");
    json_put_string(json, NULL, vehicle_kind_names[level->vehicle]);
    text_print(text, "%s", vehicle_kind_names[level->vehicle]);
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (kind == level->vehicle || !(course->vehicles_used >> kind & 1)) continue;
        json_put_string(json, NULL, vehicle_kind_names[kind]);
        text_print(text, ",%s", vehicle_kind_names[kind]);
    }
    text_print(text, "\n");
    json_end_list(json);
    medals_write(json, "medals", &level->medals);
    json_end_object(json);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const Asset *)a)->path, ((const Asset *)b)->path);
}

static bool write_levels(Call *call, Text *text, JsonWriter *json, const Library *library)
{
    size_t count = (size_t)library->assets.count;
    Asset *files = (Asset *)arena_copy(call->arena, library->assets.files, count * sizeof(Asset));
    qsort(files, count, sizeof(Asset), by_path);
    for (size_t i = 0; i < count; i++) {
        char id[NAME_SIZE];
        if (!asset_name_in(&files[i], "levels", id)) continue;
        if (mode_of(id)->kind != MODE_CAMPAIGN && !cli_option(call, "all")) continue;
        Arena scratch = {0};
        Level level = {0};
        bool read = level_parse(&scratch, library, &files[i], &level, &call->error);
        bool is_later = rules_predate(rules_of(library->sim), level.sim);
        if (cli_option(call, "sim")) level.sim = library->sim;
        const Course *course = read && !is_later ? course_build(&scratch, library, &level, NULL, &call->error) : NULL;
        if (course) write_level(text, json, id, course);
        arena_free(&scratch);
        if (!course && !(read && is_later)) return false;
    }
    return true;
}

static Status answer_with_medals(Call *call)
{
    int64_t author = 0, clean = 0;
    if (!cli_number(call, "author", 1, MAX_RUN_TICKS, &author) || !cli_number(call, "clean", 1, MAX_RUN_TICKS, &clean))
        return STATUS_UNREADABLE;
    Medals medals = medals_for_author((int)author, (int)clean);
    medals_write(&call->output, NULL, &medals);
    text_print(&call->answer, "bronze %d, silver %d, gold %d ticks\n", medals.bronze, medals.silver, medals.gold);
    return STATUS_DONE;
}

static Status run(Call *call)
{
    if (cli_option(call, "author")) return answer_with_medals(call);
    Text text = {.arena = call->arena};
    JsonWriter json = json_writer(call->arena);
    text_print(&text, "id         name                     bronze   silver   gold     author   vehicles\n");
    json_begin_list(&json, NULL);
    int32_t sim = SIM_VERSION;
    if (!cli_choose_sim(call, &sim)) return STATUS_UNREADABLE;
    const Library *library = library_load_for(call->arena, sim, call->assets, &call->error);
    if (!library || !write_levels(call, &text, &json, library)) return STATUS_UNREADABLE;
    json_end_list(&json);
    call->output = json;
    call->answer = text;
    return STATUS_DONE;
}

const Command levels_command = {
    .name = "levels",
    .help = "list the campaign's levels, with their vehicles and medal times",
    .options = {{.name = "all", .help = "list the built-in levels outside the campaign too"},
                {.name = "author", .value = "TICKS", .help = "give only the medal times that this author time sets"},
                {.name = "clean", .value = "TICKS", .help = "with --author: the time of a clean ride with no stunts"},
                SIM_OPTION},
    .run = run,
};
