#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, BLOCK_SIZE = 64 * 1024, FIRST_CAPACITY = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    size_t used, size;
    size_t padding;
    char data[];
} ArenaBlock;
_Static_assert(sizeof(ArenaBlock) % ALIGNMENT == 0, "data is as aligned as its block");

static ArenaBlock *checked(ArenaBlock *block)
{
    if (block) return block;
    fputs("hailrider: out of memory\n", stderr);
    abort();
}

void *arena_alloc(Arena *arena, size_t size)
{
    assert(size <= PTRDIFF_MAX); // and so not a negative count
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    ArenaBlock *block = arena->block;
    if (!block || block->size - block->used < size) {
        size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = checked(aligned_alloc(ALIGNMENT, sizeof(ArenaBlock) + capacity));
        *block = (ArenaBlock){.previous = arena->block, .size = capacity};
        arena->block = block;
    }
    void *memory = block->data + block->used;
    block->used += size;
    return memset(memory, 0, size);
}

char *arena_copy(Arena *arena, const void *data, size_t size)
{
    assert(data || size == 0);
    char *copy = arena_alloc(arena, size + 1);
    if (size > 0) memcpy(copy, data, size);
    return copy;
}

void *arena_grow(Arena *arena, void *array, int count, size_t element_size)
{
    assert(count == 0 || (count > 0 && array));
    // The capacity is the count rounded up to a power of two, so it need not be stored.
    bool full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!full) return array;
    void *grown = arena_alloc(arena, (size_t)max_int(count * 2, FIRST_CAPACITY) * element_size);
    if (count > 0) memcpy(grown, array, (size_t)count * element_size);
    return grown;
}

void *arena_resize(Arena *arena, size_t size)
{
    assert(!arena->block || !arena->block->previous);
    arena->block = checked(realloc(arena->block, sizeof(ArenaBlock) + size));
    *arena->block = (ArenaBlock){.used = size, .size = size};
    return arena->block->data;
}

void arena_adopt(Arena *arena, Arena *sole)
{
    sole->block->previous = arena->block;
    arena->block = sole->block;
    sole->block = NULL;
}

void arena_free(Arena *arena)
{
    while (arena->block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
}
