#pragma once

#include "base/arena.h"
#include "physics/shapes.h"

/// Nodes are in depth-first order, so a query walks them without a stack.
typedef struct {
    Bounds bounds;
    int32_t after; // the node that follows this one's subtree
    int32_t item;  // a leaf's, or -1
} TreeNode;

/// A bounding volume hierarchy over things that never move.
typedef struct {
    TreeNode *nodes;
    int node_count;
} Tree;

Tree tree_build(Arena *arena, const Bounds *items, int count);

/// The next item that overlaps `bounds`, or -1 when there are no more. `cursor` starts at 0.
static inline int tree_next(const Tree *tree, const Bounds *bounds, int *cursor)
{
    for (int at = *cursor; at < tree->node_count;) {
        const TreeNode *node = &tree->nodes[at];
        if (!bounds_overlap(&node->bounds, bounds)) {
            at = node->after;
        } else if (node->item >= 0) {
            *cursor = at + 1;
            return node->item;
        } else {
            at++;
        }
    }
    return -1;
}
