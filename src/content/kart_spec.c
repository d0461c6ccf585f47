#include "content/kart_spec.h"

const Field kart_fields[] = {
    FLOAT_FIELD(KartSpec, mass, 10, 5000, 160, "kg"),
    {0},
};
