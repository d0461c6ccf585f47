// The page's calls to the track editor. Those that change what its panels show reply with editor_describe.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/editor/describe.h"
#include "game/editor/editor_camera.h"
#include "game/editor/kits.h"
#include "game/editor/my_tracks.h"
#include "game/replay/recorder.h"
#include "sim/tick.h"

#include <string.h>

static const float SIGHT = 4; // how far the camera sees, in distances to its focus
static const float LEAST_ROOM = 0.2f;

static struct {
    Editor *editor;
    Id id; // of its draft, or 0 until that is first stored
    EditorCamera camera;
    bool is_framed;      // the page has said how much of the screen is clear
    World *world;        // on show
    float preview_ticks; // owed to it
    float test_distance; // m at which the test ride began
} desk;

static void place_lens(void)
{
    PickRay ray = editor_camera_ray(&desk.camera, 0, 0);
    Vec3 target = vec_along(ray.origin, ray.direction, desk.camera.distance);
    app_view()->lens = (Lens){ray.origin, target, EDITOR_CAMERA_FIELD, SIGHT * desk.camera.distance};
}

static void step_exhibit(void *context)
{
    (void)context;
    const Course *course = desk.editor->course;
    float seconds = app_view()->seconds;
    editor_camera_glide(&desk.camera, app_view()->reduced_motion ? 1 : seconds);
    place_lens();
    desk.world->event_count = 0;
    desk.preview_ticks += seconds * TICKS_PER_SECOND;
    int ticks = (int)desk.preview_ticks;
    desk.preview_ticks -= (float)ticks;
    const Placed *item = selection_item(course, desk.editor->selection);
    for (int i = 0; i < ticks; i++) preview_step(desk.world, course, item);
}

static void show_course(void)
{
    world_start(desk.world, desk.editor->course);
    app_exhibit((Exhibit){.course = desk.editor->course, .world = desk.world, .step = step_exhibit});
    app_view()->editor = desk.editor;
    place_lens();
}

static bool describe(Request *call)
{
    WRITE_TO(&call->reply, editor_describe(&json, NULL, desk.editor));
    return true;
}

static bool is_open(Request *call)
{
    return desk.editor != NULL || call_refuse(call, "The editor is not open.");
}

static PickRay pointed_ray(const Request *call)
{
    return editor_camera_ray(&desk.camera, (float)call_number(call, "x", 0), (float)call_number(call, "y", 0));
}

static void keep(void)
{
    desk.id = my_tracks_keep(store_home(), desk.id, desk.editor);
}

/// A new name is where the history begins, and no step to undo.
static Editor *open_named(const Asset *file, const Json *name, Error *error)
{
    Editor *editor = editor_open(file, error);
    if (!editor || !name) return editor;
    Edit naming = {.kind = EDIT_SET_LEVEL, .name = "name", .value = name};
    Editor *named = editor_apply(editor, &naming, error) ? editor_open(&editor->file, error) : NULL;
    editor_close(editor);
    return named;
}

/// Opens the track `id`, the built-in `level`, or else a new track. With a `name` it is a copy. Follow it with
/// editor_show before the next frame.
BRIDGE_CALL(editor_open)
{
    Id id = 0;
    const char *level = call_string(call, "level", NULL);
    const Json *name = json_member(call->arguments, "name");
    Asset file = starter_track;
    if (id_parse(call_string(call, "id", ""), &id)) file = my_tracks_file(store_home(), call->arena, id);
    if (level) file = level_find(BUILT_IN_ASSETS, level) ? *level_find(BUILT_IN_ASSETS, level) : (Asset){0};
    if (!file.text) return call_refuse(call, "This track's file is missing or damaged.");
    Editor *editor = open_named(&file, name, &call->error);
    if (!editor) return false;
    editor_close(desk.editor);
    if (!desk.world) desk.world = world_new();
    desk.editor = editor;
    desk.id = name ? 0 : id;
    desk.camera = editor_camera_start(editor->course, editor->selection, 1, 1);
    desk.is_framed = false;
    return true;
}

BRIDGE_CALL(editor_show)
{
    if (!is_open(call)) return false;
    if (app_world() != desk.world || app_view()->editor != desk.editor) show_course();
    return describe(call);
}

/// Gives the picture back to the session.
BRIDGE_CALL(editor_hide)
{
    app_view()->editor = NULL;
    app_view()->lens = (Lens){0};
    if (app_world() == desk.world) session_restart(app_session());
    return true;
}

/// Stores the draft even if it has not been edited, and replies with its id.
BRIDGE_CALL(editor_keep)
{
    char id[ID_TEXT_SIZE];
    if (!is_open(call)) return false;
    keep();
    text_quote(&call->reply, id_format(desk.id, id));
    return true;
}

BRIDGE_CALL(editor_palette)
{
    WRITE_TO(&call->reply, palette_describe(&json, NULL));
    return true;
}

