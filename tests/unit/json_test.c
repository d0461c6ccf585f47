#include "base/json_writer.h"
#include "tests/support/rig.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

/// The text written back as compact JSON, or else the error.
static const char *reread(const char *bytes, size_t size)
{
    static Error result;
    Arena arena = {0};
    const Json *root = json_parse(&arena, "f", bytes, size, &result);
    if (root) {
        Text text = json_text(&arena, root);
        assert_true(text.size < sizeof result.message);
        memcpy(result.message, text.data, text.size + 1);
    }
    arena_free(&arena);
    return result.message;
}

#define REREAD(literal) reread(literal, sizeof(literal) - 1)

static void reads_files_as_people_save_them(void **state)
{
    (void)state;
    const char *expected = "[1.5,\"\xc3\xa9\xf0\x9f\x8f\x8d\"]";
    assert_string_equal(
        REREAD("\xef\xbb\xbf[\r\n\t15e-1, // a note\r\n /* another */ \"\\u00e9\\ud83c\\udfcd\",\r\n]\r\n"), expected);
    assert_string_equal(REREAD("\xff\xfe[\0001\0.\0005\0,\0\"\0\xe9\0\x3c\xd8\xcd\xdf\"\0]\0"), expected);
    assert_string_equal(REREAD("\xfe\xff\0[\0001\0.\0005\0,\0\"\0\xe9\xd8\x3c\xdf\xcd\0\"\0]"), expected);
}

static void malformed_text_is_refused_with_its_place(void **state)
{
    (void)state;
    assert_string_equal(REREAD("[1\r\n  2]"), "f:2:3: found '2', expected a comma or ]");
    assert_string_equal(REREAD("{a: 1}"), "f:1:2: found 'a', expected a key in double quotes, or }");
    assert_string_equal(REREAD("[\"\xc3\xa9\xe9\"]"), "f:1:4: found byte 0xe9, expected text saved as UTF-8 or UTF-16");
    assert_string_equal(REREAD("{} {}"), "f:1:4: found '{', expected the end of the file");
    assert_string_equal(REREAD("[1] \0"),
                        "f:1:5: found byte 0x00, so the file is damaged or in another encoding; save it as UTF-8");
    assert_non_null(strstr(REREAD("[1e999]"), "f:1:2: not a usable number"));
    assert_non_null(strstr(REREAD("[0x10]"), "f:1:2: not a usable number"));
    assert_non_null(strstr(REREAD("[\"\\u0000\"]"), "a name or a text cannot hold"));
    assert_non_null(strstr(REREAD("[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["), "nested too deeply"));
}

static void an_error_is_written_as_its_code_and_values(void **state)
{
    (void)state;
    Error error;
    error_at(&error, "in", (Place){2, 3}, ERROR_LONG_TEXT, TERM_AN_ID, 40, 31);
    error_set(&error, ERROR_BAD_CARRIED, &error);
    Arena arena = {0};
    JsonWriter json = json_writer(&arena);
    error_write(&json, NULL, &error);
    char expected[] =
        "{'code':'bad-carried','values':{'cause':{'code':'long-text','values':{'what':{'code':'an-id','values':{},"
        "'file':'','line':0,'column':0,'message':'an id'},'size':40,'most':31},'file':'in','line':2,'column':3,"
        "'message':'in:2:3: an id is 40 bytes long; 31 are allowed'}},'file':'','line':0,'column':0,"
        "'message':'a file that it carries is refused: in:2:3: an id is 40 bytes long; 31 are allowed'}";
    for (char *quote = expected; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
    assert_string_equal(json.text.data, expected);
    arena_free(&arena);
}

static void a_file_cut_anywhere_says_that_it_is_cut_off(void **state)
{
    (void)state;
    const char *whole = "{\"a\": [true, null, -1.5e+3, \"\\n\\ud83c\\udfcd \xf0\x9f\x8f\x8d\"], /* c */ \"b\": {}}";
    assert_int_equal(reread(whole, strlen(whole))[0], '{');
    for (size_t size = 0; size < strlen(whole); size++) {
        if (!strstr(reread(whole, size), "cut off")) fail_msg("at %d: %s", (int)size, reread(whole, size));
    }
}

static void a_written_float_reads_back_exactly(void **state)
{
    (void)state;
    Random random = {4};
    Arena arena = {0};
    for (int i = 0; i < 5000; i++) {
        float value = random_between(&random, -1, 1) * (float)(1 << i % 24) / 1024;
        Text text = {.arena = &arena};
        text_float(&text, value);
        assert_true((float)strtod(text.data, NULL) == value);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_files_as_people_save_them),
        cmocka_unit_test(malformed_text_is_refused_with_its_place),
        cmocka_unit_test(an_error_is_written_as_its_code_and_values),
        cmocka_unit_test(a_file_cut_anywhere_says_that_it_is_cut_off),
        cmocka_unit_test(a_written_float_reads_back_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
