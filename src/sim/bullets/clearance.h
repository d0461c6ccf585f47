#pragma once

// Answers "how far can a bullet surely fly from here?" without touching the collision mesh. A coarse grid holds the
// room around each far cell. A cell near the track lists the hulls that it is near instead: tight boxes round the deck,
// the rails and the obstacles of a short stretch, which a bullet can skim along without entering.

#include "physics/shapes.h"
#include "sim/bullets/lanes.h"

struct Builder;

/// Every cell has this much room, in metres, apart from the hulls that it lists.
#define CLEARANCE_REACH 8.0f

/// Four boxes that share one frame. An unused box is a point far away.
typedef struct {
    Float4 low[3], high[3];
    Vec3 origin, axes[3];
} TrackHull;

typedef struct {
    Bounds solid; // round everything that stops a bullet
    Vec3 corner;
    float cells_per_metre;
    int size[3];
    int32_t *cells; // whole metres of room, or else the complement (~) of an index into `lists`
    int32_t *lists; // runs of hull indices, each ended by -1
    TrackHull *hulls;
    int hull_count;
} ClearanceGrid;

/// What lies round a point.
typedef struct {
    float room;           // m within which there is nothing, but for `hulls`
    const int32_t *hulls; // ended by -1, or NULL for none
} Surroundings;

/// Covers the course's panels on LAYER_WORLD.
void clearance_build(ClearanceGrid *clearance, struct Builder *builder);

static inline Surroundings clearance_at(const ClearanceGrid *clearance, Vec3 point)
{
    Vec3 cell = vec_scale(vec_sub(point, clearance->corner), clearance->cells_per_metre);
    const int *size = clearance->size;
    bool inside = (cell.x >= 0) & (cell.y >= 0) & (cell.z >= 0) & (cell.x < (float)size[0]) &
                  (cell.y < (float)size[1]) & (cell.z < (float)size[2]);
    if (!inside) {
        Vec3 below = vec_sub(clearance->solid.low, point), above = vec_sub(point, clearance->solid.high);
        Vec3 out = vec(greater(below.x, above.x), greater(below.y, above.y), greater(below.z, above.z));
        return (Surroundings){greater(greater(out.x, out.y), out.z), NULL};
    }
    int32_t entry = clearance->cells[((int)cell.z * size[0] + (int)cell.x) * size[1] + (int)cell.y];
    if (entry >= 0) return (Surroundings){(float)entry, NULL};
    return (Surroundings){CLEARANCE_REACH, &clearance->lists[~entry]};
}

/// How far a ray gets before it comes within `margin` of one of these hulls; FAR_AWAY if it never does.
float clearance_ray(const ClearanceGrid *clearance, const int32_t *hulls, Vec3 origin, Vec3 direction, float margin);

#define FAR_AWAY 1e6f
