#pragma once

#include "base/util.h"

/// Memory that is freed all at once. A zeroed Arena is an empty one.
typedef struct {
    struct ArenaBlock *block;
} Arena;

/// Zeroed memory, aligned to 16 bytes. Ends the program if the machine has none left.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

/// A copy of `size` bytes, followed by a zero byte.
char *arena_copy(Arena *arena, const void *data, size_t size);

/// Makes room for one more element in an array that has only ever grown through this function, and returns its
/// address, which may have changed.
void *arena_grow(Arena *arena, void *array, int count, size_t element_size) __attribute__((returns_nonnull));

/// Appends a zeroed element to such an array, and evaluates to its address.
#define ARENA_PUSH(arena, array, count) \
    ((array) = arena_grow(arena, array, count, sizeof(*(array))), &(array)[(count)++])

/// For an arena that holds one large array and nothing else. Returns the array, which may have moved. It is aligned
/// only as malloc aligns, and what it gains is not zeroed.
void *arena_resize(Arena *arena, size_t size) __attribute__((returns_nonnull));

/// Takes over such an array, and leaves its arena empty.
void arena_adopt(Arena *arena, Arena *sole);

void arena_free(Arena *arena);
