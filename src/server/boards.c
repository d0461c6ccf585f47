#include "server/boards.h"

#include "game/career/daily.h"
#include "game/career/outdated.h"
#include "game/career/outrun.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool board_exists_for(const char *level)
{
    return mode_of(level)->source != SOURCE_SEED || outrun_is_of_a_day(level);
}

static bool is_generated(const char *level)
{
    LevelSource source = mode_of(level)->source;
    return source == SOURCE_DATE || source == SOURCE_SEED;
}

bool board_of_run(const Replay *replay, char name[BOARD_NAME_SIZE])
{
    char level[NAME_SIZE] = "track";
    if (!replay->setup.custom.text && !(level_known_id(replay->setup.level, level) && board_exists_for(level)))
        return false;
    // A generated course follows from its name and its version, so that none has to be built to find its board.
    if (is_generated(level)) {
        snprintf(name, BOARD_NAME_SIZE, "%s-v%d", level, replay->sim);
        return true;
    }
    bool is_known = replay->content != 0 && loadout_is_stock(&replay->setup.loadout);
    Hash content = is_known ? replay->content : replay_starter_content(replay);
    snprintf(name, BOARD_NAME_SIZE, "%s-v%d-%016" PRIx64, level, replay->sim, content);
    return true;
}

bool board_of_level(const char *level, char name[BOARD_NAME_SIZE])
{
    char id[NAME_SIZE];
    if (!level_known_id(level, id)) return false;
    return board_of_run(&(Replay){.sim = level_usual_rules(id)->version, .setup = setup_for_level(id)}, name);
}

static bool is_todays(const char *level, int64_t seconds)
{
    char daily[NAME_SIZE], outrun[NAME_SIZE];
    daily_name(seconds, daily);
    outrun_of_day(mode_day(daily), outrun);
    return strcmp(level, daily) == 0 || strcmp(level, outrun) == 0;
}

Refusal board_judge(Arena *arena, const Verification *verification, int64_t seconds)
{
    const char *level = verification->loaded->setup.level;
    if (!board_exists_for(level)) return (Refusal){"no-board", "of Outrun's courses, only a day's has a board"};
    if (is_generated(level) && !is_todays(level, seconds))
        return (Refusal){"other-day", "a day's board takes runs on that day only, in UTC"};
    if (admission_vehicles(arena, verification)[0] != '\0')
        return (Refusal){"vehicles", "the boards are for starter vehicles with no upgrades"};
    return (Refusal){0};
}

uint32_t board_merit(const RunResult *result)
{
    enum { TICK_BITS = 17, MOST_METRES = (1 << (32 - TICK_BITS)) - 2 };
    _Static_assert(BOARD_MOST_TICKS < 1 << TICK_BITS, "a run's ticks fit under its distance");
    uint32_t short_by = result->caught ? 1 + MOST_METRES - (uint32_t)min_int(result->distance, MOST_METRES) : 0;
    return short_by << TICK_BITS | (uint32_t)result->ticks;
}

bool board_is_costly(const Replay *replay)
{
    enum { ORDINARY_TICKS = 4 * 60 * TICKS_PER_SECOND };
    return replay->setup.custom.text || replay->result.ticks > ORDINARY_TICKS;
}
