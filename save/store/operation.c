#include "save/store/operation.h"

#include "save/tables/ledger.h"
#include "save/tables/replay_list.h"
#include "save/tables/room.h"

#include <stdlib.h>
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
    AttachedFile *place = ARENA_PUSH(&operation->arena, operation->files, operation->file_count);
    for (; place > operation->files && place[-1].id > file; place--) *place = place[-1];
    *place = (AttachedFile){file, copy};
}

const char *operation_file(const Operation *operation, Id file)
{
    if (operation->file_count == 0) return NULL;
    const AttachedFile *found =
        bsearch(&file, operation->files, (size_t)operation->file_count, sizeof *found, id_compare);
    return found != NULL ? found->text : NULL;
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

static bool may_add_replay(const Operation *operation, const Save *save, Id replay)
{
    bool was_deleted = save_find(save, TABLE_DELETED_REPLAYS, &(DeletedReplay){replay}) != NULL;
    return operation_file(operation, replay) != NULL && !(was_deleted && operation->origin == ORIGIN_MIRROR);
}

/// A row is of no use without its file, so one that comes alone can only add to a replay that is there.
static unsigned file_rows(const Operation *operation, Save *save)
{
    Arena scratch = {0};
    Save usable = {.arena = &scratch};
    bool forked = false;
    SAVE_EACH (ReplayEntry, entry, &operation->gains, TABLE_REPLAYS)
        if (replay_list_find(save, entry->id) != NULL || may_add_replay(operation, save, entry->id))
            save_put(&usable, TABLE_REPLAYS, entry);
    save_merge_table(save, TABLE_REPLAYS, &usable);
    SAVE_EACH (TrackEntry, track, &operation->gains, TABLE_TRACKS) {
        if (operation->is_edit)
            forked = track_list_edit(save, *track, operation->lineage);
        else if (operation_file(operation, track->file) != NULL)
            save_put(&usable, TABLE_TRACKS, track);
    }
    if (usable.tables[TABLE_TRACKS].count > 0) track_list_import(save, &usable, operation->origin == ORIGIN_IMPORT);
    arena_free(&scratch);
    return forked ? NOTICE_FORKED : 0;
}

/// Merges the rows that have no file. Returns Notice bits.
static unsigned merge_progress(const Operation *operation, Save *save)
{
    Arena scratch = {0};
    Save gains = {.arena = &scratch};
    // Making room may drop some, and the operation has to stay as it is.
    save_merge(&gains, &operation->gains);
    bool tidied =
        operation->origin == ORIGIN_HERE ? room_make_for_run(save, &gains) : room_make_for_import(save, &gains);
    int64_t owed = ledger_owed(save);
    gains.tables[TABLE_REPLAYS] = gains.tables[TABLE_TRACKS] = (SaveTable){0};
    save_merge(save, &gains);
    arena_free(&scratch);
    return (tidied ? NOTICE_TIDIED : 0) | (ledger_owed(save) > owed ? NOTICE_OVERSPENT : 0);
}

unsigned operation_apply(Operation *operation, ScoreFile *score)
{
    Save *save = &score->save;
    save->overflowed = false;
    if (operation->purchase.item != NULL && !buy(&operation->purchase, save)) return NOTICE_DECLINED;
    if (operation->earning.coins > 0) pay(operation, score);

    unsigned notices = merge_progress(operation, save);
    notices |= file_rows(operation, save);
    if (operation->rolls_over) replay_list_roll_over(save);
    if (operation->empties_bin.count > 0) {
        replay_list_empty_bin(save, &operation->empties_bin);
        track_list_empty_bin(save, &operation->empties_bin);
    }
    score_file_add_receipt(score, operation->id);
    return notices | (save->overflowed ? NOTICE_CROWDED : 0);
}

unsigned operations_apply(Operation *first, ScoreFile *score)
{
    // A queue is stored in order, so one receipt vouches for every operation before it too.
    for (Operation *operation = first; operation != NULL; operation = operation->next)
        if (score_file_has_receipt(score, operation->id)) first = operation->next;
    unsigned notices = 0;
    for (Operation *operation = first; operation != NULL; operation = operation->next)
        notices |= operation_apply(operation, score);
    return notices;
}
