#include "app/desktop/pads.h"

#include <SDL.h>

static const struct {
    SDL_GameControllerButton sdl;
    PadButton ours;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_A, PAD_A},
    {SDL_CONTROLLER_BUTTON_B, PAD_B},
    {SDL_CONTROLLER_BUTTON_X, PAD_X},
    {SDL_CONTROLLER_BUTTON_Y, PAD_Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PAD_LEFT_SHOULDER},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PAD_RIGHT_SHOULDER},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PAD_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PAD_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PAD_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PAD_RIGHT},
};

static SDL_GameController *controller;

void pads_start(void)
{
    controller = NULL;
    // The keyboard still works if this fails. SDL announces the controllers that are already there as events.
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_on_event(const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERDEVICEADDED && event->type != SDL_CONTROLLERDEVICEREMOVED) return;
    if (controller != NULL) SDL_GameControllerClose(controller);
    controller = NULL;
    for (int i = SDL_NumJoysticks() - 1; i >= 0 && controller == NULL; i--) {
        if (SDL_IsGameController(i)) controller = SDL_GameControllerOpen(i);
    }
}

static float axis(SDL_GameControllerAxis which)
{
    return (float)SDL_GameControllerGetAxis(controller, which) / SDL_JOYSTICK_AXIS_MAX;
}

Pad pads_read(void)
{
    if (controller == NULL) return (Pad){0};
    Pad pad = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY), axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
               axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), 0};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (SDL_GameControllerGetButton(controller, buttons[i].sdl)) pad.buttons |= 1u << buttons[i].ours;
    }
    return pad;
}
