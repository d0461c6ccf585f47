// Bullet types and patterns as files: what is refused, and what a level's content hash depends on.

#include "sim/snapshot.h"
#include "tests/support/range.h"

#include <string.h>

static void assert_refused(const char *path, const char *text, const char *expected)
{
    Arena arena = {0};
    Error error = {0};
    Asset file = range_file(&arena, path, "%s", text);
    if (library_load(&arena, (AssetList){&file, 1}, &error)) fail_msg("%s was accepted", text);
    if (strstr(error.message, path) != error.message || !strstr(error.message, expected))
        fail_msg("%s gave: %s", text, error.message);
    arena_free(&arena);
}

#define VOLLEY(fields) "{'format': 1, 'volleys': [{'bullet': 'pearl', " fields "}]}"

static void impossible_pattern_is_refused_naming_the_field(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {VOLLEY("'count': 0"), ":1:56: \"count\" is 0"},
        {VOLLEY("'count': 2.5"), "\"count\""},
        {VOLLEY("'count': 100000, 'arms': 64, 'shots': 1000"), "\"count\" is 100000"},
        {VOLLEY("'period': 0"), "\"period\""},
        {VOLLEY("'shots': 10, 'every': 0.5, 'period': 2"), "\"period\" is 2 s, but must be longer than a burst"},
        {VOLLEY("'every': -1"), "\"every\""},
        {VOLLEY("'gap': 3"), "\"gap\" needs the shape"},
        {VOLLEY("'shape': 'wall', 'width': 4, 'gap': 5"), "\"gap\" is 5 m"},
        {VOLLEY("'thrown': true"), "\"thrown\" needs a bullet that brakes"},
        {VOLLEY("'speed': 19"), "\"speed\" is 19"},
        {VOLLEY("'speed': 0, 'aim': 'once'"), "\"aim\""},
        {VOLLEY("'shape': 'rign'"), "did you mean \"ring\""},
        {VOLLEY("'spinn': 3"), "unknown key \"spinn\""},
        {"{'format': 1, 'volleys': [{'bullet': 'perl'}]}", "unknown bullet \"perl\""},
        {"{'format': 1, 'volleys': []}", "\"volleys\" has 0 entries"},
        {"{'format': 1, 'volleys': [3]}", "a volley must be"},
        {"{'format': 1}", "needs \"volleys\""},
        {"{'format': 1, 'warning': 0, 'volleys': [{'bullet': 'pearl'}]}", "\"warning\""},
        {"{'format': 2}", "newer version"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused("patterns/bad.json", cases[i][0], cases[i][1]);
}

static void impossible_bullet_type_is_refused_naming_the_field(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'format': 1, 'radius': 0}", "\"radius\""},
        {"{'format': 1, 'lifetime': -1}", "\"lifetime\""},
        {"{'format': 1, 'speed': 30, 'max_speed': 20}", "\"speed\" is 30 m/s"},
        {"{'format': 1, 'max_speed': 2}", "\"max_speed\", which is 2"},
        {"{'format': 1, 'min_speed': 11}", "\"min_speed\""},
        {"{'format': 1, 'arming': 5}", "\"arming\""},
        {"{'format': 1, 'mask': 'player'}", "\"mask\" must be a list"},
        {"{'format': 1, 'mask': ['players']}", "unknown mask \"players\"; did you mean \"player\"?"},
        {"{'format': 1, 'colour': 'red'}", "\"colour\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused("bullets/bad.json", cases[i][0], cases[i][1]);
}

static void level_with_two_bosses_at_once_or_too_many_turrets_is_refused(void **state)
{
    (void)state;
    const char *start = "{'format': 1, 'vehicle': 'bike', 'track': [{'piece': 'straight', 'length': 900, 'items': [";
    Arena arena = {0};
    Text bosses = {.arena = &arena}, turrets = {.arena = &arena};
    text_print(&bosses, "%s{'item': 'boss', 'at': 10}, {'item': 'boss', 'at': 500}]}]}", start);
    assert_non_null(strstr(rig_refusal(bosses.data), "one flies at a time"));
    text_print(&turrets, "%s", start);
    for (int i = 0; i <= MAX_FIRINGS; i++) text_print(&turrets, "{'item': 'turret', 'at': 300},");
    text_print(&turrets, "]}]}");
    assert_non_null(strstr(rig_refusal(turrets.data), "too many turrets"));
    arena_free(&arena);
}

typedef struct {
    Hash content, state;
} Hashes;

/// Of a run through the pattern "used", with one more file replaced or added.
static Hashes hashes_with(const char *path, const char *text)
{
    Arena arena = {0};
    const Asset files[] = {
        range_file(&arena, "bullets/used.json", "{'format': 1}"),
        range_file(&arena, "patterns/used.json", "{'format': 1, 'volleys': [{'bullet': 'used', 'count': 9}]}"),
        range_file(&arena, path, "%s", text),
    };
    Rig *rig = rig_open_with((AssetList){files, COUNT_OF(files)},
                             "{'format': 1, 'vehicle': 'bike', 'track': [{'piece': 'straight', 'length': 200, "
                             "'items': [{'item': 'turret', 'at': 60, 'pattern': 'used'}]}]}");
    rig_hold(rig, THROTTLE, 100);
    assert_true(rig->world->storm.count > 0);
    Hashes hashes = {rig->course->content_hash, world_hash(rig->world)};
    rig_close(rig);
    arena_free(&arena);
    return hashes;
}

static void run_depends_on_the_files_that_it_uses_but_not_on_others_or_on_looks(void **state)
{
    (void)state;
    Hashes plain = hashes_with("bullets/used.json", "{'format': 1}");
    const Hashes same[] = {
        hashes_with("bullets/aaa.json", "{'format': 1, 'speed': 3}"),
        hashes_with("patterns/ring.json", "{'format': 1, 'volleys': [{'bullet': 'used'}]}"),
        hashes_with("bullets/used.json", "{'format': 1, 'colour': '#010203', 'sprite': 'star', 'scale': 3}"),
    };
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_true(same[i].content == plain.content && same[i].state == plain.state);
    assert_true(hashes_with("bullets/used.json", "{'format': 1, 'damage': 5}").content != plain.content);
    assert_true(hashes_with("bullets/used.json", "{'format': 1, 'mask': []}").content != plain.content);
    assert_true(hashes_with("patterns/used.json", "{'format': 1, 'volleys': [{'bullet': 'used'}]}").content !=
                plain.content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_pattern_is_refused_naming_the_field),
        cmocka_unit_test(impossible_bullet_type_is_refused_naming_the_field),
        cmocka_unit_test(level_with_two_bosses_at_once_or_too_many_turrets_is_refused),
        cmocka_unit_test(run_depends_on_the_files_that_it_uses_but_not_on_others_or_on_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
