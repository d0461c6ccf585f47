#include "content/vehicles/vehicle_spec.h"

const char *const vehicle_kind_names[] = {"bike", "car", "kart", "runner", NULL};

// By VehicleShape.
static const char *const shape_names[] = {"standard", "scooter", "chopper", "racer",  "neon",
                                          "truck",    "coupe",   "buggy",   "rocket", NULL};

const Field vehicle_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(VehicleSpec, kind, FIELD_CHOICE, .choices = vehicle_kind_names, .required = true),
    FIELD(VehicleSpec, title, FIELD_TEXT, .cosmetic = true),
    FIELD(VehicleSpec, top_speed, FIELD_FLOAT, .min = 2, .max = 80, .unit = "m/s", .required = true),
    FIELD(VehicleSpec, paint, FIELD_COLOUR, .fallback = 0xff5a1f, .cosmetic = true),
    FIELD(VehicleSpec, shape, FIELD_CHOICE, .choices = shape_names, .cosmetic = true),
    {0},
};
static const Field *const kind_field = &vehicle_fields[1];

const Field *const vehicle_kind_fields[] = {bike_fields, car_fields, kart_fields, runner_fields};

static bool check_shape(Reader *reader, const Json *root, const VehicleSpec *spec)
{
    int owner = spec->shape >= SHAPE_BUGGY ? VEHICLE_KART : spec->shape >= SHAPE_TRUCK ? VEHICLE_CAR : VEHICLE_BIKE;
    if (spec->shape == SHAPE_STANDARD || owner == spec->kind) return true;
    return READER_FAIL(reader, json_member(root, "shape"), ERROR_WRONG_SHAPE, shape_names[spec->shape],
                       vehicle_kind_names[owner], vehicle_kind_names[spec->kind]);
}

bool vehicle_spec_read(Reader *reader, const Json *root, VehicleSpec *spec)
{
    if (!reader_expect_format(reader, root, 1) || !field_read(reader, root, TERM_A_VEHICLE, kind_field, spec))
        return false;
    const Binding bindings[] = {{vehicle_fields, spec}, {vehicle_kind_fields[spec->kind], &spec->bike}};
    return fields_read_all(reader, root, TERM_A_VEHICLE, bindings, COUNT_OF(bindings)) &&
           check_shape(reader, root, spec);
}

Hash vehicle_spec_hash(Hash hash, const VehicleSpec *spec)
{
    return fields_hash(fields_hash(hash, vehicle_fields, spec), vehicle_kind_fields[spec->kind], &spec->bike);
}
