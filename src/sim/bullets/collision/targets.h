#pragma once

// The riders that bullets can hit, and the uniform grid that finds the bullets near them.

#include "base/lanes.h"
#include "content/level.h"

enum { PLAYER_TARGET = 0, MAX_TARGETS = 1 + LEVEL_MAX_RIVALS };

/// A bullet that passes this close to the player without touching is a graze.
#define GRAZE_MARGIN 1.3f // m
/// A flip turns away bullets this far out.
#define DEFLECT_MARGIN 1.0f // m

/// A sphere, and its move in this tick.
typedef struct {
    Vec3 from, to;
    float radius;
    bool present; // false while nothing can hit it
} Target;

typedef struct {
    Target list[MAX_TARGETS]; // the player, then the rivals
    int count;
    bool deflecting; // the player is
} Targets;

/// The grid repeats through space, so it needs no bounds. A far bullet that shares a target's cell only costs a test.
enum { GRID_Y_BITS = 3, GRID_X_BITS = 6, GRID_Z_BITS = 6, GRID_CELLS = 1 << (GRID_Y_BITS + GRID_X_BITS + GRID_Z_BITS) };

#define GRID_CELL_SIZE 4.0f // m; a power of two

enum { TARGET_GROUPS = (MAX_TARGETS + LANE_WIDTH - 1) / LANE_WIDTH };

typedef struct {
    bool has_cells;            // a player alone needs none: their sphere is quicker to test
    uint8_t cells[GRID_CELLS]; // 1 where a bullet that ends its step may have touched a target
    /// A sphere round each target's move, outside which such a bullet surely has not.
    struct {
        Floats x, y, z, radius_squared;
    } spheres[TARGET_GROUPS];
} TargetGrid;

/// The number of each coordinate's cell, from bit `shift` up. Scaling ROUNDER does the division and the shift.
static inline Int4 grid_axis(Float4 coordinate, int shift, int bits)
{
    return (Int4)(coordinate + ROUNDER * GRID_CELL_SIZE / (float)(1 << shift)) & (((1 << bits) - 1) << shift);
}

static inline Int4 grid_cells(Float4 x, Float4 y, Float4 z)
{
    return grid_axis(y, 0, GRID_Y_BITS) | grid_axis(x, GRID_Y_BITS, GRID_X_BITS) |
           grid_axis(z, GRID_Y_BITS + GRID_X_BITS, GRID_Z_BITS);
}

/// Marks the cells round each target. `reach` is at least any bullet's radius plus the length of its step.
void grid_fill(TargetGrid *grid, const Targets *targets, float reach);

/// Bit n: a bullet that ends its step here may have touched target n.
static inline unsigned grid_candidates(const TargetGrid *grid, Vec3 position)
{
    unsigned candidates = 0;
    for (int i = 0; i < TARGET_GROUPS; i++) {
        Float4 x = grid->spheres[i].x.all - position.x, y = grid->spheres[i].y.all - position.y;
        Float4 z = grid->spheres[i].z.all - position.z;
        candidates |= lanes_bits(x * x + y * y + z * z < grid->spheres[i].radius_squared.all) << i * LANE_WIDTH;
    }
    return candidates;
}

/// When a bullet and a target, both moving evenly through the tick, are closest.
typedef struct {
    float share;    // of the tick
    float distance; // m between their centres
    Vec3 offset;    // from the target to the bullet
} Approach;

static inline Approach target_approach(const Target *target, Vec3 position, Vec3 step)
{
    Vec3 closing = vec_sub(step, vec_sub(target->to, target->from));
    Vec3 start = vec_sub(vec_sub(position, target->to), closing);
    float share = clamp(-vec_dot(start, closing) / (vec_dot(closing, closing) + 1e-12f), 0, 1);
    Vec3 offset = vec_along(start, closing, share);
    return (Approach){share, vec_length(offset), offset};
}
