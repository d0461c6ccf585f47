// The kart. It is shaped at the starter's size with the ground at y = 0, and stretched to fit a tuned one.

#include "render/drawer.h"
#include "render/models/vehicle_bodies.h"
#include "render/models/wheeled.h"

#define SHAPED_WHEELBASE 1.4f
#define SHAPED_TRACK 1.24f
#define SHAPED_HEIGHT 0.36f // of the centre of mass
#define SLIDE_ROLL 0.2f     // radians that the body leans out for each radian of slide

typedef struct {
    Model bodies[SHAPE_COUNT], far_body, wheel, steering_wheel, flame;
} KartModels;

static void shape_bodywork(Shaper *shaper)
{
    shape_box(shaper, vec(0, 0.17f, 0), vec(1.8f, 0.08f, 0.72f), DARK_METAL);
    const Section nose[] = {
        {0.42f, 0.18f, 0.6f, 0.24f, 0.16f}, {0.8f, 0.16f, 0.44f, 0.28f, 0.2f}, {1.2f, 0.14f, 0.25f, 0.3f, 0.24f}};
    const Section bumper[] = {{0.98f, 0.12f, 0.3f, 0.68f, 0.62f}, {1.24f, 0.12f, 0.19f, 0.5f, 0.46f}};
    shape_hull(shaper, nose, COUNT_OF(nose), 0.2f, PAINT);
    shape_hull(shaper, bumper, COUNT_OF(bumper), 0, LIVERY_WHITE);
    const Section wing[] = {{-1.16f, 0.76f, 0.79f, 0.56f, 0.56f}, {-0.88f, 0.68f, 0.73f, 0.56f, 0.56f}};
    shape_hull(shaper, wing, COUNT_OF(wing), 0, PAINT);
    shape_box(shaper, vec(-0.74f, 0.36f, 0), vec(0.42f, 0.32f, 0.5f), DARK_METAL);

    shaper->mirror = true;
    shape_tube(shaper, vec(-0.85f, 0.45f, 0.12f), vec(-1, 0.73f, 0.3f), 0.035f, 0.03f, 4, DARK_METAL);
    shaper->pose = pose_at(vec(0, 0, 0.52f));
    const Section pod[] = {
        {-0.42f, 0.14f, 0.42f, 0.2f, 0.15f}, {0.1f, 0.14f, 0.38f, 0.2f, 0.15f}, {0.42f, 0.14f, 0.24f, 0.15f, 0.1f}};
    shape_hull(shaper, pod, COUNT_OF(pod), 0.2f, PAINT);
    shaper->pose = pose_at(vec(0, 0, 0));
    shaper->mirror = false;
}

static void shape_trim(Shaper *shaper)
{
    const Section seat[] = {
        {-0.56f, 0.45f, 0.66f, 0.22f, 0.18f}, {-0.42f, 0.2f, 0.56f, 0.27f, 0.25f}, {-0.2f, 0.2f, 0.34f, 0.27f, 0.27f}};
    shape_hull(shaper, seat, COUNT_OF(seat), 0, TYRE_RUBBER);
    shape_box(shaper, vec(-0.76f, 0.55f, 0), vec(0.26f, 0.08f, 0.36f), COLOUR_ACCENT | FINISH_GLOSS);
    shape_tube(shaper, vec(-0.7f, 0.24f, -0.55f), vec(-0.7f, 0.24f, 0.55f), 0.04f, 0.04f, 4, BRIGHT_METAL);
    shape_tube(shaper, vec(0.7f, 0.24f, -0.55f), vec(0.7f, 0.24f, 0.55f), 0.03f, 0.03f, 4, BRIGHT_METAL);
    shape_box(shaper, vec(-1.04f, 0.2f, 0), vec(0.1f, 0.12f, 0.9f), LIVERY_WHITE);
    shape_quad(shaper, vec(0.44f, 0.602f, -0.07f), vec(0.44f, 0.602f, 0.07f), vec(0.8f, 0.45f, 0.08f),
               vec(0.8f, 0.45f, -0.08f), LIVERY_WHITE);
    shaper->mirror = true;
    shape_tube(shaper, vec(-0.85f, 0.36f, 0.16f), vec(-1.18f, 0.44f, 0.24f), 0.055f, 0.095f, 6, BRIGHT_METAL);
    shape_tube(shaper, vec(-1.17f, 0.438f, 0.238f), vec(-1.185f, 0.442f, 0.241f), 0.065f, 0.065f, 6, COLOUR_INK);
    const Point fin[] = {{-1.2f, 0.68f}, {-0.85f, 0.64f}, {-0.95f, 0.8f}, {-1.22f, 0.88f}};
    shape_plate(shaper, fin, COUNT_OF(fin), 0.55f, 0.58f, LIVERY_WHITE);
    shaper->mirror = false;
}

