#include "app/bindings.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define SETTING "keys"

const char *const action_names[] = {"throttle", "brake",   "left",  "right", "action", "second", "focus",
                                    "respawn",  "restart", "pause", "mute",  "rewind", "mark"};

static const Bindings usual = {{
    [ACTION_THROTTLE] = {"ArrowUp", "KeyW"},
    [ACTION_BRAKE] = {"ArrowDown", "KeyS"},
    [ACTION_LEFT] = {"ArrowLeft", "KeyA"},
    [ACTION_RIGHT] = {"ArrowRight", "KeyD"},
    [ACTION_ACTION] = {"Space"},
    [ACTION_SECOND] = {"KeyX", "KeyJ"},
    [ACTION_FOCUS] = {"KeyC", "KeyK"},
    [ACTION_RESPAWN] = {"KeyR"},
    [ACTION_RESTART] = {"KeyT"},
    [ACTION_PAUSE] = {"KeyP"},
    [ACTION_MUTE] = {"KeyM"},
    [ACTION_REWIND] = {"KeyZ"},
    [ACTION_MARK] = {"KeyV"},
}};

static bool can_bind(const char *key)
{
    static const char *const reserved[] = {"Escape", "Enter", "Tab",      "Control",     "Alt",
                                           "Meta",   "OS",    "CapsLock", "Unidentified"};
    for (int i = 0; i < COUNT_OF(reserved); i++)
        if (strncmp(key, reserved[i], strlen(reserved[i])) == 0) return false;
    int size = 0;
    while (isalnum((unsigned char)key[size])) size++;
    return size > 0 && size < NAME_SIZE && key[size] == '\0' && !(key[0] == 'F' && isdigit((unsigned char)key[1]));
}

static bool is_pair_of_keys(const Json *pair)
{
    if (!pair || pair->type != JSON_ARRAY || pair->count != KEYS_FOR_AN_ACTION) return false;
    JSON_EACH (key, pair)
        if (key->type != JSON_STRING || (key->count > 0 && !can_bind(key->string))) return false;
    return true;
}

Bindings bindings_read(const Save *save)
{
    Arena arena = {0};
    Error ignored;
    const char *text = save_setting(save, SETTING, "{}");
    const Json *stored = json_parse(&arena, SETTING, text, strlen(text), &ignored);
    Bindings bindings = usual;
    for (Action action = 0; stored && action < ACTION_COUNT; action++) {
        const Json *pair = json_member(stored, action_names[action]);
        if (!is_pair_of_keys(pair)) continue;
        int slot = 0;
        JSON_EACH (key, pair) snprintf(bindings.keys[action][slot++], NAME_SIZE, "%s", key->string);
    }
    arena_free(&arena);
    return bindings;
}

void bindings_write(JsonWriter *json, const Bindings *bindings)
{
    json_begin_object(json, NULL);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        json_begin_list(json, action_names[action]);
        for (int slot = 0; slot < KEYS_FOR_AN_ACTION; slot++) json_put_string(json, NULL, bindings->keys[action][slot]);
        json_end_list(json);
    }
    json_end_object(json);
}

bool bindings_change(Store *store, Action action, int slot, const char *key)
{
    if (!can_bind(key)) return false;
    const Bindings old = bindings_read(store_view(store));
    Bindings bindings = old;
    for (Action other = 0; other < ACTION_COUNT; other++)
        for (int i = 0; i < KEYS_FOR_AN_ACTION; i++)
            if (strcmp(old.keys[other][i], key) == 0)
                memcpy(bindings.keys[other][i], old.keys[action][slot], NAME_SIZE);
    snprintf(bindings.keys[action][slot], NAME_SIZE, "%s", key);

    Arena arena = {0};
    JsonWriter json = json_writer(&arena);
    bindings_write(&json, &bindings);
    store_set_setting(store, SETTING, json.text.data);
    arena_free(&arena);
    return true;
}
