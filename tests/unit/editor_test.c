#include "base/random.h"
#include "game/editor/describe.h"
#include "game/editor/editor_camera.h"
#include "game/editor/kits.h"
#include "game/replay/recorder.h"
#include "sim/course/assembly.h"
#include "sim/things/bodies.h"
#include "sim/things/structures.h"
#include "sim/tick.h"
#include "tests/support/editing.h"

#include <string.h>

#define STRAIGHT(length) "{'piece': 'straight', 'length': " #length "}"
#define ADD_PIECES(kit) ((Edit){.kind = EDIT_ADD_PIECES, .name = (kit)})
#define ADD_ITEM(kit) ((Edit){.kind = EDIT_ADD_ITEM, .name = (kit)})

static const Json *parsed(Text text)
{
    Error error;
    const Json *json = json_parse(text.arena, "description", text.data, text.size, &error);
    if (!json) fail_msg("%s", error.message);
    return json;
}

static const Json *palette(Arena *arena, const char *shelf)
{
    JsonWriter json = json_writer(arena);
    palette_describe(&json, NULL);
    return json_member(parsed(json.text), shelf);
}

static const Json *controls(Arena *arena, const Editor *editor, const char *key)
{
    JsonWriter json = json_writer(arena);
    editor_describe(&json, NULL, editor);
    return json_member(parsed(json.text), key);
}

static const Json *any_of(Random *random, const Json *list)
{
    const Json *element = list->first;
    for (int skip = random_below(random, list->count); skip > 0; skip--) element = element->next;
    return element;
}

/// A value for a control, from what the page is told of it. Some are out of range.
static const Json *any_value(Arena *arena, Random *random, const Json *control)
{
    const char *type = json_member(control, "type")->string;
    if (strcmp(type, "choice") == 0) return any_of(random, json_member(control, "choices"));
    Text text = {.arena = arena};
    double low = fmax(json_member(control, "min")->number, -40), high = fmin(json_member(control, "max")->number, 60);
    double number = low + (high - low) * (double)random_between(random, -0.05f, 1.05f);
    if (strcmp(type, "text") == 0)
        text_print(&text, "\"<b>\\\"%.0f\\\\ 道\"", number);
    else if (strcmp(type, "vector") == 0)
        text_print(&text, "[%.1f, 1, 0]", number);
    else if (strcmp(type, "flag") == 0)
        text_print(&text, "%d", random_below(random, 2));
    else
        text_print(&text, "%.*f", strcmp(type, "int") == 0 ? 0 : random_below(random, 4), number);
    return parsed(text);
}

static Edit any_edit(Arena *arena, Random *random, Editor *editor)
{
    const Level *level = &editor->course->level;
    editor->selection = selection_of_piece(level, random_below(random, level->piece_count));
    editor->selection.item = random_below(random, level->pieces[editor->selection.piece].item_count + 1) - 1;
    Edit edit = {.kind = (EditKind)random_below(random, EDIT_KIND_COUNT)};
    edit.step = edit.kind == EDIT_SET_MEDALS ? 1 + random_below(random, 5000) : 2 * random_below(random, 2) - 1;
    edit.spot = selection_of_piece(level, random_below(random, level->piece_count));
    const Json *control =
        any_of(random, controls(arena, editor, edit.kind == EDIT_SET_LEVEL ? "levelFields" : "fields"));
    edit.name = json_member(control, "name")->string;
    edit.value = any_value(arena, random, control);
    if (edit.kind == EDIT_ADD_PIECES) edit.name = any_of(random, palette(arena, "pieces"))->string;
    if (edit.kind == EDIT_ADD_ITEM) edit.name = any_of(random, palette(arena, "items"))->string;
    return edit;
}

