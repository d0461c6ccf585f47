#include "sim/bullets/collision/clearance.h"

enum { MAX_CELLS = 1 << 18, MOST_ROOM = 48 };
/// A track that keeps coming back to one place puts most of its hulls in every list. These bound the memory for that.
enum { MAX_SETS = 1 << 20, MAX_LISTED = 1 << 22 };

#define SMALLEST_CELL 5.0f   // m
#define ROUNDING_SLACK 0.25f // m

/// Picks the finest cells that MAX_CELLS allows, and returns how many there are.
static int size_grid(ClearanceGrid *clearance)
{
    float border = 2 * CLEARANCE_REACH;
    clearance->corner = vec_sub(clearance->solid.low, vec(border, border, border));
    Vec3 extent = vec_sub(clearance->solid.high, clearance->corner);
    for (clearance->cells_per_metre = 1 / SMALLEST_CELL;; clearance->cells_per_metre *= 0.9f) {
        int64_t count = 1;
        for (int axis = 0; axis < 3; axis++) {
            clearance->size[axis] = (int)((extent.raw[axis] + border) * clearance->cells_per_metre) + 1;
            count *= clearance->size[axis];
        }
        if (count <= MAX_CELLS) return (int)count;
    }
}

/// A set of hulls: one hull, added to an earlier set. Set 0 is the empty one.
typedef struct {
    int hull, earlier;
    int grown; // the set that was last made by adding a hull to this one
    int list;  // 1 more than where it has been written out, or 0
} HullSet;

/// The hulls near each cell, while the grid is being built.
typedef struct {
    Arena arena;
    int *set_of; // for each cell
    HullSet *sets;
    int set_count;
} Neighbours;

/// Hulls are added in order, so cells with the same hulls come to share one set.
static void add_neighbour(Neighbours *near, int cell, int hull)
{
    int earlier = near->set_of[cell];
    if (near->sets[near->sets[earlier].grown].hull != hull) {
        *ARENA_PUSH(&near->arena, near->sets, near->set_count) = (HullSet){.hull = hull, .earlier = earlier};
        near->sets[earlier].grown = near->set_count - 1;
    }
    near->set_of[cell] = near->sets[earlier].grown;
}

static void mark_cells(ClearanceGrid *clearance, Neighbours *near, int hull)
{
    Bounds bounds = clearance->hulls.list[hull].bounds;
    float cell_size = 1 / clearance->cells_per_metre, half_diagonal = cell_size * 0.8661f;
    int first[3], last[3];
    for (int axis = 0; axis < 3; axis++) {
        float corner = clearance->corner.raw[axis];
        first[axis] = max_int((int)((bounds.low.raw[axis] - MOST_ROOM - corner) / cell_size), 0);
        last[axis] =
            min_int((int)((bounds.high.raw[axis] + MOST_ROOM - corner) / cell_size), clearance->size[axis] - 1);
    }
    for (int x = first[0]; x <= last[0]; x++) {
        for (int y = first[1]; y <= last[1]; y++) {
            float least = 0; // that this cell's room can be, from that of the last one to be measured
            for (int z = first[2]; z <= last[2]; z++) {
                int cell = (x * clearance->size[1] + y) * clearance->size[2] + z;
                least -= cell_size;
                if (least > greater((float)clearance->cells[cell], CLEARANCE_REACH)) continue;
                Vec3 middle = vec((float)x + 0.5f, (float)y + 0.5f, (float)z + 0.5f);
                Vec3 centre = vec_along(clearance->corner, middle, cell_size);
                float room = hull_distance(&clearance->hulls.list[hull], centre) - half_diagonal;
                least = room - ROUNDING_SLACK;
                clearance->cells[cell] = min_int(clearance->cells[cell], (int)greater(room, 0));
                if (room < CLEARANCE_REACH) add_neighbour(near, cell, hull);
            }
        }
    }
}

static bool write_lists(ClearanceGrid *clearance, Arena *arena, Neighbours *near, int cell_count)
{
    int size = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (near->set_of[cell] == 0) continue;
        HullSet *set = &near->sets[near->set_of[cell]];
        if (set->list == 0) {
            set->list = size + 1;
            for (const HullSet *part = set; part != near->sets; part = &near->sets[part->earlier])
                *ARENA_PUSH(arena, clearance->lists, size) = part->hull;
            *ARENA_PUSH(arena, clearance->lists, size) = -1;
        }
        if (size > MAX_LISTED) return false;
        clearance->cells[cell] = ~(set->list - 1);
    }
    return true;
}

bool clearance_build(ClearanceGrid *clearance, Arena *arena, Hulls hulls)
{
    clearance->hulls = hulls;
    clearance->solid = hulls.list[0].bounds;
    for (int i = 1; i < hulls.count; i++) clearance->solid = bounds_join(clearance->solid, hulls.list[i].bounds);

    int cell_count = size_grid(clearance);
    clearance->cells = ARENA_NEW(arena, int32_t, cell_count);
    for (int cell = 0; cell < cell_count; cell++) clearance->cells[cell] = MOST_ROOM;
    Neighbours near = {0};
    near.set_of = ARENA_NEW(&near.arena, int, cell_count);
    *ARENA_PUSH(&near.arena, near.sets, near.set_count) = (HullSet){.hull = -1};
    for (int hull = 0; hull < hulls.count && near.set_count <= MAX_SETS; hull++) mark_cells(clearance, &near, hull);
    bool fits = near.set_count <= MAX_SETS && write_lists(clearance, arena, &near, cell_count);
    arena_free(&near.arena);
    return fits;
}
