#include "game/editor/editor.h"

#include "game/editor/level_text.h"
#include "save/replay/replay.h"
#include "sim/course/assembly.h"

#include <stdlib.h>
#include <string.h>

/// The level after one edit.
typedef struct Step {
    struct Step *earlier, *later;
    Selection before, after;
    int gesture;
    size_t size;
    char text[];
} Step;

static Asset step_file(const Step *step)
{
    return (Asset){CUSTOM_LEVEL_PATH, step->text, step->size};
}

static Step *step_new(Text text, Selection before, Selection after, int gesture)
{
    Step *step = malloc(sizeof(Step) + text.size + 1);
    if (!step) abort();
    *step = (Step){.before = before, .after = after, .gesture = gesture, .size = text.size};
    memcpy(step->text, text.data, text.size + 1);
    return step;
}

static void forget_steps_after(Editor *editor, Step *kept)
{
    for (Step *step = kept->later, *next; step; step = next) {
        next = step->later;
        editor->history_bytes -= step->size;
        free(step);
    }
    kept->later = NULL;
}

static Step *first_step(const Editor *editor)
{
    Step *step = editor->step;
    while (step->earlier) step = step->earlier;
    return step;
}

static void limit_history(Editor *editor)
{
    while (editor->history_bytes > EDITOR_HISTORY_BYTES && editor->step->earlier) {
        Step *oldest = first_step(editor);
        editor->history_bytes -= oldest->size;
        oldest->later->earlier = NULL;
        free(oldest);
    }
}

static const Course *build(Arena *arena, const Editor *editor, const Asset *file, Error *error)
{
    Level level;
    if (!level_parse(arena, editor->library, file, &level, error)) return NULL;
    return course_build_in_budget(arena, editor->library, &level, NULL, error);
}

/// Builds a step's level, and makes it the present one.
static bool go_to(Editor *editor, Step *step, Selection selection, Error *error)
{
    Arena arena = {0};
    Asset file = step_file(step);
    const Course *course = build(&arena, editor, &file, error);
    if (!course) {
        arena_free(&arena);
        return false;
    }
    bool *overlaps = ARENA_NEW(&arena, bool, course->level.piece_count);
    editor->overlap_count = overlaps_find(course, overlaps);
    editor->overlaps = overlaps;
    // A check that is under way holds on to the old course.
    if (!editor->check.done || course->content_hash != editor->course->content_hash) check_clear(&editor->check);
    arena_free(&editor->course_arena);
    editor->course_arena = arena;
    editor->course = course;
    editor->file = file;
    editor->step = step;
    editor->selection = selection;
    return true;
}

Editor *editor_open(const Asset *file, Error *error)
{
    Arena arena = {0}, scratch = {0};
    Editor *editor = ARENA_NEW(&arena, Editor, 1);
    editor->library = library_load(&arena, (AssetList){0}, error);
    editor->arena = arena;
    Level level;
    bool opened = editor->library && level_parse(&scratch, editor->library, file, &level, error);
    if (opened) {
        Selection start = selection_of_piece(&level, 0);
        editor->step = step_new(level_write(&scratch, &level), start, start, 0);
        editor->history_bytes = editor->step->size;
        opened = go_to(editor, editor->step, start, error);
        // Fails again, with a message that points into the file as it was given.
        if (!opened) build(&scratch, editor, file, error);
    }
    arena_free(&scratch);
    if (opened) return editor;
    editor_close(editor);
    return NULL;
}

void editor_close(Editor *editor)
{
    if (!editor) return;
    if (editor->step) {
        Step *first = first_step(editor);
        forget_steps_after(editor, first);
        free(first);
    }
    check_clear(&editor->check);
    arena_free(&editor->course_arena);
    Arena arena = editor->arena; // it holds the editor itself
    arena_free(&arena);
}

/// What an edit makes of a step, or NULL.
static Step *step_edited(const Editor *editor, const Step *base, Selection selection, const Edit *edit, Error *error)
{
    Arena scratch = {0};
    Asset file = step_file(base);
    Reader reader = {file.path, &scratch, error, editor->library->assets};
    Level level;
    Selection after = selection;
    bool edited =
        level_parse(&scratch, editor->library, &file, &level, error) && edit_apply(&reader, edit, &level, &after);
    Step *step = edited ? step_new(level_write(&scratch, &level), selection, after, edit->gesture) : NULL;
    arena_free(&scratch);
    return step;
}

bool editor_apply(Editor *editor, const Edit *edit, Error *error)
{
    // Each edit of a gesture starts from before it, so that dragging a slider out and back changes nothing.
    Step *present = editor->step;
    bool continues = edit->gesture != 0 && edit->gesture == present->gesture && present->earlier && !present->later;
    Step *base = continues ? present->earlier : present;
    Step *step = step_edited(editor, base, continues ? present->before : editor->selection, edit, error);
    if (!step) return false;
    if (strcmp(step->text, base->text) == 0) {
        if (continues && go_to(editor, base, step->after, error)) forget_steps_after(editor, base);
        editor->selection = step->after;
        free(step);
        return true;
    }
    if (!go_to(editor, step, step->after, error)) {
        free(step);
        return false;
    }
    forget_steps_after(editor, base);
    base->later = step;
    step->earlier = base;
    editor->history_bytes += step->size;
    limit_history(editor);
    return true;
}

/// Rewrites the present step in place, if the author time belongs to it.
static void apply_author_time(Editor *editor)
{
    if (editor->course->content_hash != editor->timed_content ||
        editor->course->level.medals.author == editor->author_ticks)
        return;
    Error ignored; // medals are no part of what can be refused
    Step *old = editor->step;
    Edit edit = {.kind = EDIT_SET_MEDALS, .step = editor->author_ticks};
    Step *step = step_edited(editor, old, editor->selection, &edit, &ignored);
    if (!step || !go_to(editor, step, editor->selection, &ignored)) {
        free(step);
        return;
    }
    size_t size = step->size;
    memcpy(step, old, offsetof(Step, size));
    if (step->earlier) step->earlier->later = step;
    if (step->later) step->later->earlier = step;
    editor->history_bytes += size - old->size;
    free(old);
}

void editor_set_author_time(Editor *editor, int ticks)
{
    editor->timed_content = editor->course->content_hash;
    editor->author_ticks = ticks;
    apply_author_time(editor);
}

static bool revisit(Editor *editor, Step *step, Selection selection)
{
    Error ignored; // every step has been built before
    if (!go_to(editor, step, selection, &ignored)) return false;
    apply_author_time(editor);
    return true;
}

bool editor_can_undo(const Editor *editor)
{
    return editor->step->earlier != NULL;
}

bool editor_can_redo(const Editor *editor)
{
    return editor->step->later != NULL;
}

bool editor_undo(Editor *editor)
{
    return editor_can_undo(editor) && revisit(editor, editor->step->earlier, editor->step->before);
}

bool editor_redo(Editor *editor)
{
    return editor_can_redo(editor) && revisit(editor, editor->step->later, editor->step->later->after);
}
