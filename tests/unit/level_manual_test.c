// docs/levels.md is true: it has every kind and key that a level may hold, with its range, default and choices.

#include "sim/course/assembly.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

enum { MANUAL_SIZE = 1 << 16, LINE_SIZE = 1024 };
static char manual[MANUAL_SIZE];

static int read_manual(void **state)
{
    (void)state;
    FILE *file = fopen("docs/levels.md", "rb");
    if (!file) return 1;
    size_t size = fread(manual, 1, sizeof manual - 1, file);
    fclose(file);
    return size == 0 || size == sizeof manual - 1;
}

/// Copies the line that starts at `start`, and returns the next.
static const char *take_line(const char *start, char line[LINE_SIZE])
{
    size_t length = strcspn(start, "\n");
    snprintf(line, LINE_SIZE, "%.*s", (int)length, start);
    return start + length + (start[length] != 0);
}

/// The text that follows the heading which holds these words.
static const char *section_of(const char *words)
{
    char line[LINE_SIZE];
    for (const char *at = manual; *at;) {
        at = take_line(at, line);
        if (!strncmp(line, "##", 2) && strstr(line, words)) return at;
    }
    fail_msg("docs/levels.md has no heading with %s", words);
    return "";
}

static void expect(const char *title, const char *row, const char *words)
{
    if (!strstr(row, words)) fail_msg("docs/levels.md, under %s: \"%s\" is missing from the row %s", title, words, row);
}

static void check_row(const char *title, const Field *field, const char *row)
{
    char words[LINE_SIZE] = "";
    bool is_number = field->type == FIELD_FLOAT || field->type == FIELD_INT;
    if (field->required)
        snprintf(words, sizeof words, "` | required |");
    else if (is_number)
        snprintf(words, sizeof words, "` | %.10g |", field->fallback);
    else if (field->type == FIELD_CHOICE || field->fallback_name)
        snprintf(words, sizeof words, "` | `%s` |",
                 field->choices ? field->choices[(int)field->fallback] : field->fallback_name);
    else if (field->type == FIELD_FLAG)
        snprintf(words, sizeof words, "` | %s |", field->fallback != 0 ? "true" : "false");
    expect(title, row, words);

    snprintf(words, sizeof words, "| %.10g to %.10g |", field->min, field->max);
    if (is_number || field->type == FIELD_VECTOR) expect(title, row, words);
    for (int i = 0; field->choices && field->choices[i]; i++) {
        snprintf(words, sizeof words, "`%s`", field->choices[i]);
        expect(title, row, words);
    }
}

static void check_section(const char *title, const Field *fields)
{
    int field_count = 0, row_count = 0;
    while (fields && fields[field_count].name) field_count++;
    char line[LINE_SIZE];
    for (const char *at = section_of(title); *at && strncmp(at, "##", 2) != 0;) {
        at = take_line(at, line);
        char key[NAME_SIZE];
        if (sscanf(line, "| `%31[^`]", key) != 1) continue;
        int index = 0;
        while (index < field_count && strcmp(fields[index].name, key) != 0) index++;
        if (index < field_count)
            check_row(title, &fields[index], line);
        else
            fail_msg("docs/levels.md, under %s: there is no key \"%s\"", title, key);
        row_count++;
    }
    if (row_count != field_count)
        fail_msg("docs/levels.md, under %s: %d rows for %d keys", title, row_count, field_count);
}

static void check_kinds(const PartType *const *kinds, int count)
{
    for (int i = 0; i < count; i++) {
        char title[NAME_SIZE + 2];
        snprintf(title, sizeof title, "`%s`", kinds[i]->name);
        check_section(title, kinds[i]->fields);
    }
}

static void the_manual_has_every_kind_and_key(void **state)
{
    (void)state;
    check_section("The level", level_fields);
    check_section("Every piece", piece_fields);
    check_section("Every item", item_fields);
    check_section("A part", blueprint_part_fields);
    check_kinds(course_schema()->pieces, course_schema()->piece_count);
    check_kinds(course_schema()->items, course_schema()->item_count);
}

static void the_manuals_example_can_be_finished(void **state)
{
    (void)state;
    const char *start = strstr(manual, "```json");
    assert_non_null(start);
    start += strlen("```json");
    Rig *rig = rig_open("%.*s", (int)strcspn(start, "`"), start);
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
    assert_int_equal(rig->world->faults, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_every_kind_and_key),
        cmocka_unit_test(the_manuals_example_can_be_finished),
    };
    return cmocka_run_group_tests(tests, read_manual, NULL);
}
