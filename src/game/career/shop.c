#include "game/career/shop.h"

#include "game/career/progress.h"
#include "game/run/loaded_level.h"

#include <stdio.h>
#include <string.h>

// A level holds about 25 coins, and a newcomer finds half. docs/garage.md gives the pace that these prices set.
static const struct {
    const char *name;
    VehicleKind kind;
    int price;
} models[] = {
    {"bike", VEHICLE_BIKE, 0},     {"wren", VEHICLE_BIKE, 50},    {"condor", VEHICLE_BIKE, 90},
    {"falcon", VEHICLE_BIKE, 140}, {"swift", VEHICLE_BIKE, 200},  {"car", VEHICLE_CAR, 0},
    {"bison", VEHICLE_CAR, 80},    {"cheetah", VEHICLE_CAR, 160}, {"kart", VEHICLE_KART, 0},
    {"hopper", VEHICLE_KART, 70},  {"comet", VEHICLE_KART, 130},
};
static const int upgrade_prices[UPGRADE_MAX_LEVEL] = {20, 30, 55};
enum { PAINT_PRICE = 10 };

enum { WARE_COUNT = COUNT_OF(models) + SHOP_KIND_COUNT * UPGRADE_COUNT * UPGRADE_MAX_LEVEL + PAINT_COUNT };

static Ware upgrade_ware(VehicleKind kind, Upgrade upgrade, int level)
{
    Ware ware = {
        .type = WARE_UPGRADE, .price = upgrade_prices[level - 1], .kind = kind, .upgrade = upgrade, .number = level};
    snprintf(ware.item, sizeof ware.item, "upgrade/%s/%s/%d", vehicle_kind_names[kind], upgrade_names[upgrade], level);
    return ware;
}

static void list_wares(Ware *ware)
{
    for (int i = 0; i < COUNT_OF(models); i++, ware++) {
        *ware =
            (Ware){.type = WARE_VEHICLE, .price = models[i].price, .kind = models[i].kind, .vehicle = models[i].name};
        snprintf(ware->item, sizeof ware->item, "vehicle/%s", models[i].name);
    }
    for (int kind = 0; kind < SHOP_KIND_COUNT; kind++)
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            for (int level = 1; level <= UPGRADE_MAX_LEVEL; level++)
                *ware++ = upgrade_ware((VehicleKind)kind, upgrade, level);
    for (int paint = 1; paint <= PAINT_COUNT; paint++, ware++) {
        *ware = (Ware){.type = WARE_PAINT, .price = PAINT_PRICE, .number = paint};
        snprintf(ware->item, sizeof ware->item, "paint/%d", paint);
    }
}

const Ware *shop_wares(int *count)
{
    static Ware wares[WARE_COUNT];
    if (wares[0].item[0] == '\0') list_wares(wares);
    *count = WARE_COUNT;
    return wares;
}

const Ware *shop_find(const char *item)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    for (int i = 0; i < count; i++)
        if (strcmp(wares[i].item, item) == 0) return &wares[i];
    return NULL;
}

bool shop_owns(const Save *save, const Ware *ware)
{
    return ware->price == 0 || save_find(save, TABLE_PURCHASES, &(Purchase){.item = ware->item}) != NULL;
}

int shop_upgrade_level(const Save *save, VehicleKind kind, Upgrade upgrade)
{
    int level = 0;
    for (; level < UPGRADE_MAX_LEVEL; level++) {
        Ware next = upgrade_ware(kind, upgrade, level + 1);
        if (!shop_owns(save, &next)) break;
    }
    return level;
}

static bool owns_vehicle(const Save *save, const char *name)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    for (const Ware *ware = wares; ware < wares + count; ware++)
        if (ware->type == WARE_VEHICLE && strcmp(ware->vehicle, name) == 0) return shop_owns(save, ware);
    return false;
}

bool shop_owns_loadout(const Save *save, const Loadout *loadout, unsigned kinds)
{
    for (int kind = 0; kind < SHOP_KIND_COUNT; kind++) {
        if ((kinds >> kind & 1) == 0) continue;
        if (loadout->vehicles[kind][0] != '\0' && !owns_vehicle(save, loadout->vehicles[kind])) return false;
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            if (loadout->upgrades[kind][upgrade] > shop_upgrade_level(save, (VehicleKind)kind, upgrade)) return false;
    }
    return true;
}

