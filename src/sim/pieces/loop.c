// A full vertical circle that slides to the right, so that its way out passes beside its way in.

#include "sim/course/piece.h"

typedef struct {
    float radius;
} Loop;

static const Field fields[] = {
    FIELD(Loop, radius, FIELD_FLOAT, .min = 2, .max = 300, .unit = "m", .required = true),
    {0},
};

static const float CLEARANCE = 1; // m between the way in and the way out: room for two rails

static PieceShape shape(const Piece *piece)
{
    const Loop *loop = piece->values;
    return (PieceShape){.length = TAU * loop->radius,
                        .spacing = clamp(loop->radius * 3.75f * DEGREES, 0.4f, 1.5f),
                        .flags = STRETCH_FLOOR | STRETCH_LOOP};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Loop *loop = piece->values;
    float slide = piece->width + CLEARANCE;
    float along = sine(TAU * share);
    float rise = cosine(TAU * share);
    float circle = TAU * loop->radius;
    return (PiecePoint){.position = vec(loop->radius * along, loop->radius * (1 - rise), slide * ease(share)),
                        .forward = vec(circle * rise, circle * along, slide * 6 * share * (1 - share)),
                        .up = vec(-along, rise, 0)};
}

const PieceKind piece_loop = {{"loop", fields, sizeof(Loop)}, .shape = shape, .point = point};