/// `edit` is "undo", "redo" or one of edit_names, and the other arguments are an Edit's. Its spot is given as `x` and
/// `y` on the screen.
BRIDGE_CALL(editor_edit)
{
    if (!is_open(call)) return false;
    const char *verb = call_string(call, "edit", "");
    Edit edit = {.name = call_string(call, "name", ""),
                 .value = json_member(call->arguments, "value"),
                 .step = call_int(call, "step", 1),
                 .gesture = call_int(call, "gesture", 0)};
    while (edit.kind < EDIT_KIND_COUNT && strcmp(edit_names[edit.kind], verb) != 0) edit.kind++;
    const Course *course = desk.editor->course;
    const Placed *item = selection_item(course, desk.editor->selection);
    if (edit.kind == EDIT_PLACE && !(item && item_drag_spot(course, item, pointed_ray(call), &edit.spot)))
        return describe(call);
    int count = course->level.piece_count;
    if (strcmp(verb, "undo") == 0)
        editor_undo(desk.editor);
    else if (strcmp(verb, "redo") == 0)
        editor_redo(desk.editor);
    else if (!editor_apply(desk.editor, &edit, &call->error))
        return false;
    course = desk.editor->course;
    Selection selection = desk.editor->selection;
    int added = edit.kind == EDIT_ADD_PIECES ? course->level.piece_count - count : 1;
    // The view holds still under a slider or a finger, so that the change can be seen.
    if (edit.kind != EDIT_SET && edit.kind != EDIT_SET_LEVEL && edit.kind != EDIT_SPREAD && edit.kind != EDIT_PLACE)
        editor_camera_follow(&desk.camera, course, selection, selection.piece - added + 1);
    show_course();
    keep();
    return describe(call);
}

/// Selects a `piece` and perhaps an `item` on it, or else what is at `x` and `y` on the screen.
BRIDGE_CALL(editor_select)
{
    if (!is_open(call)) return false;
    const Course *course = desk.editor->course;
    Selection *selection = &desk.editor->selection;
    if (json_member(call->arguments, "piece")) {
        *selection = selection_of_piece(&course->level, call_int(call, "piece", 0));
        int last_item = course->level.pieces[selection->piece].item_count - 1;
        selection->item = clamp_int(call_int(call, "item", NO_ITEM), NO_ITEM, last_item);
        editor_camera_follow(&desk.camera, course, *selection, selection->piece);
    } else {
        selection_pick(course, pointed_ray(call), selection);
    }
    world_start(desk.world, course);
    render_cut(app_renderer(), desk.world);
    return describe(call);
}

/// Replies with whether `x` and `y` on the screen are on the selected item.
BRIDGE_CALL(editor_grabs)
{
    if (!is_open(call)) return false;
    const Placed *item = selection_item(desk.editor->course, desk.editor->selection);
    text_print(&call->reply, "%s", json_truth(item && item_is_grabbed(item, pointed_ray(call))));
    return true;
}

/// The part of the screen that the panels leave clear: its middle, `x` and `y`, and half its `width` and `height`.
BRIDGE_CALL(editor_frame)
{
    if (!is_open(call)) return false;
    EditorCamera *camera = &desk.camera;
    camera->room_x = greater((float)call_number(call, "width", 1), LEAST_ROOM);
    camera->room_y = greater((float)call_number(call, "height", 1), LEAST_ROOM);
    if (!desk.is_framed)
        *camera = editor_camera_start(desk.editor->course, desk.editor->selection, camera->room_x, camera->room_y);
    desk.is_framed = true;
    camera->focus_x = (float)call_number(call, "x", 0);
    camera->focus_y = (float)call_number(call, "y", 0);
    return true;
}

/// Changes only what it is given.
BRIDGE_CALL(editor_look)
{
    EditorCamera *camera = &desk.camera;
    float x = (float)call_number(call, "x", 0), y = (float)call_number(call, "y", 0);
    editor_camera_orbit(camera, (float)call_number(call, "yaw", 0), (float)call_number(call, "pitch", 0),
                        (float)call_number(call, "zoom", 1));
    if (x != 0 || y != 0) editor_camera_pan(camera, x, y);
    return true;
}

/// Works on the check for some `seconds`, and replies with how far it has got, which is 1 once it is done.
BRIDGE_CALL(editor_check)
{
    if (!is_open(call)) return false;
    Check *check = &desk.editor->check;
    bool done = check_work(check, desk.editor->course, deadline_in(call_number(call, "seconds", 0)));
    text_print(&call->reply, "%.2f", done ? 1 : (double)lesser(check_progress(check, desk.editor->course), 0.99f));
    return true;
}

/// Readies a test ride from the selected piece, or of the `whole` track. Replies with whether it is a whole one.
BRIDGE_CALL(editor_start_ride)
{
    if (!is_open(call)) return false;
    Session *session = app_session();
    if (!session_open(session, &(Setup){.custom = desk.editor->file}, &call->error)) return false;
    ghosts_clear(&session->ghosts);
    app_view()->editor = NULL;
    app_view()->lens = (Lens){0};
    bool whole = call_flag(call, "whole", false);
    desk.test_distance = whole ? 0 : trial_distance(session->course, desk.editor->selection.piece);
    if (desk.test_distance > 0) {
        trial_start(desk.world, session->course, desk.test_distance);
        session_restart_from(session, desk.world);
    }
    text_print(&call->reply, "%s", json_truth(desk.test_distance == 0));
    return true;
}

/// Takes the line of the test ride, and replies with whether it set the author time.
BRIDGE_CALL(editor_end_ride)
{
    if (!is_open(call)) return false;
    Session *session = app_session();
    const Replay *run = session_replay(session);
    if (run->result.ticks > 0) {
        trial_start(desk.world, session->course, desk.test_distance);
        trail_trace(&desk.editor->ride, desk.world, session->course, run->inputs, run->result.ticks);
    }
    bool taken = my_tracks_offer_time(desk.editor, run);
    if (taken) keep();
    text_print(&call->reply, "%s", json_truth(taken));
    return true;
}
