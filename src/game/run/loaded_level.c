#include "game/run/loaded_level.h"

#include "game/career/daily.h"
#include "game/career/first_daily.h"
#include "game/career/outrun.h"
#include "sim/course/assembly.h"

#include <stdio.h>
#include <string.h>

#define LEVEL_FOLDER "levels"

static bool keeps_to_budget;

void level_keep_to_budget(void)
{
    keeps_to_budget = true;
}

Setup setup_for_level(const char *name)
{
    Setup setup = {0};
    snprintf(setup.level, sizeof setup.level, "%s", name);
    return setup;
}

Hash setup_identity(const Setup *setup)
{
    Hash hash = hash_word(hash_string(HASH_START, setup->level), (Hash)setup->sim);
    if (setup->custom.text) hash = hash_bytes(hash, setup->custom.text, setup->custom.size);
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) hash = hash_string(hash, setup->loadout.vehicles[kind]);
    hash = hash_bytes(hash, setup->loadout.upgrades, sizeof setup->loadout.upgrades);
    hash = hash_bytes(hash, setup->loadout.paints, sizeof setup->loadout.paints);
    hash = hash_word(hash, (Hash)setup->loadout.landing_help);
    for (int i = 0; i < setup->tuning.count; i++) {
        const Asset *file = &setup->tuning.files[i];
        hash = hash_bytes(hash_string(hash, file->path), file->text, file->size);
    }
    return hash;
}

const Asset *level_find(AssetList assets, const char *name)
{
    char stem[NAME_SIZE];
    for (int i = 0; i < assets.count; i++) {
        if (asset_name_in(&assets.files[i], LEVEL_FOLDER, stem) && name_equals(stem, name)) return &assets.files[i];
    }
    return NULL;
}

bool level_known_id(const char *given, char id[NAME_SIZE])
{
    if (snprintf(id, NAME_SIZE, "%s", given) >= NAME_SIZE) return false;
    name_make_lower(id);
    LevelSource source = mode_of(id)->source;
    return source == SOURCE_ASSETS ? level_find(BUILT_IN_ASSETS, id) != NULL : source != SOURCE_SETUP;
}

const Rules *level_usual_rules(const char *id)
{
    bool is_made = mode_of(id)->source != SOURCE_ASSETS;
    const Asset *file = is_made ? asset_find(BUILT_IN_ASSETS, STRETCHES_PATH) : level_find(BUILT_IN_ASSETS, id);
    if (!file || mode_is_custom(id)) return rules_newest();
    return daily_rules(id, rules_of(built_in_asset_sims[file - built_in_assets]));
}

bool level_is_usually_on(const char *id, int64_t sim)
{
    return sim_is_known(sim) && (mode_is_custom(id) || rules_of((int)sim) == level_usual_rules(id));
}

static void refuse_level_name(AssetList assets, const char *name, Error *error)
{
    NameAdvice advice = {.wrong = name};
    char stem[NAME_SIZE];
    for (int i = 0; i < assets.count; i++) {
        if (asset_name_in(&assets.files[i], LEVEL_FOLDER, stem)) name_advice_add(&advice, stem);
    }
    error_at(error, name, (Place){1, 1}, ERROR_NO_SUCH_LEVEL, name_advice_error(&advice, error));
}

static bool read_level(Arena *arena, const Library *library, Setup *setup, Level *level, Error *error)
{
    if (setup->custom.text) return level_parse(arena, library, &setup->custom, level, error);
    LevelSource source = mode_of(setup->level)->source;
    bool is_designed = rules_of(library->sim)->designs_courses;
    if (source == SOURCE_DATE && !is_designed) {
        first_daily_level(arena, setup->level, mode_day(setup->level), level);
        return true;
    }
    if (is_designed && (source == SOURCE_DATE || source == SOURCE_SEED)) {
        const Stretches *stretches = stretches_read(arena, library, error);
        if (!stretches) return false;
        Asset made = (source == SOURCE_DATE ? daily_file : outrun_file)(arena, stretches, setup->level);
        return level_parse(arena, library, &made, level, error);
    }
    const Asset *file = level_find(library->assets, setup->level);
    if (!file) {
        refuse_level_name(library->assets, setup->level, error);
        return false;
    }
    asset_name_in(file, LEVEL_FOLDER, setup->level);
    return asset_expect_fetched(file, error) && level_parse(arena, library, file, level, error);
}

