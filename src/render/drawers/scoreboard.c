// The top of the HUD: the way along the track, the time and the health, and where they matter the medal and the score.

#include "render/drawer.h"
#include "render/flash.h"
#include "render/hud/hud.h"
#include "sim/score.h"

#include "sim/bullets/duel.h"
#include "sim/bullets/front.h"
#include <stdio.h>

enum { HEARTS = 5, MEDAL_WARNING_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    float score; // rolls up toward the world's
    int perfect_tick, hit_tick;
} Scoreboard;

static void cut(void *state, Stage *stage)
{
    const Score *score = &stage->world->score;
    *(Scoreboard *)state = (Scoreboard){(float)score->points, HUD_LONG_AGO, HUD_LONG_AGO};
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
        if (event->type == EVENT_LAND && event->count && flash_claim(stage)) board->perfect_tick = world->tick;
        if ((event->type == EVENT_HIT || event->type == EVENT_CRASH) && flash_claim(stage))
            board->hit_tick = world->tick;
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

/// The y of the line under the top row, which is mostly empty.
static float second_line(const Stage *stage)
{
    return hud_row(stage) + 23;
}

/// The best medal that can still be won shows as it is about to be lost, unless a boss needs the room.
static void draw_medal(Stage *stage, int ticks)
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
    for (int i = duel_is_lost(world, stage->course) ? 2 : 0; i < COUNT_OF(prizes); i++) {
        if (prizes[i].ticks < max_int(ticks, 1)) continue;
        char text[NAME_SIZE];
        if (stage->view.gauges ||
            (prizes[i].ticks - ticks < MEDAL_WARNING_TICKS && world->storm.boss.state != BOSS_FIGHTING))
            hud_text(stage, stage->hud.left, second_line(stage), (Lettering){.size = 12, .colour = prizes[i].colour},
                     "%s %s", prizes[i].name, clock_text(text, prizes[i].ticks));
        return;
    }
}

/// Outrun has its distance in place of the time.
static void draw_time(Stage *stage, float size)
{
    const World *world = stage->world;
    const Lettering lettering = {.size = size, .colour = COLOUR_WHITE};
    if (stage->course->is_endless) {
        hud_text(stage, stage->hud.left, hud_row(stage), lettering, "%d m", (int)world->front.reached);
        float best = stage->view.best_distance;
        if (best > 0)
            hud_text(stage, stage->hud.left, second_line(stage),
                     (Lettering){.size = 12, .colour = world->front.reached > best ? COLOUR_GOOD : COLOUR_ACCENT},
                     "Best %d m", (int)best);
        return;
    }
    char text[NAME_SIZE];
    int ticks = world->phase == PHASE_FINISHED ? world->finish_tick : world->tick;
    if (stage->view.time_stretch > 0) ticks = (int)roundf((float)ticks * stage->view.time_stretch);
    hud_text(stage, stage->hud.left, hud_row(stage), lettering, "%s", clock_text(text, ticks));
    draw_medal(stage, ticks);
}

/// The storm fills it from the left, toward the rider at its end.
static void draw_gap(Stage *stage, HudBox strip)
{
    float nearness = front_nearness(stage->world, stage->course), width = strip.right - strip.left - 8;
    Colour colour = colour_mix(0x8fc4ff, COLOUR_BAD, share_between(nearness, 0.45f, 0.75f));
    hud_meter(stage, strip.left, strip.top, width, strip.bottom - strip.top, 0.04f + 0.96f * nearness, colour);
    hud_token(stage, strip.left + width + 3, (strip.top + strip.bottom) / 2, 4.5f, COLOUR_ACCENT);
    if (stage->world->tick == 0) return;
    bool is_narrow = hud_is_narrow(stage);
    hud_text(stage, stage->hud.corner - (is_narrow ? 0 : 56), is_narrow ? second_line(stage) + 2 : hud_row(stage),
             (Lettering){12, nearness > 0.6f ? colour : COLOUR_WHITE, ALIGN_RIGHT, 0}, "Storm %d m",
             (int)greater(stage->world->front.gap, 0));
}

