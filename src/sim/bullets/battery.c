#include "sim/bullets/battery.h"

#include "sim/builder.h"
#include "sim/bullets/emitters.h"
#include "sim/bullets/pool.h"
#include "sim/input.h"

#include <stdlib.h>

static BulletKind kind_from(const BulletType *type)
{
    float curve = type->curve * DEGREES * TICK_SECONDS;
    return (BulletKind){
        .type = type,
        .gain = type->acceleration * TICK_SECONDS * TICK_SECONDS,
        .slowest = type->min_speed * TICK_SECONDS,
        .fastest = type->max_speed * TICK_SECONDS,
        .fall = type->gravity * TICK_SECONDS * TICK_SECONDS,
        .homing = type->homing * DEGREES * TICK_SECONDS,
        .curve = curve,
        .curve_sine = sine(curve),
        .curve_cosine = cosine(curve),
        .radius = type->radius,
        .lifetime = ticks_of(type->lifetime),
        .arming = ticks_of(type->arming),
        .mask = type->mask,
    };
}

static int add_kind(Builder *builder, const BulletType *type)
{
    Battery *battery = &builder->course->battery;
    *ARENA_PUSH(builder->arena, battery->kinds, battery->kind_count) = kind_from(type);
    if (battery->kind_count <= FIRST_HARMFUL_KIND) battery->kinds[battery->kind_count - 1].mask &= STRIKES_PLAYER;
    builder_depend(builder, bullet_type_hash(HASH_START, type));
    return battery->kind_count - 1;
}

/// Makes a bullet type part of the course, and returns its kind, or NO_KIND with an error.
static int use_bullet(Builder *builder, Place place, const BulletType *type)
{
    const Course *course = builder->course;
    const Battery *battery = &course->battery;
    const Arsenal *arsenal = &course->library->arsenal;
    if (battery->kind_count == 0) {
        add_kind(builder, arsenal_type(arsenal, "coin"));
        add_kind(builder, arsenal_type(arsenal, "deflected"));
    }
    for (int kind = FIRST_HARMFUL_KIND; kind < battery->kind_count; kind++) {
        if (battery->kinds[kind].type == type) return kind;
    }
    if (battery->kind_count < MAX_BULLET_KINDS) return add_kind(builder, type);
    error_at(builder->error, course->level.file, place, "\"%s\" is one bullet type too many; a level may use %d",
             type->name, MAX_BULLET_KINDS - FIRST_HARMFUL_KIND);
    return NO_KIND;
}

bool battery_use_pattern(Builder *builder, Place place, const char *name, Weapon *weapon)
{
    const Pattern *pattern = arsenal_pattern(&builder->course->library->arsenal, name);
    if (!pattern)
        return error_at(builder->error, builder->course->level.file, place, "there is no pattern \"%s\"", name);
    weapon->pattern = pattern;
    for (int i = 0; i < pattern->volley_count; i++) {
        int kind = use_bullet(builder, place, pattern->volleys[i].type);
        if (kind == NO_KIND) return false;
        weapon->kinds[i] = (uint8_t)kind;
    }
    builder_depend(builder, pattern_hash(HASH_START, pattern));
    return true;
}

void battery_add_emitter(Builder *builder, Emitter emitter)
{
    Battery *battery = &builder->course->battery;
    *ARENA_PUSH(builder->arena, battery->emitters, battery->emitter_count) = emitter;
}

/// No two emitters compare equal, so every qsort gives the same order.
static int compare_emitters(const void *first, const void *second)
{
    const Emitter *a = first, *b = second;
    if (a->trigger != b->trigger) return a->trigger < b->trigger ? -1 : 1;
    return a->item - b->item;
}

/// Refuses a level in which a turret would find no room to start, or two bosses would fly at once.
static bool check_crowding(Builder *builder)
{
    const Course *course = builder->course;
    float ends[MAX_FIRINGS], boss_end = -FAR_AWAY;
    int count = 0;
    for (int i = 0; i < course->battery.emitter_count; i++) {
        const Emitter *emitter = &course->battery.emitters[i];
        const Item *item = course->items[emitter->item].item;
        if (emitter->boss_health > 0) {
            if (emitter->trigger < boss_end)
                return BUILD_FAIL(builder, item, "this boss starts %g m before the last one ends; one flies at a time",
                                  boss_end - emitter->trigger);
            boss_end = emitter->end;
            continue;
        }
        for (int at = count - 1; at >= 0; at--) {
            if (ends[at] + RETIRE_DISTANCE < emitter->trigger) ends[at] = ends[--count];
        }
        if (count == MAX_FIRINGS)
            return BUILD_FAIL(builder, item, "too many turrets fire at once here; %d may, so spread them out",
                              MAX_FIRINGS);
        ends[count++] = emitter->end;
    }
    return true;
}

bool battery_finish(Builder *builder)
{
    Battery *battery = &builder->course->battery;
    if (battery->emitter_count == 0) return true;
    if (!clearance_build(&battery->clearance, builder->arena, builder->course))
        return BUILD_FAIL(
            builder, builder->course->items[battery->emitters[0].item].item,
            "the track is wound too tightly for bullets; spread its turns apart, or remove its turrets and bosses");
    qsort(battery->emitters, (size_t)battery->emitter_count, sizeof(Emitter), compare_emitters);
    for (int i = 0; i < battery->emitter_count; i++) builder->course->items[battery->emitters[i].item].slot = i;
    return check_crowding(builder);
}
