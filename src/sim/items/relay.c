// A relay gate: whoever passes it, over or under, rides on in another vehicle with the same velocity, combo and health.

#include "sim/course/item.h"
#include "sim/player.h"

typedef struct {
    int32_t vehicle; // VehicleKind
} Relay;

static const Field fields[] = {
    FIELD(Relay, vehicle, FIELD_CHOICE, .choices = vehicle_kind_names, .required = true),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const Relay *relay = placed->item->values;
    if (placed->station.flags & STRETCH_SHAPED) return BUILD_FAIL(builder, placed->item, ERROR_NEEDS_PLAIN, "relay");
    if (placed->station.flags & STRETCH_LOOP) return BUILD_FAIL(builder, placed->item, ERROR_RELAY_IN_LOOP);
    placed->slot = relay->vehicle;
    builder_use_vehicle(builder, (VehicleKind)relay->vehicle);
    builder_cue(builder, placed, placed->distance);
    return true;
}

/// How far a vehicle is above the height at which it would rest on the deck.
static float clearance_of(const Vehicle *vehicle, const Course *course)
{
    Vehicle resting;
    vehicle_place(&resting, course, (VehicleKind)vehicle->motion.kind, vehicle->spot.distance, vehicle->spot.side);
    return vehicle->spot.height - resting.spot.height;
}

static void pass(World *world, const Course *course, const Placed *placed)
{
    Vehicle *player = &world->player;
    if (player->motion.kind == placed->slot) return;
    const Vehicle old = *player;
    float clearance = clearance_of(&old, course);
    // A sprung body rides a little low, and the new one must not start in the ground.
    if (old.motion.grounded) clearance = greater(clearance, 0);

    vehicle_place(player, course, (VehicleKind)placed->slot, old.spot.distance, old.spot.side);
    Station station = track_sample_spot(&course->track, player->spot);
    player->motion.position = vec_along(player->motion.position, station.up, clearance);
    player->spot.height += clearance;
    player->motion.velocity = old.motion.velocity;
    player->motion.boost = old.motion.boost;
    player->motion.grounded = old.motion.grounded;
    player->last_input = old.last_input;
    world->last_centre = vehicle_centre(player);
    world->carry_ticks = CARRY_TICKS;
    world_emit(world, (Event){.type = EVENT_RELAY, .detail = placed->slot, .position = player->motion.position});
}

const ItemKind item_relay = {{"relay", fields, sizeof(Relay)}, .build = build, .pass = pass, .relays = true};
