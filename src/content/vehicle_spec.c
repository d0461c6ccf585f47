#include "content/vehicle_spec.h"

const char *const vehicle_kind_names[] = {"bike", "car", "kart", "runner", NULL};

const Field vehicle_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(VehicleSpec, kind, FIELD_CHOICE, .choices = vehicle_kind_names, .required = true),
    FIELD(VehicleSpec, title, FIELD_TEXT, .cosmetic = true),
    FIELD(VehicleSpec, top_speed, FIELD_FLOAT, .min = 2, .max = 80, .unit = "m/s", .required = true),
    FIELD(VehicleSpec, paint, FIELD_COLOUR, .fallback = 0xff5a1f, .cosmetic = true),
    {0},
};
static const Field *const kind_field = &vehicle_fields[1];

const Field *const vehicle_kind_fields[] = {bike_fields, car_fields, kart_fields, runner_fields};

bool vehicle_spec_read(Reader *reader, const Json *root, VehicleSpec *spec)
{
    if (!reader_expect_format(reader, root, 1) || !field_read(reader, root, "a vehicle", kind_field, spec))
        return false;
    const Binding bindings[] = {{vehicle_fields, spec}, {vehicle_kind_fields[spec->kind], &spec->bike}};
    return fields_read_all(reader, root, "a vehicle", bindings, COUNT_OF(bindings));
}

Hash vehicle_spec_hash(Hash hash, const VehicleSpec *spec)
{
    return fields_hash(fields_hash(hash, vehicle_fields, spec), vehicle_kind_fields[spec->kind], &spec->bike);
}
