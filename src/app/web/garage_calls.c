// The calls behind web/garage/: the shop's wares, their figures, and the turning preview.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/career/ratings.h"
#include "game/career/shop.h"
#include "sim/tick.h"

#include <stdio.h>
#include <string.h>

#define TURN_RATE 0.45f // radians/s

#define SHOWROOM_LEVEL \
    "{\"format\":1,\"vehicle\":\"%s\",\"world\":\"%s\",\"track\":[{\"piece\":\"straight\",\"length\":60," \
    "\"width\":26}]}"

static struct {
    LoadedLevel *loaded; // NULL while the garage is shut
    Arena arena;
    World *world;
} showroom;

static VehicleKind kind_argument(const Request *call)
{
    for (int kind = 0; kind < SHOP_KIND_COUNT; kind++)
        if (name_equals(call_string(call, "kind", ""), vehicle_kind_names[kind])) return (VehicleKind)kind;
    return VEHICLE_BIKE;
}

static void write_ratings(Text *text, const char *key, Ratings ratings)
{
    text_print(text, ",\"%s\":", key);
    for (int i = 0; i < RATING_COUNT; i++) text_print(text, "%s%.3f", i > 0 ? "," : "[", (double)ratings.values[i]);
    text_print(text, "]");
}

static void write_colour(Text *text, Vec3 colour)
{
    text_print(text, ",\"colour\":\"rgb(%.0f %.0f %.0f)\"", (double)(255 * colour.x), (double)(255 * colour.y),
               (double)(255 * colour.z));
}

/// Its figures as it would be ridden, and with each upgrade's next level too.
static void write_vehicle(Text *text, const Save *save, const Ware *ware, const Loadout *loadout)
{
    const VehicleSpec *spec = library_vehicle(app_library(), ware->vehicle);
    const char *chosen = loadout->vehicles[ware->kind];
    bool in_use = chosen[0] != '\0' ? name_equals(chosen, ware->vehicle) : ware->price == 0;
    text_print(text, ",\"type\":\"vehicle\",\"inUse\":%s,\"title\":", json_truth(in_use));
    text_quote(text, spec->title);
    write_colour(text, spec->paint);
    write_ratings(text, "ratings", ratings_of(spec, loadout->upgrades[ware->kind]));
    for (Upgrade next = 0; next < UPGRADE_COUNT; next++) {
        int32_t levels[UPGRADE_COUNT];
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            levels[upgrade] = shop_upgrade_level(save, ware->kind, upgrade) + (upgrade == next);
        write_ratings(text, upgrade_names[next], ratings_of(spec, levels));
    }
}

/// All that the garage shows for one kind of vehicle.
BRIDGE_CALL(garage)
{
    const Save *save = store_view(store_home());
    VehicleKind kind = kind_argument(call);
    Loadout loadout = shop_loadout(save);
    Text *reply = &call->reply;
    text_print(reply, "{\"fitted\":%s", json_truth(shop_upgrades_are_fitted(save, kind)));
    write_ratings(reply, "most", ratings_most(app_library(), kind));
    text_print(reply, ",\"wares\":[");
    int count = 0, written = 0;
    const Ware *wares = shop_wares(&count);
    for (const Ware *ware = wares; ware < wares + count; ware++) {
        if (ware->type != WARE_PAINT && ware->kind != kind) continue;
        text_print(reply, "%s{\"item\":\"%s\",\"price\":%d,\"number\":%d,\"owned\":%s,\"canBuy\":%s",
                   written++ > 0 ? "," : "", ware->item, ware->price, ware->number, json_truth(shop_owns(save, ware)),
                   json_truth(shop_can_buy(save, ware)));
        if (ware->type == WARE_VEHICLE) write_vehicle(reply, save, ware, &loadout);
        if (ware->type == WARE_UPGRADE) text_print(reply, ",\"type\":\"%s\"", upgrade_names[ware->upgrade]);
        if (ware->type == WARE_PAINT) {
            text_print(reply, ",\"type\":\"paint\",\"inUse\":%s", json_truth(loadout.paints[kind] == ware->number));
            write_colour(reply, paint_colour(ware->number));
        }
        text_print(reply, "}");
    }
    text_print(reply, "]}");
    return true;
}

