#include "sim/bullets/clearance.h"

#include "sim/builder.h"

enum { MAX_CELLS = 1 << 18, MOST_ROOM = 40 };
enum { BOX_DECK, BOX_LEFT_RAIL, BOX_RIGHT_RAIL, BOX_OBSTACLES };

#define SMALLEST_CELL 6.0f // m
#define HULL_LENGTH 32.0f  // m of track, at most
#define HULL_SAG 0.3f      // m that the deck may bend out of a hull's plane
#define HULL_SWERVE 1.5f   // m that it may bend to one side
#define HULL_SLACK 0.01f   // m, for rounding

static Vec3 hull_turn(const TrackHull *hull, Vec3 direction)
{
    return vec(vec_dot(direction, hull->axes[0]), vec_dot(direction, hull->axes[1]), vec_dot(direction, hull->axes[2]));
}

static Vec3 hull_local(const TrackHull *hull, Vec3 point)
{
    return hull_turn(hull, vec_sub(point, hull->origin));
}

float clearance_ray(const ClearanceGrid *clearance, const int32_t *hulls, Vec3 origin, Vec3 direction, float margin)
{
    Float4 nearest = lanes_of(FAR_AWAY);
    for (; *hulls >= 0; hulls++) {
        const TrackHull *hull = &clearance->hulls[*hulls];
        Vec3 from = hull_local(hull, origin), along = hull_turn(hull, direction);
        Float4 enter = lanes_of(0), leave = lanes_of(FAR_AWAY);
        for (int axis = 0; axis < 3; axis++) {
            // The nudge keeps a ray that is parallel to a face from dividing by zero.
            float pace = 1 / (along.raw[axis] + copysignf(1e-9f, along.raw[axis]));
            Float4 low = (hull->low[axis] - (from.raw[axis] + margin)) * pace;
            Float4 high = (hull->high[axis] - (from.raw[axis] - margin)) * pace;
            enter = lanes_greater(enter, lanes_lesser(low, high));
            leave = lanes_lesser(leave, lanes_greater(low, high));
        }
        nearest = lanes_lesser(nearest, lanes_choose(enter <= leave, enter, nearest));
    }
    return lanes_least(nearest);
}

static float hull_distance(const TrackHull *hull, Vec3 point)
{
    Vec3 local = hull_local(hull, point);
    Float4 squared = lanes_of(0);
    for (int axis = 0; axis < 3; axis++) {
        Float4 out = lanes_greater(hull->low[axis] - local.raw[axis], local.raw[axis] - hull->high[axis]);
        out = lanes_greater(out, lanes_of(0));
        squared += out * out;
    }
    return sqrtf(lanes_least(squared));
}

static bool strays_from(const TrackHull *hull, const Station *station)
{
    Vec3 left = hull_local(hull, station_point(station, -station->width / 2, 0));
    Vec3 right = hull_local(hull, station_point(station, station->width / 2, 0));
    return fabsf(left.x + right.x) > 2 * HULL_LENGTH || greater(fabsf(left.y), fabsf(right.y)) > HULL_SAG ||
           fabsf(left.z + right.z) > 2 * HULL_SWERVE;
}

/// Divides the track into nearly straight stretches with one empty hull each. Returns each station's hull.
static int *lay_hulls(ClearanceGrid *clearance, Arena *arena, Arena *scratch, const Track *track)
{
    int *hull_of = ARENA_NEW(scratch, int, track->station_count);
    for (int i = 0; i < track->station_count; i++) {
        const Station *station = &track->stations[i], *next = station + (i + 1 < track->station_count);
        if (i == 0 || strays_from(&clearance->hulls[clearance->hull_count - 1], next)) {
            TrackHull *hull = ARENA_PUSH(arena, clearance->hulls, clearance->hull_count);
            *hull = (TrackHull){.origin = station->position, .axes = {station->forward, station->up, station->right}};
            for (int axis = 0; axis < 3; axis++) hull->low[axis] = hull->high[axis] = lanes_of(FAR_AWAY);
        }
        hull_of[i] = clearance->hull_count - 1;
    }
    return hull_of;
}

static void enclose_panel(TrackHull *hull, const Panel *panel)
{
    int box = panel->look == LOOK_DECK || panel->look == LOOK_SLAB ? BOX_DECK : BOX_OBSTACLES;
    if (panel->look == LOOK_RAIL) box = hull_local(hull, panel->corners[0]).z < 0 ? BOX_LEFT_RAIL : BOX_RIGHT_RAIL;
    for (int corner = 0; corner < 4; corner++) {
        Vec3 local = hull_local(hull, panel->corners[corner]);
        for (int axis = 0; axis < 3; axis++) {
            float high = hull->high[axis][box] == FAR_AWAY ? -FAR_AWAY : hull->high[axis][box];
            hull->low[axis][box] = lesser(hull->low[axis][box], local.raw[axis] - HULL_SLACK);
            hull->high[axis][box] = greater(high, local.raw[axis] + HULL_SLACK);
        }
    }
}

