#include "sim/bullets/front.h"

#include "base/random.h"
#include "sim/bullets/flight.h"
#include "sim/player.h"

enum { ROWS = 22, ROW_BULLETS = 22, GATHER_TICKS = 200 };

static const float FAULT_COST = 35;       // m
static const float PUSH_PER_METRE = 0.3f; // of a shockwave's radius
static const float SURGE = 0.008f;        // m/s more for each km, cubed, so that nobody reaches the end
static const float REACH = 95;            // m ahead of itself that it throws hail

static const FrontItem *item_of(const World *world, const Course *course)
{
    return course->items[world->front.item].item->values;
}

void front_start(World *world, const Placed *placed)
{
    const FrontItem *item = placed->item->values;
    if (world->front.running && world->front.item == placed->index) return;
    world->front =
        (Front){.running = true, .item = placed->index, .distance = placed->distance - item->lead, .gap = item->lead};
}

/// The hail thins out ahead of the front, and leaves a tunnel that narrows toward it.
static void throw_hail(World *world, const Course *course, float speed)
{
    const Front *front = &world->front;
    Random random = {random_mix((uint32_t)world->tick)};
    for (int row = 0; row < ROWS; row++) {
        float share = ((float)row + random_unit(&random)) / ROWS;
        float ahead = REACH * share * share * share;
        Station station = track_sample(&course->track, clamp(front->distance + ahead, -20, course->track.length));
        Vec3 centre = vec_along(station.position, station.forward, lesser(front->distance + ahead + 20, 0));
        Vec3 right = vec_unit(vec_flatten(station.right, AXIS_Y), AXIS_Z);
        float clear = lerp(1, station.width / 2 + 4, share_between(ahead, 0, 14));
        for (int i = 0; i < ROW_BULLETS; i++) {
            float angle = random_between(&random, -0.15f, PI + 0.15f);
            float depth = random_unit(&random);
            float radius = clear + 22 * depth * depth;
            Vec3 position =
                vec_along(vec_along(centre, right, radius * cosine(angle)), AXIS_Y, 1.5f + radius * sine(angle));
            Vec3 velocity = vec_along(vec_scale(station.forward, speed + 14), AXIS_Y, -3);
            flight_launch(&world->storm.pool, course, course->items[front->item].slot, position, velocity, depth,
                          world->tick);
        }
    }
}

static void catch_player(World *world, const FrontItem *item)
{
    if (!item->final) {
        player_crash(world, CRASH_STORM);
        return;
    }
    world->front.has_caught = true;
    player_finish(world, 0);
}

void front_step(World *world, const Course *course)
{
    Front *front = &world->front;
    if (!front->running) return;
    const FrontItem *item = item_of(world, course);
    float player = world->player.spot.distance, covered = player - course->items[front->item].distance;
    float km = greater(front->distance - course->items[front->item].distance, 0) / 1000;
    // It gathers speed as the player must, at the start and after a fault.
    float speed = (item->speed + item->gain * km + SURGE * item->gain * km * km * km) *
                  share_between((float)++front->ticks, 0, GATHER_TICKS);
    if (world->phase == PHASE_RIDING) {
        front->distance = greater(front->distance + speed * TICK_SECONDS, player - item->lead);
        front->gap = player - front->distance;
        if (item->final) front->reached = greater(front->reached, player);
        if (front->gap <= 0) catch_player(world, item);
        front->running = item->length == 0 || covered < item->length;
    } else if (front->has_caught) {
        front->distance = lesser(front->distance + speed * TICK_SECONDS, player + 6);
    }
    if (!world->storm.omits_distant) throw_hail(world, course, speed);
}

void front_respawn(World *world, const Course *course)
{
    Front *front = &world->front;
    if (!front->running) return;
    const FrontItem *item = item_of(world, course);
    front->gap = item->final ? greater(front->gap - FAULT_COST, 0) : item->lead;
    front->distance = world->player.spot.distance - front->gap;
    // A rider who rolls on has less speed to gather, and so has the front.
    float top_speed = vehicle_tuning(&world->player, course)->top_speed;
    front->ticks = (int)(GATHER_TICKS * world->flair.rolling.speed / top_speed);
}

void front_take_shockwave(World *world, float radius)
{
    if (world->front.running) world->front.distance -= PUSH_PER_METRE * radius;
}

float front_nearness(const World *world, const Course *course)
{
    return world->front.running ? share_between(world->front.gap, item_of(world, course)->lead, 0) : 0;
}
