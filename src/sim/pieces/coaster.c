// A hill that holds a vehicle to its deck, so that a crest or a sheer drop is ridden and not flown over.

#include "sim/course/piece.h"

typedef struct {
    float length, rise;
} Coaster;

static const Field fields[] = {
    FLOAT_FIELD(Coaster, length, 20, 400, 60, "m"), FLOAT_FIELD(Coaster, rise, -60, 60, 0, "m"), {0}};

static PieceShape shape(const Piece *piece)
{
    const Coaster *coaster = piece->values;
    return (PieceShape){.length = coaster->length, .spacing = 1, .flags = STRETCH_FLOOR | STRETCH_ROLLED};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Coaster *coaster = piece->values;
    PiecePoint level = {.position = vec(coaster->length * share, 0, 0), .forward = AXIS_X};
    return piece_add_hill_and_bank(level, share, coaster->length, coaster->rise, 0);
}

const PieceKind piece_coaster = {{"coaster", fields, sizeof(Coaster)}, .shape = shape, .point = point};
