#pragma once

// A file in assets/structures: the convex parts from which both a structure's picture and its collision are made.
// In its frame x is forward, y is up and z is to the right, and it turns about its origin.

#include "content/fields.h"

enum { BLUEPRINT_FORMAT = 1, BLUEPRINT_MAX_PARTS = 256 };

typedef enum { FORM_SLAB, FORM_WEDGE, FORM_RAMP, FORM_CYLINDER, FORM_CONE, FORM_BALL } PartForm;

/// How a part's faces are painted.
typedef enum {
    DRESS_PLAIN,
    DRESS_PLANKS,
    DRESS_PLATES,
    DRESS_ROAD,
    DRESS_CHEVRONS,
    DRESS_RIBS,
    DRESS_STRIPES,
    DRESS_STONE,
    DRESS_WINDOWS,
    DRESS_TRUSS,
    DRESS_GLOW,
} Dress;

typedef struct {
    int32_t form; // PartForm
    Vec3 at;      // m: its centre
    Vec3 size;    // m: its whole length, height and width. A round one's diameter is its length.
    Quat rotation;
    Vec3 colour;
    int32_t dress; // Dress
    Flag painted;  // Its colour is multiplied by the paint that the level gives the structure.
    Flag trim;     // It is only a picture.
    char terrain[NAME_SIZE];
    float bounce; // the share of an impact's speed that it gives back
} BlueprintPart;

typedef struct {
    char name[NAME_SIZE];
    BlueprintPart *parts; // with every row and mirror image laid out
    int part_count;
    Hash hash; // of what the simulation depends on
} Blueprint;

/// The keys of a part in the file.
extern const Field blueprint_part_fields[];

bool blueprint_read(Reader *reader, const Json *root, Blueprint *blueprint);
/// Reads assets/structures/NAME.json, which must be among the reader's assets. The reader's own file is ignored.
bool blueprint_load(Reader reader, const char *name, Blueprint *blueprint);

/// Rolls to the right by `degrees.x`, then pitches nose-up by `degrees.z`, and then turns to the right by `degrees.y`.
Quat turned_by(Vec3 degrees);

/// A ramp's curve is made of this many flat faces.
enum { RAMP_FACETS = 5 };

/// The share of its height that a ramp has reached at the end of so many facets.
static inline float ramp_rise(int facets)
{
    return (float)(facets * facets) / (RAMP_FACETS * RAMP_FACETS);
}
