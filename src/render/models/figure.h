#pragma once

// The rider: one jointed, helmeted human, 1.75 m tall. Say where the hips, hands and feet go; elbows and knees follow.

#include "render/models/figure_models.h"
#include "render/models/mien.h"
#include "render/stage.h"

#define FIGURE_LEG 0.86f   // m from hip to sole, when straight
#define FIGURE_ARM 0.60f   // m from shoulder to palm
#define FIGURE_SPINE 0.50f // m from the hips to the shoulders

/// Points are in the frame given to figure_draw: x forward, y up, z to the right. Left comes before right.
typedef struct {
    Vec3 hips;
    float bend;             // radians that the back leans forward from upright
    float tilt;             // radians that it leans to the right
    float twist;            // radians that the shoulders turn to the right
    float nod;              // radians that the head looks down from level
    Vec3 hands[2], feet[2]; // palms and soles; one that is out of reach is pointed at
} FigurePose;

FigureModels figure_shape(Shaper *shaper);

Mien figure_mien(const Stage *stage, const Mount *mount);

/// The suit takes the style's paint.
void figure_draw(Stage *stage, Pose frame, const FigurePose *figure, Style style, Mien mien);

FigurePose figure_blend(const FigurePose *from, const FigurePose *to, float share);

/// Moves the arms and the head into the finish pose that the player has chosen, and lifts a hero who hovers.
void figure_cheer(const Stage *stage, bool is_player, FigurePose *figure);
