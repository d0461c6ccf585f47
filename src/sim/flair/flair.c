#include "sim/flair/flair.h"

#include "sim/score.h"

static const float DRAIN = 0.5f;      // steps a second, once nothing has fed the combo for COMBO_TICKS
static const float HIT_COST = 2.5f;   // steps
static const float ROUGH_COST = 1.5f; // steps
static const float HIGH_WHEELIE = 22 * DEGREES;

/// Walls that have turned a vehicle by less than the first angle were only brushed. By the second they hold it to
/// RAIL_PACE of the speed at which its tyres would take the bend.
static const float BRUSH = 10 * DEGREES, RIDE = 24 * DEGREES;
static const float RAIL_PACE = 0.45f;
static const float RAIL_DRAG = 4;       // 1/s, on the speed above that
static const float RAIL_FORGETTING = 1; // rad/s
static const float KERB_RISE = 2.5f;    // m/s
enum { RAIL_TICKS = 15 };

void flair_note_wall(World *world, const Course *course, const Vehicle *vehicle, float impact)
{
    if (!course->rules->rails_slow || vehicle != &world->player) return;
    world->flair.rail_impact += impact;
    world->flair.rail_ticks = RAIL_TICKS;
}

bool flair_is_kerb(const Course *course, const Hit *hit)
{
    const float square = 0.995f; // the cosine between a contact and its face
    return !course->rules->kerbs_launch && vec_dot(hit->normal, hit->face) < square &&
           material_signed_bounce(course->surfaces[hit->surface].material) <= 0;
}

void flair_tame_kerb(const Course *course, Vehicle *vehicle, Vec3 before)
{
    Vec3 up = course->track.stations[vehicle->spot.station].up;
    float excess = vec_dot(vehicle->motion.velocity, up) - greater(vec_dot(before, up), KERB_RISE);
    if (excess > 0) vehicle->motion.velocity = vec_along(vehicle->motion.velocity, up, -excess);
}

float flair_cornering(const VehicleSpec *spec)
{
    if (spec->kind == VEHICLE_CAR) return spec->car.tyre_grip * GRAVITY;
    return spec->kind == VEHICLE_KART ? spec->kart.cornering : spec->bike.cornering;
}

static void pay_for_rails(World *world, const Course *course)
{
    Flair *flair = &world->flair;
    Motion *motion = &world->player.motion;
    const Station *station = &course->track.stations[world->player.spot.station];
    float speed = greater(vec_length(motion->velocity), 5), bend = fabsf(station->curvature);
    if (flair->rail_ticks > 0)
        flair->rail_turn =
            lesser(flair->rail_turn + flair->rail_impact / speed + bend * speed * TICK_SECONDS, 1.5f * RIDE);
    else if (bend == 0 || station->curvature * input_steer(world->input) > 0)
        flair->rail_turn = approach(flair->rail_turn, 0, RAIL_FORGETTING * TICK_SECONDS);
    flair->rail_ticks = max_int(flair->rail_ticks - 1, 0);
    flair->rail_impact = 0;
    if (flair->rail_turn <= BRUSH || bend == 0 || !motion->grounded || (station->flags & STRETCH_LOOP)) return;

    const VehicleSpec *spec = &course->vehicles[motion->kind];
    Grip grip = surface_grip(course, station->piece, course->library->terrains[motion->terrain]);
    float allowed = RAIL_PACE * lesser(sqrtf(flair_cornering(spec) * grip.lateral / bend), 2 * spec->top_speed);
    float loss = greater(speed - allowed, 0) * RAIL_DRAG * share_between(flair->rail_turn, BRUSH, RIDE) * TICK_SECONDS;
    motion->velocity = vec_scale(motion->velocity, 1 - loss / speed);
}

/// A flight holds the combo, and so does a drift round a bend. A high wheelie makes it last three times as long.
static bool holds_combo(const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    if (world->score.credit < 1 || player->motion.kind == VEHICLE_RUNNER) return false;
    if (player->motion.stance == STANCE_DRIFT) return course->track.stations[player->spot.station].curvature != 0;
    return player->motion.stance == STANCE_AIR || (world->flair.balance > HIGH_WHEELIE && world->tick % 3 != 0);
}

static void drain_combo(World *world, const Course *course)
{
    Score *score = &world->score;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_HIT) score->combo -= HIT_COST;
        if (event->type == EVENT_LAND && !event->detail) score->combo -= ROUGH_COST;
    }
    if (!holds_combo(world, course)) {
        if (score->combo_ticks > 0)
            score->combo_ticks--;
        else
            score->combo -= DRAIN * TICK_SECONDS;
    }
    score->combo = greater(score->combo, 0);
}

static void count_slide_bullets(World *world)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_GRAZE || event->type == EVENT_DEFLECT) world->flair.slide_bullets += event->count;
    }
    if (world->player.motion.stance != STANCE_DRIFT) world->flair.slide_bullets = 0;
}

void flair_step(World *world, const Course *course)
{
    if (world->phase != PHASE_RIDING) return;
    count_slide_bullets(world);
    if (course->rules->combo_drains) drain_combo(world, course);
    if (course->rules->rails_slow) pay_for_rails(world, course);
}
