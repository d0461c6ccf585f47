#include "server/admission.h"

#include "game/career/loadout.h"
#include "game/run/script.h"

#include <string.h>

const char *admission_cause(Arena *arena, const Error *error)
{
    const ErrorPart *whole = &error->parts[0];
    const char *colon = strstr(error->message + whole->file_end, ": ");
    const char *cause = whole->file_end > 0 && colon ? colon + 2 : error->message;
    return arena_copy(arena, cause, strlen(cause));
}

static Refusal refusal(Arena *arena, const char *code, const char *heading, const char *cause)
{
    Text text = {.arena = arena};
    text_print(&text, "%s%s", heading, cause);
    return (Refusal){code, text.data};
}

static bool repeats(const Replay *replay, const AuthorRun *stored)
{
    int ticks = replay->result.ticks;
    if (stored->ticks < ticks) return false;
    Arena scratch = {0};
    const Input *inputs = script_of_stored(&scratch, stored).inputs;
    bool is_same = inputs && memcmp(inputs, replay->inputs, (size_t)ticks * sizeof(Input)) == 0;
    arena_free(&scratch);
    return is_same;
}

Refusal admission_judge(Arena *arena, const Verification *verification)
{
    if (verification->verdict == VERDICT_MISMATCH)
        return refusal(arena, "altered", "altered: ", admission_cause(arena, &verification->error));
    if (verification->verdict != VERDICT_VERIFIED)
        return (Refusal){verdict_names[verification->verdict], admission_cause(arena, &verification->error)};
    const char *unranked = verify_unranked_reason(verification);
    if (unranked)
        return refusal(arena, strcmp(unranked, REASON_BOT) == 0 ? "bot" : "unranked",
                       "unranked: ", wording_english(unranked));
    const Replay *replay = verification->replay;
    const Level *level = &verification->loaded->course->level;
    if (!admission_is_trivial(replay) && (repeats(replay, &level->author_run) || repeats(replay, &level->secret_run)))
        return (Refusal){"author", "a copy: it has the very inputs of the author's run that the level stores"};
    return (Refusal){0};
}

const char *admission_vehicles(Arena *arena, const Verification *verification)
{
    return loadout_write(arena, &verification->replay->setup.loadout, verification->loaded->course->vehicles_used);
}

bool admission_is_trivial(const Replay *replay)
{
    enum { CHANGES_BY_CHANCE = 8 };
    int changes = 0;
    for (int tick = 1; tick < replay->result.ticks; tick++)
        changes += memcmp(&replay->inputs[tick], &replay->inputs[tick - 1], sizeof(Input)) != 0;
    return changes <= CHANGES_BY_CHANCE;
}

Hash admission_inputs_key(const Replay *replay)
{
    return hash_bytes(HASH_START, replay->inputs, (size_t)replay->result.ticks * sizeof(Input));
}
