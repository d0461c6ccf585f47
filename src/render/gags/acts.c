// Draws each crash's joke, as a function of the time since the crash.

#include "render/gags/gag.h"
#include "render/gags/warp.h"

#define FLAT 0.07f // the share of its thickness that something flattened keeps
#define HIPS 0.9f  // m above the soles
#define SOOT 0x17141cu
#define ICE 0x70d8ffu
#define BUTTER 0xffee70u

/// One frame of a joke.
typedef struct {
    const Gag *gag;
    Stage *stage;
    Mount mount; // the player's, with no rider
    float seconds;
    Pose pose; // at gag_place, facing the way that the joke goes
    Quat face; // level, and toward the camera
} Act;

void gag_init(Gag *gag, Shaper *shaper)
{
    GagProps *props = &gag->props;
    shape_tube(shaper, vec(0, 0, 0), vec(0, 0.09f, 0), 0.96f, 1, 16, 0xb06a28);
    shape_tube(shaper, vec(0, 0.09f, 0), vec(0, 0.12f, 0), 1, 0.93f, 16, 0xf5b950);
    props->pancake = shape_finish(shaper);
    shape_box(shaper, vec(0, 0.5f, 0), vec(1, 1, 1), PAINT | FINISH_GLOW);
    props->block = shape_finish(shaper);
    shape_ball(shaper, vec(0, 0, 0), vec(1, 1, 1), 10, PAINT);
    props->ball = shape_finish(shaper);
    for (int i = 0; i < 8; i++) {
        shaper->pose.rotation = quat_about(AXIS_Y, TAU * (float)i / 8);
        shape_tube(shaper, vec(0.5f, 0, -0.26f), vec(0.5f, 0, 0.26f), 0.17f, 0.17f, 6,
                   i % 2 ? COLOUR_WHITE : COLOUR_BAD);
    }
    props->life_ring = shape_finish(shaper);
    shape_ball(shaper, vec(0, 0.13f, 0), vec(0.26f, 0.16f, 0.18f), 6, COLOUR_ACCENT);
    shape_ball(shaper, vec(0.15f, 0.36f, 0), vec(0.14f, 0.14f, 0.13f), 6, COLOUR_ACCENT);
    shape_tube(shaper, vec(-0.15f, 0.16f, 0), vec(-0.36f, 0.32f, 0), 0.1f, 0, 4, COLOUR_ACCENT);
    shape_box(shaper, vec(0.31f, 0.33f, 0), vec(0.14f, 0.05f, 0.13f), 0xff6a1a);
    shape_box(shaper, vec(0.21f, 0.41f, 0), vec(0.045f, 0.045f, 0.24f), COLOUR_INK);
    props->duck = shape_finish(shaper);
}

static float wave(float radians)
{
    return sine(wrap_angle(radians));
}

/// A wobble that starts at `start` and dies away.
static float twang(const Act *act, float start)
{
    float since = greater(act->seconds - start, 0);
    return wave(24 * since) / (1 + 30 * since * since);
}

static Pose turned(Pose pose, Vec3 axis, float radians)
{
    return pose_joint(pose, vec(0, 0, 0), axis, wrap_angle(radians));
}

static Pose raised(Pose pose, float height)
{
    pose.position.y += height;
    return pose;
}

/// Arms and legs spread wide about the hips. With `flail` 1 they run and wave.
static FigurePose spread(const Act *act, float flail)
{
    FigurePose figure = {0};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1, beat = flail * side * wave(19 * act->seconds);
        figure.hands[i] = vec(0.25f * beat, 0.85f + 0.2f * beat, 0.7f * side);
        figure.feet[i] = vec(-0.5f * beat, -0.75f + 0.15f * fabsf(beat), (0.48f - 0.2f * flail) * side);
    }
    return figure;
}

static FigurePose seated(float legs_apart)
{
    return (FigurePose){.bend = 0.15f,
                        .hands = {vec(0.5f, 0.35f, -0.3f), vec(0.5f, 0.35f, 0.3f)},
                        .feet = {vec(0.4f, -0.55f, -legs_apart), vec(0.4f, -0.55f, legs_apart)}};
}

static void draw_rider(const Act *act, Pose hips, FigurePose figure, Mood mood)
{
    figure_draw(act->stage, hips, &figure, act->mount.style, (Mien){.mood = mood, .thrown = act->seconds});
}

static void draw_prop(const Act *act, const Model *model, Pose pose, Vec3 scale, Colour paint)
{
    stage_model_scaled(act->stage, model, pose, scale, (Style){.paint = paint});
}

