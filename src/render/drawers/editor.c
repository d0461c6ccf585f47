// What the track editor lays over a course: the selection, a handle on each item, overlaps, and the lines of rides.

#include "game/editor/editor.h"
#include "render/drawer.h"

#define LIFT 0.15f  // m above the deck
#define STROKE 1.1f // HUD units: half a line's thickness, so that it reads at any zoom

static float stroke_at(const Stage *stage, Vec3 point)
{
    return STROKE * stage->hud.scale * stage->view.lens.field / (float)stage->view.height *
           vec_distance(point, stage->camera.eye);
}

/// Lines and badges are drawn nearer to the eye than they are, so that what they mark does not hide them.
static Vec3 nearer(const Stage *stage, Vec3 point)
{
    return vec_lerp(point, stage->camera.eye, 0.06f);
}

static void line(Stage *stage, Vec3 from, Vec3 to, Colour colour)
{
    from = nearer(stage, from);
    stage_beam(stage, from, nearer(stage, to), stroke_at(stage, from), (Ink){SPRITE_SQUARE, colour, 1});
}

static void badge(Stage *stage, Vec3 point, float strokes, Sprite sprite, Colour colour)
{
    point = nearer(stage, nearer(stage, point));
    stage_sprite(stage, point, strokes * stroke_at(stage, point), (Ink){sprite, colour, 1});
}

/// With a dark rim, so that it shows on any ground.
static void dot(Stage *stage, Vec3 point, float strokes, Colour colour)
{
    badge(stage, point, strokes + 0.9f, SPRITE_DISC, COLOUR_INK);
    badge(stage, point, strokes, SPRITE_DISC, colour);
}

static void cross(Stage *stage, Vec3 point)
{
    point = vec_lerp(point, stage->camera.eye, 0.5f);
    float size = 5 * stroke_at(stage, point);
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec3 arm = vec_scale(vec_along(stage->camera.up, stage->camera.right, (float)hand), size);
        line(stage, vec_sub(point, arm), vec_add(point, arm), COLOUR_BAD);
    }
}

static Vec3 edge(const Station *station, float hand)
{
    return station_point(station, hand * station->width / 2, LIFT);
}

static void tint(Stage *stage, const Station *from, Colour colour, float alpha)
{
    const Vec3 corners[4] = {edge(from, -1), edge(from, 1), edge(from + 1, 1), edge(from + 1, -1)};
    stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, colour, alpha}, alpha);
}

static void compose_selected_piece(Stage *stage, const Editor *editor)
{
    const Station *stations = stage->course->track.stations;
    PieceSpan span = piece_span(stage->course, editor->selection.piece);
    for (const Station *from = &stations[span.first]; from < &stations[span.last]; from++) {
        if (editor->selection.item == NO_ITEM) tint(stage, from, COLOUR_WHITE, 0.16f);
        line(stage, edge(from, -1), edge(from + 1, -1), COLOUR_ACCENT);
        line(stage, edge(from, 1), edge(from + 1, 1), COLOUR_ACCENT);
    }
    line(stage, edge(&stations[span.first], -1), edge(&stations[span.first], 1), COLOUR_ACCENT);
    line(stage, edge(&stations[span.last], -1), edge(&stations[span.last], 1), COLOUR_ACCENT);
}

/// Stripes, so that colour alone does not have to tell it.
static void compose_overlaps(Stage *stage, const Editor *editor)
{
    const float stripe = 4; // m
    const Track *track = &stage->course->track;
    for (const Station *from = track->stations; from < &track->stations[track->station_count - 1]; from++) {
        if (editor->overlaps[from->piece] && !(from->flags & STRETCH_APRON) &&
            camera_sees(&stage->camera, from->position, from->width))
            tint(stage, from, COLOUR_BAD, (int)(from->distance / stripe) % 2 ? 0.8f : 0.35f);
    }
}

static void compose_handles(Stage *stage, const Editor *editor)
{
    const Course *course = stage->course;
    const Placed *selected = selection_item(course, editor->selection);
    for (int i = 0; i < course->item_count; i++) {
        Vec3 handle = item_handle(&course->items[i]);
        if (stage_sees(stage, handle, 1)) badge(stage, handle, 4, SPRITE_RING, COLOUR_WHITE);
    }
    if (selected) {
        badge(stage, item_handle(selected), 14, SPRITE_RING, COLOUR_ACCENT);
        line(stage, station_point(&selected->station, 0, LIFT), item_handle(selected), COLOUR_ACCENT);
    } else {
        Vec3 spot = selection_spot(course, editor->selection);
        Vec3 head = vec_along(spot, AXIS_Y, 12 * stroke_at(stage, spot));
        line(stage, spot, head, COLOUR_WHITE);
        dot(stage, head, 3.5f, COLOUR_WHITE);
    }
}

/// Solid on the ground and dotted in the air, with a large dot where it lands and a cross where it crashes.
static void compose_trail(Stage *stage, const Trail *trail, Colour colour)
{
    for (const TrailPoint *point = trail->points; point < trail->points + trail->count; point++) {
        if (!camera_sees(&stage->camera, point->position, 5)) continue;
        const TrailPoint *last = point > trail->points && point[-1].kind != TRAIL_CRASH ? point - 1 : NULL;
        if (point->kind == TRAIL_CRASH) cross(stage, point->position);
        if (point->kind == TRAIL_AIR) dot(stage, point->position, 1.6f, colour);
        if (!last || point->kind != TRAIL_GROUND) continue;
        if (last->kind == TRAIL_GROUND) line(stage, last->position, point->position, colour);
        bool has_flown = last->kind == TRAIL_AIR && last > trail->points + 1 && last[-2].kind == TRAIL_AIR;
        if (has_flown) dot(stage, point->position, 4, colour);
    }
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    const Editor *editor = stage->view.editor;
    if (!editor || editor->course != stage->course) return;
    compose_selected_piece(stage, editor);
    if (editor->overlap_count > 0) compose_overlaps(stage, editor);
    compose_handles(stage, editor);
    for (int i = 0; i < editor->check.failure_count; i++) cross(stage, editor->check.failures[i].position);
    compose_trail(stage, &editor->ride, COLOUR_BOOST);
    if (editor->check.failure_count > 0) compose_trail(stage, &editor->check.trail, COLOUR_FOCUS);
}

const Drawer drawer_editor = {.compose = compose};
