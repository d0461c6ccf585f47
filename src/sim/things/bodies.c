#include "sim/things/bodies.h"

#include "sim/things/structures.h"

Vec3 slab_centre(const SlabSpec *slab, int clock, float fraction)
{
    if (slab->trip_ticks == 0) return slab->home.centre;
    // The whole trips are taken out in integers, so that the hour's last trip is as smooth as its first.
    float trips = ((float)((clock + slab->lead_ticks) % (2 * slab->trip_ticks)) + fraction) / (float)slab->trip_ticks;
    return vec_along(slab->home.centre, slab->travel, 0.5f - 0.5f * cosine(PI * trips));
}

Quat slab_tilted(const SlabSpec *slab, float tilt)
{
    return quat_mul(slab->home.rotation, quat_about(AXIS_Z, tilt));
}

static void move_part(const Scene *scene, const Structure *structure, Body *body)
{
    Displacement now = structure_at(structure, scene->world, scene->clock, 0);
    Displacement before = structure_at(structure, scene->world, scene->clock, -1);
    body->solid = structure_part(structure, now, body->solid);
    Quat turn = quat_mul(now.turn, quat_inverse(before.turn));
    bool turns = now.turn.x != before.turn.x || now.turn.y != before.turn.y || now.turn.z != before.turn.z;
    if (turns) body->spin = vec_scale(vec(turn.x, turn.y, turn.z), copysignf(2 * TICKS_PER_SECOND, turn.w));
    Vec3 arm = vec_sub(body->solid.centre, vec_add(structure->origin, now.shift));
    body->velocity = vec_along(vec_cross(body->spin, arm), vec_sub(now.shift, before.shift), TICKS_PER_SECOND);
}

Body slab_body(const Scene *scene, int index)
{
    const SlabSpec *slab = &scene->course->thing_setup.slabs[index];
    Body body = {.solid = slab->home, .surface = slab->surface, .layer = slab->one_way ? LAYER_PLATFORM : LAYER_WORLD};
    if (slab->is_moving_part) {
        move_part(scene, &scene->course->thing_setup.structures[slab->structure], &body);
    } else if (slab->seesaw != NO_BODY) {
        const Seesaw *seesaw = &scene->world->things.seesaws[slab->seesaw];
        body.solid.rotation = slab_tilted(slab, seesaw->tilt);
        body.spin = vec_scale(quat_rotate(slab->home.rotation, AXIS_Z), seesaw->spin);
    } else if (slab->trip_ticks > 0) {
        body.solid.centre = slab_centre(slab, scene->clock, 0);
        body.velocity = vec_scale(vec_sub(body.solid.centre, slab_centre(slab, scene->clock - 1, 0)), TICKS_PER_SECOND);
    } else if (slab->collapse > 0 && scene->world->machines.started[slab->machine] > 0) {
        float seconds = (float)(scene->clock - scene->world->machines.started[slab->machine]) * TICK_SECONDS;
        float lost = clamp(slab->collapse * seconds / 2, 0, slab->home.half_size.x - 0.01f);
        body.solid.half_size.x -= lost;
        body.solid.centre = vec_along(body.solid.centre, quat_rotate(slab->home.rotation, AXIS_X), lost);
    }
    return body;
}

Body prop_body(const Prop *prop, const PropSpec *spec)
{
    return (Body){{spec->home.shape, prop->position, prop->rotation, spec->home.half_size},
                  prop->velocity,
                  prop->spin,
                  spec->surface,
                  LAYER_PROP};
}

float prop_inertia(const PropSpec *spec)
{
    // Exact for a solid ball and a solid cube, and near enough for the others.
    return spec->mass * spec->radius * spec->radius * (spec->home.shape == SHAPE_SPHERE ? 0.4f : 2.0f / 9);
}

PropList props_around(const Things *things, const Bounds *bounds)
{
    Bounds listed = bounds_around(things->anchor, NEAR_REACH);
    for (int axis = 0; axis < 3; axis++) {
        if (bounds->low.raw[axis] < listed.low.raw[axis] || bounds->high.raw[axis] > listed.high.raw[axis])
            return (PropList){NULL, things->prop_count};
    }
    return (PropList){things->near, things->near_count};
}

Body drone_body(const Drone *drone)
{
    return (Body){
        .solid = {SHAPE_SPHERE, drone->position, QUAT_IDENTITY, vec(DRONE_RADIUS, DRONE_RADIUS, DRONE_RADIUS)},
        .velocity = drone->velocity,
        .layer = LAYER_ENEMY};
}

Body scene_body(const Scene *scene, int id)
{
    int index = body_index(id);
    if (body_is(id, BODY_SLAB)) return slab_body(scene, index);
    if (body_is(id, BODY_DRONE)) return drone_body(&scene->world->things.drones[index]);
    return prop_body(&scene->world->things.props[index], &scene->course->thing_setup.props[index]);
}

bool body_holds(const Body *body, Vec3 centre, float reach)
{
    if (body->layer != LAYER_PLATFORM) return true;
    Vec3 up = quat_rotate(body->solid.rotation, AXIS_Y);
    float above = vec_dot(vec_sub(centre, body->solid.centre), up) - body->solid.half_size.y - reach;
    return above >= -ONE_WAY_MARGIN - greater(vec_dot(body->velocity, up), 0) * TICK_SECONDS;
}
