#include "content/car_spec.h"

const Field car_fields[] = {
    FLOAT_FIELD(CarSpec, mass, 10, 5000, 1500, "kg"),
    {0},
};
