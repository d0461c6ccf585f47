// A damage zone: it hurts and knocks back. A timer or a switch may turn it off and on.

#include "sim/player.h"
#include "sim/things/areas.h"
#include "sim/things/shell.h"

static const float KNOCKBACK_RISE = 0.6f; // against 1 along the ground
static const float FORGIVENESS = 0.1f;    // m by which a shell may overlap it unharmed

static const Field fields[] = {
    FLOAT_FIELD(Hazard, length, 0.2, 200, 2, "m"),
    WIDTH_FIELD(Hazard),
    FLOAT_FIELD(Hazard, tall, 0.2, 50, 0.7, "m"),
    FIELD(Hazard, damage, FIELD_INT, .min = 1, .max = FULL_HEALTH, .fallback = 20),
    FLOAT_FIELD(Hazard, knockback, 0, 30, 9.4, "m/s"),
    FLOAT_FIELD(Hazard, on, 0.1, 60, 1, "s"),
    FLOAT_FIELD(Hazard, off, 0, 60, 0, "s"),
    FLOAT_FIELD(Hazard, phase, 0, 120, 0, "s"),
    FIELD(Hazard, channel, FIELD_INT, .max = SWITCH_CHANNELS - 1),
    FIELD(Hazard, dormant, FIELD_FLAG),
    {0},
};

Box hazard_box(const Placed *placed)
{
    const Hazard *hazard = placed->item->values;
    return placed_box(placed, vec(hazard->length, hazard->tall, area_width(placed, hazard->width)));
}

bool hazard_is_on(const World *world, const Placed *placed, int clock)
{
    const Hazard *hazard = placed->item->values;
    if (channel_is_thrown(world, hazard->channel, clock) != (bool)hazard->dormant) return false;
    int on = ticks_of(hazard->on);
    return (clock + ticks_of(hazard->phase)) % (on + ticks_of(hazard->off)) < on;
}

static bool build(Builder *builder, Placed *placed)
{
    const Hazard *hazard = placed->item->values;
    if (hazard->dormant && hazard->channel == 0) return BUILD_FAIL(builder, placed->item, ERROR_NEEDS_CHANNEL);
    Box zone = hazard_box(placed);
    zone.half_size = vec_add(zone.half_size, vec(SHELL_REACH, SHELL_REACH, SHELL_REACH));
    builder_zone(builder, placed, zone, LAYER_ENEMY);
    return true;
}

/// Up, and back out by the nearer end. A vehicle that came through at speed is slowed, whichever end it is at.
static Vec3 knockback_direction(const Motion *motion, const Box *box)
{
    float offset = quat_unrotate(box->rotation, vec_sub(motion->position, box->centre)).x;
    float speed = quat_unrotate(box->rotation, motion->velocity).x;
    float way = motion->kind == VEHICLE_RUNNER || fabsf(speed) < 1 ? offset : -speed;
    float rise = motion->kind == VEHICLE_RUNNER ? 2 * KNOCKBACK_RISE : KNOCKBACK_RISE / 2;
    return quat_rotate(box->rotation, vec_unit(vec(copysignf(1, way), rise, 0), AXIS_Y));
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    if (!hazard_is_on(world, placed, world->things.clock)) return;
    const Hazard *hazard = placed->item->values;
    Box box = hazard_box(placed);
    Shell shell = shell_of(&world->player);
    Vec3 back = vec_sub(world->last_centre, vehicle_centre(&world->player));
    for (int i = 0; i < shell.count; i++) {
        if (!box_crossed(&box, vec_add(shell.centres[i], back), shell.centres[i], shell.radius - FORGIVENESS)) continue;
        Motion *motion = &world->player.motion;
        Harm harm = {.damage = hazard->damage, .position = shell.centres[i]};
        harm.knockback = vec_scale(knockback_direction(motion, &box), hazard->knockback);
        // A runner's own speed would all but cancel the blow, so it is replaced.
        if (player_hurt(world, harm) && motion->kind == VEHICLE_RUNNER && hazard->knockback > 0)
            runner_knock(&world->player.runner, motion, harm.knockback);
        return;
    }
}

const ItemKind item_hazard = {{"hazard", fields, sizeof(Hazard)}, .build = build, .touch = touch};
