#include "sim/bullets/collision/hulls.h"

#include "physics/layers.h"

enum { PART_DECK, PART_LEFT_RAIL, PART_RIGHT_RAIL, PART_OTHER };

#define HULL_LENGTH 20.0f // m of track to each side of its middle, at most
#define HULL_SAG 0.25f    // m that the deck may bend out of a hull's plane
#define HULL_SWERVE 1.5f  // m that it may bend to one side
#define SLACK 0.01f       // m, for rounding
#define STEEPEST 1e12f    // stands for infinity, which would give a NaN when multiplied by 0

static inline Float4 hull_turn(const TrackHull *hull, Vec3 direction)
{
    return hull->turn[0] * direction.x + hull->turn[1] * direction.y + hull->turn[2] * direction.z;
}

static inline Float4 hull_local(const TrackHull *hull, Vec3 point)
{
    return hull_turn(hull, vec_sub(point, hull->origin));
}

/// A sweep in a hull's frame. The lanes are its three axes.
typedef struct {
    Float4 front, back; // of the sphere where it starts
    Float4 pace;        // m along the sweep for each metre along the axis
} LocalSweep;

static inline LocalSweep local_sweep(const TrackHull *hull, const Sweep *sweep)
{
    Float4 from = hull_local(hull, sweep->origin);
    return (LocalSweep){from + sweep->radius, from - sweep->radius,
                        lanes_clamp(1 / hull_turn(hull, sweep->direction), -STEEPEST, STEEPEST)};
}

static inline void clip(Float4 a, Float4 b, Float4 *enter, Float4 *leave)
{
    *enter = lanes_greater(*enter, lanes_lesser(a, b));
    *leave = lanes_lesser(*leave, lanes_greater(a, b));
}

/// How far it goes to enter each box, or FAR_AWAY.
static inline Float4 boxes_entered(const Boxes *boxes, LocalSweep ray)
{
    Float4 enter = lanes_of(0), leave = lanes_of(FAR_AWAY);
    clip((boxes->low[0] - ray.front[0]) * ray.pace[0], (boxes->high[0] - ray.back[0]) * ray.pace[0], &enter, &leave);
    clip((boxes->low[1] - ray.front[1]) * ray.pace[1], (boxes->high[1] - ray.back[1]) * ray.pace[1], &enter, &leave);
    clip((boxes->low[2] - ray.front[2]) * ray.pace[2], (boxes->high[2] - ray.back[2]) * ray.pace[2], &enter, &leave);
    return lanes_choose(enter <= leave, enter, lanes_of(FAR_AWAY));
}

float hulls_reach(const Hulls *hulls, const int32_t *chosen, const Sweep *sweep)
{
    Float4 nearest = lanes_of(FAR_AWAY);
    for (; *chosen >= 0; chosen++) {
        const TrackHull *hull = &hulls->list[*chosen];
        nearest = lanes_lesser(nearest, boxes_entered(&hull->parts, local_sweep(hull, sweep)));
    }
    return lanes_least(nearest);
}

/// Narrows a sweep to the part of it that is inside all four edges of a panel, pushed out by its radius.
static void clip_to_edges(const Vec3 corner[4], Vec3 normal, const Sweep *sweep, float *enter, float *leave)
{
    Float4 start[3], edge[3];
    for (int axis = 0; axis < 3; axis++) {
        Float4 at = {corner[0].raw[axis], corner[1].raw[axis], corner[2].raw[axis], corner[3].raw[axis]};
        edge[axis] = (Float4){at[1], at[2], at[3], at[0]} - at;
        start[axis] = sweep->origin.raw[axis] - at;
    }
    Float4 out_x = edge[1] * normal.z - edge[2] * normal.y, out_y = edge[2] * normal.x - edge[0] * normal.z;
    Float4 out_z = edge[0] * normal.y - edge[1] * normal.x;
    Float4 inside = (sweep->radius + SLACK) * lanes_length(out_x, out_y, out_z) + 1e-9f -
                    (start[0] * out_x + start[1] * out_y + start[2] * out_z);
    Float4 outward = out_x * sweep->direction.x + out_y * sweep->direction.y + out_z * sweep->direction.z;
    Float4 pace = lanes_clamp(1 / outward, -STEEPEST, STEEPEST), crossing = inside * pace;
    *enter = greater(*enter, -lanes_least(lanes_choose(pace < 0, -crossing, lanes_of(0))));
    *leave = lesser(*leave, lanes_least(lanes_choose(pace < 0, lanes_of(FAR_AWAY), crossing)));
}

