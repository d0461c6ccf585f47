#include "content/pattern.h"

static const char *const shapes[] = {"ring", "wall", "ball", NULL};
static const char *const planes[] = {"flat", "across", "along", NULL};
static const char *const origins[] = {"muzzle", "track", NULL};
static const char *const aims[] = {"never", "once", "always", NULL};

#define COUNT_FIELD(member, most) FIELD(Volley, member, FIELD_INT, .min = 1, .max = (most), .fallback = 1)

static const Field volley_fields[] = {
    FIELD(Volley, bullet, FIELD_ASSET, .folder = "bullets", .required = true),
    FLOAT_FIELD(Volley, start, 0, 120, 0, "s"),
    COUNT_FIELD(shots, 1000),
    FLOAT_FIELD(Volley, every, 0, 30, 0, "s"),
    FIELD(Volley, bursts, FIELD_INT, .max = 10000),
    FLOAT_FIELD(Volley, period, 0.015, 120, 1, "s"),
    FIELD(Volley, from, FIELD_CHOICE, .choices = origins),
    FLOAT_FIELD(Volley, ahead, -300, 300, 0, "m"),
    FLOAT_FIELD(Volley, side, -200, 200, 0, "m"),
    FLOAT_FIELD(Volley, height, -100, 200, 0, "m"),
    FLOAT_FIELD(Volley, advance, -100, 100, 0, "m"),
    FLOAT_FIELD(Volley, sway, -100, 100, 0, "m"),
    FLOAT_FIELD(Volley, sway_shots, 1, 10000, 2, NULL),
    FIELD(Volley, scatter, FIELD_VECTOR, .max = 200, .unit = "m"),
    FIELD(Volley, thrown, FIELD_FLAG),
    FIELD(Volley, shape, FIELD_CHOICE, .choices = shapes),
    FIELD(Volley, plane, FIELD_CHOICE, .choices = planes),
    COUNT_FIELD(count, BULLET_CAPACITY),
    COUNT_FIELD(arms, 64),
    FLOAT_FIELD(Volley, arc, 0, 360, 360, "degrees"),
    FLOAT_FIELD(Volley, radius, 0, 200, 0, "m"),
    FIELD(Volley, petals, FIELD_INT, .max = 32),
    FLOAT_FIELD(Volley, petal_depth, 0, 1, 0.3, NULL),
    COUNT_FIELD(rows, 200),
    FLOAT_FIELD(Volley, spacing, 0.05, 20, 0.6, "m"),
    FLOAT_FIELD(Volley, width, 0, 400, 0, "m"),
    FLOAT_FIELD(Volley, gap, 0, 100, 0, "m"),
    FLOAT_FIELD(Volley, speed, 0, 20, 1, NULL),
    FLOAT_FIELD(Volley, angle, -360, 360, 0, "degrees"),
    FLOAT_FIELD(Volley, tilt, -180, 180, 0, "degrees"),
    FLOAT_FIELD(Volley, twist, -360, 360, 0, "degrees"),
    FLOAT_FIELD(Volley, spin, -1440, 1440, 0, "degrees/s"),
    FLOAT_FIELD(Volley, spin_gain, -720, 720, 0, "degrees/s²"),
    FLOAT_FIELD(Volley, reverse, 0, 60, 0, "s"),
    FLOAT_FIELD(Volley, spread, 0, 90, 0, "degrees"),
    FLOAT_FIELD(Volley, speed_spread, 0, 1, 0, NULL),
    FIELD(Volley, aim, FIELD_CHOICE, .choices = aims),
    FLOAT_FIELD(Volley, lead, 0, 1, 1, NULL),
    {0},
};

static const Field pattern_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FLOAT_FIELD(Pattern, trigger, 1, 400, 100, "m"),
    FLOAT_FIELD(Pattern, warning, 0.2, 5, 0.4, "s"),
    FIELD(Pattern, seed, FIELD_INT, .max = INT32_MAX),
    {.name = "volleys", .type = FIELD_NESTED, .required = true},
    {0},
};

int volley_shot_size(const Volley *volley)
{
    return volley->count * (volley->shape == FORMATION_RING   ? volley->arms
                            : volley->shape == FORMATION_WALL ? volley->rows
                                                              : 1);
}