static void draw_progress(Stage *stage, HudBox strip)
{
    const Course *course = stage->course;
    float left = strip.left, width = strip.right - left - 11, y = (strip.top + strip.bottom) / 2;
    float share = stage->world->phase == PHASE_FINISHED
                      ? 1
                      : clamp(stage->world->player.spot.distance / course->track.length, 0, 1);
    hud_meter(stage, left, y - 1.5f, width, 3, share, COLOUR_ACCENT);
    for (int i = stage->world->checkpoint + 1; i < course->checkpoint_count && course->checkpoint_count < 40; i++)
        hud_bar(stage, left + width * course->checkpoints[i].distance / course->track.length - 1, y - 1.5f, 2, 3,
                COLOUR_WHITE, 1);
    hud_meter(stage, left + width + 2, y - 4.5f, 9, 9, 0, 0);
    for (int i = 0; i < 9; i += 2) {
        int column = i % 3, row = i / 3;
        hud_bar(stage, left + width + 2.6f + 3 * (float)column - 0.6f * (float)row, y - 4.5f + 3 * (float)row, 3, 3,
                COLOUR_WHITE, 1);
    }
    hud_token(stage, left + width * share, y, 3.5f, COLOUR_WHITE);
}

/// `half` is half of its width.
static void draw_heart(Stage *stage, float x, float y, float half, Colour colour)
{
    for (int side = -1; side <= 1; side += 2)
        hud_disc(stage, x + 0.46f * half * (float)side, y - 0.3f * half, 0.56f * half, colour, 1);
    const Point corners[] = {{x, y - 0.3f * half},
                             {x + 0.88f * half, y + 0.07f * half},
                             {x, y + half},
                             {x - 0.88f * half, y + 0.07f * half}};
    hud_quad(stage, corners, colour, (float[]){1, 1, 1, 1});
}

/// A heart that is partly lost is smaller, and one that is gone leaves a dark place.
static void draw_health(const Scoreboard *board, Stage *stage, float left, float pitch)
{
    float y = hud_row(stage), half = 0.42f * pitch * hud_pop(stage, board->hit_tick, 0.5f);
    hud_note(stage, left, y - pitch / 2, HEARTS * pitch, pitch);
    for (int i = 0; i < HEARTS; i++) {
        float x = left + pitch * ((float)i + 0.5f);
        float share = lesser((float)stage->world->health * HEARTS / FULL_HEALTH - (float)i, 1);
        draw_heart(stage, x, y, half + 2, COLOUR_INK);
        draw_heart(stage, x, y, half, 0x4a5068);
        if (share > 0) draw_heart(stage, x, y, half * lerp(0.4f, 1, share), COLOUR_BAD);
    }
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

    const World *world = stage->world;
    // Between two players, the page shows both on one track, and who leads in place of the time.
    bool is_alone = !stage->view.split.is_on;
    if (stage->course->is_endless)
        draw_gap(stage, hud_strip(stage));
    else if (is_alone && world->storm.boss.state != BOSS_FIGHTING)
        draw_progress(stage, hud_strip(stage));
    // A short row has a smaller clock and smaller hearts, which leave room for the combo and the place in a race.
    float room = stage->hud.corner - stage->hud.left - (world->race.rival_count > 0 ? 104 : 46);
    float size = clamp(room / 10.6f, 12, 18);
    if (is_alone || stage->course->is_endless) draw_time(stage, size);
    draw_health(board, stage, stage->hud.left + (world->tick < 10 * 60 * TICKS_PER_SECOND ? 6 : 7) * size,
                0.88f * size);
    if (is_alone && !stage->course->is_endless && (stage->view.gauges || world->phase == PHASE_FINISHED))
        hud_text(stage, stage->hud.corner, second_line(stage) + 2, (Lettering){13, COLOUR_WHITE, ALIGN_RIGHT, 0}, "%d",
                 (int)board->score);
}

const Drawer drawer_scoreboard = {.state_size = sizeof(Scoreboard), .cut = cut, .observe = observe, .hud = hud};
