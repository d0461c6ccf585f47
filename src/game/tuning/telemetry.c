#include "game/tuning/telemetry.h"

#include "game/tuning/tuning.h"
#include "sim/chassis/chassis.h"

static const Field telemetry_fields[] = {
    FLOAT_FIELD(Telemetry, speed, 0, 180, 0, "km/h"),     FLOAT_FIELD(Telemetry, acceleration, -1.2, 1.2, 0, "g"),
    FLOAT_FIELD(Telemetry, cornering, -1.2, 1.2, 0, "g"), FLOAT_FIELD(Telemetry, slip, -40, 40, 0, "°"),
    FLOAT_FIELD(Telemetry, grip, 0, 110, 0, "%"),         {0},
};

void telemetry_describe(JsonWriter *json, const char *key)
{
    json_begin_list(json, key);
    tuning_describe_fields(json, telemetry_fields, &(Telemetry){0});
    json_end_list(json);
}

static float grip_of(const Session *session)
{
    const Course *course = session->course;
    const Vehicle *player = &session->world->player;
    const ChassisState *chassis = vehicle_chassis(player);
    if (chassis) return chassis_grip(chassis, vehicle_chassis_spec(player, course)).lateral;
    const Terrain *terrain = course->library->terrains[player->motion.terrain];
    return terrain ? surface_grip(course, course->track.stations[player->spot.station].piece, terrain).lateral : 0;
}

Telemetry telemetry_read(const Session *session)
{
    const Motion *motion = &session->world->player.motion;
    float speed = vec_length(motion->velocity);
    Vec3 travel = speed > 1 ? vec_scale(motion->velocity, 1 / speed) : motion_forward(motion);
    Vec3 change = vec_scale(vec_sub(motion->velocity, session->previous.velocity), TICKS_PER_SECOND / GRAVITY);
    Vec3 local = quat_unrotate(motion->rotation, travel);
    return (Telemetry){
        .speed = speed * 3.6f,
        .acceleration = vec_dot(change, travel),
        .cornering = vec_dot(change, vec_cross(travel, motion_up(motion))),
        .slip = arctangent(-local.z, fabsf(local.x)) / DEGREES,
        .grip = motion->grounded ? 100 * grip_of(session) : 0,
    };
}
