// The core of the HUD: time, medal, progress, score, coins, health, focus, speed and trick names.

#include "render/drawer.h"
#include "render/gpu/batches.h"
#include "render/hud/hud.h"
#include "sim/score.h"

#include "sim/bullets/duel.h"
#include "sim/bullets/front.h"
#include <stdio.h>

enum { NOTICE_TICKS = 100, HEALTH_PIPS = 5 };

typedef struct {
    float score; // rolls up toward the world's
    int coin_tick, perfect_tick, hit_tick;
    int crash_cause;
} Scoreboard;

static void cut(void *state, Stage *stage)
{
    const Score *score = &stage->world->score;
    *(Scoreboard *)state =
        (Scoreboard){(float)score->points, HUD_LONG_AGO, HUD_LONG_AGO, HUD_LONG_AGO, CRASH_CAUSE_COUNT};
}

static void observe(void *state, Stage *stage)
{
    Scoreboard *board = state;
    const World *world = stage->world;
    float points = (float)world->score.points;
    board->score = approach(board->score, points, 3 + 0.15f * fabsf(points - board->score));
    if (world->phase == PHASE_FINISHED) board->score = points; // a replay ends on this tick
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->type == EVENT_LAND && event->count) board->perfect_tick = world->tick;
        if (event->type == EVENT_COIN) board->coin_tick = world->tick;
        if (event->type == EVENT_HIT || event->type == EVENT_CRASH) board->hit_tick = world->tick;
        if (event->type == EVENT_CRASH) board->crash_cause = event->detail;
    }
}

static float ticks_since(const Stage *stage, int tick)
{
    return (float)(stage->world->tick - tick) + stage->view.alpha;
}

