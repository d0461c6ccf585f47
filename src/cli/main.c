// The command-line tool: finds the command, reads its arguments, runs it and prints what it answered.

#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define ENTRY(stem) extern const Command stem##_command;
#include "registry/commands.inc"
#undef ENTRY

static const Command *const commands[] = {
#define ENTRY(stem) &stem##_command,
#include "registry/commands.inc"
#undef ENTRY
};

static const Option common_options[MAX_OPTIONS] = {
    {.name = "json", .help = "print one JSON value"},
    {.name = "assets", .value = "DIR", .help = "use the files in DIR, laid out like assets/, over the built-in ones"},
    {.name = "help", .help = "print this"},
};

static void write_row(Text *text, const char *prefix, const char *name, const char *value, const char *help)
{
    char left[64];
    snprintf(left, sizeof left, "%s%s %s", prefix, name, value ? value : "");
    text_print(text, "  %-22s %s\n", left, help);
}

static void write_options(Text *text, const Option *options)
{
    for (int i = 0; i < MAX_OPTIONS && options[i].name; i++)
        write_row(text, "--", options[i].name, options[i].value, options[i].help);
}

static void write_help(Text *text, const Command *command)
{
    if (command) {
        text_print(text, "Usage: hailrider %s%s%s [OPTION]...\n\nThis will %s.\n\n", command->name,
                   command->operand ? " " : "", command->operand ? command->operand : "", command->help);
        write_options(text, command->options);
    } else {
        text_print(text, "Usage: hailrider COMMAND [OPTION]...\n\n");
        for (int i = 0; i < COUNT_OF(commands); i++)
            write_row(text, "", commands[i]->name, commands[i]->operand, commands[i]->help);
        text_print(text, "\n");
        write_row(text, "--", "version", NULL, "print the versions of the simulation and the file formats");
    }
    write_options(text, common_options);
    if (!command || strcmp(command->name, "bench") == 0) {
        text_print(text, "\nBenches:\n");
        for (const Bench *const *bench = cli_benches; *bench; bench++)
            write_row(text, "", (*bench)->name, NULL, (*bench)->help);
    }
    text_print(text, "\nLEVEL is a name from `hailrider levels --all`, or a level file. REPLAY is a replay file, or a\n"
                     "file that holds a challenge link. A file to read may be -, for standard input.\n"
                     "Exit status: 0 done, 1 mismatch, 2 unreadable file or bad usage, 3 another version's replay.\n");
    if (!command) text_print(text, "`hailrider COMMAND --help` lists a command's own options.\n");
}

static bool take_command(Call *call, const char *name)
{
    NameAdvice advice = {.wrong = name};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) call->command = commands[i];
        name_advice_add(&advice, commands[i]->name);
    }
    return call->command || cli_refuse_name(call, "command", &advice);
}

static const Option *find_option(Call *call, const char *name)
{
    NameAdvice advice = {.wrong = name};
    const Option *tables[] = {call->command ? call->command->options : NULL, common_options};
    for (int t = 0; t < COUNT_OF(tables); t++) {
        for (int i = 0; tables[t] && i < MAX_OPTIONS && tables[t][i].name; i++) {
            if (strcmp(tables[t][i].name, name) == 0) return &tables[t][i];
            name_advice_add(&advice, tables[t][i].name);
        }
    }
    cli_refuse_name(call, "option", &advice);
    return NULL;
}

/// Reads `--name`, `--name value` or `--name=value`, and leaves `*at` on the last argument that it used.
static bool take_option(Call *call, char ***at)
{
    const char *word = **at + (strncmp(**at, "--", 2) == 0 ? 2 : 0);
    const char *equals = strchr(word, '=');
    const Option *option = find_option(call, equals ? arena_copy(call->arena, word, (size_t)(equals - word)) : word);
    if (!option) return false;
    const char *value = equals ? equals + 1 : "";
    const char *next = (*at)[1];
    if (option->value && !equals && next && strncmp(next, "--", 2) != 0) value = *++*at;
    if (option->value && !*value)
        cli_refuse(call, "--%s needs %s", option->name, option->value);
    else if (!option->value && equals)
        cli_refuse(call, "--%s takes no value", option->name);
    else if (option->value && !option->repeats && cli_option(call, option->name))
        cli_refuse(call, "--%s is given twice; keep one", option->name);
    else if (call->given_count == MAX_OPTION_USES)
        cli_refuse(call, "there are too many options; %d are allowed", MAX_OPTION_USES);
    if (*call->error.message) return false;
    call->given[call->given_count].name = option->name;
    call->given[call->given_count++].value = value;
    return true;
}

