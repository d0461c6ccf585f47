#include "content/terrain.h"

static const char *const grains[] = {"smooth", "stones", "mud", "grass", "snow", "sand", "planks", NULL};

const Field terrain_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(Terrain, id, FIELD_INT, .max = TERRAIN_ID_LIMIT - 1, .required = true),
    FLOAT_FIELD(Terrain, friction, 0.02, 2, 1, NULL),
    FLOAT_FIELD(Terrain, lateral, 0.02, 2, 1, NULL),
    FLOAT_FIELD(Terrain, longitudinal, 0.1, 2, 1, NULL),
    FLOAT_FIELD(Terrain, rolling, 0, 0.3, 0.015, NULL),
    FLOAT_FIELD(Terrain, drag, 0, 1, 0, "1/s"),
    FLOAT_FIELD(Terrain, stiffness, 0.5, 1.5, 1, NULL),
    FLOAT_FIELD(Terrain, damping, 0.5, 1.5, 1, NULL),
    FLOAT_FIELD(Terrain, in_rain, 0.2, 1.5, 0.8, NULL),
    FLOAT_FIELD(Terrain, in_snow, 0.2, 1.5, 0.65, NULL),
    FLOAT_FIELD(Terrain, abrasion, 0, 3, 1, NULL),
    FIELD(Terrain, colour, FIELD_COLOUR, .fallback = 0x808080, .cosmetic = true),
    FIELD(Terrain, particle_colour, FIELD_COLOUR, .fallback = 0xc0c0c0, .cosmetic = true),
    FIELD(Terrain, skid_colour, FIELD_COLOUR, .fallback = 0x202020, .cosmetic = true),
    FIELD(Terrain, pattern, FIELD_CHOICE, .choices = grains, .cosmetic = true),
    FIELD(Terrain, particles, FIELD_CHOICE, .choices = grains, .cosmetic = true),
    FIELD(Terrain, sound, FIELD_CHOICE, .choices = grains, .cosmetic = true),
    {0},
};

bool terrain_read(Reader *reader, const Json *root, Terrain *terrain)
{
    return reader_expect_format(reader, root, 1) && fields_read(reader, root, TERM_A_TERRAIN, terrain_fields, terrain);
}
