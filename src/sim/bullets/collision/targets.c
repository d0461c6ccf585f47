#include "sim/bullets/collision/targets.h"

#include <string.h>

#define ROUNDING_SLACK 0.02f // m

/// A run of cells along one axis, which may wrap round.
typedef struct {
    int first, count, shift, mask;
} CellRun;

static CellRun cell_run(float from, float to, float reach, int shift, int bits)
{
    float low = lesser(from, to) - reach, high = greater(from, to) + reach;
    Int4 ends = grid_axis((Float4){low, high}, shift, bits);
    int cells = 1 << bits, count = (((ends[1] - ends[0]) >> shift) & (cells - 1)) + 1;
    bool wraps_onto_itself = high - low >= (float)(cells - 1) * GRID_CELL_SIZE;
    return (CellRun){ends[0] >> shift, wraps_onto_itself ? cells : count, shift, cells - 1};
}

static int run_cell(const CellRun *run, int index)
{
    return ((run->first + index) & run->mask) << run->shift;
}

static void mark_target(TargetGrid *grid, const Target *target, float reach, int index)
{
    Vec3 middle = vec_lerp(target->from, target->to, 0.5f);
    float radius = reach + vec_distance(middle, target->to);
    int group = index / LANE_WIDTH, lane = index % LANE_WIDTH;
    grid->spheres[group].x.at[lane] = middle.x;
    grid->spheres[group].y.at[lane] = middle.y;
    grid->spheres[group].z.at[lane] = middle.z;
    grid->spheres[group].radius_squared.at[lane] = radius * radius;
    if (!grid->has_cells) return;

    CellRun ys = cell_run(target->from.y, target->to.y, reach, 0, GRID_Y_BITS);
    CellRun xs = cell_run(target->from.x, target->to.x, reach, GRID_Y_BITS, GRID_X_BITS);
    CellRun zs = cell_run(target->from.z, target->to.z, reach, GRID_Y_BITS + GRID_X_BITS, GRID_Z_BITS);
    for (int z = 0; z < zs.count; z++) {
        for (int x = 0; x < xs.count; x++) {
            for (int y = 0; y < ys.count; y++) grid->cells[run_cell(&zs, z) | run_cell(&xs, x) | run_cell(&ys, y)] = 1;
        }
    }
}

void grid_fill(TargetGrid *grid, const Targets *targets, float reach)
{
    grid->has_cells = targets->count > 1;
    if (grid->has_cells) memset(grid->cells, 0, sizeof grid->cells);
    memset(grid->spheres, 0, sizeof grid->spheres);
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->list[i];
        float margin = i == PLAYER_TARGET ? greater(GRAZE_MARGIN, DEFLECT_MARGIN) : 0;
        if (target->present) mark_target(grid, target, target->radius + margin + reach + ROUNDING_SLACK, i);
    }
}