/// The player's vehicle, somewhere other than where the simulation has it.
static void draw_vehicle(const Act *act, Pose pose)
{
    Motion motion = act->gag->is_playing ? act->gag->motion : act->stage->player;
    motion.position = pose.position;
    motion.rotation = pose.rotation;
    motion.bank = 0;
    Mount mount = act->mount;
    mount.motion = &motion;
    stage_mount(act->stage, &mount);
}

static void draw_stars(const Act *act, Vec3 centre)
{
    for (int i = 0; i < 4; i++) {
        float angle = 5 * act->seconds + TAU * (float)i / 4;
        stage_sprite(act->stage, vec_add(centre, vec(0.55f * wave(angle), 0, 0.55f * wave(angle + PI / 2))), 0.22f,
                     (Ink){SPRITE_STAR, COLOUR_ACCENT, 1});
    }
}

/// The rider lies spread out and flat on the pose's floor, face up, with their head along its -x.
static void draw_flat_rider(const Act *act, Pose floor, float thickness)
{
    int mark = warp_mark(act->stage);
    draw_rider(act, turned(floor, AXIS_Z, PI / 2), spread(act, 0), MOOD_THRILLED);
    warp_squash(act->stage, mark, floor, vec(1.1f, thickness, 1.45f));
}

/// They bob up in a life ring, with a duck on their head.
static void surface(const Act *act)
{
    const Gag *gag = act->gag;
    float since = act->seconds - gag->arrives, up = ease(share_between(since, 0.08f, 0.26f));
    Pose water = {gag->to, act->face};
    for (int i = 0; i < 2; i++) {
        float radius = 0.8f + (2 + 2 * (float)i) * since;
        stage_decal(act->stage, raised(water, 0.06f), radius, radius, (Ink){SPRITE_RING, COLOUR_WHITE, 0.9f - since});
    }
    Pose ring = turned(raised(water, 0.12f - 1.8f * (1 - up) + 0.3f * twang(act, gag->arrives + 0.2f)), AXIS_X,
                       0.12f * wave(7 * since));
    FigurePose figure = spread(act, 0);
    figure.hands[0] = vec(0.2f, 0.35f, -0.6f);
    figure.hands[1].z += 0.25f * wave(14 * since) - 0.2f;
    draw_rider(act, raised(ring, -0.12f), figure, MOOD_DAZED);
    draw_prop(act, &gag->props.life_ring, ring, vec(1, 1, 1), 0);
    draw_prop(act, &gag->props.duck, pose_joint(ring, vec(0, 0.72f, 0), AXIS_Y, 1), vec(1.2f, 1.2f, 1.2f), 0);
}

/// They stick in head first like a dart, and kick.
static void stick(const Act *act)
{
    const Gag *gag = act->gag;
    Pose ground = {gag->to, act->face};
    Pose quivering = turned(ground, AXIS_X, 0.55f * twang(act, gag->arrives));
    FigurePose figure = spread(act, 1);
    for (int i = 0; i < 2; i++) {
        figure.hands[i].y = 0.4f;
        figure.feet[i].z += 0.3f * (i == 0 ? -1 : 1) * wave(9 * act->seconds);
    }
    draw_rider(act, pose_joint(quivering, vec(0, 0.55f, 0), AXIS_Z, PI), figure, MOOD_DAZED);
    draw_prop(act, &gag->props.ball, raised(ground, -0.3f), vec(0.75f, 0.45f, 0.75f), 0x8a6a4c);
    draw_stars(act, vec_along(gag->to, AXIS_Y, 0.4f));
}

