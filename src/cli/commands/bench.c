#include "cli/cli.h"

#include <string.h>

#define ENTRY(stem) extern const Bench stem##_bench;
#include "registry/benches.inc"
#undef ENTRY

const Bench *const cli_benches[] = {
#define ENTRY(stem) &stem##_bench,
#include "registry/benches.inc"
#undef ENTRY
    NULL,
};

static const Bench *find_bench(Call *call)
{
    NameAdvice advice = {.wrong = call->operand};
    for (const Bench *const *bench = cli_benches; *bench; bench++) {
        if (strcmp((*bench)->name, call->operand) == 0) return *bench;
        name_advice_add(&advice, (*bench)->name);
    }
    cli_refuse_name(call, "bench", &advice);
    return NULL;
}

static void write_figure(Call *call, Figure figure)
{
    JsonWriter digits = json_writer(call->arena);
    if (isfinite(figure.value))
        text_print(&digits.text, figure.value == floor(figure.value) ? "%.0f" : "%.6g", figure.value);
    else
        json_put_null(&digits, NULL);
    json_put_written(&call->output, figure.name, &digits);
    text_print(&call->answer, "%-16s %s\n", figure.name, digits.text.data);
}

static Status run(Call *call)
{
    const Bench *bench = find_bench(call);
    if (!bench) return STATUS_UNREADABLE;
    int64_t count = bench->usual_count;
    Figure figures[MAX_FIGURES] = {0};
    if (!cli_number(call, "count", 1, bench->max_count, &count) || !bench->run(call, (int)count, figures))
        return STATUS_UNREADABLE;
    json_begin_object(&call->output, NULL);
    write_figure(call, (Figure){"count", (double)count});
    for (int i = 0; i < MAX_FIGURES && figures[i].name; i++) write_figure(call, figures[i]);
    json_end_object(&call->output);
    return STATUS_DONE;
}

const Command bench_command = {
    .name = "bench",
    .operand = "BENCH",
    .help = "time one part of the game",
    .options = {{.name = "count", .value = "N", .help = "how many bullets, cars or other bodies to simulate"}},
    .run = run,
};
