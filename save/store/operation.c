#include "save/store/operation.h"

#include "save/tables/ledger.h"
#include "save/tables/replay_list.h"

#include <string.h>

Operation *operation_new(Id id)
{
    Arena arena = {0};
    Operation *operation = ARENA_NEW(&arena, Operation, 1);
    *operation = (Operation){.arena = arena, .id = id, .gains.arena = &operation->arena};
    return operation;
}

void operation_free(Operation *operation)
{
    Arena arena = operation->arena;
    arena_free(&arena);
}

void operation_attach(Operation *operation, Id file, const char *text)
{
    assert(file == replay_list_id(text));
    const char *copy = arena_copy(&operation->arena, text, strlen(text));
    *ARENA_PUSH(&operation->arena, operation->files, operation->file_count) = (AttachedFile){file, copy};
}

const char *operation_file(const Operation *operation, Id file)
{
    for (int i = 0; i < operation->file_count; i++)
        if (operation->files[i].id == file) return operation->files[i].text;
    return NULL;
}

static bool buy(const Purchase *purchase, Save *save)
{
    if (save_find(save, TABLE_PURCHASES, purchase) != NULL) return true;
    if (purchase->price > 0 && ledger_balance(save) < purchase->price) return false;
    save_put(save, TABLE_PURCHASES, purchase);
    return true;
}

static void pay(Operation *operation, ScoreFile *score)
{
    Earning *earning = &operation->earning;
    // An attempt whose outcome was never heard may since have been folded out of sight. In that doubt, not paying is
    // the smaller harm.
    if (ledger_lists(&score->save, earning->id) || save_has_folded(&score->save, earning)) return;
    if (score->purse != 0) {
        earning->purse = score->purse;
        earning->serial = ledger_next_serial(&score->save, score->purse);
        operation->just_placed = true;
    }
    save_put(&score->save, TABLE_EARNINGS, earning);
}

/// A row is of no use without its file, so one that comes alone can only add to a row that is there.
static void file_replays(const Operation *operation, Save *save)
{
    SAVE_EACH (ReplayEntry, entry, &operation->gains, TABLE_REPLAYS)
        if (replay_list_find(save, entry->id) != NULL || operation_file(operation, entry->id) != NULL)
            save_put(save, TABLE_REPLAYS, entry);
    replay_list_roll_over(save);
}

static void file_tracks(const Operation *operation, Save *save)
{
    SAVE_EACH (TrackEntry, track, &operation->gains, TABLE_TRACKS)
        if (track->file == 0 || operation_file(operation, track->file) != NULL) save_put(save, TABLE_TRACKS, track);
}

bool operation_apply(Operation *operation, ScoreFile *score)
{
    Save *save = &score->save;
    if (operation->purchase.item != NULL && !buy(&operation->purchase, save)) return false;
    if (operation->earning.coins > 0) pay(operation, score);
    if (operation->deleted != 0) save_remove(save, TABLE_REPLAYS, &(ReplayEntry){.id = operation->deleted});

    Save without_files = operation->gains;
    without_files.tables[TABLE_REPLAYS] = without_files.tables[TABLE_TRACKS] = (SaveTable){0};
    save_merge(save, &without_files);
    file_tracks(operation, save);
    // A replay that is unpinned here and pinned in an import can roll over in the first pass, and would come back with
    // the next import. The second pass brings it back now, so that importing again changes nothing.
    file_replays(operation, save);
    file_replays(operation, save);

    score_file_add_receipt(score, operation->id);
    return true;
}

bool operations_apply(Operation *first, ScoreFile *score)
{
    // A queue is stored in order, so one receipt vouches for every operation before it too.
    for (Operation *operation = first; operation != NULL; operation = operation->next)
        if (score_file_has_receipt(score, operation->id)) first = operation->next;
    bool all = true;
    for (Operation *operation = first; operation != NULL; operation = operation->next)
        all &= operation_apply(operation, score);
    return all;
}
