#pragma once

// What the editor's palette adds. A kit is a few pieces that ride well together, such as a jump. A kind of piece or
// item that has no kit is offered all the same, with the values that its field table suggests.

#include "content/level.h"

typedef struct {
    const char *name;
    const char *parts; // JSON: a list of pieces or of items, in which any value may be left out
} Kit;

/// Each ends with `{0}`.
extern const Kit piece_kits[], item_kits[];
/// For the blueprints that are made to move, by their names.
extern const Kit structure_kits[];

/// The one of that name that suits the vehicle, or NULL.
const Kit *kit_find(const Kit *kits, const char *name, VehicleKind vehicle);

/// The track that a new draft starts as.
extern const Asset starter_track;
