#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

#define LEVEL(pieces) "{'format': 1, 'vehicle': 'bike', 'track': [\n" pieces "]}"
#define STRAIGHT "{'piece': 'straight', 'length': 10}"

static void a_bad_level_is_refused_with_its_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[]", "level.json:1:1: the file must be an object, not a list"},
        {"{'format': 2, 'novelty': 1}", "level.json:1:12: \"format\" is 2, from a newer version"},
        {"{'format': 1, 'track': []}", "level.json:1:1: a level needs \"vehicle\""},
        {"{'format': 1, 'vehicle': 'bkie'}", "level.json:1:26: unknown vehicle \"bkie\"; did you mean \"bike\"?"},
        {LEVEL(""), "level.json:1:43: \"track\" has 0 pieces, but must have from 1 to 5000"},
        {LEVEL("7"), "level.json:2:1: each piece must be an object, not a number"},
        {LEVEL("{'piece': 'strait'}"), "level.json:2:11: unknown piece \"strait\"; did you mean \"straight\"?"},
        {LEVEL("{'piece': 'ramp'}"), "level.json:2:1: this ramp needs \"length\""},
        {LEVEL("{'piece': 'gap', 'lenght': 1}"),
         "level.json:2:18: unknown key \"lenght\" in this gap; did you mean \"length\"?"},
        {LEVEL("{'piece': 'gap', 'length': 1, 'Length': 2}"), "level.json:2:31: \"Length\" is given twice"},
        {LEVEL("{'piece': 'gap', 'length': -1}"), "level.json:2:28: \"length\" is -1, but must be from 0.1 to 2000 m"},
        {LEVEL("{'piece': 'gap', 'length': '5'}"), "level.json:2:28: \"length\" must be a number, not text"},
        {LEVEL("{'piece': 'gap', 'length': 5, 'terrain': 'snad'}"),
         "level.json:2:42: unknown terrain \"snad\"; did you mean \"sand\"?"},
        {LEVEL("{'piece': 'curve', 'angle': 90, 'radius': 5}"),
         "level.json:2:1: this curve's \"radius\" is 5 m, but must be over half its width"},
        {LEVEL("{'piece': 'gap', 'length': 5, 'items': [\n{'item': 'checkpoint'}]}"),
         "level.json:3:1: a checkpoint needs ground"},
        {LEVEL("{'piece': 'gap', 'length': 5, 'items': [\n{'item': 'coin', 'at': 6}]}"),
         "level.json:3:1: \"at\" is 6, but must be from 0 to 5.0 m"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *message = rig_refusal(cases[i][0]);
        if (!message || strncmp(message, cases[i][1], strlen(cases[i][1])) != 0)
            fail_msg("expected %s\ngot %s", cases[i][1], message ? message : "no refusal");
    }
}

static const char *refusal_of_many(const char *piece, int count)
{
    Arena arena = {0};
    Text text = {.arena = &arena};
    text_print(&text, "{'format': 1, 'vehicle': 'bike', 'track': [");
    for (int i = 0; i < count; i++) text_print(&text, "%s,", piece);
    text_print(&text, "]}");
    const char *message = rig_refusal(text.data);
    arena_free(&arena);
    return message;
}

static void each_limit_may_be_reached_but_not_passed(void **state)
{
    (void)state;
    const char *short_piece = "{'piece': 'straight', 'length': 1, 'items': [{'item': 'coin'}, {'item': 'coin'}, "
                              "{'item': 'coin'}, {'item': 'coin'}]}";
    assert_null(refusal_of_many(short_piece, 5000));
    assert_non_null(strstr(refusal_of_many(short_piece, 5001), "from 1 to 5000"));
    const char *long_piece = "{'piece': 'straight', 'length': 2000, 'width': 1000}";
    assert_null(refusal_of_many(long_piece, 4));
    assert_non_null(strstr(refusal_of_many(long_piece, 5), "over 8000 m from its start"));
    const char *bend = "{'piece': 'curve', 'angle': 57.29, 'radius': 2000}";
    assert_null(refusal_of_many(bend, 10));
    assert_non_null(strstr(refusal_of_many(bend, 11), "20000 m are allowed"));
}

static void assert_ends_at(const char *pieces, Vec3 expected, float slope_degrees)
{
    Rig *rig = rig_track("bike", "%s", pieces);
    Station end = track_sample(&rig->course->track, rig->course->track.length - 0.001f);
    assert_between(vec_distance(end.position, expected), 0, 0.01);
    assert_between(end.forward.y - sine(slope_degrees * DEGREES), -0.002, 0.002);
    rig_close(rig);
}

