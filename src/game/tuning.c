#include "game/tuning.h"

#include "sim/chassis/chassis.h"
#include "sim/race/racecraft.h"

#include <string.h>

static const Field telemetry_fields[] = {
    FLOAT_FIELD(Telemetry, speed, 0, 180, 0, "km/h"),     FLOAT_FIELD(Telemetry, acceleration, -1.2, 1.2, 0, "g"),
    FLOAT_FIELD(Telemetry, cornering, -1.2, 1.2, 0, "g"), FLOAT_FIELD(Telemetry, slip, -40, 40, 0, "°"),
    FLOAT_FIELD(Telemetry, grip, 0, 110, 0, "%"),         {0},
};

Edits edits_with(const Edits *edits, const Asset *file)
{
    Edits result = {0};
    Asset *files = ARENA_NEW(&result.arena, Asset, edits->files.count + 1);
    int count = 0;
    for (int i = 0; i < edits->files.count; i++) {
        if (strcmp(edits->files.files[i].path, file->path) != 0) files[count++] = edits->files.files[i];
    }
    if (!assets_hold(BUILT_IN_ASSETS, file)) files[count++] = *file;
    result.files = setup_copy(&result.arena, &(Setup){.tuning = {files, count}}).tuning;
    return result;
}

bool edits_settle(Edits *edits, Edits *next, bool accepted)
{
    arena_free(accepted ? &edits->arena : &next->arena);
    if (accepted) *edits = *next;
    return accepted;
}

/// The session reads only the level that is open, but a mistake in any level should show when it is saved.
static bool check_level(AssetList files, const Asset *file, Error *error)
{
    Setup setup = {.tuning = files};
    if (!asset_name_in(file, "levels", setup.level)) return true;
    Stage *stage = stage_open(&setup, error);
    bool sound = stage != NULL;
    stage_close(stage);
    return sound;
}

bool tuning_apply(Edits *edits, Session *session, const Asset *file, Error *error)
{
    Edits next = edits_with(edits, file);
    return edits_settle(edits, &next,
                        check_level(next.files, file, error) && session_retune(session, next.files, error));
}

static void write_member(Text *text, const char *key, const Json *value)
{
    text_print(text, text->size > 0 ? ",\n  " : "{\n  ");
    text_quote(text, key);
    text_print(text, ": ");
    json_write(text, value);
}

bool tuning_rewrite(Text *text, const Asset *file, const char *key, const Json *value, Error *error)
{
    const Json *root = json_parse(text->arena, file->path, file->text, file->size, error);
    Reader reader = {.file = file->path, .error = error};
    if (!root || !reader_expect(&reader, root, JSON_OBJECT, "the file")) return false;
    const Json *replaced = json_member(root, key);
    JSON_EACH (member, root) write_member(text, member->key, member == replaced ? value : member);
    if (!replaced) write_member(text, key, value);
    text_print(text, "\n}\n");
    return true;
}

static void describe_field(Text *text, const Field *field, const void *source)
{
    static const char *const type_names[] = {
        [FIELD_FLOAT] = "number", [FIELD_INT] = "whole", [FIELD_CHOICE] = "choice", [FIELD_COLOUR] = "colour"};
    bool editable = (int)field->type < COUNT_OF(type_names) && type_names[field->type];
    // These two say what the file is, and not how it behaves.
    if (!editable || strcmp(field->name, "id") == 0 || strcmp(field->name, "kind") == 0) return;
    text_print(text, "%s{\"name\":\"%s\",\"type\":\"%s\",\"min\":%g,\"max\":%g,\"unit\":\"%s\",\"choices\":[",
               text->data[text->size - 1] == '[' ? "" : ",", field->name, type_names[field->type], field->min,
               field->max, field->unit ? field->unit : "");
    for (int i = 0; field->choices && field->choices[i]; i++)
        text_print(text, "%s\"%s\"", i ? "," : "", field->choices[i]);
    text_print(text, "],\"value\":");
    field_write(text, field, source);
    text_print(text, "}");
}

static void describe_fields(Text *text, const Field *fields, const void *source)
{
    for (const Field *field = fields; field->name; field++) describe_field(text, field, source);
}

static void begin_file(Text *text, const char *group, const char *name)
{
    text_print(text, "%s{\"group\":\"%s\",\"name\":", text->data[text->size - 1] == '[' ? "" : ",", group);
    text_quote(text, name);
    text_print(text, ",\"fields\":[");
}

void tuning_describe(Text *text, const Library *library)
{
    text_print(text, "[");
    for (int i = 0; i < library->vehicle_count; i++) {
        const VehicleSpec *spec = &library->vehicles[i];
        begin_file(text, "vehicles", spec->name);
        describe_fields(text, vehicle_fields, spec);
        describe_fields(text, vehicle_kind_fields[spec->kind], &spec->bike);
        text_print(text, "]}");
    }
    for (int id = 0; id < TERRAIN_ID_LIMIT; id++) {
        if (!library->terrains[id]) continue;
        begin_file(text, "terrains", library->terrains[id]->name);
        describe_fields(text, terrain_fields, library->terrains[id]);
        text_print(text, "]}");
    }
    text_print(text, "]");
}

void telemetry_describe(Text *text)
{
    text_print(text, "[");
    describe_fields(text, telemetry_fields, &(Telemetry){0});
    text_print(text, "]");
}

static float grip_of(const Session *session)
{
    const Course *course = session->course;
    const Vehicle *player = &session->world->player;
    const ChassisState *chassis = vehicle_chassis(player);
    if (chassis) return chassis_grip(chassis, vehicle_chassis_spec(player, course)).lateral;
    const Terrain *terrain = course->library->terrains[player->motion.terrain];
    return terrain ? surface_grip(course, course->track.stations[player->spot.station].piece, terrain).lateral : 0;
}

Telemetry telemetry_read(const Session *session)
{
    const Motion *motion = &session->world->player.motion;
    float speed = vec_length(motion->velocity);
    Vec3 travel = speed > 1 ? vec_scale(motion->velocity, 1 / speed) : motion_forward(motion);
    Vec3 change = vec_scale(vec_sub(motion->velocity, session->previous.velocity), TICKS_PER_SECOND / GRAVITY);
    Vec3 local = quat_unrotate(motion->rotation, travel);
    return (Telemetry){
        .speed = speed * 3.6f,
        .acceleration = vec_dot(change, travel),
        .cornering = vec_dot(change, vec_cross(travel, motion_up(motion))),
        .slip = arctangent(-local.z, fabsf(local.x)) / DEGREES,
        .grip = motion->grounded ? 100 * grip_of(session) : 0,
    };
}
