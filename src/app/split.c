#include "app/split.h"

#include "app/speaker.h"
#include "sim/course/course.h"
#include "sim/runner/laser.h"
#include "sim/runner/lookout.h"

#define SEAM_ROOM 20.0f      // CSS pixels on each side of the seam, where the page has its pause button and both faces
#define HAIRPIN_GRIP 1.25f   // A hairpin takes this many times the grip that there is.
#define HAIRPIN_SECONDS 0.8f // before a hairpin, when the bike begins to brake
#define WALL_REACH 0.8f      // m

enum { STUNT_LAPSE_TICKS = 45, PROGRESS_STEPS = 50 };

static int racer_of(const Split *split, const Session *session)
{
    return session == &split->match->racers[1].session;
}

static void on_cut(void *context, const Session *session)
{
    Split *split = context;
    Renderer *renderer = split->halves[racer_of(split, session)].renderer;
    if (renderer) render_cut(renderer, session->world);
    speaker_cut_side(racer_of(split, session), session->world, session->course);
}

static void on_tick(void *context, const Session *session)
{
    Split *split = context;
    Renderer *renderer = split->halves[racer_of(split, session)].renderer;
    render_observe(renderer, session->world);
    speaker_observe_side(racer_of(split, session), session->world, session->course, render_gag_sound(renderer));
}

bool split_open(Split *split, Renderer *renderer, const char *level, Error *error)
{
    if (!split->match) split->match = match_new((SessionListener){split, .on_cut = on_cut, .on_tick = on_tick});
    if (match_is_on(split->match, level)) return match_open(split->match, level, error);
    // The renderers can be cut only once they have the course.
    Half *halves = split->halves;
    halves[0].renderer = halves[1].renderer = NULL;
    if (!match_open(split->match, level, error)) return false;
    render_set_course(renderer, split->match->plain->course);
    halves[0].renderer = renderer;
    halves[1].renderer = render_twin(renderer);
    for (int i = 0; i < MATCH_RACERS; i++) on_cut(split, &split->match->racers[i].session);
    return true;
}

void split_close(Split *split)
{
    if (split->match) match_free(split->match);
    *split = (Split){0};
}

/// The stunt key lies where the throttle usually does, and a player may hold it as if it were one. So one that is held
/// at the start, or is held along the ground to no purpose, lapses before it can throw them at the next jump.
static bool stunt_counts(Half *half, const Match *match, const Motion *motion, Input input)
{
    bool is_turning = motion->kind != VEHICLE_BIKE && (input.steer != 0 || motion->stance == STANCE_DRIFT);
    bool is_held = input_holds(input, BUTTON_ACTION);
    if (!is_held || !motion->grounded || is_turning || motion->kind == VEHICLE_RUNNER) half->stunt_tick = match->ticks;
    half->stunt_lapsed = is_held && (half->stunt_lapsed || match->phase != MATCH_RACING ||
                                     match->ticks - half->stunt_tick > STUNT_LAPSE_TICKS);
    return !half->stunt_lapsed;
}

/// Whether the bike is about to be in a bend that is too tight for its tyres, and that will not carry it round.
static bool nears_hairpin(const Course *course, const Vehicle *player)
{
    if (player->motion.kind != VEHICLE_BIKE || !player->motion.grounded) return false;
    const Track *track = &course->track;
    float speed = vec_length(player->motion.velocity);
    const Station *ahead = &track->stations[track_station_at(track, player->spot.distance + HAIRPIN_SECONDS * speed)];
    if ((ahead->flags & (STRETCH_FLOOR | STRETCH_APRON | STRETCH_LOOP | STRETCH_CLINGS | STRETCH_CARRIED)) !=
        STRETCH_FLOOR)
        return false;
    Grip grip = surface_grip(course, ahead->piece, course->library->terrains[course->surfaces[ahead->piece].terrain]);
    return speed * speed * fabsf(ahead->curvature) >
           HAIRPIN_GRIP * grip.lateral * course->vehicles[VEHICLE_BIKE].bike.cornering;
}

/// Whether the runner is pushing at a wall, on a platform under which the way goes on.
static bool is_at_trapdoor(const World *world, const Course *course, Input input)
{
    if (input.steer <= 0 || !world->player.motion.grounded || input_holds(input, BUTTON_ACTION)) return false;
    Lookout lookout = lookout_make(world, course, &world->player);
    return lookout_sees_way_below(&lookout, 3 * WALL_REACH) && lookout_way(&lookout, WALL_REACH).obstacle == WAY_WALL;
}

