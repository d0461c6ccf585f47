#include "game/career/stretches.h"

#include "sim/course/assembly.h"

// A course holds many copies of a stretch, so these keep it from growing far past what a level may hold.
enum { MOST_PIECES = 64, MOST_ITEMS = 256 };
enum { MOST_ALTITUDE = 60 }; // m, which is as far as a coaster rises

static const Field file_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    {.name = "sim", .type = FIELD_NESTED}, // The build reads it, for level_usual_rules.
    FIELD(Stretches, altitude, FIELD_INT, .max = MOST_ALTITUDE, .unit = "m"),
    // The defaults are part of version 2, whose file has none of these keys.
    FLOAT_FIELD(Stretches, storm_speed, 1, 60, 31.3, "m/s"),
    FLOAT_FIELD(Stretches, storm_gain, 0, 20, 1.1, "m/s"),
    FLOAT_FIELD(Stretches, bike_pace, 5, 100, 38, "m/s"),
    FLOAT_FIELD(Stretches, car_pace, 5, 100, 35, "m/s"),
    FLOAT_FIELD(Stretches, kart_pace, 5, 100, 26.5, "m/s"),
    {.name = "stretches", .type = FIELD_NESTED, .required = true},
    {0},
};

static const Field stretch_fields[] = {
    FIELD(CourseStretch, name, FIELD_TEXT),
    FIELD(CourseStretch, tier, FIELD_INT, .max = TOP_TIER, .required = true),
    {.name = "vehicles", .type = FIELD_NESTED, .required = true},
    {.name = "worlds", .type = FIELD_NESTED},
    FIELD(CourseStretch, altitude, FIELD_INT, .max = MOST_ALTITUDE, .unit = "m"),
    {.name = "track", .type = FIELD_NESTED, .required = true},
    {0},
};

bool stretch_suits(const CourseStretch *stretch, VehicleKind vehicle, int tier)
{
    // Jumps feed the combo, so the easy ones never go out of use. They are the stretches with several pieces.
    bool is_hard_enough = stretch->tier >= tier - 1 || stretch->track->count > 1;
    return (stretch->vehicles >> vehicle & 1) && stretch->tier <= tier && is_hard_enough;
}

static bool read_stretch(Reader *reader, const Json *object, CourseStretch *stretch)
{
    if (!fields_read(reader, object, "a stretch", stretch_fields, stretch) ||
        !reader_read_bits(reader, json_member(object, "vehicles"), "vehicles", vehicle_kind_names, &stretch->vehicles))
        return false;
    const Json *worlds = json_member(object, "worlds");
    if (worlds && !reader_read_bits(reader, worlds, "worlds", theme_names, &stretch->worlds)) return false;
    Level *level = &stretch->level;
    level->file = reader->file;
    stretch->track = json_member(object, "track");
    if (!level_read_track(reader, stretch->track, course_schema(), level)) return false;
    int items = 0;
    for (int i = 0; i < level->piece_count; i++) items += level->pieces[i].item_count;
    return (level->piece_count <= MOST_PIECES && items <= MOST_ITEMS) ||
           READER_FAIL(reader, stretch->track, "a stretch may have at most %d pieces and %d items", MOST_PIECES,
                       MOST_ITEMS);
}

static bool any_neutral_suits(const Stretches *stretches, VehicleKind vehicle, int tier)
{
    for (int i = 0; i < stretches->count; i++) {
        if (!stretches->list[i].worlds && stretch_suits(&stretches->list[i], vehicle, tier)) return true;
    }
    return false;
}

static bool read_list(Reader *reader, const Json *list, Stretches *stretches)
{
    if (!reader_expect(reader, list, JSON_ARRAY, "\"stretches\"")) return false;
    if (list->count > MOST_STRETCHES)
        return READER_FAIL(reader, list, ERROR_LONG_LIST, "\"stretches\"", list->count, MOST_STRETCHES);
    JSON_EACH (object, list) {
        if (!read_stretch(reader, object, &stretches->list[stretches->count++])) return false;
    }
    for (VehicleKind vehicle = VEHICLE_BIKE; vehicle <= VEHICLE_KART; vehicle++) {
        for (int tier = 0; tier <= TOP_TIER; tier++) {
            if (!any_neutral_suits(stretches, vehicle, tier))
                return READER_FAIL(reader, list, "the %s has no stretch for tier %d; add one that names no worlds",
                                   vehicle_kind_names[vehicle], tier);
        }
    }
    return true;
}

static bool can_build(const Library *library, const CourseStretch *stretch, Error *error)
{
    Arena scratch = {0};
    Level level = stretch->level;
    level.sim = library->sim;
    bool built = course_build(&scratch, library, &level, NULL, error) != NULL;
    arena_free(&scratch);
    return built;
}

const Stretches *stretches_read_file(Arena *arena, const Library *library, const Asset *file, Error *error)
{
    Reader reader = {file->path, arena, error, library->assets};
    const Json *root = json_parse(arena, file->path, file->text, file->size, error);
    Stretches *stretches = ARENA_NEW(arena, Stretches, 1);
    stretches->sim = library->sim;
    bool read = root && reader_expect_format(&reader, root, 1) &&
                fields_read(&reader, root, TERM_THE_FILE, file_fields, stretches) &&
                read_list(&reader, json_member(root, "stretches"), stretches);
    // An impossible piece is found here, where its place in this file is known. The tests build the game's own.
    bool is_edited = !assets_hold(built_in_assets_of(arena, library->sim), file);
    for (int i = 0; read && is_edited && i < stretches->count; i++)
        read = can_build(library, &stretches->list[i], error);
    return read ? stretches : NULL;
}

const Stretches *stretches_read(Arena *arena, const Library *library, Error *error)
{
    const Asset *file = asset_find(library->assets, STRETCHES_PATH);
    return asset_expect_fetched(file, error) ? stretches_read_file(arena, library, file, error) : NULL;
}
