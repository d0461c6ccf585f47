#include "content/bullet_type.h"

static const char *const sprites[] = {"orb", "halo", "dart", "diamond", "star", "petal", "comet", "coin", NULL};
static const char *const endings[] = {"shrink", "fade", "dissolve", NULL};
static const char *const mask_names[] = {"world", "player", "rivals", NULL}; // in the order of Strikes' bits

static const Field fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FLOAT_FIELD(BulletType, speed, 0, MAX_BULLET_SPEED, 10, "m/s"),
    FLOAT_FIELD(BulletType, acceleration, -400, 400, 0, "m/s²"),
    FLOAT_FIELD(BulletType, min_speed, 0, MAX_BULLET_SPEED, 0, "m/s"),
    FLOAT_FIELD(BulletType, max_speed, 0.1, MAX_BULLET_SPEED, 60, "m/s"),
    FLOAT_FIELD(BulletType, gravity, -50, 50, 0, "m/s²"),
    FLOAT_FIELD(BulletType, homing, 0, 1440, 0, "degrees/s"),
    FLOAT_FIELD(BulletType, curve, -720, 720, 0, "degrees/s"),
    FLOAT_FIELD(BulletType, lifetime, 0.1, MAX_BULLET_SECONDS, 4, "s"),
    FLOAT_FIELD(BulletType, arming, 0, 10, 0, "s"),
    FLOAT_FIELD(BulletType, radius, 0.05, 3, 0.25, "m"),
    FIELD(BulletType, damage, FIELD_INT, .min = 1, .max = 100, .fallback = 20),
    {.name = "mask", .type = FIELD_NESTED},
    FIELD(BulletType, bounces, FIELD_INT, .max = MAX_BOUNCES),
    FLOAT_FIELD(BulletType, bounce, 0.1, 1, 0.8, NULL),
    FIELD(BulletType, distant, FIELD_FLAG),
    FIELD(BulletType, colour, FIELD_COLOUR, .fallback = 0xff2d78, .cosmetic = true),
    FIELD(BulletType, second_colour, FIELD_COLOUR, .cosmetic = true),
    FIELD(BulletType, scale, FIELD_FLOAT, .min = 0.5, .max = 8, .fallback = 1, .cosmetic = true),
    FIELD(BulletType, sprite, FIELD_CHOICE, .choices = sprites, .cosmetic = true),
    FIELD(BulletType, frame_rate, FIELD_FLOAT, .max = 60, .unit = "frames/s", .cosmetic = true),
    FIELD(BulletType, faces_travel, FIELD_FLAG, .cosmetic = true),
    FIELD(BulletType, pulse, FIELD_FLOAT, .max = 3, .unit = "beats/s", .cosmetic = true),
    FIELD(BulletType, ending, FIELD_CHOICE, .choices = endings, .cosmetic = true),
    {0},
};

static bool read_mask(Reader *reader, const Json *list, uint32_t *mask)
{
    *mask = STRIKES_WORLD | STRIKES_PLAYER | STRIKES_RIVALS;
    return !list || reader_read_bits(reader, list, "mask", mask_names, mask);
}

/// The value of the first of two keys that the file gives, to point at when they disagree.
static const Json *either(const Json *root, const char *first, const char *second)
{
    const Json *value = json_member(root, first);
    return value ? value : json_member(root, second);
}

bool bullet_type_read(Reader *reader, const Json *root, BulletType *type)
{
    if (!reader_expect_format(reader, root, 1) || !fields_read(reader, root, TERM_A_BULLET_TYPE, fields, type) ||
        !read_mask(reader, json_member(root, "mask"), &type->mask))
        return false;
    if (!json_member(root, "second_colour")) type->second_colour = type->colour;
    if (type->speed > type->max_speed)
        return READER_FAIL(reader, either(root, "speed", "max_speed"), ERROR_TOO_FAST, "speed", type->speed,
                           "max_speed", type->max_speed);
    if (type->min_speed > type->speed)
        return READER_FAIL(reader, json_member(root, "min_speed"), ERROR_TOO_FAST, "min_speed", type->min_speed,
                           "speed", type->speed);
    if (type->arming >= type->lifetime)
        return READER_FAIL(reader, json_member(root, "arming"), ERROR_LATE_ARMING, type->arming, type->lifetime);
    return true;
}

Hash bullet_type_hash(Hash hash, const BulletType *type)
{
    return hash_word(fields_hash(hash, fields, type), type->mask);
}
