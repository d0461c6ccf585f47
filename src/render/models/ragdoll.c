#include "render/models/ragdoll.h"

#include "render/models/heroes.h"
#include "sim/things/scene.h"

#include <string.h>

enum { HIPS, SHOULDERS, HANDS = 3, FEET = 5, SUBSTEPS = 3, PASSES = 3 };

static const float FASTEST = 17;   // m/s, so that the camera can stay close
static const float RADIUS = 0.17f; // m
static const float FRICTION = 0.12f;

static const Vec3 SEATED[RAGDOLL_POINTS] = {{{0, 0, 0}},           {{0.15f, 0.48f, -0.2f}}, {{0.15f, 0.48f, 0.2f}},
                                            {{0.5f, 0.3f, -0.4f}}, {{0.5f, 0.3f, 0.4f}},    {{0.1f, -0.6f, -0.25f}},
                                            {{0.1f, -0.6f, 0.25f}}};

static const struct {
    int a, b;
    float least, most; // m
} links[] = {
    {HIPS, SHOULDERS, 0.54f, 0.54f},
    {HIPS, SHOULDERS + 1, 0.54f, 0.54f},
    {SHOULDERS, SHOULDERS + 1, 0.4f, 0.4f},
    {SHOULDERS, HANDS, 0.3f, FIGURE_ARM},
    {SHOULDERS + 1, HANDS + 1, 0.3f, FIGURE_ARM},
    {HIPS, FEET, 0.5f, FIGURE_LEG},
    {HIPS, FEET + 1, 0.5f, FIGURE_LEG},
    {SHOULDERS, FEET, 0.85f, 2},
    {SHOULDERS + 1, FEET + 1, 0.85f, 2},
    {FEET, FEET + 1, 0.3f, 1.2f},
    {HANDS, HANDS + 1, 0.55f, 2},
};

static void throw(Ragdoll * ragdoll, const Hero *hero, const World *world, Vec3 velocity)
{
    const Motion *motion = &world->player.motion;
    Pose hips = pose_join((Pose){motion->position, motion->rotation},
                          pose_at(vec(-0.2f, motion->kind == VEHICLE_RUNNER ? 0.85f : 0.4f, 0)));
    // Whoever lands upside down starts clear of the ground.
    hips.position.y = greater(hips.position.y, motion->position.y + 0.3f);
    Vec3 onward = vec_limit(vec_flatten(velocity, AXIS_Y), FASTEST);
    Vec3 way = vec_unit(onward, motion_forward(motion));
    Vec3 spin = vec_along(vec_scale(vec_cross(AXIS_Y, way), hero->somersault), way,
                          hero->cartwheel + (float)(world->tick % 7 - 3));
    for (int i = 0; i < RAGDOLL_POINTS; i++) {
        ragdoll->free[i] = hips.position;
        ragdoll->now[i] = pose_point(hips, SEATED[i]);
        Vec3 own = vec_add(vec_along(onward, AXIS_Y, 5), vec_cross(spin, vec_sub(ragdoll->now[i], hips.position)));
        ragdoll->before[i] = vec_along(ragdoll->now[i], own, -TUMBLE_SECONDS / SUBSTEPS);
    }
    ragdoll->thrown = true;
}

static void hold_together(Vec3 points[RAGDOLL_POINTS])
{
    for (int i = 0; i < PASSES * COUNT_OF(links); i++) {
        int link = i % COUNT_OF(links);
        Vec3 *a = &points[links[link].a], *b = &points[links[link].b];
        float length = greater(vec_distance(*a, *b), 1e-3f);
        Vec3 pull =
            vec_scale(vec_sub(*b, *a), (length - clamp(length, links[link].least, links[link].most)) / (2 * length));
        *a = vec_add(*a, pull);
        *b = vec_sub(*b, pull);
    }
}

static void substep(Ragdoll *ragdoll, const Hero *hero, const World *world, const Course *course)
{
    const float seconds = TUMBLE_SECONDS / SUBSTEPS;
    for (int i = 0; i < RAGDOLL_POINTS; i++) {
        Vec3 *point = &ragdoll->now[i], step = vec_sub(*point, ragdoll->before[i]);
        step.y -= hero->weight * GRAVITY * seconds * seconds;
        *point = vec_add(*point, step);
        Vec3 path = vec_sub(*point, ragdoll->free[i]);
        Sweep sweep = {ragdoll->free[i], vec_unit(path, AXIS_Y), vec_length(path), RADIUS, MASK_GROUND};
        Hit hit;
        if (world_cast(world, course, &sweep, &hit)) {
            *point = vec_along(*point, hit.normal, RADIUS + 0.005f - vec_dot(vec_sub(*point, hit.point), hit.normal));
            float closing = greater(-vec_dot(step, hit.normal), 0);
            step =
                vec_along(vec_scale(vec_flatten(step, hit.normal), 1 - FRICTION), hit.normal, hero->bounce * closing);
        }
        ragdoll->free[i] = *point;
        ragdoll->before[i] = vec_sub(*point, step);
    }
    hold_together(ragdoll->now);
}

void ragdoll_step(Ragdoll *ragdoll, const Stage *stage, Vec3 velocity)
{
    const World *world = stage->world;
    const Hero *hero = hero_of(&stage->view);
    if (!ragdoll->thrown) throw(ragdoll, hero, world, velocity);
    memcpy(ragdoll->last, ragdoll->now, sizeof ragdoll->now);
    for (int i = 0; i < SUBSTEPS; i++) substep(ragdoll, hero, world, stage->course);
}

void ragdoll_draw(const Ragdoll *ragdoll, Stage *stage, Style style)
{
    Vec3 points[RAGDOLL_POINTS];
    for (int i = 0; i < RAGDOLL_POINTS; i++) points[i] = vec_lerp(ragdoll->last[i], ragdoll->now[i], stage->view.alpha);
    Vec3 up = vec_unit(vec_sub(vec_lerp(points[SHOULDERS], points[SHOULDERS + 1], 0.5f), points[HIPS]), AXIS_Y);
    Vec3 forward = vec_unit(vec_cross(up, vec_sub(points[SHOULDERS + 1], points[SHOULDERS])), AXIS_X);
    Pose frame = {points[HIPS], quat_facing(forward, up)};
    FigurePose figure = {.nod = 0.5f * forward.y};
    for (int i = 0; i < 2; i++) {
        figure.hands[i] = quat_unrotate(frame.rotation, vec_sub(points[HANDS + i], points[HIPS]));
        figure.feet[i] = quat_unrotate(frame.rotation, vec_sub(points[FEET + i], points[HIPS]));
    }
    float seconds = ((float)stage->world->phase_ticks + stage->view.alpha) * TICK_SECONDS;
    figure_draw(stage, frame, &figure, style, (Mien){.mood = MOOD_DAZED, .thrown = seconds});
    stage_blob(stage, points[HIPS], 0.6f);
}
