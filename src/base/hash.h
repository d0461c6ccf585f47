#pragma once

#include "base/util.h"

/// A running 64-bit hash. It catches accidents and edits; it is no defence against a forger.
typedef uint64_t Hash;

#define HASH_START ((Hash)0x243f6a8885a308d3u)

static inline Hash hash_word(Hash hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ (hash >> 29);
}

Hash hash_bytes(Hash hash, const void *data, size_t size);
Hash hash_string(Hash hash, const char *text);
