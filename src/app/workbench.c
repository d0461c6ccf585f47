#include "app/workbench.h"

#include "app/app.h"
#include "game/editor/my_tracks.h"
#include "game/run/worlds.h"
#include "sim/tick.h"

#include <string.h>

static const float SIGHT = 4; // how far the camera sees, in distances to its focus
static const float LEAST_ROOM = 0.2f;

static void place_lens(const EditorCamera *camera)
{
    PickRay ray = editor_camera_ray(camera, 0, 0);
    Vec3 target = vec_along(ray.origin, ray.direction, camera->distance);
    app_view()->lens = (Lens){ray.origin, target, EDITOR_CAMERA_FIELD, SIGHT * camera->distance};
}

static void glide(void *context)
{
    Workbench *bench = context;
    editor_camera_glide(&bench->camera, app_view()->reduced_motion ? INFINITY : app_view()->seconds);
    place_lens(&bench->camera);
}

static void step_preview(void *context)
{
    Workbench *bench = context;
    const Course *course = bench->editor->course;
    bench->world->event_count = 0;
    preview_step(bench->world, course, selection_item(course, bench->editor->selection));
}

void workbench_show(Workbench *bench)
{
    world_start(bench->world, bench->editor->course);
    app_exhibit((Exhibit){SCENE_EDITOR, bench, bench->editor->course, bench->world, glide, step_preview});
    app_view()->editor = bench->editor;
    place_lens(&bench->camera);
}

/// A new name is where the history begins, and no step to undo.
static Editor *open_named(const Asset *file, const Json *name, bool updates, Error *error)
{
    Editor *editor = editor_open(file, error);
    if (!editor || !name) return editor;
    Edit naming = {.kind = EDIT_SET_LEVEL, .name = "name", .value = name};
    Edit updating = {
        .kind = EDIT_SET_LEVEL, .name = "sim", .value = &(Json){.type = JSON_NUMBER, .number = SIM_VERSION}};
    bool applied = editor_apply(editor, &naming, error) && (!updates || editor_apply(editor, &updating, error));
    Editor *named = applied ? editor_open(&editor->file, error) : NULL;
    editor_close(editor);
    return named;
}

bool workbench_open(Workbench *bench, const Asset *file, Id id, const Json *name, bool updates, Error *error)
{
    bool resumes =
        bench->editor && !name && id != 0 && id == bench->draft.id && strcmp(file->text, bench->editor->file.text) == 0;
    if (resumes) return true;
    Editor *editor = open_named(file, name, updates, error), *old = bench->editor;
    if (!editor) return false;
    *bench = (Workbench){.editor = editor,
                         .draft = name ? (Draft){0} : store_draft_of(store_home(), id),
                         .camera = editor_camera_start(editor->course, editor->selection, 1, 1),
                         .world = bench->world ? bench->world : world_new()};
    if (app_scene_owner() == SCENE_EDITOR) workbench_show(bench);
    editor_close(old);
    return true;
}

bool workbench_keep(Workbench *bench, Error *error)
{
    return my_tracks_keep(store_home(), &bench->draft, bench->editor, error);
}

void workbench_note_edit(Workbench *bench, EditKind kind, int old_piece_count)
{
    const Course *course = bench->editor->course;
    Selection selection = bench->editor->selection;
    int added = kind == EDIT_ADD_PIECES ? course->level.piece_count - old_piece_count : 1;
    // The view holds still under a slider or a finger, so that the change can be seen.
    if (kind != EDIT_SET && kind != EDIT_SET_LEVEL && kind != EDIT_SPREAD && kind != EDIT_PLACE)
        editor_camera_follow(&bench->camera, course, selection, selection.piece - added + 1);
    workbench_show(bench);
}

void workbench_frame(Workbench *bench, float x, float y, float width, float height)
{
    EditorCamera *camera = &bench->camera;
    camera->room_x = greater(width, LEAST_ROOM);
    camera->room_y = greater(height, LEAST_ROOM);
    if (!bench->is_framed)
        *camera = editor_camera_start(bench->editor->course, bench->editor->selection, camera->room_x, camera->room_y);
    bench->is_framed = true;
    camera->focus_x = x;
    camera->focus_y = y;
}

bool workbench_start_ride(Workbench *bench, bool whole, Error *error)
{
    Session *session = &app_ride()->session;
    if (!seat_open(app_seat(), store_view(store_home()), &(Setup){.custom = bench->editor->file}, error)) return false;
    ghosts_clear(&session->ghosts);
    bench->test_distance = whole ? 0 : trial_distance(session->course, bench->editor->selection.piece);
    if (bench->test_distance > 0) {
        trial_start(bench->world, session->course, bench->test_distance);
        ride_restart_from(app_ride(), bench->world);
    }
    return true;
}

bool workbench_end_ride(Workbench *bench)
{
    const Session *session = &app_ride()->session;
    const Replay *run = ride_replay(app_ride());
    if (run->result.ticks > 0) {
        trial_start(bench->world, session->course, bench->test_distance);
        trail_trace(&bench->editor->ride, bench->world, session->course, run->inputs, run->result.ticks);
    }
    Error ignored; // the next edit will say that there is no room
    return my_tracks_offer_time(bench->editor, run) && workbench_keep(bench, &ignored);
}
