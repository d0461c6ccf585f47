#include "render/camera/director.h"

#include "render/rush.h"
#include "sim/cling.h"
#include "sim/flair/aerial.h"
#include "sim/things/scene.h"
#include <string.h>

#define SIDE_DISTANCE 10.0f    // m: only a side view stands further off than this
#define LENS_RADIUS 0.35f      // m kept between the eye and a wall, so that the near plane never cuts it
#define MAX_TRAIL 0.7f         // m that the anchor may lag the rider upward or downward
#define NARROWEST_ASPECT 1.05f // a narrower screen keeps the width of view that this one has
#define MOST_LEAD 0.6f         // of the way from the picture's middle to its edge, that the rider may trail

#define TRICK_SWING (66 * DEGREES)
#define TRICK_FLIGHT 0.95f   // s: a shorter one has no time for a trick
#define SWING_BACK 0.36f     // s before the landing
#define SWING_RESPONSE 11.0f // 1/s
#define CALM_SWING 0.35f     // the share that is left under reduced motion
#define LANDING_EDGE 0.8f    // of the way from the picture's middle to its edge, that a landing is kept within

// At full rush the eye comes closer and lower while its view widens, so the rider keeps their size and the world
// stretches round them.
#define RUSH_DOLLY 1.15f // m
#define RUSH_DIP (3 * DEGREES)
#define RUSH_WIDEN (16 * DEGREES) // Any wider, and small bullets are seen too late.

// An upright picture is too narrow to show the road ahead of a large runner from abeam, so it looks along the road.
#define UPRIGHT_SLANT (22 * DEGREES)

typedef struct {
    Framing rest;
    float pull_back, widen; // m and radians added at top speed
    float turn_rate;        // 1/s at which the heading follows
    float nose_share;       // how much of the heading is the way the body points, rather than the way it slides
} Chase;

static const Chase chases[VEHICLE_KIND_COUNT] = {
    [VEHICLE_BIKE] =
        {{.pitch = 15 * DEGREES, .distance = 4.6f, .lift = 0.88f, .field = 57 * DEGREES}, -0.1f, 10 * DEGREES, 7, 0.5f},
    [VEHICLE_CAR] =
        {{.pitch = 13 * DEGREES, .distance = 6.8f, .lift = 1.3f, .field = 55 * DEGREES}, 0, 12 * DEGREES, 6, 0.45f},
    [VEHICLE_KART] =
        {{.pitch = 14 * DEGREES, .distance = 4.4f, .lift = 0.9f, .field = 56 * DEGREES}, 0, 10 * DEGREES, 5, 0.3f},
    [VEHICLE_RUNNER] = {{.yaw = 84 * DEGREES,
                         .pitch = 7 * DEGREES,
                         .distance = 11.5f,
                         .lift = 0.7f,
                         .ahead = 1.8f,
                         .field = 45 * DEGREES},
                        0,
                        0,
                        4,
                        0},
};

static Framing close_up(int kind, float yaw)
{
    float distance = kind == VEHICLE_CAR ? 8 : 5;
    return (Framing){
        .yaw = yaw, .pitch = 7 * DEGREES, .distance = distance, .lift = 0.15f, .shift = 0.5f, .field = 42 * DEGREES};
}

static Framing framing_blend(Framing from, Framing to, float share)
{
    return (Framing){
        lerp(from.yaw, to.yaw, share),     lerp(from.pitch, to.pitch, share), lerp(from.distance, to.distance, share),
        lerp(from.lift, to.lift, share),   lerp(from.ahead, to.ahead, share), lerp(from.shift, to.shift, share),
        lerp(from.field, to.field, share), lerp(from.swing, to.swing, share), lerp(from.rush, to.rush, share)};
}

static Vec3 shot_target(const Viewpoint *shot)
{
    return vec_add(shot->anchor, quat_rotate(shot->heading, vec(shot->framing.ahead, shot->framing.lift, 0)));
}

