#pragma once

// Two players on one screen: a match, with each racer's controls and their half of the picture and of the sound.

#include "app/controls.h"
#include "game/party/match.h"
#include "render/render.h"

typedef struct {
    Controls controls; // Follow a change with split_send_input.
    Looks looks;
    Renderer *renderer;
    int stunt_tick;    // of the match, when the stunt key last had a use
    bool stunt_lapsed; // The key counts for nothing until it is pressed again.
} Half;

/// A zeroed one is closed. It must not move while it is open.
typedef struct {
    Match *match;
    Half halves[MATCH_RACERS];
    Hash outline; // of what the page shows, at the last frame
} Split;

/// Opens a level for two, and has the renderer show it. If that fails, close the split.
bool split_open(Split *split, Renderer *renderer, const char *level, Error *error);
/// The renderer must have been given another course, or be given one before it next draws.
void split_close(Split *split);

void split_send_input(Split *split, int racer);

/// The session of the first racer who is still riding, or else the first racer's.
Session *split_session(const Split *split);

/// Plays this much real time. Returns whether anything that the page shows has changed.
bool split_advance(Split *split, double seconds);
/// Draws both halves into the whole view.
void split_draw(const Split *split, const View *whole);
