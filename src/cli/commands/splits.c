#include "cli/cli.h"
#include "game/career/outdated.h"
#include "game/replay/ending.h"
#include "game/replay/sectors.h"
#include "game/run/loaded_level.h"

static void print_cell(Text *text, int ticks, bool is_best)
{
    if (ticks == NO_SECTOR)
        text_print(text, "%9s ", "-");
    else
        text_print(text, "%9.2f%c", (double)ticks / TICKS_PER_SECOND, is_best ? '*' : ' ');
}

/// Returns the best time through the sector.
static int put_sector(Call *call, const Replay **runs, int index)
{
    int best = NO_SECTOR;
    for (int i = 0; i < call->operand_count; i++) best = sector_better(best, sector_ticks(runs[i], index));
    text_print(&call->answer, "\n%-6d", index + 1);
    json_begin_object(&call->output, NULL);
    json_begin_list(&call->output, "ticks");
    for (int i = 0; i < call->operand_count; i++) {
        int ticks = sector_ticks(runs[i], index);
        sector_write(&call->output, NULL, ticks);
        print_cell(&call->answer, ticks, call->operand_count > 1 && ticks == best);
    }
    json_end_list(&call->output);
    json_end_object(&call->output);
    return best;
}

static const Replay *read_run(Call *call, const char *path)
{
    const Replay *read = cli_read_replay(call, path);
    LoadedLevel *loaded =
        read && read->result.ending_source == ENDING_ASSUMED ? level_load(&read->setup, &(Error){0}) : NULL;
    if (loaded == NULL) return read;
    Replay *traced = replay_copy(call->arena, read);
    traced->result = ending_trace(read, loaded->course);
    level_unload(loaded);
    return traced;
}

static Status run(Call *call)
{
    const Replay **runs = ARENA_NEW(call->arena, const Replay *, call->operand_count);
    int count = 0, sum = 0;
    bool finished = false;
    for (int i = 0; i < call->operand_count; i++) {
        runs[i] = read_run(call, call->operands[i]);
        if (!runs[i]) return STATUS_UNREADABLE;
        if (replay_course_key(runs[i]) != replay_course_key(runs[0])) {
            error_at(&call->error, call->operands[i], (Place){1, 1},
                     "this run is on another level or version of the rules than %s, so their sectors differ",
                     call->operand);
            return STATUS_UNREADABLE;
        }
        count = max_int(count, sector_count(runs[i]));
        finished |= result_crossed_line(&runs[i]->result);
    }
    Text *text = &call->answer;
    for (int i = 0; i < call->operand_count; i++)
        text_print(text, "run %d: %s\n", i + 1, text_shown(call->arena, call->operands[i], ""));
    text_print(text, "\nsector");
    for (int i = 0; i < call->operand_count; i++) text_print(text, "%*s %d ", i < 9 ? 7 : 6, "run", i + 1);
    json_begin_object(&call->output, NULL);
    json_begin_list(&call->output, "sectors");
    for (int i = 0; i < count; i++) sum += put_sector(call, runs, i);
    json_end_list(&call->output);
    json_put_int(&call->output, "sumOfBest", sum);
    json_end_object(&call->output);
    text_print(text, "\ntotal ");
    for (int i = 0; i < call->operand_count; i++)
        print_cell(text, result_crossed_line(&runs[i]->result) ? runs[i]->result.ticks : NO_SECTOR, false);
    text_print(text, "\n\nsum of best%s: ", finished ? "" : ", as far as any run got");
    cli_write_time(text, sum);
    return STATUS_DONE;
}

const Command splits_command = {
    .name = "splits",
    .operand = "REPLAY...",
    .help = "print each sector's seconds in some runs of one level, and the sum of the best",
    .run = run,
};
