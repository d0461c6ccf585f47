// The gauges in the bottom corners. Each shows while it matters, or always if the player has asked for that: coins and
// focus on the left, and speed, gear and tyres on the right.

#include "render/drawer.h"
#include "render/drift_look.h"
#include "render/hud/callout.h"
#include "render/hud/hud.h"
#include "render/rush.h"
#include "sim/race/racecraft.h"

#define RED_LINE 0.88f  // of the revs
#define WORN 0.3f       // Tyres matter from this share of wear.
#define FAST_RUSH 0.55f // Speed matters from this share of the rush.

enum { LINGER_TICKS = 90, FADE_TICKS = 15 };

typedef struct {
    int coin_tick, focus_tick, speed_tick; // Each is when that last mattered.
    bool has_full_focus;
} Dashboard;

static void cut(void *state, Stage *stage)
{
    *(Dashboard *)state = (Dashboard){HUD_LONG_AGO, HUD_LONG_AGO, HUD_LONG_AGO, stage->world->score.focus >= 1};
}

static void observe(void *state, Stage *stage)
{
    Dashboard *dash = state;
    const World *world = stage->world;
    bool has_full_focus = world->score.focus >= 1;
    if (world->score.focusing || (has_full_focus && !dash->has_full_focus)) dash->focus_tick = world->tick;
    dash->has_full_focus = has_full_focus;
    if (rush_of_motion(stage->course, &stage->player) > FAST_RUSH) dash->speed_tick = world->tick;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_COIN) dash->coin_tick = world->tick;
        if (event->type == EVENT_HINT && event->detail == HINT_FOCUS) dash->focus_tick = world->tick + LINGER_TICKS;
    }
}

/// From 0 while a gauge shows to 1 once it has gone.
static float fade_since(const Stage *stage, int tick)
{
    if (stage->view.gauges) return 0;
    return share_between((float)(stage->world->tick - tick), LINGER_TICKS - FADE_TICKS, LINGER_TICKS);
}

static void draw_coins(const Dashboard *dash, Stage *stage, float y)
{
    float fade = fade_since(stage, dash->coin_tick);
    if (fade >= 1 || stage->course->coin_count == 0) return;
    hud_token(stage, stage->hud.left + 6, y, 5.5f * (1 - fade) * hud_pop(stage, dash->coin_tick, 0.5f), COLOUR_ACCENT);
    hud_text(stage, stage->hud.left + 16, y, (Lettering){13, COLOUR_ACCENT, ALIGN_LEFT, fade},
             stage->course->is_endless ? "%d" : "%d/%d", stage->world->coins, stage->course->coin_count);
}

static void draw_focus(Stage *stage, float y)
{
    const Score *score = &stage->world->score;
    Lettering lettering = {.size = 12, .colour = score->focus > 0.05f ? COLOUR_FOCUS : 0xb4b8cc};
    float width = hud_text(stage, stage->hud.left, y - 4, lettering, "Slow time");
    hud_meter(stage, stage->hud.left + 1, y + 6, greater(width - 2, 60), 4, score->focus,
              score->focusing ? COLOUR_WHITE : COLOUR_FOCUS);
}

static void draw_speed(Stage *stage, float y, float fade)
{
    float size = 18 + 6 * rush_of_motion(stage->course, &stage->player);
    Colour colour = stage->player.boost > 0 ? COLOUR_BOOST : COLOUR_WHITE;
    float unit = hud_text(stage, stage->hud.right, y - 6, (Lettering){12, colour, ALIGN_RIGHT, fade}, "km/h");
    hud_text(stage, stage->hud.right - unit - 2, y - size / 2, (Lettering){size, colour, ALIGN_RIGHT, fade}, "%d",
             (int)(3.6f * vec_length(stage->player.velocity) + 0.5f));
}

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
    hud_text(stage, right - 22, y - 1, (Lettering){12, COLOUR_WHITE, ALIGN_RIGHT, 0}, "Tyres");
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
    const Dashboard *dash = state;
    const Vehicle *player = &stage->world->player;
    if (!stage->view.hud || callout_covers_gauges(stage)) return;
    bool shows_all = stage->view.gauges;
    bool shows_focus = !stage->view.split.is_on && fade_since(stage, dash->focus_tick) < 1;
    float y = stage->hud.bottom;
    if (shows_focus) draw_focus(stage, y - 8);
    if (shows_all || !shows_focus) draw_coins(dash, stage, y - (shows_all ? 30 : 7));
    if (player->motion.kind == VEHICLE_RUNNER) return;

    // A replay that is shown from its path has no wheels, nor a gear or wear.
    const ChassisState *chassis =
        player->motion.wheel_count > 0 && stage->world->phase != PHASE_FINISHED ? vehicle_chassis(player) : NULL;
    if (chassis && player->motion.drift_level > 0) draw_drift(stage, player->motion.drift_level);
    float speed_fade = fade_since(stage, dash->speed_tick);
    bool is_worn = chassis && chassis_wear(chassis) > WORN;
    if (shows_all || (!is_worn && speed_fade < 1)) {
        draw_speed(stage, y, speed_fade);
        y -= 30;
    }
    if (chassis && shows_all && player->motion.kind == VEHICLE_CAR) {
        draw_gear(stage, player, stage->hud.right, y - 8);
        y -= 22;
    }
    if (chassis && (shows_all || is_worn)) draw_tyres(stage, chassis, stage->hud.right, y - 11);
}

const Drawer drawer_dashboard = {.state_size = sizeof(Dashboard), .cut = cut, .observe = observe, .hud = hud};