static Vec3 shot_eye(const Viewpoint *shot)
{
    const Framing *framing = &shot->framing;
    float level = cosine(framing->pitch), yaw = framing->yaw + framing->swing;
    Vec3 offset = vec(-level * cosine(yaw), sine(framing->pitch), level * sine(yaw));
    return vec_along(shot_target(shot), quat_rotate(shot->heading, offset), framing->distance);
}

static bool is_loop(const Course *course, const Hit *hit)
{
    return hit->surface < course->level.piece_count &&
           strcmp(course->level.pieces[hit->surface].type->name, "loop") == 0;
}

// How much of the way from the rider to the eye is open, from 0 to 1.
static float open_share(const Viewpoint *shot, const World *world, const Course *course)
{
    // The anchor trails a runner's jumps by so much that it may be inside what they have jumped onto.
    Vec3 centre = world->player.motion.kind == VEHICLE_RUNNER && world->phase != PHASE_CRASHED
                      ? vehicle_centre(&world->player)
                      : shot->anchor;
    Vec3 from = vec_along(centre, quat_rotate(shot->heading, AXIS_Y), 0.3f), sight = vec_sub(shot_eye(shot), from);
    Sweep sweep = {.origin = from,
                   .direction = vec_unit(sight, AXIS_Y),
                   .length = vec_length(sight) + LENS_RADIUS,
                   .mask = LAYER_WORLD};
    Hit hit;
    // A lone platform passes in a moment, but a structure is a place.
    bool has_structures = course->thing_setup.structure_count > 0;
    if (!(has_structures ? world_cast(world, course, &sweep, &hit) : mesh_cast(&course->mesh, &sweep, &hit))) return 1;
    // From far to the side, a loop's other lane is a thin edge that passes in a moment.
    if (shot->framing.distance > SIDE_DISTANCE && vec_length(sight) - hit.distance > 2 && is_loop(course, &hit))
        return 1;
    return clamp((hit.distance - LENS_RADIUS) / vec_length(sight), 0.02f, 1);
}

static bool in_loop(const World *world, const Course *course)
{
    const TrackSpot *spot = &world->player.spot;
    // The runner is seen from the side, where a loop needs no following.
    if (world->player.motion.kind == VEHICLE_RUNNER || world->phase == PHASE_CRASHED) return false;
    return cling_holds(course, &world->player.motion, world->player.spot) ||
           (course->track.stations[spot->station].flags & STRETCH_LOOP && spot->height < 2.5f);
}

static Vec3 level(Vec3 direction, Vec3 fallback)
{
    return vec_unit(vec_flatten(direction, AXIS_Y), fallback);
}