static const char *clock_text(char text[NAME_SIZE], int ticks)
{
    int hundredths = ticks * 100 / TICKS_PER_SECOND;
    snprintf(text, NAME_SIZE, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    return text;
}

static void token(Stage *stage, float x, float y, float radius, Colour colour)
{
    hud_disc(stage, x, y + 0.4f, radius + 1.4f, COLOUR_INK, 1);
    hud_disc(stage, x, y, radius, colour, 1);
    hud_disc(stage, x, y, 0.62f * radius, colour_scale(colour, 0.8f), 1);
}

static void draw_time(Stage *stage, float top)
{
    const World *world = stage->world;
    const Medals *medals = &stage->course->level.medals;
    const struct {
        const char *name;
        int ticks;
        Colour colour;
    } prizes[] = {{"Gold", medals->gold, COLOUR_ACCENT},
                  {"Silver", medals->silver, 0xdde4f0},
                  {"Bronze", medals->bronze, 0xf09a5a}};
    char text[NAME_SIZE];
    int ticks = world->phase == PHASE_FINISHED ? world->finish_tick : world->tick;
    if (stage->view.time_stretch > 0) ticks = (int)roundf((float)ticks * stage->view.time_stretch);
    float left = stage->hud.left;
    if (stage->course->is_endless) {
        hud_text(stage, left, top + 10, (Lettering){.size = 19, .colour = COLOUR_WHITE}, "%d m",
                 (int)world->front.reached);
        float best = stage->view.best_distance;
        if (best > 0)
            hud_text(stage, left, top + 32,
                     (Lettering){.size = 8.5f, .colour = world->front.reached > best ? COLOUR_GOOD : COLOUR_ACCENT},
                     "Best %d m", (int)best);
        return;
    }
    hud_text(stage, left, top + 10, (Lettering){.size = 19, .colour = COLOUR_WHITE}, "%s", clock_text(text, ticks));
    for (int i = duel_is_lost(world, stage->course) ? 2 : 0; i < COUNT_OF(prizes); i++) {
        if (prizes[i].ticks < max_int(ticks, 1)) continue;
        token(stage, left + 6, top + 32, 4.5f, prizes[i].colour);
        hud_text(stage, left + 15, top + 32, (Lettering){.size = 8.5f, .colour = prizes[i].colour}, "%s %s",
                 prizes[i].name, clock_text(text, prizes[i].ticks));
        break;
    }
}

static void draw_score(const Scoreboard *board, Stage *stage, float top)
{
    const World *world = stage->world;
    float right = stage->hud.corner;
    hud_text(stage, right, top + 10, (Lettering){19, COLOUR_WHITE, ALIGN_RIGHT, 0}, "%d", (int)board->score);
    if (stage->course->coin_count > 0) {
        Lettering lettering = {8.5f * hud_pop(stage, board->coin_tick, 0.5f), COLOUR_ACCENT, ALIGN_RIGHT, 0};
        float width = hud_text(stage, right, top + 32, lettering, stage->course->is_endless ? "%d" : "%d/%d",
                               world->coins, stage->course->coin_count);
        token(stage, right - width - 8, top + 32, 4.5f, COLOUR_ACCENT);
    }
}

/// The storm fills it from the left, toward the rider at its end.
static void draw_gap(Stage *stage, float left, float y, float width)
{
    float nearness = front_nearness(stage->world, stage->course);
    Colour colour = colour_mix(0x8fc4ff, COLOUR_BAD, share_between(nearness, 0.45f, 0.75f));
    hud_meter(stage, left, y - 4, width, 8, 0.04f + 0.96f * nearness, colour);
    token(stage, left + width + 3, y, 5, COLOUR_ACCENT);
    if (stage->world->tick > 0)
        hud_text(stage, left + width / 2, y + 15,
                 (Lettering){11, nearness > 0.6f ? colour : COLOUR_WHITE, ALIGN_CENTRE, 0}, "Storm %d m",
                 (int)greater(stage->world->front.gap, 0));
}

static void draw_progress(Stage *stage, float left, float y, float width)
{
    if (stage->course->is_endless) {
        draw_gap(stage, left, y, width);
        return;
    }
    const Course *course = stage->course;
    float share = stage->world->phase == PHASE_FINISHED
                      ? 1
                      : clamp(stage->world->player.spot.distance / course->track.length, 0, 1);
    hud_meter(stage, left, y - 2, width, 4, share, COLOUR_ACCENT);
    for (int i = 1; i < course->checkpoint_count && course->checkpoint_count < 40; i++) {
        float x = left + width * course->checkpoints[i].distance / course->track.length;
        hud_meter(stage, x - 1, y - 4, 2, 8, 1, i <= stage->world->checkpoint ? COLOUR_GOOD : COLOUR_WHITE);
    }
    hud_meter(stage, left + width + 2, y - 4.5f, 9, 9, 0, 0);
    for (int i = 0; i < 9; i += 2) {
        int column = i % 3, row = i / 3;
        hud_bar(stage, left + width + 2.6f + 3 * (float)column - 0.6f * (float)row, y - 4.5f + 3 * (float)row, 3, 3,
                COLOUR_WHITE, 1);
    }
    token(stage, left + width * share, y, 4, COLOUR_WHITE);
}

static void draw_vitals(const Scoreboard *board, Stage *stage)
{
    const World *world = stage->world;
    float left = stage->hud.left + 3, bottom = stage->hud.bottom, health = (float)world->health / FULL_HEALTH;
    Colour colour = health > 0.4f ? COLOUR_GOOD : COLOUR_BAD;
    hud_text(stage, left - 2, bottom - 23,
             (Lettering){.size = 17 * hud_pop(stage, board->hit_tick, 0.6f), .colour = colour}, "+");
    // A narrow screen has shorter gauges, which end before the vehicle begins.
    float pitch = lerp(13, 18, share_between(stage->hud.right - stage->hud.left, 380, 480));
    for (int i = 0; i < HEALTH_PIPS; i++)
        hud_meter(stage, left + 19 + pitch * (float)i, bottom - 28, pitch - 4, 10, health * HEALTH_PIPS - (float)i,
                  colour);
    bool ready = world->score.focus > 0.05f;
    float label = 4 + hud_text(stage, left - 2, bottom - 6.5f,
                               (Lettering){.size = 8, .colour = ready ? COLOUR_FOCUS : 0xb4b8cc}, "Focus");
    hud_meter(stage, left + label, bottom - 9, greater(12 + HEALTH_PIPS * pitch - label, 24), 5, world->score.focus,
              world->score.focusing ? COLOUR_WHITE : COLOUR_FOCUS);
}

static void draw_speed(Stage *stage)
{
    enum { BARS = 12 };
    if (stage->player.kind == VEHICLE_RUNNER) return;
    float right = stage->hud.right, bottom = stage->hud.bottom, speed = vec_length(stage->player.velocity);
    float share = speed / (1.2f * stage->course->vehicles[stage->player.kind].top_speed);
    Colour colour = stage->player.boost > 0 ? COLOUR_BOOST : COLOUR_WHITE;
    float unit = hud_text(stage, right, bottom - 19, (Lettering){8, colour, ALIGN_RIGHT, 0}, "km/h");
    hud_text(stage, right - unit - 3, bottom - 26, (Lettering){23, colour, ALIGN_RIGHT, 0}, "%d",
             (int)(3.6f * speed + 0.5f));
    hud_meter(stage, right - 7.5f * BARS - 2, bottom - 9, 7.5f * BARS - 1.5f, 5, 0, 0);
    for (int i = 0; i < BARS && (float)i + 0.5f < share * BARS; i++)
        hud_bar(stage, right - 7.5f * (float)(BARS - i) - 2, bottom - 9, 6, 5,
                i < BARS - 2 ? COLOUR_ACCENT : COLOUR_BOOST, 1);
}

/// A race's position stands above them.
static float notices_drop(const Stage *stage)
{
    return (stage->world->race.rival_count > 0 ? 40.0f : 4.0f) +
           (stage->world->storm.boss.state == BOSS_FIGHTING ? 46.0f : 0);
}

static void draw_notices(Stage *stage, float y)
{
    for (int i = 0; i < MAX_NOTICES; i++) {
        const Announcement *notice = &stage->batches->traces.notices[i];
        float age = ticks_since(stage, notice->tick);
        if (!notice->text[0] || age > NOTICE_TICKS) continue;
        char points[NAME_SIZE] = "";
        if (notice->points > 0) snprintf(points, sizeof points, " +%d", notice->points);
        // What comes in the accent colour is a headline.
        float size = (notice->colour == COLOUR_ACCENT ? 15 : 10) * hud_pop(stage, notice->tick, 0.4f);
        float width = hud_text_width(stage, notice->text, size) + hud_text_width(stage, points, size);
        float fit = lesser(1, (hud_is_narrow(stage) ? 0.5f : 0.34f) * stage->hud.width / width);
        Lettering lettering = {
            .size = size * fit, .colour = notice->colour, .fade = share_between(age, NOTICE_TICKS - 20, NOTICE_TICKS)};
        float x = stage->hud.left + 4;
        hud_bar(stage, x - 6, y - 2.5f, width * fit + 12, lettering.size + 5.5f, COLOUR_INK,
                0.6f * (1 - lettering.fade));
        x += hud_text(stage, x, y + lettering.size / 2, lettering, "%s", notice->text);
        lettering.colour = COLOUR_WHITE;
        hud_text(stage, x, y + lettering.size / 2, lettering, "%s", points);
        y += lettering.size + 7;
    }
}

static void draw_crash(const Scoreboard *board, Stage *stage, float y)
{
    static const char *const causes[CRASH_CAUSE_COUNT + 1] = {[CRASH_LANDING] = "Land on your wheels",
                                                              [CRASH_WALL] = "Hit a wall",
                                                              [CRASH_FALL] = "Fell off the track",
                                                              [CRASH_HEALTH] = "Out of health",
                                                              [CRASH_SQUEEZE] = "Squashed",
                                                              [CRASH_POSE] = "Let go of the pose",
                                                              [CRASH_BALANCE] = "Leant too far",
                                                              [CRASH_STORM] = "Caught by the storm",
                                                              [CRASH_MACHINE] = "Hit by a machine",
                                                              [CRASH_BOSS] = "Hit the bullseyes",
                                                              [CRASH_CAUSE_COUNT] = ""};
    float left = stage->hud.left;
    y += notices_drop(stage);
    hud_text(stage, left, y + 14, (Lettering){24 * hud_pop(stage, board->hit_tick, 0.5f), COLOUR_BAD, ALIGN_LEFT, 0},
             "%s", board->crash_cause == CRASH_BOSS ? "Knocked back" : "Wipeout");
    hud_text(stage, left, y + 38, (Lettering){10, COLOUR_WHITE, ALIGN_LEFT, 0}, "%s",
             causes[clamp_int(board->crash_cause, 0, CRASH_CAUSE_COUNT)]);
}

// A glow that creeps in from the screen's edges.
static void draw_border(Stage *stage, Colour colour, float alpha)
{
    if (alpha <= 0) return;
    float width = stage->hud.width, height = stage->hud.height, depth = 55;
    const Point outer[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    const Point inner[] = {
        {depth, depth}, {width - depth, depth}, {width - depth, height - depth}, {depth, height - depth}};
    for (int i = 0; i < 4; i++)
        hud_quad(stage, (Point[]){outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]}, colour,
                 (float[]){alpha, alpha, 0, 0});
}

static void hud(void *state, Stage *stage)
{
    const Scoreboard *board = state;
    const Vehicle *player = &stage->world->player;
    hud_debug(stage, "tick %d, %.1f m along, %.1f m aside", stage->world->tick, (double)player->spot.distance,
              (double)player->spot.side);
    if (!stage->view.hud) return;
    if (stage->world->score.focusing) draw_border(stage, 0x6a3cff, 0.45f);
    if (!stage->view.reduced_motion) {
        draw_border(stage, 0xff1830, 0.55f * share_between(ticks_since(stage, board->hit_tick), 24, 0));
        draw_border(stage, 0xffd84a, 0.7f * share_between(ticks_since(stage, board->perfect_tick), 30, 0));
    }

    float top = stage->hud.top;
    if (hud_is_narrow(stage)) {
        draw_progress(stage, stage->hud.left + 5, top + 2, stage->hud.corner - stage->hud.left - 20);
        top += 15;
    } else {
        draw_progress(stage, stage->hud.width / 2 - 95, top + 8, 180);
    }
    draw_time(stage, top);
    draw_score(board, stage, top);
    draw_vitals(board, stage);
    draw_speed(stage);
    if (stage->world->phase == PHASE_CRASHED)
        draw_crash(board, stage, hud_side_top(stage));
    else
        draw_notices(stage, hud_side_top(stage) + notices_drop(stage));
}

const Drawer drawer_scoreboard = {.state_size = sizeof(Scoreboard), .cut = cut, .observe = observe, .hud = hud};