static void fly(const Act *act)
{
    const Gag *gag = act->gag;
    stage_mount(act->stage, &act->mount);
    float share = share_between(act->seconds, gag->leaves, gag->arrives);
    if (share == 1 && gag->kind == MISHAP_BANISHED) {
        float size = 6 * sine(PI * share_between(act->seconds, gag->arrives, gag->arrives + 0.55f));
        stage_sprite(act->stage, gag->to, 1.2f * size, (Ink){SPRITE_STAR, COLOUR_ACCENT, 1});
        stage_sprite(act->stage, gag->to, 0.7f * size, (Ink){SPRITE_STAR, COLOUR_WHITE, 1});
        return;
    }
    if (share == 1) {
        (gag->is_wet ? surface : stick)(act);
        return;
    }
    if (share == 0 && gag->clings) {
        draw_flat_rider(act, turned(act->pose, AXIS_Z, -PI / 2), 2 * FLAT);
        return;
    }
    FigurePose figure = spread(act, 1);
    Pose pose = {act->pose.position, act->face};
    if (gag->kind == MISHAP_PRICKED) {
        for (int i = 0; i < 2; i++) figure.hands[i] = vec(-0.2f, 0, i == 0 ? -0.12f : 0.12f);
        figure.bend = -0.4f;
        pose = turned(turned(pose, AXIS_X, PI * ease(share_between(share, 0.55f, 1))), AXIS_Y, 1);
    } else if (gag->kind == MISHAP_FALL && share == 0) {
        figure.nod = 0.7f * share_between(act->seconds, 0.25f, 0.35f);
        pose = turned(pose, AXIS_Y, 0.7f);
    } else {
        // Whole turns and a half bring them down head first.
        pose = turned(pose, AXIS_X, share * (gag->rise > 3 || gag->kind == MISHAP_BANISHED ? 5 : 1) * PI);
    }
    draw_rider(act, pose, figure, MOOD_THRILLED);
    stage_blob(act->stage, pose.position, 0.6f);
}

/// A pancake, which slides out, is tossed once, and gets its pat of butter.
static void flatten(const Act *act)
{
    const Gag *gag = act->gag;
    int kind = gag->motion.kind;
    float toss = share_between(act->seconds, gag->leaves, gag->arrives);
    float thickness = lerp(1, FLAT, share_between(act->seconds, 0, 0.08f));
    float radius = (kind == VEHICLE_CAR      ? 2.7f
                    : kind == VEHICLE_RUNNER ? 1.5f
                                             : 1.85f) *
                   (1 + 0.12f * twang(act, gag->arrives)) * share_between(act->seconds, -0.05f, 0.1f);
    Pose pan = turned(raised((Pose){act->pose.position, act->face}, 0.05f), AXIS_Z, TAU * ease(toss));
    draw_prop(act, &gag->props.pancake, pan, vec(radius, 1, radius), 0);
    Pose top = pose_joint(pan, vec(kind == VEHICLE_BIKE ? 0.75f : 0, 0.17f, 0), AXIS_Y, PI / 2);
    int mark = warp_mark(act->stage);
    draw_vehicle(act, kind == VEHICLE_BIKE ? turned(top, AXIS_X, -PI / 2) : top);
    warp_squash(act->stage, mark, top, vec(1.2f, 0.6f * thickness, 1.2f));
    draw_flat_rider(act, pose_joint(pan, vec(kind == VEHICLE_BIKE ? -0.35f : 0.1f, 0.24f, 0), AXIS_Y, 0), thickness);
    float drop = share_between(act->seconds, 1.1f, gag->arrives), squash = 0.4f * twang(act, 1.1f);
    if (toss == 1)
        draw_prop(act, &gag->props.block,
                  pose_joint(pan, vec(kind == VEHICLE_BIKE ? -0.5f : -0.05f, 0.26f + 5 * drop, 0), AXIS_Y, 0.5f),
                  vec(0.42f + 0.3f * squash, 0.2f * (1 - squash), 0.42f + 0.3f * squash), BUTTER);
}

/// The vehicle is a concertina. The rider slides down the wall, and then peels off it.
static void splat(const Act *act)
{
    const Motion *motion = act->mount.motion;
    int mark = warp_mark(act->stage);
    stage_mount(act->stage, &act->mount);
    float crumple = 0.45f + 0.25f * twang(act, 0);
    warp_squash(act->stage, mark, (Pose){motion->position, motion->rotation}, vec(crumple, 1.15f, 1.2f));
    float peel = share_between(act->seconds, 1, 1.3f);
    Pose soles = turned(raised(act->pose, 0.1f - HIPS), AXIS_Z, PI / 2 * peel * peel - 0.1f * fabsf(twang(act, 1.3f)));
    draw_flat_rider(act, pose_joint(soles, vec(0, HIPS - 0.1f, 0), AXIS_Z, -PI / 2), 2 * FLAT);
    if (peel < 1) draw_stars(act, vec_along(act->pose.position, AXIS_Y, 1.2f));
}

static void draw_half(const Act *act, Pose pose, Vec3 side)
{
    int mark = warp_mark(act->stage);
    draw_vehicle(act, pose);
    warp_slice(act->stage, mark, pose.position, quat_rotate(pose.rotation, side));
}

