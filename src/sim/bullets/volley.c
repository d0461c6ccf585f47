#include "sim/bullets/volley.h"

#include "base/random.h"
#include "sim/bullets/flight.h"

#define WALL_OVERHANG 0.4f     // m past each edge of the track
#define WIDEST_WALL 24.0f      // m, unless the volley gives a width
#define LONGEST_CHORD 30.0f    // m
#define LONGEST_LEAD 3.0f      // s
#define GOLDEN_SHARE 0.381966f // of a turn: successive points at this angle never line up

/// One shot, while its bullets are launched.
typedef struct {
    World *world;
    const Course *course;
    const Volley *volley;
    const Gun *gun;
    int kind;
    Random random;
    Vec3 centre;
    Vec3 back, up, right; // unit: toward the oncoming rider, and `right` mirrored with the gun
    Vec3 travel;          // unit: `back`, bent to follow the track
    float angle;          // radians
    float track_width;    // m
    float tone;
    bool planar; // the player is on foot, and bullets must stay in their plane
} Salvo;

static float shot_seconds(const Volley *volley, Shot shot)
{
    return (float)shot.burst * volley->period + (float)shot.index * volley->every;
}

int volley_shot_tick(const Volley *volley, Shot shot)
{
    return ticks_of(volley->start + shot_seconds(volley, shot));
}

bool volley_next_shot(const Volley *volley, int tick, Shot *shot)
{
    // Start from a shot that is surely no later than the one wanted, whatever the rounding.
    float seconds = greater((float)(tick - 1) * TICK_SECONDS - volley->start, 0);
    *shot = (Shot){.burst = volley->bursts == 1 ? 0 : (int)(seconds / volley->period)};
    float into_burst = greater(seconds - shot_seconds(volley, *shot), 0);
    if (volley->every > 0) shot->index = (int)lesser(into_burst / volley->every, (float)(volley->shots - 1));
    while (volley_shot_tick(volley, *shot) < tick && (volley->bursts == 0 || shot->burst < volley->bursts)) {
        if (volley->every == 0 || ++shot->index == volley->shots) *shot = (Shot){shot->burst + 1, 0};
    }
    return volley->bursts == 0 || shot->burst < volley->bursts;
}

static float shot_number(const Volley *volley, Shot shot)
{
    return (float)(shot.burst * volley->shots + shot.index);
}

float volley_shot_distance(const Volley *volley, const Gun *gun, Shot shot)
{
    return gun->distance + volley->ahead + volley->advance * (float)shot.index;
}

float volley_shot_side(const Volley *volley, const Gun *gun, Shot shot)
{
    float side = volley->side + volley->sway * cosine(wrap_angle(TAU * shot_number(volley, shot) / volley->sway_shots));
    return gun->mirrored ? -side : side;
}

/// Rises from 0 to 1 and falls back again over each two units.
static float there_and_back(float value)
{
    return fabsf(value - 2 * floorf(value / 2 + 0.5f));
}

static float shot_angle(const Volley *volley, Shot shot)
{
    float seconds = shot_seconds(volley, shot);
    if (volley->reverse > 0) seconds = volley->reverse * there_and_back(seconds / volley->reverse);
    float degrees =
        volley->angle + volley->twist * (float)shot.index + (volley->spin + volley->spin_gain * seconds / 2) * seconds;
    return clamp(wrap_angle(degrees * DEGREES), -PI, PI);
}

static Vec3 random_offset(Random *random)
{
    Vec3 offset;
    for (int axis = 0; axis < 3; axis++) offset.raw[axis] = random_between(random, -1, 1);
    return offset;
}

static void launch(Salvo *salvo, Vec3 position, Vec3 direction, float pace, float tone)
{
    const Volley *volley = salvo->volley;
    float speed = volley->type->speed * volley->speed * pace;
    if (volley->spread > 0) {
        Vec3 stray = vec_flatten(vec_limit(random_offset(&salvo->random), 1), direction);
        if (salvo->planar) stray = vec_flatten(stray, salvo->right);
        direction = vec_unit(vec_along(direction, stray, volley->spread * DEGREES), direction);
    }
    if (volley->speed_spread > 0) speed *= 1 + volley->speed_spread * random_between(&salvo->random, -1, 1);
    if (volley->thrown) {
        Vec3 flight = vec_sub(position, salvo->gun->muzzle);
        float braking = -volley->type->acceleration;
        // It brakes before each move, so it needs half a tick's braking more than a smooth stop would.
        speed = sqrtf(2 * braking * vec_length(flight)) + braking * TICK_SECONDS / 2;
        direction = vec_unit(flight, salvo->up);
        position = salvo->gun->muzzle;
    }
    flight_launch(&salvo->world->storm.pool, salvo->course, salvo->kind, position, vec_scale(direction, speed), tone,
                  salvo->world->tick);
}

