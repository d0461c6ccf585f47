// A parabola that starts level and leaves at atan(2 rise / length). With a negative rise it is the mirror image: a
// landing, which starts steep and ends level.

#include "sim/course/piece.h"

typedef struct {
    float length, rise;
} Ramp;

static const Field fields[] = {LENGTH_FIELD(Ramp), RISE_FIELD(Ramp), {0}};

static PieceShape shape(const Piece *piece)
{
    const Ramp *ramp = piece->values;
    return (PieceShape){.length = ramp->length,
                        .spacing = clamp(ramp->length / 28, 0.4f, 1.5f),
                        .flags = STRETCH_FLOOR | (ramp->rise > 0 ? STRETCH_RAMP : 0)};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Ramp *ramp = piece->values;
    float from_level = ramp->rise >= 0 ? share : 1 - share;
    float climbed = ramp->rise >= 0 ? from_level * from_level : 1 - from_level * from_level;
    return (PiecePoint){.position = vec(ramp->length * share, ramp->rise * climbed, 0),
                        .forward = vec(ramp->length, 2 * ramp->rise * from_level, 0)};
}

const PieceKind piece_ramp = {{"ramp", fields, sizeof(Ramp)}, .shape = shape, .point = point};
