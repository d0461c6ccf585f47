#include "sim/bullets/phases.h"

#include "sim/bullets/duel.h"
#include "sim/course/item.h"
#include "sim/player.h"

// A phase's item state is the hits that it has had.

static const float KNOCK_BACK = 16, KNOCK_UP = 8; // m/s

/// The boss in whose stretch a distance lies, or -1.
static int boss_at(const BulletSetup *setup, float distance)
{
    for (int i = setup->emitter_count - 1; i >= 0; i--) {
        const Emitter *emitter = &setup->emitters[i];
        if (emitter->boss_health > 0 && emitter->trigger <= distance && distance <= emitter->end) return i;
    }
    return -1;
}

/// Where phases overlap, a bullseye belongs to the one that ends first.
static void link_bullseyes(const Course *course)
{
    const BulletSetup *setup = &course->bullet_setup;
    for (int i = 0; i < setup->bullseye_count; i++) {
        Bullseye *bullseye = &setup->bullseyes[i];
        float distance = course->items[bullseye->item].distance;
        BossPhase *owner = NULL;
        for (int j = 0; j < setup->phase_count; j++) {
            BossPhase *phase = &setup->phases[j];
            bool holds = phase->emitter >= 0 && phase->start <= distance && distance <= phase->end;
            if (holds && (!owner || phase->end < owner->end)) owner = phase;
        }
        if (owner) owner->bullseye_count++;
        bullseye->phase = owner;
    }
}

void phases_link(Builder *builder)
{
    const Course *course = builder->course;
    const BulletSetup *setup = &course->bullet_setup;
    for (int i = 0; i < setup->phase_count; i++) setup->phases[i].emitter = boss_at(setup, setup->phases[i].start);
    link_bullseyes(course);
    for (int i = 0; i < setup->phase_count; i++) {
        BossPhase *phase = &setup->phases[i];
        phase->hits = min_int(phase->hits, phase->bullseye_count);
        if (phase->hits == 0) continue;
        Emitter *boss = &setup->emitters[phase->emitter];
        boss->boss_health = (boss->has_phases ? boss->boss_health : 0) + phase->hits * DUEL_BLOW;
        boss->has_phases = true;
        boss->end = greater(boss->end, phase->end);
        for (const BossPhase *other = setup->phases; other < setup->phases + setup->phase_count; other++)
            phase->number +=
                other->emitter == phase->emitter && other->bullseye_count > 0 && other->start < phase->start;
        for (int at = 1; at < course->checkpoint_count && course->checkpoints[at].distance <= phase->start; at++)
            phase->checkpoint = at;
    }
}

void phases_skip(World *world, const Course *course)
{
    const BulletSetup *setup = &course->bullet_setup;
    for (int i = 0; i < setup->bullseye_count; i++) {
        const Bullseye *each = &setup->bullseyes[i];
        if (bullseye_is_live(world, each) && course->items[each->item].distance <= world->player.spot.distance)
            bullseye_strike(world, each);
    }
}

int phase_hits_left(const World *world, const BossPhase *phase)
{
    return phase->hits - world->item_states[phase->item];
}

int phases_hits_left(const World *world, const Course *course, int emitter)
{
    const BulletSetup *setup = &course->bullet_setup;
    int left = 0;
    for (int i = 0; i < setup->phase_count; i++) {
        const BossPhase *phase = &setup->phases[i];
        if (phase->emitter == emitter) left += phase_hits_left(world, phase);
    }
    return left;
}

const BossPhase *phases_at(const Course *course, int emitter, float distance)
{
    const BulletSetup *setup = &course->bullet_setup;
    const BossPhase *found = NULL;
    for (int i = 0; i < setup->phase_count; i++) {
        const BossPhase *phase = &setup->phases[i];
        bool has_begun = phase->start <= distance || phase->number == 0;
        if (phase->emitter == emitter && phase->hits > 0 && has_begun && (!found || phase->number > found->number))
            found = phase;
    }
    return found;
}

void phase_end(World *world, const Course *course, const BossPhase *phase)
{
    if (phase_hits_left(world, phase) == 0) return;
    Vec3 ahead = course->track.stations[world->player.spot.station].forward;
    world->player.motion.velocity = vec_along(vec_scale(ahead, -KNOCK_BACK), AXIS_Y, KNOCK_UP);
    world->checkpoint = phase->checkpoint;
    player_crash(world, CRASH_BOSS);
}

bool bullseye_is_live(const World *world, const Bullseye *bullseye)
{
    return bullseye->phase && world->item_states[bullseye->item] != ITEM_TAKEN &&
           phase_hits_left(world, bullseye->phase) > 0;
}

void bullseye_strike(World *world, const Bullseye *bullseye)
{
    assert(bullseye_is_live(world, bullseye));
    world->item_states[bullseye->item] = ITEM_TAKEN;
    world->item_states[bullseye->phase->item]++;
}

const Placed *bullseye_between(const World *world, const Course *course, float from, float to)
{
    const BulletSetup *setup = &course->bullet_setup;
    const Placed *nearest = NULL;
    for (int i = 0; i < setup->bullseye_count; i++) {
        const Bullseye *each = &setup->bullseyes[i];
        const Placed *placed = &course->items[each->item];
        if (placed->distance < from || placed->distance >= to || !bullseye_is_live(world, each)) continue;
        nearest = placed;
        to = placed->distance;
    }
    return nearest;
}