static Vec3 blend(Vec3 a, Vec3 b, float radians)
{
    return vec_along(vec_scale(a, cosine(radians)), b, sine(radians));
}

static void fire_ring(Salvo *salvo)
{
    const Volley *volley = salvo->volley;
    int plane = salvo->planar && volley->plane == PLANE_FLAT ? PLANE_ALONG : volley->plane;
    Vec3 first = plane == PLANE_ACROSS ? salvo->up : salvo->back;
    Vec3 second = plane == PLANE_ALONG ? salvo->up : salvo->right;
    Vec3 normal = plane == PLANE_FLAT ? salvo->up : plane == PLANE_ACROSS ? salvo->travel : salvo->right;
    float outward = cosine(volley->tilt * DEGREES);
    Vec3 lift = vec_scale(normal, sine(volley->tilt * DEGREES));
    // An arc has a bullet at each end, but a whole circle's ends meet.
    float apart = volley->arc * DEGREES / (float)max_int(volley->count - (volley->arc < 360), 1);
    for (int arm = 0; arm < volley->arms; arm++) {
        for (int i = 0; i < volley->count; i++) {
            float turn = TAU * (float)arm / (float)volley->arms + apart * ((float)i - (float)(volley->count - 1) / 2);
            Vec3 spoke = blend(first, second, salvo->angle + turn);
            float dip = volley->petals > 0 ? (1 - cosine(turn * (float)volley->petals)) / 2 : 0;
            float size = 1 - volley->petal_depth * dip;
            launch(salvo, vec_along(salvo->centre, spoke, volley->radius * size), vec_along(lift, spoke, outward), size,
                   volley->petals > 0 ? clamp(dip, 0, 1) : salvo->tone);
        }
    }
}

static void fire_ball(Salvo *salvo)
{
    const Volley *volley = salvo->volley;
    for (int i = 0; i < volley->count; i++) {
        float rise = 1 - (2 * (float)i + 1) / (float)volley->count;
        Vec3 level = blend(salvo->back, salvo->right, wrap_angle(salvo->angle + TAU * GOLDEN_SHARE * (float)i));
        Vec3 spoke = vec_along(vec_scale(level, sqrtf(1 - rise * rise)), salvo->up, rise);
        launch(salvo, vec_along(salvo->centre, spoke, volley->radius), spoke, 1, salvo->tone);
    }
}

/// `gap_at` is in metres along a row from its middle.
static void fire_wall(Salvo *salvo, float gap_at)
{
    const Volley *volley = salvo->volley;
    Vec3 across = volley->plane == PLANE_ALONG ? salvo->back : salvo->right;
    Vec3 stack = volley->plane == PLANE_FLAT ? vec_scale(salvo->back, -1) : salvo->up;
    Vec3 direction = blend(blend(salvo->travel, salvo->right, salvo->angle), salvo->up, volley->tilt * DEGREES);
    float width = volley->width > 0 ? volley->width : lesser(salvo->track_width + 2 * WALL_OVERHANG, WIDEST_WALL);
    float apart = width / (float)max_int(volley->count - 1, 1);
    for (int row = 0; row < volley->rows; row++) {
        Vec3 middle = vec_along(salvo->centre, stack, volley->spacing * (float)row);
        for (int i = 0; i < volley->count; i++) {
            float at = apart * ((float)i - (float)(volley->count - 1) / 2);
            float from_gap = fabsf(at - gap_at) - volley->gap / 2;
            if (from_gap < 0) continue;
            // The second colour outlines the way through.
            float tone = volley->gap > 0 ? 1 - share_between(from_gap, apart, 3 * apart) : salvo->tone;
            launch(salvo, vec_along(middle, across, at), direction, 1, tone);
        }
    }
}

