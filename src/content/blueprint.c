#include "content/blueprint.h"

#include <stdio.h>

/// A part as it is written.
typedef struct {
    BlueprintPart part; // first, so that its fields' offsets hold here too
    Vec3 turn;          // degrees
    int32_t count;
    Vec3 step; // m from each of a row to the next
    Flag mirror;
} Row;

typedef struct {
    char base[NAME_SIZE];
    Flag offered; // in the editor
} Heading;

static const char *const forms[] = {"slab", "wedge", "ramp", "cylinder", "cone", "ball", NULL};
static const char *const dresses[] = {"plain",   "planks", "plates",  "road",  "chevrons", "ribs",
                                      "stripes", "stone",  "windows", "truss", "glow",     NULL};

const Field blueprint_part_fields[] = {
    FIELD_NAMED("shape", BlueprintPart, form, FIELD_CHOICE, .choices = forms),
    FIELD(BlueprintPart, at, FIELD_VECTOR, .min = -200, .max = 200, .unit = "m"),
    FIELD(BlueprintPart, size, FIELD_VECTOR, .min = 0.05, .max = 200, .unit = "m", .required = true),
    FIELD(Row, turn, FIELD_VECTOR, .min = -180, .max = 180, .unit = "degrees"),
    FIELD(Row, count, FIELD_INT, .min = 1, .max = 64, .fallback = 1),
    FIELD(Row, step, FIELD_VECTOR, .min = -100, .max = 100, .unit = "m"),
    FIELD(Row, mirror, FIELD_FLAG),
    FIELD(BlueprintPart, terrain, FIELD_ASSET, .folder = "terrains", .fallback_name = "asphalt"),
    FLOAT_FIELD(BlueprintPart, bounce, 0, 0.9, 0, NULL),
    FIELD(BlueprintPart, trim, FIELD_FLAG),
    FIELD(BlueprintPart, colour, FIELD_COLOUR, .fallback = 0xffffff, .cosmetic = true),
    FIELD(BlueprintPart, painted, FIELD_FLAG, .cosmetic = true),
    FIELD_NAMED("look", BlueprintPart, dress, FIELD_CHOICE, .choices = dresses, .cosmetic = true),
    {0},
};

static const Field heading_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(Heading, base, FIELD_ASSET, .folder = "structures"),
    FIELD(Heading, offered, FIELD_FLAG),
    {.name = "parts", .type = FIELD_NESTED, .required = true},
    {0},
};

Quat turned_by(Vec3 degrees)
{
    Quat turn = degrees.x != 0 ? quat_about(AXIS_X, degrees.x * DEGREES) : QUAT_IDENTITY;
    if (degrees.z != 0) turn = quat_mul(quat_about(AXIS_Z, degrees.z * DEGREES), turn);
    return degrees.y != 0 ? quat_mul(quat_about(AXIS_Y, -degrees.y * DEGREES), turn) : turn;
}

static void lay_out(Arena *arena, const Row *row, Blueprint *blueprint)
{
    for (int i = 0; i < row->count; i++) {
        for (int copy = 0; copy <= row->mirror; copy++) {
            float hand = copy ? -1 : 1;
            BlueprintPart part = row->part;
            part.at = vec_along(part.at, row->step, (float)i);
            part.at.z *= hand;
            part.rotation = turned_by(vec(hand * row->turn.x, hand * row->turn.y, row->turn.z));
            if (part.form >= FORM_CYLINDER) part.size.z = part.size.x;
            if (part.form == FORM_BALL) part.size.y = part.size.x;
            *ARENA_PUSH(arena, blueprint->parts, blueprint->part_count) = part;
        }
    }
}

static bool add_file(Reader reader, const char *name, bool is_base, Blueprint *blueprint);

static bool add_parts(Reader *reader, const Json *root, bool is_base, Blueprint *blueprint)
{
    Heading heading;
    if (!reader_expect_format(reader, root, BLUEPRINT_FORMAT) ||
        !fields_read(reader, root, TERM_THE_FILE, heading_fields, &heading))
        return false;
    if (heading.base[0] && is_base) return READER_FAIL(reader, json_member(root, "base"), ERROR_BASE_OF_BASE);
    if (heading.base[0] && !add_file(*reader, heading.base, true, blueprint)) return false;
    const Json *list = json_member(root, "parts");
    if (!reader_expect(reader, list, JSON_ARRAY, "\"parts\"")) return false;
    JSON_EACH (object, list) {
        Row row = {0};
        if (!fields_read(reader, object, "\"parts\"", blueprint_part_fields, &row)) return false;
        if (blueprint->part_count + row.count * (1 + row.mirror) > BLUEPRINT_MAX_PARTS)
            return READER_FAIL(reader, object, ERROR_MANY_PARTS, BLUEPRINT_MAX_PARTS);
        if (!row.part.trim) blueprint->hash = fields_hash(blueprint->hash, blueprint_part_fields, &row);
        lay_out(reader->arena, &row, blueprint);
    }
    return true;
}

static bool add_file(Reader reader, const char *name, bool is_base, Blueprint *blueprint)
{
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "structures/%s.json", name);
    const Asset *file = asset_find(reader.assets, path);
    // Only the default is not checked as it is read, and it can be missing only until the page has fetched it.
    if (!file) return error_set(reader.error, ERROR_NOT_FETCHED, path);
    if (!asset_expect_fetched(file, reader.error)) return false;
    reader.file = file->path;
    Arena scratch = {0};
    const Json *root = json_parse(&scratch, file->path, file->text, file->size, reader.error);
    bool added = root && add_parts(&reader, root, is_base, blueprint);
    arena_free(&scratch);
    return added;
}

bool blueprint_read(Reader *reader, const Json *root, Blueprint *blueprint)
{
    *blueprint = (Blueprint){.hash = HASH_START};
    return add_parts(reader, root, false, blueprint);
}

bool blueprint_load(Reader reader, const char *name, Blueprint *blueprint)
{
    *blueprint = (Blueprint){.hash = HASH_START};
    snprintf(blueprint->name, NAME_SIZE, "%s", name);
    return add_file(reader, name, false, blueprint);
}
