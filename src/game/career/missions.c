#include "game/career/missions.h"

#include "game/career/campaign.h"
#include "game/replay/feats.h"

#include <stdio.h>
#include <string.h>

const char *const reward_names[] = {"trail", "outfit", "pose", NULL};

const Field mission_fields[] = {
    FIELD(Mission, id, FIELD_TEXT, .required = true),
    FIELD(Mission, feat, FIELD_CHOICE, .choices = feat_names, .required = true),
    FIELD(Mission, count, FIELD_INT, .min = 1, .max = 100000, .required = true),
    FIELD(Mission, world, FIELD_INT, .max = 5),
    FIELD(Mission, look, FIELD_CHOICE, .choices = reward_names, .required = true),
    FIELD(Mission, colour, FIELD_COLOUR),
    FIELD(Mission, second_colour, FIELD_COLOUR),
    FIELD(Mission, pose, FIELD_INT, .max = 9),
    {0},
};

const Mission *missions_all(int *count)
{
    static Arena arena;
    static Mission *missions;
    static int known;
    if (missions == NULL) {
        Error error;
        const Asset *file = asset_find(BUILT_IN_ASSETS, "courses/missions.json");
        Reader reader = {.file = file->path, .arena = &arena, .error = &error};
        JSON_EACH (row, json_member(json_parse(&arena, file->path, file->text, file->size, &error), "missions"))
            if (!fields_read(&reader, row, TERM_A_ROW, mission_fields, ARENA_PUSH(&arena, missions, known))) known--;
    }
    *count = known;
    return missions;
}

bool mission_is_done(const Save *save, const Mission *mission)
{
    return save_find(save, TABLE_MISSIONS, &(FinishedMission){mission->id}) != NULL;
}

int missions_open(const Save *save, int places[ACTIVE_MISSIONS])
{
    int count = 0, open = 0;
    const Mission *missions = missions_all(&count);
    for (int i = 0; i < count && open < ACTIVE_MISSIONS; i++)
        if (!mission_is_done(save, &missions[i])) places[open++] = i;
    return open;
}

int missions_complete(const Save *save, const Replay *run, Save *gains, int places[ACTIVE_MISSIONS])
{
    const Mission *missions = missions_all(&(int){0});
    int done = 0;
    for (int i = 0, open = missions_open(save, places); i < open; i++) {
        const Mission *mission = &missions[places[i]];
        if (run->feats[mission->feat] < mission->count) continue;
        if (mission->world != 0 && mission->world != campaign_world(run->setup.level)) continue;
        save_put(gains, TABLE_MISSIONS, &(FinishedMission){mission->id});
        places[done++] = places[i];
    }
    return done;
}

const Mission *missions_worn(const Save *save, RewardKind kind)
{
    char key[NAME_SIZE], quoted[TEXT_SIZE + 2];
    snprintf(key, sizeof key, "look.%s", reward_names[kind]);
    const char *chosen = save_setting(save, key, "");
    int count = 0;
    const Mission *missions = missions_all(&count);
    for (const Mission *mission = missions; mission < missions + count; mission++) {
        snprintf(quoted, sizeof quoted, "\"%s\"", mission->id);
        if (mission->look == (int)kind && strcmp(quoted, chosen) == 0 && mission_is_done(save, mission)) return mission;
    }
    return NULL;
}
