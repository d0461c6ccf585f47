// The page's `bench=bullets` scene.

#include "app/web/bridge.h"
#include "bench/bullet_scene.h"

extern const struct Drawer drawer_bullets;

static void step(void *scene)
{
    bullet_scene_step(scene);
}

BRIDGE_CALL(bench_bullets)
{
    int count = clamp_int(args->count, 1, BULLET_CAPACITY);
    BulletScene *scene =
        bullet_scene_open(&page.bench, args->fight ? BULLET_SCENE_FIGHT : BULLET_SCENE_SHEET, count, &call->error);
    if (!scene) return false;
    app_exhibit((Exhibit){SCENE_BENCH, scene, scene->course, scene->world, NULL, step});
    app_view()->solo.drawer = &drawer_bullets;
    app_view()->solo.camera = bullet_scene_sheet_camera;
    return true;
}
