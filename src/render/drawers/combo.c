// The combo, which is the speed: its trail, its meter, the time that it has gained and the chain being ridden.

#include "render/drawer.h"
#include "render/hud/hud.h"
#include "render/hud/trick_words.h"
#include "sim/flair/aerial.h"
#include "sim/flair/pace.h"

enum { TRAIL_TICKS = 26, GAIN_TICKS = 5 * TICKS_PER_SECOND, STEPS = COMBO_MAX_MULTIPLIER - 1 };

typedef struct {
    Vec3 trail[TRAIL_TICKS]; // newest first
    int trail_count;
    int multiplier, step_tick;
    float gain;     // s saved since the last trick
    int gain_ticks; // for which that still shows
} Combo;

static void cut(void *state, Stage *stage)
{
    *(Combo *)state = (Combo){.multiplier = score_multiplier(&stage->world->score), .step_tick = HUD_LONG_AGO};
}

static Vec3 tail_of(const Motion *motion)
{
    static const Vec3 tails[VEHICLE_KIND_COUNT] = {[VEHICLE_BIKE] = {{-0.9f, 0.15f, 0}},
                                                   [VEHICLE_CAR] = {{-2, 0.1f, 0}},
                                                   [VEHICLE_KART] = {{-1, 0.1f, 0}},
                                                   [VEHICLE_RUNNER] = {{-0.1f, 0.9f, 0}}};
    return pose_point((Pose){motion->position, motion->rotation}, tails[motion->kind]);
}

/// The seconds by which this tick beat the vehicle's own top speed. A car is seldom near that, and gains by its grip.
static float tick_gain(const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    float speed = vec_dot(player->motion.velocity, course->track.stations[player->spot.station].forward);
    float share = speed / course->vehicles[player->motion.kind].top_speed;
    if (player->motion.kind == VEHICLE_CAR && speed > 5)
        share = greater(share, sqrtf(pace_of_vehicle(world, course, player)));
    return greater(share - 1, 0) * TICK_SECONDS;
}

static void observe(void *state, Stage *stage)
{
    Combo *combo = state;
    const World *world = stage->world;
    if (score_multiplier(&world->score) > combo->multiplier) combo->step_tick = world->tick;
    combo->multiplier = score_multiplier(&world->score);
    bool jumped = combo->trail_count > 0 && vec_distance(combo->trail[0], stage->player.position) > 6;
    combo->trail_count = jumped ? 1 : min_int(combo->trail_count + 1, TRAIL_TICKS);
    for (int i = combo->trail_count - 1; i > 0; i--) combo->trail[i] = combo->trail[i - 1];
    combo->trail[0] = tail_of(&stage->player);

    bool paid =
        world_reported(world, EVENT_BOOST) && (world_reported(world, EVENT_TRICK) || world_reported(world, EVENT_LAND));
    if (paid) combo->gain = 0;
    combo->gain_ticks = world->phase != PHASE_RIDING ? 0 : paid ? GAIN_TICKS : max_int(combo->gain_ticks - 1, 0);
    combo->gain += tick_gain(world, stage->course);
}

static Colour heat_of(float steps)
{
    return steps < 3 ? colour_mix(COLOUR_BOOST, COLOUR_ACCENT, share_between(steps, 1, 3))
                     : colour_mix(COLOUR_ACCENT, 0xff4a8c, share_between(steps, 3, STEPS));
}

/// Two ribbons, which frame the road from behind and draw a flip's loops from the side.
static void compose(void *state, Stage *stage)
{
    const Combo *combo = state;
    const World *world = stage->world;
    float steps = stage->course->rules->combo_is_speed ? world->score.combo : 0;
    float strength = greater(share_between(steps, 0.3f, 3), stage->player.flipping ? 0.5f : 0);
    if (strength == 0 || world->phase != PHASE_RIDING) return;
    float spread = (float[]){0.2f, 0.7f, 0.5f, 0.1f}[stage->player.kind], width = 0.03f + 0.012f * steps;
    for (int side = -1; side <= 1; side += 2) {
        Vec3 aside = vec_scale(motion_right(&stage->player), spread * (float)side);
        Vec3 from = vec_add(tail_of(&stage->player), aside);
        for (int i = 1; i < combo->trail_count; i++) {
            Vec3 to = vec_add(combo->trail[i], aside);
            float left = 1 - (float)i / TRAIL_TICKS,
                  clear = share_between(vec_distance(to, stage->camera.eye), 1.5f, 3.5f);
            stage_beam(stage, from, to, width * (0.4f + left),
                       (Ink){SPRITE_SQUARE, stage->view.looks.trail ? stage->view.looks.trail : heat_of(steps),
                             0.7f * strength * left * clear});
            from = to;
        }
    }
}

