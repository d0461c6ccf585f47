// The runner: its poses, its blaster and beam, and the dust that it kicks up.

#include "render/drawer.h"
#include "render/hud/hud.h"
#include "render/models/figure.h"
#include "render/particles.h"
#include "sim/runner/laser.h"
#include "sim/runner/stride.h"

#define BEAM_COLOUR (0x35f0ffu | FINISH_GLOW)
static const float OUTLINE_FROM = 8;    // m from the eye
static const float CADENCE = 2.5f;      // strides a second, each of two steps
static const float SQUASH_TIME = 0.18f; // s
static const float AIM_TIME = 0.4f;     // s for which the arm stays out after a shot
static const Vec3 MUZZLE = {{0.42f, 0.05f, 0}};

typedef struct {
    Model blaster;
    float landed_at, landing_depth, shot_at; // s of the run, and a share of a full crouch
} RunnerDrawing;

static void init(void *context, Shaper *shaper)
{
    RunnerDrawing *state = context;
    const Section body[] = {
        {-0.12f, 0, 0.1f, 0.04f, 0.03f}, {0.05f, -0.02f, 0.14f, 0.055f, 0.04f}, {0.3f, 0.01f, 0.1f, 0.035f, 0.03f}};
    shape_hull(shaper, body, COUNT_OF(body), 0.2f, 0x2b3350u | FINISH_GLOSS);
    shape_tube(shaper, vec(0.28f, MUZZLE.y, 0), MUZZLE, 0.045f, 0.03f, 6, BEAM_COLOUR);
    shape_box(shaper, vec(0.1f, 0.07f, 0), vec(0.18f, 0.03f, 0.115f), BEAM_COLOUR);
    state->blaster = shape_finish(shaper);
}

static FigurePose standing(float time)
{
    float breath = 0.012f * sine(wrap_angle(2.4f * time));
    return (FigurePose){.hips = vec(0, 0.81f + breath, 0),
                        .bend = 0.08f,
                        .twist = 0.2f,
                        .hands = {vec(0.12f, 0.8f + breath, -0.3f), vec(0.2f, 0.86f + breath, 0.3f)},
                        .feet = {vec(0.18f, 0, -0.14f), vec(-0.16f, 0, 0.16f)}};
}

static FigurePose running(float time)
{
    float phase = wrap_angle(TAU * CADENCE * time);
    FigurePose figure = {
        .hips = vec(0.05f, 0.8f - 0.05f * cosine(2 * phase), 0), .bend = 0.36f, .twist = 0.35f * sine(phase)};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        float swing = -side * sine(phase);
        // A foot is on the ground while it travels back, and its heel kicks up as it starts forward again.
        float lift = greater(-side * cosine(phase + 0.6f) + 0.25f, 0);
        figure.feet[i] = vec(0.55f * swing - 0.05f, 0.42f * lift, side * 0.1f);
        figure.hands[i] = vec(0.2f - 0.42f * swing, 0.98f - 0.14f * swing, side * 0.26f);
    }
    return figure;
}

static FigurePose in_the_air(float rise)
{
    const FigurePose leaping = {vec(0, 0.88f, 0),
                                .bend = 0.1f,
                                .nod = -0.25f,
                                .twist = 0.25f,
                                .hands = {vec(0.35f, 1.75f, -0.22f), vec(-0.35f, 0.95f, 0.3f)},
                                .feet = {vec(-0.3f, 0.02f, -0.1f), vec(0.25f, 0.5f, 0.1f)}};
    const FigurePose falling = {vec(0, 0.86f, 0), .bend = 0.15f, .nod = 0.35f,
                                .hands = {vec(-0.3f, 1.55f, -0.45f), vec(0.2f, 1.5f, 0.5f)},
                                .feet = {vec(-0.2f, 0.25f, -0.12f), vec(0.25f, 0.05f, 0.12f)}};
    return figure_blend(&falling, &leaping, share_between(rise, -9, 6));
}

