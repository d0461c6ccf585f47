#pragma once

// The colours and light of each world.

#include "content/level.h"
#include "render/colour.h"

typedef struct Scheme {
    Theme theme;
    uint32_t seed; // for all that differs from one level to the next
    bool night;
    float gloom;                            // from 0 to 1, under a storm
    float wet;                              // 1 where the deck mirrors the sky
    Vec3 sun;                               // unit, toward the light
    float sun_rise;                         // the tangent of the angle at which its disc is painted
    Vec3 sunlight, sky_light, ground_light; // what each multiplies a colour by
    Colour zenith, sky, fog;                // from overhead down to the horizon
    Colour sun_disc, cloud, cloud_shade, skyline;
    Colour shore, ground, meadow, cliff, summit;
    Colour shallows, deeps;
    Colour slab, support, rail, trim; // the track's
} Scheme;

/// A world, at the level's hour and in its weather.
Scheme scheme_for(const Level *level, Theme theme);

/// Under a storm, from 0 to 1.
Scheme scheme_darkened(Scheme scheme, float gloom);