/// The two ends roll apart and sag. The rider sits on nothing until they look down.
static void split(const Act *act)
{
    const Gag *gag = act->gag;
    float height = clamp(gag->motion.position.y - gag->start.position.y, 0.3f, 0.7f);
    float gap = (gag->motion.kind == VEHICLE_CAR ? 1.2f : 0.9f) * ease(share_between(act->seconds, 0.05f, 0.55f)),
          tip = share_between(act->seconds, 0.6f, 0.85f);
    for (int i = 0; i < 2; i++) {
        float end = i == 0 ? -1 : 1, sag = (gag->motion.kind == VEHICLE_CAR ? 0.25f : 0.55f) * tip * tip;
        Pose half = pose_joint(act->pose, vec(end * gap, height - 0.4f * sag, 0), AXIS_Z,
                               end * (sag + 0.1f * twang(act, 0.85f)));
        draw_half(act, half, vec(end, 0, 0));
    }
    float drop = share_between(act->seconds, 0.95f, 1.1f);
    FigurePose riding = seated(0.25f), dropped = seated(0.4f);
    riding.nod = 0.9f * share_between(act->seconds, 0.55f, 0.65f);
    for (int i = 0; i < 2; i++) {
        dropped.feet[i] = vec(0.75f, 0.25f, dropped.feet[i].z);
        dropped.hands[i] = spread(act, 0.5f).hands[i];
    }
    Pose hips = raised(act->pose, lerp(1.15f, 0.18f, drop * drop) + 0.25f * fabsf(twang(act, 1.1f)));
    hips.rotation = quat_lerp(hips.rotation, act->face, 0.8f * share_between(act->seconds, 0.75f, 0.9f));
    draw_rider(act, hips, figure_blend(&riding, &dropped, drop), drop < 1 ? MOOD_THRILLED : MOOD_DAZED);
    if (drop == 1) draw_stars(act, vec_along(hips.position, AXIS_Y, 1.1f));
}

/// A saw that only hurts leaves the rider doing the splits, with a foot on each half, until they snap together.
static void nick(Act *act)
{
    Stage *stage = act->stage;
    float left = ((float)act->gag->nick_ticks - stage->view.alpha) / NICK_TICKS;
    float open = share_between(left, 1, 0.85f) * share_between(left, 0, 0.2f);
    Pose body = {stage->player.position, stage->player.rotation};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        draw_half(act, pose_joint(body, vec(0, 0, 0.65f * side * open), AXIS_X, 0.2f * side * open), vec(0, 0, side));
    }
    FigurePose riding = seated(0.25f), splits = spread(act, 0.4f);
    for (int i = 0; i < 2; i++) splits.feet[i] = vec(0, -0.15f, i == 0 ? -0.9f : 0.9f);
    riding = figure_blend(&riding, &splits, open);
    figure_draw(stage, pose_joint(body, vec(-0.25f, 0.55f, 0), AXIS_Y, 0), &riding, act->mount.style,
                (Mien){MOOD_THRILLED, stage->player.velocity, 0, 0});
}

/// Black with soot, they stand and stare, and then crumble into a heap with eyes.
static void scorch(const Act *act)
{
    int mark = warp_mark(act->stage);
    stage_mount(act->stage, &act->mount);
    warp_stain(act->stage, mark, SOOT, 0.85f);
    float droop = ease(share_between(act->seconds, 0.45f, 0.65f)), crumble = share_between(act->seconds, 0.9f, 1.1f);
    FigurePose shocked = spread(act, 0.5f), limp = {.hands = {vec(0.1f, -0.1f, -0.3f), vec(0.1f, -0.1f, 0.3f)},
                                                    .feet = {vec(0, -HIPS, -0.15f), vec(0, -HIPS, 0.15f)}};
    Pose hips = {act->pose.position, act->face};
    mark = warp_mark(act->stage);
    draw_rider(act, raised(hips, -1.2f * crumble * crumble), figure_blend(&shocked, &limp, droop), MOOD_THRILLED);
    warp_stain(act->stage, mark, SOOT, 0.93f);
    if (crumble > 0)
        draw_prop(act, &act->gag->props.ball, raised(hips, -HIPS - 0.1f), vec_scale(vec(0.8f, 0.42f, 0.8f), crumble),
                  0x484452);
}

