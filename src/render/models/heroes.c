#include "render/models/heroes.h"

#include "render/gpu/batches.h"

#define PLUMAGE 0xfff1d0u
#define COMB 0xf0303cu
#define HIDE 0x8a5430u
#define BONE 0xffe2a0u
#define MANTLE 0xd44ce0u
#define ROOT 0xff7a1au
#define LEAF 0x3cc850u
#define MATT (COLOUR_WHITE | FINISH_PAINT)

/// In centimetres: a tube from `a` to `b`, or with no radii a ball at `a` whose radii are `b`. Any that is off the
/// centre line is mirrored.
typedef struct {
    int8_t a[3], b[3];
    uint8_t radii[2];
    Colour colour;
} Lump;

static const Lump hen_head[] = {
    {{0, -8, 0}, {3, 22, 0}, {16, 12}, PLUMAGE},
    {{3, 27, 0}, {18, 17, 17}, {0}, PLUMAGE},
    {{16, 25, 0}, {40, 21, 0}, {8, 0}, COLOUR_ACCENT},
    {{19, 11, 0}, {5, 10, 6}, {0}, COMB},
    {{13, 46, 0}, {7, 11, 7}, {0}, COMB},
    {{1, 51, 0}, {8, 15, 9}, {0}, COMB},
    {{-12, 44, 0}, {8, 11, 8}, {0}, COMB},
};
static const Lump moose_head[] = {
    {{0, 17, 0}, {21, 22, 19}, {0}, HIDE},     {{29, 10, 0}, {23, 15, 15}, {0}, 0xb98050},
    {{49, 15, 6}, {3, 3, 3}, {0}, COLOUR_INK}, {{-5, 23, 14}, {-9, 20, 38}, {8, 2}, HIDE},
    {{14, 0, 0}, {13, -19, 0}, {7, 1}, HIDE},
};
static const Lump antlers[] = {
    {{0, -4, 3}, {0, 8, 36}, {5, 6}, BONE},     {{0, 14, 52}, {19, 13, 26}, {0}, BONE},
    {{10, 16, 34}, {24, 38, 29}, {6, 2}, BONE}, {{-6, 18, 47}, {-18, 47, 47}, {7, 2}, BONE},
    {{4, 18, 60}, {8, 48, 68}, {7, 2}, BONE},   {{-3, 13, 68}, {-8, 34, 88}, {7, 2}, BONE},
};
static const Lump octopus_head[] = {
    {{0, -4, 0}, {0, 14, 0}, {25, 20}, MANTLE}, {{-7, 33, 0}, {33, 33, 33}, {0}, MANTLE | FINISH_GLOSS},
    {{18, 9, 0}, {32, 8, 0}, {5, 7}, 0xff9ae0}, {{-31, 41, 12}, {7, 8, 8}, {0}, 0xff9ae0},
    {{-33, 23, 0}, {6, 6, 7}, {0}, 0xff9ae0},   {{-13, 52, 19}, {7, 7, 7}, {0}, 0xff9ae0},
};
static const Lump crown[] = {
    {{0, 0, 0}, {0, 9, 0}, {19, 21}, COLOUR_ACCENT | FINISH_GLOSS},
    {{12, 8, 12}, {15, 21, 15}, {7, 0}, COLOUR_ACCENT | FINISH_GLOSS},
    {{-12, 8, 12}, {-15, 21, 15}, {7, 0}, COLOUR_ACCENT | FINISH_GLOSS},
};
static const Lump slice[] = {{{0, 0, 0}, {0, 100, 0}, {86, 100}, ROOT}, {{0, -2, 0}, {0, 102, 0}, {50, 56}, 0xffc070}};

static Vec3 metres(const int8_t point[3])
{
    return vec_scale(vec(point[0], point[1], point[2]), 0.01f);
}

static Model shape_lumps(Shaper *shaper, const Lump *lumps, int count)
{
    for (const Lump *lump = lumps; lump < lumps + count; lump++) {
        shaper->mirror = lump->a[2] != 0;
        if (lump->radii[0] == 0)
            shape_ball(shaper, metres(lump->a), metres(lump->b), lump->b[1] > 15 ? 10 : 6, lump->colour);
        else
            shape_tube(shaper, metres(lump->a), metres(lump->b), 0.01f * lump->radii[0], 0.01f * lump->radii[1],
                       lump->radii[0] > 15 ? 8 : 4, lump->colour);
    }
    return shape_finish(shaper);
}

