#include "sim/things/props.h"

#include "sim/things/prop_contacts.h"
#include "sim/things/shell.h"
#include "sim/things/slabs.h"

static const float NEAR_SLACK = 8;      // m that the player may go from the anchor before the list is made again
static const float PILE_GAP = 0.05f;    // m between props that count as one pile
static const float STILL_SPEED = 0.08f; // m/s
static const float MOST_SPIN = 25;      // rad/s
enum { SLEEP_TICKS = 30 };

static void list_near(World *world, const ThingSetup *thing_setup)
{
    Things *things = &world->things;
    things->anchor = world->player.motion.position;
    things->near_count = 0;
    for (int i = 0; i < things->prop_count; i++) {
        Vec3 offset = vec_sub(things->props[i].position, things->anchor);
        if (greater(fabsf(offset.x), fabsf(offset.z)) <= NEAR_REACH + thing_setup->props[i].radius)
            things->near[things->near_count++] = i;
    }
}

static void add_awake(Things *things, int index)
{
    things->props[index].state = PROP_AWAKE;
    things->props[index].still_ticks = 1;
    things->awake[things->awake_count++] = index;
}

/// Wakes a prop, with the pile that it is part of.
static void prop_wake(Things *things, const ThingSetup *thing_setup, int index)
{
    if (things->props[index].state != PROP_ASLEEP) return;
    int next = things->awake_count;
    add_awake(things, index);
    for (; next < things->awake_count; next++) {
        int woken = things->awake[next];
        for (int i = 0; i < things->prop_count; i++) {
            if (things->props[i].state != PROP_ASLEEP) continue;
            float reach = thing_setup->props[woken].radius + thing_setup->props[i].radius + PILE_GAP;
            Vec3 apart = vec_sub(things->props[i].position, things->props[woken].position);
            if (vec_dot(apart, apart) < reach * reach) add_awake(things, i);
        }
    }
}

static void limit_speed(Prop *prop)
{
    prop->velocity = vec_limit(prop->velocity, PROP_TOP_SPEED);
    prop->spin = vec_limit(prop->spin, MOST_SPIN);
}

void prop_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse)
{
    const PropSpec *spec = &course->thing_setup.props[index];
    Prop *prop = &world->things.props[index];
    if (prop->state == PROP_GONE) return;
    prop_wake(&world->things, &course->thing_setup, index);
    prop->velocity = vec_along(prop->velocity, impulse, 1 / spec->mass);
    prop->spin = vec_along(prop->spin, vec_cross(vec_sub(point, prop->position), impulse), 1 / prop_inertia(spec));
    prop->still_ticks = 0;
    limit_speed(prop);
}

/// A prop that a platform or a see-saw may come and move has to stay awake for it.
static bool is_in_the_way(const ThingSetup *thing_setup, Vec3 position, float radius)
{
    Bounds bounds = bounds_around(position, radius + PILE_GAP);
    for (int cursor = 0, index; (index = tree_next(&thing_setup->slab_tree, &bounds, &cursor)) >= 0;)
        if (slab_moves(&thing_setup->slabs[index])) return true;
    return false;
}

void props_reset(World *world, const Course *course, float from_distance)
{
    Things *things = &world->things;
    const ThingSetup *thing_setup = &course->thing_setup;
    things->awake_count = 0;
    for (int i = 0; i < things->prop_count; i++) {
        const PropSpec *spec = &thing_setup->props[i];
        Prop *prop = &things->props[i];
        if (spec->distance >= from_distance) {
            bool awake = spec->starts_awake || is_in_the_way(thing_setup, spec->home.centre, spec->radius);
            *prop = (Prop){spec->home.centre, awake ? PROP_AWAKE : PROP_ASLEEP, spec->home.rotation, .still_ticks = 0};
        } else if (prop->state != PROP_GONE && vec_distance(prop->position, spec->home.centre) > spec->radius) {
            // It was carried off from before the checkpoint, and might lie where the others are put back.
            prop->state = PROP_GONE;
        }
        if (prop->state == PROP_AWAKE) add_awake(things, i);
    }
    list_near(world, thing_setup);
}

