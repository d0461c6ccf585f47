// The page's `bench=bullets` scene.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/barrage.h"

static void step(void *barrage)
{
    barrage_step(barrage);
}

BRIDGE_CALL(bench_bullets)
{
    static Arena arena; // the scene stays for as long as the page does
    int count = clamp_int(call_int(call, "count", 50000), 1, BULLET_CAPACITY);
    Barrage *barrage = barrage_open(&arena, BARRAGE_SHEET, count, &call->error);
    if (!barrage) return false;
    app_exhibit((Exhibit){barrage, barrage->course, barrage->world, step});
    app_view()->bullets_only = true;
    return true;
}
