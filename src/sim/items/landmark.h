#pragma once

#include "sim/course/item.h"

// clang-format off
/// src/render/landmarks has a `landmark_NAME` for each.
#define LANDMARKS(X) \
    X(ship) X(crane) X(containers) X(lighthouse) X(drawbridge) X(wreck) X(pier) X(yachts) X(warehouses) \
    X(arch) X(town) X(train) X(gorge) X(twister) X(mine) X(serpent) \
    X(trees) X(waterfall) X(log) X(mill) X(toadstools) X(ferns) X(lanterns) X(hive) \
    X(ski_jump) X(stands) X(cable_car) X(crags) X(ice_cave) X(turbines) X(targets) \
    X(neon) X(traffic) X(rooftops) X(car_park) X(vault) X(helix) X(factory)
// clang-format on

typedef struct {
    int32_t kind; // its place among LANDMARKS
    float length; // m along the track over which it is repeated
    float size;
} LandmarkItem;