HeroModels heroes_shape(Shaper *shaper)
{
    HeroModels models;
    models.hen = shape_lumps(shaper, hen_head, COUNT_OF(hen_head));
    models.moose = shape_lumps(shaper, moose_head, COUNT_OF(moose_head));
    models.antlers = shape_lumps(shaper, antlers, COUNT_OF(antlers));
    models.octopus = shape_lumps(shaper, octopus_head, COUNT_OF(octopus_head));
    models.crown = shape_lumps(shaper, crown, COUNT_OF(crown));
    models.slice = shape_lumps(shaper, slice, COUNT_OF(slice));
    shape_ball(shaper, vec(0, 0, 0), vec(1, 1, 1), 8, MATT);
    models.ball = shape_finish(shaper);
    shape_tube(shaper, vec(0, 0, 0), vec(0.68f, 0, 0), 0.4f, 1, 4, MATT);
    shape_tube(shaper, vec(0.68f, 0, 0), vec(1, 0, 0), 1, 0.2f, 4, MATT);
    models.blade = shape_finish(shaper);
    shape_tube(shaper, vec(-0.12f, 0, 0), vec(1.05f, 0, 0), 1, 0.8f, 5, MATT);
    models.link = shape_finish(shaper);
    return models;
}

static const HeroModels *models_of(const Stage *stage)
{
    return &stage->batches->figure.heroes;
}

static float wave(float radians)
{
    return sine(wrap_angle(radians));
}

static float rush_of(const Trunk *trunk)
{
    return share_between(vec_length(trunk->mien.velocity), 2, 35);
}

/// How far through its turn one of `count` things is, from 0 to 1, when each takes `seconds`.
static float turn_of(const Stage *stage, int index, int count, float seconds)
{
    float turns = stage->clock / seconds + (float)index / (float)count;
    return turns - floorf(turns);
}

/// One of many directions that are spread over a sphere.
static Vec3 scattered(int index)
{
    float i = (float)index;
    return vec_unit(vec(wave(2.4f * i), wave(1.1f * i + 1), wave(2.4f * i + PI / 2)), AXIS_Y);
}

static void put(Stage *stage, const Trunk *trunk, const Model *model, Pose pose, Vec3 scale, Colour colour)
{
    stage_model_scaled(stage, model, pose, scale, (Style){colour, trunk->style.fade, trunk->style.flash, false});
}

static void put_ball(Stage *stage, const Trunk *trunk, Pose frame, Vec3 centre, Vec3 radii, Colour colour)
{
    put(stage, trunk, &models_of(stage)->ball, pose_join(frame, pose_at(centre)), radii, colour);
}

/// A feather or a leaf, from `root` along `reach`.
static void put_blade(Stage *stage, const Trunk *trunk, Pose frame, Vec3 root, Vec3 reach, Colour colour)
{
    float length = vec_length(reach);
    put(stage, trunk, &models_of(stage)->blade, pose_join(frame, pose_toward(root, vec_add(root, reach), AXIS_X)),
        vec(length, 0.13f * length, 0.22f * length), colour);
}

/// `place` is the right eye's. They widen in a jump, and roll in a daze.
static void put_eyes(Stage *stage, const Trunk *trunk, Pose head, Vec3 place, float radius)
{
    Mood mood = trunk->mien.mood;
    radius *= mood == MOOD_THRILLED || mood == MOOD_DAZED ? 1.35f : 1;
    for (int side = -1; side <= 1; side += 2) {
        float hand = (float)side, roll = mood == MOOD_DAZED ? 0.6f * hand * wave(18 * stage->clock + 1) : 0;
        Vec3 eye = vec(place.x, place.y, place.z * hand), gaze = vec_unit(vec(1, roll, 0.5f * hand), AXIS_X);
        put_ball(stage, trunk, head, eye, vec(radius, radius, radius), COLOUR_WHITE);
        put_ball(stage, trunk, head, vec_along(eye, gaze, 0.6f * radius), vec_scale(vec(1, 1, 1), 0.52f * radius),
                 COLOUR_INK);
    }
}

