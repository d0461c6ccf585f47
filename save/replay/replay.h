#pragma once

// A run, recorded. Its inputs reproduce it exactly on the same simulation and content; its pose path shows it on
// any other. docs/replays.md describes the file.

#include "save/replay/pose_path.h"
#include "sim/world.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_HASH_TICKS = 30,    // between two periodic hashes
    REPLAY_MAX_TRICKS = 16384, // later ones still score, but are not listed; the same goes for crashes
    REPLAY_MAX_FILES = 256,
    REPLAY_MAX_CARRIED_BYTES = 8 << 20, // of its custom level and tuned files together, without blanks
};

typedef enum {
    RIDER_PLAYER,
    RIDER_EXPERT,
    RIDER_CASUAL,
    RIDER_SCRIPT,
    RIDER_AUTHOR,
    RIDER_SOLVER,
    RIDER_BLIND,
    RIDER_SECRET,
    RIDER_UNCUT,
} Rider;
/// By Rider, then NULL.
extern const char *const rider_names[];

/// Bits for what happened in a run that its inputs cannot show. Each makes it unranked.
typedef enum {
    MARK_ASSISTED = 1,
    MARK_TAKEN_OVER = 2,
    MARK_RETUNED = 4, // the tuning changed in mid-run, so only the pose path can show it
    MARK_PRACTICE = 8,
} Mark;
/// By bit, then NULL.
extern const char *const mark_names[];

/// Names a custom level that has no file of its own, in messages.
#define CUSTOM_LEVEL_PATH "level"

/// How it is known whether a run was caught. Release 2 did not record that: see game/replay/ending.h.
typedef enum { ENDING_RECORDED, ENDING_ASSUMED, ENDING_TRACED } EndingSource;

typedef struct {
    Flag finished; // The run came to its end: at the finish line, or where a final front caught it.
    int32_t ticks, score, faults, coins, peak_bullets;
    int32_t distance; // m, if the run was one from a storm front; otherwise 0
    Flag caught;
    EndingSource ending_source;
    Hash hash; // of the final world
} RunResult;

bool result_crossed_line(const RunResult *result);

/// The metres by which a run is measured, or 0 if its measure is its time.
int result_metres(const RunResult *result);

/// Below zero if `a` is the better of two runs on one level, and 0 for a dead heat. Those that crossed the line come
/// first, then those that were caught, and then the unfinished. Within each, distance ranks first, and then time.
int result_compare(const RunResult *a, const RunResult *b);

typedef struct {
    int32_t tick;
    int32_t count; // as in EVENT_TRICK
    char name[NAME_SIZE];
} ReplayTrick;

/// What missions count in a run.
typedef enum {
    FEAT_FLIPS,
    FEAT_PERFECTS,
    FEAT_DOUBLES,
    FEAT_PERFECT_DOUBLES,
    FEAT_FRONTFLIPS,
    FEAT_ROLLS,
    FEAT_SPINS,
    FEAT_POSES,
    FEAT_WHEELIES,
    FEAT_DRIFTS,
    FEAT_BOUNDS,
    FEAT_SLIDES,
    FEAT_GRAZES,
    FEAT_DEFLECTS,
    FEAT_COMBO,
    FEAT_DISTANCE,
    FEAT_CARROTS,
    FEAT_CUTS,
    FEAT_STRUCTURES, // whole seconds on them
    FEAT_MOVING,     // whole seconds on those that are moving
    FEAT_COUNT,
} Feat;

/// In place of a version of the simulation: the one that the level names.
enum { USUAL_SIM = 0 };

/// What a run is ridden on.
typedef struct {
    char level[NAME_SIZE]; // a built-in level's name, such as "01"; empty for a custom one
    Asset custom;          // a custom level's file; its text is NULL otherwise
    AssetList tuning;      // files that replace or join the built-in ones
    Loadout loadout;
    int32_t sim; // or USUAL_SIM
} Setup;

typedef struct {
    // The summary.
    int32_t sim;  // the version of the simulation that it was ridden on
    Hash content; // the course's content hash
    Setup setup;
    char title[TEXT_SIZE]; // the level's name
    int32_t rider;         // Rider
    char name[TEXT_SIZE];  // what the player calls themselves, or empty. It is no part of the seal
    uint32_t marks;        // Mark bits
    RunResult result;

    const Input *inputs; // one for each of `result.ticks`
    Path path;
    const uint32_t *hashes; // of the world and all inputs so far, every REPLAY_HASH_TICKS; none with a coarse path
    int hash_count;
    const ReplayTrick *tricks;
    int trick_count;
    const int32_t *crashes; // ticks
    int crash_count;
    const int32_t *checkpoints; // the tick at which each was passed
    int checkpoint_count;
    Hash seal;                 // replay_seal, as recorded
    bool boss_escaped;         // known only while it is fresh from the recorder
    int32_t feats[FEAT_COUNT]; // likewise
    bool irregular;            // its packed inputs or path are not as the game would have written them
} Replay;

/// Reads a replay's text, of any simulation version. It checks the form alone; game/replay/verify.h checks the run.
/// Returns NULL and fills in `error` if the text is cut off, malformed or passes a limit.
const Replay *replay_read(Arena *arena, const char *file, const char *bytes, size_t size, Error *error);
/// The same, from parsed JSON in `reader`'s arena.
bool replay_read_json(Reader *reader, const Json *root, Replay *replay);
/// Whether a file is meant as a replay, however faulty. A level and the stretches name a "sim" too.
bool replay_is_meant(const Json *root);

/// The file's text. The same run always gives the same text.
Text replay_write(Arena *arena, const Replay *replay);

/// The start of that text: all but the periodic hashes, the packed streams and the closing brace.
void replay_write_head(JsonWriter *json, const Replay *replay);

/// The members "level", "vehicles", "landingHelp" and "tuning", which an input script may have too. Only the first is
/// needed.
void setup_write(JsonWriter *json, const Setup *setup);
bool setup_read(Reader *reader, const Json *root, int sim, Setup *setup);

/// A copy that shares no memory with the original.
Replay *replay_copy(Arena *arena, const Replay *replay);
Setup setup_copy(Arena *arena, const Setup *setup);

/// Ties the level's name, the rider and the marks to the inputs and the result, so that none can be edited alone.
/// Equal runs have equal seals, so it also serves as a run's identity.
Hash replay_seal(const Replay *replay);

/// Why the run can set no record, such as REASON_BOT, or NULL if it is ranked. This checks the seal, but does
/// not re-simulate: verify a replay from elsewhere before trusting it.
const char *replay_unranked_reason(const Replay *replay);

/// The same for a run that is still under way: from its rider, marks and tuning alone.
const char *origin_unranked_reason(const Replay *replay);

/// Whether two loadouts differ in paint at most.
bool loadout_rides_like(const Loadout *a, const Loadout *b);
/// Whether every vehicle in the loadout is a starter with no upgrades. Paint makes no difference.
bool loadout_is_stock(const Loadout *loadout);

/// How a result is written, but for its hash.
extern const Field result_fields[];

/// These write an object's members, without its braces.
void result_write(JsonWriter *json, const RunResult *result);
void trick_write(JsonWriter *json, const ReplayTrick *trick);
/// A list of them.
void tricks_write(JsonWriter *json, const char *key, const ReplayTrick *tricks, int count);
