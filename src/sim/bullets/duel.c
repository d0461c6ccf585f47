#include "sim/bullets/duel.h"

/// The boss's item state holds this, over the queen's charge or the tricks that the eye has seen.
enum { WON = 128 };

/// Its bit among those that the eye remembers, or 0.
static int trick_bit(Trick trick)
{
    if (trick <= TRICK_FRONTFLIP) return 1 << trick;
    return trick >= TRICK_ROLL && trick <= TRICK_NO_HANDER ? 4 << (trick - TRICK_ROLL) : 0;
}

void duel_start(World *world, const Emitter *emitter)
{
    world->item_states[emitter->item] = 0;
}

bool duel_step(World *world, const Emitter *emitter)
{
    uint8_t *memory = &world->item_states[emitter->item];
    int turns = 0, grazes = 0, fresh = 0;
    bool perfect = false, wave = world_reported(world, EVENT_SHOCKWAVE);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_TRICK && trick_is_turn((Trick)event->detail)) turns += event->count;
        if (event->type == EVENT_TRICK && fresh == 0) fresh = trick_bit((Trick)event->detail) & ~*memory;
        if (event->type == EVENT_GRAZE) grazes += event->count;
        perfect |= event->type == EVENT_LAND && event->count;
    }
    switch ((Foe)emitter->foe) {
    case FOE_MASTER: return wave;
    case FOE_VULTURE: return turns >= 2;
    case FOE_YETI: return perfect;
    case FOE_EYE: *memory |= (uint8_t)fresh; return fresh != 0;
    case FOE_QUEEN: {
        int charge = min_int(*memory + grazes, DUEL_FULL_CHARGE);
        bool stings = wave && charge == DUEL_FULL_CHARGE;
        *memory = (uint8_t)(stings ? 0 : charge);
        return stings;
    }
    default: return false;
    }
}

void duel_win(World *world, const Emitter *emitter)
{
    world->item_states[emitter->item] |= WON;
}

int duel_charge(const World *world, const Emitter *emitter)
{
    return world->item_states[emitter->item] & ~WON;
}

bool duel_has_seen(const World *world, const Emitter *emitter, Trick trick)
{
    return (world->item_states[emitter->item] & trick_bit(trick)) != 0;
}

bool duel_is_lost(const World *world, const Course *course)
{
    const BulletSetup *setup = &course->bullet_setup;
    for (int i = 0; i < setup->emitter_count; i++) {
        const Emitter *emitter = &setup->emitters[i];
        bool is_behind = world->phase == PHASE_FINISHED || world->player.spot.distance > emitter->end;
        bool can_escape = emitter->foe != FOE_FORTRESS && !emitter->has_phases;
        if (can_escape && is_behind && !(world->item_states[emitter->item] & WON)) return true;
    }
    return false;
}