static void any_edits_undone_restore_the_level_and_redone_bring_it_back(void **state)
{
    (void)state;
    enum { SEEDS = 6, EDITS = 30 };
    int refused = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Arena arena = {0};
        Random random = {seed};
        Editor *editor = editing_open_file(seed > 0 ? &starter_track : level_find(BUILT_IN_ASSETS, "01"));
        const char *texts[EDITS + 1];
        Hash hashes[EDITS + 1];
        int step = -1;
        for (int i = 0; i <= EDITS; i++) {
            if (step < 0 || strcmp(editor->file.text, texts[step]) != 0) {
                texts[++step] = arena_copy(&arena, editor->file.text, editor->file.size);
                hashes[step] = editor->course->content_hash;
            }
            Error error;
            Edit edit = any_edit(&arena, &random, editor);
            if (i == EDITS || editor_apply(editor, &edit, &error)) continue;
            refused++;
            assert_string_equal(editor->file.text, texts[step]);
        }
        const int last = step;
        assert_true(last > EDITS / 3);
        while (editor_undo(editor)) {
            assert_true(--step >= 0);
            assert_string_equal(editor->file.text, texts[step]);
            assert_true(editor->course->content_hash == hashes[step]);
        }
        assert_int_equal(step, 0);
        while (editor_redo(editor)) assert_string_equal(editor->file.text, texts[++step]);
        assert_int_equal(step, last);
        editor_close(editor);
        arena_free(&arena);
    }
    assert_true(refused > 0);
}

static int count_fields(const Field *fields)
{
    int count = 0;
    for (const Field *field = fields; field && field->name; field++) count += field->type != FIELD_NESTED;
    return count;
}

/// Every control takes back the value that it shows.
static void assert_controls_cover(Arena *arena, Editor *editor, const PartType *type, const Field *shared)
{
    const Json *list = controls(arena, editor, "fields");
    assert_int_equal(list->count, count_fields(type->fields) + count_fields(shared));
    Hash before = editor->course->content_hash;
    JSON_EACH (control, list) {
        const char *name = json_member(control, "name")->string;
        editing_apply(editor, (Edit){.kind = EDIT_SET, .name = name, .value = json_member(control, "value")});
    }
    assert_true(editor->course->content_hash == before);
}

static void every_kind_can_be_added_and_has_a_control_for_every_field(void **state)
{
    (void)state;
    Arena arena = {0};
    const LevelSchema *schema = course_schema();
    Editor *editor = editing_open(STRAIGHT(100));
    for (int i = 0; i < schema->item_count; i++) {
        editing_apply(editor, ADD_ITEM(schema->items[i]->name));
        assert_controls_cover(&arena, editor, schema->items[i], item_fields);
        assert_true(editor_undo(editor));
    }
    for (int i = 0; i < schema->piece_count; i++) {
        editing_apply(editor, ADD_PIECES(schema->pieces[i]->name));
        int piece = editor->selection.piece;
        while (editor->course->level.pieces[piece].type != schema->pieces[i]) piece--;
        editor->selection = selection_of_piece(&editor->course->level, piece);
        assert_controls_cover(&arena, editor, schema->pieces[i], piece_fields);
    }
    editor_close(editor);
    arena_free(&arena);
}

static void assert_lengths(const Editor *editor, const float *lengths, int count)
{
    assert_int_equal(editor->course->level.piece_count, count);
    for (int i = 0; i < count; i++)
        assert_between(piece_length(&editor->course->level.pieces[i]), lengths[i], lengths[i]);
}