/// Fills the hulls, and returns the bounds of each one's panels.
static Bounds *fill_hulls(ClearanceGrid *clearance, Arena *scratch, const Course *course, const int *hull_of)
{
    Bounds *bounds = ARENA_NEW(scratch, Bounds, clearance->hull_count);
    for (int i = 0; i < clearance->hull_count; i++) bounds[i] = bounds_around(clearance->hulls[i].origin, 0);
    for (int i = 0; i < course->panel_count; i++) {
        const Panel *panel = &course->panels[i];
        if (!(panel->layer & LAYER_WORLD)) continue;
        int hull = hull_of[panel->station];
        enclose_panel(&clearance->hulls[hull], panel);
        for (int corner = 0; corner < 4; corner++)
            bounds[hull] = bounds_join(bounds[hull], bounds_around(panel->corners[corner], 0));
    }
    clearance->solid = bounds[0];
    for (int i = 1; i < clearance->hull_count; i++) clearance->solid = bounds_join(clearance->solid, bounds[i]);
    return bounds;
}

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

/// The hulls near each cell, as chains, while the grid is being built.
typedef struct {
    Arena *arena;
    int *newest; // for each cell, 1 more than the index of its newest link, or 0
    struct Link {
        int hull, older;
    } * links;
    int link_count;
} Chains;

static void mark_cells(ClearanceGrid *clearance, Chains *chains, int hull, Bounds bounds)
{
    float cell_size = 1 / clearance->cells_per_metre, half_diagonal = cell_size * 0.8661f;
    int first[3], last[3];
    for (int axis = 0; axis < 3; axis++) {
        float corner = clearance->corner.raw[axis];
        first[axis] = max_int((int)((bounds.low.raw[axis] - MOST_ROOM - corner) / cell_size), 0);
        last[axis] =
            min_int((int)((bounds.high.raw[axis] + MOST_ROOM - corner) / cell_size), clearance->size[axis] - 1);
    }
    for (int z = first[2]; z <= last[2]; z++) {
        for (int x = first[0]; x <= last[0]; x++) {
            for (int y = first[1]; y <= last[1]; y++) {
                Vec3 middle = vec((float)x + 0.5f, (float)y + 0.5f, (float)z + 0.5f);
                Vec3 centre = vec_along(clearance->corner, middle, cell_size);
                float room = hull_distance(&clearance->hulls[hull], centre) - half_diagonal;
                int cell = (z * clearance->size[0] + x) * clearance->size[1] + y;
                clearance->cells[cell] = min_int(clearance->cells[cell], (int)greater(room, 0));
                if (room >= CLEARANCE_REACH) continue;
                *ARENA_PUSH(chains->arena, chains->links, chains->link_count) =
                    (struct Link){hull, chains->newest[cell]};
                chains->newest[cell] = chains->link_count;
            }
        }
    }
}

static void write_lists(ClearanceGrid *clearance, Arena *arena, const Chains *chains, int cell_count)
{
    int size = chains->link_count;
    for (int cell = 0; cell < cell_count; cell++) size += chains->newest[cell] != 0;
    clearance->lists = ARENA_NEW(arena, int32_t, size);
    for (int cell = 0, end = 0; cell < cell_count; cell++) {
        if (!chains->newest[cell]) continue;
        clearance->cells[cell] = ~end;
        for (int link = chains->newest[cell]; link; link = chains->links[link - 1].older)
            clearance->lists[end++] = chains->links[link - 1].hull;
        clearance->lists[end++] = -1;
    }
}

void clearance_build(ClearanceGrid *clearance, Builder *builder)
{
    Arena scratch = {0};
    const int *hull_of = lay_hulls(clearance, builder->arena, &scratch, &builder->course->track);
    const Bounds *bounds = fill_hulls(clearance, &scratch, builder->course, hull_of);

    int cell_count = size_grid(clearance);
    clearance->cells = ARENA_NEW(builder->arena, int32_t, cell_count);
    for (int cell = 0; cell < cell_count; cell++) clearance->cells[cell] = MOST_ROOM;
    Chains chains = {.arena = &scratch, .newest = ARENA_NEW(&scratch, int, cell_count)};
    for (int hull = 0; hull < clearance->hull_count; hull++) mark_cells(clearance, &chains, hull, bounds[hull]);
    write_lists(clearance, builder->arena, &chains, cell_count);
    arena_free(&scratch);
}
