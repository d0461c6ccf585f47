#pragma once

#include "base/util.h"

enum { MAX_SPANS = 64 };

/// The parts of a world that are in use. Copies, snapshots and hashes cover these bytes and no others, so whatever
/// lies outside them must never affect a result: scratch space, and the unused ends of pools.
typedef struct {
    struct {
        const void *start;
        size_t size;
    } parts[MAX_SPANS];
    int count;
} Spans;

static inline void spans_add(Spans *spans, const void *start, size_t size)
{
    assert(spans->count < MAX_SPANS);
    spans->parts[spans->count].start = start;
    spans->parts[spans->count++].size = size;
}
