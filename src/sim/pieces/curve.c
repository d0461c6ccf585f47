// An arc, to the right if its angle is positive. A positive bank leans into the turn.

#include "sim/course/piece.h"

typedef struct {
    float angle, radius, rise, bank;
} Curve;

static const Field fields[] = {
    FIELD(Curve, angle, FIELD_FLOAT, .min = -1080, .max = 1080, .unit = "degrees", .required = true),
    FIELD(Curve, radius, FIELD_FLOAT, .min = 0.5, .max = 8000, .unit = "m", .required = true),
    RISE_FIELD(Curve),
    BANK_FIELD(Curve),
    {0},
};

static float arc_length(const Curve *curve)
{
    return fabsf(curve->angle) * DEGREES * curve->radius;
}

static bool check(Builder *builder, const Piece *piece)
{
    const Curve *curve = piece->values;
    if (curve->radius <= piece->width / 2)
        return BUILD_FAIL(builder, piece, ERROR_TIGHT_CURVE, (double)curve->radius, (double)piece->width / 2);
    float length = arc_length(curve);
    if (length < 0.1f || length > PIECE_MAX_LENGTH)
        return BUILD_FAIL(builder, piece, ERROR_CURVE_LENGTH, (double)length, PIECE_MAX_LENGTH);
    return true;
}

static PieceShape shape(const Piece *piece)
{
    const Curve *curve = piece->values;
    bool twisted = curve->bank != 0 || curve->rise != 0;
    return (PieceShape){.length = arc_length(curve),
                        .spacing = clamp(curve->radius * 2.5f * DEGREES, 0.5f, twisted ? 1.25f : 4),
                        .turn = curve->angle * DEGREES,
                        .flags = STRETCH_FLOOR,
                        .twisted = twisted};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Curve *curve = piece->values;
    float hand = copysignf(1, curve->angle);
    float turned = fabsf(curve->angle) * DEGREES * share;
    // 1 - cos x, written so as to keep its precision at small angles.
    float half = sine(turned / 2);
    PiecePoint level = {.position = vec_scale(vec(sine(turned), 0, hand * 2 * half * half), curve->radius),
                        .forward = vec(cosine(turned), 0, hand * sine(turned))};
    return piece_add_hill_and_bank(level, share, arc_length(curve), curve->rise, hand * curve->bank);
}

const PieceKind piece_curve = {{"curve", fields, sizeof(Curve)}, check, shape, point};
