// The track editor's calls: web/bridge/calls/editor.js.

#include "app/web/bridge.h"
#include "game/editor/describe.h"
#include "game/editor/kits.h"
#include "game/editor/my_tracks.h"
#include "sim/tick.h"

#include <string.h>

static Workbench *const bench = &page.workbench;

static bool describe(JsonWriter *reply)
{
    editor_describe(reply, NULL, bench->editor);
    return true;
}

static bool is_open(Request *call)
{
    return bench->editor != NULL || error_set(&call->error, "The editor is not open.");
}

static const Placed *selected_item(void)
{
    return selection_item(bench->editor->course, bench->editor->selection);
}

BRIDGE_CALL(editor_open)
{
    Asset file = args->id ? my_tracks_file(store_home(), call->arena, args->id) : starter_track;
    if (args->level) {
        const Asset *built_in = level_find(BUILT_IN_ASSETS, args->level);
        file = built_in ? *built_in : (Asset){0};
    }
    if (!file.text) return error_set(&call->error, ERROR_TRACK_GONE);
    if (!asset_expect_fetched(&file, &call->error)) return false;
    return workbench_open(bench, &file, args->id, args->name, args->update, &call->error);
}

BRIDGE_CALL(editor_show)
{
    if (!is_open(call)) return false;
    if (app_scene_owner() != SCENE_EDITOR) workbench_show(bench);
    return describe(reply);
}

BRIDGE_CALL(editor_hide)
{
    return app_scene_owner() != SCENE_EDITOR || seat_restart(app_seat(), store_view(store_home()), &call->error);
}

BRIDGE_CALL(editor_keep)
{
    if (!is_open(call) || !workbench_keep(bench, &call->error)) return false;
    json_put_hash(reply, NULL, bench->draft.id);
    return true;
}

BRIDGE_CALL(editor_palette)
{
    palette_describe(reply, NULL);
    return true;
}

BRIDGE_CALL(editor_edit)
{
    if (!is_open(call)) return false;
    Editor *editor = bench->editor;
    Edit edit = {.kind = (EditKind)name_index(args->edit, edit_names, EDIT_KIND_COUNT),
                 .name = args->name,
                 .value = args->value,
                 .step = args->step,
                 .gesture = args->gesture};
    PickRay ray = editor_camera_ray(&bench->camera, args->x, args->y);
    if (edit.kind == EDIT_PLACE &&
        !(selected_item() && item_drag_spot(editor->course, selected_item(), ray, &edit.spot)))
        return describe(reply);
    int piece_count = editor->course->level.piece_count;
    if (strcmp(args->edit, "undo") == 0)
        editor_undo(editor);
    else if (strcmp(args->edit, "redo") == 0)
        editor_redo(editor);
    else if (!editor_apply(editor, &edit, &call->error))
        return false;
    workbench_note_edit(bench, edit.kind, piece_count);
    return workbench_keep(bench, &call->error) && describe(reply);
}

BRIDGE_CALL(editor_select)
{
    if (!is_open(call)) return false;
    const Course *course = bench->editor->course;
    Selection *selection = &bench->editor->selection;
    if (args->has_piece) {
        *selection = selection_of_piece(&course->level, args->piece);
        selection->item = clamp_int(args->item, NO_ITEM, course->level.pieces[selection->piece].item_count - 1);
        editor_camera_follow(&bench->camera, course, *selection, selection->piece);
    } else {
        selection_pick(course, editor_camera_ray(&bench->camera, args->x, args->y), selection);
    }
    world_start(bench->world, course);
    render_cut(app_renderer(), bench->world);
    return describe(reply);
}

BRIDGE_CALL(editor_grabs)
{
    if (!is_open(call)) return false;
    PickRay ray = editor_camera_ray(&bench->camera, args->x, args->y);
    json_put_flag(reply, NULL, selected_item() && item_is_grabbed(selected_item(), ray));
    return true;
}

BRIDGE_CALL(editor_frame)
{
    if (!is_open(call)) return false;
    workbench_frame(bench, args->x, args->y, args->width, args->height);
    return true;
}

BRIDGE_CALL(editor_look)
{
    editor_camera_orbit(&bench->camera, args->yaw, args->pitch, args->zoom);
    if (args->x != 0 || args->y != 0) editor_camera_pan(&bench->camera, args->x, args->y);
    return true;
}

BRIDGE_CALL(editor_check)
{
    if (!is_open(call)) return false;
    Editor *editor = bench->editor;
    bool done = check_work(&editor->check, editor->course, deadline_in(args->seconds));
    json_put_float(reply, NULL, done ? 1 : lesser(check_progress(&editor->check, editor->course), 0.99f));
    return true;
}

BRIDGE_CALL(editor_start_ride)
{
    if (!is_open(call) || !workbench_start_ride(bench, args->whole, &call->error)) return false;
    json_put_flag(reply, NULL, bench->test_distance == 0);
    return true;
}

BRIDGE_CALL(editor_end_ride)
{
    if (!is_open(call)) return false;
    json_put_flag(reply, NULL, workbench_end_ride(bench));
    return true;
}
