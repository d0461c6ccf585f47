#include "tests/support/driving.h"

Rig *driving_pad(const char *vehicle, const char *terrain, float speed)
{
    Rig *rig = rig_track(vehicle, "{'piece': 'straight', 'length': 2000, 'width': 1000, 'terrain': '%s'}", terrain);
    driving_place(rig, 400, 0, speed);
    return rig;
}

void driving_place(Rig *rig, float distance, float side, float speed)
{
    vehicle_place(&rig->world->player, rig->course, rig->motion->kind, distance, side);
    rig_launch(rig, speed);
}

void driving_turn(Rig *rig, float degrees)
{
    Quat turn = quat_about(AXIS_Y, -degrees * DEGREES);
    rig->motion->rotation = quat_mul(turn, rig->motion->rotation);
    rig->motion->velocity = quat_rotate(turn, rig->motion->velocity);
}

float driving_slip(const Rig *rig)
{
    return vec_angle_about(motion_forward(rig->motion), rig->motion->velocity, AXIS_Y) / DEGREES;
}

float driving_turn_rate(Rig *rig, Input input, int ticks)
{
    float turned = 0;
    for (int i = 0; i < ticks; i++) {
        float before = rig_heading(rig);
        rig_step(rig, input);
        turned += wrap_angle((rig_heading(rig) - before) * DEGREES) / DEGREES;
    }
    return turned * TICKS_PER_SECOND / (float)ticks;
}
