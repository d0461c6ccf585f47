// The road parts and joins again. The safe branch has rails; the fast one is open, and is the short way round a bend.

#include "sim/course/piece.h"

typedef struct {
    float length, angle, rise, apart, lift;
    int32_t fast;
} Fork;

static const char *const hands[] = {"left", "right", NULL};

static const Field fields[] = {FLOAT_FIELD(Fork, length, 80, 800, 200, "m"),
                               BEND_FIELD(Fork),
                               RISE_FIELD(Fork),
                               FLOAT_FIELD(Fork, apart, 4, 60, 14, "m"),
                               FIELD(Fork, fast, FIELD_CHOICE, .choices = hands),
                               FLOAT_FIELD(Fork, lift, -20, 20, 0, "m"),
                               {0}};

static bool check(Builder *builder, const Piece *piece)
{
    const Fork *fork = piece->values;
    return piece_check_arc(builder, piece, fork->length, fork->angle, (piece->width + fork->apart) / 2);
}

static PieceShape shape(const Piece *piece)
{
    const Fork *fork = piece->values;
    return (PieceShape){fork->length, 1.5f, fork->angle * DEGREES, STRETCH_FLOOR | STRETCH_FORK, false};
}

static PiecePoint point(const Piece *piece, float share)
{
    const Fork *fork = piece->values;
    PiecePoint point =
        piece_add_hill_and_bank(piece_arc(fork->length, fork->angle, share), share, fork->length, fork->rise, 0);
    point.profile = (Profile){.split = fork->apart / 2 * piece_swell(share, 0.04f, 0.46f),
                              .fast = fork->fast ? 1.0f : -1.0f,
                              .lift = fork->lift * piece_swell(share, 0.12f, 0.5f)};
    return point;
}

const PieceKind piece_fork = {{"fork", fields, sizeof(Fork)}, check, shape, point};
