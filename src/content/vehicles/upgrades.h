#pragma once

#include "content/vehicles/vehicle_spec.h"

typedef enum { UPGRADE_ENGINE, UPGRADE_GRIP, UPGRADE_SUSPENSION, UPGRADE_COUNT } Upgrade;

enum { UPGRADE_MAX_LEVEL = 3, PAINT_COUNT = 8 };

/// `paint` runs from 1 to PAINT_COUNT.
Vec3 paint_colour(int paint);

/// By Upgrade, then NULL.
extern const char *const upgrade_names[];

/// Improves a vehicle by these levels, each from 0 to UPGRADE_MAX_LEVEL. The runner has no upgrades.
void upgrades_apply(VehicleSpec *spec, const int32_t levels[UPGRADE_COUNT]);
