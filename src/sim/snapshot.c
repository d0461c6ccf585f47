#include "sim/snapshot.h"

#include "sim/bullets/storm.h"
#include "sim/race/race.h"
#include "sim/things/things.h"

#include <string.h>

/// In a snapshot, each span's bytes follow one of these. A size of 0 ends it.
typedef struct {
    uint32_t offset, size;
} SpanHeader;

/// The bytes of a Flair that hashes cover: all but the zeros at the end of the part that may grow.
static size_t hashed_size(const Flair *flair)
{
    const char *bytes = (const char *)flair;
    size_t size = sizeof *flair;
    while (size > offsetof(Flair, later_repeats) && bytes[size - 1] == 0) size--;
    return size;
}

typedef enum { FOR_COPY, FOR_HASH } Purpose;

static Spans live_spans(const World *world, Purpose purpose)
{
    bool with_flair = purpose == FOR_COPY || world->flair.is_hashed;
    Spans spans;
    spans.count = 0;
    spans_add(&spans, world, offsetof(World, events) + sizeof(Event) * (size_t)world->event_count);
    spans_add(&spans, world->item_states, (size_t)world->item_count);
    if (with_flair)
        spans_add(&spans, &world->flair, purpose == FOR_HASH ? hashed_size(&world->flair) : sizeof world->flair);
    if (with_flair || world->machines.count > 0)
        spans_add(&spans, &world->machines, sizeof(int32_t) * (size_t)(1 + world->machines.count));
    if (with_flair) spans_add(&spans, &world->front, sizeof world->front);
    if (purpose == FOR_COPY || world->progress.is_kept) spans_add(&spans, &world->progress, sizeof world->progress);
    race_spans(&world->race, &spans);
    things_spans(&world->things, &spans);
    storm_spans(&world->storm, &spans);
    return spans;
}

static uint32_t offset_in(const World *world, const void *part)
{
    assert(part >= (const void *)world && part <= (const void *)(world + 1));
    return (uint32_t)((const char *)part - (const char *)world);
}

Hash world_hash(const World *world)
{
    Spans spans = live_spans(world, FOR_HASH);
    Hash hash = HASH_START;
    for (int i = 0; i < spans.count; i++) hash = hash_bytes(hash, spans.parts[i].start, spans.parts[i].size);
    return hash;
}

void world_copy(World *to, const World *from)
{
    assert(to != from);
    Spans spans = live_spans(from, FOR_COPY);
    for (int i = 0; i < spans.count; i++)
        memcpy((char *)to + offset_in(from, spans.parts[i].start), spans.parts[i].start, spans.parts[i].size);
}

size_t world_packed_size(const World *world)
{
    Spans spans = live_spans(world, FOR_COPY);
    size_t size = sizeof(SpanHeader);
    for (int i = 0; i < spans.count; i++) {
        if (spans.parts[i].size > 0) size += sizeof(SpanHeader) + spans.parts[i].size;
    }
    return size;
}

void world_pack(const World *world, void *snapshot)
{
    Spans spans = live_spans(world, FOR_COPY);
    char *out = snapshot;
    for (int i = 0; i < spans.count; i++) {
        SpanHeader header = {offset_in(world, spans.parts[i].start), (uint32_t)spans.parts[i].size};
        if (header.size == 0) continue;
        memcpy(out, &header, sizeof header);
        memcpy(out + sizeof header, spans.parts[i].start, header.size);
        out += sizeof header + header.size;
    }
    memset(out, 0, sizeof(SpanHeader));
}

void world_unpack(World *world, const void *snapshot)
{
    for (const char *in = snapshot;;) {
        SpanHeader header;
        memcpy(&header, in, sizeof header);
        if (header.size == 0) return;
        assert(header.offset + header.size <= sizeof *world);
        memcpy((char *)world + header.offset, in + sizeof header, header.size);
        in += sizeof header + header.size;
    }
}
