#include "save/tables/ledger.h"

int64_t ledger_earned(const Save *save)
{
    int64_t coins = 0;
    SAVE_EACH (Purse, purse, save, TABLE_PURSES) coins += purse->coins;
    // Rows with one id are neighbours.
    Id counted = 0;
    SAVE_EACH (Earning, earning, save, TABLE_EARNINGS) {
        if (earning->id != counted) coins += earning->coins;
        counted = earning->id;
    }
    return coins;
}

int64_t ledger_balance(const Save *save)
{
    int64_t coins = ledger_earned(save);
    SAVE_EACH (Purchase, purchase, save, TABLE_PURCHASES) coins -= purchase->price;
    return coins;
}

int64_t ledger_wallet(const Save *save)
{
    int64_t balance = ledger_balance(save);
    return balance > 0 ? balance : 0;
}

int64_t ledger_owed(const Save *save)
{
    return ledger_wallet(save) - ledger_balance(save);
}

bool ledger_lists(const Save *save, Id earning)
{
    SAVE_EACH (Earning, row, save, TABLE_EARNINGS)
        if (row->id == earning) return true;
    return false;
}

static Purse purse_of(const Save *save, Id id)
{
    Purse empty = {.id = id};
    const Purse *purse = save_find(save, TABLE_PURSES, &empty);
    return purse != NULL ? *purse : empty;
}

int64_t ledger_next_serial(const Save *save, Id purse)
{
    int64_t next = purse_of(save, purse).through;
    SAVE_EACH (Earning, earning, save, TABLE_EARNINGS)
        if (earning->purse == purse && earning->serial >= next) next = earning->serial + 1;
    return next;
}

void ledger_fold(Save *save, Id purse)
{
    Purse total = purse_of(save, purse);
    int64_t through = ledger_next_serial(save, purse) - LEDGER_LISTED;
    if (through <= total.through) return;
    total.through = through;
    int64_t before = ledger_earned(save);
    save_put(save, TABLE_PURSES, &total);
    save_drop_folded(save);
    // The total gains just what the list has lost, which leaves out an earning that another row still carries.
    total.coins += before - ledger_earned(save);
    save_put(save, TABLE_PURSES, &total);
}
