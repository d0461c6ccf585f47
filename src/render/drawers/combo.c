// The combo, which is the speed: its trail, its meter and the time that it has gained.

#include "render/drawer.h"
#include "render/hud/hud.h"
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

static void draw_meter(const Combo *combo, Stage *stage)
{
    const Score *score = &stage->world->score;
    if (score->combo < 1) return;
    float right = stage->hud.corner - 2, y = hud_row(stage);
    Colour heat = heat_of(score->combo);
    hud_text(stage, right, y - 1, (Lettering){18 * hud_pop(stage, combo->step_tick, 0.25f), heat, ALIGN_RIGHT, 0},
             "x%d", combo->multiplier);
    // It shows what is left before the combo drops a step, and dulls as it drains.
    float share = stage->course->rules->combo_drains ? score->combo - (float)min_int(combo->multiplier - 1, STEPS - 1)
                                                     : (float)score->combo_ticks / COMBO_TICKS;
    hud_meter(stage, right - 34, y + 12, 32, 3, share,
              score->combo_ticks > 0 ? heat : colour_mix(heat, COLOUR_INK, 0.45f));
}

/// One of the gauges that a player asks for: the time gained since the last trick, or else the speed that the combo
/// adds.
static void draw_gain(const Combo *combo, Stage *stage)
{
    float right = stage->hud.right, y = hud_side_top(stage) + 8;
    int percent = (int)roundf(100 * (pace_of_vehicle(stage->world, stage->course, &stage->world->player) - 1));
    if (combo->gain_ticks > 0 && combo->gain >= 0.01f)
        hud_text(stage, right, y, (Lettering){14, COLOUR_GOOD, ALIGN_RIGHT, 0}, "-%.2f s", (double)combo->gain);
    else if (percent > 0)
        hud_text(stage, right, y, (Lettering){12, COLOUR_WHITE, ALIGN_RIGHT, 0}, "Speed +%d%%", percent);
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
    draw_meter(combo, stage);
    draw_balance(stage);
    if (stage->view.gauges) draw_gain(combo, stage);
}

const Drawer drawer_combo = {
    .state_size = sizeof(Combo), .cut = cut, .observe = observe, .compose = compose, .hud = hud};
