#pragma once

// What the tool's commands and benches share. A command is one file, src/cli/commands/NAME.c, that defines
// `const Command NAME_command`. A bench is one file, src/cli/benches/NAME.c, that defines `const Bench NAME_bench`.

#include "game/stage.h"

/// Exit statuses.
typedef enum { STATUS_DONE, STATUS_MISMATCH, STATUS_UNREADABLE, STATUS_OTHER_VERSION } Status;

enum { MAX_OPTIONS = 12, MAX_OPTION_USES = 32 };

typedef struct {
    const char *name;  // without its dashes
    const char *value; // what follows it, as help shows it; NULL for a switch
    const char *help;
    bool repeats;
} Option;

/// One use of the tool.
typedef struct {
    Arena *arena; // lasts until the tool exits
    const struct Command *command;
    const char *operand;
    bool json;
    AssetList assets; // from --assets
    struct {
        const char *name, *value;
    } given[MAX_OPTION_USES];
    int given_count;
    Error error; // printed if the command returns STATUS_UNREADABLE
} Call;

typedef struct Command {
    const char *name;
    const char *operand; // such as "LEVEL"; NULL if it takes none
    const char *help;
    Option options[MAX_OPTIONS];
    Status (*run)(Call *call);
} Command;

/// One figure of a bench's report. `count` is printed for it.
typedef struct {
    const char *name; // a JSON key
    double value;
} Figure;

enum { MAX_FIGURES = 16 };

typedef struct {
    const char *name;
    const char *help;
    int usual_count, max_count; // for --count
    /// Fills in `figures` from the first; the rest stay zeroed. Returns false, with `call->error`, if it cannot run.
    bool (*run)(Call *call, int count, Figure figures[MAX_FIGURES]);
} Bench;

/// CPU seconds that this process has used: steadier than the wall clock on a busy machine.
double cli_cpu_seconds(void);

/// An option's value, "" for a switch, or NULL if it was not given.
const char *cli_option(const Call *call, const char *name);
/// Leaves `value` alone if the option was not given. Fails unless it is a whole number in the range.
bool cli_number(Call *call, const char *name, int64_t min, int64_t max, int64_t *value);

/// Reports bad usage.
Status cli_refuse(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/// Each of these fills in `call->error` when it fails.
bool cli_read_file(Call *call, const char *path, Asset *file);
bool cli_write_file(Call *call, const char *path, const Text *text);
bool cli_read_assets(Call *call, const char *folder);
/// LEVEL is a built-in level's name or a file's path. The setup includes --assets.
bool cli_level_setup(Call *call, const char *level, Setup *setup);
const Replay *cli_read_replay(Call *call, const char *path);