/// The seconds after which a bullet from `origin` can meet the player, if they keep their velocity; failing that, when
/// it comes nearest to doing so.
static float intercept_seconds(const Vehicle *player, Vec3 origin, float speed)
{
    Vec3 offset = vec_sub(vehicle_centre(player), origin), velocity = player->motion.velocity;
    float closing = -vec_dot(offset, velocity), gap = vec_dot(offset, offset);
    float root = sqrtf(greater(closing * closing - gap * (vec_dot(velocity, velocity) - speed * speed), 0));
    return lesser(gap / greater(closing + root, 1e-3f), LONGEST_LEAD);
}

/// Turns the salvo toward the mark's lane, as far along it as the player will be.
static void take_aim(Salvo *salvo, TrackSpot mark)
{
    const Vehicle *player = &salvo->world->player;
    const Track *track = &salvo->course->track;
    Station here = track_sample_spot(track, player->spot);
    const BulletType *type = salvo->volley->type;
    float speed = type->speed * salvo->volley->speed, seconds = 0;
    // A bullet's mean speed depends on how long it flies, and that on its mean speed. Three rounds settle both.
    for (int round = 0; round < 3; round++) {
        float mean = clamp(speed + type->acceleration * seconds / 2, type->min_speed, type->max_speed);
        seconds = intercept_seconds(player, salvo->centre, mean);
    }
    float reached = player->spot.distance + vec_dot(player->motion.velocity, here.forward) * seconds;
    Station there = track_sample(track, lerp(mark.distance, reached, salvo->volley->lead));
    Vec3 point = station_point(&there, mark.side, mark.height + vehicle_mover(player)->target_height);
    salvo->back = salvo->travel = vec_unit(vec_sub(point, salvo->centre), salvo->back);
    salvo->right = vec_unit(vec_flatten(salvo->right, salvo->back), salvo->right);
    Vec3 up = vec_cross(salvo->back, salvo->right);
    salvo->up = vec_dot(up, salvo->up) < 0 ? vec_scale(up, -1) : up;
}

/// The chord of the stretch that the bullets will cover, so that they stay over a track that bends.
static Vec3 travel_direction(const Salvo *salvo, const Station *station)
{
    const Volley *volley = salvo->volley;
    float range = clamp(volley->type->speed * volley->speed * volley->type->lifetime, 1, LONGEST_CHORD);
    Station behind = track_sample(&salvo->course->track, station->distance - range);
    return vec_unit(vec_sub(behind.position, station->position), salvo->back);
}

void volley_fire(World *world, const Course *course, const Volley *volley, int kind, const Gun *gun, Shot shot,
                 TrackSpot mark)
{
    // Working out bullets only to drop them would let a pattern take minutes over one tick.
    if (pool_turns_away(&world->storm.pool, volley_shot_size(volley))) return;
    Salvo salvo = {world, course, volley, gun, kind, .angle = shot_angle(volley, shot)};
    salvo.random.state = random_mix(gun->seed + random_mix((uint32_t)(shot.burst * volley->shots + shot.index)));
    salvo.planar = volley->aim != AIM_NEVER && world->player.motion.kind == VEHICLE_RUNNER;
    salvo.tone = there_and_back(shot_number(volley, shot) / (float)(volley->shots > 1 ? volley->shots - 1 : 6));

    Vec3 scatter = glms_vec3_mul(random_offset(&salvo.random), volley->scatter);
    float distance = volley_shot_distance(volley, gun, shot) + scatter.x;
    Station station = track_sample(&course->track, distance);
    salvo.back = vec_scale(station.forward, -1);
    salvo.up = station.up;
    salvo.right = gun->mirrored ? vec_scale(station.right, -1) : station.right;
    salvo.travel = travel_direction(&salvo, &station);
    salvo.track_width = station.width;

    float side = volley_shot_side(volley, gun, shot);
    salvo.centre = station_point(&station, (volley->gap > 0 ? 0 : side) + scatter.z, volley->height + scatter.y);
    if (volley->from == FROM_MUZZLE) {
        Station base = track_sample(&course->track, gun->distance);
        salvo.centre = vec_add(salvo.centre, vec_sub(gun->muzzle, base.position));
    }
    if (salvo.planar)
        salvo.centre = vec_add(station.position, vec_flatten(vec_sub(salvo.centre, station.position), station.right));
    if (volley->aim != AIM_NEVER) take_aim(&salvo, mark);

    if (volley->shape == FORMATION_RING) fire_ring(&salvo);
    if (volley->shape == FORMATION_BALL) fire_ball(&salvo);
    if (volley->shape == FORMATION_WALL) fire_wall(&salvo, gun->mirrored ? -side : side);
}
