// A barrel roll: the deck winds once round a line above it, and comes out straight ahead.

#include "sim/course/piece.h"

typedef struct {
    float length;
    Flag leftward;
} Corkscrew;

static const Field fields[] = {
    FLOAT_FIELD(Corkscrew, length, 80, 400, 130, "m"), FIELD(Corkscrew, leftward, FIELD_FLAG), {0}};

static const float RADIUS = 4.5f; // m

static PieceShape shape(const Piece *piece)
{
    const Corkscrew *corkscrew = piece->values;
    return (PieceShape){
        .length = corkscrew->length, .spacing = 1, .flags = STRETCH_FLOOR | STRETCH_ROLLED, .twisted = true};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Corkscrew *corkscrew = piece->values;
    float roll = TAU * ease(clamp(share, 0, 1)) * (corkscrew->leftward ? -1.0f : 1.0f);
    return (PiecePoint){.position = vec(corkscrew->length * share, RADIUS * (1 - cosine(roll)), -RADIUS * sine(roll)),
                        .bank = wrap_angle(roll)};
}

const PieceKind piece_corkscrew = {{"corkscrew", fields, sizeof(Corkscrew)}, .shape = shape, .point = point};
