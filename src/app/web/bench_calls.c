// The page's `bench=bullets` scene.

#include "app/app.h"
#include "app/web/bridge.h"
#include "bench/bullet_scene.h"

static void step(void *scene)
{
    bullet_scene_step(scene);
}

BRIDGE_CALL(bench_bullets)
{
    static Arena arena; // the scene stays for as long as the page does
    int count = clamp_int(call_int(call, "count", 50000), 1, BULLET_CAPACITY);
    BulletScene *scene = bullet_scene_open(&arena, BULLET_SCENE_SHEET, count, &call->error);
    if (!scene) return false;
    app_exhibit((Exhibit){scene, scene->course, scene->world, step});
    app_view()->bullets_only = true;
    return true;
}
