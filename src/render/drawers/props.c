// Crates, barrels, cones and balls. Each model fills the cube from -1 to 1, and is scaled to its prop.

#include "render/drawer.h"

#define PLANK 0xd9a05bu
#define BATTEN 0x94602fu
#define CONE_ORANGE 0xff6a1au
#define BAND 0xf6f4eeu
static const float DETAIL_DISTANCE = 45; // m, beyond which the plain models do

typedef struct {
    Model near[PROP_KIND_COUNT], far[PROP_KIND_COUNT];
    Pose before[MAX_PROPS], after[MAX_PROPS]; // at the last two ticks
} PropsDrawing;

/// Lathes turn about z, and props stand along y.
static void stand_up(Shaper *shaper)
{
    shaper->pose.rotation = quat_about(AXIS_X, -PI / 2);
}

/// A flat batten on the face at z = 1.
static void batten(Shaper *shaper, Point from, Point to, float half_width, float z)
{
    Vec3 a = vec(from.x, from.y, z);
    Vec3 b = vec(to.x, to.y, z);
    Vec3 across = vec_scale(vec_unit(vec_cross(AXIS_Z, vec_sub(b, a)), AXIS_X), half_width);
    shape_quad(shaper, vec_sub(a, across), vec_sub(b, across), vec_add(b, across), vec_add(a, across), BATTEN);
}

static Model shape_crate(Shaper *shaper, bool detailed)
{
    const float inset = 0.86f, rim = 1 - inset;
    shape_box(shaper, vec(0, 0, 0), vec(1.92f, 1.92f, 1.92f), detailed ? PLANK : colour_mix(PLANK, BATTEN, 0.3f));
    for (int face = 0; face < (detailed ? 6 : 4); face++) {
        shaper->pose.rotation =
            face < 4 ? quat_about(AXIS_Y, (float)face * PI / 2) : quat_about(AXIS_X, face == 4 ? PI / 2 : -PI / 2);
        batten(shaper, (Point){-inset, -inset}, (Point){inset, inset}, rim, 0.985f);
        for (int end = -1; detailed && end <= 1; end += 2) {
            batten(shaper, (Point){-1, (float)end * inset}, (Point){1, (float)end * inset}, rim, 1);
            batten(shaper, (Point){(float)end * inset, rim - inset}, (Point){(float)end * inset, inset - rim}, rim, 1);
        }
    }
    return shape_finish(shaper);
}

/// Turns an outline in bands that take two colours by turns.
static void banded(Shaper *shaper, const Point *outline, int count, int sides, Colour even, Colour odd)
{
    for (int i = 0; i + 1 < count; i++) shape_lathe(shaper, outline + i, 2, sides, i % 2 ? odd : even);
}

static Model shape_barrel(Shaper *shaper, int sides)
{
    const Point outline[] = {{0, -1}, {0.92f, -1}, {1, -0.3f}, {1, 0.3f}, {0.92f, 1}, {0, 1}};
    stand_up(shaper);
    banded(shaper, outline, COUNT_OF(outline), sides, BAND | FINISH_GLOSS, PAINT);
    const Point hoop[] = {{0.94f, -0.72f}, {1.04f, -0.65f}, {0.96f, -0.58f}};
    for (int end = 0; end < 2 && sides > 6; end++) {
        shaper->pose.position.y = 1.3f * (float)end;
        shape_lathe(shaper, hoop, COUNT_OF(hoop), sides, PAINT_DARK);
    }
    return shape_finish(shaper);
}

static Model shape_cone(Shaper *shaper, int sides)
{
    const Point outline[] = {{0.78f, -0.88f}, {0.54f, -0.2f}, {0.36f, 0.3f}, {0.12f, 1}, {0, 1}};
    shape_box(shaper, vec(0, -0.93f, 0), vec(1.8f, 0.14f, 1.8f), colour_scale(CONE_ORANGE, 0.7f));
    stand_up(shaper);
    banded(shaper, outline, COUNT_OF(outline), sides, CONE_ORANGE, BAND);
    return shape_finish(shaper);
}

static Model shape_beach_ball(Shaper *shaper, int bands, int sides)
{
    enum { MOST_BANDS = 7 };
    Point outline[MOST_BANDS + 1];
    for (int i = 0; i <= bands; i++)
        outline[i] = (Point){sine(PI * (float)i / (float)bands), -cosine(PI * (float)i / (float)bands)};
    shaper->pose.rotation = quat_about(vec_unit(vec(1, 1, 0), AXIS_X), 1);
    banded(shaper, outline, bands + 1, sides, BAND | FINISH_GLOSS, PAINT);
    return shape_finish(shaper);
}

static void init(void *context, Shaper *shaper)
{
    PropsDrawing *state = context;
    state->near[PROP_CRATE] = shape_crate(shaper, true);
    state->far[PROP_CRATE] = shape_crate(shaper, false);
    state->near[PROP_BARREL] = shape_barrel(shaper, 10);
    state->far[PROP_BARREL] = shape_barrel(shaper, 5);
    state->near[PROP_CONE] = shape_cone(shaper, 8);
    state->far[PROP_CONE] = shape_cone(shaper, 4);
    state->near[PROP_BALL] = shape_beach_ball(shaper, 7, 12);
    state->far[PROP_BALL] = shape_beach_ball(shaper, 5, 7);
}

static void note_poses(PropsDrawing *state, const Things *things, bool jumped)
{
    for (int i = 0; i < things->prop_count; i++) {
        Pose pose = {things->props[i].position, things->props[i].rotation};
        state->before[i] = jumped ? pose : state->after[i];
        state->after[i] = pose;
    }
}

static void cut(void *context, Stage *stage)
{
    note_poses(context, &stage->world->things, true);
}

static void observe(void *context, Stage *stage)
{
    note_poses(context, &stage->world->things, stage->world->phase_ticks == 0);
}

static void compose(void *context, Stage *stage)
{
    static const Colour paints[] = {0xe8433fu, 0x2f8fe8u, 0xffc61au, 0x35c47cu};
    const PropsDrawing *state = context;
    const Things *things = &stage->world->things;
    for (int i = 0; i < things->prop_count; i++) {
        const PropSpec *spec = &stage->course->thing_setup.props[i];
        if (things->props[i].state == PROP_GONE || !stage_sees(stage, state->after[i].position, spec->radius)) continue;
        Pose pose = state->after[i];
        if (things->props[i].state == PROP_AWAKE) {
            pose = (Pose){vec_lerp(state->before[i].position, pose.position, stage->view.alpha),
                          quat_lerp(state->before[i].rotation, pose.rotation, stage->view.alpha)};
            stage_blob(stage, pose.position, spec->home.half_size.x);
        }
        bool is_near = vec_distance(pose.position, stage->camera.eye) < DETAIL_DISTANCE;
        const Model *model = is_near ? &state->near[spec->kind] : &state->far[spec->kind];
        stage_model_scaled(stage, model, pose, spec->home.half_size, (Style){.paint = paints[i % COUNT_OF(paints)]});
        if (stage->view.debug)
            stage_wire_box(stage, &(Box){pose.position, pose.rotation, spec->home.half_size},
                           things->props[i].state == PROP_AWAKE ? COLOUR_GOOD : COLOUR_FOCUS);
    }
}

const Drawer drawer_props = {sizeof(PropsDrawing), .init = init, .cut = cut, .observe = observe, .compose = compose};
