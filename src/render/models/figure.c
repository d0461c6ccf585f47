#include "render/models/figure.h"

#include "render/gpu/batches.h"
#include "render/models/heroes.h"

#define THIGH 0.40f
#define ANKLE 0.08f // m above the sole
#define SHIN (FIGURE_LEG - THIGH - ANKLE)
#define HALF_ARM (FIGURE_ARM / 2)
#define SHOULDER_SPAN 0.21f // m from the spine
#define HIP_SPAN 0.10f

#define EAR 0.42f
#define SCARF_LINK 0.17f

#define EYES (0x7cf4ffu | FINISH_GLOW)
#define SUIT_LIGHT 0xf6f4eeu
#define SUIT_DARK 0x232a48u
#define VISOR (0x17203cu | FINISH_GLOSS)

static Model shape_chest(Shaper *shaper)
{
    // Shaped along x and then stood up, so a section's top is the back.
    shaper->pose.rotation = quat_about(AXIS_Z, PI / 2);
    const Section waist[] = {{0.03f, -0.1f, 0.1f, 0.15f, 0.15f}, {0.2f, -0.11f, 0.11f, 0.17f, 0.17f}};
    const Section ribs[] = {waist[1], {0.42f, -0.14f, 0.13f, 0.22f, 0.23f}, {0.55f, -0.08f, 0.08f, 0.17f, 0.17f}};
    shape_hull(shaper, waist, COUNT_OF(waist), 0.22f, PAINT);
    shape_hull(shaper, ribs, COUNT_OF(ribs), 0.22f, SUIT_LIGHT);
    // The back protector, which is most of what the chase camera sees.
    const Section hump[] = {
        {0.1f, 0.08f, 0.12f, 0.05f, 0.02f}, {0.4f, 0.1f, 0.19f, 0.12f, 0.06f}, {0.54f, 0.05f, 0.12f, 0.08f, 0.04f}};
    shape_hull(shaper, hump, COUNT_OF(hump), 0, PAINT);
    shape_tube(shaper, vec(0.52f, 0, 0), vec(0.6f, -0.01f, 0), 0.1f, 0.08f, 6, SUIT_DARK);
    return shape_finish(shaper);
}

static Model shape_head(Shaper *shaper)
{
    shape_ball(shaper, vec(0.01f, 0.14f, 0), vec(0.19f, 0.175f, 0.165f), 10, SUIT_LIGHT | FINISH_GLOSS);
    const Section stripe[] = {{-0.185f, 0.08f, 0.19f, 0.035f, 0.035f},
                              {-0.1f, 0.1f, 0.3f, 0.045f, 0.045f},
                              {0.04f, 0.1f, 0.325f, 0.045f, 0.045f},
                              {0.13f, 0.2f, 0.285f, 0.05f, 0.05f}};
    const Section peak[] = {{0.05f, 0.25f, 0.29f, 0.12f, 0.1f}, {0.3f, 0.265f, 0.28f, 0.08f, 0.07f}};
    const Section visor[] = {{0.05f, 0.11f, 0.23f, 0.165f, 0.15f}, {0.2f, 0.12f, 0.22f, 0.1f, 0.09f}};
    const Section chin[] = {{0.02f, -0.01f, 0.11f, 0.1f, 0.155f}, {0.25f, -0.02f, 0.07f, 0.035f, 0.05f}};
    shape_hull(shaper, stripe, COUNT_OF(stripe), 0, PAINT);
    shape_hull(shaper, peak, COUNT_OF(peak), 0, PAINT);
    shape_hull(shaper, visor, COUNT_OF(visor), 0, VISOR);
    shape_hull(shaper, chin, COUNT_OF(chin), 0, PAINT);
    return shape_finish(shaper);
}

