#include "app/web/heap.h"

#include <emscripten/heap.h>
#include <stdlib.h>

HeapCounts heap_counts;

// Emscripten's own definitions are weak, so these take their place.

void *malloc(size_t size)
{
    heap_counts.in_all++;
    return emscripten_builtin_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    heap_counts.in_all++;
    return emscripten_builtin_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    heap_counts.in_all++;
    return emscripten_builtin_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    heap_counts.in_all++;
    return emscripten_builtin_memalign(alignment, size);
}