static void pieces_are_inserted_moved_duplicated_and_deleted_at_the_selection(void **state)
{
    (void)state;
    Editor *editor = editing_open(STRAIGHT(10) "," STRAIGHT(20));
    editing_apply(editor, ADD_PIECES("straight"));
    assert_lengths(editor, (float[]){10, 50, 20}, 3);
    editing_apply(editor, (Edit){.kind = EDIT_MOVE, .step = -1});
    editing_apply(editor, (Edit){.kind = EDIT_DUPLICATE});
    assert_null(editing_set(editor, "length", "30", 0));
    assert_lengths(editor, (float[]){50, 30, 10, 20}, 4);
    editing_apply(editor, (Edit){.kind = EDIT_MOVE, .step = 2});
    assert_lengths(editor, (float[]){50, 10, 20, 30}, 4);
    editing_apply(editor, (Edit){.kind = EDIT_MOVE, .step = -2});
    editing_apply(editor, (Edit){.kind = EDIT_DELETE});
    assert_lengths(editor, (float[]){50, 10, 20}, 3);
    assert_null(editing_set(editor, "terrain", "'sand'", 0));
    assert_string_equal(editor->course->level.pieces[2].terrain, "asphalt");
    editing_apply(editor, (Edit){.kind = EDIT_SPREAD, .name = "terrain"});
    assert_string_equal(editor->course->level.pieces[2].terrain, "sand");
    editor_close(editor);
}

static void a_drag_is_one_step_and_items_survive_a_piece_that_shrinks(void **state)
{
    (void)state;
    Editor *editor = editing_open("{'piece': 'straight', 'length': 50, 'items': [{'item': 'coin', 'at': 40}]}");
    assert_null(editing_set(editor, "length", "20", 1));
    assert_between(editor->course->items[0].distance, 19.9, 20);
    assert_null(editing_set(editor, "length", "70", 1));
    assert_between(editor->course->items[0].distance, 39.9, 40.1);
    assert_non_null(strstr(editing_set(editor, "length", "-1", 1), "must be from 0.1 to 2000"));
    assert_lengths(editor, (float[]){70}, 1);
    assert_true(editor_undo(editor));
    assert_lengths(editor, (float[]){50}, 1);
    assert_false(editor_can_undo(editor));
    editor_close(editor);
}

static void only_pieces_with_no_room_between_them_overlap(void **state)
{
    (void)state;
    Editor *editor = editing_open(STRAIGHT(80) ", {'piece': 'curve', 'angle': 270, 'radius': 30}," STRAIGHT(70));
    assert_int_equal(editor->overlap_count, 2);
    assert_true(editor->overlaps[0] && editor->overlaps[2]);
    editor->selection.piece = 1;
    assert_null(editing_set(editor, "rise", "6", 0));
    assert_int_equal(editor->overlap_count, 0);
    editor_close(editor);
}

static void the_expert_finishes_a_track_of_kits_from_every_checkpoint(void **state)
{
    (void)state;
    Editor *editor = editing_open_file(&starter_track);
    static const char *const kits[] = {"jump", "loop", "left", "hill", "right", "dip", "hairpin", "straight"};
    for (int i = 0; i < COUNT_OF(kits); i++) {
        editing_apply(editor, ADD_PIECES(kits[i]));
        if (i < 2) editing_apply(editor, ADD_ITEM(i == 0 ? "checkpoint" : "turret"));
    }
    assert_int_equal(editor->overlap_count, 0);
    assert_true(check_work(&editor->check, editor->course, NO_DEADLINE));
    assert_int_equal(editor->check.failure_count, 0);
    assert_true(editor->check.ticks > 0);
    editing_apply(editor, (Edit){.kind = EDIT_DELETE});
    assert_false(editor->check.done);
    editor_close(editor);
}

static void the_check_finds_a_checkpoint_with_too_short_a_run_up(void **state)
{
    (void)state;
    Editor *editor = editing_open("{'piece': 'straight', 'length': 150, 'items': [{'item': 'checkpoint', 'at': 147}]},"
                                  "{'piece': 'ramp', 'length': 10, 'rise': 2},"
                                  "{'piece': 'gap', 'length': 35, 'rise': -2}," STRAIGHT(80));
    assert_true(check_work(&editor->check, editor->course, NO_DEADLINE));
    assert_true(editor->check.ticks > 0);
    assert_int_equal(editor->check.failure_count, 1);
    assert_int_equal(editor->check.failures[0].checkpoint, 1);
    assert_int_equal(editor->check.failures[0].piece, 2);
    editor_close(editor);
}

