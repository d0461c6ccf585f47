#pragma once

// A small picture of the rider in some looks, for the page's menus. It is drawn without GL, so it leaves the canvas
// alone.

#include "render/stage.h"

/// See render_portrait. `pixels` starts out clear. It uses up the solid batch, so it is called between frames.
void portrait_draw(struct Batches *batches, Looks looks, Colour paint, Arena *arena, uint32_t *pixels);
