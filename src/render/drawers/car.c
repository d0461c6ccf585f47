// The car: an open rally raider, with a roll cage and a wing, so that its driver and its springs are in sight.
// It is shaped at the starter's size with the ground at y = 0, and stretched to fit a tuned one.

#include "render/drawer.h"
#include "render/models/heroes.h"
#include "render/models/vehicle_bodies.h"
#include "render/models/wheeled.h"

#define SHAPED_WHEELBASE 2.7f
#define SHAPED_TRACK 1.72f
#define SHAPED_HEIGHT 0.58f // of the centre of mass

#define GLASS (0x8fd8f5u | FINISH_GLOSS)
#define HEADLAMP (0xfff6cfu | FINISH_GLOW)
#define TAIL_LAMP (0xff2f45u | FINISH_GLOW)

typedef struct {
    Model bodies[SHAPE_COUNT], far_body, wheel, spring, flame;
} CarModels;

static const Section BONNET[] = {
    {0.45f, 0.36f, 0.97f, 0.66f, 0.62f},
    {1.2f, 0.36f, 0.9f, 0.62f, 0.6f},
    {1.75f, 0.4f, 0.74f, 0.6f, 0.55f},
    {2, 0.46f, 0.6f, 0.5f, 0.45f},
};
static const Section TAIL[] = {
    {-1.9f, 0.56f, 0.92f, 0.6f, 0.62f},
    {-1.5f, 0.38f, 1, 0.62f, 0.62f},
    {-0.6f, 0.36f, 1.06f, 0.66f, 0.58f},
};

static void shape_bodywork(Shaper *shaper)
{
    shape_hull(shaper, BONNET, COUNT_OF(BONNET), 0.14f, PAINT);
    shape_hull(shaper, TAIL, COUNT_OF(TAIL), 0.14f, PAINT);
    shape_box(shaper, vec(0, 0.42f, 0), vec(3.3f, 0.24f, 1.2f), DARK_METAL);
    const Section wing[] = {{-2.08f, 1.42f, 1.46f, 0.92f, 0.92f}, {-1.6f, 1.3f, 1.37f, 0.92f, 0.92f}};
    shape_hull(shaper, wing, COUNT_OF(wing), 0, LIVERY_WHITE);

    shaper->mirror = true;
    const Point door[] = {{-0.9f, 0.34f}, {0.9f, 0.34f}, {0.72f, 0.88f}, {-0.1f, 0.8f}, {-0.8f, 0.98f}};
    shape_plate(shaper, door, COUNT_OF(door), 0.56f, 0.86f, PAINT);
    // The mudguards stand clear of the wheels at full bump.
    shaper->pose = pose_at(vec(0, 0, 0.77f));
    const Section front[] = {{0.7f, 0.72f, 0.86f, 0.16f, 0.12f},
                             {1.05f, 0.88f, 1, 0.25f, 0.2f},
                             {1.6f, 0.86f, 0.96f, 0.25f, 0.2f},
                             {1.92f, 0.64f, 0.72f, 0.2f, 0.16f}};
    const Section rear[] = {{-1.92f, 0.78f, 0.96f, 0.22f, 0.18f},
                            {-1.6f, 0.88f, 1.04f, 0.27f, 0.2f},
                            {-1.05f, 0.88f, 1.05f, 0.27f, 0.2f},
                            {-0.72f, 0.74f, 0.92f, 0.14f, 0.1f}};
    shape_hull(shaper, front, COUNT_OF(front), 0, PAINT);
    shape_hull(shaper, rear, COUNT_OF(rear), 0, PAINT);
    shaper->pose = pose_at(vec(0, 0, 0));
    shape_box(shaper, vec(-1.92f, 0.85f, 0.66f), vec(0.05f, 0.11f, 0.52f), TAIL_LAMP);
    const Point fin[] = {{-2.12f, 1.3f}, {-1.55f, 1.22f}, {-1.7f, 1.47f}, {-2.16f, 1.58f}};
    shape_plate(shaper, fin, COUNT_OF(fin), 0.91f, 0.95f, PAINT);
    shape_tube(shaper, vec(-1.55f, 0.95f, 0.42f), vec(-1.8f, 1.37f, 0.42f), 0.06f, 0.04f, 4, DARK_METAL);
    shaper->mirror = false;
}

/// A white band along the top of a hull.
static void shape_stripe(Shaper *shaper, const Section *sections, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        const Section *from = &sections[i], *to = from + 1;
        shape_quad(shaper, vec(from->x, from->top + 0.01f, 0.06f), vec(from->x, from->top + 0.01f, 0.26f),
                   vec(to->x, to->top + 0.01f, 0.26f), vec(to->x, to->top + 0.01f, 0.06f), LIVERY_WHITE);
    }
}