static void each_piece_ends_where_the_format_says(void **state)
{
    (void)state;
    assert_ends_at("{'piece': 'straight', 'length': 50, 'rise': 5}", vec(50, 5, 0), 0);
    assert_ends_at("{'piece': 'curve', 'angle': 90, 'radius': 40}," STRAIGHT, vec(40, 0, 50), 0);
    assert_ends_at("{'piece': 'curve', 'angle': -90, 'radius': 40, 'rise': 3, 'bank': 20}", vec(40, 3, -40), 0);
    assert_ends_at("{'piece': 'ramp', 'length': 12, 'rise': 3}", vec(12, 3, 0), 26.565f);
    assert_ends_at("{'piece': 'ramp', 'length': 12, 'rise': -3}", vec(12, -3, 0), 0);
    assert_ends_at("{'piece': 'gap', 'length': 10, 'rise': -3}," STRAIGHT, vec(20, -3, 0), 0);
    assert_ends_at("{'piece': 'loop', 'radius': 8}", vec(0, 0, 11), 0);
}

static bool floor_at(const Rig *rig, float x, float z, Hit *hit)
{
    return mesh_cast(&rig->course->mesh, &(Sweep){vec(x, 50, z), vec(0, -1, 0), 100, 0, MASK_GROUND}, hit);
}

static void width_and_terrain_carry_on_but_rails_do_not(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 20, 'width': 6, 'terrain': 'mud', 'rails': 'left'},"
                                 "{'piece': 'gap', 'length': 10}," STRAIGHT);
    Hit hit;
    assert_true(floor_at(rig, 10, -3.1f, &hit));
    assert_between(hit.point.y, RAIL_HEIGHT - 0.001, RAIL_HEIGHT + 0.001);
    assert_false(floor_at(rig, 10, 3.1f, &hit));
    assert_false(floor_at(rig, 25, 0, &hit));
    assert_false(floor_at(rig, 35, -3.1f, &hit));
    assert_true(floor_at(rig, 35, -2.9f, &hit));
    assert_string_equal(surface_terrain(rig->course, &hit)->name, "mud");
    rig_close(rig);
}

static Hash content_hash(const char *level)
{
    Rig *rig = rig_open("%s", level);
    Hash hash = rig->course->content_hash;
    rig_close(rig);
    return hash;
}

static void the_content_hash_follows_meaning_not_spelling(void **state)
{
    (void)state;
    Hash plain = content_hash(LEVEL(STRAIGHT));
    assert_true(plain ==
                content_hash("{'TRACK': [{'Length': 1.0e1, 'piece': 'Straight', 'rise': -0, 'terrain': 'ASPHALT'},],"
                             " /* a note */ 'name': 'Other', 'world': 'city', 'vehicle': 'Bike', 'format': 1.0}"));
    assert_false(plain == content_hash(LEVEL("{'piece': 'straight', 'length': 10.001}")));
}

static void the_content_hash_covers_only_the_files_in_use(void **state)
{
    (void)state;
    static const struct {
        const char *path, *text;
        bool changes;
    } edits[] = {
        {"terrains/asphalt.json", "{\"format\": 1, \"id\": 0, \"friction\": 0.9}", true},
        {"vehicles/bike.json", "{\"format\": 1, \"kind\": \"bike\", \"top_speed\": 31}", true},
        {"terrains/ice.json", "{\"format\": 1, \"id\": 60, \"friction\": 0.1}", false},
        {"vehicles/car.json", "{\"format\": 1, \"kind\": \"car\", \"top_speed\": 31}", false},
    };
    Hash plain = content_hash(LEVEL(STRAIGHT));
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Asset edit = {edits[i].path, edits[i].text, strlen(edits[i].text)};
        Rig *rig = rig_open_with((AssetList){&edit, 1}, LEVEL(STRAIGHT));
        assert_int_equal(rig->course->content_hash != plain, edits[i].changes);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_level_is_refused_with_its_place_and_cause),
        cmocka_unit_test(each_limit_may_be_reached_but_not_passed),
        cmocka_unit_test(each_piece_ends_where_the_format_says),
        cmocka_unit_test(width_and_terrain_carry_on_but_rails_do_not),
        cmocka_unit_test(the_content_hash_follows_meaning_not_spelling),
        cmocka_unit_test(the_content_hash_covers_only_the_files_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
