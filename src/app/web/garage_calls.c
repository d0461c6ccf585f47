// The garage's calls: web/bridge/calls/garage.js.

#include "app/web/bridge.h"
#include "game/career/ratings.h"

static VehicleKind kind_named(const char *name)
{
    return (VehicleKind)(name_index(name, vehicle_kind_names, SHOP_KIND_COUNT) % SHOP_KIND_COUNT);
}

static void put_ratings(JsonWriter *json, const char *key, Ratings ratings)
{
    json_begin_list(json, key);
    for (int i = 0; i < RATING_COUNT; i++) json_put_rounded(json, NULL, ratings.values[i], 3);
    json_end_list(json);
}

static void put_colour(JsonWriter *json, Vec3 colour)
{
    Vec3 full = vec_scale(colour, 255);
    json_put_printed(json, "colour", "rgb(%.0f %.0f %.0f)", (double)full.x, (double)full.y, (double)full.z);
}

static void put_vehicle(JsonWriter *json, const Save *save, const Ware *ware, const Loadout *loadout)
{
    const VehicleSpec *spec = library_vehicle(app_library(), ware->vehicle);
    const char *chosen = loadout->vehicles[ware->kind];
    json_put_string(json, "type", "vehicle");
    json_put_flag(json, "inUse", chosen[0] != '\0' ? name_equals(chosen, ware->vehicle) : ware->price == 0);
    json_put_string(json, "title", spec->title);
    put_colour(json, spec->paint);
    put_ratings(json, "ratings", ratings_of(spec, loadout->upgrades[ware->kind]));
    for (Upgrade next = 0; next < UPGRADE_COUNT; next++) {
        int32_t levels[UPGRADE_COUNT];
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            levels[upgrade] = shop_upgrade_level(save, ware->kind, upgrade) + (upgrade == next);
        put_ratings(json, upgrade_names[next], ratings_of(spec, levels));
    }
}

BRIDGE_CALL(garage)
{
    const Save *save = store_view(store_home());
    VehicleKind kind = kind_named(args->kind);
    Loadout loadout = shop_loadout(save);
    json_begin_object(reply, NULL);
    json_put_flag(reply, "fitted", shop_upgrades_are_fitted(save, kind));
    put_ratings(reply, "most", ratings_most(app_library(), kind));
    json_begin_list(reply, "wares");
    int count = 0;
    const Ware *wares = shop_wares(&count);
    for (const Ware *ware = wares; ware < wares + count; ware++) {
        if (ware->type != WARE_PAINT && ware->kind != kind) continue;
        json_begin_object(reply, NULL);
        json_put_string(reply, "item", ware->item);
        json_put_int(reply, "price", ware->price);
        json_put_int(reply, "number", ware->number);
        json_put_flag(reply, "owned", shop_owns(save, ware));
        json_put_flag(reply, "canBuy", shop_can_buy(save, ware));
        if (ware->type == WARE_VEHICLE) put_vehicle(reply, save, ware, &loadout);
        if (ware->type == WARE_UPGRADE) json_put_string(reply, "type", upgrade_names[ware->upgrade]);
        if (ware->type == WARE_PAINT) {
            json_put_string(reply, "type", "paint");
            json_put_flag(reply, "inUse", loadout.paints[kind] == ware->number);
            put_colour(reply, paint_colour(ware->number));
        }
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(garage_has_offer)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    bool has_offer = false;
    for (const Ware *ware = wares; ware < wares + count; ware++)
        if (ware->type != WARE_PAINT && ware->kind == kind_named(args->kind))
            has_offer |= shop_can_buy(store_view(store_home()), ware);
    json_put_flag(reply, NULL, has_offer);
    return true;
}

BRIDGE_CALL(garage_buy)
{
    const Ware *ware = shop_find(args->item);
    json_put_flag(reply, NULL, ware != NULL && shop_buy(store_home(), ware, kind_named(args->kind)));
    return true;
}

BRIDGE_CALL(garage_use)
{
    const Ware *ware = shop_find(args->item);
    if (ware != NULL) shop_use(store_home(), ware, kind_named(args->kind));
    return true;
}

BRIDGE_CALL(garage_strip_paint)
{
    shop_strip_paint(store_home(), kind_named(args->kind));
    return true;
}

BRIDGE_CALL(garage_fit)
{
    shop_fit_upgrades(store_home(), kind_named(args->kind), args->fitted);
    return true;
}

BRIDGE_CALL(garage_show)
{
    const Ware *ware = shop_find(args->item);
    if (ware == NULL || ware->type != WARE_VEHICLE) return error_set(&call->error, "There is no such vehicle.");
    return showroom_show(&page.showroom, ware, args->paint, &call->error);
}

BRIDGE_CALL(garage_close)
{
    showroom_close(&page.showroom);
    return true;
}
