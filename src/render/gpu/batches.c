#include "render/gpu/batches.h"

static ModelBatch model_batch(Arena *arena, int capacity)
{
    return (ModelBatch){.vertices = ARENA_NEW(arena, Vertex, capacity), .capacity = capacity};
}

static FlatBatch flat_batch(Arena *arena, int capacity)
{
    return (FlatBatch){.vertices = ARENA_NEW(arena, FlatVertex, capacity), .capacity = capacity};
}

Batches *batches_new(Arena *arena)
{
    Batches *batches = ARENA_NEW(arena, Batches, 1);
    batches->solid = model_batch(arena, MAX_SOLID_VERTICES);
    batches->faded = model_batch(arena, MAX_FADED_VERTICES);
    batches->sprites = flat_batch(arena, MAX_SPRITE_VERTICES);
    batches->lines = flat_batch(arena, MAX_LINE_VERTICES);
    batches->hud = flat_batch(arena, MAX_HUD_VERTICES);
    font_init(&batches->font);
    return batches;
}

void batches_clear(Batches *batches)
{
    batches->solid.count = batches->faded.count = 0;
    batches->sprites.count = batches->lines.count = batches->hud.count = 0;
    batches->debug_lines = batches->box_count = 0;
}

void batch_quad(FlatBatch *batch, const FlatVertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    if (batch->count + COUNT_OF(order) > batch->capacity) return;
    for (int i = 0; i < COUNT_OF(order); i++) batch->vertices[batch->count++] = corners[order[i]];
}