/// A crash plucks her, and at the finish she lays golden eggs.
static void draw_hen(Stage *stage, const Trunk *trunk)
{
    Mien mien = trunk->mien;
    bool is_plucked = mien.thrown > 0, flaps = mien.mood != MOOD_KEEN;
    float girth = is_plucked ? 0.25f : 0.35f;
    stage_model(stage, &models_of(stage)->hen, trunk->head, trunk->style);
    put_eyes(stage, trunk, trunk->head, vec(0.14f, 0.32f, 0.1f), 0.055f);
    put_ball(stage, trunk, trunk->chest, vec(-0.04f, 0.2f, 0), vec(girth, 0.34f, girth),
             is_plucked ? 0xffa8a0 : PLUMAGE);
    if (!is_plucked)
        put_ball(stage, trunk, trunk->chest, vec(-0.02f, 0.37f, 0), vec(0.31f, 0.21f, 0.31f), trunk->style.paint);
    float beat = flaps ? 0.7f * wave(26 * stage->clock) : 0.1f * rush_of(trunk) * wave(19 * stage->time);
    if (!flaps) beat -= 1.3f * share_between(vec_length(mien.velocity), 4, 0); // At rest her wings are folded.
    for (int i = 0; i < 6; i++) {
        float hand = i % 2 ? 1 : -1, rank = floorf((float)i / 2), lift = 0.3f + beat - 0.33f * rank;
        put_blade(stage, trunk, trunk->head, vec(-0.12f, -0.08f, 0.2f * hand),
                  vec_scale(vec(-0.3f - 0.1f * rank, sine(lift), hand * cosine(lift)), 0.62f - 0.09f * rank),
                  i < 2 ? PLUMAGE : trunk->style.paint);
    }
    for (int i = -2; i <= 2 && !is_plucked; i++) {
        float fan = 0.5f * (float)i + 0.08f * wave(9 * stage->clock);
        put_blade(stage, trunk, trunk->chest, vec(-0.26f, 0.08f, 0),
                  vec(-0.42f * cosine(fan), 0.25f * cosine(fan), 0.5f * sine(fan)), i % 2 ? 0xe08a28 : COMB);
    }
    for (int i = 0; i < 22 && is_plucked; i++) {
        Vec3 place = vec_scale(scattered(i), (0.9f + 0.25f * (float)(i % 4)) * sqrtf(mien.thrown) + 0.2f);
        put_blade(stage, trunk, pose_at(trunk->chest.position), place,
                  vec_scale(vec_unit(vec_along(scattered(i + 5), AXIS_X, wave(9 * mien.thrown)), AXIS_Y), 0.32f),
                  i % 5 ? PLUMAGE : COMB);
    }
    for (int i = 0; i < 4 && mien.cheer > 0; i++) {
        float turn = turn_of(stage, i, 4, 1.4f), size = 0.15f * mien.cheer * lesser(8 * (1 - turn), 1);
        Vec3 egg = vec(-0.3f - 1.3f * turn, 4.4f * turn * (0.85f - turn), (i % 2 ? 0.6f : -0.6f) * turn);
        put_ball(stage, trunk, trunk->chest, egg, vec(size, 1.3f * size, size), COLOUR_ACCENT);
        stage_sprite(stage, vec_along(pose_point(trunk->chest, egg), stage->camera.forward, -0.2f), 2.2f * size,
                     (Ink){SPRITE_SOFT, COLOUR_ACCENT | FINISH_GLOW, 0.8f});
    }
}

/// His antlers are a rotor. They leave without him in a crash, and lift him at the finish.
static void draw_moose(Stage *stage, const Trunk *trunk)
{
    Mien mien = trunk->mien;
    stage_model(stage, &models_of(stage)->moose, trunk->head, trunk->style);
    put_eyes(stage, trunk, trunk->head, vec(0.14f, 0.28f, 0.1f), 0.055f);
    Pose rotor =
        pose_joint(trunk->head, vec(-0.02f, 0.36f, 0), AXIS_X, 0.06f * rush_of(trunk) * wave(13 * stage->time));
    if (mien.thrown > 0) rotor = pose_at(vec_along(trunk->chest.position, AXIS_Y, 0.5f + 1.1f * sqrtf(mien.thrown)));
    float turn = mien.thrown > 0 ? 20 * mien.thrown : mien.cheer > 0.3f ? 13 * stage->clock : 0;
    stage_model(stage, &models_of(stage)->antlers, pose_joint(rotor, vec(0, 0, 0), AXIS_Y, wrap_angle(turn)),
                trunk->style);
}

/// She blows up like a beach ball in a cloud of ink, and juggles at the finish.
static void draw_octopus(Stage *stage, const Trunk *trunk)
{
    enum { ARMS = 6, LINKS = 5, BALLS = 5 };
    Mien mien = trunk->mien;
    float swell = 1 + (1.1f + 0.15f * wave(25 * mien.thrown)) * share_between(mien.thrown, 0, 0.2f);
    put(stage, trunk, &models_of(stage)->octopus, trunk->head, vec(swell, swell, swell), 0);
    put_eyes(stage, trunk, trunk->head, vec_scale(vec(0.19f, 0.24f, 0.14f), swell), 0.085f * swell);
    float rush = rush_of(trunk), rate = mien.mood == MOOD_KEEN && rush == 0 ? 3 : 10;
    for (int arm = 0; arm < ARMS; arm++) {
        float hand = arm % 2 ? 1 : -1, rank = floorf((float)arm / 2), angle = -0.1f - 0.55f * rank;
        Vec3 at = vec(-0.03f - 0.08f * rank, 0.03f, 0.17f * hand);
        for (int i = 0; i < LINKS; i++) {
            float curl = 0.1f * (float)i + 0.15f * mien.cheer + 0.3f * wave(rate * stage->clock - (float)(i + 2 * arm));
            angle += curl;
            Vec3 way = vec_unit(vec(-0.3f * rank - 0.6f * rush, sine(angle), hand * cosine(angle)), AXIS_Y);
            Vec3 next = vec_along(at, way, 0.16f);
            float radius = 0.085f - 0.012f * (float)i;
            put(stage, trunk, &models_of(stage)->link, pose_join(trunk->head, pose_toward(at, next, AXIS_X)),
                vec(0.16f, radius, radius), i == LINKS - 1 ? 0xff9ae0 : MANTLE);
            at = next;
        }
    }
    for (int i = 0; i < 14 && mien.thrown > 0; i++)
        stage_sprite(stage, vec_along(trunk->chest.position, scattered(i), 0.4f + 1.8f * sqrtf(mien.thrown)),
                     0.1f + 0.07f * (float)(i % 3), (Ink){SPRITE_DISC, 0x241040, 1.3f - mien.thrown});
    for (int i = 0; i < BALLS && mien.cheer > 0; i++) {
        float angle = wrap_angle(TAU * turn_of(stage, i, BALLS, 1.5f)), size = 0.11f * mien.cheer;
        put_ball(stage, trunk, trunk->head, vec(0.3f, 0.45f + 0.6f * sine(angle), 0.75f * cosine(angle)),
                 vec(size, size, size), colour_of_racer(i));
    }
}

