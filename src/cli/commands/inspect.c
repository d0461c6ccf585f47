#include "cli/cli.h"
#include "cli/inspect/inspection.h"

#include <string.h>

static void write_outing(Text *text, const Outing *outing)
{
    text_print(text, "{\"finished\":%s,\"ticks\":%d,\"score\":%d,\"faults\":%d,\"hits\":%d,\"peakBullets\":%d}",
               outing->finished ? "true" : "false", outing->ticks, outing->score, outing->faults, outing->hits,
               outing->peak_bullets);
}

static void write_json(Text *text, const Inspection *inspection)
{
    text_print(text, "{\"expert\":");
    write_outing(text, &inspection->expert);
    text_print(text, ",\"throttle\":");
    write_outing(text, &inspection->throttle);
    for (int i = 0; i < CASUAL_SEEDS; i++) {
        text_print(text, i == 0 ? ",\"casual\":[" : ",");
        write_outing(text, &inspection->casual[i]);
    }
    text_print(text, "],\"bulletHits\":%d,\"fairHits\":%d,\"longestSection\":%d,\"longestLull\":%d,\"problems\":[",
               inspection->bullet_hits, inspection->fair_hits, inspection->longest_section, inspection->longest_lull);
    const char *line = inspection->problems.data;
    for (int i = 0; i < inspection->problem_count; i++) {
        size_t size = strcspn(line, "\n");
        if (i > 0) text_print(text, ",");
        text_quote(text, arena_copy(text->arena, line, size));
        line += size + 1;
    }
    text_print(text, "]}");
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
    (call->json ? write_json : describe)(&call->answer, &inspection);
    return inspection.problem_count > 0 ? STATUS_MISMATCH : STATUS_DONE;
}

const Command inspect_command = {
    .name = "inspect",
    .operand = "LEVEL",
    .help = "send the bots round a level, and list what is unfinishable, unreachable or badly paced",
    .options = {{.name = "garage", .help = "try every vehicle fully upgraded, not only the starters"}},
    .run = run,
};
