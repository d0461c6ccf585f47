// Earlier runs, as see-through riders with their names overhead. A ghost with no name is showing a move, so it is
// nearly solid and has an arrow over it.

#include "render/drawer.h"
#include "render/hud/hud.h"

#define LABEL_RANGE 70.0f // m

// A ghost thins out near the lens and on top of the player, where it would hide the road or the rider.
static float presence(const Stage *stage, const GhostView *ghost)
{
    float from_eye = vec_distance(ghost->motion.position, stage->camera.eye);
    float from_player = vec_distance(ghost->motion.position, stage->player.position);
    return share_between(from_eye, 2, 5) * share_between(from_player, 0.2f, 2.5f);
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    for (int i = 0; i < stage->view.ghost_count; i++) {
        const GhostView *ghost = &stage->view.ghosts[i];
        float solidity = ghost->label ? 0.55f : 0.92f;
        Style style = {.paint = ghost->colour, .fade = 1 - solidity * presence(stage, ghost), .ghost = true};
        if (style.fade < 1) stage_mount(stage, &(Mount){.motion = &ghost->motion, .style = style});
    }
}

static void draw_arrow(Stage *stage, Point tip, float size, Colour colour)
{
    const Point corners[] = {
        tip, {tip.x - size, tip.y - 1.3f * size}, {tip.x, tip.y - 1.3f * size}, {tip.x + size, tip.y - 1.3f * size}};
    hud_quad(stage, corners, colour, (float[]){1, 1, 1, 1});
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    for (int i = 0; i < stage->view.ghost_count && stage->view.hud; i++) {
        const GhostView *ghost = &stage->view.ghosts[i];
        Point at;
        if (!hud_locate(stage, vec_along(ghost->motion.position, AXIS_Y, 1.4f), &at)) continue;
        if (!ghost->label) {
            draw_arrow(stage, (Point){at.x, at.y - 3}, 10, COLOUR_INK);
            draw_arrow(stage, (Point){at.x, at.y - 5.5f}, 7, ghost->colour);
            continue;
        }
        float near =
            share_between(vec_distance(ghost->motion.position, stage->camera.eye), LABEL_RANGE, LABEL_RANGE / 2);
        Lettering lettering = {
            .size = 12, .colour = ghost->colour, .align = ALIGN_CENTRE, .fade = 1 - near * presence(stage, ghost)};
        hud_name(stage, at.x, at.y - 6, lettering, ghost->label);
    }
}

const Drawer drawer_ghosts = {.compose = compose, .hud = hud};
