#include "physics/tree.h"

typedef struct {
    const Bounds *items;
    Tree tree;
} TreeBuilder;

static float middle(const Bounds *bounds, int axis)
{
    return (bounds->low.raw[axis] + bounds->high.raw[axis]) / 2;
}

/// Puts the items whose middles lie before the centre of their longest spread first, and returns how many they are.
static int partition(const Bounds *items, int32_t *order, int count)
{
    Bounds spread = {vec(INFINITY, INFINITY, INFINITY), vec(-INFINITY, -INFINITY, -INFINITY)};
    for (int i = 0; i < count; i++) {
        const Bounds *item = &items[order[i]];
        Vec3 centre = vec(middle(item, 0), middle(item, 1), middle(item, 2));
        spread = bounds_join(spread, (Bounds){centre, centre});
    }
    Vec3 size = vec_sub(spread.high, spread.low);
    int axis = size.y > size.x ? 1 : 0;
    if (size.z > size.raw[axis]) axis = 2;
    int before = 0;
    for (int i = 0; i < count; i++) {
        int32_t item = order[i];
        if (middle(&items[item], axis) >= middle(&spread, axis)) continue;
        order[i] = order[before];
        order[before++] = item;
    }
    return before > 0 && before < count ? before : count / 2;
}

static Bounds add_subtree(TreeBuilder *builder, int32_t *order, int count)
{
    TreeNode *node = &builder->tree.nodes[builder->tree.node_count++];
    if (count == 1) {
        node->item = order[0];
        node->bounds = builder->items[order[0]];
    } else {
        int before = partition(builder->items, order, count);
        Bounds first = add_subtree(builder, order, before);
        node->item = -1;
        node->bounds = bounds_join(first, add_subtree(builder, order + before, count - before));
    }
    node->after = builder->tree.node_count;
    return node->bounds;
}

Tree tree_build(Arena *arena, const Bounds *items, int count)
{
    if (count == 0) return (Tree){0};
    Arena scratch = {0};
    int32_t *order = ARENA_NEW(&scratch, int32_t, count);
    for (int i = 0; i < count; i++) order[i] = i;
    TreeBuilder builder = {.items = items, .tree.nodes = ARENA_NEW(arena, TreeNode, 2 * count - 1)};
    add_subtree(&builder, order, count);
    arena_free(&scratch);
    return builder.tree;
}
