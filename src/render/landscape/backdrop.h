#pragma once

// The track, its structures, the landscape and the sky, on the GPU. The track is uploaded whole. Landscape is
// shaped tile by tile as the camera nears it, into a fixed set of slots, so a long course costs no more than a short.

#include "render/camera/camera.h"
#include "render/gpu/gpu.h"
#include "render/landscape/roadway.h"
#include "render/landscape/structure_meshes.h"
#include "render/landscape/tile.h"
#include "render/landscape/wreckage.h"

enum { SLOTS_ACROSS = 8 };

/// The furthest that a camera may see, in metres, for every tile in its sight to have a slot.
#define BACKDROP_MAX_FAR ((SLOTS_ACROSS - 1) * TILE_SIZE / 2 - TILE_OVERHANG)

typedef enum { TRACK_DECK, TRACK_BODY, TRACK_DETAILS, TRACK_PART_COUNT } TrackPart;

typedef struct {
    bool filled;
    int column, row;
    Tile tile;
    GpuMesh mesh;
} TileSlot;

/// What differs from world to world.
typedef struct {
    Scheme scheme;
    Scenery scenery;
    Model sky;
} Country;

typedef struct {
    Country worlds[THEME_COUNT]; // those that the course passes through
    const Scheme *scheme;        // of the one on show
    Land land;
    Scenery scenery;
    Roadway roadway;
    StructureMeshes structures;
    Wreckage wreckage;
    Model sky;
    TileSlot slots[SLOTS_ACROSS * SLOTS_ACROSS];
    GpuMesh track_meshes[TRACK_PART_COUNT], sky_mesh;
} Backdrop;

/// Makes its GL objects, which then serve every course.
void backdrop_init_gpu(Backdrop *backdrop, Gpu *gpu);
/// Shapes the course into the shaper's arena. Follow it, or a new context, with backdrop_upload.
void backdrop_set_course(Backdrop *backdrop, Shaper *shaper, const Course *course);
/// Shows another of the course's worlds, unless it is on show. It allocates nothing.
void backdrop_enter(Backdrop *backdrop, Theme theme);
void backdrop_upload(Backdrop *backdrop);

// A second camera needs a copy, which shares the track and has a sky and tiles of its own.
void backdrop_init_copy_gpu(Backdrop *copy, const Backdrop *original, Gpu *gpu);
void backdrop_copy(Backdrop *copy, const Backdrop *original);
/// Uploads the sky and empties the slots, which is all that a copy needs in a new context.
void backdrop_upload_world(Backdrop *backdrop);

/// Fills the slots of the tiles in the camera's sight, and of one more that soon may be.
void backdrop_stream(Backdrop *backdrop, Shaper *shaper, const Camera *camera);

/// Each draws with the program in use.
void backdrop_draw_track(const Backdrop *backdrop, Gpu *gpu, Sight sight, TrackPart part);
/// Small scenery is drawn within `detail_range` metres, and with 0 no scenery is.
void backdrop_draw_land(const Backdrop *backdrop, Gpu *gpu, Sight sight, float detail_range);
void backdrop_draw_sky(const Backdrop *backdrop, Gpu *gpu);