static void a_test_ride_starts_at_speed_and_its_line_shows_the_landing(void **state)
{
    (void)state;
    enum { TICKS = 300 };
    Editor *editor = editing_open(STRAIGHT(200));
    editing_apply(editor, ADD_PIECES("jump"));
    const Course *course = editor->course;
    assert_true(trial_distance(course, 0) == 0);
    float distance = trial_distance(course, 2);
    assert_between(distance, 160, 195);
    World *world = world_new();
    trial_start(world, course, distance);
    Input inputs[TICKS];
    for (int i = 0; i < TICKS; i++) inputs[i] = THROTTLE;
    trail_trace(&editor->ride, world, course, inputs, TICKS);
    float landing = 0;
    for (const TrailPoint *point = editor->ride.points + 1; point < editor->ride.points + editor->ride.count; point++) {
        if (point[-1].kind == TRAIL_AIR && point->kind == TRAIL_GROUND) landing = point->position.x;
    }
    assert_between(landing, 228, 298);
    assert_int_equal(world->faults, 0);
    world_free(world);
    editor_close(editor);
}

static void a_selected_turret_plays_its_pattern_again_and_again(void **state)
{
    (void)state;
    Editor *editor = editing_open(STRAIGHT(300));
    World *world = world_new();
    editing_apply(editor, ADD_ITEM("turret"));
    world_start(world, editor->course);
    assert_false(preview_step(world, editor->course, NULL));
    int volleys = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        bool was_clear = world->storm.count == 0;
        assert_true(preview_step(world, editor->course, selection_item(editor->course, editor->selection)));
        volleys += was_clear && world->storm.count > 0;
        assert_int_equal(world->health, FULL_HEALTH);
    }
    assert_true(volleys >= 2);
    world_free(world);
    editor_close(editor);
}

static void a_click_finds_the_piece_gap_or_item_that_the_camera_looks_at(void **state)
{
    (void)state;
    Editor *editor = editing_open(STRAIGHT(60) ", {'piece': 'gap', 'length': 20}, {'piece': 'curve', 'angle': 90, "
                                               "'radius': 60, 'items': [{'item': 'coin', 'at': 80}]}");
    const Selection targets[] = {{.piece = 0, .item = NO_ITEM},
                                 {.piece = 1, .item = NO_ITEM},
                                 {.piece = 2, .item = NO_ITEM},
                                 {.piece = 2, .item = 0}};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        EditorCamera camera = editor_camera_start(editor->course, targets[i], 1, 1);
        if (targets[i].item == NO_ITEM)
            camera.focus = selection_spot(editor->course, selection_of_piece(&editor->course->level, targets[i].piece));
        camera.focus_x = -0.5f;
        Selection found = {0};
        assert_true(selection_pick(editor->course, editor_camera_ray(&camera, -0.5f, 0), &found));
        assert_int_equal(found.piece, targets[i].piece);
        assert_int_equal(found.item, targets[i].item);
        if (found.item == NO_ITEM)
            assert_between(vec_distance(selection_spot(editor->course, found), camera.focus), 0, 1);
        assert_false(selection_pick(editor->course, editor_camera_ray(&camera, 0, 5), &found));
    }
    editor_close(editor);
}

static void a_dragged_item_stays_under_the_pointer_from_piece_to_piece(void **state)
{
    (void)state;
    Editor *editor =
        editing_open("{'piece': 'straight', 'length': 30, 'items': [{'item': 'coin', 'at': 20, 'height': 6}]},"
                     "{'piece': 'curve', 'angle': 30, 'radius': 90}");
    editor->selection.item = 0;
    EditorCamera camera = editor_camera_start(editor->course, editor->selection, 1, 1);
    for (int i = 1; i <= 3; i++) {
        PickRay ray = editor_camera_ray(&camera, 0.15f * (float)i, 0.05f * (float)i);
        const Placed *item = selection_item(editor->course, editor->selection);
        Edit edit = {.kind = EDIT_PLACE, .gesture = 1};
        assert_false(item_is_grabbed(item, editor_camera_ray(&camera, -0.5f, 0)));
        assert_true(item_drag_spot(editor->course, item, ray, &edit.spot));
        editing_apply(editor, edit);
        assert_true(item_is_grabbed(selection_item(editor->course, editor->selection), ray));
    }
    assert_int_equal(editor->selection.piece, 1);
    assert_int_equal(editor->course->item_count, 1);
    assert_true(editor_undo(editor) && !editor_can_undo(editor));
    editor_close(editor);
}