/// Whether the coins would buy a vehicle or an upgrade of this kind.
BRIDGE_CALL(garage_has_offer)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    bool has_offer = false;
    for (const Ware *ware = wares; ware < wares + count; ware++)
        if (ware->type != WARE_PAINT && ware->kind == kind_argument(call))
            has_offer |= shop_can_buy(store_view(store_home()), ware);
    text_print(&call->reply, "%s", json_truth(has_offer));
    return true;
}

BRIDGE_CALL(garage_buy)
{
    const Ware *ware = shop_find(call_string(call, "item", ""));
    text_print(&call->reply, "%s", json_truth(ware != NULL && shop_buy(store_home(), ware, kind_argument(call))));
    return true;
}

BRIDGE_CALL(garage_use)
{
    const Ware *ware = shop_find(call_string(call, "item", ""));
    if (ware != NULL) shop_use(store_home(), ware, kind_argument(call));
    return true;
}

BRIDGE_CALL(garage_strip_paint)
{
    shop_strip_paint(store_home(), kind_argument(call));
    return true;
}

BRIDGE_CALL(garage_fit)
{
    shop_fit_upgrades(store_home(), kind_argument(call), call_flag(call, "fitted", true));
    return true;
}

static void turn_showroom(void *context)
{
    (void)context;
    View *view = app_view();
    if (!view->reduced_motion) view->showcase_turn = wrap_angle(view->showcase_turn + TURN_RATE * view->seconds);
}

/// Shows a vehicle in a paint, owned or not, in place of the open level.
BRIDGE_CALL(garage_show)
{
    static const char *const worlds[SHOP_KIND_COUNT] = {"harbour", "canyon", "city"};
    const Ware *ware = shop_find(call_string(call, "item", ""));
    if (ware == NULL || ware->type != WARE_VEHICLE) return call_refuse(call, "There is no such vehicle.");
    Text level = {.arena = call->arena};
    text_print(&level, SHOWROOM_LEVEL, vehicle_kind_names[ware->kind], worlds[ware->kind]);
    Setup setup = {.custom = {CUSTOM_LEVEL_PATH, level.data, level.size}};
    snprintf(setup.loadout.vehicles[ware->kind], NAME_SIZE, "%s", ware->vehicle);
    setup.loadout.paints[ware->kind] = clamp_int(call_int(call, "paint", 0), 0, PAINT_COUNT);
    if (showroom.loaded != NULL && showroom.loaded->identity == setup_identity(&setup)) return true;

    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (loaded == NULL) return false;
    if (showroom.world == NULL) showroom.world = ARENA_NEW(&showroom.arena, World, 1);
    world_start(showroom.world, loaded->course);
    // It settles on its springs.
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) world_step(showroom.world, loaded->course, (Input){0});
    app_exhibit((Exhibit){.course = loaded->course, .world = showroom.world, .step = turn_showroom});
    level_unload(showroom.loaded);
    showroom.loaded = loaded;
    return true;
}

/// Ends the preview. Unless something else has taken the picture, the open level starts again with the new loadout.
BRIDGE_CALL(garage_close)
{
    Session *session = app_session();
    if (app_world() == showroom.world) {
        Setup setup = setup_copy(call->arena, &session->loaded->setup);
        setup.loadout = shop_loadout(store_view(store_home()));
        setup.tuning = (AssetList){0};
        if (!session_open(session, &setup, &call->error)) session_restart(session);
    }
    level_unload(showroom.loaded);
    arena_free(&showroom.arena);
    showroom.loaded = NULL;
    showroom.world = NULL;
    app_view()->showcase_turn = 0;
    return true;
}
