// A bend that stands as a wall from end to end. The rider jumps onto it, and drops off its far edge.

#include "sim/course/piece.h"

typedef struct {
    float length, angle;
} Sail;

static const Field fields[] = {
    FLOAT_FIELD(Sail, length, 30, 400, 130, "m"), FLOAT_FIELD(Sail, angle, -90, 90, 30, "degrees"), {0}};

static const float TILT = 60 * DEGREES;

static bool check(Builder *builder, const Piece *piece)
{
    const Sail *sail = piece->values;
    return piece_check_arc(builder, piece, sail->length, sail->angle, piece->width / 2);
}

static PieceShape shape(const Piece *piece)
{
    const Sail *sail = piece->values;
    return (PieceShape){sail->length, 2, sail->angle * DEGREES, STRETCH_FLOOR | STRETCH_ROLLED | STRETCH_SHEER, true};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Sail *sail = piece->values;
    PiecePoint point = piece_arc(sail->length, sail->angle, share);
    point.bank = copysignf(TILT, sail->angle);
    return point;
}

const PieceKind piece_sail = {{"sail", fields, sizeof(Sail)}, check, shape, point};