// Each limb runs along x from its joint, and y is the outside of the bend.
FigureModels figure_shape(Shaper *shaper)
{
    FigureModels models;
    models.chest = shape_chest(shaper);
    models.head = shape_head(shaper);

    shape_ball(shaper, vec(-0.01f, 0, 0), vec(0.15f, 0.13f, 0.19f), 6, SUIT_DARK);
    models.pelvis = shape_finish(shaper);

    shape_ball(shaper, vec(0.01f, 0, 0), vec(0.11f, 0.095f, 0.095f), 6, PAINT);
    shape_tube(shaper, vec(0, 0, 0), vec(HALF_ARM + 0.03f, 0, 0), 0.075f, 0.062f, 5, PAINT);
    models.upper_arm = shape_finish(shaper);

    shape_tube(shaper, vec(-0.03f, 0, 0), vec(HALF_ARM - 0.06f, 0, 0), 0.064f, 0.05f, 5, SUIT_LIGHT);
    shape_ball(shaper, vec(HALF_ARM - 0.01f, 0, 0), vec(0.08f, 0.065f, 0.065f), 5, SUIT_DARK);
    models.forearm = shape_finish(shaper);

    shape_tube(shaper, vec(-0.03f, 0, 0), vec(THIGH, 0, 0), 0.105f, 0.08f, 6, SUIT_DARK);
    shape_ball(shaper, vec(THIGH, 0.01f, 0), vec(0.1f, 0.095f, 0.09f), 5, PAINT);
    models.thigh = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(0.14f, 0, 0), 0.075f, 0.07f, 5, SUIT_DARK);
    shape_tube(shaper, vec(0.13f, 0, 0), vec(SHIN, 0, 0), 0.085f, 0.068f, 5, SUIT_LIGHT);
    models.shin = shape_finish(shaper);

    const Section boot[] = {{-0.08f, -ANKLE, 0.04f, 0.06f, 0.055f},
                            {0.06f, -ANKLE, 0.03f, 0.065f, 0.05f},
                            {0.19f, -ANKLE, -0.03f, 0.05f, 0.04f}};
    shape_hull(shaper, boot, COUNT_OF(boot), 0, PAINT_DARK);
    models.boot = shape_finish(shaper);

    const Section ear[] = {
        {0, -0.02f, 0.02f, 0.03f, 0.03f}, {0.2f, -0.02f, 0.02f, 0.065f, 0.065f}, {EAR, -0.01f, 0.01f, 0.015f, 0.015f}};
    shape_hull(shaper, ear, COUNT_OF(ear), 0, SUIT_LIGHT);
    shape_box(shaper, vec(0.2f, 0, 0), vec(0.2f, 0.05f, 0.055f), PAINT);
    models.ear = shape_finish(shaper);
    shape_ball(shaper, vec(0, 0, 0), vec(0.012f, 0.036f, 0.028f), 6, EYES);
    models.eye = shape_finish(shaper);
    shape_box(shaper, vec(0, 0, 0), vec(0.02f, 0.016f, 0.06f), EYES);
    models.lid = shape_finish(shaper);
    shape_box(shaper, vec(SCARF_LINK / 2, 0, 0), vec(1.15f * SCARF_LINK, 0.15f, 0.1f),
              COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW);
    models.scarf = shape_finish(shaper);
    models.heroes = heroes_shape(shaper);
    return models;
}

typedef struct {
    Pose upper, lower;
    Vec3 end;
} Limb;

// Two bones from `root` toward `goal`, with the joint between them pushed out toward `bulge`.
static Limb reach(Vec3 root, Vec3 goal, float upper, float lower, Vec3 bulge)
{
    Vec3 direction = vec_unit(vec_sub(goal, root), vec(0, -1, 0));
    float span = clamp(vec_distance(root, goal), 0.1f, upper + lower - 0.002f);
    float along = (span * span + upper * upper - lower * lower) / (2 * span);
    Vec3 out = vec_unit(vec_flatten(bulge, direction), AXIS_X);
    Vec3 joint = vec_along(vec_along(root, direction, along), out, sqrtf(greater(upper * upper - along * along, 0)));
    Vec3 end = vec_along(root, direction, span);
    return (Limb){pose_toward(root, joint, out), pose_toward(joint, end, out), end};
}

Mien figure_mien(const Stage *stage, const Mount *mount)
{
    const Motion *motion = mount->motion;
    Mood mood = mount->cheer > 0.3f                                                 ? MOOD_GLAD
                : motion->stance == STANCE_CRASHED || stage->world->safe_ticks > 30 ? MOOD_DAZED
                : motion->stance == STANCE_AIR                                      ? MOOD_THRILLED
                                                                                    : MOOD_KEEN;
    return (Mien){mount->player ? mood : MOOD_NONE, motion->velocity, mount->cheer, 0};
}