/// Where to point when a key is at fault: at its value, or at the object if the key was left out.
static const Json *place_of(const Json *object, const char *key)
{
    const Json *value = json_member(object, key);
    return value ? value : object;
}

static bool check_timing(Reader *reader, const Json *object, const Volley *volley)
{
    float burst_seconds = volley->every * (float)(volley->shots - 1);
    if (volley->bursts != 1 && burst_seconds >= volley->period)
        return READER_FAIL(reader, place_of(object, "period"), ERROR_SHORT_PERIOD, volley->period, volley->shots,
                           volley->every, burst_seconds);
    double burst_size = (double)volley_shot_size(volley) * volley->shots;
    if (burst_size > BULLET_CAPACITY)
        return READER_FAIL(reader, place_of(object, "count"), ERROR_LARGE_BURST, volley->count, burst_size,
                           BULLET_CAPACITY);
    return true;
}

static bool check_shape(Reader *reader, const Json *object, const Volley *volley)
{
    const BulletType *type = volley->type;
    if (volley->gap > 0 && volley->shape != FORMATION_WALL)
        return READER_FAIL(reader, place_of(object, "gap"), ERROR_GAP_NEEDS_WALL);
    if (volley->width > 0 && volley->gap >= volley->width)
        return READER_FAIL(reader, place_of(object, "gap"), ERROR_WIDE_GAP, volley->gap, volley->width);
    if (volley->thrown && type->acceleration >= 0)
        return READER_FAIL(reader, place_of(object, "thrown"), ERROR_NO_BRAKING, type->name);
    if (volley->speed * type->speed > type->max_speed)
        return READER_FAIL(reader, place_of(object, "speed"), ERROR_FAST_LAUNCH, volley->speed, type->name,
                           volley->speed * type->speed, type->max_speed);
    if (volley->aim != AIM_NEVER && volley->speed * type->speed <= 0)
        return READER_FAIL(reader, place_of(object, "aim"), ERROR_AIM_NEEDS_SPEED);
    return true;
}

bool pattern_read(Reader *reader, const Json *root, const Arsenal *arsenal, Pattern *pattern)
{
    if (!reader_expect_format(reader, root, 1) || !fields_read(reader, root, TERM_A_PATTERN, pattern_fields, pattern))
        return false;
    const Json *list = json_member(root, "volleys");
    if (!reader_expect(reader, list, JSON_ARRAY, "\"volleys\"")) return false;
    if (list->count < 1 || list->count > MAX_VOLLEYS)
        return READER_FAIL(reader, list, ERROR_VOLLEY_COUNT, list->count, MAX_VOLLEYS);
    pattern->volleys = ARENA_NEW(reader->arena, Volley, list->count);
    pattern->volley_count = 0;
    JSON_EACH (object, list) {
        Volley *volley = &pattern->volleys[pattern->volley_count++];
        if (!fields_read(reader, object, TERM_A_VOLLEY, volley_fields, volley)) return false;
        volley->type = arsenal_type(arsenal, volley->bullet);
        if (!check_timing(reader, object, volley) || !check_shape(reader, object, volley)) return false;
    }
    return true;
}

Hash pattern_hash(Hash hash, const Pattern *pattern)
{
    hash = fields_hash(hash, pattern_fields, pattern);
    for (int i = 0; i < pattern->volley_count; i++) hash = fields_hash(hash, volley_fields, &pattern->volleys[i]);
    return hash;
}

float pattern_length(const Pattern *pattern)
{
    float length = 0;
    for (int i = 0; i < pattern->volley_count; i++) {
        const Volley *volley = &pattern->volleys[i];
        float advance = greater(volley->advance, 0) * (float)(volley->shots - 1);
        length = greater(length, volley->ahead + advance + volley->scatter.x);
    }
    return length;
}

const BulletType *arsenal_type(const Arsenal *arsenal, const char *name)
{
    for (int i = 0; i < arsenal->type_count; i++) {
        if (name_equals(arsenal->types[i].name, name)) return &arsenal->types[i];
    }
    return NULL;
}

const Pattern *arsenal_pattern(const Arsenal *arsenal, const char *name)
{
    for (int i = 0; i < arsenal->pattern_count; i++) {
        if (name_equals(arsenal->patterns[i].name, name)) return &arsenal->patterns[i];
    }
    return NULL;
}
