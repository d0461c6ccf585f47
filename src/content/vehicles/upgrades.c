#include "content/vehicles/upgrades.h"

const char *const upgrade_names[] = {"engine", "grip", "suspension", NULL};

typedef struct {
    VehicleKind kind;
    Upgrade upgrade;
    size_t offset; // of a float in VehicleSpec
    float gain;    // for each level, as a share of the vehicle's own value
} Effect;

#define AT(member) offsetof(VehicleSpec, member)

// Top speed rises only a little, because a jump's length goes with its square and every landing must stay in reach.
static const Effect effects[] = {
    {VEHICLE_BIKE, UPGRADE_ENGINE, AT(top_speed), 0.015f},
    {VEHICLE_BIKE, UPGRADE_ENGINE, AT(bike.acceleration), 0.07f},
    {VEHICLE_BIKE, UPGRADE_GRIP, AT(bike.cornering), 0.05f},
    {VEHICLE_BIKE, UPGRADE_GRIP, AT(bike.air_steering), 0.05f},
    {VEHICLE_BIKE, UPGRADE_SUSPENSION, AT(bike.damping), 0.06f},
    {VEHICLE_BIKE, UPGRADE_SUSPENSION, AT(bike.clean_angle), 0.06f},
    {VEHICLE_BIKE, UPGRADE_SUSPENSION, AT(bike.level_rate), 0.06f},

    {VEHICLE_CAR, UPGRADE_ENGINE, AT(top_speed), 0.015f},
    {VEHICLE_CAR, UPGRADE_ENGINE, AT(car.engine_force), 0.06f},
    {VEHICLE_CAR, UPGRADE_ENGINE, AT(car.engine_power), 0.07f},
    {VEHICLE_CAR, UPGRADE_GRIP, AT(car.tyre_grip), 0.04f},
    {VEHICLE_CAR, UPGRADE_SUSPENSION, AT(car.chassis.damping_ratio), 0.08f},
    {VEHICLE_CAR, UPGRADE_SUSPENSION, AT(car.chassis.air_levelling), 0.08f},
    {VEHICLE_CAR, UPGRADE_SUSPENSION, AT(car.chassis.wear_distance), 0.2f},

    {VEHICLE_KART, UPGRADE_ENGINE, AT(top_speed), 0.015f},
    {VEHICLE_KART, UPGRADE_ENGINE, AT(kart.acceleration), 0.07f},
    {VEHICLE_KART, UPGRADE_GRIP, AT(kart.cornering), 0.05f},
    {VEHICLE_KART, UPGRADE_GRIP, AT(kart.turn_rate), 0.03f},
    {VEHICLE_KART, UPGRADE_SUSPENSION, AT(kart.chassis.damping_ratio), 0.08f},
    {VEHICLE_KART, UPGRADE_SUSPENSION, AT(kart.hop_cost), -0.2f},
};

void upgrades_apply(VehicleSpec *spec, const int32_t levels[UPGRADE_COUNT])
{
    for (int i = 0; i < COUNT_OF(effects); i++) {
        const Effect *effect = &effects[i];
        if ((int32_t)effect->kind != spec->kind) continue;
        float level = (float)clamp_int(levels[effect->upgrade], 0, UPGRADE_MAX_LEVEL);
        *(float *)((char *)spec + effect->offset) *= 1 + effect->gain * level;
    }
}

Vec3 paint_colour(int paint)
{
    static const uint32_t colours[PAINT_COUNT] = {0xe8263c, 0xffc21f, 0x35d461, 0x19c8d9,
                                                  0x2f6bff, 0x9b4dff, 0xff5cb8, 0x2a2d3a};
    return field_colour(colours[clamp_int(paint, 1, PAINT_COUNT) - 1]);
}
