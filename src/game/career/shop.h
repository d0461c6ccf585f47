#pragma once

// What coins buy, and what the player has chosen to ride.
//
// A vehicle is bought alone. An upgrade fits every vehicle of its kind, and a paint every vehicle. Choices are stored
// as settings, and count only while the player owns what they name.

#include "save/store/store.h"
#include "sim/course/course.h"

/// The kinds that the garage holds come first: the runner has no models or upgrades.
enum { SHOP_KIND_COUNT = VEHICLE_RUNNER };

typedef enum { WARE_VEHICLE, WARE_UPGRADE, WARE_PAINT } WareType;

typedef struct {
    char item[2 * NAME_SIZE]; // its key in the save: "vehicle/NAME", "upgrade/bike/engine/1" or "paint/3"
    WareType type;
    int price;           // coins; the starters cost 0 and are always owned
    VehicleKind kind;    // of a vehicle or an upgrade
    const char *vehicle; // a vehicle's file name
    Upgrade upgrade;
    int number; // an upgrade's level or a paint's number, from 1
} Ware;

/// Every ware: vehicles by kind and price, then upgrades by kind, part and level, then paints.
const Ware *shop_wares(int *count);
/// NULL if there is no such ware.
const Ware *shop_find(const char *item);

bool shop_owns(const Save *save, const Ware *ware);
/// How many levels of an upgrade the player owns, fitted or not.
int shop_upgrade_level(const Save *save, VehicleKind kind, Upgrade upgrade);

/// Whether the player owns the vehicles and upgrades that a loadout has for these kinds (bits 1 << VehicleKind).
bool shop_owns_loadout(const Save *save, const Loadout *loadout, unsigned kinds);

/// Whether the player lacks it, has the coins, and owns the level of an upgrade before it.
bool shop_can_buy(const Save *save, const Ware *ware);

/// Pays for it, and puts it to use on a vehicle of this kind. False, and nothing changes, unless shop_can_buy.
bool shop_buy(Store *store, const Ware *ware, VehicleKind kind);

/// Puts an owned ware to use on a vehicle of this kind. False if it is not owned, or does not suit that kind.
bool shop_use(Store *store, const Ware *ware, VehicleKind kind);
/// Goes back to the vehicle's own colour.
void shop_strip_paint(Store *store, VehicleKind kind);

/// Upgrades can be left off, so that a starter's record can still be tried for.
void shop_fit_upgrades(Store *store, VehicleKind kind, bool fitted);
bool shop_upgrades_are_fitted(const Save *save, VehicleKind kind);

/// What the player rides.
Loadout shop_loadout(const Save *save);
