// What holds the bike up, and the moment at which something first does.

#include "sim/bike/ride.h"

void bike_support(Ride *ride, const Hit *hit, Vec3 normal)
{
    Support *support = &ride->support;
    Motion *motion = ride->motion;
    if (!support->any && ride->state->air_ticks >= TAKE_OFF_TICKS) {
        float impact = greater(-vec_dot(vec_sub(motion->velocity, hit->velocity), normal), 0);
        bike_land(ride, bike_judge_landing(ride, normal), impact);
        const Material *material = &ride->course->surfaces[hit->surface].material;
        if (material->bounce > 0 && !material->absorbent)
            motion->velocity = vec_along(motion->velocity, normal, impact * (1 + material->bounce));
    }
    support->normal = support->any ? vec_unit(vec_add(support->normal, normal), normal) : normal;
    support->velocity = hit->velocity;
    support->any = true;
    ride->state->air_ticks = 0;
}
