#include "game/editor/kits.h"

// clang-format off
const Kit piece_kits[] = {
    {"straight", JSON_TEXT([{"piece": "straight", "length": 50}])},
    {"left", JSON_TEXT([{"piece": "curve", "angle": -45, "radius": 60, "bank": 15, "rails": "both"}])},
    {"right", JSON_TEXT([{"piece": "curve", "angle": 45, "radius": 60, "bank": 15, "rails": "both"}])},
    {"jump", JSON_TEXT([{"piece": "ramp", "length": 12, "rise": 2}, {"piece": "gap", "length": 16, "rise": -2},
                        {"piece": "straight", "length": 70}])},
    {"loop", JSON_TEXT([{"piece": "straight", "length": 30, "rails": "both",
                         "items": [{"item": "boost", "at": 15, "width": 0}]},
                        {"piece": "loop", "radius": 9, "rails": "both"},
                        {"piece": "straight", "length": 40, "rails": "both"}])},
    {"fork", JSON_TEXT([{"piece": "straight", "length": 30, "width": 16, "rails": "both"},
                        {"piece": "fork", "angle": -45, "items": [{"item": "boost", "at": 40, "side": -4}]}])},
    {"corkscrew", JSON_TEXT([{"piece": "corkscrew", "rails": "both"}])},
    {"wallride", JSON_TEXT([{"piece": "wallride", "rails": "both"}])},
    {"pipe", JSON_TEXT([{"piece": "pipe", "rails": "both"}])},
    {"bridge", JSON_TEXT([{"piece": "gap", "length": 60, "items": [{"item": "bridge", "at": 30}]},
                          {"piece": "straight", "length": 20}])},
    {"hill", JSON_TEXT([{"piece": "straight", "length": 60, "rise": 6}])},
    {"dip", JSON_TEXT([{"piece": "straight", "length": 60, "rise": -6}])},
    {"hairpin", JSON_TEXT([{"piece": "curve", "angle": 180, "radius": 40, "bank": 25, "rails": "both"}])},
    {"ramp", JSON_TEXT([{"piece": "ramp", "length": 12, "rise": 2}])},
    {"gap", JSON_TEXT([{"piece": "gap", "length": 8, "rise": -2}, {"piece": "straight", "length": 30}])},
    {0},
};

const Kit item_kits[] = {
    {"turret", JSON_TEXT([{"item": "turret", "side": -8}])},
    {"coin", JSON_TEXT([{"item": "coin"}])},
    {"checkpoint", JSON_TEXT([{"item": "checkpoint", "side": 0}])},
    {"boost", JSON_TEXT([{"item": "boost"}])},
    {"crate", JSON_TEXT([{"item": "crate", "stack": 3, "across": 3, "pyramid": true}])},
    {"front", JSON_TEXT([{"item": "front", "side": 0}])},
    {"border", JSON_TEXT([{"item": "border", "side": 0, "world": "canyon"}])},
    {"landmark", JSON_TEXT([{"item": "landmark", "side": 0, "kind": "crane"}])},
    {"structure", JSON_TEXT([{"item": "structure", "height": 0.03}])},
    {"target", JSON_TEXT([{"item": "target", "side": 0, "height": 1.5}])},
    {"region", JSON_TEXT([{"item": "region", "terrain": "mud"}])},
    {"relay", JSON_TEXT([{"item": "relay", "side": 0, "vehicle": "car"}])},
    {0},
};

const Kit structure_kits[] = {
    {"leaf", JSON_TEXT([{"item": "structure", "side": 0, "height": 0.03, "motion": "slide", "rotate": [0, 0, 12], "trigger": 50, "over": 90}])},
    {"boom", JSON_TEXT([{"item": "structure", "side": -7.4, "height": 1.1, "motion": "slide", "rotate": [85, 0, 0], "home": 1, "trigger": 100, "over": 60}])},
    {"swing-bridge", JSON_TEXT([{"item": "structure", "side": 0, "height": 0.03, "motion": "slide", "rotate": [0, 70, 0], "home": 1, "trigger": 130, "over": 100}])},
    {"crane", JSON_TEXT([{"item": "structure", "side": -15, "ahead": 69, "height": 0.03, "motion": "slide", "rotate": [0, 40, 0], "home": 1, "trigger": 130, "over": 130}])},
    {"domino", JSON_TEXT([{"item": "structure", "side": 0, "height": -2.97, "motion": "topple", "rotate": [0, 0, -90], "home": 1, "trigger": 110, "over": 106}])},
    {"submarine", JSON_TEXT([{"item": "structure", "side": 16, "paint": "yellow", "motion": "slide", "move": [0, 14, 0], "home": 1, "trigger": 150, "over": 80}])},
    {"sailing-boat", JSON_TEXT([{"item": "structure", "side": 16, "height": -5, "motion": "travel", "move": [60, 0, 0], "seconds": 12, "rock": 6}])},
    {0},
};

/// In place of the usual kit of the same name.
static const Kit *const variants[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CAR] = (const Kit[]){
        {"relay", JSON_TEXT([{"item": "relay", "side": 0, "vehicle": "bike"}])},
        {0},
    },
    [VEHICLE_RUNNER] = (const Kit[]){
        {"jump", JSON_TEXT([{"piece": "straight", "length": 6}, {"piece": "gap", "length": 4},
                            {"piece": "straight", "length": 16}])},
        {"gap", JSON_TEXT([{"piece": "gap", "length": 4}, {"piece": "straight", "length": 8}])},
        {"bridge", JSON_TEXT([{"piece": "gap", "length": 20, "items": [{"item": "bridge", "at": 10, "length": 20, "speed": 6}]},
                              {"piece": "straight", "length": 8}])},
        {"straight", JSON_TEXT([{"piece": "straight", "length": 20}])},
        {0},
    },
};
// clang-format on

static const Kit *kit_named(const Kit *kits, const char *name)
{
    while (kits->name && !name_equals(kits->name, name)) kits++;
    return kits->name ? kits : NULL;
}

const Kit *kit_find(const Kit *kits, const char *name, VehicleKind vehicle)
{
    const Kit *usual = kit_named(kits, name);
    const Kit *variant = usual && variants[vehicle] ? kit_named(variants[vehicle], name) : NULL;
    return variant ? variant : usual;
}

static const char starter[] = JSON_TEXT(
    {"format" : 1, "sim" : 2, "vehicle" : "bike", "track" : [ {"piece" : "straight", "length" : 70, "width" : 12} ]});
const Asset starter_track = {"track", starter, sizeof starter - 1};
