#pragma once

// Ids to look up many times: add them all, sort, and then ask.

#include "save/tables/rows.h"

typedef struct {
    Id *ids;
    int count;
} IdSet;

void id_set_add(IdSet *set, Arena *arena, Id id);
void id_set_sort(IdSet *set);
bool id_set_has(const IdSet *set, Id id);

/// For qsort and bsearch, on anything that starts with an Id.
int id_compare(const void *left, const void *right);