/// They swell like a balloon, whizz about as the air goes out, and come down empty.
static void puncture(const Act *act)
{
    const Gag *gag = act->gag;
    stage_mount(act->stage, &act->mount);
    float spent = share_between(act->seconds, gag->leaves, gag->arrives);
    Pose pose = {act->pose.position, act->face};
    if (spent == 1) {
        draw_flat_rider(act, raised(pose, 0.08f), 2 * FLAT * (1 + 3 * fabsf(twang(act, gag->arrives))));
        return;
    }
    float air = sqrtf(share_between(act->seconds, 0, gag->leaves)) * (1 - spent), radius = 0.2f + 0.75f * air;
    FigurePose figure = spread(act, 0.6f);
    pose = turned(pose, AXIS_X, 2 * TAU * spent);
    int mark = warp_mark(act->stage);
    draw_rider(act, pose, figure, MOOD_THRILLED);
    float swell = 1 + 0.9f * air;
    warp_squash(act->stage, mark, pose, vec(swell, swell, swell));
    Colour suit = act->stage->view.looks.suit ? act->stage->view.looks.suit : act->mount.style.paint;
    draw_prop(act, &gag->props.ball, pose_joint(pose, vec(0, 0.1f, 0), AXIS_Y, 0), vec(radius, radius, radius), suit);
}

/// Rider and all slide on in a block of ice.
static void freeze(Act *act)
{
    static const Vec3 sizes[VEHICLE_KIND_COUNT] = {[VEHICLE_BIKE] = {{2.7f, 2.4f, 1.5f}},
                                                   [VEHICLE_CAR] = {{4.7f, 2.2f, 2.6f}},
                                                   [VEHICLE_KART] = {{2.9f, 1.8f, 1.9f}},
                                                   [VEHICLE_RUNNER] = {{1.5f, 2.4f, 1.5f}}};
    const Gag *gag = act->gag;
    float slid = share_between(act->seconds, 0, gag->arrives);
    Pose block = turned(act->pose, AXIS_Y, (TAU - 0.6f) * slid * (2 - slid));
    int mark = warp_mark(act->stage);
    act->mount.wrecked = false;
    draw_vehicle(act, raised(block, clamp(gag->motion.position.y - gag->start.position.y, 0, 0.7f)));
    warp_stain(act->stage, mark, ICE, 0.12f);
    Vec3 size = vec_scale(sizes[gag->motion.kind], share_between(act->seconds, -0.05f, 0.1f));
    stage_model_scaled(act->stage, &gag->props.block, block, size, (Style){.paint = ICE, .fade = 0.6f});
    // Frost along its edges makes it a cube.
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            Vec3 from = vec(corner & 1 ? 0.5f : -0.5f, corner & 2 ? 1 : 0, corner & 4 ? 0.5f : -0.5f), to;
            for (int i = 0; i < 3; i++) from.raw[i] *= size.raw[i];
            to = from;
            to.raw[axis] += size.raw[axis];
            if (!(corner >> axis & 1))
                stage_beam(act->stage, pose_point(block, from), pose_point(block, to), 0.04f,
                           (Ink){SPRITE_SQUARE, COLOUR_WHITE, 0.9f});
        }
    }
}

void gag_compose(const Gag *gag, Stage *stage, Mount mount)
{
    if (!gag->is_playing && gag->nick_ticks == 0) {
        stage_mount(stage, &mount);
        return;
    }
    mount.wrecked = true;
    mount.lacks_wheel = gag->is_playing && mishap_sheds_parts(gag->kind);
    int ticks = gag->is_playing ? stage->world->phase_ticks : NICK_TICKS - gag->nick_ticks;
    float seconds = ((float)ticks + stage->view.alpha) * GAG_TICK_SECONDS;
    Vec3 to_camera = vec_unit(vec_flatten(vec_scale(stage->camera.forward, -1), AXIS_Y), AXIS_X);
    Act act = {gag, stage, mount, seconds, .face = quat_facing(to_camera, AXIS_Y)};
    if (!gag->is_playing) {
        nick(&act);
        return;
    }
    act.pose = (Pose){gag_place(gag, seconds), gag->start.rotation};
    switch (gag->kind) {
    case MISHAP_TUMBLE:
        stage_mount(stage, &mount);
        ragdoll_draw(&gag->ragdoll, stage, mount.style);
        if (seconds > 0.7f)
            draw_stars(&act,
                       vec_along(vec_lerp(gag->ragdoll.last[1], gag->ragdoll.now[1], stage->view.alpha), AXIS_Y, 0.6f));
        break;
    case MISHAP_FLATTENED: flatten(&act); break;
    case MISHAP_SPLAT: splat(&act); break;
    case MISHAP_SPLIT: split(&act); break;
    case MISHAP_SCORCHED: scorch(&act); break;
    case MISHAP_PUNCTURED: puncture(&act); break;
    case MISHAP_FROZEN: freeze(&act); break;
    default: fly(&act); break;
    }
}
