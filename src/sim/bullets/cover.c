#include "sim/bullets/cover.h"

#include "sim/bullets/flight.h"
#include "sim/things/bodies.h"
#include "sim/things/structures.h"

enum { MOST_COVERS = 64, REMEMBERED = 16 };
static const float SLAB_REACH = 40;  // m from the player
static const float PROP_REACH = 12;  // m
static const float LONGEST_STEP = 2; // m

typedef struct {
    Solid solids[MOST_COVERS];
    Bounds bounds[MOST_COVERS], all;
    float gaps[MOST_COVERS]; // m from the player to its bounds
    int count;
} Covers;

/// Where the next goes, or -1. Structures have many parts, and those nearest the player then matter most.
static int place_for(Covers *covers, const Course *course, float gap)
{
    if (covers->count < MOST_COVERS) return covers->count++;
    if (course->thing_setup.structure_count == 0) return -1;
    int furthest = 0;
    for (int i = 1; i < MOST_COVERS; i++) furthest = covers->gaps[i] > covers->gaps[furthest] ? i : furthest;
    return gap < covers->gaps[furthest] ? furthest : -1;
}

static void add_cover(Covers *covers, const Course *course, const Solid *solid, const Bounds *around)
{
    // This is quicker than finding its bounds, and most parts of a structure that travels are far away.
    Vec3 most = solid->half_size;
    Bounds room = bounds_around(solid->centre, 2 * greater(most.x, greater(most.y, most.z)) + LONGEST_STEP);
    if (!bounds_overlap(&room, around)) return;
    // A wedge reaches further one way than the other, so it is taken as its whole box.
    Solid outline = *solid;
    if (outline.shape == SHAPE_WEDGE) outline.shape = SHAPE_BOX;
    Vec3 half = vec(solid_reach(&outline, AXIS_X), solid_reach(&outline, AXIS_Y), solid_reach(&outline, AXIS_Z));
    half = vec_add(half, vec(LONGEST_STEP, LONGEST_STEP, LONGEST_STEP));
    Bounds bounds = {vec_sub(solid->centre, half), vec_add(solid->centre, half)};
    if (!bounds_overlap(&bounds, around)) return;
    covers->all = covers->count > 0 ? bounds_join(covers->all, bounds) : bounds;
    Vec3 apart = vec_sub(solid->centre, vec_lerp(around->low, around->high, 0.5f));
    float gap = greater(fabsf(apart.x) - half.x, greater(fabsf(apart.y) - half.y, fabsf(apart.z) - half.z));
    int place = place_for(covers, course, gap);
    if (place < 0) return;
    covers->solids[place] = *solid;
    covers->bounds[place] = bounds;
    covers->gaps[place] = gap;
}

static void find_covers(Covers *covers, const World *world, const Course *course)
{
    const Scene scene = scene_now(world, course);
    covers->count = 0;
    Bounds around = bounds_around(world->player.motion.position, SLAB_REACH);
    const Structure *placed[REMEMBERED] = {0}; // A structure's parts share its displacement.
    Displacement displacements[REMEMBERED];
    for (int cursor = 0, index; (index = tree_next(&course->thing_setup.slab_tree, &around, &cursor)) >= 0;) {
        const SlabSpec *slab = &course->thing_setup.slabs[index];
        const Structure *structure = slab->is_moving_part ? &course->thing_setup.structures[slab->structure] : NULL;
        int slot = slab->structure % REMEMBERED;
        if (structure && structure != placed[slot]) {
            displacements[slot] = structure_at(structure, world, scene.clock, 0);
            placed[slot] = structure;
        }
        Solid solid = structure       ? structure_part(structure, displacements[slot], slab->home)
                      : slab->is_part ? slab->home
                                      : slab_body(&scene, index).solid;
        add_cover(covers, course, &solid, &around);
    }
    around = bounds_around(world->player.motion.position, PROP_REACH);
    PropList list = props_around(&world->things, &around);
    for (int i = 0; i < list.count; i++) {
        int index = prop_list_at(list, i);
        const Prop *prop = &world->things.props[index];
        if (prop->state == PROP_GONE || !bounds_overlap(&around, &(Bounds){prop->position, prop->position})) continue;
        Body body = prop_body(prop, &course->thing_setup.props[index]);
        add_cover(covers, course, &body.solid, &around);
    }
}

static bool strikes(const Covers *covers, Bullet bullet)
{
    const Bounds point = {bullet.position, bullet.position};
    for (int i = 0; i < covers->count; i++) {
        if (!bounds_overlap(&covers->bounds[i], &point)) continue;
        Sweep ray = {bullet.position, vec_unit(bullet.step, AXIS_Y), vec_length(bullet.step), 0, LAYER_WORLD};
        Hit hit;
        if (solid_cast(&covers->solids[i], &ray, &hit)) return true;
    }
    return false;
}

static int stop_in_block(BulletPool *pool, int block, const Covers *covers)
{
    Vec3 low = covers->all.low, high = covers->all.high;
    int stopped = 0;
    for (int at = pool_group_count(pool, block) - 1; at >= 0; at--) {
        const BulletGroup *group = &pool->blocks[block][at];
        Float4 x = group->x.all, y = group->y.all, z = group->z.all;
        Ints near = {(x > low.x) & (x < high.x) & (y > low.y) & (y < high.y) & (z > low.z) & (z < high.z)};
        if (!lanes_bits(near.all)) continue;
        for (int index = min_int((at + 1) * LANE_WIDTH, pool->headers[block].count) - 1; index >= at * LANE_WIDTH;
             index--) {
            if (!near.at[index % LANE_WIDTH] || !strikes(covers, pool_get(pool, block, index))) continue;
            pool_remove(pool, block, index);
            stopped++;
        }
    }
    return stopped;
}

int cover_stop_bullets(World *world, const Course *course)
{
    BulletPool *pool = &world->storm.pool;
    if (pool->count == 0 || !course->thing_setup.layers) return 0;
    Covers covers;
    find_covers(&covers, world, course);
    if (covers.count == 0) return 0;
    flight_plan_fresh(pool, course);
    int stopped = 0;
    for (int kind = FIRST_HARMFUL_KIND; kind < course->bullet_setup.kind_count; kind++) {
        if (!(course->bullet_setup.kinds[kind].mask & STRIKES_WORLD)) continue;
        for (int block = pool->last[kind], previous; block != NO_BLOCK; block = previous) {
            previous = pool->headers[block].previous;
            stopped += stop_in_block(pool, block, &covers);
        }
    }
    pool_tidy(pool);
    return stopped;
}
