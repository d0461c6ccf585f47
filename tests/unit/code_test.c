// Finding challenge codes and track codes in what people really paste.

#include "game/editor/track_code.h"
#include "save/replay/code.h"
#include "save/replay/link.h"
#include "tests/support/disk.h"

#include <ctype.h>
#include <string.h>

static Arena arena;
static Error error;

static const Replay *run(void)
{
    return made_up_run(&arena, "01", 600, 1234, 5);
}

static const char *code_of(CodeKind kind)
{
    static const char level[] = JSON_TEXT({"format" : 1, "track" : [ {"piece" : "straight", "length" : 77} ]});
    if (kind == CODE_CHALLENGE) return link_write(&arena, run()).data;
    return track_code_write(&arena, (SharedTrack){{"level", level, strlen(level)}, run()}, &error);
}

static void assert_opens(CodeKind kind, const char *text)
{
    assert_int_equal(code_kind(text), kind);
    SharedTrack track = {0};
    if (kind == CODE_CHALLENGE) track.ghost = link_read(&arena, "text", text, &error);
    if (kind == CODE_TRACK && track_code_read(&arena, text, &track, &error))
        assert_non_null(strstr(track.level.text, "77"));
    if (track.ghost == NULL) fail_msg("%s: %s", text, error.message);
    assert_true(track.ghost != NULL && track.ghost->result.score == 1234);
}

static char *between(const char *before, const char *code, const char *after)
{
    Text text = {.arena = &arena};
    text_print(&text, "%s%s%s", before, code, after);
    return text.data;
}

static const char *broken_by(const char *padding, const char *code)
{
    Text text = {.arena = &arena};
    for (size_t at = 0; code[at]; at++) text_print(&text, "%c%s", code[at], at % 13 == 1 ? padding : "");
    return text.data;
}

static const char *percent_encoded(const char *plain)
{
    Text text = {.arena = &arena};
    for (const unsigned char *at = (const unsigned char *)plain; *at; at++)
        text_print(&text, isalnum(*at) ? "%c" : "%%%02X", *at);
    return text.data;
}

static void either_kind_survives_mail_chat_and_being_inside_another_address(void **state)
{
    (void)state;
    static const char *const paddings[] = {"", "\r\n> > ", "\\", "\u200b", "\u00ad", "+"};
    for (CodeKind kind = CODE_CHALLENGE; kind <= CODE_TRACK; kind++) {
        for (int i = 0; i < COUNT_OF(paddings); i++) {
            const char *link = between("https://example.com/hr1.game/#", broken_by(paddings[i], code_of(kind)), "");
            for (int layers = 0; layers <= 3; layers++) {
                assert_opens(kind, between("100% fun at night1. hr2. is next: ", link, ". Good luck!"));
                link = between("https://mail.example/?url=", percent_encoded(link), "&data=05");
            }
        }
    }
}

static void either_kind_opens_with_capitals_in_its_prefix(void **state)
{
    (void)state;
    for (CodeKind kind = CODE_CHALLENGE; kind <= CODE_TRACK; kind++) {
        char *text = between("", code_of(kind), "");
        for (int i = 0; i < 2; i++) {
            text[i] = (char)toupper(text[i]);
            assert_opens(kind, text);
        }
    }
}

static void the_ghost_of_a_broken_track_is_not_taken_for_a_challenge(void **state)
{
    (void)state;
    char *text = between("", code_of(CODE_TRACK), "");
    assert_null(link_read(&arena, "text", text, &error));
    assert_non_null(strstr(error.message, "no challenge code"));
    text[6] = text[6] == 'A' ? 'B' : 'A';
    assert_int_equal(code_kind(text), CODE_TRACK);
    assert_int_equal(code_kind(text + 6), CODE_NONE);
}

static void words_and_json_hold_no_code(void **state)
{
    (void)state;
    assert_int_equal(code_kind("At night1. See example.com/hr1.html, 100%"), CODE_NONE);
    assert_int_equal(code_kind(between("{\"name\": \"", code_of(CODE_CHALLENGE), "\"}")), CODE_NONE);
}

static void a_message_splits_into_its_codes_and_a_broken_one_hides_none(void **state)
{
    (void)state;
    const char *whole = code_of(CODE_CHALLENGE);
    const char *text = between(between(whole, "\n", arena_copy(&arena, whole, 30)), "\n> ",
                               between(code_of(CODE_TRACK), " ", percent_encoded(between("#", whole, ""))));
    AssetList codes = code_split(&arena, "text", text, 9);
    assert_int_equal(codes.count, 4);
    assert_opens(CODE_CHALLENGE, codes.files[0].text);
    assert_null(link_read(&arena, "text", codes.files[1].text, &error));
    assert_non_null(strstr(error.message, "cut off"));
    assert_opens(CODE_TRACK, codes.files[2].text);
    assert_opens(CODE_CHALLENGE, codes.files[3].text);
}

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_kind_survives_mail_chat_and_being_inside_another_address),
        cmocka_unit_test(either_kind_opens_with_capitals_in_its_prefix),
        cmocka_unit_test(the_ghost_of_a_broken_track_is_not_taken_for_a_challenge),
        cmocka_unit_test(a_message_splits_into_its_codes_and_a_broken_one_hides_none),
        cmocka_unit_test(words_and_json_hold_no_code),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