static void wake_in_path(World *world, const Course *course, const Vehicle *vehicle)
{
    // The runner wakes what it walks into by pushing it.
    if (vehicle->motion.kind == VEHICLE_RUNNER) return;
    Things *things = &world->things;
    Vec3 travel = vec_scale(vehicle->motion.velocity, TICK_SECONDS);
    Vec3 position = vehicle->motion.position;
    float reach = shell_reach(vehicle) + vec_length(travel);
    Bounds bounds = bounds_around(position, reach);
    PropList list = props_around(things, &bounds);
    for (int i = 0; i < list.count; i++) {
        int index = prop_list_at(list, i);
        const PropSpec *spec = &course->thing_setup.props[index];
        Vec3 apart = vec_sub(things->props[index].position, position);
        if (vec_dot(apart, apart) > (reach + spec->radius) * (reach + spec->radius)) continue;
        if (things->props[index].state != PROP_ASLEEP) continue;
        Shell shell = shell_of(vehicle);
        Body body = prop_body(&things->props[index], spec);
        Hit hit;
        if (shell_meets(&shell, travel, &body.solid, &hit)) prop_wake(things, &course->thing_setup, index);
    }
}

/// Sleepers in the way of a moving prop are woken before it arrives, or it would meet them as walls.
static void wake_neighbours(Things *things, const ThingSetup *thing_setup)
{
    for (int at = 0; at < things->awake_count; at++) {
        const Prop *mover = &things->props[things->awake[at]];
        if (mover->still_ticks > 0) continue;
        float reach =
            thing_setup->props[things->awake[at]].radius + vec_length(mover->velocity) * TICK_SECONDS + PILE_GAP;
        for (int i = 0; i < things->prop_count; i++) {
            Vec3 apart = vec_sub(things->props[i].position, mover->position);
            if (vec_dot(apart, apart) < (reach + thing_setup->props[i].radius) * (reach + thing_setup->props[i].radius))
                prop_wake(things, thing_setup, i);
        }
    }
}

static void settle(Things *things, const ThingSetup *thing_setup)
{
    int kept = 0;
    for (int at = 0; at < things->awake_count; at++) {
        int index = things->awake[at];
        const PropSpec *spec = &thing_setup->props[index];
        Prop *prop = &things->props[index];
        bool moved = prop->body != 0;
        prop->body = 0;
        limit_speed(prop);
        bool still = vec_length(prop->velocity) + vec_length(prop->spin) * spec->radius < STILL_SPEED;
        if (moved) prop->still_ticks = still ? min_int(prop->still_ticks + 1, SLEEP_TICKS) : 0;

        if (prop->position.y < spec->fall_height) {
            prop->state = PROP_GONE;
        } else if (prop->still_ticks == SLEEP_TICKS && !is_in_the_way(thing_setup, prop->position, spec->radius)) {
            prop->state = PROP_ASLEEP;
            prop->velocity = prop->spin = vec(0, 0, 0);
        } else {
            things->awake[kept++] = index;
        }
    }
    things->awake_count = kept;
}

void props_step(World *world, const Course *course)
{
    Things *things = &world->things;
    wake_in_path(world, course, &world->player);
    for (int i = 0; i < world->race.rival_count; i++) wake_in_path(world, course, &world->race.rivals[i]);

    bool stale = things->awake_count > 0 || vec_distance(things->anchor, world->player.motion.position) > NEAR_SLACK;
    if (things->awake_count > 0) {
        wake_neighbours(things, &course->thing_setup);
        props_collide(world, course);
        settle(things, &course->thing_setup);
    }
    if (stale) list_near(world, &course->thing_setup);
}
