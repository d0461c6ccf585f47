#pragma once

// To add a piece, write src/sim/pieces/NAME.c and define `const PieceKind piece_NAME` there. The build finds it.

#include "sim/course/builder.h"

/// A point of a piece's centre line, in the piece's own frame: it starts at the origin, heading along x.
typedef struct {
    Vec3 position;
    Vec3 forward; // any length; leave it zero to have it found from the positions on each side
    Vec3 up;      // leave it zero for the usual: as near to vertical as `forward` allows
    float bank;   // radians; positive lowers the right edge
    Profile profile;
    float widening; // m added to the piece's width
} PiecePoint;

typedef struct {
    float length;   // m: the range of its items' `at`
    float spacing;  // m between stations; closer where it bends more
    float turn;     // radians to the right, from its start to its end
    uint32_t flags; // StretchFlag
    bool twisted;   // its deck is not flat across a stretch, so it is cut into strips
} PieceShape;

typedef struct {
    PartType type; // first, so that the level reader's PartType is also the kind
    /// Checks what the field table cannot, and returns false after BUILD_FAIL. It may be NULL.
    bool (*check)(Builder *builder, const Piece *piece);
    PieceShape (*shape)(const Piece *piece);
    /// `share` runs from 0 at its start to 1 at its end.
    PiecePoint (*point)(const Piece *piece, float share);
} PieceKind;

#define ENTRY(name) extern const PieceKind piece_##name;
#include "registry/pieces.inc"
#undef ENTRY

static inline const PieceKind *piece_kind(const Piece *piece)
{
    return (const PieceKind *)piece->type;
}

#define PIECE_MAX_LENGTH 2000
#define LENGTH_FIELD(Struct) \
    FIELD(Struct, length, FIELD_FLOAT, .min = 0.1, .max = PIECE_MAX_LENGTH, .unit = "m", .required = true)
#define RISE_FIELD(Struct) FLOAT_FIELD(Struct, rise, -2000, 2000, 0, "m")
#define BANK_FIELD(Struct) FLOAT_FIELD(Struct, bank, -60, 60, 0, "degrees")

#define BEND_FIELD(Struct) FLOAT_FIELD(Struct, angle, -270, 270, 0, "degrees")

/// A point of a level arc that turns `angle` degrees to the right, or of a straight.
static inline PiecePoint piece_arc(float length, float angle, float share)
{
    if (fabsf(angle) < 0.01f) return (PiecePoint){.position = vec(length * share, 0, 0), .forward = AXIS_X};
    float turned = angle * DEGREES * share, half = sine(turned / 2);
    return (PiecePoint){.position = vec_scale(vec(sine(turned), 0, 2 * half * half), length / (angle * DEGREES)),
                        .forward = vec(cosine(turned), 0, sine(turned))};
}

/// Refuses such an arc if a deck that reaches `reach` metres to each side would fold over itself.
static inline bool piece_check_arc(Builder *builder, const Piece *piece, float length, float angle, float reach)
{
    if (length > reach * fabsf(angle) * DEGREES) return true;
    return BUILD_FAIL(builder, piece, ERROR_TIGHT_CURVE, (double)(length / (fabsf(angle) * DEGREES)), (double)reach);
}

/// Eases from 0 at each end to 1, between these two shares of the way in.
static inline float piece_swell(float share, float from, float to)
{
    return ease(share_between(lesser(share, 1 - share), from, to));
}

/// Gives a level point the height and slope of a hill, and a bank, which both start and end level.
/// The point's `forward` must be of length 1.
static inline PiecePoint piece_add_hill_and_bank(PiecePoint point, float share, float length, float rise, float bank)
{
    const float longest_roll_in = 30; // m
    point.position.y = rise * ease(share);
    point.forward.y = rise * 6 * share * (1 - share) / length;
    float from_end = lesser(share, 1 - share) * length;
    point.bank = bank * DEGREES * ease(share_between(from_end, 0, lesser(length * 0.45f, longest_roll_in)));
    return point;
}