static void the_strip_is_told_how_each_piece_turns_and_climbs(void **state)
{
    (void)state;
    Arena arena = {0};
    Editor *editor =
        editing_open(STRAIGHT(0.1) ", {'piece': 'curve', 'angle': -30, 'radius': 40, 'rise': 3},"
                                   "{'piece': 'loop', 'radius': 8}, {'piece': 'gap', 'length': 5, 'rise': -2}");
    JsonWriter json = json_writer(&arena);
    editor_describe(&json, NULL, editor);
    assert_non_null(strstr(json.text.data, "[[\"straight\",0,0],[\"curve\",-1,1],[\"loop\",0,0],[\"gap\",0,-1]]"));
    editor_close(editor);
    arena_free(&arena);
}

static void every_kit_suits_every_vehicle(void **state)
{
    (void)state;
    int unfit = 0;
    for (int vehicle = 0; vehicle < VEHICLE_KIND_COUNT; vehicle++) {
        for (const Kit *kit = piece_kits; kit->name; kit++) {
            const char *name = vehicle_kind_names[vehicle];
            Editor *editor = editing_open_file(&starter_track);
            Json value = {.type = JSON_STRING, .string = name, .count = (int)strlen(name)};
            editing_apply(editor, (Edit){.kind = EDIT_SET_LEVEL, .name = "vehicle", .value = &value});
            if (vehicle == VEHICLE_RUNNER) assert_null(editing_set(editor, "length", "12", 0));
            editing_apply(editor, ADD_PIECES(kit->name));
            editing_apply(editor, ADD_PIECES("straight"));
            check_work(&editor->check, editor->course, NO_DEADLINE);
            if (editor->check.failure_count > 0) print_error("%s on a %s\n", kit->name, name);
            unfit += editor->check.failure_count;
            editor_close(editor);
        }
    }
    assert_int_equal(unfit, 0);
}

static void a_blueprint_that_is_not_offered_is_a_choice_only_where_a_track_names_it(void **state)
{
    (void)state;
    Arena arena = {0};
    Editor *editor = editing_open(STRAIGHT(200));
    const Json *offers = palette(&arena, "structures"), spout = {.type = JSON_STRING, .string = "spout", .count = 5};
    const Json kinds[] = {*offers->first, spout};
    JSON_EACH (offer, offers) assert_string_not_equal(offer->string, spout.string);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        editing_apply(editor, (Edit){.kind = EDIT_ADD_ITEM, .name = "structure", .value = &kinds[i]});
        const Json *field = controls(&arena, editor, "fields")->first;
        while (!name_equals(json_member(field, "name")->string, "kind")) field = field->next;
        assert_string_equal(json_member(field, "value")->string, kinds[i].string);
        assert_int_equal(json_member(field, "choices")->count, offers->count + i);
    }
    editor_close(editor);
    arena_free(&arena);
}

