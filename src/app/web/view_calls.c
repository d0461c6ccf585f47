// How the run is shown and heard: web/bridge/calls/run.js.

#include "app/speaker.h"
#include "app/web/bridge.h"

#include <stdio.h>

BRIDGE_CALL(set_view)
{
    static const char *const cameras[] = {
        [CAMERA_CHASE] = "chase",       [CAMERA_SIDE] = "side",     [CAMERA_FREE] = "free",
        [CAMERA_SHOWCASE] = "showcase", [CAMERA_POSTER] = "poster", [CAMERA_FILM] = "film"};
    View *view = app_view();
    int camera = args->camera ? request_choice(call, args->camera, cameras, COUNT_OF(cameras)) : (int)view->camera;
    if (camera == COUNT_OF(cameras)) return false;
    view->camera = (CameraMode)camera;
    if (args->has_hud) view->hud = args->hud;
    view->is_bare = args->bare;
    return true;
}

BRIDGE_CALL(set_inset)
{
    View *view = app_view();
    view->inset.top = args->top;
    view->inset.right = args->right;
    view->inset.bottom = args->bottom;
    view->inset.left = args->left;
    view->inset.corner = args->corner;
    view->inset.aloft = args->aloft;
    view->inset.is_docked = args->docked;
    return true;
}

static void put_box(JsonWriter *json, const char *key, const HudBox *box, float scale)
{
    json_begin_object(json, key);
    json_put_string(json, "text", box->text);
    json_put_rounded(json, "left", box->left * scale, 1);
    json_put_rounded(json, "top", box->top * scale, 1);
    json_put_rounded(json, "right", box->right * scale, 1);
    json_put_rounded(json, "bottom", box->bottom * scale, 1);
    json_end_object(json);
}

BRIDGE_CALL(hud_layout)
{
    HudLayout layout = render_hud_layout(app_renderer());
    float scale = args->width / greater(layout.width, 1);
    json_begin_object(reply, NULL);
    put_box(reply, "rider", &layout.rider, scale);
    json_begin_list(reply, "hud");
    for (int i = 0; i < layout.count; i++) put_box(reply, NULL, &layout.boxes[i], scale);
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(set_settings)
{
    View *view = app_view();
    view->reduced_motion = args->reduced_motion;
    view->high_contrast = args->high_contrast;
    view->debug = args->debug;
    view->gauges = args->gauges;
    seat_follow_settings(app_seat(), store_view(store_home()));
    bool fits = snprintf(app_ride()->name, TEXT_SIZE, "%s", args->name) < TEXT_SIZE;
    if (!fits) app_ride()->name[0] = '\0';
    AutoQuality *auto_quality = app_auto_quality();
    int quality = name_index(args->quality, quality_names, QUALITY_COUNT);
    if (quality < QUALITY_COUNT)
        auto_quality_start(auto_quality, (Quality)quality, false);
    else if (!auto_quality->automatic)
        auto_quality_start(auto_quality, auto_quality_tier(auto_quality), true);
    return true;
}

BRIDGE_CALL(set_phrases)
{
    render_clear_phrases(app_renderer());
    JSON_EACH (phrase, args->phrases) {
        if (phrase->type != JSON_STRING || !render_set_phrase(app_renderer(), phrase->key, phrase->string))
            return error_set(&call->error, "The HUD has no room for the phrase \"%s\".", phrase->key);
    }
    return true;
}

BRIDGE_CALL(add_glyph)
{
    bool added = call->file_size == RENDER_GLYPH_SIZE * RENDER_GLYPH_SIZE &&
                 render_add_glyph(app_renderer(), (uint32_t)args->code, (const uint8_t *)call->file, args->advance);
    return added || error_set(&call->error, "The HUD has no room for the character U+%04X.", (unsigned)args->code);
}

BRIDGE_CALL(add_name)
{
    bool added = call->file_size == RENDER_NAME_WIDTH * RENDER_GLYPH_SIZE &&
                 render_add_name(app_renderer(), args->slot, args->name, (const uint8_t *)call->file, args->advance);
    return added || error_set(&call->error, "The HUD has no room for name %d.", args->slot);
}

BRIDGE_CALL(open_speaker)
{
    speaker_open();
    return true;
}

BRIDGE_CALL(set_sound)
{
    speaker_set_volumes(args->music, args->effects);
    speaker_set_muted(args->muted);
    return true;
}

BRIDGE_CALL(play_sound)
{
    static const char *const names[] = {[SOUND_MOVE] = "move", [SOUND_CHOOSE] = "choose", [SOUND_MEDAL] = "medal"};
    int sound = request_choice(call, args->name, names, COUNT_OF(names));
    if (sound < COUNT_OF(names)) speaker_play((Sound)sound);
    return true;
}
