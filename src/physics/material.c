#include "physics/material.h"

#include "base/maths.h"

static float signed_bounce(Material material)
{
    return material.absorbent ? -material.bounce : material.bounce;
}

float material_bounce(Material a, Material b)
{
    return clamp(signed_bounce(a) + signed_bounce(b), 0, 1);
}

float material_friction(Material a, Material b)
{
    if (a.rough && b.rough) return greater(a.friction, b.friction);
    if (a.rough) return a.friction;
    return b.rough ? b.friction : lesser(a.friction, b.friction);
}
