// Shows where a bike in the air will come down and how, by shape as well as by colour, so that a crash is never a
// surprise.

#include "render/drawer.h"
#include "render/hud/hud.h"

#define SHORTEST_FLIGHT 0.2f // s: less than this is a bump
#define WARNING_SECONDS 0.8f

static const Landing *landing_ahead(const Stage *stage)
{
    const Vehicle *player = &stage->world->player;
    if (player->motion.kind != VEHICLE_BIKE || player->motion.stance != STANCE_AIR ||
        stage->world->phase != PHASE_RIDING)
        return NULL;
    const Landing *landing = &player->bike.landing;
    bool flying = landing->seconds + (float)player->bike.air_ticks * TICK_SECONDS > 2 * SHORTEST_FLIGHT;
    return flying && landing->outlook != OUTLOOK_NO_GROUND && stage->view.hud ? landing : NULL;
}

static Colour outlook_colour(int outlook)
{
    return outlook == OUTLOOK_CLEAN ? COLOUR_GOOD : outlook == OUTLOOK_ROUGH ? COLOUR_ACCENT : COLOUR_BAD;
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    const Landing *landing = landing_ahead(stage);
    if (!landing) return;
    Vec3 forward = vec_unit(vec_flatten(stage->player.velocity, landing->normal), AXIS_X);
    Pose pose = {vec_along(landing->point, landing->normal, 0.08f), quat_facing(forward, landing->normal)};
    Colour colour = outlook_colour(landing->outlook);
    // Drawn long, since it is seen from low down. The outer ring closes in as the ground nears.
    float closing = 1.3f + 1.4f * lesser(landing->seconds, 1.5f), stretch = 1.6f;
    stage_decal(stage, pose, stretch * closing, closing, (Ink){SPRITE_RING, colour, 0.9f});
    if (landing->outlook == OUTLOOK_CLEAN) {
        stage_decal(stage, pose, stretch * 0.8f, 0.8f, (Ink){SPRITE_DISC, colour, 0.8f});
    } else if (landing->outlook == OUTLOOK_ROUGH) {
        stage_decal(stage, pose, stretch, 1, (Ink){SPRITE_RING, colour, 0.9f});
    } else {
        for (int arm = -1; arm <= 1; arm += 2)
            stage_decal(stage, pose_joint(pose, vec(0, 0, 0), AXIS_Y, 0.55f * (float)arm), 1.9f, 0.22f,
                        (Ink){SPRITE_SQUARE, colour, 0.9f});
    }
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    const Landing *landing = landing_ahead(stage);
    Point rider;
    if (!landing || landing->outlook != OUTLOOK_CRASH || landing->seconds > WARNING_SECONDS / 2) return;
    if (hud_locate(stage, stage->player.position, &rider))
        hud_text(stage, rider.x + 52, rider.y - 20, (Lettering){.size = 26, .colour = COLOUR_BAD}, "!");
}

const Drawer drawer_landing = {.compose = compose, .hud = hud};
