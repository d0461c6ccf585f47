// The page's calls that put the HUD into another language. See web/hud-words.js.

#include "app/app.h"
#include "app/web/bridge.h"

/// Each argument's key is an English phrase, and its value the one to show instead.
BRIDGE_CALL(set_phrases)
{
    render_clear_phrases(app_renderer());
    JSON_EACH (phrase, call->arguments) {
        if (phrase->type != JSON_STRING || !render_set_phrase(app_renderer(), phrase->key, phrase->string)) {
            return call_refuse(call, "The HUD has no room for the phrase \"%s\".", phrase->key);
        }
    }
    return true;
}

/// The file is the glyph's coverage.
BRIDGE_CALL(add_glyph)
{
    int code = call_int(call, "code", 0);
    bool added = call->file_size == RENDER_GLYPH_SIZE * RENDER_GLYPH_SIZE &&
                 render_add_glyph(app_renderer(), (uint32_t)code, (const uint8_t *)call->file,
                                  (float)call_number(call, "advance", 0));
    return added || call_refuse(call, "The HUD has no room for the character U+%04X.", (unsigned)code);
}
