// Earlier runs, as see-through riders with their names overhead. A ghost with no name is showing a move, so it is
// nearly solid and has an arrow over it.

#include "render/drawer.h"
#include "render/hud/hud.h"

#include <string.h>

#define LABEL_RANGE 70.0f // m
#define LABEL_SIZE 12.0f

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
        // Further off it hides little, and would be lost against the scenery.
        float afar = share_between(vec_distance(ghost->motion.position, stage->player.position), 3, 9);
        float solidity = ghost->label ? lerp(0.55f, 0.8f, afar) : 0.92f;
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

/// A name on the HUD.
typedef struct {
    Point at;
    float half_width; // roughly
} Tag;

/// From 0 where a name would lie over one of those before it, to 1 where it is clear of them all.
static float clearance(const Tag *tags, int index)
{
    float least = 1;
    for (const Tag *tag = &tags[index], *other = tags; other < tag; other++) {
        float apart = fabsf(tag->at.x - other->at.x) - tag->half_width - other->half_width;
        float above = fabsf(tag->at.y - other->at.y) - LABEL_SIZE;
        least = fminf(least, share_between(fmaxf(apart, above), -4, 0));
    }
    return least;
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    Tag tags[VIEW_MAX_GHOSTS];
    int tag_count = 0;
    for (int i = 0; i < stage->view.ghost_count && stage->view.hud; i++) {
        const GhostView *ghost = &stage->view.ghosts[i];
        Point at;
        float height = ghost->motion.kind == VEHICLE_RUNNER ? 2.1f : 1.4f;
        if (!hud_locate(stage, vec_along(ghost->motion.position, AXIS_Y, height), &at)) continue;
        if (!ghost->label) {
            draw_arrow(stage, (Point){at.x, at.y - 3}, 10, COLOUR_INK);
            draw_arrow(stage, (Point){at.x, at.y - 5.5f}, 7, ghost->colour);
            continue;
        }
        float near =
            share_between(vec_distance(ghost->motion.position, stage->camera.eye), LABEL_RANGE, LABEL_RANGE / 2);
        tags[tag_count] = (Tag){at, 0.42f * LABEL_SIZE * (float)strlen(ghost->label)};
        float shown = near * presence(stage, ghost) * clearance(tags, tag_count);
        tag_count += shown > 0.2f;
        Lettering lettering = {.size = LABEL_SIZE, .colour = ghost->colour, .align = ALIGN_CENTRE, .fade = 1 - shown};
        hud_name(stage, at.x, at.y - 6, lettering, ghost->label);
    }
}

const Drawer drawer_ghosts = {.compose = compose, .hud = hud};