static const FigurePose TUCKED = {{{-0.2f, 0.7f, 0}},
                                  .bend = 0.9f,
                                  .nod = 1,
                                  .hands = {{{0.25f, 0.62f, -0.16f}}, {{0.25f, 0.62f, 0.16f}}},
                                  .feet = {{{-0.05f, 0.36f, -0.1f}}, {{-0.05f, 0.36f, 0.1f}}}};
static const FigurePose ON_THE_WALL = {{{-0.1f, 0.8f, 0}},
                                       .bend = -0.1f,
                                       .twist = 0.7f,
                                       .nod = 0.3f,
                                       .hands = {{{0.33f, 1.7f, -0.15f}}, {{-0.5f, 1.05f, 0.3f}}},
                                       .feet = {{{0.22f, 0.45f, -0.1f}}, {{0.18f, 0.05f, 0.12f}}}};
static const FigurePose SKIDDING = {{{-0.15f, 0.66f, 0}},
                                    .bend = 0.45f,
                                    .hands = {{{0.5f, 0.9f, -0.3f}}, {{-0.45f, 1, 0.35f}}},
                                    .feet = {{{0.1f, 0, -0.12f}}, {{-0.65f, 0, 0.14f}}}};
static const FigurePose SLIDING = {{{-0.1f, 0.22f, 0}},
                                   .bend = -0.95f,
                                   .nod = 0.1f,
                                   .twist = 0.4f,
                                   .hands = {{{-0.85f, 0.1f, -0.3f}}, {{0, 0.85f, 0.3f}}},
                                   .feet = {{{0.3f, 0, -0.12f}}, {{0.75f, 0.08f, 0.12f}}}};
static const FigurePose SPRAWLED = {{{0, 0.85f, 0}},
                                    .bend = -0.1f,
                                    .nod = -0.3f,
                                    .hands = {{{0, 1.75f, -0.5f}}, {{0.15f, 1.5f, 0.65f}}},
                                    .feet = {{{0, 0, -0.3f}}, {{0.1f, 0.25f, 0.25f}}}};

static FigurePose cheering(float time)
{
    float hop = 0.22f * fabsf(sine(wrap_angle(6 * time)));
    return (FigurePose){vec(0, 0.78f + hop, 0), .twist = 0.4f,
                        .feet = {vec(0.1f, 0.8f * hop, -0.18f), vec(-0.1f, 0.8f * hop, 0.18f)}};
}

static FigurePose pose_figure(const Stage *stage, const Mount *mount)
{
    const Motion *motion = mount->motion;
    if (motion->stance == STANCE_CRASHED) return SPRAWLED;
    if (motion->stance == STANCE_DRIFT) return SLIDING;
    if (motion->stance == STANCE_WALL_SLIDE) return ON_THE_WALL;
    if (motion->stance == STANCE_AIR) {
        FigurePose flying = in_the_air(vec_dot(motion->velocity, motion_up(motion)));
        return figure_blend(&flying, &TUCKED, clamp(2 * sine(clamp(-motion->flip, 0, TAU) / 2), 0, 1));
    }
    // A ghost's path says nothing of what it stands on, so it is taken to be running whenever it moves.
    float effort = mount->player ? motion->revs : share_between(vec_length(motion->velocity), 0, 6);
    Vec3 own = mount->player ? vec_sub(motion->velocity, stage->world->player.runner.carried) : motion->velocity;
    FigurePose still = standing(stage->clock);
    FigurePose moving = vec_dot(own, motion_forward(motion)) < 0 ? SKIDDING : running(stage->time);
    FigurePose figure = figure_blend(&still, &moving, ease(effort));
    FigurePose glad = cheering(stage->clock);
    figure_cheer(stage, mount->player, &glad);
    return figure_blend(&figure, &glad, mount->cheer * (1 - effort));
}

/// The frame that the figure is drawn in: somersaulting about its middle, or toppled about its heels.
static Pose body_frame(const Motion *motion)
{
    const float middle = 0.85f; // m
    Pose frame = {motion->position, motion->rotation};
    if (motion->stance == STANCE_CRASHED)
        return pose_joint(frame, vec(0.6f * -motion->lean, 0.15f, 0), AXIS_Z, -motion->lean * PI / 2);
    frame = pose_joint(frame, vec(0, middle, 0), AXIS_Z, greater(motion->flip, -TAU));
    frame.position = pose_point(frame, vec(0, -middle, 0));
    return frame;
}

