#include "game/career/challenge.h"

#include "game/career/best_runs.h"
#include "save/tables/replay_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The setting holds, as a JSON string, the id of the replay to beat. The string is empty while no challenge stands.
#define SETTING "challenge"

ChallengeOutcome challenge_judge(const RunResult *player, const RunResult *challenger, float line)
{
    if (!player->finished || !challenger->finished) return (ChallengeOutcome){0};
    if (player->caught == challenger->caught && result_metres(player) == result_metres(challenger))
        return (ChallengeOutcome){true, RANK_BY_TIME, challenger->ticks - player->ticks};
    int ours = player->caught ? player->distance : (int)line,
        theirs = challenger->caught ? challenger->distance : (int)line;
    int margin = max_int(abs(ours - theirs), 1);
    return (ChallengeOutcome){true, RANK_BY_DISTANCE, result_compare(player, challenger) < 0 ? margin : -margin};
}

void challenge_note_run(Store *store, const Replay *run, const RunResult *challenger, const char *id)
{
    char quoted[NAME_SIZE + 2];
    snprintf(quoted, sizeof quoted, "\"%s\"", id);
    bool stands = id[0] != '\0' && strcmp(save_setting(store_view(store), SETTING, ""), quoted) == 0;
    if (stands && result_compare(&run->result, challenger) < 0 && replay_unranked_reason(run) == NULL)
        store_set_setting(store, SETTING, "\"\"");
}

bool challenge_is_old_news(const Save *save, Id id)
{
    const ReplayEntry *theirs = replay_list_find(save, id);
    const ReplayEntry *ours =
        theirs ? replay_list_find(save, best_runs_of_level(save, theirs->level, theirs->content)) : NULL;
    if (ours == NULL || ours->sim != theirs->sim) return false;
    RunResult best = replay_list_result(ours), challenger = replay_list_result(theirs);
    return result_compare(&best, &challenger) < 0;
}
