#pragma once

// Missions teach the deep moves, and pay in looks. They are in assets/courses/missions.json. The look in use is
// stored as a setting, and counts only once its mission is done.

#include "content/fields.h"
#include "save/replay/replay.h"
#include "save/tables/save.h"

enum { ACTIVE_MISSIONS = 3 };

typedef enum { REWARD_TRAIL, REWARD_OUTFIT, REWARD_POSE, REWARD_KIND_COUNT } RewardKind;
extern const char *const reward_names[];

typedef struct {
    char id[TEXT_SIZE];
    int32_t feat; // Feat
    int32_t count;
    int32_t world; // of the campaign, in which it must be done; or 0 for anywhere
    int32_t look;  // RewardKind
    Vec3 colour, second_colour;
    int32_t pose;
} Mission;

extern const Field mission_fields[];

const Mission *missions_all(int *count);

bool mission_is_done(const Save *save, const Mission *mission);

/// Fills in the places of the open ones, and returns how many there are.
int missions_open(const Save *save, int places[ACTIVE_MISSIONS]);

/// The same for those that a fresh run completes, which it adds to `gains`.
int missions_complete(const Save *save, const Replay *run, Save *gains, int places[ACTIVE_MISSIONS]);

/// The mission whose look of this kind is in use, or NULL. The setting "look.KIND" holds its id, in quotes.
const Mission *missions_worn(const Save *save, RewardKind kind);