static bool take_word(Call *call, const char *word)
{
    if (!call->command) return take_command(call, word);
    if (!call->command->operand || (call->operand && !strstr(call->command->operand, "..."))) {
        cli_refuse(call, "\"%.80s\" is one argument too many", word);
        return false;
    }
    *ARENA_PUSH(call->arena, call->operands, call->operand_count) = word;
    call->operand = call->operands[0];
    return true;
}

static bool has_argument(char **arguments, const char *word)
{
    while (*arguments && strcmp(*arguments, word) != 0) arguments++;
    return *arguments != NULL;
}

static Status answer_with_help(Call *call, char **arguments)
{
    if (strcmp(*arguments, "help") == 0) arguments++;
    if (*arguments && **arguments != '-' && !take_command(call, *arguments)) return STATUS_UNREADABLE;
    write_help(&call->answer, call->command);
    return STATUS_DONE;
}

static Status answer_with_versions(Call *call)
{
    JsonWriter *json = &call->output;
    json_begin_object(json, NULL);
    json_put_int(json, "sim", SIM_VERSION);
    json_put_int(json, "replayFormat", REPLAY_FORMAT);
    json_put_int(json, "levelFormat", LEVEL_FORMAT);
    json_end_object(json);
    text_print(&call->answer, "Hailrider: simulation %d, replay format %d, level format %d\n", SIM_VERSION,
               REPLAY_FORMAT, LEVEL_FORMAT);
    return STATUS_DONE;
}

static Status run(Call *call, char **arguments)
{
    call->json = has_argument(arguments, "--json");
    if (has_argument(arguments, "--help") || has_argument(arguments, "-h") ||
        (*arguments && strcmp(*arguments, "help") == 0))
        return answer_with_help(call, arguments);
    if (has_argument(arguments, "--version")) return answer_with_versions(call);
    for (char **at = arguments; *at; at++) {
        bool is_option = (*at)[0] == '-' && (*at)[1] != '\0';
        if (!(is_option ? take_option(call, &at) : take_word(call, *at))) return STATUS_UNREADABLE;
    }
    if (!call->command) return cli_refuse(call, "a command is needed, such as levels, run or verify");
    if (call->command->operand && !(call->operand && *call->operand))
        return cli_refuse(call, "%s needs a %s", call->command->name, call->command->operand);
    const char *folder = cli_option(call, "assets");
    return !folder || cli_read_assets(call, folder) ? call->command->run(call) : STATUS_UNREADABLE;
}

static Status print_answer(Call *call, Status status)
{
    JsonWriter *json = &call->output;
    if (call->json && json->text.size == 0 && call->answer.size == 0) {
        json_begin_object(json, NULL);
        json_put_flag(json, "ok", false);
        json_put_string(json, "verdict", status == STATUS_OTHER_VERSION ? "other-version" : "unreadable");
        json_put_string(json, "error", call->error.message);
        json_end_object(json);
    }
    Text *answer = call->json && json->text.size > 0 ? &json->text : &call->answer;
    if (answer->size > 0 && answer->data[answer->size - 1] != '\n') text_print(answer, "\n");
    if (status != STATUS_DONE && *call->error.message)
        fprintf(stderr, "%s\n", text_shown(call->arena, call->error.message, "\n"));
    if ((answer->size == 0 || fputs(text_shown(call->arena, answer->data, "\n"), stdout) >= 0) && fflush(stdout) == 0)
        return status;
    fprintf(stderr, "hailrider: cannot write to standard output: %s\n", strerror(errno));
    return STATUS_UNREADABLE;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Call call = {.arena = &arena, .answer = {.arena = &arena}, .output = json_writer(&arena)};
    Status status = print_answer(&call, run(&call, arguments + (count > 0)));
    arena_free(&arena);
    return (int)status;
}
