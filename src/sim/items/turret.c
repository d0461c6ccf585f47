// Plays a pattern from the moment that the player crosses its trigger.

#include "sim/bullets/bullet_builder.h"
#include "sim/course/item.h"

typedef struct {
    char pattern[NAME_SIZE]; // a file in assets/patterns
    float trigger;           // m before it; 0 leaves it to the pattern
} Turret;

static const Field fields[] = {
    FIELD(Turret, pattern, FIELD_ASSET, .folder = "patterns", .fallback_name = "ring"),
    FLOAT_FIELD(Turret, trigger, 0, 400, 0, "m"),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const Turret *turret = placed->item->values;
    Emitter emitter = {.item = placed->index};
    if (!bullet_setup_use_pattern(builder, placed->item->place, turret->pattern, &emitter.weapons[0])) return false;
    const Pattern *pattern = emitter.weapons[0].pattern;
    emitter.trigger = placed->distance - (turret->trigger > 0 ? turret->trigger : pattern->trigger);
    emitter.end = placed->distance + pattern_length(pattern);
    bullet_setup_add_emitter(builder, emitter);
    return true;
}

const ItemKind item_turret = {.type = {"turret", fields, sizeof(Turret)}, .build = build};
