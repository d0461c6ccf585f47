// A straight line that nobody sees. It tells the solver of a cut, or of the way to a carrot.

#include "sim/things/areas.h"

static const char *const goals[] = {"cut", "carrot", NULL};

static const Field fields[] = {
    FIELD(Route, to, FIELD_CHOICE, .choices = goals, .cosmetic = true),
    FIELD(Route, length, FIELD_FLOAT, .min = 5, .max = 1000, .fallback = 60, .unit = "m", .cosmetic = true),
    FIELD(Route, angle, FIELD_FLOAT, .min = -180, .max = 180, .unit = "degrees", .cosmetic = true),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    (void)builder;
    const Route *route = placed->item->values;
    placed->rotation = quat_mul(area_level_rotation(placed), turned_by(vec(0, route->angle, 0)));
    return true;
}

const ItemKind item_route = {{"route", fields, sizeof(Route)}, .build = build};
