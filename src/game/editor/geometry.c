#include "game/editor/geometry.h"

static const float HEADROOM = 2.5f;   // m that a deck needs above it
static const float EDGE_SLACK = 0.3f; // m by which two decks may touch
static const float NEIGHBOURLY = 8;   // m along the track within which it only bends, and cannot cross itself
static const float PICK_SLACK = 1.5f; // m beside a deck that still pick it
static const float VERGE = 10;        // m beside a deck to which an item can be dragged
static const float HANDLE_HEIGHT = 1; // m
static const float GRAB_REACH = 2;    // spreads: the selected item's ring is larger than a handle
enum { POINTS_ACROSS = 5 };

/// Where a point lies by the stretch that starts at a station: a share of its length, then m above and to the right.
static Vec3 stretch_place(const Station *from, Vec3 point)
{
    // Measuring from both ends leaves no wedge uncovered on the outside of a bend.
    float behind = vec_dot(vec_sub(point, from->position), from->forward);
    float ahead = vec_dot(vec_sub(from[1].position, point), from[1].forward);
    float share = behind + ahead > 0 ? behind / (behind + ahead) : -1;
    Vec3 offset = vec_sub(point, vec_lerp(from->position, from[1].position, share));
    return vec(share, vec_dot(offset, from->up), vec_dot(offset, from->right));
}

static bool is_stretch(const Station *from)
{
    return !(from->flags & STRETCH_APRON) && from[1].distance > from->distance;
}

static bool is_deck(const Station *from)
{
    return is_stretch(from) && (from->flags & STRETCH_FLOOR);
}

static bool crowds(const Station *station, const Station *from)
{
    if (!is_deck(from) || fabsf(station->distance - from->distance) < NEIGHBOURLY) return false;
    for (int i = 0; i < POINTS_ACROSS; i++) {
        float side = (station->width - 2 * EDGE_SLACK) * ((float)i / (POINTS_ACROSS - 1) - 0.5f);
        Vec3 place = stretch_place(from, station_point(station, side, 0));
        if (place.x >= 0 && place.x <= 1 && fabsf(place.y) < HEADROOM && fabsf(place.z) < from->width / 2 - EDGE_SLACK)
            return true;
    }
    return false;
}

static Bounds stretch_room(const Station *from)
{
    Bounds room = bounds_around(from->position, HEADROOM);
    for (int corner = 0; corner < 4; corner++) {
        const Station *end = &from[corner / 2];
        room = bounds_join(room,
                           bounds_around(station_point(end, end->width * ((float)(corner % 2) - 0.5f), 0), HEADROOM));
    }
    return room;
}

int overlaps_find(const Course *course, bool *flags)
{
    const Station *stations = course->track.stations;
    int stretch_count = course->track.station_count - 1, count = 0;
    Arena scratch = {0};
    Bounds *rooms = ARENA_NEW(&scratch, Bounds, stretch_count);
    for (int i = 0; i < stretch_count; i++) rooms[i] = stretch_room(&stations[i]);
    Tree tree = tree_build(&scratch, rooms, stretch_count);
    for (int i = 0; i < stretch_count; i++) {
        bool *flag = &flags[stations[i].piece];
        for (int cursor = 0, other;
             !*flag && is_deck(&stations[i]) && (other = tree_next(&tree, &rooms[i], &cursor)) >= 0;) {
            if (is_deck(&stations[other]) &&
                (crowds(&stations[i], &stations[other]) || crowds(&stations[other], &stations[i])))
                *flag = flags[stations[other].piece] = true;
        }
    }
    arena_free(&scratch);
    for (int i = 0; i < course->level.piece_count; i++) count += flags[i];
    return count;
}

PieceSpan piece_span(const Course *course, int piece)
{
    PieceSpan span = {-1, -1};
    for (int i = 0; i < course->track.station_count; i++) {
        const Station *station = &course->track.stations[i];
        if (station->piece != piece || (station->flags & STRETCH_APRON)) continue;
        if (span.first < 0) span.first = i;
        span.last = i;
    }
    return span;
}

