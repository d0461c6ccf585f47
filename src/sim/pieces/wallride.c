// A bend whose deck rears up on its inside edge, until it is a wall.

#include "sim/course/piece.h"

typedef struct {
    float length, angle, rise;
} WallRide;

static const Field fields[] = {FLOAT_FIELD(WallRide, length, 60, 600, 130, "m"),
                               FLOAT_FIELD(WallRide, angle, -270, 270, 90, "degrees"),
                               RISE_FIELD(WallRide),
                               {0}};

static const float TILT = 84 * DEGREES;

static bool check(Builder *builder, const Piece *piece)
{
    const WallRide *wall = piece->values;
    return piece_check_arc(builder, piece, wall->length, wall->angle, piece->width / 2);
}

static PieceShape shape(const Piece *piece)
{
    const WallRide *wall = piece->values;
    return (PieceShape){wall->length, 1, wall->angle * DEGREES, STRETCH_FLOOR | STRETCH_ROLLED, true};
}

static PiecePoint point(const Piece *piece, float share)
{
    const WallRide *wall = piece->values;
    float tilt = TILT * piece_swell(share, 0, 0.34f);
    Vec3 position = piece_arc(wall->length, wall->angle, share).position;
    position.y = wall->rise * ease(clamp(share, 0, 1)) + piece->width / 2 * sine(tilt);
    return (PiecePoint){.position = position, .bank = copysignf(tilt, wall->angle)};
}

const PieceKind piece_wallride = {{"wallride", fields, sizeof(WallRide)}, check, shape, point};
