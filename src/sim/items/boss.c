// Swoops in when the player gets here, and flies ahead of them for `length` metres or until it is beaten.

#include "sim/bullets/boss.h"
#include "sim/bullets/bullet_builder.h"
#include "sim/course/item.h"

typedef struct {
    char patterns[BOSS_PHASES][NAME_SIZE]; // files in assets/patterns, one for each phase
    float length;                          // m of track over which it fights
    int32_t health;                        // a flip takes 100, a wheelie about 30
    int32_t who;                           // Foe
    int32_t body;                          // a path
} BossItem;

static const char *const foes[] = {"fortress", "master", "vulture", "queen", "yeti", "eye", NULL};

#define PHASE_FIELD(key, phase, usual) \
    FIELD_NAMED(key, BossItem, patterns[phase], FIELD_ASSET, .folder = "patterns", .fallback_name = (usual))

static const Field fields[] = {
    PHASE_FIELD("first", 0, "boss-gates"),
    PHASE_FIELD("second", 1, "boss-lances"),
    PHASE_FIELD("third", 2, "boss-bloom"),
    FLOAT_FIELD(BossItem, length, 50, 20000, 600, "m"),
    FIELD(BossItem, health, FIELD_INT, .min = 1, .max = 100000, .fallback = 3 * BOSS_DAMAGE_PER_POWER),
    FIELD(BossItem, who, FIELD_CHOICE, .choices = foes, .added = true),
    FIELD(BossItem, body, FIELD_INT, .max = MAX_PATHS, .added = true),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const BossItem *boss = placed->item->values;
    Emitter emitter = {
        placed->index,    placed->distance,  placed->distance + boss->length, .boss_health = boss->health,
        .foe = boss->who, .body = boss->body};
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        if (!bullet_setup_use_pattern(builder, placed->item->place, boss->patterns[phase], &emitter.weapons[phase]))
            return false;
    }
    bullet_setup_add_emitter(builder, emitter);
    return true;
}

const ItemKind item_boss = {.type = {"boss", fields, sizeof(BossItem)}, .build = build};
