#include "game/editor/kits.h"

const Kit piece_kits[] = {
    {"straight", "[{'piece':'straight','length':50}]"},
    {"left", "[{'piece':'curve','angle':-45,'radius':60,'bank':15,'rails':'both'}]"},
    {"right", "[{'piece':'curve','angle':45,'radius':60,'bank':15,'rails':'both'}]"},
    {"jump", "[{'piece':'ramp','length':12,'rise':2},{'piece':'gap','length':16,'rise':-2},"
             "{'piece':'straight','length':70}]"},
    {"loop", "[{'piece':'straight','length':30,'rails':'both','items':[{'item':'boost','at':15,'width':0}]},"
             "{'piece':'loop','radius':9,'rails':'both'},{'piece':'straight','length':40,'rails':'both'}]"},
    {"hill", "[{'piece':'straight','length':60,'rise':6}]"},
    {"dip", "[{'piece':'straight','length':60,'rise':-6}]"},
    {"hairpin", "[{'piece':'curve','angle':180,'radius':40,'bank':25,'rails':'both'}]"},
    {"ramp", "[{'piece':'ramp','length':12,'rise':2}]"},
    {"gap", "[{'piece':'gap','length':12}]"},
    {0},
};

const Kit item_kits[] = {
    {"turret", "[{'item':'turret','side':-8}]"},
    {"coin", "[{'item':'coin'}]"},
    {"checkpoint", "[{'item':'checkpoint','side':0}]"},
    {"boost", "[{'item':'boost'}]"},
    {"crate", "[{'item':'crate','stack':3,'across':3,'pyramid':true}]"},
    {"region", "[{'item':'region','terrain':'mud'}]"},
    {"relay", "[{'item':'relay','side':0,'vehicle':'car'}]"},
    {0},
};

const Kit *kit_find(const Kit *kits, const char *name)
{
    while (kits->name && !name_equals(kits->name, name)) kits++;
    return kits->name ? kits : NULL;
}

static const char starter[] =
    JSON_TEXT({"format" : 1, "vehicle" : "bike", "track" : [ {"piece" : "straight", "length" : 70, "width" : 12} ]});
const Asset starter_track = {"track", starter, sizeof starter - 1};
