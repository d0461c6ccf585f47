#pragma once

// What the tool's commands and benches share. A command is one file, src/cli/commands/NAME.c, that defines
// `const Command NAME_command`. A bench is one file, src/cli/benches/NAME.c, that defines `const Bench NAME_bench`.

#include "game/run/loaded_level.h"
#include "game/run/script.h"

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
    const char *operand; // the first
    const char **operands;
    int operand_count;
    bool json;
    AssetList assets; // from --assets
    struct {
        const char *name, *value;
    } given[MAX_OPTION_USES];
    int given_count;
    Text answer;       // for standard output, in words
    JsonWriter output; // or as one value, with --json. A refusal that leaves both empty gets one
    Error error;       // for standard error
} Call;

typedef struct Command {
    const char *name;
    const char *operand; // such as "LEVEL", or "REPLAY..." for several; NULL if it takes none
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

/// The next value of an option that repeats, or NULL. Start with `*cursor` at 0.
const char *cli_next_option(const Call *call, const char *name, int *cursor);

/// Reports bad usage.
Status cli_refuse(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);
/// The same for a name that is not one of those allowed. Returns false.
bool cli_refuse_name(Call *call, const char *what, const NameAdvice *advice);

/// Each of these fills in `call->error` when it fails.
bool cli_read_file(Call *call, const char *path, Asset *file);
bool cli_write_file(Call *call, const char *path, const Text *text);
bool cli_read_assets(Call *call, const char *folder);
/// LEVEL is a built-in level's name or a file's path. The setup includes --assets and --sim.
bool cli_level_setup(Call *call, const char *level, Setup *setup);
/// An input script, or else the inputs of a replay.
bool cli_read_script(Call *call, const char *path, Script *script);
/// The setup for a ride of LEVEL: what the script was ridden on, if it says, under what the options ask for. LEVEL
/// may then be the script's own `path`.
bool cli_script_setup(Call *call, const Script *script, const char *path, Setup *setup);
/// Leaves `sim` alone without --sim.
bool cli_choose_sim(Call *call, int32_t *sim);
/// Applies --upgrades and each --vehicle.
bool cli_choose_vehicles(Call *call, Loadout *loadout);
const Replay *cli_read_replay(Call *call, const char *path);
bool cli_write_replay(Call *call, const char *path, const Replay *replay);

/// A folder's visible entries, in order and ending with NULL; NULL if it cannot be listed.
const char **cli_list_folder(Arena *arena, const char *folder);
const char *cli_join_path(Arena *arena, const char *folder, const char *name);

/// Refuses an --out or a --trace that would overwrite the other, or a file that is being read.
bool cli_outputs_are_safe(Call *call);

#define TRACE_OPTION \
    { \
        .name = "trace", .value = "FILE.csv", .help = "write a row of figures for each tick" \
    }
#define SIM_OPTION \
    { \
        .name = "sim", .value = "N", .help = "use this version of the simulation, and its built-in files" \
    }
#define VEHICLE_OPTION \
    { \
        .name = "vehicle", .value = "NAME", .help = "ride this vehicle file in place of its kind's starter", \
        .repeats = true \
    }
#define UPGRADES_OPTION \
    { \
        .name = "upgrades", .value = "E,G,S", \
        .help = "levels of engine, grip and suspension, or one level for all three" \
    }

/// A result in a line of words.
void cli_describe(Text *text, const RunResult *result);
/// Answers with a result that has no events, in words or as JSON.
void cli_answer_with(Call *call, const RunResult *result);
/// Ticks as "0:23.45".
void cli_write_time(Text *text, int ticks);

/// Every bench, and then NULL.
extern const Bench *const cli_benches[];