static Quat wanted_heading(const Viewpoint *shot, const World *world, const Course *course)
{
    const Motion *motion = &world->player.motion;
    float speed = vec_length(motion->velocity), distance = world->player.spot.distance;
    Station here = track_sample_spot(&course->track, world->player.spot);
    if (in_loop(world, course)) {
        TrackSpot spot = {track_station_at(&course->track, distance + 0.12f * speed), distance + 0.12f * speed,
                          world->player.spot.side, world->player.spot.height};
        Station soon = track_frame_at(&course->track, spot);
        // On a wall it leans only part of the way, so that the wall is felt as one.
        float upright = soon.flags & STRETCH_CLINGS ? 0.4f * share_between(soon.up.y, -0.5f, 0.1f) : 0;
        return quat_facing(soon.forward, vec_unit(vec_lerp(soon.up, AXIS_Y, upright), soon.up));
    }
    // The shot's right stays level even when it has just left a loop nose-up, so the way ahead is taken from that.
    Vec3 held = level(vec_cross(AXIS_Y, quat_rotate(shot->heading, AXIS_Z)), AXIS_X);
    Vec3 course_ahead = level(vec_cross(AXIS_Y, track_sample(&course->track, distance + 0.6f * speed).right), held);
    if (motion->kind == VEHICLE_RUNNER) return quat_facing(level(vec_cross(AXIS_Y, here.right), held), AXIS_Y);
    if (world->phase == PHASE_CRASHED) return quat_facing(held, AXIS_Y);

    // A flip turns about the body's right, so a nose found from that holds still through one.
    Vec3 nose = motion->grounded ? level(vec_cross(AXIS_Y, motion_right(motion)), held) : held;
    Vec3 travel = vec_flatten(motion->velocity, AXIS_Y);
    float moving = vec_dot(travel, nose) > 0 ? share_between(vec_length(travel), 2, 8) : 0;
    Vec3 forward =
        vec_lerp(nose, vec_unit(travel, nose), moving * (motion->grounded ? 1 - chases[motion->kind].nose_share : 1));
    forward = level(
        vec_lerp(forward, course_ahead, 0.3f * moving * share_between(vec_dot(forward, course_ahead), 0.3f, 0.7f)),
        held);

    Vec3 ground = motion->grounded ? here.up : AXIS_Y;
    float slope = -vec_dot(ground, forward) / greater(ground.y, 0.5f);
    // In the air it dips toward the landing.
    forward.y =
        motion->grounded ? 0.6f * slope : clamp(0.35f * motion->velocity.y / greater(speed, 12), -0.2f, 0) - 0.02f;
    return quat_facing(vec_unit(forward, held), vec_unit(vec_lerp(AXIS_Y, ground, 0.45f), AXIS_Y));
}

static Framing wanted_framing(const World *world, const Course *course, float swing)
{
    const Motion *motion = &world->player.motion;
    const Chase *chase = &chases[motion->kind];
    Framing framing = chase->rest;
    if (world->phase == PHASE_FINISHED)
        return close_up(motion->kind, motion->kind == VEHICLE_RUNNER ? 110 * DEGREES : 135 * DEGREES);
    if (world->phase == PHASE_CRASHED) {
        float yaw = motion->kind == VEHICLE_RUNNER ? framing.yaw : 58 * DEGREES;
        return (Framing){.yaw = yaw,
                         .pitch = 17 * DEGREES,
                         .distance = motion->kind == VEHICLE_CAR ? 7 : 5,
                         .ahead = -0.5f,
                         .field = 52 * DEGREES};
    }
    if (motion->kind == VEHICLE_RUNNER) {
        framing.ahead += 0.24f * vec_dot(motion->velocity, course->track.stations[world->player.spot.station].forward);
        // Up a loop the eye sinks toward the loop's middle, since from above the deck would hide the runner under it.
        float hanging = share_between(world->player.runner.up.y, 0.7f, -0.3f);
        framing.lift = lerp(framing.lift, -2, hanging);
        framing.pitch = lerp(framing.pitch, -4 * DEGREES, hanging);
        return framing;
    }
    float pace = clamp(vec_length(motion->velocity) / course->vehicles[motion->kind].top_speed, 0, 1.2f);
    framing.distance += chase->pull_back * pace;
    framing.rush = in_loop(world, course) ? 0 : rush_of_motion(course, motion);
    framing.field += chase->widen * lesser(pace, 1) + RUSH_WIDEN * framing.rush + (motion->boost > 0 ? 4 * DEGREES : 0);
    framing.distance -= RUSH_DOLLY * framing.rush;
    framing.pitch -= RUSH_DIP * framing.rush;
    if (in_loop(world, course)) {
        framing.field += 19 * DEGREES;
        framing.lift += 0.2f;
        framing.distance -= 0.5f;
        framing.pitch = 10 * DEGREES;
    }
    Framing side = {
        .pitch = 9 * DEGREES, .distance = 1.2f * chase->rest.distance, .lift = 0.25f, .field = 57 * DEGREES};
    framing = framing_blend(framing, side, share_between(swing, 0, 0.8f * TRICK_SWING));
    framing.swing = swing;
    return framing;
}

