#pragma once

// The SIMD kernel: the one loop that touches every bullet on every tick.

#include "sim/bullets/bullet_setup.h"
#include "sim/bullets/collision/targets.h"
#include "sim/bullets/pool.h"

enum { WORD_BULLETS = 64, BLOCK_WORDS = BLOCK_BULLETS / WORD_BULLETS };

/// The bullets of a block that need more than a move: one bit each.
typedef struct {
    uint64_t near[BLOCK_WORDS]; // may have touched a target
    uint64_t due[BLOCK_WORDS];
} Findings;

/// What is the same for every block of a kind in one tick.
typedef struct {
    const BulletKind *kind;
    const TargetGrid *grid;
    bool touches;       // targets, as scenery does not
    const Vec3 *quarry; // what homing bullets chase, or NULL
    int tick;
} KernelJob;

/// Steers and moves the first `count` bullets of a block.
void kernel_move(const KernelJob *job, BulletGroup *groups, int count, Findings *findings);
