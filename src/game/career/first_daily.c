#include "game/career/first_daily.h"

#include "base/hash.h"
#include "base/random.h"
#include "sim/course/item.h"
#include "sim/course/piece.h"

#include <stdio.h>
#include <string.h>

enum { FEATURES = 5 };

typedef struct {
    Arena *arena;
    Level *level;
    Random random;
    int heading; // degrees to the right of the start's
    int height;  // m above the start
    bool rails;
} Designer;

/// A value for one of a kind's own fields.
typedef struct {
    const char *field;
    double number;
    const char *name; // in place of the number, for a field that names an asset
} Value;

/// The kind's struct, with its defaults wherever `given` says nothing. `given` ends with `{0}`.
static const void *values_of(Arena *arena, const PartType *type, const Value *given)
{
    char *values = arena_alloc(arena, type->size);
    fields_set_defaults(type->fields, values);
    for (; given->field; given++) {
        void *slot = values + field_named(type->fields, given->field)->offset;
        if (given->name)
            snprintf(slot, NAME_SIZE, "%s", given->name);
        else
            *(float *)slot = (float)given->number;
    }
    return values;
}

static Piece *add_piece(Designer *designer, const PartType *type, const Value *given)
{
    Piece *piece = ARENA_PUSH(designer->arena, designer->level->pieces, designer->level->piece_count);
    *piece = (Piece){type,
                     values_of(designer->arena, type, given),
                     .place = {1, 1},
                     .width = 12,
                     .terrain = "asphalt",
                     .deck = true,
                     .rails = designer->rails ? RAILS_BOTH : RAILS_NONE};
    return piece;
}

/// Puts it on the last piece.
static void add_item(Designer *designer, const PartType *type, int at, int side, const Value *given)
{
    Piece *piece = &designer->level->pieces[designer->level->piece_count - 1];
    *ARENA_PUSH(designer->arena, piece->items, piece->item_count) =
        (Item){type, values_of(designer->arena, type, given), .place = {1, 1}, .at = (float)at, .side = (float)side};
}

#define PIECE(kind, ...) add_piece(designer, &piece_##kind.type, (Value[]){__VA_ARGS__, {0}})
#define ITEM(kind, at, side, ...) add_item(designer, &item_##kind.type, at, side, (Value[]){__VA_ARGS__, {0}})
#define NUMBER(field, value) \
    { \
#field, .number = (value) \
    }

static int between(Designer *designer, int low, int high)
{
    return low + random_below(&designer->random, high - low + 1);
}

static void add_turret(Designer *designer, int at, const char *pattern)
{
    ITEM(turret, at, between(designer, 0, 1) ? 8 : -8, {"pattern", .name = pattern});
}

/// A straight that has room to get up to speed from a checkpoint before it.
static void add_run_up(Designer *designer, int length)
{
    PIECE(straight, NUMBER(length, length));
    ITEM(coin, 22, 0, {0});
    ITEM(coin, 34, 0, {0});
}

static void add_gauntlet(Designer *designer)
{
    static const struct {
        const char *pattern;
        int length; // m past its turret
    } choices[] = {{"gate", 15}, {"curtain", 15}, {"windmill", 15}, {"waves", 15},    {"fountain", 15}, {"scythes", 15},
                   {"ring", 15}, {"slalom", 115}, {"tunnel", 85},   {"shuttles", 50}, {"river", 80},    {"rain", 80}};
    int choice = between(designer, 0, COUNT_OF(choices) - 1);
    add_run_up(designer, 90 + choices[choice].length);
    ITEM(coin, 58, 0, {0});
    add_turret(designer, 90, choices[choice].pattern);
}

static void add_jump(Designer *designer)
{
    static const char *const walls[] = {"wall", "gate", "ring"};
    int size = between(designer, 0, 3);
    add_run_up(designer, 60);
    PIECE(ramp, NUMBER(length, 14), NUMBER(rise, 2 + size / 2.0));
    ITEM(gate, 14, 0, NUMBER(radius, 4));
    PIECE(gap, NUMBER(length, 18 + 5 * size), NUMBER(rise, -2))->rails = RAILS_NONE;
    add_turret(designer, 4, "fireworks");
    PIECE(ramp, NUMBER(length, 42 + 6 * size), NUMBER(rise, -3));
    PIECE(straight, NUMBER(length, 70));
    add_turret(designer, 42, walls[between(designer, 0, COUNT_OF(walls) - 1)]);
    designer->height += size / 2 - 3;
}

static void add_loop(Designer *designer)
{
    designer->rails = true;
    add_run_up(designer, 64);
    ITEM(boost, 44, 0, NUMBER(width, 0));
    add_turret(designer, 62, "helix");
    PIECE(loop, NUMBER(radius, between(designer, 9, 12)));
    ITEM(coin, 28, 0, {0});
    PIECE(straight, NUMBER(length, 36));
}

static void add_hurdle(Designer *designer)
{
    add_run_up(designer, 160);
    ITEM(kicker, 66, 0, NUMBER(length, 9), NUMBER(tall, 1.3), NUMBER(width, 7));
    add_turret(designer, 88, "sweep");
}

/// Turns back toward the start's heading and height, so that the course never crosses itself.
static void add_bend(Designer *designer)
{
    int hand = designer->heading == 0 ? 2 * between(designer, 0, 1) - 1 : designer->heading > 0 ? -1 : 1;
    int heading = hand * between(designer, 35, 70);
    int rise = clamp_int(between(designer, -4, 4) - designer->height, -5, 5);
    int radius = between(designer, 58, 76);
    PIECE(curve, NUMBER(angle, heading - designer->heading), NUMBER(radius, radius), NUMBER(bank, 24),
          NUMBER(rise, rise));
    ITEM(checkpoint, 4, 0, {0});
    for (int at = 14; at <= 34; at += 10) ITEM(coin, at, 3 * hand, {0});
    designer->heading = heading;
    designer->height += rise;
}

static void design(Designer *designer)
{
    void (*features[])(Designer *) = {add_gauntlet, add_gauntlet, add_gauntlet, add_jump,
                                      add_jump,     add_loop,     add_hurdle};
    designer->level->theme = between(designer, THEME_HARBOUR, THEME_CITY);
    designer->level->hour = between(designer, HOUR_USUAL, HOUR_DUSK);
    for (int i = 0; i < FEATURES; i++) {
        // Drawn without replacement, so that no day is all one thing.
        int left = COUNT_OF(features) - i;
        int choice = between(designer, 0, left - 1);
        designer->rails = i < 2 || between(designer, 0, 1);
        if (i > 0) add_bend(designer);
        features[choice](designer);
        features[choice] = features[left - 1];
    }
    PIECE(straight, NUMBER(length, 12))->rails = RAILS_NONE;
}

void first_daily_level(Arena *arena, const char *name, const char *title, Level *level)
{
    *level = (Level){.file = arena_copy(arena, name, strlen(name)), .sim = 1, .vehicle = VEHICLE_BIKE};
    snprintf(level->name, sizeof level->name, "%s", title);
    design(&(Designer){arena, level, .random = {(uint32_t)hash_string(HASH_START, name)}});
}