static bool is_side_view(const Viewpoint *shot, const World *world)
{
    return world->player.motion.kind == VEHICLE_RUNNER && shot->framing.distance > SIDE_DISTANCE;
}

// Climbing over what is in the way keeps the rider's size, where moving closer would not.
static Framing clear_framing(Viewpoint shot, const World *world, const Course *course)
{
    Framing wanted = shot.framing;
    // The corner of a wall that the runner is up against is no reason to climb.
    if (is_side_view(&shot, world)) shot.framing.ahead = shot.framing.distance * cosine(shot.framing.yaw);
    for (int step = 0; step < 4; step++) {
        if (open_share(&shot, world, course) >= 1) {
            wanted.pitch = shot.framing.pitch;
            break;
        }
        shot.framing.pitch += 10 * DEGREES;
    }
    return wanted;
}

static float follow(float rate)
{
    return rate * TICK_SECONDS / (1 + rate * TICK_SECONDS);
}

/// Whether nothing hides the runner from the slant at which an upright picture shows them.
static bool has_clear_slant(Viewpoint shot, const World *world, const Course *course)
{
    if (world->player.motion.kind != VEHICLE_RUNNER) return true;
    shot.framing.yaw = PI / 2 - (shot.framing.ahead < 0 ? -UPRIGHT_SLANT : UPRIGHT_SLANT);
    shot.framing.ahead = 0;
    return open_share(&shot, world, course) >= 1;
}

/// Follows the landing, and returns how far round to be. It starts back in time to be behind the rider as they land and
/// have to steer.
static float follow_flight(Director *director, const World *world, const Course *course)
{
    const Motion *motion = &world->player.motion;
    if (motion->stance != STANCE_AIR || motion->kind == VEHICLE_RUNNER || world->phase != PHASE_RIDING ||
        in_loop(world, course)) {
        director->shows_flight = false;
        director->now.flight *= 1 - follow(8);
        return 0;
    }
    Landing landing = landing_predict(world, course, &world->player, 0.5f);
    Viewpoint *shot = &director->now;
    bool is_ahead = landing.outlook != OUTLOOK_NO_GROUND && landing.seconds > 0.15f;
    // What is foreseen can leap from one floor to another, and the picture must not leap with it.
    if (is_ahead)
        shot->landing =
            vec_lerp(shot->landing, vec_sub(landing.point, motion->position), shot->flight < 0.1f ? 1 : follow(20));
    shot->flight = lerp(shot->flight, is_ahead, follow(8));
    // Someone who is heading off the track needs to see the way back.
    if (landing.outlook == OUTLOOK_NO_GROUND) return 0;
    director->shows_flight |= landing.seconds > TRICK_FLIGHT;
    return director->shows_flight && landing.seconds > SWING_BACK ? TRICK_SWING : 0;
}

static void follow_joke(Viewpoint *shot, const Viewpoint *staged, const World *world, const Course *course)
{
    Vec3 lag = vec_scale(vec_sub(shot->anchor, staged->anchor), 1 - follow(30));
    shot->anchor = vec_add(staged->anchor, vec_limit(lag, 2));
    shot->flight *= 1 - follow(20);
    shot->heading = quat_lerp(shot->heading, staged->heading, follow(9));
    shot->framing = framing_blend(shot->framing, clear_framing(*staged, world, course), follow(14));
}

void director_cut(Director *director, const World *world, const Course *course)
{
    Station here = track_sample_spot(&course->track, world->player.spot);
    Viewpoint shot = {.anchor = vehicle_centre(&world->player), .heading = station_rotation(&here)};
    shot.heading = wanted_heading(&shot, world, course);
    *director = (Director){.tick = world->tick};
    shot.framing = wanted_framing(world, course, follow_flight(director, world, course));
    shot.framing = clear_framing(shot, world, course);
    shot.landing = director->now.landing;
    shot.flight = director->now.flight > 0;
    shot.slant = has_clear_slant(shot, world, course);
    director->last = director->now = shot;
}