static void shape_trim(Shaper *shaper)
{
    const Section screen[] = {{0.34f, 1.16f, 1.2f, 0.5f, 0.5f}, {0.62f, 0.93f, 0.97f, 0.58f, 0.58f}};
    shape_hull(shaper, screen, COUNT_OF(screen), 0, GLASS);
    shape_box(shaper, vec(1.95f, 0.42f, 0), vec(0.26f, 0.12f, 1.3f), DARK_METAL);
    shape_box(shaper, vec(-1.82f, 0.5f, 0), vec(0.22f, 0.2f, 1.1f), DARK_METAL);
    shape_box(shaper, vec(-1.91f, 0.74f, 0), vec(0.03f, 0.16f, 0.46f), LIVERY_WHITE);
    shape_tube(shaper, vec(-0.62f, 1.58f, -0.42f), vec(-0.62f, 1.58f, 0.42f), 0.05f, 0.05f, 4, DARK_METAL);

    shaper->mirror = true;
    shape_stripe(shaper, BONNET, COUNT_OF(BONNET));
    shape_stripe(shaper, TAIL, COUNT_OF(TAIL));
    shape_tube(shaper, vec(-0.62f, 0.95f, 0.6f), vec(-0.62f, 1.6f, 0.42f), 0.05f, 0.05f, 4, DARK_METAL);
    shape_tube(shaper, vec(-0.62f, 1.58f, 0.42f), vec(-1.35f, 1, 0.52f), 0.04f, 0.04f, 4, DARK_METAL);
    shape_tube(shaper, vec(-0.6f, 1.68f, 0.2f), vec(-0.5f, 1.68f, 0.2f), 0.06f, 0.09f, 5, HEADLAMP);
    shape_tube(shaper, vec(-1.7f, 0.56f, 0.34f), vec(-2.04f, 0.56f, 0.34f), 0.08f, 0.1f, 6, BRIGHT_METAL);
    shape_box(shaper, vec(1.92f, 0.66f, 0.72f), vec(0.08f, 0.1f, 0.34f), HEADLAMP);
    shape_tube(shaper, vec(0, 0.58f, 0.85f), vec(0, 0.58f, 0.87f), 0.2f, 0.2f, 8, LIVERY_WHITE);
    shaper->mirror = false;
}

static void init(void *state, Shaper *shaper)
{
    CarModels *models = state;
    shape_bodywork(shaper);
    shape_trim(shaper);
    models->bodies[SHAPE_STANDARD] = shape_finish(shaper);
    vehicle_body_shape(shaper, VEHICLE_CAR, models->bodies);

    shape_bodywork(shaper);
    shape_ball(shaper, vec(-0.2f, 1.25f, 0), vec(0.2f, 0.2f, 0.2f), 5, LIVERY_WHITE);
    shaper->mirror = true;
    for (int i = -1; i <= 1; i += 2)
        shape_tube(shaper, vec((float)i * 1.35f, 0.38f, 0.68f), vec((float)i * 1.35f, 0.38f, 1.04f), 0.4f, 0.4f, 6,
                   TYRE_RUBBER);
    models->far_body = shape_finish(shaper);

    models->wheel = wheeled_shape_wheel(shaper, 0.95f, 5, LIVERY_WHITE);
    shape_tube(shaper, vec(0, 0, 0), vec(1, 0, 0), 0.06f, 0.06f, 4, COLOUR_ACCENT);
    models->spring = shape_finish(shaper);
    models->flame = wheeled_shape_flame(shaper);
}

static void draw_springs(Stage *stage, const CarModels *models, const Mount *mount, Pose body, const ChassisSpec *spec)
{
    for (int i = 0; i < MAX_WHEELS; i++) {
        Vec3 hub = wheeled_hub(mount->motion, pose_at(vec(0, 0, 0)), spec, i).position;
        Vec3 from = pose_point(body, hub);
        Vec3 to = pose_point(body, vec(hub.x, 0.1f, hub.z * 0.5f));
        stage_model_scaled(stage, &models->spring, pose_toward(from, to, AXIS_X), vec(vec_distance(from, to), 1, 1),
                           mount->style);
    }
}

static void mount_car(void *state, Stage *stage, const Mount *mount)
{
    const CarModels *models = state;
    const Motion *motion = mount->motion;
    const VehicleSpec *vehicle = wheeled_tuning(stage, mount);
    const ChassisSpec *spec = &vehicle->car.chassis;
    Pose body = {motion->position, motion->rotation};
    Pose ground = pose_join(body, pose_at(vec(0, -SHAPED_HEIGHT, 0)));
    Vec3 scale = vec(spec->wheelbase / SHAPED_WHEELBASE, 1, spec->track_width / SHAPED_TRACK);
    // Only the standard body, which rivals drive, has a simpler one for far off.
    bool near = vehicle->shape != SHAPE_STANDARD || wheeled_is_near(stage, mount);
    stage_model_scaled(stage, near ? &models->bodies[vehicle->shape] : &models->far_body, ground, scale, mount->style);
    if (!mount->style.ghost) stage_blob(stage, motion->position, 1.7f);
    wheeled_draw_boost(stage, &models->flame, mount, ground, vec(-2.04f * scale.x, 0.56f, 0.34f * scale.z), 0.16f);
    if (!near) return;
    wheeled_draw_wheels(stage, &models->wheel, mount, body, spec, 1.15f);
    draw_springs(stage, models, mount, body, spec);
    // The hare's ears clear the wing and the cage, but the other heroes need a cushion to be seen.
    float seat = mount->player && stage->view.looks.rider != HERO_HARE ? 0.98f : 0.62f;
    FigurePose driver = wheeled_driver(stage, mount, vec(-0.3f, seat, 0), vec(0.2f, 1, 0));
    if (!mount->wrecked) figure_draw(stage, ground, &driver, mount->style, figure_mien(stage, mount));
}

const Drawer drawer_car = {
    .state_size = sizeof(CarModels), .init = init, .mount = mount_car, .mounts = 1 << VEHICLE_CAR};
