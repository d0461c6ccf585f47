#include "game/career/challenge.h"

// The setting holds, as a JSON string, the id of the replay to beat. The string is empty while no challenge stands.
#define SETTING "challenge"

ChallengeOutcome challenge_judge(const RunResult *player, const RunResult *challenger)
{
    if (!player->finished || !challenger->finished) return (ChallengeOutcome){0};
    // The run decides and not the mode, since a custom level can have a storm front too.
    if (player->distance > 0)
        return (ChallengeOutcome){true, RANK_BY_DISTANCE, player->distance - challenger->distance};
    return (ChallengeOutcome){true, RANK_BY_TIME, challenger->ticks - player->ticks};
}

void challenge_note_run(Store *store, const Replay *run, const RunResult *challenger)
{
    bool is_beaten = !challenger->finished || challenge_judge(&run->result, challenger).lead > 0;
    if (is_beaten && replay_unranked_reason(run) == NULL) store_set_setting(store, SETTING, "\"\"");
}