void director_step(Director *director, const World *world, const Course *course)
{
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type != EVENT_RESPAWN) continue;
        director_cut(director, world, course);
        return;
    }
    const Motion *motion = &world->player.motion;
    Viewpoint *shot = &director->now;
    director->last = *shot;
    director->tick = world->tick;
    if (director->staged) {
        follow_joke(shot, director->staged, world, course);
        return;
    }
    bool looping = in_loop(world, course), runner = motion->kind == VEHICLE_RUNNER;
    shot->heading = quat_lerp(shot->heading, wanted_heading(shot, world, course),
                              follow(looping ? 14 : chases[motion->kind].turn_rate));

    // Only the rise and fall lags, which lets bumps, jumps and landings show as movement in the picture.
    Vec3 centre = vehicle_centre(&world->player), up = quat_rotate(shot->heading, AXIS_Y);
    if (director->thrown)
        centre = vec_lerp(centre, *director->thrown, 0.85f * share_between((float)world->phase_ticks, 0, 10));
    float trail = vec_dot(vec_sub(shot->anchor, centre), up) *
                  (1 - follow(!runner                                         ? 22
                              : motion->grounded || centre.y < shot->anchor.y ? 5
                                                                              : 1.2f));
    // A long fall would leave the rider low in the picture, so in flight it lags by less.
    float most = runner ? 4.6f * MAX_TRAIL : MAX_TRAIL * (1 - 0.6f * shot->flight);
    shot->anchor = vec_along(centre, up, looping ? 0 : clamp(trail, -most, most));
    // It stops above the water and watches a fall.
    float lowest = course->track.stations[world->player.spot.station].fall_height;
    if (world->phase == PHASE_CRASHED && centre.y < lowest) {
        shot->anchor = vec_lerp(director->last.anchor, centre, follow(3));
        shot->anchor.y = greater(shot->anchor.y, lowest);
    }

    Viewpoint wanted = *shot;
    float swing = shot->framing.swing, pull = SWING_RESPONSE * (follow_flight(director, world, course) - swing);
    director->swing_rate += SWING_RESPONSE * (pull - 2 * director->swing_rate) * TICK_SECONDS;
    swing = greater(swing + director->swing_rate * TICK_SECONDS, 0);
    wanted.framing = wanted_framing(world, course, swing);
    Framing clear = clear_framing(wanted, world, course);
    float rate = world->phase == PHASE_FINISHED                                                           ? 2
                 : clear.pitch > wanted.framing.pitch || world->phase == PHASE_CRASHED || swing > DEGREES ? 9
                                                                                                          : 4.5f;
    shot->framing = framing_blend(shot->framing, clear, follow(rate));
    shot->framing.swing = swing;
    bool is_clear = has_clear_slant(*shot, world, course);
    shot->slant = lerp(shot->slant, is_clear, follow(is_clear ? 1.2f : 7));
}

static Framing view_framing(Framing chase, const View *view, float clock)
{
    // A chase shot's distance tells a large vehicle from a small one.
    float size = chase.distance + RUSH_DOLLY * chase.rush > 6 && chase.yaw < 1 ? 1.6f : 1;
    switch (view->camera == CAMERA_FILM ? view->shot : view->camera) {
    case CAMERA_FILM:
    case CAMERA_CHASE: break;
    case CAMERA_SIDE:
        return (Framing){
            .yaw = 86 * DEGREES, .pitch = 8 * DEGREES, .distance = 12, .lift = 0.8f, .ahead = 2, .field = 42 * DEGREES};
    case CAMERA_FREE:
        return (Framing){view->orbit.yaw, clamp(view->orbit.pitch, -1.5f, 1.5f), greater(view->orbit.distance, 1.5f),
                         .field = 50 * DEGREES};
    case CAMERA_SHOWCASE: {
        Framing framing =
            close_up(VEHICLE_BIKE, (50 + (view->reduced_motion ? 0 : 22 * sine(0.25f * clock))) * DEGREES);
        framing.distance *= size;
        framing.yaw += view->showcase_turn;
        return framing;
    }
    case CAMERA_POSTER: {
        // A wide picture has room for what lies ahead beside the rider, and a tall one above.
        float wide = share_between((float)view->width / (float)view->height, 0.8f, 1.6f);
        return (Framing){.yaw = lerp(30, 44, wide) * DEGREES,
                         .pitch = lerp(5, 5, wide) * DEGREES,
                         .distance = lerp(4.1f, 4.2f, wide) * size,
                         .lift = lerp(0.05f, 0.1f, wide),
                         .ahead = lerp(0.7f, 1.3f, wide),
                         .field = 54 * DEGREES};
    }
    }
    if (!view->reduced_motion) return chase;
    chase.field = lesser(chase.field, 62 * DEGREES);
    chase.distance += RUSH_DOLLY * chase.rush;
    chase.swing *= CALM_SWING;
    return chase;
}