static void every_structure_can_be_added_and_those_that_move_show_it_again_and_again(void **state)
{
    (void)state;
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World, 1);
    JSON_EACH (kind, palette(&arena, "structures")) {
        Editor *editor = editing_open(STRAIGHT(200));
        editing_apply(editor, (Edit){.kind = EDIT_ADD_ITEM, .name = "structure", .value = kind});
        const Course *course = editor->course;
        assert_string_equal(course->thing_setup.blueprints[0].name, kind->string);
        world_start(world, course);
        int starts = 0;
        bool moved = false;
        const Structure *structure = &course->thing_setup.structures[0];
        for (int tick = 0; tick < (structure_moves(structure) ? 30 : 1) * TICKS_PER_SECOND; tick++) {
            assert_true(preview_step(world, course, &course->items[0]));
            Displacement was = structure_at(structure, world, world->things.clock, -1);
            Displacement now = structure_at(structure, world, world->things.clock, 0);
            bool moves = vec_distance(was.shift, now.shift) > 0 || was.turn.w != now.turn.w;
            starts += moves && !moved;
            moved = moves;
        }
        assert_int_equal(starts > 0, kit_find(structure_kits, kind->string, VEHICLE_BIKE) != NULL);
        assert_true(starts == 0 || starts > 1 || structure->rock > 0);
        editor_close(editor);
    }
    arena_free(&arena);
}

static void new_items_keep_clear_of_each_other_and_of_the_finish_until_there_is_no_room(void **state)
{
    (void)state;
    Editor *editor = editing_open(STRAIGHT(40) "," STRAIGHT(30));
    Error error;
    int added = 0;
    while (editor_apply(editor, added % 3 == 2 ? &(Edit){.kind = EDIT_DUPLICATE} : &ADD_ITEM("coin"), &error)) added++;
    assert_non_null(strstr(error.message, "no room"));
    const Course *course = editor->course;
    assert_true(added >= 15 && course->item_count == added);
    for (int i = 0; i < added; i++) {
        assert_true(course->items[i].distance <= course->track.length - 8);
        for (int other = 0; other < i; other++)
            assert_true(vec_distance(course->items[i].position, course->items[other].position) > 3);
    }
    editor_close(editor);
}

static void the_camera_glides_as_far_at_any_frame_rate(void **state)
{
    (void)state;
    EditorCamera slow = {.distance = 10, .wanted_distance = 110}, fast = slow;
    for (int frame = 0; frame < 5; frame++) editor_camera_glide(&slow, 1.0f / 30);
    for (int frame = 0; frame < 24; frame++) editor_camera_glide(&fast, 1.0f / 144);
    assert_between(slow.distance, 50, 100);
    assert_between(slow.distance - fast.distance, -0.01, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_undone_restore_the_level_and_redone_bring_it_back),
        cmocka_unit_test(every_kind_can_be_added_and_has_a_control_for_every_field),
        cmocka_unit_test(pieces_are_inserted_moved_duplicated_and_deleted_at_the_selection),
        cmocka_unit_test(a_drag_is_one_step_and_items_survive_a_piece_that_shrinks),
        cmocka_unit_test(only_pieces_with_no_room_between_them_overlap),
        cmocka_unit_test(the_expert_finishes_a_track_of_kits_from_every_checkpoint),
        cmocka_unit_test(the_check_finds_a_checkpoint_with_too_short_a_run_up),
        cmocka_unit_test(a_test_ride_starts_at_speed_and_its_line_shows_the_landing),
        cmocka_unit_test(a_selected_turret_plays_its_pattern_again_and_again),
        cmocka_unit_test(a_click_finds_the_piece_gap_or_item_that_the_camera_looks_at),
        cmocka_unit_test(a_dragged_item_stays_under_the_pointer_from_piece_to_piece),
        cmocka_unit_test(the_strip_is_told_how_each_piece_turns_and_climbs),
        cmocka_unit_test(every_kit_suits_every_vehicle),
        cmocka_unit_test(a_blueprint_that_is_not_offered_is_a_choice_only_where_a_track_names_it),
        cmocka_unit_test(every_structure_can_be_added_and_those_that_move_show_it_again_and_again),
        cmocka_unit_test(new_items_keep_clear_of_each_other_and_of_the_finish_until_there_is_no_room),
        cmocka_unit_test(the_camera_glides_as_far_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
