#include "sim/course/surface.h"

static const float GRIP_BLEND_RATE = 7;       // 1/s
static const float SUSPENSION_BLEND_RATE = 3; // 1/s

void grip_blend(Grip *grip, const Grip *target, float seconds)
{
    float quick = GRIP_BLEND_RATE * seconds;
    float slow = SUSPENSION_BLEND_RATE * seconds;
    grip->friction = lerp(grip->friction, target->friction, quick);
    grip->lateral = lerp(grip->lateral, target->lateral, quick);
    grip->longitudinal = lerp(grip->longitudinal, target->longitudinal, quick);
    grip->rolling = lerp(grip->rolling, target->rolling, quick);
    grip->drag = lerp(grip->drag, target->drag, quick);
    grip->stiffness = lerp(grip->stiffness, target->stiffness, slow);
    grip->damping = lerp(grip->damping, target->damping, slow);
}
