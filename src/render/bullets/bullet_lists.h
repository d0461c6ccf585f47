#pragma once

// Turns the pool into what a frame draws. Bullets out of view are left out. The many far ones become points, in any
// order. Those that the rider must judge become quads, from back to front, over their marks on the deck.

#include "render/stage.h"

enum {
    RECORDS_A_ROW = 1024, // of the texture that holds them, and so of one instance
    MAX_QUADS = 16 * RECORDS_A_ROW,
    MAX_MARKS = 4 * RECORDS_A_ROW,
};

/// The parts of a record's last word, above its age (12 bits) and tone (8). bullets.glsl reads them.
enum {
    RECORD_KIND_SHIFT = 20,
    RECORD_GRAZED = 1 << 26,
    RECORD_IN_THE_WAY = 1 << 27, // over the deck, at the rider's height
    RECORD_MARK = 1 << 28,       // not the bullet, but its mark on the deck
    RECORD_OVER_ROAD = 1 << 29,
};

/// Three floats, for its position from the eye, and the word above. The last byte of each float is given over to a
/// direction: the bullet's travel, or the deck's normal under a mark.
typedef Int4 BulletRecord;

typedef struct {
    // Each has room to be padded to a whole row, and for one record that is written and then not counted.
    BulletRecord points[BULLET_CAPACITY + RECORDS_A_ROW];
    BulletRecord quads[MAX_MARKS + MAX_QUADS + RECORDS_A_ROW];
    int point_count, quad_count;
    int bullet_count; // in view

    BulletRecord unsorted[MAX_QUADS];
    uint16_t depths[MAX_QUADS];
} BulletLists;

void bullet_lists_fill(BulletLists *lists, const Stage *stage);