static void draw_beam(Stage *stage, Vec3 muzzle)
{
    Vec3 end = stage->world->player.runner.beam_end;
    stage_beam(stage, muzzle, end, 0.2f, (Ink){SPRITE_SOFT, BEAM_COLOUR, 0.8f});
    stage_beam(stage, muzzle, end, 0.07f, (Ink){SPRITE_SQUARE, BEAM_COLOUR & ~FINISH_GLOW, 0.9f});
    stage_beam(stage, muzzle, end, 0.03f, (Ink){SPRITE_SQUARE, COLOUR_WHITE, 1});
    stage_sprite(stage, muzzle, 0.45f, (Ink){SPRITE_STAR, COLOUR_WHITE | FINISH_GLOW, 1});
    stage_sprite(stage, end, 0.6f, (Ink){SPRITE_SOFT, BEAM_COLOUR, 1});
}

static void mount_runner(void *context, Stage *stage, const Mount *mount)
{
    const RunnerDrawing *state = context;
    const Motion *motion = mount->motion;
    if (mount->wrecked) return;
    FigurePose figure = pose_figure(stage, mount);
    Pose frame = body_frame(motion);
    Vec3 pointing = vec(0.8f, motion->grounded ? 0.1f : 0.5f, 0);
    if (mount->player && motion->stance != STANCE_CRASHED) {
        float squash = state->landing_depth * (1 - share_between(stage->time - state->landed_at, 0, SQUASH_TIME));
        if (motion->grounded) {
            figure.hips.y -= 0.3f * squash;
            figure.bend += 0.45f * squash;
        }
        float aiming = 1 - share_between(stage->time - state->shot_at, 0.7f * AIM_TIME, AIM_TIME);
        Vec3 shoulder = vec_along(figure.hips, vec(sine(figure.bend), cosine(figure.bend), 0), FIGURE_SPINE);
        Vec3 target = quat_unrotate(frame.rotation, vec_sub(stage->world->player.runner.beam_end, frame.position));
        pointing = vec_lerp(pointing, vec_unit(vec_sub(target, shoulder), AXIS_X), aiming);
        figure.hands[1] =
            vec_lerp(figure.hands[1], vec_along(vec_along(shoulder, AXIS_Z, 0.18f), pointing, 0.52f), aiming);
    }
    int mark = stage_mark(stage);
    figure_draw(stage, frame, &figure, mount->style, figure_mien(stage, mount));
    Pose blaster = pose_join(frame, pose_toward(figure.hands[1], vec_add(figure.hands[1], pointing), AXIS_Y));
    stage_model(stage, &state->blaster, blaster, mount->style);
    if (!mount->player) return;

    // From afar the runner is small, and crosses every colour that a level has.
    if (vec_distance(stage->camera.eye, motion->position) > OUTLINE_FROM) stage_outline(stage, mark);
    stage_blob(stage, vec_along(motion->position, AXIS_Y, 0.3f), 0.5f);
    if (stage->world->player.runner.beam_ticks > 0) draw_beam(stage, pose_point(blaster, MUZZLE));
    if (stage->view.debug) {
        Capsule capsule = slide_capsule(motion->position, motion_up(motion));
        stage_wire_sphere(stage, capsule.a, capsule.radius, COLOUR_GOOD);
        stage_wire_sphere(stage, capsule.b, capsule.radius, COLOUR_GOOD);
    }
}

static void dust(Stage *stage, Vec3 position, Vec3 velocity, int count, float scatter)
{
    const Terrain *terrain = stage->course->library->terrains[stage->player.terrain];
    Colour colour = colour_mix(colour_from(terrain->particle_colour), COLOUR_WHITE, 0.5f);
    Particle puff = {position,
                     velocity,
                     .life = 0.35f,
                     .radius = 0.09f,
                     .growth = 0.3f,
                     .drag = 5,
                     .ink = {SPRITE_DISC, colour, 0.6f}};
    particles_add(stage, puff, count, scatter);
}

