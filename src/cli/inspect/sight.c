#include "cli/inspect/sight.h"

#include "sim/things/scene.h"

static const Screen SCREENS[] = {{640, 360}, {375, 553}, {360, 800}, {768, 768}, {2560, 800}};
static const float EDGE = 0.92f;   // of the way from the picture's middle to its edge, which the rider stays within
static const float CROWDED = 1.2f; // m: from any nearer, the eye is all but inside the rider
static const int MOST_BLIND = 30;  // ticks

static bool is_in_picture(const Camera *camera, Vec3 point)
{
    Vec3 line = vec_sub(point, camera->eye);
    float depth = EDGE * vec_dot(line, camera->forward);
    return fabsf(vec_dot(line, camera->right)) < depth * camera->tan_across &&
           fabsf(vec_dot(line, camera->up)) < depth * camera->tan_up;
}

const Screen *sight_observe(Sight *sight, const World *world, const Course *course)
{
    if (world->phase == PHASE_RIDING && world->phase_ticks == 0)
        director_cut(&sight->director, world, course);
    else
        director_step(&sight->director, world, course);
    if (world->phase != PHASE_RIDING) {
        sight->blind_ticks = 0;
        return NULL;
    }
    const Scene scene = scene_now(world, course);
    Vec3 rider = vehicle_centre(&world->player);
    for (const Screen *screen = SCREENS; screen < SCREENS + COUNT_OF(SCREENS); screen++) {
        const View view = {.width = screen->width, .height = screen->height, .alpha = 1, .camera = CAMERA_CHASE};
        Camera camera = director_camera(&sight->director, world, course, &view, 0, 0, 1000);
        bool is_crowded = vec_distance(camera.eye, rider) < CROWDED;
        if (screen == SCREENS) {
            bool is_blind = is_crowded || !scene_has_sight(&scene, camera.eye, vec_along(rider, camera.up, 0.3f));
            sight->blind_ticks = is_blind ? sight->blind_ticks + 1 : 0;
        }
        if (sight->blind_ticks > MOST_BLIND || (!is_crowded && !is_in_picture(&camera, rider))) return screen;
    }
    return NULL;
}