bool shop_can_buy(const Save *save, const Ware *ware)
{
    bool is_next =
        ware->type != WARE_UPGRADE || shop_upgrade_level(save, ware->kind, ware->upgrade) == ware->number - 1;
    return is_next && !shop_owns(save, ware) && progress_coins(save) >= ware->price;
}

typedef struct {
    char text[NAME_SIZE];
} Key;

/// The setting that holds one choice for one kind, such as "garage.bike.paint". Like every setting's, its value is
/// JSON.
static Key key_of(VehicleKind kind, WareType type)
{
    static const char *const choices[] = {
        [WARE_VEHICLE] = "vehicle", [WARE_UPGRADE] = "upgrades", [WARE_PAINT] = "paint"};
    Key key;
    snprintf(key.text, sizeof key.text, "garage.%s.%s", vehicle_kind_names[kind], choices[type]);
    return key;
}

static void set_choice(Store *store, VehicleKind kind, WareType type, const char *value)
{
    Key key = key_of(kind, type);
    store_set_setting(store, key.text, value);
}

static bool choice_is(const Save *save, VehicleKind kind, WareType type, const char *value)
{
    Key key = key_of(kind, type);
    return strcmp(save_setting(save, key.text, ""), value) == 0;
}

enum { CHOICE_SIZE = sizeof(((Ware *)NULL)->item) + 2 };

static const char *choice_of(const Ware *ware, char value[CHOICE_SIZE])
{
    snprintf(value, CHOICE_SIZE, "\"%.*s\"", (int)sizeof ware->item - 1, ware->item);
    return value;
}

static bool suits(const Ware *ware, VehicleKind kind)
{
    return ware->type == WARE_PAINT ? (unsigned)kind < SHOP_KIND_COUNT : ware->kind == kind;
}

bool shop_buy(Store *store, const Ware *ware, VehicleKind kind)
{
    return suits(ware, kind) && shop_can_buy(store_view(store), ware) && store_spend(store, ware->item, ware->price) &&
           shop_use(store, ware, kind);
}

bool shop_use(Store *store, const Ware *ware, VehicleKind kind)
{
    char value[CHOICE_SIZE];
    if (!suits(ware, kind) || !shop_owns(store_view(store), ware)) return false;
    set_choice(store, kind, ware->type, ware->type == WARE_UPGRADE ? "true" : choice_of(ware, value));
    return true;
}

void shop_strip_paint(Store *store, VehicleKind kind)
{
    set_choice(store, kind, WARE_PAINT, "null");
}

void shop_fit_upgrades(Store *store, VehicleKind kind, bool fitted)
{
    set_choice(store, kind, WARE_UPGRADE, fitted ? "true" : "false");
}

bool shop_upgrades_are_fitted(const Save *save, VehicleKind kind)
{
    return !choice_is(save, kind, WARE_UPGRADE, "false");
}

static void load_kind(const Save *save, VehicleKind kind, Loadout *loadout)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    for (const Ware *ware = wares; ware < wares + count; ware++) {
        char value[CHOICE_SIZE];
        // A starter is left unnamed, so that choosing it is the same as choosing nothing.
        if (ware->price == 0 || !suits(ware, kind) || !shop_owns(save, ware)) continue;
        if (!choice_is(save, kind, ware->type, choice_of(ware, value))) continue;
        if (ware->type == WARE_VEHICLE) snprintf(loadout->vehicles[kind], NAME_SIZE, "%s", ware->vehicle);
        if (ware->type == WARE_PAINT) loadout->paints[kind] = ware->number;
    }
    if (!shop_upgrades_are_fitted(save, kind)) return;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        loadout->upgrades[kind][upgrade] = shop_upgrade_level(save, kind, upgrade);
}

Loadout shop_loadout(const Save *save)
{
    Loadout loadout = {0};
    for (int kind = 0; kind < SHOP_KIND_COUNT; kind++) load_kind(save, (VehicleKind)kind, &loadout);
    return loadout;
}