static void draw_face(Stage *stage, Pose head, Style style, Mien mien)
{
    const FigureModels *models = &stage->batches->figure;
    float rush = share_between(vec_length(mien.velocity), 2, 35);
    for (int i = -1; i <= 1; i += 2) {
        float hand = (float)i, flap = sine(wrap_angle(23 * stage->time + hand)) * 0.1f * rush;
        // Speed lays the ears back, a jump pricks them up, and a blow leaves them hanging.
        float back = mien.mood == MOOD_KEEN ? 0.15f + 0.85f * rush : 0.1f;
        float out = mien.mood == MOOD_DAZED  ? 1.9f
                    : mien.mood == MOOD_GLAD ? 0.35f + 0.3f * sine(wrap_angle(7 * stage->clock))
                                             : 0.28f;
        Pose root = pose_joint(head, vec(-0.02f, 0.27f, 0.085f * hand), AXIS_X, out * hand);
        stage_model(stage, &models->ear, pose_joint(root, vec(0, 0, 0), AXIS_Z, PI / 2 + back + flap), style);

        Pose eye = pose_joint(head, vec(0.2f, 0.17f, 0.055f * hand), AXIS_Y, -0.25f * hand);
        if (mien.mood == MOOD_KEEN || mien.mood == MOOD_THRILLED) {
            bool blinks = (int)(8 * stage->clock) % 29 == 28;
            float size = mien.mood == MOOD_THRILLED ? 1.4f : 1;
            stage_model_scaled(stage, &models->eye, eye, vec(1, blinks ? 0.2f : size, size), style);
            continue;
        }
        // Two strokes cross in a daze, and meet in a smile.
        for (int stroke = -1; stroke <= 1; stroke += 2)
            stage_model(stage, &models->lid,
                        pose_joint(eye, vec(0, 0, mien.mood == MOOD_GLAD ? 0.018f * (float)stroke : 0), AXIS_X,
                                   0.8f * (float)stroke),
                        style);
    }
}

static void draw_scarf(Stage *stage, Pose neck, Style style, Mien mien)
{
    enum { LINKS = 9 };
    const Model *link = &stage->batches->figure.scarf;
    Vec3 right = quat_rotate(neck.rotation, AXIS_Z), at = pose_point(neck, vec(-0.1f, 0, -0.05f));
    // Even at rest a breeze lifts it, and it keeps to one side, where it does not hide the rider from behind.
    Vec3 wind = vec_along(vec_limit(vec_scale(mien.velocity, -0.15f), 1), quat_rotate(neck.rotation, AXIS_X), -0.45f);
    float rate = vec_length(mien.velocity) > 3 ? 21 : 5;
    // A gale pulls it straight.
    float slack = lerp(1, 0.35f, share_between(vec_length(mien.velocity), 30, 48));
    Colour wool = stage->view.looks.scarf ? stage->view.looks.scarf : COLOUR_ACCENT;
    style.paint = wool;
    stage_model_scaled(stage, link, pose_joint(neck, vec(-0.14f, 0, 0), AXIS_Y, 0), vec(1.65f, 0.7f, 2.8f), style);
    for (int i = 0; i < LINKS; i++) {
        float wave = wrap_angle(rate * stage->clock - 0.9f * (float)i), loose = slack * (0.2f + 0.07f * (float)i);
        Vec3 way =
            vec_along(vec_along(wind, AXIS_Y, loose * sine(wave) - 0.5f * share_between(vec_length(wind), 1.2f, 0.4f)),
                      right, 0.6f * loose * cosine(wave) - 0.4f);
        Vec3 next = vec_along(at, vec_unit(way, AXIS_X), SCARF_LINK);
        style.paint = i % 3 == 2 ? COLOUR_WHITE : wool;
        stage_model(stage, link, pose_toward(at, next, AXIS_Y), style);
        at = next;
    }
}

void figure_draw(Stage *stage, Pose frame, const FigurePose *figure, Style style, Mien mien)
{
    if (mien.mood != MOOD_NONE && stage->view.looks.suit) style.paint = stage->view.looks.suit;
    const FigureModels *models = &stage->batches->figure;
    if (!stage_sees(stage, pose_point(frame, figure->hips), 1.2f)) return;
    Vec3 origin = vec(0, 0, 0);
    Pose pelvis = {figure->hips, quat_about(AXIS_X, figure->tilt)};
    Pose chest = pose_joint(pose_joint(pelvis, origin, AXIS_Z, -figure->bend), origin, AXIS_Y, -figure->twist);
    Pose head = pose_joint(chest, vec(0.01f, FIGURE_SPINE + 0.06f, 0), AXIS_Z, figure->bend - figure->nod);
    const Hero *hero = hero_of(&stage->view);
    Trunk trunk = {pose_join(frame, chest), pose_join(frame, head), style, mien};
    bool is_player = mien.mood != MOOD_NONE;
    stage_model(stage, &models->pelvis, pose_join(frame, pelvis), style);
    if (!is_player || !hero->has_body) stage_model(stage, &models->chest, trunk.chest, style);
    if (is_player && hero->draw) {
        hero->draw(stage, &trunk);
    } else {
        stage_model(stage, &models->head, trunk.head, style);
        if (is_player) draw_face(stage, trunk.head, style, mien);
    }
    if (is_player) draw_scarf(stage, trunk.head, style, mien);

    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        Vec3 shoulder = pose_point(chest, vec(0, FIGURE_SPINE - 0.03f, side * SHOULDER_SPAN));
        Limb arm = reach(shoulder, figure->hands[i], HALF_ARM, HALF_ARM, vec(-0.7f, -0.15f, side * 0.7f));
        stage_model(stage, &models->upper_arm, pose_join(frame, arm.upper), style);
        stage_model(stage, &models->forearm, pose_join(frame, arm.lower), style);

        Vec3 hip = pose_point(pelvis, vec(0, 0, side * HIP_SPAN));
        Limb leg = reach(hip, vec_along(figure->feet[i], AXIS_Y, ANKLE), THIGH, SHIN, vec(1, 0.3f, side * 0.3f));
        stage_model(stage, &models->thigh, pose_join(frame, leg.upper), style);
        stage_model(stage, &models->shin, pose_join(frame, leg.lower), style);
        // The foot stays half way between level and square to the shin.
        Vec3 toes = vec_add(AXIS_X, quat_rotate(leg.lower.rotation, AXIS_Y));
        stage_model(stage, &models->boot, pose_join(frame, pose_toward(leg.end, vec_add(leg.end, toes), AXIS_Y)),
                    style);
    }
}

