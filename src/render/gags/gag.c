#include "render/gags/gag.h"

#include "render/particles.h"
#include "render/scheme.h"
#include "sim/things/scene.h"

#define FAR_DOWN 120.0f // m

typedef struct {
    float leaves, arrives, rise; // as in a Gag
    float ahead;                 // m that it ends from where it began
    float yaw, pitch, distance;  // of the shot, in degrees and metres
    struct {
        float seconds;
        GagSound sound;
    } cues[3];
} Script;

static const Script scripts[MISHAP_COUNT] = {
    [MISHAP_TUMBLE] = {.arrives = 1, .cues = {{0.7f, GAG_TWEET}}},
    [MISHAP_DIVE] = {0, 0.6f, 2.2f, 8, 55, 14, 4, {{1, GAG_TWEET}}},
    [MISHAP_FALL] = {0.5f, 0.85f, 0, 3, 40, 18, 4, {{0.3f, GAG_WHISTLE}}},
    [MISHAP_BATTED] = {0.07f, 0.88f, 11, 40, 25, 16, 3.8f, {{0, GAG_BONK}, {0.2f, GAG_WHISTLE}}},
    [MISHAP_BANISHED] = {0.07f, 1.1f, 0, 70, 12, -22, 6, {{0, GAG_BONK}, {0.1f, GAG_YELP}, {1.1f, GAG_TWINKLE}}},
    [MISHAP_PRICKED] = {0, 0.95f, 5.5f, -2.5f, 60, 10, 5, {{0, GAG_YELP}, {0.5f, GAG_WHISTLE}}},
    [MISHAP_FLATTENED] =
        {0.3f, 0.85f, 1.6f, -4, 15, 52, 5.2f, {{0, GAG_SQUELCH}, {0.85f, GAG_FLOP}, {1.1f, GAG_TWINKLE}}},
    [MISHAP_SPLAT] = {0.35f, 0.95f, 0, 0, 32, 20, 5, {{0, GAG_SQUELCH}, {0.35f, GAG_SQUEAK}, {1.3f, GAG_FLOP}}},
    [MISHAP_SPLIT] = {0, 0.6f, 0, 6, 78, 12, 5.6f, {{0, GAG_BUZZ}, {0.7f, GAG_TROMBONE}, {1.1f, GAG_FLOP}}},
    [MISHAP_SCORCHED] = {0, 0.25f, 0.5f, -2, 60, 12, 4.2f, {{0, GAG_BUZZ}, {0.6f, GAG_TROMBONE}, {1.1f, GAG_FLOP}}},
    [MISHAP_PUNCTURED] =
        {0.5f, 1.35f, 2.4f, 4, 40, 14, 6, {{0, GAG_INFLATE}, {0.5f, GAG_RASPBERRY}, {1.35f, GAG_FLOP}}},
    [MISHAP_FROZEN] = {0, 1.3f, 0, 7, 65, 14, 5.6f, {{0, GAG_TWINKLE}, {0.3f, GAG_SQUEAK}, {0.9f, GAG_TROMBONE}}},
};

static bool ends_stuck(MishapKind kind)
{
    return kind == MISHAP_DIVE || kind == MISHAP_FALL || kind == MISHAP_BATTED || kind == MISHAP_PRICKED;
}

static bool cast(const Stage *stage, Vec3 from, Vec3 way, float length, Hit *hit)
{
    return world_cast(stage->world, stage->course, &(Sweep){from, way, length, 0, MASK_GROUND}, hit);
}

/// The first thing under a point, be it the course, the landscape or the sea.
static Vec3 floor_under(Stage *stage, Vec3 point, bool *is_wet)
{
    float level = stage_landscape(stage, point, is_wet);
    Hit hit;
    if (!cast(stage, point, vec(0, -1, 0), FAR_DOWN, &hit) || hit.point.y < level) return vec(point.x, level, point.z);
    *is_wet = false;
    return hit.point;
}

/// A hammer aims for open water, as far off as it can.
static void plan_batting(Gag *gag, Stage *stage, Vec3 way, float reach)
{
    // Each is a share of the reach along the swing, and one across it. The last is for where there is no water.
    static const Point aims[] = {{1, 0},       {1, 0.6f},     {1, -0.6f}, {1.4f, 0}, {0.7f, 0},
                                 {0.6f, 0.8f}, {0.6f, -0.8f}, {0.5f, 0},  {1, 0}};
    Vec3 above = vec_along(gag->from, AXIS_Y, 30), across = vec_cross(way, AXIS_Y);
    for (int i = 0; i < COUNT_OF(aims) && !gag->is_wet; i++)
        gag->to = floor_under(stage, vec_along(vec_along(above, way, aims[i].x * reach), across, aims[i].y * reach),
                              &gag->is_wet);
}