static void react(RunnerDrawing *state, Stage *stage, const Event *event)
{
    float now = (float)(stage->world->tick - 1) * TICK_SECONDS;
    Vec3 up = motion_up(&stage->player);
    if (event->type == EVENT_LAND) {
        state->landed_at = now;
        state->landing_depth = share_between((float)event->value, 0, 550);
        for (int way = -1; way <= 1; way += 2)
            dust(stage, event->position,
                 vec_along(up, motion_forward(&stage->player), (float)way * 4 * state->landing_depth), 4, 1.2f);
    } else if (event->type == EVENT_JUMP && event->detail == JUMP_AIR) {
        Particle ring = {event->position, .life = 0.25f, .radius = 0.2f, .growth = 3,
                         .ink = {SPRITE_RING, BEAM_COLOUR, 0.9f}};
        particles_add(stage, ring, 1, 0);
    } else if (event->type == EVENT_JUMP) {
        dust(stage, event->position, up, 6, 2.5f);
    } else if (event->type == EVENT_LASER) {
        state->shot_at = now;
        Particle spark = {event->position,
                          vec(0, 2, 0),
                          .life = 0.35f,
                          .radius = 0.04f,
                          .gravity = GRAVITY,
                          .streak = 0.03f,
                          .ink = {SPRITE_DISC, 0xc8fbffu | FINISH_GLOW, 1}};
        if (event->detail) particles_add(stage, spark, 12, 7);
    }
}

static void observe(void *context, Stage *stage)
{
    const World *world = stage->world;
    const Motion *motion = &stage->player;
    if (motion->kind != VEHICLE_RUNNER) return;
    for (int i = 0; i < world->event_count; i++) react(context, stage, &world->events[i]);

    const int step_ticks = (int)(TICKS_PER_SECOND / CADENCE / 2);
    if (motion->grounded && motion->revs > 0.7f && world->tick % step_ticks == 0)
        dust(stage, motion->position, motion_up(motion), 2, 0.8f);
    if (motion->stance == STANCE_WALL_SLIDE && world->tick % 3 == 0)
        dust(stage, pose_point((Pose){motion->position, motion->rotation}, vec(RUNNER_RADIUS, 0.4f, 0.2f)), AXIS_Y, 1,
             0.6f);
    if (motion->boost > 0 || motion->stance == STANCE_DRIFT) {
        Particle trail = {vehicle_centre(&world->player), .life = 0.25f, .radius = 0.3f, .growth = -1,
                          .ink = {SPRITE_SOFT, COLOUR_BOOST | FINISH_GLOW, 0.7f}};
        particles_add(stage, trail, 1, 1);
    }
}

static void cut(void *context, Stage *stage)
{
    (void)stage;
    RunnerDrawing *state = context;
    state->landed_at = state->shot_at = -1;
}

/// On a narrow screen a pointer over their head finds the runner among the scenery.
static void hud(void *context, Stage *stage)
{
    (void)context;
    Point tip;
    if (!stage->view.hud || stage->player.kind != VEHICLE_RUNNER || stage->world->phase != PHASE_RIDING ||
        !hud_is_narrow(stage) || !hud_locate(stage, vec_along(stage->player.position, AXIS_Y, 2.4f), &tip))
        return;
    for (int layer = 0; layer < 2; layer++) {
        float half = layer ? 6 : 10, top = tip.y - (layer ? 11 : 13), y = tip.y - (layer ? 3 : 0);
        const Point corners[] = {{tip.x - half, top}, {tip.x + half, top}, {tip.x, y}, {tip.x, y}};
        hud_quad(stage, corners, layer ? COLOUR_WHITE : COLOUR_INK, (float[]){1, 1, 1, 1});
    }
}

const Drawer drawer_runner = {
    sizeof(RunnerDrawing),          .init = init, .cut = cut, .observe = observe, .mount = mount_runner,
    .mounts = 1u << VEHICLE_RUNNER, .hud = hud};
