// Rain and snow. Each drop falls for ever through a box that repeats across the world, and the copy of it that is in
// front of the camera is drawn, so there is nothing to keep or to spawn.

#include "base/random.h"
#include "render/drawer.h"

static const float BOX = 22;          // m
static const float EXPOSURE = 0.028f; // s of a raindrop's travel that the eye sees at once
static const int DROPS[QUALITY_COUNT] = {220, 450, 800};
enum { SPLASHES = 24 };

static Vec3 drop_position(const Stage *stage, int drop, Vec3 velocity)
{
    Random random = {(uint32_t)drop * 7919u};
    Vec3 centre = vec_along(stage->camera.eye, stage->camera.forward, 0.42f * BOX);
    float pace = random_between(&random, 0.8f, 1.2f);
    Vec3 position;
    for (int axis = 0; axis < 3; axis++) {
        float offset = BOX * random_unit(&random) + velocity.raw[axis] * pace * stage->time - centre.raw[axis];
        position.raw[axis] = centre.raw[axis] + offset - BOX * floorf(offset / BOX + 0.5f);
    }
    return position;
}

/// Drops fade in at the far side of the box, and out before they reach the lens.
static float presence(const Stage *stage, Vec3 position)
{
    float depth = vec_dot(vec_sub(position, stage->camera.eye), stage->camera.forward);
    if (!camera_sees(&stage->camera, position, 0.5f)) return 0;
    return share_between(depth, 1, 3) * share_between(depth, 0.92f * BOX, 0.6f * BOX);
}

static void compose_splashes(Stage *stage)
{
    for (int i = 0; i < SPLASHES; i++) {
        float beat = stage->time * 3 + (float)i / SPLASHES;
        float age = beat - floorf(beat);
        Random random = {(uint32_t)i * 131u + (uint32_t)beat * 7919u};
        // Each keeps to one place in a span of track that repeats, as the drops do in their box.
        float offset = BOX * random_unit(&random) - stage->world->player.spot.distance;
        float distance = stage->world->player.spot.distance - 3 + offset - BOX * floorf(offset / BOX);
        Station station = track_sample(&stage->course->track, distance);
        float side = random_between(&random, -0.5f, 0.5f) * lesser(station.width - 1, BOX);
        if (!station_has_deck(&station)) continue;
        const Pose pose = {station_point(&station, side, 0.03f), station_rotation(&station)};
        stage_decal(stage, pose, 0.05f + 0.25f * age, 0.05f + 0.25f * age,
                    (Ink){SPRITE_RING, 0xdcebf8, 0.55f * (1 - age)});
    }
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    Weather weather = stage->course->level.weather;
    if (weather == WEATHER_DRY) return;
    Vec3 velocity = weather == WEATHER_RAIN ? vec(1.5f, -19, 2.5f) : vec(0.7f, -1.9f, 0.9f);
    Vec3 seen = vec_along(velocity, stage->player.velocity, -0.5f);
    for (int i = 0; i < DROPS[stage->view.quality]; i++) {
        Vec3 position = drop_position(stage, i, velocity);
        float alpha = presence(stage, position);
        if (alpha == 0) continue;
        if (weather == WEATHER_RAIN) {
            stage_beam(stage, position, vec_along(position, seen, -EXPOSURE), 0.016f,
                       (Ink){SPRITE_SQUARE, 0xd5e6f7, 0.42f * alpha});
        } else {
            position.z += 0.3f * sine(stage->time * 1.7f + (float)i);
            stage_sprite(stage, position, 0.055f, (Ink){SPRITE_DISC, COLOUR_WHITE, 0.9f * alpha});
        }
    }
    if (weather == WEATHER_RAIN) compose_splashes(stage);
}

const Drawer drawer_weather = {.compose = compose};
