// The HUD's words, in any language.

#include "render/hud/font.h"
#include "render/hud/wordbook.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static Font font;

static const char *translated(const Wordbook *book, const char *text)
{
    static char out[40];
    wordbook_translate(book, text, out, sizeof out);
    return out;
}

static void only_whole_words_are_swapped_and_the_longest_phrase_wins(void **state)
{
    (void)state;
    Wordbook book = {0};
    assert_true(wordbook_set(&book, "Boss", "Jefe"));
    assert_true(wordbook_set(&book, "Boss down", "Jefe vencido"));
    assert_true(wordbook_set(&book, "Th", ""));
    assert_string_equal(translated(&book, "BOSS DOWN +500"), "Jefe vencido +500");
    assert_string_equal(translated(&book, "boss x2"), "Jefe x2");
    assert_string_equal(translated(&book, "The bossy path, 4TH"), "The bossy path, 4");
}

static void a_translation_that_does_not_fit_is_cut_between_phrases(void **state)
{
    (void)state;
    Wordbook book = {0};
    assert_true(wordbook_set(&book, "A", "检查点检查点"));
    assert_string_equal(translated(&book, "a a a"), "检查点检查点 检查点检查点 ");
    char long_phrase[PHRASE_SIZE + 1] = {0};
    memset(long_phrase, 'x', PHRASE_SIZE);
    assert_false(wordbook_set(&book, "B", long_phrase));
    assert_false(wordbook_set(&book, "", "x"));
}

static void malformed_utf8_reads_as_question_marks_and_stops_at_the_end(void **state)
{
    (void)state;
    const char *text = "点\x80z\xe6\xa3";
    assert_int_equal(utf8_take(&text), 0x70b9);
    assert_int_equal(utf8_take(&text), '?');
    assert_int_equal(utf8_take(&text), 'z');
    assert_int_equal(utf8_take(&text), '?');
    assert_int_equal(*text, 0);
}

static void spanish_needs_no_added_glyphs_and_digits_are_one_width(void **state)
{
    (void)state;
    font_init(&font);
    int unknown = font_letter(&font, 0x70b9).glyph;
    for (const char *text = "áéíóúñÁÉÍÓÚÑ¡"; *text;)
        assert_int_not_equal(font_letter(&font, utf8_take(&text)).glyph, unknown);
    for (uint32_t digit = '1'; digit <= '9'; digit++)
        assert_true(font_letter(&font, digit).advance == font_letter(&font, '0').advance);
}

static void an_added_glyph_keeps_its_shape_until_the_atlas_is_full(void **state)
{
    (void)state;
    font_init(&font);
    uint8_t top_half[FONT_CELL * FONT_CELL] = {0};
    memset(top_half, 255, sizeof top_half / 2);
    assert_true(font_add(&font, 0x70b9, top_half, 40));
    int glyph = font_letter(&font, 0x70b9).glyph;
    const uint8_t *cell =
        font.atlas + glyph / FONT_COLUMNS * FONT_CELL * FONT_ATLAS_WIDTH + glyph % FONT_COLUMNS * FONT_CELL;
    assert_in_range(cell[FONT_CELL / 2 * FONT_ATLAS_WIDTH + 20], 129, 150);
    assert_in_range(cell[(FONT_CELL / 2 - 1) * FONT_ATLAS_WIDTH + 20], 106, 127);

    font.count = FONT_GLYPHS;
    assert_false(font_add(&font, 0x4e00, top_half, 40));
    font_forget_added(&font);
    assert_int_equal(font_letter(&font, 0x70b9).glyph, font_letter(&font, '?').glyph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_whole_words_are_swapped_and_the_longest_phrase_wins),
        cmocka_unit_test(a_translation_that_does_not_fit_is_cut_between_phrases),
        cmocka_unit_test(malformed_utf8_reads_as_question_marks_and_stops_at_the_end),
        cmocka_unit_test(spanish_needs_no_added_glyphs_and_digits_are_one_width),
        cmocka_unit_test(an_added_glyph_keeps_its_shape_until_the_atlas_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
