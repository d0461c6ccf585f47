#include "tests/support/editing.h"

#include <string.h>

static void use_double_quotes(char *text)
{
    while ((text = strchr(text, '\'')) != NULL) *text = '"';
}

Editor *editing_open_file(const Asset *file)
{
    Error error;
    Editor *editor = editor_open(file, &error);
    if (!editor) fail_msg("%s", error.message);
    return editor;
}

Editor *editing_open(const char *pieces)
{
    Arena arena = {0};
    Text text = {.arena = &arena};
    text_print(&text, "{'format': 1, 'vehicle': 'bike', 'track': [%s]}", pieces);
    use_double_quotes(text.data);
    Editor *editor = editing_open_file(&(Asset){"level.json", text.data, text.size});
    arena_free(&arena);
    return editor;
}

void editing_apply(Editor *editor, Edit edit)
{
    Error error;
    if (!editor_apply(editor, &edit, &error)) fail_msg("%s", error.message);
}

const char *editing_set(Editor *editor, const char *name, const char *value, int gesture)
{
    static Error error;
    Arena arena = {0};
    char *text = arena_copy(&arena, value, strlen(value));
    use_double_quotes(text);
    Edit edit = {EDIT_SET, name, json_parse(&arena, "value", text, strlen(text), &error), .gesture = gesture};
    bool applied = editor_apply(editor, &edit, &error);
    arena_free(&arena);
    return applied ? NULL : error.message;
}