/// A sphere that starts in contact touches at 0, unless it is moving away.
static float panel_sweep(const Panel *panel, const Sweep *sweep)
{
    const Vec3 *corner = panel->corners;
    Vec3 normal = vec_unit(vec_cross(vec_sub(corner[2], corner[0]), vec_sub(corner[3], corner[1])), AXIS_Y);
    // A twisted panel's two diagonals lie at different heights.
    float twist = vec_dot(vec_sub(corner[1], corner[0]), normal) / 2, reach = sweep->radius + fabsf(twist);
    float height = vec_dot(vec_sub(sweep->origin, corner[0]), normal) - twist;
    float closing = -vec_dot(sweep->direction, normal) * copysignf(1, height);
    if (closing < 1e-6f) return FAR_AWAY;
    float enter = greater((fabsf(height) - reach) / closing, 0);
    float leave = lesser((fabsf(height) + reach) / closing, sweep->length);
    clip_to_edges(corner, normal, sweep, &enter, &leave);
    return enter <= leave ? enter : FAR_AWAY;
}

static int groups_for(int count)
{
    return (count + LANE_WIDTH - 1) / LANE_WIDTH;
}

static inline unsigned boxes_overlapped(const Boxes *boxes, Float4 low, Float4 high)
{
    return lanes_bits((boxes->low[0] <= high[0]) & (boxes->high[0] >= low[0]) & (boxes->low[1] <= high[1]) &
                      (boxes->high[1] >= low[1]) & (boxes->low[2] <= high[2]) & (boxes->high[2] >= low[2]));
}

static float hull_sweep(const TrackHull *hull, const Panel *all, const Sweep *sweep)
{
    Float4 from = hull_local(hull, sweep->origin), to = from + hull_turn(hull, sweep->direction) * sweep->length;
    Float4 low = lanes_lesser(from, to) - sweep->radius, high = lanes_greater(from, to) + sweep->radius;
    float nearest = FAR_AWAY;
    if (!boxes_overlapped(&hull->parts, low, high)) return nearest;
    const int branches = groups_for(groups_for(hull->panel_count)), word_branches = 64 / LANE_WIDTH;
    for (int first = 0; first < branches; first += word_branches) {
        uint64_t leaves = 0;
        for (int i = min_int(first + word_branches, branches) - 1; i >= first; i--)
            leaves = leaves << LANE_WIDTH | boxes_overlapped(&hull->branches[i], low, high);
        while (leaves) {
            const HullLeaf *leaf = &hull->leaves[first * LANE_WIDTH + take_bit(&leaves)];
            for (uint64_t panels = boxes_overlapped(&leaf->boxes, low, high); panels;)
                nearest = lesser(nearest, panel_sweep(&all[leaf->panels[take_bit(&panels)]], sweep));
        }
    }
    return nearest;
}

float hulls_sweep(const Hulls *hulls, const int32_t *chosen, const Sweep *sweep)
{
    float nearest = FAR_AWAY;
    for (; *chosen >= 0; chosen++) nearest = lesser(nearest, hull_sweep(&hulls->list[*chosen], hulls->panels, sweep));
    return nearest;
}

float hull_distance(const TrackHull *hull, Vec3 point)
{
    Float4 local = hull_local(hull, point), squared = lanes_of(0);
    for (int axis = 0; axis < 3; axis++) {
        Float4 out = lanes_greater(hull->parts.low[axis] - local[axis], local[axis] - hull->parts.high[axis]);
        out = lanes_greater(out, lanes_of(0));
        squared += out * out;
    }
    return sqrtf(lanes_least(squared));
}

static Boxes no_boxes(void)
{
    Float4 far = lanes_of(FAR_AWAY);
    return (Boxes){{far, far, far}, {far, far, far}};
}

static void enclose(Boxes *boxes, int box, Float4 point)
{
    for (int axis = 0; axis < 3; axis++) {
        float high = boxes->high[axis][box] == FAR_AWAY ? -FAR_AWAY : boxes->high[axis][box];
        boxes->low[axis][box] = lesser(boxes->low[axis][box], point[axis] - SLACK);
        boxes->high[axis][box] = greater(high, point[axis] + SLACK);
    }
}

