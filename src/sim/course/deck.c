#include "sim/course/deck.h"

#include "sim/course/piece.h"

static const float STRIP_WIDTH = 1.6f; // m: of the strips that a twisted deck is cut into
enum { MOST_STRIPS = 10, PIPE_STRIPS = 24 };
static const float SEAM = 1e-3f;        // m from the centre line to each branch of a fork
static const float RAILED_SPLIT = 1.2f; // m of it, from which the safe branch has a rail on the inside

/// A point of the cross-section: a share of the half width, plus metres across and up.
typedef struct {
    float share, across, up;
} DeckCorner;

/// The floor between a station and the next.
typedef struct {
    Builder *builder;
    const Station *from, *to;
    int index;
} DeckStretch;

static void set_corner(Panel *panel, int which, const Station *station, DeckCorner corner)
{
    float side = corner.share * station->width / 2 + corner.across;
    panel->corners[which] = station_point(station, side, corner.up);
    panel->distance[which] = station->distance;
    panel->side[which] = side;
}

static Panel blank_panel(const DeckStretch *stretch, Look look)
{
    return (Panel){.station = stretch->index, .look = look, .surface = stretch->from->piece, .layer = LAYER_WORLD};
}

/// Sweeps one line of the cross-section along the stretch. Seen from behind, the outline is walked clockwise.
static void sweep_line(const DeckStretch *stretch, Look look, DeckCorner a, DeckCorner b)
{
    Panel panel = blank_panel(stretch, look);
    set_corner(&panel, 0, stretch->from, a);
    set_corner(&panel, 1, stretch->from, b);
    set_corner(&panel, 2, stretch->to, b);
    set_corner(&panel, 3, stretch->to, a);
    builder_panel(stretch->builder, panel);
}

/// Closes one end of the stretch with a rectangle, given by its lower left and upper right corners.
static void add_cap(const DeckStretch *stretch, const Station *end, Look look, DeckCorner low, DeckCorner high)
{
    const DeckCorner corners[] = {low, {high.share, high.across, low.up}, high, {low.share, low.across, high.up}};
    Panel panel = blank_panel(stretch, look);
    for (int i = 0; i < 4; i++) set_corner(&panel, i, end, corners[end == stretch->from ? i : 3 - i]);
    builder_panel(stretch->builder, panel);
}

static Rails rails_at(const Course *course, const Station *station)
{
    return station && station_has_deck(station) ? (Rails)course->level.pieces[station->piece].rails : RAILS_NONE;
}

/// The station of the neighbouring piece at one end of a stretch, the end itself within a piece, or NULL.
static const Station *neighbour(const Track *track, const Station *end, int direction)
{
    int index = (int)(end - track->stations) + direction;
    if (index < 0 || index >= track->station_count) return NULL;
    const Station *next = &track->stations[index];
    return next->piece == end->piece && next->flags == end->flags ? end : next;
}

/// Sweeps a rail whose left face is at `foot`, and leaves its outline.
static void sweep_rail(const DeckStretch *stretch, DeckCorner foot, DeckCorner outline[4])
{
    for (int i = 0; i < 4; i++)
        outline[i] = (DeckCorner){foot.share, i < 2 ? foot.across : foot.across + RAIL_THICKNESS,
                                  i % 3 ? RAIL_HEIGHT : -DECK_THICKNESS};
    for (int i = 0; i < 3; i++) sweep_line(stretch, LOOK_RAIL, outline[i], outline[i + 1]);
}

static void add_rail(const DeckStretch *stretch, Rails which, const Station *const beyond[2])
{
    DeckCorner outline[4];
    sweep_rail(stretch, which == RAILS_LEFT ? (DeckCorner){-1, -RAIL_THICKNESS, 0} : (DeckCorner){.share = 1}, outline);
    const Station *ends[] = {stretch->from, stretch->to};
    for (int i = 0; i < 2; i++) {
        bool carries_on = (rails_at(stretch->builder->course, beyond[i]) & which) && beyond[i]->width == ends[i]->width;
        if (!carries_on) add_cap(stretch, ends[i], LOOK_RAIL, outline[0], outline[2]);
    }
}

/// Closes as much of the slab's end as the neighbouring piece leaves bare.
static void close_slab(const DeckStretch *stretch, const Station *end, const Station *beyond)
{
    float covered = beyond && station_has_deck(beyond) ? beyond->width / 2 : 0;
    if (covered >= end->width / 2) return;
    add_cap(stretch, end, LOOK_SLAB, (DeckCorner){-1, 0, -DECK_THICKNESS}, (DeckCorner){0, -covered, 0});
    add_cap(stretch, end, LOOK_SLAB, (DeckCorner){0, covered, -DECK_THICKNESS}, (DeckCorner){1, 0, 0});
}

