// The deck curls up into a half-pipe or a whole tube, which may bend and fall, and flattens out again.

#include "sim/course/piece.h"

typedef struct {
    float length, angle, rise, radius, wrap;
} Pipe;

static const Field fields[] = {FLOAT_FIELD(Pipe, length, 80, 800, 160, "m"),
                               BEND_FIELD(Pipe),
                               RISE_FIELD(Pipe),
                               FLOAT_FIELD(Pipe, radius, 5, 12, 7, "m"),
                               FLOAT_FIELD(Pipe, wrap, 90, 360, 190, "degrees"),
                               {0}};

static const float MOUTH = 40; // m over which it curls

static bool check(Builder *builder, const Piece *piece)
{
    const Pipe *pipe = piece->values;
    return piece_check_arc(builder, piece, pipe->length, pipe->angle, greater(1.5f * pipe->radius, piece->width / 2));
}

static PieceShape shape(const Piece *piece)
{
    const Pipe *pipe = piece->values;
    return (PieceShape){pipe->length, 2.5f, pipe->angle * DEGREES, STRETCH_FLOOR | STRETCH_CUPPED, true};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Pipe *pipe = piece->values;
    PiecePoint point =
        piece_add_hill_and_bank(piece_arc(pipe->length, pipe->angle, share), share, pipe->length, pipe->rise, 0);
    float curl = piece_swell(share, 0, MOUTH / pipe->length), wrap = pipe->wrap * DEGREES;
    point.widening = curl * (pipe->radius * wrap - piece->width);
    point.profile.cup = lesser(curl / pipe->radius, wrap / (piece->width + point.widening));
    return point;
}

const PieceKind piece_pipe = {{"pipe", fields, sizeof(Pipe)}, check, shape, point};
