#pragma once

// The riders that carrots open. Each keeps the figure's limbs and scarf, so it fits every vehicle and wears every
// outfit, and has a head, a crash and a finish of its own.

#include "render/models/figure_models.h"
#include "render/models/mien.h"
#include "render/stage.h"

/// In the order of game/career/riders.c.
typedef enum { HERO_HARE, HERO_HEN, HERO_MOOSE, HERO_OCTOPUS, HERO_CARROT, HERO_COUNT } HeroKind;

/// Where a figure's trunk is in the world, and how it looks.
typedef struct {
    Pose chest, head; // at the hips and at the neck
    Style style;
    Mien mien;
} Trunk;

typedef struct {
    void (*draw)(Stage *stage, const Trunk *trunk); // NULL for the hare, who wears the figure's own helmet
    bool has_body;                                  // It is drawn in place of the suit's chest.
    float weight, bounce;                           // when thrown: gravities, and the share of an impact given back
    float somersault, cartwheel;                    // rad/s with which it is thrown
    float hover;                                    // m that it rises at the finish
} Hero;

HeroModels heroes_shape(Shaper *shaper);

/// The one that the player has chosen.
const Hero *hero_of(const View *view);