static TrackHull empty_hull(const Station *station)
{
    TrackHull hull = {.parts = no_boxes(), .origin = station->position, .bounds = bounds_around(station->position, 0)};
    for (int axis = 0; axis < 3; axis++)
        hull.turn[axis] = (Float4){station->forward.raw[axis], station->up.raw[axis], station->right.raw[axis]};
    return hull;
}

/// The furthest station, up to the last, to which the track runs nearly straight from `first`; at least the next.
static int straight_until(const Track *track, int first)
{
    const TrackHull frame = empty_hull(&track->stations[first]);
    int end = min_int(first + 1, track->station_count - 1);
    for (; end + 1 < track->station_count; end++) {
        const Station *next = &track->stations[end + 1];
        Float4 left = hull_local(&frame, station_point(next, -next->width / 2, 0));
        Float4 right = hull_local(&frame, station_point(next, next->width / 2, 0));
        if (fabsf(left[0] + right[0]) > 2 * HULL_LENGTH || greater(fabsf(left[1]), fabsf(right[1])) > HULL_SAG ||
            fabsf(left[2] + right[2]) > 2 * HULL_SWERVE)
            break;
    }
    return end;
}

/// Divides the track into stretches, each with an empty hull in the frame of its middle, and notes each station's.
static Hulls lay_hulls(Arena *arena, const Track *track, int *hull_of)
{
    Hulls hulls = {0};
    for (int first = 0; first + 1 < track->station_count;) {
        int middle = straight_until(track, first), end = straight_until(track, middle);
        *ARENA_PUSH(arena, hulls.list, hulls.count) = empty_hull(&track->stations[middle]);
        for (int i = first; i <= end; i++) hull_of[i] = hulls.count - 1;
        first = end;
    }
    return hulls;
}

static void make_room(Arena *arena, TrackHull *hull, int panel_count)
{
    int leaves = groups_for(panel_count), branches = groups_for(leaves);
    hull->leaves = ARENA_NEW(arena, HullLeaf, leaves);
    hull->branches = ARENA_NEW(arena, Boxes, branches);
    for (int i = 0; i < leaves; i++) hull->leaves[i].boxes = no_boxes();
    for (int i = 0; i < branches; i++) hull->branches[i] = no_boxes();
}

static void add_panel(TrackHull *hull, const Panel *panel, int index)
{
    int part = panel->look == LOOK_DECK || panel->look == LOOK_SLAB ? PART_DECK : PART_OTHER;
    if (panel->look == LOOK_RAIL) part = panel->side[0] < 0 ? PART_LEFT_RAIL : PART_RIGHT_RAIL;
    int leaf = hull->panel_count / LANE_WIDTH, lane = hull->panel_count++ % LANE_WIDTH;
    hull->leaves[leaf].panels[lane] = index;
    for (int corner = 0; corner < 4; corner++) {
        Float4 local = hull_local(hull, panel->corners[corner]);
        enclose(&hull->parts, part, local);
        enclose(&hull->branches[leaf / LANE_WIDTH], leaf % LANE_WIDTH, local);
        enclose(&hull->leaves[leaf].boxes, lane, local);
        hull->bounds = bounds_join(hull->bounds, bounds_around(panel->corners[corner], 0));
    }
}

Hulls hulls_build(Arena *arena, const Track *track, const Panel *panels, int panel_count)
{
    Arena scratch = {0};
    int *hull_of = ARENA_NEW(&scratch, int, track->station_count);
    Hulls hulls = lay_hulls(arena, track, hull_of);
    hulls.panels = panels;
    int *sizes = ARENA_NEW(&scratch, int, hulls.count);
    for (int i = 0; i < panel_count; i++) sizes[hull_of[panels[i].station]] += (panels[i].layer & LAYER_WORLD) != 0;
    for (int i = 0; i < hulls.count; i++) make_room(arena, &hulls.list[i], sizes[i]);
    for (int i = 0; i < panel_count; i++) {
        const Panel *panel = &panels[i];
        if (panel->layer & LAYER_WORLD) add_panel(&hulls.list[hull_of[panel->station]], panel, i);
    }
    arena_free(&scratch);
    return hulls;
}
