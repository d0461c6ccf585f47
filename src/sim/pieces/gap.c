// A stretch with no floor. Its centre line runs straight from one lip to the other.

#include "sim/course/piece.h"

typedef struct {
    float length, rise;
} Gap;

static const Field fields[] = {LENGTH_FIELD(Gap), RISE_FIELD(Gap), {0}};

static PieceShape shape(const Piece *piece)
{
    const Gap *gap = piece->values;
    return (PieceShape){.length = gap->length, .spacing = 4};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Gap *gap = piece->values;
    Vec3 across = vec(gap->length, gap->rise, 0);
    return (PiecePoint){.position = vec_scale(across, share), .forward = across};
}

const PieceKind piece_gap = {{"gap", fields, sizeof(Gap)}, .shape = shape, .point = point};
