#pragma once

// Counts every allocation in the wasm, the libraries' too, so that status() can show that frames make none.

typedef struct {
    unsigned in_all, in_frames;
} HeapCounts;

extern HeapCounts heap_counts;
