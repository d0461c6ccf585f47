#pragma once

// A level with everything that it needs, loaded and ready to ride.

#include "content/mode.h"
#include "save/replay/replay.h"

typedef struct LoadedLevel {
    Arena arena;
    Setup setup; // `tuning` keeps only files that differ from the built-in ones, and none unless they affect a run
    const Course *course;
    Hash identity;            // setup_identity of what was asked for
    int sharers;              // its holders besides the first
    struct LoadedLevel *base; // whose track and meshes it borrows, or NULL
} LoadedLevel;

/// Returns NULL and fills in `error` if there is no such level, or if a file is refused or not fetched yet. It copies
/// what it needs.
LoadedLevel *level_load(const Setup *setup, Error *error);
/// From now on, level_load refuses a level that is past sim/course/budget.h. A program that draws frames calls it.
void level_keep_to_budget(void);
/// Another hold on the same level, which never changes. Each hold ends with its own level_unload.
LoadedLevel *level_share(LoadedLevel *loaded);
/// A hold on the same level with landing help, as level_load would give it, but with nothing built again.
LoadedLevel *level_with_help(LoadedLevel *loaded);
/// `loaded` may be NULL.
void level_unload(LoadedLevel *loaded);

/// The setup for a built-in level or a daily course (game/career/daily.h), with starter vehicles.
Setup setup_for_level(const char *name);

/// Equal for setups that ask for exactly the same thing.
Hash setup_identity(const Setup *setup);

/// The file of a built-in level, such as "01", in any letter case. NULL if there is none.
const Asset *level_find(AssetList assets, const char *name);

/// The rules of a level when a setup asks for none: those that its built-in file names, or that the stretches name if
/// it is made of them. A daily course from before their first day has earlier ones.
const Rules *level_usual_rules(const char *id);
/// Whether a run under this version, which may be any number, rode the level as it is today. A custom level names its
/// own version, so any that the game has will do.
bool level_is_usually_on(const char *id, int64_t sim);

/// Whether the game has or can make a level of this id, in any letter case. If so, writes the id as the game spells it.
bool level_known_id(const char *given, char id[NAME_SIZE]);
