// A straight, which with a rise is a hill that starts and ends level.

#include "sim/course/piece.h"

typedef struct {
    float length, rise, bank;
} Straight;

static const Field fields[] = {LENGTH_FIELD(Straight), RISE_FIELD(Straight), BANK_FIELD(Straight), {0}};

static PieceShape shape(const Piece *piece)
{
    const Straight *straight = piece->values;
    bool flat = straight->rise == 0 && straight->bank == 0;
    return (PieceShape){.length = straight->length,
                        .spacing = flat ? 4 : clamp(straight->length / 24, 0.5f, 1.25f),
                        .flags = STRETCH_FLOOR,
                        .twisted = straight->bank != 0};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Straight *straight = piece->values;
    PiecePoint level = {.position = vec(straight->length * share, 0, 0), .forward = AXIS_X};
    return piece_add_hill_and_bank(level, share, straight->length, straight->rise, straight->bank);
}

const PieceKind piece_straight = {{"straight", fields, sizeof(Straight)}, .shape = shape, .point = point};