FigurePose figure_blend(const FigurePose *from, const FigurePose *to, float share)
{
    FigurePose blend = {.hips = vec_lerp(from->hips, to->hips, share),
                        .bend = lerp(from->bend, to->bend, share),
                        .tilt = lerp(from->tilt, to->tilt, share),
                        .twist = lerp(from->twist, to->twist, share),
                        .nod = lerp(from->nod, to->nod, share)};
    for (int i = 0; i < 2; i++) {
        blend.hands[i] = vec_lerp(from->hands[i], to->hands[i], share);
        blend.feet[i] = vec_lerp(from->feet[i], to->feet[i], share);
    }
    return blend;
}

void figure_cheer(const Stage *stage, bool is_player, FigurePose *figure)
{
    /// From the hips: where each hand is, and how far it moves with the beat.
    static const struct {
        Vec3 hands[2], beats[2];
        float tilt, nod;
    } poses[] = {
        {{{{0.1f, 1, -0.5f}}, {{0.1f, 1, 0.5f}}}, {{{0, -0.1f, 0}}, {{0, 0.1f, 0}}}, 0, -0.25f},   // both arms up
        {{{{0.05f, 0.1f, -0.25f}}, {{0.1f, 1, 0.25f}}}, {{{0}}, {{0, 0.15f, 0}}}, -0.1f, -0.3f},   // a fist in the air
        {{{{0, 0.55f, -0.8f}}, {{0, 0.55f, 0.8f}}}, {{{0, 0.25f, 0}}, {{0, 0.25f, 0}}}, 0, -0.4f}, // wings
        {{{{0.05f, 0.1f, -0.25f}}, {{0.2f, 0.72f, 0.16f}}}, {{{0}}, {{0}}}, 0, -0.1f},             // a salute
        {{{{0.05f, 0.85f, -0.75f}}, {{0.25f, 0.68f, -0.2f}}}, {{{0, 0.03f, 0}}, {{0}}}, -0.25f, 0.6f},      // a dab
        {{{{0, 0.75f, -0.4f}}, {{0, 0.75f, 0.4f}}}, {{{0, 0, 0.08f}}, {{0, 0, -0.08f}}}, 0, 0},             // muscles
        {{{{0.35f, 0.9f, -0.2f}}, {{0.35f, 0.9f, 0.2f}}}, {{{0, 0, 0.35f}}, {{0, 0, 0.35f}}}, 0.1f, -0.2f}, // a sway
        {{{{0.05f, 0.1f, -0.25f}}, {{0.1f, 0.85f, 0.7f}}}, {{{0}}, {{0, 0.2f, 0}}}, -0.3f, -0.3f},          // disco
        {{{{0, 0.47f, -0.85f}}, {{0, 0.47f, 0.85f}}}, {{{0, 0.3f, 0}}, {{0, -0.3f, 0}}}, 0.35f, 0}, // a tightrope
        {{{{0, 0.8f, -0.5f}}, {{0, 0.15f, 0.5f}}}, {{{0, 0, 0.08f}}, {{0, 0, 0.08f}}}, 0.12f, 0},   // a robot
    };
    int index = clamp_int(stage->view.looks.pose, 0, COUNT_OF(poses) - 1);
    float rise = is_player ? hero_of(&stage->view)->hover * (1 + 0.25f * sine(3 * stage->clock)) : 0;
    figure->hips.y += rise;
    for (int i = 0; i < 2; i++) {
        figure->feet[i].y += rise;
        figure->hands[i] =
            vec_along(vec_add(figure->hips, poses[index].hands[i]), poses[index].beats[i], sine(7 * stage->clock));
    }
    figure->bend = 0.02f;
    figure->tilt = poses[index].tilt;
    figure->nod = poses[index].nod;
}