/// Swings back and looks down by as much as it takes to have the landing in the picture. `right` and `down` are the
/// angles from the line to the rider that the picture reaches.
static void frame_landing(Viewpoint *shot, float right, float down)
{
    Framing *framing = &shot->framing;
    const Vec3 landing = vec_add(shot->anchor, shot->landing), up = quat_rotate(shot->heading, AXIS_Y);
    // Turning the eye round the rider moves a far landing by nearly the same angle, so a few rounds are enough.
    for (int round = 0; round < 4 && shot->flight > 0.01f; round++) {
        Vec3 eye = shot_eye(shot), forward = vec_unit(vec_sub(shot_target(shot), eye), AXIS_X);
        Vec3 across = vec_unit(vec_cross(forward, up), AXIS_Z), sight = vec_sub(landing, eye);
        float depth = greater(vec_dot(sight, forward), 0.1f), aside = vec_dot(sight, across);
        float past_side = arctangent(aside, depth) - right;
        float past_foot = arctangent(vec_dot(sight, vec_cross(forward, across)), depth) - down;
        float weight = shot->flight * shot->flight;
        framing->swing = greater(framing->swing - weight * greater(past_side, 0), 0);
        framing->pitch = lesser(framing->pitch + weight * greater(past_foot, 0), greater(framing->pitch, 55 * DEGREES));
    }
}