/// A crash slices him. At the finish his slices dance, and his leaves are a firework.
static void draw_carrot(Stage *stage, const Trunk *trunk)
{
    enum { SLICES = 6, BODY_SLICES = 4, LEAVES = 6, SPARKS = 24 };
    Mien mien = trunk->mien;
    float apart = sqrtf(mien.thrown);
    Pose pose = trunk->head;
    for (int i = 0; i < SLICES; i++) {
        float rank = (float)i, radius = 0.14f + 0.04f * rank, sway = 0.13f * mien.cheer * wave(8 * stage->clock - rank);
        bool is_body = i < BODY_SLICES;
        float height = is_body ? 0.18f * rank - 0.12f : 0.2f * (rank - BODY_SLICES) - 0.02f;
        pose = pose_joint(is_body ? trunk->chest : trunk->head, vec(0, height + 0.28f * rank * apart, sway),
                          scattered(i), 1.1f * apart);
        pose.position = vec_along(pose.position, scattered(i), 0.4f * apart);
        put(stage, trunk, &models_of(stage)->slice, pose, vec(radius, 0.22f - 0.1f * apart, radius), 0);
    }
    put_eyes(stage, trunk, pose, vec(0.26f, 0.05f, 0.13f), 0.075f);
    pose = pose_join(pose, pose_at(vec(0, 0.2f, 0)));
    stage_model(stage, &models_of(stage)->crown, pose, trunk->style);
    for (int i = 0; i < LEAVES; i++) {
        float angle = TAU * (float)i / LEAVES + 5 * stage->clock * (float)(mien.cheer > 0.3f), rush = rush_of(trunk);
        float flutter = 0.06f * rush * wave(21 * stage->time + (float)i);
        put_blade(stage, trunk, pose, vec(0, 0.05f, 0),
                  vec(0.3f * wave(angle + PI / 2) - 0.25f * rush, 0.52f - 0.1f * rush + flutter, 0.4f * wave(angle)),
                  i % 2 ? LEAF : 0x7ae04a);
    }
    for (int i = 0; i < SPARKS && mien.cheer > 0; i++) {
        float turn = turn_of(stage, i, SPARKS, 1.1f);
        Vec3 place = vec_along(vec_scale(vec_flatten(scattered(i), AXIS_Y), 1.5f * turn), AXIS_Y,
                               0.3f + 3.4f * turn * (0.8f - turn));
        stage_sprite(stage, vec_add(pose.position, place), 0.2f * mien.cheer,
                     (Ink){SPRITE_STAR, colour_of_racer(i % 8), 3 * (1 - turn)});
    }
}

static const Hero heroes[HERO_COUNT] = {
    [HERO_HARE] = {.weight = 1.6f, .bounce = 0.45f, .somersault = 9},
    [HERO_HEN] = {draw_hen, .has_body = true, .weight = 1.1f, .bounce = 0.3f, .somersault = 3, .hover = 0.15f},
    [HERO_MOOSE] = {draw_moose, .weight = 2, .bounce = 0.2f, .somersault = 2, .cartwheel = 13, .hover = 0.45f},
    [HERO_OCTOPUS] = {draw_octopus, .weight = 1.8f, .bounce = 0.95f, .somersault = 7},
    [HERO_CARROT] = {draw_carrot, .has_body = true, .weight = 1.4f, .bounce = 0.45f, .somersault = 4},
};

const Hero *hero_of(const View *view)
{
    return &heroes[clamp_int(view->looks.rider, 0, HERO_COUNT - 1)];
}
