#include "app/film.h"

enum {
    SHOT_TICKS = 100,
    TRACKSIDE_TICKS = 54,
    PASSING_TICK = 42, // of a trackside shot, at which the rider goes by
    SLOW_FROM = 56,    // ticks before a trick lands
    SLOW_UNTIL = 26,
    SLOW_REST = 240, // ticks between two such shots
};
static const float SLOW_SPEED = 0.4f;

static const PackedPose *pose_near(const Replay *replay, int tick)
{
    return &replay->path.poses[clamp_int(tick / path_interval(replay->path.coarse), 0, replay->path.count - 1)];
}

static bool is_aloft(const Replay *replay, int tick)
{
    return pose_near(replay, tick)->channels[POSE_STANCE] == STANCE_AIR;
}

static bool is_slow(const Replay *replay, int tick)
{
    for (int i = 0, last = -SLOW_REST; i < replay->trick_count && replay->tricks[i].tick - SLOW_FROM <= tick; i++) {
        int landing = replay->tricks[i].tick;
        if (landing - last < SLOW_REST || !is_aloft(replay, landing - SLOW_FROM) ||
            !is_aloft(replay, landing - SLOW_UNTIL))
            continue;
        if (tick < landing - SLOW_UNTIL) return true;
        last = landing;
    }
    return false;
}

/// It stands on the deck, where no scenery can be in its way, and zooms to keep the rider's size.
static Lens trackside(const Session *session, int passing_tick, float aspect)
{
    const Track *track = &session->course->track;
    const Vehicle *player = &session->world->player;
    TrackSpot spot = track_follow(track, player->spot, pose_position(pose_near(session->watched, passing_tick)));
    Station station = track_sample_spot(track, spot);
    Vec3 eye = station_point(&station, spot.side - copysignf(3, spot.side), 0.9f);
    Vec3 rider = vec_lerp(session->previous.position, player->motion.position, session->alpha);
    Vec3 target = vec_along(rider, AXIS_Y, 0.4f);
    float field = 2 * arctangent(2.6f / lesser(aspect, 1), vec_distance(eye, target));
    return (Lens){eye, target, clamp(field, 9 * DEGREES, 75 * DEGREES), 0};
}

void film_direct(View *view, Viewer *viewer)
{
    view->shot = CAMERA_CHASE;
    view->trackside = (Lens){0};
    if (viewer == NULL) return;
    const Session *session = &viewer->session;
    const Replay *replay = session->watched;
    int tick = session_tick(session), into = tick % SHOT_TICKS, start = tick - into;
    bool slow = is_slow(replay, tick);
    viewer_set_speed(viewer, slow ? SLOW_SPEED : 1);
    // The chase camera already goes round to show a jump, and it is beside the runner all the time.
    bool is_plain = session->world->player.motion.kind != VEHICLE_RUNNER && start + SHOT_TICKS < replay->result.ticks;
    for (int at = start; at <= start + TRACKSIDE_TICKS; at += POSE_TICKS) is_plain &= !is_aloft(replay, at);
    if (slow)
        view->shot = CAMERA_POSTER;
    else if (is_plain && start / SHOT_TICKS % 4 == 1 && into < TRACKSIDE_TICKS)
        view->trackside = trackside(session, start + PASSING_TICK, (float)view->width / (float)view->height);
    else if (is_plain && start / SHOT_TICKS % 4 == 3 && into < TRACKSIDE_TICKS)
        view->shot = CAMERA_SIDE;
}

int film_best_start(const Replay *replay, int ticks)
{
    // A trick scores as it lands, and the clip should not end on that very tick.
    enum { AFTERMATH = 45 };
    int best = 0, most = -1;
    for (int start = 0; start + ticks <= replay->result.ticks; start += POSE_TICKS) {
        int gain = pose_near(replay, start + ticks - AFTERMATH)->channels[POSE_SCORE] -
                   pose_near(replay, start + 2 * AFTERMATH)->channels[POSE_SCORE];
        if (gain <= most) continue;
        best = start;
        most = gain;
    }
    return best;
}
