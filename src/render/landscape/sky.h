#pragma once

#include "render/models/model.h"
#include "render/scheme.h"

/// The sky, sun, stars, clouds and skyline, back to front. Each position is a direction from the eye, each vertex has
/// its own colour, and those with a finish drift round with the wind.
Model sky_shape(Shaper *shaper, const Scheme *scheme);
