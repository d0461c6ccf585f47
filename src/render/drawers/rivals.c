// The rivals, and the player's place among them.

#include "render/drawer.h"
#include "render/hud/hud.h"

#include <stdio.h>

static const Colour PAINTS[LEVEL_MAX_RIVALS] = {0x2f7dff, 0x35d07f, 0xffd21f, 0xa259ff, 0x19d3da,
                                                0xe8ecf5, 0x9bd62b, 0x3b4270, 0xff8fd0, 0xd6203a};
static const float LABEL_RANGE = 45; // m
enum { POP_TICKS = 20 };

typedef struct {
    Motion before[LEVEL_MAX_RIVALS], now[LEVEL_MAX_RIVALS];
    int position, changed_tick;
    bool gained;
} Rivals;

static void observe(void *state, Stage *stage)
{
    Rivals *rivals = state;
    const Race *race = &stage->world->race;
    for (int i = 0; i < race->rival_count; i++) {
        rivals->before[i] = rivals->now[i];
        rivals->now[i] = race->rivals[i].motion;
    }
    if (race->position == rivals->position) return;
    rivals->gained = race->position < rivals->position;
    rivals->position = race->position;
    rivals->changed_tick = stage->world->tick;
}

static void cut(void *state, Stage *stage)
{
    observe(state, stage);
    observe(state, stage);
    ((Rivals *)state)->changed_tick = -POP_TICKS;
}

static void compose(void *state, Stage *stage)
{
    const Rivals *rivals = state;
    float player_depth = vec_dot(vec_sub(stage->player.position, stage->camera.eye), stage->camera.forward);
    for (int i = 0; i < stage->world->race.rival_count; i++) {
        Motion motion = motion_blend(&rivals->before[i], &rivals->now[i], stage->view.alpha);
        if (!stage_sees(stage, motion.position, 2.5f)) continue;
        // One that comes between the camera and the player would hide the road.
        float nearness =
            share_between(vec_distance(motion.position, stage->camera.eye), 0.85f * player_depth, 0.45f * player_depth);
        bool won = stage->world->race.drivers[i].finish_tick > 0 && stage->world->race.drivers[i].position <= 3;
        stage_mount(stage, &(Mount){.motion = &motion, .style = {.paint = PAINTS[i], .fade = nearness}, .cheer = won});
    }
}

static const char *ordinal_ending(int position)
{
    return position == 1 ? "ST" : position == 2 ? "ND" : position == 3 ? "RD" : "TH";
}

static void label_rivals(const Rivals *rivals, Stage *stage)
{
    const Race *race = &stage->world->race;
    for (int i = 0; i < race->rival_count; i++) {
        int position = race->drivers[i].position;
        Vec3 above =
            vec_along(vec_lerp(rivals->before[i].position, rivals->now[i].position, stage->view.alpha), AXIS_Y, 1.6f);
        float fade = share_between(vec_distance(above, stage->camera.eye), LABEL_RANGE / 2, LABEL_RANGE);
        Point point;
        char label[NAME_SIZE];
        snprintf(label, sizeof label, "%d", position);
        if (position < race->position && position >= race->position - 2 && fade < 1 && hud_locate(stage, above, &point))
            hud_name(stage, point.x, point.y - 4, (Lettering){12, COLOUR_WHITE, ALIGN_CENTRE, fade}, label);
    }
}

static void hud(void *state, Stage *stage)
{
    const Rivals *rivals = state;
    const Race *race = &stage->world->race;
    if (!stage->view.hud || race->rival_count == 0 || stage->view.split.is_on) return;
    label_rivals(rivals, stage);
    float pop = share_between((float)(stage->world->tick - rivals->changed_tick), POP_TICKS, 0);
    Colour usual = race->position == 1 ? COLOUR_ACCENT : COLOUR_WHITE;
    Colour colour = colour_mix(usual, rivals->gained ? COLOUR_GOOD : COLOUR_BAD, pop);
    // It stands in the top row, to the left of the combo.
    Lettering lettering = {15 * hud_pop(stage, rivals->changed_tick, 0.25f), colour, ALIGN_RIGHT, 0};
    hud_text(stage, stage->hud.corner - 46, hud_row(stage), lettering, "%d%s", race->position,
             ordinal_ending(race->position));
}

const Drawer drawer_rivals = {
    .state_size = sizeof(Rivals), .cut = cut, .observe = observe, .compose = compose, .hud = hud};
