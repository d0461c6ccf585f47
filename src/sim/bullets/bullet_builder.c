#include "sim/bullets/bullet_builder.h"

#include "sim/bullets/emitters.h"
#include "sim/bullets/phases.h"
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
    BulletSetup *bullet_setup = &builder->course->bullet_setup;
    *ARENA_PUSH(builder->arena, bullet_setup->kinds, bullet_setup->kind_count) = kind_from(type);
    if (bullet_setup->kind_count <= FIRST_HARMFUL_KIND)
        bullet_setup->kinds[bullet_setup->kind_count - 1].mask &= STRIKES_PLAYER;
    builder_depend(builder, bullet_type_hash(HASH_START, type));
    return bullet_setup->kind_count - 1;
}

/// Makes a bullet type part of the course, and returns its kind, or NO_KIND with an error.
static int use_bullet(Builder *builder, Place place, const BulletType *type)
{
    const Course *course = builder->course;
    const BulletSetup *bullet_setup = &course->bullet_setup;
    const Arsenal *arsenal = &course->library->arsenal;
    if (bullet_setup->kind_count == 0) {
        add_kind(builder, arsenal_type(arsenal, "coin"));
        add_kind(builder, arsenal_type(arsenal, "deflected"));
    }
    for (int kind = FIRST_HARMFUL_KIND; kind < bullet_setup->kind_count; kind++) {
        if (bullet_setup->kinds[kind].type == type) return kind;
    }
    if (bullet_setup->kind_count < MAX_BULLET_KINDS) return add_kind(builder, type);
    error_at(builder->error, course->level.file, place, ERROR_MANY_BULLET_TYPES, type->name,
             MAX_BULLET_KINDS - FIRST_HARMFUL_KIND);
    return NO_KIND;
}

bool bullet_setup_use_pattern(Builder *builder, Place place, const char *name, Weapon *weapon)
{
    const Pattern *pattern = arsenal_pattern(&builder->course->library->arsenal, name);
    const Asset *unnamed = pattern ? NULL : asset_find(builder->course->library->assets, "patterns");
    if (unnamed && !asset_expect_fetched(unnamed, builder->error)) return false;
    if (!pattern) return error_at(builder->error, builder->course->level.file, place, ERROR_NO_SUCH_PATTERN, name);
    weapon->pattern = pattern;
    for (int i = 0; i < pattern->volley_count; i++) {
        int kind = use_bullet(builder, place, pattern->volleys[i].type);
        if (kind == NO_KIND) return false;
        weapon->kinds[i] = (uint8_t)kind;
    }
    builder_depend(builder, pattern_hash(HASH_START, pattern));
    return true;
}

void bullet_setup_add_emitter(Builder *builder, Emitter emitter)
{
    BulletSetup *bullet_setup = &builder->course->bullet_setup;
    *ARENA_PUSH(builder->arena, bullet_setup->emitters, bullet_setup->emitter_count) = emitter;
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
    for (int i = 0; i < course->bullet_setup.emitter_count; i++) {
        const Emitter *emitter = &course->bullet_setup.emitters[i];
        const Item *item = course->items[emitter->item].item;
        if (emitter->boss_health > 0) {
            if (emitter->trigger < boss_end)
                return BUILD_FAIL(builder, item, ERROR_BOSS_OVERLAP, boss_end - emitter->trigger);
            boss_end = emitter->end;
            continue;
        }
        for (int at = count - 1; at >= 0; at--) {
            if (ends[at] + RETIRE_DISTANCE < emitter->trigger) ends[at] = ends[--count];
        }
        if (count == MAX_FIRINGS) return BUILD_FAIL(builder, item, ERROR_MANY_TURRETS, MAX_FIRINGS);
        ends[count++] = emitter->end;
    }
    return true;
}

bool bullet_setup_finish(Builder *builder)
{
    BulletSetup *bullet_setup = &builder->course->bullet_setup;
    const Course *course = builder->course;
    if (bullet_setup->emitter_count > 0)
        qsort(bullet_setup->emitters, (size_t)bullet_setup->emitter_count, sizeof(Emitter), compare_emitters);
    phases_link(builder);
    if (bullet_setup->kind_count == 0) return true;
    Hulls hulls = hulls_build(builder->arena, &course->track, course->panels, course->panel_count);
    if (!clearance_build(&bullet_setup->clearance, builder->arena, hulls))
        return BUILD_FAIL(builder,
                          course->items[bullet_setup->emitter_count > 0 ? bullet_setup->emitters[0].item : 0].item,
                          ERROR_WOUND_TRACK);
    for (int i = 0; i < bullet_setup->emitter_count; i++)
        builder->course->items[bullet_setup->emitters[i].item].slot = i;
    return check_crowding(builder);
}
