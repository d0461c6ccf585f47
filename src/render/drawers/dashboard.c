// The HUD of a car or a kart: gear and revs, tyre wear, and the charge of a drift.

#include "render/drawer.h"
#include "render/drift_look.h"
#include "render/hud/hud.h"
#include "sim/race/racecraft.h"

static const float RED_LINE = 0.88f; // of the revs

static void draw_tyres(Stage *stage, const ChassisState *chassis, float right, float y)
{
    static const float WIDTH = 6, HEIGHT = 10, PITCH = 13;
    for (int i = 0; i < MAX_WHEELS; i++) {
        float left = 1 - chassis->corners[i].wear;
        float x = right - (i % 2 ? WIDTH : WIDTH + 10) + (i < 2 ? 0 : -2);
        float top = y + (i < 2 ? -PITCH : 0);
        Colour colour = left > 0.5f ? colour_mix(COLOUR_ACCENT, COLOUR_GOOD, 2 * left - 1)
                                    : colour_mix(COLOUR_BAD, COLOUR_ACCENT, 2 * left);
        hud_bar(stage, x - 1.5f, top - 1, WIDTH + 3, HEIGHT + 2, COLOUR_INK, 0.85f);
        hud_bar(stage, x, top + HEIGHT * (1 - left), WIDTH, HEIGHT * left, colour, 1);
    }
    const Lettering lettering = {.size = 8, .colour = COLOUR_WHITE, .align = ALIGN_RIGHT};
    hud_text(stage, right - 22, y - 7, lettering, "TYRES");
    hud_text(stage, right - 24, y + 5, lettering, "%d%%", (int)roundf(100 * (1 - chassis_wear(chassis))));
}

static void draw_gear(Stage *stage, const Vehicle *vehicle, float right, float y)
{
    const Lettering lettering = {.size = 16, .colour = COLOUR_ACCENT, .align = ALIGN_RIGHT};
    if (vehicle->car.gear == GEAR_REVERSE)
        hud_text(stage, right, y, lettering, "R");
    else
        hud_text(stage, right, y, lettering, "%d", max_int(vehicle->car.gear, 1));
    float revs = vehicle->motion.revs;
    hud_meter(stage, right - 72, y, 50, 5, revs, revs > RED_LINE ? COLOUR_BAD : COLOUR_WHITE);
}

/// One pip for each level, under the vehicle, where the player is looking.
static void draw_drift(Stage *stage, int level)
{
    for (int i = 0; i < 3; i++) {
        float x = (stage->hud.left + stage->hud.right) / 2 + (float)(i - 1) * 22 - 9;
        hud_meter(stage, x, stage->hud.bottom - 8, 18, 5, i < level, drift_looks[level - 1].colour);
    }
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    const Vehicle *player = &stage->world->player;
    const ChassisState *chassis = vehicle_chassis(player);
    // A replay that is shown from its path has no wheels, nor a gear or wear.
    if (!stage->view.hud || !chassis || player->motion.wheel_count == 0 || stage->world->phase == PHASE_FINISHED)
        return;
    float y = stage->hud.bottom - 62;
    if (player->motion.kind == VEHICLE_CAR) {
        draw_gear(stage, player, stage->hud.right, y);
        y -= 26;
    }
    draw_tyres(stage, chassis, stage->hud.right, y);
    if (player->motion.drift_level > 0) draw_drift(stage, player->motion.drift_level);
}

const Drawer drawer_dashboard = {.hud = hud};
