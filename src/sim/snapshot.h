#pragma once

// Copies and hashes of a world. Each costs in proportion to what is alive in it, not to the size of its pools.

#include "sim/world.h"

Hash world_hash(const World *world);

void world_copy(World *to, const World *from);

/// A snapshot is a world packed into `world_packed_size` bytes, for this process only.
size_t world_packed_size(const World *world);
void world_pack(const World *world, void *snapshot);
void world_unpack(World *world, const void *snapshot);
