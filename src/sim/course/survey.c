#include "sim/course/survey.h"

#include "sim/course/piece.h"

static const float START_APRON = 12;  // m of floor behind the start
static const float FINISH_APRON = 40; // m to stop in
/// A change of width of up to MOST_TAPERED metres is spread over the start of the new piece; a larger one is a step.
static const float MOST_TAPERED = 30;
static const float TAPER_LENGTH = 16;

/// Where the next piece starts.
typedef struct {
    Vec3 position;
    float heading; // radians to the right of +x
    float distance;
    float width;
    bool on_floor;
} Cursor;

static Station *add_station(Builder *builder, Station station)
{
    Track *track = &builder->course->track;
    Station *added = ARENA_PUSH(builder->arena, track->stations, track->station_count);
    *added = station;
    if (level_floor(&builder->course->level) > 0) added->fall_height = -level_floor(&builder->course->level);
    return added;
}

static Station station_from(const Cursor *start, PiecePoint point)
{
    Quat frame = quat_about(AXIS_Y, -start->heading);
    Vec3 forward = vec_unit(point.forward, AXIS_X);
    Vec3 right = vec_unit(vec_cross(forward, AXIS_Y), AXIS_Z);
    Vec3 up = vec_cross(right, forward);
    if (vec_dot(point.up, point.up) > 0) {
        up = point.up;
        right = AXIS_Z;
    }
    Quat placed = quat_mul(frame, quat_about(forward, point.bank));
    return (Station){.position = vec_add(start->position, quat_rotate(frame, point.position)),
                     .forward = quat_rotate(frame, forward),
                     .up = quat_rotate(placed, up),
                     .right = quat_rotate(placed, right)};
}

static PiecePoint point_of(const Piece *piece, float share)
{
    const float stride = 0.002f;
    const PieceKind *kind = piece_kind(piece);
    PiecePoint point = kind->point(piece, share);
    if (vec_dot(point.forward, point.forward) > 0) return point;
    point.forward = vec_sub(kind->point(piece, share + stride).position, kind->point(piece, share - stride).position);
    return point;
}

static float width_at(const Cursor *start, const Piece *piece, const PieceShape *shape, float share)
{
    if (!start->on_floor || fabsf(piece->width - start->width) > MOST_TAPERED) return piece->width;
    return lerp(start->width, piece->width,
                share_between(share * shape->length, 0, lesser(shape->length, TAPER_LENGTH)));
}

static void lay_piece(Builder *builder, int index, Cursor *cursor)
{
    const Piece *piece = &builder->course->level.pieces[index];
    const PieceKind *kind = piece_kind(piece);
    const PieceShape shape = kind->shape(piece);
    const Cursor start = *cursor;
    float lower_end = start.position.y + lesser(kind->point(piece, 1).position.y, 0);
    bool hugs_the_ground = (shape.flags & STRETCH_FLOOR) && !(shape.flags & STRETCH_LOOP);
    int steps = max_int((int)ceilf(shape.length / shape.spacing), 1);
    for (int step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        PiecePoint point = point_of(piece, share);
        Station station = station_from(&start, point);
        if (step == 0) station.position = start.position;
        cursor->distance += vec_distance(station.position, cursor->position);
        cursor->position = station.position;
        station.distance = cursor->distance;
        station.width = width_at(&start, piece, &shape, share) + point.widening;
        station.curvature = shape.flags & (STRETCH_ROLLED | STRETCH_CARRIED) ? 0 : shape.turn / shape.length;
        station.profile = point.profile;
        float low_edge = station.position.y - fabsf(station.right.y) * station.width / 2;
        if (point.profile.lift < 0) low_edge += point.profile.lift;
        if (shape.flags & STRETCH_ROLLED) low_edge = lesser(low_edge, lower_end);
        station.fall_height = (hugs_the_ground ? low_edge : lower_end) - FALL_DEPTH;
        station.piece = index;
        station.flags = shape.flags | (piece->deck ? 0 : STRETCH_BARE);
        add_station(builder, station);
    }
    cursor->heading = wrap_angle(start.heading + shape.turn);
    cursor->width = piece->width;
    cursor->on_floor = shape.flags & STRETCH_FLOOR;
}

/// A level floor from `from` to `to` metres past the cursor.
static void lay_apron(Builder *builder, const Cursor *cursor, int piece, float from, float to)
{
    enum { STEPS = 8 };
    for (int step = 0; step <= STEPS; step++) {
        float along = lerp(from, to, (float)step / STEPS);
        Station station = station_from(cursor, (PiecePoint){.position = vec(along, 0, 0), .forward = AXIS_X});
        station.distance = cursor->distance + along;
        station.width = cursor->width;
        station.fall_height = cursor->position.y - FALL_DEPTH;
        station.piece = piece;
        station.flags = STRETCH_FLOOR | STRETCH_APRON;
        if (from >= 0 && !builder->course->level.pieces[piece].deck) station.flags |= STRETCH_BARE;
        add_station(builder, station);
    }
}

/// The apron stops short of any earlier track that it would block, since the level did not ask for it.
static float finish_apron_length(const Track *track, const Cursor *end)
{
    const float headroom = 4;
    Vec3 forward = vec(cosine(end->heading), 0, sine(end->heading));
    float length = FINISH_APRON;
    for (int i = 0; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        Vec3 offset = vec_sub(station->position, end->position);
        float ahead = vec_dot(offset, forward);
        float aside = fabsf(vec_cross(offset, forward).y);
        bool in_the_way = offset.y < -0.05f && offset.y > -headroom && aside < (station->width + end->width) / 2;
        if (in_the_way && ahead > 0) length = lesser(length, ahead - station->width / 2);
    }
    return greater(length, 0.5f);
}

static bool check_limits(Builder *builder, const Piece *piece, StationRange range, float laid)
{
    if (laid > TRACK_MAX_LENGTH + 0.5f)
        return BUILD_FAIL(builder, piece, ERROR_LONG_TRACK, (double)laid, TRACK_MAX_LENGTH);
    for (int i = range.first; i <= range.last; i++) {
        float reach = vec_length(builder->course->track.stations[i].position);
        if (reach > TRACK_MAX_REACH + 0.5f) return BUILD_FAIL(builder, piece, ERROR_FAR_TRACK, TRACK_MAX_REACH);
        const Station *station = &builder->course->track.stations[i];
        if (level_floor(&builder->course->level) > 0 && station->position.y <= station->fall_height)
            return BUILD_FAIL(builder, piece, ERROR_UNDER_SEA);
    }
    return true;
}

bool survey_track(Builder *builder, StationRange *ranges)
{
    const Level *level = &builder->course->level;
    Track *track = &builder->course->track;
    Cursor cursor = {.width = level->pieces[0].width};
    lay_apron(builder, &cursor, 0, -START_APRON, 0);
    double laid = 0;
    for (int i = 0; i < level->piece_count; i++) {
        const Piece *piece = &level->pieces[i];
        const PieceKind *kind = piece_kind(piece);
        if (kind->check && !kind->check(builder, piece)) return false;
        ranges[i].first = track->station_count;
        lay_piece(builder, i, &cursor);
        ranges[i].last = track->station_count - 1;
        laid += kind->shape(piece).length;
        if (!check_limits(builder, piece, ranges[i], (float)laid)) return false;
    }
    track->length = cursor.distance;
    lay_apron(builder, &cursor, level->piece_count - 1, 0, finish_apron_length(track, &cursor));
    return true;
}
