#include "app/showroom.h"

#include "app/app.h"
#include "game/run/worlds.h"
#include "sim/tick.h"

#include <stdio.h>

#define TURN_RATE 0.45f // radians/s

#define SHOWROOM_LEVEL \
    "{\"format\":1,\"vehicle\":\"%s\",\"world\":\"%s\",\"track\":[{\"piece\":\"straight\",\"length\":60," \
    "\"width\":26}]}"

static void turn(void *context)
{
    (void)context;
    View *view = app_view();
    if (!view->reduced_motion) view->showcase_turn = wrap_angle(view->showcase_turn + TURN_RATE * view->seconds);
}

bool showroom_show(Showroom *showroom, const Ware *vehicle, int paint, Error *error)
{
    static const char *const worlds[SHOP_KIND_COUNT] = {"harbour", "canyon", "city"};
    char level[2 * TEXT_SIZE];
    int size = snprintf(level, sizeof level, SHOWROOM_LEVEL, vehicle_kind_names[vehicle->kind], worlds[vehicle->kind]);
    Setup setup = {.custom = {CUSTOM_LEVEL_PATH, level, (size_t)size}};
    snprintf(setup.loadout.vehicles[vehicle->kind], NAME_SIZE, "%s", vehicle->vehicle);
    setup.loadout.paints[vehicle->kind] = clamp_int(paint, 0, PAINT_COUNT);
    if (app_scene_owner() == SCENE_GARAGE && showroom->loaded->identity == setup_identity(&setup)) return true;

    LoadedLevel *loaded = level_load(&setup, error);
    if (loaded == NULL) return false;
    if (showroom->world == NULL) showroom->world = world_new();
    world_start(showroom->world, loaded->course);
    // It settles on its springs.
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) world_step(showroom->world, loaded->course, (Input){0});
    app_exhibit((Exhibit){SCENE_GARAGE, NULL, loaded->course, showroom->world, turn, NULL});
    level_unload(showroom->loaded);
    showroom->loaded = loaded;
    return true;
}

void showroom_close(Showroom *showroom)
{
    // The scene must be given back even if the level is refused on the new vehicles.
    if (app_scene_owner() == SCENE_GARAGE && !seat_reopen(app_seat(), store_view(store_home()), &(Error){0}))
        session_cut(app_session());
    level_unload(showroom->loaded);
    world_free(showroom->world);
    *showroom = (Showroom){0};
}
