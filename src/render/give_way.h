#pragma once

// What is too slight to be solid, such as a flag or an arch, tips over as the rider meets it and springs back.

#include "render/stage.h"

/// Part of a thing as the oncoming rider sees it, in metres from its foot.
typedef struct {
    float left, right, bottom, top;
} Outline;

/// The pose to draw it in. It faces along x, and tips about z. Nothing is remembered, so any tick can be shown.
Pose give_way(const Motion *rider, Pose foot, const Outline *parts, int count);

/// For a beam `depth` metres deep, whose underside is `tall` above the foot, on a post `half` metres to each side.
Pose arch_give_way(const Motion *rider, Pose foot, float half, float tall, float depth);