Camera director_camera(const Director *director, const World *world, const Course *course, const View *view,
                       float clock, float shake, float far)
{
    const Viewpoint *last = &director->last, *now = &director->now;
    Viewpoint shot = {vec_lerp(last->anchor, now->anchor, view->alpha),
                      quat_lerp(last->heading, now->heading, view->alpha),
                      view_framing(framing_blend(last->framing, now->framing, view->alpha), view, clock),
                      vec_lerp(last->landing, now->landing, view->alpha),
                      lerp(last->flight, now->flight, view->alpha),
                      lerp(last->slant, now->slant, view->alpha)};
    // A celebration needs headroom, and those of the riders that carrots open need more than the close-up has.
    bool is_showy = view->camera == CAMERA_CHASE && world->phase == PHASE_FINISHED && view->looks.rider != 0;
    float room = view->shows_pose ? 0.6f
                 : is_showy       ? ease(share_between((float)world->phase_ticks + view->alpha, 0, 40))
                                  : 0;
    shot.framing.distance += 1.6f * room;
    shot.framing.lift += 0.8f * room;
    float aspect = (float)view->width / (float)view->height, half = shot.framing.field / 2;
    float ratio = view_pixel_ratio(view);
    float covered = view->inset.bottom * ratio / (float)view->height;
    float docked = view->inset.is_docked ? lesser(covered, 0.6f) : 0;
    float tangent = sine(half) / cosine(half) * greater(NARROWEST_ASPECT / aspect, 1) / sqrtf(1 - docked);
    if (aspect < NARROWEST_ASPECT) {
        // A tall screen shows far more sky and ground, so it looks down more and stands closer.
        tangent *= lerp(0.82f, 1, aspect / NARROWEST_ASPECT);
        shot.framing.pitch += 6 * DEGREES * share_between(aspect, NARROWEST_ASPECT, 0.5f);
    }
    // From the side it looks ahead of the rider, so that what waits on the road stays in the picture. `lead` is how far
    // that puts them from its middle toward its left edge.
    float lead = lerp(0.28f, 0.2f, share_between(aspect, 1, 0.75f)) * shot.framing.swing / TRICK_SWING;
    // The rider edges clear of what the page lays over the bottom of the picture, but not so far as to lose the
    // horizon.
    float lift = greater(docked, aspect > NARROWEST_ASPECT ? lesser(covered, 0.1f) : 0);
    if ((view->camera == CAMERA_FILM ? view->shot : view->camera) == CAMERA_CHASE) {
        if (world->player.motion.kind == VEHICLE_RUNNER) {
            float upright = share_between(shot.framing.distance, 7, 11) * share_between(aspect, 1.3f, 0.8f);
            float way = clamp(shot.framing.ahead / chases[VEHICLE_RUNNER].rest.ahead, -1, 1);
            shot.framing.yaw = lerp(shot.framing.yaw, PI / 2 - UPRIGHT_SLANT * shot.slant * way, upright);
            shot.framing.ahead *= 1 - upright;
            lead += 0.45f * way * upright;
            tangent = lerp(tangent, greater(0.86f * tangent, 0.5f), upright);
        }
        // An upright picture widens for a trick, so that it can swing further round and still hold the landing.
        tangent *= 1 + 0.12f * shot.framing.swing / TRICK_SWING * share_between(aspect, 1.3f, 0.8f);
        float across = tangent * aspect, foot = LANDING_EDGE - 1.6f * lesser(covered, 0.25f) + lift;
        frame_landing(&shot, arctangent(lead * across, 1) + arctangent(LANDING_EDGE * across, 1),
                      arctangent(foot * tangent, 1));
    }
    // It leads the runner by no more than the picture has room for.
    float most_ahead = (MOST_LEAD - fabsf(lead)) * tangent * aspect * shot.framing.distance;
    shot.framing.ahead = clamp(shot.framing.ahead, -most_ahead, most_ahead);

    Vec3 up = quat_rotate(shot.heading, AXIS_Y), target = shot_target(&shot), eye = shot_eye(&shot);
    Vec3 right = vec_unit(vec_cross(vec_sub(target, eye), up), AXIS_Z);
    // A side view keeps its distance, since from close up it would show nothing of the way ahead.
    if (!is_side_view(&shot, world))
        eye = vec_lerp(vec_along(shot.anchor, up, 0.3f), eye, open_share(&shot, world, course));
    float reach = vec_distance(eye, target);
    // Menus stand to the left of the rider on a wide screen, and below on a tall one.
    target = aspect > NARROWEST_ASPECT ? vec_along(target, right, -shot.framing.shift * tangent * aspect * reach)
                                       : vec_along(target, up, -shot.framing.shift * tangent * reach);
    target = vec_along(target, right, lead * tangent * aspect * reach);
    // Beside a panel, the rider is near the middle of what is left.
    float beside = 0.85f * (view->inset.right - view->inset.left) * ratio / (float)view->width;
    target = vec_along(target, right, beside * tangent * aspect * reach);
    eye = vec_along(eye, right, beside * tangent * aspect * reach);
    target = vec_along(target, up, -lift * tangent * reach);
    if (!view->reduced_motion) {
        float time = ((float)(director->tick % 600) + view->alpha) * TICK_SECONDS;
        target = vec_along(target, right, 0.02f * reach * shake * sine(47 * time));
        target = vec_along(target, up, 0.025f * reach * shake * sine(61 * time));
    }
    return camera_make(eye, target, up, 2 * arctangent(tangent, 1), aspect, far);
}
