// Shows where a vehicle in the air will come down and how, by shape as well as by colour, so that a crash is never a
// surprise.

#include "render/drawer.h"
#include "render/hud/hud.h"
#include "sim/flair/aerial.h"

#define SHORTEST_FLIGHT 0.2f // s: less than this is a bump
#define WARNING_SECONDS 0.8f

static const Landing *landing_ahead(const Stage *stage)
{
    const Vehicle *player = &stage->world->player;
    const ChassisState *chassis = vehicle_chassis(player);
    bool is_foreseen = player->motion.kind == VEHICLE_BIKE || (chassis && stage->course->rules->has_air_tricks);
    if (!is_foreseen || player->motion.stance != STANCE_AIR || stage->world->phase != PHASE_RIDING) return NULL;
    const Landing *landing = chassis ? &stage->world->flair.aerial.landing : &player->bike.landing;
    int air_ticks = chassis ? chassis->air_ticks : player->bike.air_ticks;
    bool flying = landing->seconds > 0 && landing->seconds + (float)air_ticks * TICK_SECONDS > 2 * SHORTEST_FLIGHT;
    return flying && landing->outlook != OUTLOOK_NO_GROUND && stage->view.hud ? landing : NULL;
}

static Colour outlook_colour(int outlook)
{
    return outlook == OUTLOOK_CLEAN ? COLOUR_GOOD : outlook == OUTLOOK_ROUGH ? 0xff9040 : COLOUR_BAD;
}

/// Letting go now would land perfectly.
static bool is_on_the_mark(const Stage *stage)
{
    return aerial_is_perfect(&stage->world->flair.aerial, stage->world->player.motion.flip);
}

static Point on_dial(Point centre, float radius, float angle)
{
    return (Point){centre.x + radius * sine(wrap_angle(angle)), centre.y - radius * cosine(wrap_angle(angle))};
}

/// From `half_angle` left of the top to as far right.
static void draw_arc(Stage *stage, Point centre, float radius, float half_width, float half_angle, Ink ink)
{
    int steps = (int)(half_angle * 8) + 2;
    for (int i = 0; i < steps; i++) {
        float from = half_angle * (2 * (float)i / (float)steps - 1), to = from + 2 * half_angle / (float)steps;
        const Point corners[] = {on_dial(centre, radius - half_width, from), on_dial(centre, radius + half_width, from),
                                 on_dial(centre, radius + half_width, to), on_dial(centre, radius - half_width, to)};
        hud_quad(stage, corners, ink.colour, (float[]){ink.alpha, ink.alpha, ink.alpha, ink.alpha});
    }
}

/// A ring round the rider with a mark at level, and a bead that goes round with them: let go as it reaches the mark.
static void draw_dial(Stage *stage, const Landing *landing)
{
    const Aerial *aerial = &stage->world->flair.aerial;
    const Motion *motion = &stage->player;
    Point centre;
    float radius = hud_dial_radius(stage);
    if (radius <= 0 || !hud_locate(stage, motion->position, &centre)) return;
    // Both allow for the way that a turn runs on.
    float angle = aerial->twist.turned ? aerial->twist_angle + aerial->twist_rate / AIR_RESPONSE
                                       : vec_angle_about(motion_up(motion), landing->normal, motion_right(motion)) -
                                             vec_dot(motion->spin, motion_right(motion)) / AIR_RESPONSE;
    Colour colour = is_on_the_mark(stage) ? COLOUR_GOOD : COLOUR_WHITE;
    draw_arc(stage, centre, radius, 1, PI, (Ink){.colour = COLOUR_WHITE, .alpha = 0.45f});
    draw_arc(stage, centre, radius, 5.5f, PERFECT_ANGLE + 0.02f, (Ink){.colour = COLOUR_INK, .alpha = 0.7f});
    draw_arc(stage, centre, radius, 4, PERFECT_ANGLE, (Ink){.colour = COLOUR_ACCENT, .alpha = 1});
    Point bead = on_dial(centre, radius, angle);
    hud_disc(stage, bead.x, bead.y, 7.5f, COLOUR_INK, 0.8f);
    hud_disc(stage, bead.x, bead.y, 6, colour, 1);
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    const Landing *landing = landing_ahead(stage);
    if (!landing) return;
    Vec3 forward = vec_unit(vec_flatten(stage->player.velocity, landing->normal), AXIS_X);
    Pose pose = {vec_along(landing->point, landing->normal, 0.08f), quat_facing(forward, landing->normal)};
    Colour colour = is_on_the_mark(stage) ? COLOUR_ACCENT : outlook_colour(landing->outlook);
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
    if (landing) draw_dial(stage, landing);
    if (!landing || landing->outlook != OUTLOOK_CRASH || landing->seconds > WARNING_SECONDS / 2) return;
    if (hud_locate(stage, stage->player.position, &rider))
        hud_name(stage, rider.x + 52, rider.y - 20, (Lettering){.size = 26, .colour = COLOUR_BAD}, "!");
}

const Drawer drawer_landing = {.compose = compose, .hud = hud};
