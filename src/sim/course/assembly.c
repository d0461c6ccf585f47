#include "sim/course/assembly.h"

#include "sim/bullets/bullet_builder.h"
#include "sim/course/budget.h"
#include "sim/course/cuts.h"
#include "sim/course/deck.h"
#include "sim/course/item.h"
#include "sim/course/piece.h"
#include "sim/course/survey.h"
#include "sim/items/track_items.h"
#include "sim/race/race.h"
#include "sim/things/things.h"

/// Vehicles stand this far (m) along the first piece.
static const float START_DISTANCE = 3;

const LevelSchema *course_schema(void)
{
    static const PartType *const pieces[] = {
#define ENTRY(name) &piece_##name.type,
#include "registry/pieces.inc"
#undef ENTRY
    };
    static const PartType *const items[] = {
#define ENTRY(name) &item_##name.type,
#include "registry/items.inc"
#undef ENTRY
    };
    static const LevelSchema schema = {pieces, COUNT_OF(pieces), items, COUNT_OF(items)};
    return &schema;
}

static bool choose_vehicles(Builder *builder, const Loadout *loadout)
{
    Course *course = builder->course;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const char *name = loadout && loadout->vehicles[kind][0] ? loadout->vehicles[kind] : vehicle_kind_names[kind];
        const VehicleSpec *spec = library_vehicle(course->library, name);
        if (!spec || spec->kind != kind)
            return error_at(builder->error, course->level.file, (Place){1, 1}, ERROR_NO_SUCH_VEHICLE,
                            vehicle_kind_names[kind], name);
        course->vehicles[kind] = *spec;
        course->starters[kind] = *library_vehicle(course->library, vehicle_kind_names[kind]);
        if (!loadout) continue;
        upgrades_apply(&course->vehicles[kind], loadout->upgrades[kind]);
        if (loadout->paints[kind] > 0) course->vehicles[kind].paint = paint_colour(loadout->paints[kind]);
    }
    builder_use_vehicle(builder, course->level.vehicle);
    return true;
}

static bool place_item(Builder *builder, const Item *item, int piece_index, StationRange range)
{
    Course *course = builder->course;
    const Piece *piece = &course->level.pieces[piece_index];
    float length = piece_kind(piece)->shape(piece).length;
    // The slack forgives a curve's length written to a decimal place.
    if (item->at > length + 0.1f)
        return BUILD_FAIL(builder, item, ERROR_PAST_PIECE, (double)item->at, (double)length, piece->type->name);
    float steps = lesser(item->at / length, 1) * (float)(range.last - range.first);
    int index = min_int(range.first + (int)steps, range.last - 1);
    const Station *from = &course->track.stations[index];
    float distance = lerp(from->distance, from[1].distance, steps - (float)(index - range.first));
    Station station = track_sample_spot(&course->track, (TrackSpot){.station = index, .distance = distance});
    Station frame = track_frame_at(&course->track, (TrackSpot){index, distance, item->side, 0});
    Placed *placed = &course->items[course->item_count];
    *placed = (Placed){.kind = (const ItemKind *)item->type,
                       .item = item,
                       .index = course->item_count,
                       .piece = piece_index,
                       .distance = distance,
                       .station = station,
                       .position = station_point(&station, item->side, item->height),
                       .rotation = station_rotation(&frame)};
    course->item_count++;
    if (placed->kind->build && !placed->kind->build(builder, placed)) return false;
    return course->panel_count <= builder->most_panels ||
           BUILD_FAIL(builder, item, ERROR_MANY_FACES, item->type->name, builder->most_panels);
}

static bool place_items(Builder *builder, const StationRange *ranges)
{
    Course *course = builder->course;
    const Level *level = &course->level;
    int count = 0;
    for (int i = 0; i < level->piece_count; i++) count += level->pieces[i].item_count;
    course->items = ARENA_NEW(builder->arena, Placed, count);
    for (int i = 0; i < level->piece_count; i++) {
        for (int j = 0; j < level->pieces[i].item_count; j++) {
            if (!place_item(builder, &level->pieces[i].items[j], i, ranges[i])) return false;
        }
    }
    return true;
}

static void list_checkpoints(Builder *builder)
{
    Course *course = builder->course;
    Checkpoint next = {.distance = lesser(START_DISTANCE, course->track.length / 2), .vehicle = course->level.vehicle};
    *ARENA_PUSH(builder->arena, course->checkpoints, course->checkpoint_count) = next;
    for (int i = 0; i < course->cue_count; i++) {
        Placed *placed = &course->items[course->cues[i].item];
        if (placed->kind->relays) next.vehicle = placed->slot;
        if (placed->kind != &item_checkpoint) continue;
        next.distance = placed->distance;
        next.speed = ((const CheckpointItem *)placed->item->values)->speed;
        next.next_cue = i + 1;
        placed->slot = course->checkpoint_count;
        *ARENA_PUSH(builder->arena, course->checkpoints, course->checkpoint_count) = next;
    }
}

