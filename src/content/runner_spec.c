#include "content/runner_spec.h"

const Field runner_fields[] = {
    FLOAT_FIELD(RunnerSpec, mass, 10, 5000, 70, "kg"),
    {0},
};