/// The joke ends this far along the way, or nearer if a wall or the edge of the road is in between.
static void plan_stop(Gag *gag, Stage *stage, Vec3 way, float ahead)
{
    Vec3 above = vec_along(gag->from, AXIS_Y, 0.5f), toward = vec_scale(way, copysignf(1, ahead));
    Hit hit;
    float length = cast(stage, above, toward, fabsf(ahead) + 1, &hit) ? greater(hit.distance - 1, 0) : fabsf(ahead);
    gag->to = floor_under(stage, vec_along(above, toward, length), &gag->is_wet);
    if (ends_stuck(gag->kind) || gag->to.y > gag->start.position.y - 4) return;
    gag->to = gag->start.position;
    gag->is_wet = false;
}

static void plan_fall(Gag *gag, const World *world)
{
    if (world->things.dry_at > world->things.clock) {
        gag->is_wet = true;
        gag->to.y = vehicle_centre(&world->player).y + 0.1f;
    }
    if (gag->from.y - gag->to.y > 3) return;
    // With no room to hang in the air, they skip once like a stone.
    gag->from.y = greater(gag->from.y, gag->to.y);
    gag->leaves = 0;
    gag->arrives = 0.55f;
    gag->rise = 1.8f;
}

/// A wall with nothing at its foot leads on to a fall.
static void plan_slip(Gag *gag, Stage *stage, Vec3 way)
{
    gag->kind = MISHAP_FALL;
    gag->clings = true;
    gag->leaves = scripts[MISHAP_FALL].leaves;
    gag->to = floor_under(stage, vec_along(gag->from, way, -2), &gag->is_wet);
}

/// The script's angle, unless something would stand between the eye and the joke's end.
static float choose_yaw(const Gag *gag, const Stage *stage)
{
    float wanted = scripts[gag->kind].yaw * DEGREES;
    bool is_sideways = gag->kind == MISHAP_BATTED || gag->kind == MISHAP_BANISHED || gag->kind == MISHAP_SPLAT;
    // The runner's scenes are built to be seen from the side.
    if (gag->motion.kind == VEHICLE_RUNNER && !is_sideways) wanted = 80 * DEGREES;
    // The shot swings round by no more than it must.
    Vec3 right = stage->course->track.stations[stage->world->player.spot.station].right;
    if (gag->kind == MISHAP_BATTED && vec_dot(quat_rotate(gag->start.rotation, AXIS_X), right) < 0) wanted = -wanted;
    const float choices[] = {wanted, -wanted, 0, 100 * DEGREES, -100 * DEGREES};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Vec3 way = vec_unit(vec(-cosine(choices[i]), 0.3f, sine(choices[i])), AXIS_Y);
        Hit hit;
        if (!cast(stage, vec_along(gag->to, AXIS_Y, 0.6f), quat_rotate(gag->start.rotation, way), 6, &hit))
            return choices[i];
    }
    return wanted;
}

