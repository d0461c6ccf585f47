#include "physics/material.h"

#include "base/maths.h"

float material_bounce(Material a, Material b)
{
    return clamp(material_signed_bounce(a) + material_signed_bounce(b), 0, 1);
}

float material_friction(Material a, Material b)
{
    if (a.rough && b.rough) return greater(a.friction, b.friction);
    if (a.rough) return a.friction;
    return b.rough ? b.friction : lesser(a.friction, b.friction);
}
