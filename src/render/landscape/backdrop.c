#include "render/landscape/backdrop.h"

#include "render/landscape/sky.h"

#include <string.h>

// These bound a frame's draw calls, however a course winds and however wide the screen is.
enum { MAX_TRACK_DRAWS = 3, MAX_LAND_DRAWS = 24, MAX_SHADOW_LAND_DRAWS = 6 };

#define SUPPORT_DEPTH 8.0f // m below the plains, which is under the deepest sea bed

static void init_world_gpu(Backdrop *backdrop, Gpu *gpu)
{
    backdrop->sky_mesh = gpu_mesh(gpu, LAYOUT_MODEL);
    // A buffer each: writing into one that a frame in flight is reading would stall, or copy the whole of it.
    for (int i = 0; i < COUNT_OF(backdrop->slots); i++) backdrop->slots[i].mesh = gpu_mesh(gpu, LAYOUT_MODEL);
}

void backdrop_init_gpu(Backdrop *backdrop, Gpu *gpu)
{
    for (int part = 0; part < TRACK_PART_COUNT; part++)
        backdrop->track_meshes[part] = gpu_mesh(gpu, part == TRACK_DECK ? LAYOUT_DECK : LAYOUT_MODEL);
    backdrop->structures.mesh = gpu_mesh(gpu, LAYOUT_MODEL);
    init_world_gpu(backdrop, gpu);
}

void backdrop_init_copy_gpu(Backdrop *copy, const Backdrop *original, Gpu *gpu)
{
    memcpy(copy->track_meshes, original->track_meshes, sizeof copy->track_meshes);
    copy->structures.mesh = original->structures.mesh;
    init_world_gpu(copy, gpu);
}

static void choose_world(Backdrop *backdrop, Theme theme)
{
    backdrop->scheme = &backdrop->worlds[theme].scheme;
    backdrop->scenery = backdrop->worlds[theme].scenery;
    backdrop->sky = backdrop->worlds[theme].sky;
    land_enter(&backdrop->land, theme);
}

void backdrop_set_course(Backdrop *backdrop, Shaper *shaper, const Course *course)
{
    unsigned used = 1u << course->level.theme;
    for (int i = 0; i < course->border_count; i++) used |= 1u << course->borders[i].theme;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Country *world = &backdrop->worlds[theme];
        if (!(used >> theme & 1)) continue;
        world->scheme = scheme_for(&course->level, theme);
        world->scenery = scenery_shape(shaper, theme);
        world->sky = sky_shape(shaper, &world->scheme);
    }
    backdrop->land = land_make(shaper->arena, course, backdrop->worlds[course->level.theme].scheme.seed);
    choose_world(backdrop, (Theme)course->level.theme);
    structure_meshes_shape(&backdrop->structures, shaper, course);
    backdrop->wreckage = wreckage_make(shaper, course, &backdrop->structures);
    backdrop->roadway = roadway_shape(shaper, course, backdrop->land.floor - SUPPORT_DEPTH, backdrop->land.water);
}

static int part_count(const Chunk *chunk, TrackPart part)
{
    return part == TRACK_DECK ? chunk->deck_count : part == TRACK_BODY ? chunk->body.count : chunk->details.count;
}

static void upload_part(const Roadway *roadway, GpuMesh mesh, TrackPart part)
{
    size_t stride = part == TRACK_DECK ? sizeof(DeckVertex) : sizeof(Vertex), total = 0, offset = 0;
    for (int i = 0; i < roadway->chunk_count; i++) total += (size_t)part_count(&roadway->chunks[i], part) * stride;
    gpu_mesh_fill(mesh, NULL, total, GL_STATIC_DRAW);
    for (int i = 0; i < roadway->chunk_count; i++) {
        const Chunk *chunk = &roadway->chunks[i];
        const void *vertices[TRACK_PART_COUNT] = {chunk->deck, chunk->body.vertices, chunk->details.vertices};
        size_t size = (size_t)part_count(chunk, part) * stride;
        if (size > 0) gpu_mesh_write(mesh, offset, vertices[part], size);
        offset += size;
    }
}

void backdrop_upload_world(Backdrop *backdrop)
{
    gpu_mesh_fill(backdrop->sky_mesh, backdrop->sky.vertices, (size_t)backdrop->sky.count * sizeof(Vertex),
                  GL_STATIC_DRAW);
    for (int i = 0; i < COUNT_OF(backdrop->slots); i++) backdrop->slots[i].filled = false;
}

void backdrop_upload(Backdrop *backdrop)
{
    for (int part = 0; part < TRACK_PART_COUNT; part++)
        upload_part(&backdrop->roadway, backdrop->track_meshes[part], (TrackPart)part);
    structure_meshes_upload(&backdrop->structures);
    backdrop_upload_world(backdrop);
}

void backdrop_copy(Backdrop *copy, const Backdrop *original)
{
    GpuMesh sky_mesh = copy->sky_mesh, slot_meshes[COUNT_OF(copy->slots)];
    for (int i = 0; i < COUNT_OF(copy->slots); i++) slot_meshes[i] = copy->slots[i].mesh;
    *copy = *original;
    copy->sky_mesh = sky_mesh;
    for (int i = 0; i < COUNT_OF(copy->slots); i++) copy->slots[i].mesh = slot_meshes[i];
    choose_world(copy, original->scheme->theme);
    backdrop_upload_world(copy);
}

