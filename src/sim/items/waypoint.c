// Where the structures on a path stand at one point of the rider's progress. Nobody sees it.

#include "sim/things/areas.h"

typedef struct {
    int32_t path;
    float trigger;
    Vec3 turn;
} WaypointItem;

static const Field fields[] = {
    FIELD(WaypointItem, path, FIELD_INT, .min = 1, .max = MAX_PATHS, .fallback = 1),
    FLOAT_FIELD(WaypointItem, trigger, -400, 400, 60, "m"),
    FIELD(WaypointItem, turn, FIELD_VECTOR, .min = -180, .max = 180, .unit = "degrees"),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const WaypointItem *item = placed->item->values;
    area_plumb(placed);
    Quat rotation = quat_mul(area_level_rotation(placed), turned_by(item->turn));
    path_add(builder->arena, &builder->course->thing_setup.paths[item->path - 1],
             (Waypoint){placed->distance - item->trigger, placed->position, rotation});
    return true;
}

const ItemKind item_waypoint = {{"waypoint", fields, sizeof(WaypointItem)}, .build = build};
