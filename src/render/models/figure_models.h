#pragma once

#include "render/models/model.h"

/// The parts of the riders that carrots open.
typedef struct {
    Model hen, moose, antlers, octopus, crown;
    Model slice, ball, blade, link; // These are 1 m in radius, to be scaled, and the last three take any paint.
} HeroModels;

/// The parts of the rider.
typedef struct {
    Model pelvis, chest, head, upper_arm, forearm, thigh, shin, boot;
    Model ear, eye, lid, scarf; // the hare's
    HeroModels heroes;
} FigureModels;