static void plan(Gag *gag, Stage *stage, Vec3 velocity)
{
    Mishap mishap = mishap_of(stage->world, stage->course);
    const Script *script = &scripts[mishap.kind];
    *gag = (Gag){gag->props,
                 true,
                 mishap.kind,
                 stage->player,
                 .from = vec_along(vehicle_centre(&stage->world->player), AXIS_Y, 0.2f),
                 .leaves = script->leaves,
                 .arrives = script->arrives,
                 .rise = script->rise};
    Vec3 way = mishap.way, travel = vec_unit(vec_flatten(velocity, AXIS_Y), way);
    Hit hit;
    bool has_ground = cast(stage, gag->from, vec(0, -1, 0), 3, &hit);
    gag->start.position = has_ground ? hit.point : vec_along(gag->from, AXIS_Y, -1);
    if (gag->kind == MISHAP_BATTED) {
        plan_batting(gag, stage, way, script->ahead);
    } else if (gag->kind == MISHAP_BANISHED) {
        way = vec_unit(vec_along(vec_cross(AXIS_Y, way), way, -0.2f), way);
        gag->to = vec_along(vec_along(gag->from, way, script->ahead), AXIS_Y, 0.5f * script->ahead);
    } else if (gag->kind == MISHAP_SPLAT) {
        // Something lower than the rider only trips them.
        if (cast(stage, vec_along(gag->from, AXIS_Y, 0.9f), travel, 5, &hit) && fabsf(hit.face.y) < 0.4f) {
            way = vec_unit(vec_flatten(vec_scale(hit.face, -1), AXIS_Y), way);
            gag->from = vec_along(vec_along(hit.point, way, -0.15f), AXIS_Y, 0.5f);
            gag->to = vec(gag->from.x, gag->start.position.y, gag->from.z);
            if (!has_ground) plan_slip(gag, stage, way);
        } else {
            gag->kind = MISHAP_TUMBLE;
        }
    } else if (gag->kind == MISHAP_FLATTENED) {
        // The press stays down for most of the crash, so the pancake has to slide out from under it.
        float under = vec_dot(vec_sub(gag->from, mishap.culprit.centre), way) + mishap.culprit.half_size.x;
        plan_stop(gag, stage, way, (gag->motion.kind == VEHICLE_RUNNER ? 0.3f : 1) * script->ahead - under);
    } else {
        plan_stop(gag, stage, gag->kind == MISHAP_FALL || gag->kind == MISHAP_DIVE ? travel : way, script->ahead);
    }
    if (gag->kind == MISHAP_FALL) plan_fall(gag, stage->world);
    gag->start.rotation = quat_facing(way, AXIS_Y);
    gag->yaw = choose_yaw(gag, stage);
}

Vec3 gag_place(const Gag *gag, float seconds)
{
    float share = share_between(seconds, gag->leaves, gag->arrives), across = share, down = share;
    Vec3 from = gag->from, to = gag->to;
    switch (gag->kind) {
    case MISHAP_FALL:
        // They run on in the air until they notice.
        if (gag->rise > 0) break;
        if (!gag->clings) across = sqrtf(share_between(seconds, 0, gag->leaves));
        down = share * share;
        break;
    case MISHAP_FLATTENED:
        from = gag->start.position;
        across = down = ease(share_between(seconds, 0.08f, 0.45f));
        break;
    case MISHAP_SPLIT:
    case MISHAP_FROZEN:
        from = gag->start.position;
        across = down = share * (2 - share);
        break;
    case MISHAP_SPLAT:
    case MISHAP_SCORCHED: to.y += 0.9f; break;
    case MISHAP_PUNCTURED: {
        // A balloon that is let go loops the loop.
        float loop = 2 * TAU * share, size = 1.1f * sine(PI * share);
        from.y += 0.8f * share_between(seconds, 0, gag->leaves);
        Vec3 offset = quat_rotate(gag->start.rotation, vec(0, size * sine(loop), 1.6f * size * cosine(loop)));
        from = vec_add(from, offset);
        to = vec_add(to, offset);
        break;
    }
    default: break;
    }
    Vec3 place = vec_lerp(from, to, across);
    place.y = lerp(from.y, to.y, down) + 4 * gag->rise * share * (1 - share);
    return place;
}

static void aim(Gag *gag, float seconds)
{
    const Script *script = &scripts[gag->kind];
    float share = share_between(seconds, gag->leaves, gag->arrives);
    Framing framing = {.yaw = gag->yaw,
                       .pitch = script->pitch * DEGREES,
                       .distance = script->distance,
                       .lift = 0.5f,
                       .field = 50 * DEGREES};
    // It looks a little ahead, since the camera lags.
    Vec3 anchor = gag_place(gag, seconds + 0.04f);
    bool has_vehicle = gag->kind == MISHAP_FLATTENED || gag->kind == MISHAP_SPLIT || gag->kind == MISHAP_FROZEN ||
                       gag->kind == MISHAP_SPLAT;
    if (has_vehicle && gag->motion.kind == VEHICLE_CAR) framing.distance *= 1.45f;
    if (gag->kind == MISHAP_BATTED) framing.distance += 9 * sine(PI * share);
    if (gag->kind == MISHAP_BANISHED) anchor = gag_place(gag, lesser(seconds, 0.6f));
    if (gag->kind == MISHAP_PUNCTURED) framing.pitch += 30 * DEGREES * share_between(share, 0.7f, 1);
    if (gag->kind == MISHAP_PUNCTURED && share < 1)
        anchor = vec_lerp(anchor, vec_lerp(gag->from, gag->to, share), 0.5f);
    if (gag->kind == MISHAP_FLATTENED) anchor.y = lerp(anchor.y, gag->to.y, 0.5f) - 0.3f;
    if (gag->kind == MISHAP_SPLAT || (gag->clings && share == 0))
        anchor = pose_point((Pose){anchor, gag->start.rotation}, vec(-0.8f, -0.4f, 0));
    gag->shot = (Viewpoint){.anchor = anchor, .heading = gag->start.rotation, .framing = framing};
}