Vec3 selection_spot(const Course *course, Selection selection)
{
    PieceSpan span = piece_span(course, selection.piece);
    float steps = selection.at / piece_length(&course->level.pieces[selection.piece]) * (float)(span.last - span.first);
    int index = min_int(span.first + (int)steps, span.last - 1);
    const Station *from = &course->track.stations[index];
    return vec_lerp(station_point(from, selection.side, 0), station_point(from + 1, selection.side, 0),
                    steps - (float)(index - span.first));
}

const Placed *selection_item(const Course *course, Selection selection)
{
    if (selection.item == NO_ITEM) return NULL;
    int index = selection.item;
    for (int i = 0; i < selection.piece; i++) index += course->level.pieces[i].item_count;
    return &course->items[index];
}

Vec3 item_handle(const Placed *placed)
{
    return vec_along(placed->position, placed->station.up, HANDLE_HEIGHT);
}

/// By how many of its spreads a ray misses an item's handle.
static float handle_miss(const Placed *placed, PickRay ray)
{
    Vec3 offset = vec_sub(item_handle(placed), ray.origin);
    float depth = vec_dot(offset, ray.direction);
    if (depth <= 0) return INFINITY;
    return vec_length(vec_flatten(offset, ray.direction)) / greater(depth * ray.spread, HANDLE_HEIGHT);
}

static bool pick_item(const Course *course, PickRay ray, Selection *selection)
{
    const Placed *nearest = NULL;
    float least = 1;
    for (int i = 0; i < course->item_count; i++) {
        float miss = handle_miss(&course->items[i], ray);
        if (miss >= least) continue;
        least = miss;
        nearest = &course->items[i];
    }
    if (!nearest) return false;
    *selection = selection_of_piece(&course->level, nearest->piece);
    selection->item = (int)(nearest->item - course->level.pieces[nearest->piece].items);
    return true;
}

/// The spot that lies `height` below the ray, and at most `reach` beside the deck.
static bool pick_spot(const Course *course, PickRay ray, float height, float reach, Selection *selection)
{
    int found = -1;
    float nearest = INFINITY;
    Vec3 spot = {0};
    for (int i = 0; i + 1 < course->track.station_count; i++) {
        const Station *from = &course->track.stations[i];
        float facing = vec_dot(ray.direction, from->up);
        if (!is_stretch(from) || fabsf(facing) < 1e-3f) continue;
        float depth = vec_dot(vec_sub(station_point(from, 0, height), ray.origin), from->up) / facing;
        Vec3 place = stretch_place(from, vec_along(ray.origin, ray.direction, depth));
        // On a bend, each stretch's plane is a little off the next one's.
        if (depth <= 0 || depth >= nearest || fabsf(place.x - 0.5f) > 0.7f || fabsf(place.z) > from->width / 2 + reach)
            continue;
        nearest = depth;
        found = i;
        spot = place;
    }
    if (found < 0) return false;
    int piece = course->track.stations[found].piece;
    PieceSpan span = piece_span(course, piece);
    float length = piece_length(&course->level.pieces[piece]);
    float at = length * ((float)(found - span.first) + spot.x) / (float)(span.last - span.first);
    // A spot near the centre line is meant to be on it.
    float side = fabsf(spot.z) < PICK_SLACK ? 0 : roundf(spot.z);
    *selection = (Selection){piece, NO_ITEM, clamp(roundf(at), 0, floorf(length)), side};
    return true;
}

bool selection_pick(const Course *course, PickRay ray, Selection *selection)
{
    return pick_item(course, ray, selection) || pick_spot(course, ray, 0, PICK_SLACK, selection);
}

bool item_is_grabbed(const Placed *placed, PickRay ray)
{
    return handle_miss(placed, ray) < GRAB_REACH;
}

bool item_drag_spot(const Course *course, const Placed *placed, PickRay ray, Selection *spot)
{
    float height = placed->item->height + HANDLE_HEIGHT;
    return pick_spot(course, ray, height, PICK_SLACK, spot) || pick_spot(course, ray, height, VERGE, spot);
}