static void build_mesh(Builder *builder)
{
    Course *course = builder->course;
    MeshFace *faces = ARENA_NEW(builder->arena, MeshFace, 2 * course->panel_count);
    int count = 0;
    for (int i = 0; i < course->panel_count; i++) {
        const Panel *panel = &course->panels[i];
        for (int half = 1; half <= 2; half++) {
            Vec3 a = panel->corners[0];
            Vec3 b = panel->corners[half];
            Vec3 c = panel->corners[half + 1];
            bool has_area = vec_length(vec_cross(vec_sub(b, a), vec_sub(c, a))) > 1e-5f;
            if (has_area) faces[count++] = (MeshFace){triangle_make(a, b, c), panel->layer, panel->surface};
        }
    }
    course->mesh = mesh_build(builder->arena, faces, count);
    course->bounds = course->mesh.tree.nodes[0].bounds;
}

static void index_zones(Builder *builder)
{
    Course *course = builder->course;
    Bounds *bounds = ARENA_NEW(builder->arena, Bounds, course->zone_count);
    for (int i = 0; i < course->zone_count; i++) bounds[i] = box_bounds(&course->zones[i].box);
    course->zone_tree = tree_build(builder->arena, bounds, course->zone_count);
}

/// All that makes panels: the track, its deck and its items.
static bool lay_out(Builder *builder)
{
    Course *course = builder->course;
    const Level *level = &course->level;
    StationRange *ranges = ARENA_NEW(&builder->scratch, StationRange, level->piece_count);
    if (!survey_track(builder, ranges)) return false;
    for (int i = 0; i < level->piece_count; i++) {
        const Terrain *terrain = builder_use_terrain(builder, level->pieces[i].terrain);
        builder_surface(builder, (Surface){.material = MATERIAL_PLAIN, .terrain = terrain->id});
    }
    cuts_prepare(builder);
    deck_build(builder);
    if (course->panel_count > builder->most_panels) {
        const Piece *last = &level->pieces[level->piece_count - 1];
        return BUILD_FAIL(builder, last, ERROR_MANY_FACES, last->type->name, builder->most_panels);
    }
    if (!place_items(builder, ranges)) return false;
    course->panels = arena_resize(&builder->panel_arena, sizeof(Panel) * (size_t)course->panel_count);
    arena_adopt(builder->arena, &builder->panel_arena);
    return true;
}

static const Course *build(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                           bool is_budgeted, Error *error)
{
    if (library->sim != level->sim) library = library_load_for(arena, level->sim, library->overrides, error);
    if (!library) return NULL;
    Course *course = ARENA_NEW(arena, Course, 1);
    course->rules = rules_of(level->sim);
    course->landing_is_a_bet = course->rules->landing_is_a_bet && !(loadout && loadout->landing_help);
    course->library = library;
    course->level = *level;
    course->content_hash = level_hash(HASH_START, level);
    if (course->rules->hash_salt) course->content_hash = hash_string(course->content_hash, course->rules->hash_salt);
    Builder builder = {.arena = arena,
                       .course = course,
                       .error = error,
                       .most_panels = is_budgeted ? BUDGET_PANELS : COURSE_MAX_PANELS};
    bool laid_out = choose_vehicles(&builder, loadout) && lay_out(&builder);
    arena_free(&builder.scratch);
    arena_free(&builder.panel_arena);
    if (!laid_out) return NULL;
    list_checkpoints(&builder);
    build_mesh(&builder);
    index_zones(&builder);
    if (!thing_setup_finish(&builder)) return NULL;
    if (is_budgeted && !budget_allows(&builder)) return NULL;
    return bullet_setup_finish(&builder) && race_finish_course(&builder) ? course : NULL;
}

const Course *course_build(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                           Error *error)
{
    return build(arena, library, level, loadout, false, error);
}

const Course *course_build_in_budget(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                                     Error *error)
{
    return build(arena, library, level, loadout, true, error);
}

bool level_parse(Arena *arena, const Library *library, const Asset *file, Level *level, Error *error)
{
    Arena scratch = {0};
    Reader reader = {file->path, arena, error, library->assets};
    const Json *root = json_parse(&scratch, file->path, file->text, file->size, error);
    bool read = root && level_read(&reader, root, course_schema(), level);
    arena_free(&scratch);
    return read;
}

const Course *course_load(Arena *arena, const Library *library, const Asset *file, const Loadout *loadout, Error *error)
{
    Level level;
    return level_parse(arena, library, file, &level, error) ? course_build(arena, library, &level, loadout, error)
                                                            : NULL;
}