/// Presses whatever a level needs besides steering and the stunt key.
static Input with_the_rest(const World *world, const Course *course, Input input)
{
    const Vehicle *player = &world->player;
    if (nears_hairpin(course, player)) return input_make(0, 1, input_steer(input), input.buttons);
    if (player->motion.kind != VEHICLE_RUNNER) return input;
    Scene scene = scene_now(world, course);
    if (laser_has_target(&scene, player)) input.buttons |= BUTTON_SECOND;
    if (is_at_trapdoor(world, course, input)) input.brake = PEDAL_FULL;
    return input;
}

void split_send_input(Split *split, int racer)
{
    Half *half = &split->halves[racer];
    const Session *session = &split->match->racers[racer].session;
    const Vehicle *player = &session->world->player;
    half->controls.auto_throttle = true;
    Input input = controls_input(&half->controls, (VehicleKind)player->motion.kind);
    if (!stunt_counts(half, split->match, &player->motion, input)) input.buttons &= (uint8_t)~BUTTON_ACTION;
    if (session->state == SESSION_RIDING) input = with_the_rest(session->world, session->course, input);
    match_set_input(split->match, racer, input);
}

Session *split_session(const Split *split)
{
    Racer *racers = split->match->racers;
    return &racers[racers[0].session.state != SESSION_RIDING && racers[1].session.state == SESSION_RIDING].session;
}

/// The first racer has the left half of a wide screen, and the upper half of a tall one.
static View half_view(const Split *split, const View *whole, int racer)
{
    const Match *match = split->match;
    View view = *whole;
    bool is_wide = whole->width > whole->height;
    if (is_wide) {
        view.width = (whole->width + 1) / 2;
        view.split.x = racer * (whole->width - view.width);
        *(racer == 0 ? &view.inset.right : &view.inset.left) = SEAM_ROOM;
    } else {
        view.height = (whole->height + 1) / 2;
        view.split.y = (1 - racer) * (whole->height - view.height);
        *(racer == 0 ? &view.inset.bottom : &view.inset.top) = SEAM_ROOM;
    }
    view.split.is_on = true;
    view.split.other = split->halves[1 - racer].looks;
    view.looks = split->halves[racer].looks;
    view.alpha = match->phase < MATCH_RACING ? 1 : match->racers[0].session.alpha;
    view.ghost_count = 0;
    view.gauges = false;
    view.time_stretch = view.best_distance = view.rival_distance = 0;
    view.tick_watch = NULL;
    view.camera = CAMERA_CHASE;
    if (match->phase == MATCH_WAITING) {
        view.camera = CAMERA_FREE;
        view.orbit = (Orbit){(racer == 0 ? 140 : -140) * DEGREES, 8 * DEGREES, 4.2f};
        view.hud = false;
    }
    // The results stand over the seam, so each rider is shown from further off, and away from it.
    if (match->phase == MATCH_OVER && !whole->hud) {
        view.camera = CAMERA_FREE;
        view.orbit = (Orbit){(racer == 0 ? 150 : -150) * DEGREES, 10 * DEGREES, 6.5f};
        if (is_wide)
            *(racer == 0 ? &view.inset.right : &view.inset.left) = 0.4f * (float)view.width / view_pixel_ratio(whole);
    }
    return view;
}

static Hash outline_of(const Match *match)
{
    Hash hash = hash_word(HASH_START, (Hash)(match->phase << 16 | match_count(match) << 8 | (match->leader + 1)));
    for (const Racer *racer = match->racers; racer < match->racers + MATCH_RACERS; racer++) {
        int step = (int)((float)(PROGRESS_STEPS * racer->run.distance) / racer->session.course->track.length);
        int kind = racer->session.world->player.motion.kind;
        hash =
            hash_word(hash, (Hash)(step << 16 | kind << 8 | (int)racer->session.state << 1 | racer->is_offered_jump));
    }
    return hash;
}

bool split_advance(Split *split, double seconds)
{
    Match *match = split->match;
    for (int i = 0; seconds > 0 && i < MATCH_RACERS; i++) split_send_input(split, i);
    if (seconds > 0) match_advance(match, seconds);
    speaker_set_rate(seconds > 0 && match->phase != MATCH_WAITING);
    Hash before = split->outline;
    split->outline = outline_of(match);
    return split->outline != before;
}

void split_draw(const Split *split, const View *whole)
{
    for (int i = 0; i < MATCH_RACERS; i++) {
        View view = half_view(split, whole, i);
        render_draw(split->halves[i].renderer, split->match->racers[i].session.world, &view);
    }
}
