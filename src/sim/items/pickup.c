// Health, score or a purse of coins, to be had once.

#include "sim/score.h"
#include "sim/things/areas.h"

static const float SIZE = 1.2f;      // m
static const float HOVER_HEIGHT = 1; // m above the item's position
static const float PICKUP_COMBO = 0.25f;

static const char *const names[] = {"health", "score", "coins", NULL};
static const struct {
    int usual, most;
} amounts[PICKUP_KIND_COUNT] = {{40, FULL_HEALTH}, {500, 10000}, {5, 50}};

static const Field fields[] = {
    FIELD(Pickup, gives, FIELD_CHOICE, .choices = names),
    FIELD(Pickup, amount, FIELD_INT, .max = 10000),
    {0},
};

Vec3 pickup_centre(const Placed *placed)
{
    return vec_along(placed->position, placed->station.up, HOVER_HEIGHT);
}

static int amount_of(const Pickup *pickup)
{
    return pickup->amount > 0 ? pickup->amount : amounts[pickup->gives].usual;
}

static bool build(Builder *builder, Placed *placed)
{
    const Pickup *pickup = placed->item->values;
    if (pickup->amount > amounts[pickup->gives].most)
        return BUILD_FAIL(builder, placed->item, ERROR_LARGE_PICKUP, pickup->amount, names[pickup->gives],
                          amounts[pickup->gives].most);
    if (pickup->gives == PICKUP_COINS) builder->course->coin_count += amount_of(pickup);
    builder_zone(builder, placed, (Box){pickup_centre(placed), placed->rotation, vec(SIZE / 2, SIZE / 2, SIZE / 2)},
                 LAYER_PICKUP);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    if (world->phase != PHASE_RIDING || !item_take(world, placed)) return;
    const Pickup *pickup = placed->item->values;
    int amount = amount_of(pickup);
    Event event = {.type = EVENT_PICKUP, .position = pickup_centre(placed)};
    if (pickup->gives == PICKUP_HEALTH) {
        event.count = min_int(amount, FULL_HEALTH - world->health);
        world->health += event.count;
    } else if (pickup->gives == PICKUP_SCORE) {
        event.value = score_award(world, amount, course->rules->prizes_feed_combo ? PICKUP_COMBO : 0);
    } else {
        world->coins += amount;
        event.type = EVENT_COIN;
        event.count = world->coins;
    }
    world_emit(world, event);
}

const ItemKind item_pickup = {{"pickup", fields, sizeof(Pickup)}, .build = build, .touch = touch};