void gag_splash(Stage *stage, Vec3 place, Vec3 onward, bool is_wet)
{
    Colour colour = is_wet ? 0xf0fcff : colour_mix(stage->scheme->shore, COLOUR_WHITE, 0.3f);
    Particle spray = {place,         .life = 0.4f,     .radius = is_wet ? 0.11f : 0.07f,   .growth = -0.15f,
                      .gravity = 70, .streak = 0.012f, .ink = {SPRITE_DISC, colour, 0.95f}};
    // A crown, which leaves its middle clear for whatever comes up in it.
    for (int i = 0; i < 24; i++) {
        Vec3 out = vec(cosine(TAU * (float)i / 24), 0, sine(TAU * (float)i / 24));
        spray.position = vec_along(place, out, 0.5f);
        spray.velocity = vec_along(vec_along(vec(0, is_wet ? 17 : 8, 0), out, 6), onward, 0.4f);
        particles_add(stage, spray, is_wet ? 3 : 1, 5);
    }
    stage_shake(stage, 0.5f);
}

static void leave_trail(const Gag *gag, Stage *stage, float seconds)
{
    bool is_flying =
        seconds > gag->leaves && seconds < gag->arrives && (gag->rise > 2.3f || gag->kind == MISHAP_BANISHED);
    bool smokes = gag->kind == MISHAP_SCORCHED;
    if (!is_flying && !smokes) return;
    Particle puff = {gag_place(gag, seconds - GAG_TICK_SECONDS),
                     vec(0, smokes ? 4 : 0, 0),
                     .life = 0.4f,
                     .radius = 0.1f,
                     .growth = 0.7f,
                     .ink = {SPRITE_DISC, smokes ? 0x484858 : COLOUR_WHITE, 0.6f}};
    if (smokes && seconds < 1) puff.position.y += 1;
    particles_add(stage, puff, 1, 1);
}

/// Whether this is the first tick at or after a time.
static bool is_due(float seconds, float time)
{
    return seconds >= time && seconds - GAG_TICK_SECONDS < time;
}

static void watch_for_saws(Gag *gag, const Stage *stage)
{
    gag->nick_ticks = max_int(gag->nick_ticks - 1, 0);
    if (world_reported(stage->world, EVENT_HIT) && mishap_of(stage->world, stage->course).kind == MISHAP_SPLIT) {
        gag->nick_ticks = NICK_TICKS;
        gag->sound = GAG_BUZZ;
    }
}

void gag_cut(Gag *gag)
{
    gag->is_playing = false;
    gag->nick_ticks = 0;
    gag->sound = GAG_SILENT;
}

void gag_step(Gag *gag, Stage *stage, Vec3 velocity)
{
    gag->sound = GAG_SILENT;
    if (stage->world->phase != PHASE_CRASHED) {
        gag->is_playing = false;
        watch_for_saws(gag, stage);
        return;
    }
    if (!gag->is_playing) plan(gag, stage, velocity);
    float seconds = ((float)stage->world->phase_ticks + 0.5f) * GAG_TICK_SECONDS;
    const Script *script = &scripts[gag->kind];
    for (int i = 0; i < COUNT_OF(script->cues); i++)
        if (script->cues[i].sound != GAG_SILENT && is_due(seconds, script->cues[i].seconds))
            gag->sound = script->cues[i].sound;
    if (gag->kind == MISHAP_TUMBLE) {
        ragdoll_step(&gag->ragdoll, stage, velocity);
        return;
    }
    aim(gag, seconds);
    leave_trail(gag, stage, seconds);
    if (!ends_stuck(gag->kind)) return;
    if (is_due(seconds, gag->arrives)) {
        gag_splash(stage, gag->to, vec(0, 0, 0), gag->is_wet);
        gag->sound = gag->is_wet ? GAG_SPLASH : GAG_BOING;
    }
    if (gag->is_wet && is_due(seconds, gag->arrives + 0.35f)) gag->sound = GAG_QUACK;
}
