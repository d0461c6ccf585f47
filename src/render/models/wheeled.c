#include "render/models/wheeled.h"

#include "render/flash.h"
#include "sim/chassis/chassis.h"

static const float SHOWN_LOCK = 32 * DEGREES;
enum { WHEEL_SIDES = 10, SPOKES = 3 };

Model wheeled_shape_wheel(Shaper *shaper, float width, int treads, Colour rim)
{
    float half = width / 2;
    const Point tyre[] = {{0.58f, -half}, {0.98f, -0.8f * half}, {0.98f, 0.8f * half}, {0.58f, half}};
    shape_lathe(shaper, tyre, COUNT_OF(tyre), WHEEL_SIDES, TYRE_RUBBER);
    shaper->mirror = true;
    const Point dish[] = {{0.58f, half}, {0, 0.75f * half}};
    shape_lathe(shaper, dish, COUNT_OF(dish), WHEEL_SIDES, rim);
    for (int i = 0; i < SPOKES; i++) {
        shaper->pose.rotation = quat_about(AXIS_Z, TAU * (float)i / SPOKES);
        shape_triangle(shaper, vec(0.16f, 0, half), vec(0.48f, -0.17f, half), vec(0.48f, 0.17f, half), DARK_METAL);
    }
    shaper->mirror = false;
    // Light bars across the tread show that it turns.
    for (int i = 0; i < treads; i++) {
        shaper->pose.rotation = quat_about(AXIS_Z, TAU * (float)i / (float)treads);
        float side = 0.8f * half;
        shape_quad(shaper, vec(1, -0.1f, -side), vec(1, 0.1f, -side), vec(1, 0.1f, side), vec(1, -0.1f, side),
                   0x3c4052);
    }
    return shape_finish(shaper);
}

Model wheeled_shape_flame(Shaper *shaper)
{
    shape_tube(shaper, vec(0, 0, 0), vec(-0.3f, 0, 0), 0.6f, 1, 5, COLOUR_WHITE | FINISH_GLOW);
    shape_tube(shaper, vec(-0.3f, 0, 0), vec(-1, 0, 0), 1, 0, 5, COLOUR_BOOST | FINISH_GLOW);
    return shape_finish(shaper);
}

Pose wheeled_hub(const Motion *motion, Pose body, const ChassisSpec *spec, int wheel)
{
    Vec3 hub = motion->wheel_count > 0 ? motion->wheels[wheel].hub : chassis_resting_hub(spec, wheel);
    return pose_joint(body, hub, AXIS_Y, wheel < 2 ? -motion->steer * SHOWN_LOCK : 0);
}

void wheeled_draw_wheels(Stage *stage, const Model *wheel, const Mount *mount, Pose body, const ChassisSpec *spec,
                         float rear_width)
{
    float radius = spec->wheel_radius;
    for (int i = 0; i < MAX_WHEELS; i++) {
        if (i == 1 && mount->lacks_wheel) continue;
        Pose pose =
            pose_joint(wheeled_hub(mount->motion, body, spec, i), vec(0, 0, 0), AXIS_Z, -mount->motion->wheels[i].turn);
        stage_model_scaled(stage, wheel, pose, vec(radius, radius, radius * (i < 2 ? 1 : rear_width)), mount->style);
    }
}

void wheeled_draw_boost(Stage *stage, const Model *flame, const Mount *mount, Pose body, Vec3 exhaust, float radius)
{
    float strength = share_between(mount->motion->boost, 0, 0.3f);
    if (strength == 0) return;
    for (int i = 0; i < 2; i++) {
        exhaust.z = -exhaust.z;
        Pose pose = pose_join(body, pose_at(exhaust));
        float length = radius * strength * (8 + 2 * flash_beat(stage, 2.5f, 2 * (float)i));
        stage_model_scaled(stage, flame, pose, vec(length, radius, radius), (Style){.fade = mount->style.fade});
        stage_sprite(stage, pose.position, 3.5f * radius,
                     (Ink){SPRITE_SOFT, COLOUR_BOOST | FINISH_GLOW, 0.6f * strength});
    }
}

FigurePose wheeled_driver(const Stage *stage, const Mount *mount, Vec3 hips, Vec3 wheel)
{
    const Motion *motion = mount->motion;
    Vec3 travel = quat_unrotate(motion->rotation, motion->velocity);
    float slide = clamp(-travel.z / greater(fabsf(travel.x), 5), -0.6f, 0.6f);
    float turn = motion->steer * 0.9f;
    FigurePose driver = {
        .hips = hips,
        .bend = motion->boost > 0                  ? -0.3f
                : motion->stance == STANCE_CRASHED ? 0.6f
                                                   : -0.08f,
        .tilt = 0.16f * motion->steer + 0.75f * slide,
        .twist = 0.2f * motion->steer,
    };
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        driver.hands[i] = vec_add(wheel, vec(0, -0.16f * side * sine(turn), 0.16f * side * cosine(turn)));
        driver.feet[i] = vec_add(hips, vec(0.72f, -0.1f, 0.16f * side));
    }
    FigurePose cheering = driver;
    figure_cheer(stage, mount->player, &cheering);
    return figure_blend(&driver, &cheering, mount->cheer);
}

const VehicleSpec *wheeled_tuning(const Stage *stage, const Mount *mount)
{
    bool rival = !mount->player && !mount->style.ghost;
    return &(rival ? stage->course->starters : stage->course->vehicles)[mount->motion->kind];
}

bool wheeled_is_near(const Stage *stage, const Mount *mount)
{
    static const float RANGES[QUALITY_COUNT] = {16, 35, 70}; // m
    return mount->player || vec_distance(mount->motion->position, stage->camera.eye) < RANGES[stage->view.quality];
}