static void draw_meter(const Combo *combo, Stage *stage, float right, float y)
{
    const Score *score = &stage->world->score;
    if (score->combo < (stage->course->rules->combo_drains ? 0.1f : 1)) return;
    Colour heat = heat_of(score->combo);
    float width =
        hud_text(stage, right, y, (Lettering){22 * hud_pop(stage, combo->step_tick, 0.6f), heat, ALIGN_RIGHT, 0}, "%d",
                 combo->multiplier);
    width += hud_text(stage, right - width - 1, y + 5, (Lettering){12, heat, ALIGN_RIGHT, 0}, "x");
    if (!stage->course->rules->combo_drains) {
        hud_meter(stage, right - 42, y + 17, 38, 3, (float)score->combo_ticks / COMBO_TICKS, heat);
        return;
    }
    int percent = (int)roundf(100 * (pace_of_vehicle(stage->world, stage->course, &stage->world->player) - 1));
    hud_text(stage, right - width - 6, y + 6, (Lettering){9, COLOUR_WHITE, ALIGN_RIGHT, 0}, "Speed +%d%%", percent);
    // It dulls as it drains.
    Colour fill = score->combo_ticks > 0 ? heat : colour_mix(heat, COLOUR_INK, 0.45f);
    for (int i = 0; i < STEPS; i++)
        hud_meter(stage, right - 15 * (float)(STEPS - i), y + 17, 11, 5, score->combo - (float)i, fill);
}

/// What would be paid if the flight were landed now.
static void draw_chain(Stage *stage, float right, float y)
{
    const World *world = stage->world;
    Stunt tricks[MOST_AERIAL_TRICKS];
    int count = aerial_list_tricks(&world->flair.aerial, world->player.motion.flip, tricks);
    for (int i = 0; i < count; i++) {
        char text[NAME_SIZE];
        trick_words(text, tricks[i].trick, tricks[i].count);
        Colour colour = flair_repeats(&world->flair, tricks[i].trick) > 0 ? 0xb4b8cc : COLOUR_WHITE;
        hud_text(stage, right, y + 16 * (float)i, (Lettering){12, colour, ALIGN_RIGHT, 0}, "%s%s", i > 0 ? "+ " : "",
                 text);
    }
}

static void draw_balance(Stage *stage)
{
    float share = stage->world->flair.balance / WHEELIE_LOST;
    Point rider;
    if (share < 0.3f || !hud_locate(stage, stage->player.position, &rider)) return;
    hud_meter(stage, rider.x + 44, rider.y, 44, 5, share,
              share > 0.75f  ? COLOUR_BAD
              : share > 0.6f ? COLOUR_ACCENT
                             : COLOUR_GOOD);
}

static void hud(void *state, Stage *stage)
{
    const Combo *combo = state;
    if (!stage->view.hud || stage->world->phase != PHASE_RIDING) return;
    float right = stage->hud.right, y = hud_side_top(stage);
    draw_meter(combo, stage, right, y + 12);
    draw_balance(stage);
    if (stage->course->rules->has_air_tricks && stage->player.stance == STANCE_AIR &&
        stage->player.kind != VEHICLE_RUNNER) {
        draw_chain(stage, right, y + 50);
    } else if (combo->gain_ticks > 0 && combo->gain >= 0.01f) {
        Lettering lettering = {15, COLOUR_GOOD, ALIGN_RIGHT, share_between((float)combo->gain_ticks, 20, 0)};
        hud_text(stage, right, y + 51, lettering, "-%.2f s", (double)combo->gain);
    }
}

const Drawer drawer_combo = {
    .state_size = sizeof(Combo), .cut = cut, .observe = observe, .compose = compose, .hud = hud};
