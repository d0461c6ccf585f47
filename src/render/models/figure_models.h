#pragma once

#include "render/models/model.h"

/// The parts of the rider.
typedef struct {
    Model pelvis, chest, head, upper_arm, forearm, thigh, shin, boot;
    Model ear, eye, lid, scarf; // the hero's
} FigureModels;
