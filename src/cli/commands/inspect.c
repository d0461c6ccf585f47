#include "cli/cli.h"
#include "cli/inspect/inspection.h"

#include <string.h>

static void write_outing(JsonWriter *json, const char *key, const Outing *outing)
{
    json_begin_object(json, key);
    json_put_flag(json, "finished", outing->finished);
    json_put_int(json, "ticks", outing->ticks);
    json_put_int(json, "score", outing->score);
    json_put_int(json, "faults", outing->faults);
    json_put_int(json, "hits", outing->hits);
    json_put_int(json, "peakBullets", outing->peak_bullets);
    json_put_flag(json, "bossEscaped", outing->boss_escaped);
    json_end_object(json);
}

static void write_json(JsonWriter *json, const Inspection *inspection)
{
    json_begin_object(json, NULL);
    write_outing(json, "expert", &inspection->expert);
    write_outing(json, "throttle", &inspection->throttle);
    json_begin_list(json, "casual");
    for (int i = 0; i < CASUAL_SEEDS; i++) write_outing(json, NULL, &inspection->casual[i]);
    json_end_list(json);
    medals_write(json, "medals", &inspection->medals);
    json_put_int(json, "nearBullets", inspection->near_bullets);
    json_put_int(json, "bulletHits", inspection->bullet_hits);
    json_put_int(json, "fairHits", inspection->fair_hits);
    json_put_int(json, "longestSection", inspection->longest_section);
    json_put_int(json, "longestLull", inspection->longest_lull);
    json_put_rounded(json, "firstSetback", inspection->first_setback, 1);
    json_begin_list(json, "problems");
    for (const char *line = inspection->problems.data; line && *line; line = strchr(line, '\n') + 1)
        json_put_printed(json, NULL, "%.*s", (int)strcspn(line, "\n"), line);
    json_end_list(json);
    json_end_object(json);
}

static void describe_outing(Text *text, const char *rider, const Outing *outing)
{
    text_print(text, "%-9s", rider);
    if (outing->finished)
        cli_write_time(text, outing->ticks);
    else
        text_print(text, "no finish");
    text_print(text, ", score %d, %d hits, %d faults", outing->score, outing->hits, outing->faults);
    if (outing->faults > 0) text_print(text, " (the first at %.0f m)", (double)outing->trouble);
    text_print(text, "\n");
}

static void describe(Text *text, const Inspection *inspection)
{
    describe_outing(text, "expert", &inspection->expert);
    if (inspection->expert.finished) {
        describe_outing(text, "throttle", &inspection->throttle);
        for (int i = 0; i < CASUAL_SEEDS; i++) describe_outing(text, "casual", &inspection->casual[i]);
        text_print(text, "%d bullets at once; %d of the %d that hit the casual bot could be seen coming",
                   inspection->expert.peak_bullets, inspection->fair_hits, inspection->bullet_hits);
        if (inspection->unfair_places.data) text_print(text, " (not those at%s m)", inspection->unfair_places.data);
        text_print(text, "\n");
    }
    text_print(text, "%s", inspection->problem_count > 0 ? inspection->problems.data : "no problems\n");
}

static Status run(Call *call)
{
    Setup setup;
    Inspection inspection;
    if (!cli_level_setup(call, call->operand, &setup) ||
        !inspect_level(call->arena, &setup, cli_option(call, "garage") != NULL, &inspection, &call->error))
        return STATUS_UNREADABLE;
    write_json(&call->output, &inspection);
    describe(&call->answer, &inspection);
    return inspection.problem_count > 0 ? STATUS_MISMATCH : STATUS_DONE;
}

const Command inspect_command = {
    .name = "inspect",
    .operand = "LEVEL",
    .help = "send the bots round a level, and list what is unfinishable, unreachable or badly paced",
    .options = {{.name = "garage", .help = "try every vehicle fully upgraded, not only the starters"}, SIM_OPTION},
    .run = run,
};
