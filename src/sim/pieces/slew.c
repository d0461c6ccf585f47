// The line of a rider along an arm that slews about the piece's start. An arm that turns steadily with the rider's
// progress carries them round a circle through its pivot, so the line bends twice as far as the arm turns.

#include "sim/course/piece.h"

typedef struct {
    float length, angle, rise;
    Flag holds;
} Slew;

static const Field fields[] = {LENGTH_FIELD(Slew),
                               FLOAT_FIELD(Slew, angle, -90, 90, 0, "degrees"),
                               RISE_FIELD(Slew),
                               FIELD(Slew, holds, FIELD_FLAG, .added = true),
                               {0}};

static bool check(Builder *builder, const Piece *piece)
{
    const Slew *slew = piece->values;
    return piece_check_arc(builder, piece, slew->length, slew->angle, piece->width / 2);
}

static PieceShape shape(const Piece *piece)
{
    const Slew *slew = piece->values;
    return (PieceShape){slew->length, 1.25f, slew->angle * DEGREES,
                        STRETCH_FLOOR | (slew->holds ? STRETCH_ROLLED : STRETCH_CARRIED), true};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Slew *slew = piece->values;
    Vec3 position = piece_arc(slew->length, slew->angle, share).position;
    // The arm is straight, so the line climbs in step with its distance from the pivot.
    float reach = vec_length(piece_arc(slew->length, slew->angle, 1).position);
    position.y = slew->rise * copysignf(vec_length(position), share) / reach;
    return (PiecePoint){.position = position};
}

const PieceKind piece_slew = {{"slew", fields, sizeof(Slew)}, check, shape, point};
