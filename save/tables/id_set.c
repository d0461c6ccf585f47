#include "save/tables/id_set.h"

#include <stdlib.h>

int id_compare(const void *left, const void *right)
{
    Id a = *(const Id *)left, b = *(const Id *)right;
    return (a > b) - (a < b);
}

void id_set_add(IdSet *set, Arena *arena, Id id)
{
    *ARENA_PUSH(arena, set->ids, set->count) = id;
}

void id_set_sort(IdSet *set)
{
    if (set->count > 0) qsort(set->ids, (size_t)set->count, sizeof(Id), id_compare);
}

bool id_set_has(const IdSet *set, Id id)
{
    return set->count > 0 && bsearch(&id, set->ids, (size_t)set->count, sizeof(Id), id_compare) != NULL;
}
