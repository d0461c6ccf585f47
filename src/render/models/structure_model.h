#pragma once

// A structure's picture, from the same parts as its collision. Every face is cut into the patches of its pattern, so
// nothing lies over anything else.

#include "content/blueprint.h"
#include "render/models/model.h"

Model structure_shape(Shaper *shaper, const Blueprint *blueprint);
