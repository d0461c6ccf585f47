#pragma once

// What a Store needs from its platform.

#include "save/store/files.h"
#include "save/tables/rows.h"

typedef struct Store Store;

typedef struct {
    Files files;
    Id seed;                         // random, and different for every Store
    Stamp (*now)(void);              // it need not be right, or even go forward
    void (*on_change)(Store *store); // an operation was queued; may be NULL
} StoreHost;

/// A host on a folder, with the system's clock and random numbers. `root` must outlive it.
StoreHost store_host_for_folder(const char *root, void (*on_change)(Store *store));
