#include "app/desktop/keys.h"

#include <SDL_keyboard.h>
#include <stdio.h>
#include <string.h>

/// How a web key's name begins, and what SDL's name for it has there instead. The first that fits is taken.
static const char *const spellings[][2] = {
    {"Key", ""},
    {"Digit", ""},
    {"Arrow", ""},
    {"NumpadAdd", "Keypad +"},
    {"NumpadSubtract", "Keypad -"},
    {"NumpadMultiply", "Keypad *"},
    {"NumpadDivide", "Keypad /"},
    {"NumpadDecimal", "Keypad ."},
    {"Numpad", "Keypad "},
    {"ShiftLeft", "Left Shift"},
    {"ShiftRight", "Right Shift"},
    {"Backquote", "`"},
    {"Minus", "-"},
    {"Equal", "="},
    {"BracketLeft", "["},
    {"BracketRight", "]"},
    {"Backslash", "\\"},
    {"Semicolon", ";"},
    {"Quote", "'"},
    {"Comma", ","},
    {"Period", "."},
    {"Slash", "/"},
    {"", ""},
};

static SDL_Scancode scancode_of(const char *key)
{
    int row = 0;
    while (strncmp(key, spellings[row][0], strlen(spellings[row][0])) != 0) row++;
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s%s", spellings[row][1], key + strlen(spellings[row][0]));
    return SDL_GetScancodeFromName(name);
}

Keys keys_bind(const Bindings *bindings)
{
    Keys keys = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_FOR_AN_ACTION; slot++)
            keys.bound[action][slot] = scancode_of(bindings->keys[action][slot]);
    return keys;
}

Action keys_set(Keys *keys, SDL_Scancode key, bool down)
{
    for (Action action = 0; key != SDL_SCANCODE_UNKNOWN && action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_FOR_AN_ACTION; slot++) {
            if (keys->bound[action][slot] != key) continue;
            keys->down[action][slot] = down;
            return action;
        }
    }
    return ACTION_COUNT;
}

uint32_t keys_held(const Keys *keys)
{
    uint32_t held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_FOR_AN_ACTION; slot++) held |= (uint32_t)keys->down[action][slot] << action;
    return held;
}