static void init(void *state, Shaper *shaper)
{
    KartModels *models = state;
    shape_bodywork(shaper);
    shape_trim(shaper);
    models->bodies[SHAPE_STANDARD] = shape_finish(shaper);
    vehicle_body_shape(shaper, VEHICLE_KART, models->bodies);

    shape_bodywork(shaper);
    shape_tube(shaper, vec(-0.28f, 0.25f, 0), vec(-0.32f, 0.85f, 0), 0.2f, 0.24f, 5, PAINT);
    shape_ball(shaper, vec(-0.3f, 1.04f, 0), vec(0.19f, 0.19f, 0.19f), 5, LIVERY_WHITE);
    shaper->mirror = true;
    for (int i = -1; i <= 1; i += 2)
        shape_tube(shaper, vec((float)i * 0.7f, 0.24f, 0.46f), vec((float)i * 0.7f, 0.24f, 0.8f), 0.25f, 0.25f, 6,
                   TYRE_RUBBER);
    models->far_body = shape_finish(shaper);

    models->wheel = wheeled_shape_wheel(shaper, 1.1f, 0, COLOUR_ACCENT | FINISH_GLOSS);
    shaper->pose.rotation = quat_about(AXIS_Y, PI / 2);
    shape_ring(shaper, 0.16f, 0.05f, 6, DARK_METAL);
    models->steering_wheel = shape_finish(shaper);
    models->flame = wheeled_shape_flame(shaper);
}

static void mount_kart(void *state, Stage *stage, const Mount *mount)
{
    const KartModels *models = state;
    const Motion *motion = mount->motion;
    const VehicleSpec *vehicle = wheeled_tuning(stage, mount);
    const ChassisSpec *spec = &vehicle->kart.chassis;
    Pose body = {motion->position, motion->rotation};
    Vec3 travel = quat_unrotate(motion->rotation, motion->velocity);
    float roll = SLIDE_ROLL * clamp(travel.z / greater(fabsf(travel.x), 5), -0.6f, 0.6f);
    Pose ground = pose_joint(body, vec(0, -SHAPED_HEIGHT, 0), AXIS_X, roll);
    Vec3 scale = vec(spec->wheelbase / SHAPED_WHEELBASE, 1, spec->track_width / SHAPED_TRACK);
    // Only the standard body, which rivals drive, has a simpler one for far off.
    bool near = vehicle->shape != SHAPE_STANDARD || wheeled_is_near(stage, mount);
    stage_model_scaled(stage, near ? &models->bodies[vehicle->shape] : &models->far_body, ground, scale, mount->style);
    if (!mount->style.ghost) stage_blob(stage, motion->position, 1.1f);
    wheeled_draw_boost(stage, &models->flame, mount, ground, vec(-1.18f * scale.x, 0.44f, 0.24f * scale.z), 0.12f);
    if (!near) return;
    wheeled_draw_wheels(stage, &models->wheel, mount, body, spec, 1.45f);
    Vec3 wheel = vec(0.24f, 0.64f, 0);
    stage_model(stage, &models->steering_wheel, pose_joint(ground, wheel, AXIS_X, motion->steer), mount->style);
    FigurePose driver = wheeled_driver(stage, mount, vec(-0.26f, 0.35f, 0), wheel);
    if (!mount->wrecked) figure_draw(stage, ground, &driver, mount->style, figure_mien(stage, mount));
}

const Drawer drawer_kart = {
    .state_size = sizeof(KartModels), .init = init, .mount = mount_kart, .mounts = 1 << VEHICLE_KART};