/// The safe branch has a rail on each side, and the fast one only what the piece gives it.
static void add_branch(const DeckStretch *stretch, float hand)
{
    const Station *from = stretch->from;
    DeckCorner inner = {.across = hand * SEAM}, outer = {.share = hand}, outline[4];
    DeckCorner left = hand < 0 ? outer : inner, right = hand < 0 ? inner : outer;
    DeckCorner low_left = {left.share, left.across, -DECK_THICKNESS},
               low_right = {right.share, right.across, -DECK_THICKNESS};
    sweep_line(stretch, LOOK_DECK, left, right);
    sweep_line(stretch, LOOK_SLAB, right, low_right);
    sweep_line(stretch, LOOK_SLAB, low_right, low_left);
    sweep_line(stretch, LOOK_SLAB, low_left, left);
    bool is_safe = hand != from->profile.fast;
    if (is_safe || (rails_at(stretch->builder->course, from) & (hand < 0 ? RAILS_LEFT : RAILS_RIGHT)))
        sweep_rail(stretch, (DeckCorner){hand, hand < 0 ? -RAIL_THICKNESS : 0, 0}, outline);
    if (!is_safe || lesser(from->profile.split, stretch->to->profile.split) < RAILED_SPLIT) return;
    sweep_rail(stretch, (DeckCorner){.across = hand < 0 ? -SEAM - RAIL_THICKNESS : SEAM}, outline);
    if (from[-1].profile.split < RAILED_SPLIT) add_cap(stretch, from, LOOK_RAIL, outline[0], outline[2]);
}

static void add_stretch(const DeckStretch *stretch)
{
    if (stretch->from->flags & STRETCH_FORK) {
        add_branch(stretch, -1);
        add_branch(stretch, 1);
        return;
    }
    const Course *course = stretch->builder->course;
    const Piece *piece = &course->level.pieces[stretch->from->piece];
    bool twisted = !(stretch->from->flags & STRETCH_APRON) && piece_kind(piece)->shape(piece).twisted;
    int strips = twisted ? clamp_int((int)(piece->width / STRIP_WIDTH), 1, MOST_STRIPS) : 1;
    if (stretch->from->flags & STRETCH_CUPPED) strips = PIPE_STRIPS;
    for (int i = 0; i < strips; i++) {
        sweep_line(stretch, LOOK_DECK, (DeckCorner){.share = (float)(2 * i) / (float)strips - 1},
                   (DeckCorner){.share = (float)(2 * i + 2) / (float)strips - 1});
    }

    const Station *beyond[] = {neighbour(&course->track, stretch->from, -1), neighbour(&course->track, stretch->to, 1)};
    Rails rails = rails_at(course, stretch->from);
    DeckCorner under_left = {-1, rails & RAILS_LEFT ? -RAIL_THICKNESS : 0, -DECK_THICKNESS};
    DeckCorner under_right = {1, rails & RAILS_RIGHT ? RAIL_THICKNESS : 0, -DECK_THICKNESS};
    // One flat underside would cut through a deck that curls.
    int slices = stretch->from->flags & STRETCH_CUPPED ? strips / 2 : stretch->from->flags & STRETCH_ROLLED ? 2 : 1;
    for (int i = 0; i < slices; i++) {
        DeckCorner a = {1 - (float)(2 * i) / (float)slices, 0, -DECK_THICKNESS}, b = a;
        b.share -= 2.0f / (float)slices;
        sweep_line(stretch, LOOK_SLAB, i == 0 ? under_right : a, i == slices - 1 ? under_left : b);
    }
    if (rails & RAILS_LEFT)
        add_rail(stretch, RAILS_LEFT, beyond);
    else
        sweep_line(stretch, LOOK_SLAB, under_left, (DeckCorner){.share = -1});
    if (rails & RAILS_RIGHT)
        add_rail(stretch, RAILS_RIGHT, beyond);
    else
        sweep_line(stretch, LOOK_SLAB, (DeckCorner){.share = 1}, under_right);
    close_slab(stretch, stretch->from, beyond[0]);
    close_slab(stretch, stretch->to, beyond[1]);
}

void deck_build(Builder *builder)
{
    const Track *track = &builder->course->track;
    for (int i = 0; i + 1 < track->station_count; i++) {
        const Station *from = &track->stations[i];
        bool joint = from->piece != from[1].piece || from->flags != from[1].flags;
        if (!joint && station_has_deck(from)) add_stretch(&(DeckStretch){builder, from, from + 1, i});
    }
}
