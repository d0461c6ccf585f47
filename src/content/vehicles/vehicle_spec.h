#pragma once

#include "content/vehicles/bike_spec.h"
#include "content/vehicles/car_spec.h"
#include "content/vehicles/kart_spec.h"
#include "content/vehicles/runner_spec.h"

typedef enum { VEHICLE_BIKE, VEHICLE_CAR, VEHICLE_KART, VEHICLE_RUNNER, VEHICLE_KIND_COUNT } VehicleKind;

/// By VehicleKind, then NULL. Each is also the name of that kind's starter file in assets/vehicles.
extern const char *const vehicle_kind_names[];

/// The model that a vehicle is drawn as. Each kind has a standard one, and the rest belong to one kind each.
typedef enum {
    SHAPE_STANDARD,
    SHAPE_SCOOTER, // bikes
    SHAPE_CHOPPER,
    SHAPE_RACER,
    SHAPE_NEON,
    SHAPE_TRUCK, // cars
    SHAPE_COUPE,
    SHAPE_BUGGY, // karts
    SHAPE_ROCKET,
    SHAPE_COUNT,
} VehicleShape;

/// One file in assets/vehicles.
typedef struct {
    char name[NAME_SIZE]; // the file's
    char title[TEXT_SIZE];
    int32_t kind;    // VehicleKind
    float top_speed; // m/s on level asphalt, without a boost
    Vec3 paint;
    int32_t shape; // VehicleShape
    union {
        BikeSpec bike;
        CarSpec car;
        KartSpec kart;
        RunnerSpec runner;
    };
} VehicleSpec;

/// The fields that every kind has, as offsets into a VehicleSpec.
extern const Field vehicle_fields[];
/// The fields of each kind, as offsets into its own struct, which starts at `&spec->bike`.
extern const Field *const vehicle_kind_fields[VEHICLE_KIND_COUNT];

bool vehicle_spec_read(Reader *reader, const Json *root, VehicleSpec *spec);
Hash vehicle_spec_hash(Hash hash, const VehicleSpec *spec);