void backdrop_enter(Backdrop *backdrop, Theme theme)
{
    if (theme == backdrop->scheme->theme) return;
    choose_world(backdrop, theme);
    backdrop_upload_world(backdrop);
}

static int wrap_slot(int index)
{
    return (index % SLOTS_ACROSS + SLOTS_ACROSS) % SLOTS_ACROSS;
}

// All that a tile could fill, before it is shaped.
static Bounds tile_room(int column, int row)
{
    Vec3 low = vec((float)column * TILE_SIZE - TILE_OVERHANG, -1e5f, (float)row * TILE_SIZE - TILE_OVERHANG);
    return (Bounds){low, vec_add(low, vec(TILE_SIZE + 2 * TILE_OVERHANG, 2e5f, TILE_SIZE + 2 * TILE_OVERHANG))};
}

void backdrop_stream(Backdrop *backdrop, Shaper *shaper, const Camera *camera)
{
    float reach = camera->far + TILE_OVERHANG;
    int first_column = (int)floorf((camera->eye.x - reach) / TILE_SIZE),
        first_row = (int)floorf((camera->eye.z - reach) / TILE_SIZE);
    bool spare = true;
    for (int i = 0; i < COUNT_OF(backdrop->slots); i++) {
        int column = first_column + i % SLOTS_ACROSS, row = first_row + i / SLOTS_ACROSS;
        TileSlot *slot = &backdrop->slots[wrap_slot(row) * SLOTS_ACROSS + wrap_slot(column)];
        Bounds room = tile_room(column, row);
        if ((slot->filled && slot->column == column && slot->row == row) ||
            bounds_distance(&room, camera->eye) > camera->far)
            continue;
        if (!camera_sees_bounds(camera, &room)) {
            if (!spare) continue;
            spare = false;
        }
        Shaper tile_shaper = {.vertices = shaper->vertices, .capacity = MAX_TILE_VERTICES};
        *slot = (TileSlot){true, column, row,
                           tile_shape(&tile_shaper, &backdrop->land, &backdrop->scenery, backdrop->scheme, column, row),
                           slot->mesh};
        gpu_mesh_fill(slot->mesh, shaper->vertices, (size_t)slot->tile.count * sizeof(Vertex), GL_STATIC_DRAW);
    }
}

static bool in_sight(Sight sight, const Bounds *bounds)
{
    return bounds_distance(bounds, sight.centre) < sight.radius &&
           (!sight.camera || camera_sees_bounds(sight.camera, bounds));
}

// Chunks lie end to end in their buffer, so a run of them is one call. The last call takes in all the runs left.
void backdrop_draw_track(const Backdrop *backdrop, Gpu *gpu, Sight sight, TrackPart part)
{
    const Roadway *roadway = &backdrop->roadway;
    glBindVertexArray(backdrop->track_meshes[part].array);
    int start = 0, end = 0, at = 0, draws = 1;
    for (int i = 0; i < roadway->chunk_count; i++) {
        const Chunk *chunk = &roadway->chunks[i];
        int count = part_count(chunk, part);
        if (count > 0 && in_sight(sight, &chunk->bounds)) {
            if (start == end) {
                start = at;
            } else if (at > end && draws < MAX_TRACK_DRAWS) {
                gpu_draw(gpu, start, end - start);
                draws++;
                start = at;
            }
            end = at + count;
        }
        at += count;
    }
    gpu_draw(gpu, start, end - start);
}

void backdrop_draw_land(const Backdrop *backdrop, Gpu *gpu, Sight sight, float detail_range)
{
    // Nearest first, so that the depth test spares the shading of what lies behind.
    const TileSlot *order[COUNT_OF(backdrop->slots)];
    float distances[COUNT_OF(backdrop->slots)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(backdrop->slots); i++) {
        const TileSlot *slot = &backdrop->slots[i];
        if (!slot->filled || !in_sight(sight, &slot->tile.bounds)) continue;
        float distance = bounds_distance(&slot->tile.bounds, sight.centre);
        int at = count++;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            order[at] = order[at - 1];
            distances[at] = distances[at - 1];
        }
        order[at] = slot;
        distances[at] = distance;
    }
    for (int i = 0; i < min_int(count, sight.camera ? MAX_LAND_DRAWS : MAX_SHADOW_LAND_DRAWS); i++) {
        const Tile *tile = &order[i]->tile;
        // Only scenery casts shadows: the ground's own would fall on it in streaks.
        int first = sight.camera ? 0 : tile->ground_count;
        glBindVertexArray(order[i]->mesh.array);
        int end = detail_range == 0 ? tile->ground_count : distances[i] < detail_range ? tile->count : tile->far_count;
        gpu_draw(gpu, first, end - first);
    }
}

void backdrop_draw_sky(const Backdrop *backdrop, Gpu *gpu)
{
    glBindVertexArray(backdrop->sky_mesh.array);
    gpu_draw(gpu, 0, backdrop->sky.count);
}