static const Course *load_course(Arena *arena, Setup *setup, AssetList tuning, Error *error)
{
    const Rules *rules = setup->sim ? daily_rules(setup->level, rules_of(setup->sim)) : level_usual_rules(setup->level);
    const Library *library = library_load_for(arena, rules->version, tuning, error);
    Level level;
    if (!library || !read_level(arena, library, setup, &level, error)) return NULL;
    if (setup->sim) level.sim = library->sim;
    return (keeps_to_budget ? course_build_in_budget : course_build)(arena, library, &level, &setup->loadout, error);
}

static bool could_affect_run(const Setup *setup, AssetList built_in, const Asset *file)
{
    char name[NAME_SIZE];
    if (!asset_path_is_json(file->path) || assets_hold(built_in, file)) return false;
    return !asset_name_in(file, LEVEL_FOLDER, name) || strcmp(name, setup->level) == 0;
}

/// The files that a replay must carry. If there are any, the run is a tuned one.
static AssetList effective_tuning(LoadedLevel *loaded)
{
    AssetList given = loaded->setup.tuning;
    AssetList built_in = built_in_assets_of(&loaded->arena, loaded->course->rules->version);
    Asset *files = ARENA_NEW(&loaded->arena, Asset, given.count);
    int count = 0;
    for (int i = 0; i < given.count; i++) {
        if (could_affect_run(&loaded->setup, built_in, &given.files[i])) files[count++] = given.files[i];
    }
    if (count > 0) {
        Arena scratch = {0};
        Error ignored;
        const Course *untuned = load_course(&scratch, &loaded->setup, (AssetList){0}, &ignored);
        if (untuned && untuned->content_hash == loaded->course->content_hash) count = 0;
        arena_free(&scratch);
    }
    return (AssetList){files, count};
}

LoadedLevel *level_load(const Setup *setup, Error *error)
{
    Arena arena = {0};
    LoadedLevel *loaded = ARENA_NEW(&arena, LoadedLevel, 1);
    loaded->arena = arena;
    loaded->identity = setup_identity(setup);
    loaded->setup = setup_copy(&loaded->arena, setup);
    if (setup->custom.text) memset(loaded->setup.level, 0, NAME_SIZE);
    loaded->course = load_course(&loaded->arena, &loaded->setup, loaded->setup.tuning, error);
    if (!loaded->course) {
        level_unload(loaded);
        return NULL;
    }
    // Landing help is no assist where it changes nothing.
    loaded->setup.loadout.landing_help &= course_has_bets(loaded->course);
    loaded->setup.tuning = effective_tuning(loaded);
    return loaded;
}

LoadedLevel *level_share(LoadedLevel *loaded)
{
    loaded->sharers++;
    return loaded;
}

LoadedLevel *level_with_help(LoadedLevel *loaded)
{
    if (!course_has_bets(loaded->course)) return level_share(loaded);
    Arena arena = {0};
    LoadedLevel *helped = ARENA_NEW(&arena, LoadedLevel, 1);
    Course *course = ARENA_NEW(&arena, Course, 1);
    *course = *loaded->course;
    course->landing_is_a_bet = false;
    *helped = (LoadedLevel){arena, loaded->setup, course, .base = level_share(loaded)};
    helped->setup.loadout.landing_help = true;
    helped->identity = setup_identity(&helped->setup);
    return helped;
}

void level_unload(LoadedLevel *loaded)
{
    if (!loaded || loaded->sharers-- > 0) return;
    level_unload(loaded->base);
    Arena arena = loaded->arena; // it holds the level itself
    arena_free(&arena);
}
