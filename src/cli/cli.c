#include "cli/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>
#endif

double cli_cpu_seconds(void)
{
#ifdef __EMSCRIPTEN__
    // Emscripten's clock() is the wall clock.
    return EM_ASM_DOUBLE({
        const usage = process.cpuUsage();
        return (usage.user + usage.system) * 1e-6;
    });
#else
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
#endif
}

const char *cli_next_option(const Call *call, const char *name, int *cursor)
{
    while (*cursor < call->given_count) {
        int index = (*cursor)++;
        if (strcmp(call->given[index].name, name) == 0) return call->given[index].value;
    }
    return NULL;
}

const char *cli_option(const Call *call, const char *name)
{
    return cli_next_option(call, name, &(int){0});
}

bool cli_number(Call *call, const char *name, int64_t min, int64_t max, int64_t *value)
{
    const char *text = cli_option(call, name);
    if (!text) return true;
    char *end = NULL;
    errno = 0;
    int64_t number = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || number < min || number > max) {
        cli_refuse(call, "--%s is \"%.40s\", but must be a whole number from %" PRId64 " to %" PRId64, name, text, min,
                   max);
        return false;
    }
    *value = number;
    return true;
}

Status cli_refuse(Call *call, const char *format, ...)
{
    char cause[sizeof call->error.message * 3 / 4];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    error_set(&call->error, "hailrider: %s\nSee `hailrider %s%s--help`.", cause,
              call->command ? call->command->name : "", call->command ? " " : "");
    return STATUS_UNREADABLE;
}

bool cli_refuse_name(Call *call, const char *what, const NameAdvice *advice)
{
    cli_refuse(call, "unknown %s \"%.40s\"; %s", what, advice->wrong, name_advice_error(advice, &call->error)->message);
    return false;
}

void cli_write_time(Text *text, int ticks)
{
    int hundredths = ticks * 100 / TICKS_PER_SECOND;
    text_print(text, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void cli_describe(Text *text, const RunResult *result)
{
    if (result->distance > 0) text_print(text, "%d m, ", result->distance);
    text_print(text, result->caught ? "caught after " : result->finished ? "finished in " : "unfinished after ");
    cli_write_time(text, result->ticks);
    text_print(text, " (%d ticks): score %d, faults %d, coins %d, peak bullets %d, hash %016" PRIx64 "\n",
               result->ticks, result->score, result->faults, result->coins, result->peak_bullets, result->hash);
}

void cli_answer_with(Call *call, const RunResult *result)
{
    if (!call->json) {
        cli_describe(&call->answer, result);
        return;
    }
    json_begin_object(&call->output, NULL);
    result_write(&call->output, result);
    json_end_object(&call->output);
}
