#pragma once

// What the drawers of the car and the kart share: their wheels, their drivers, and the flames of a boost.

#include "content/vehicles/chassis_spec.h"
#include "render/models/figure.h"

#define TYRE_RUBBER 0x20222cu
#define DARK_METAL 0x2c3148u
#define BRIGHT_METAL (0xd5dbe8u | FINISH_GLOSS)
#define LIVERY_WHITE (0xf6f4eeu | FINISH_GLOSS)

/// A wheel of radius 1 about the z axis, `width` radii wide. With `treads` 0 it is a slick.
Model wheeled_shape_wheel(Shaper *shaper, float width, int treads, Colour rim);

/// A flame along -x, 1 long and 1 in radius.
Model wheeled_shape_flame(Shaper *shaper);

/// The pose of a wheel's hub, steered but not rolled. A ghost's wheels are where they would rest.
Pose wheeled_hub(const Motion *motion, Pose body, const ChassisSpec *spec, int wheel);

/// Draws all four. The rear ones are `rear_width` times as wide as the model.
void wheeled_draw_wheels(Stage *stage, const Model *wheel, const Mount *mount, Pose body, const ChassisSpec *spec,
                         float rear_width);

/// Draws a flame at `exhaust` and at its mirror image, if the mount is boosting.
void wheeled_draw_boost(Stage *stage, const Model *flame, const Mount *mount, Pose body, Vec3 exhaust, float radius);

/// A driver who sits at `hips`, steers a wheel at `wheel`, leans into turns and waves at the finish.
FigurePose wheeled_driver(const Stage *stage, const Mount *mount, Vec3 hips, Vec3 wheel);

/// The player and ghosts ride the player's own vehicle, and rivals the starter.
const VehicleSpec *wheeled_tuning(const Stage *stage, const Mount *mount);

/// Whether a mount is near enough to be worth its full model.
bool wheeled_is_near(const Stage *stage, const Mount *mount);
