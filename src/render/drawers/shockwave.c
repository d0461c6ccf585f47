// What the rider does to bullets: the shockwave of a landed trick, and the shield of a flip.

#include "render/drawer.h"
#include "sim/bullets/collision/targets.h"
#include "sim/bullets/storm.h"

#define BAND_WIDTH 0.22f // of the radius
#define WALL_HEIGHT 0.2f // of the radius
#define SHIELD_RATE 8.0f // 1/s at which it comes and goes

enum { SEGMENTS = 40 };

typedef struct {
    float shield; // from 0 to 1
} ShockwaveState;

static void cut(void *state, Stage *stage)
{
    ((ShockwaveState *)state)->shield = stage->world->player.motion.flipping ? 1 : 0;
}

static void observe(void *state, Stage *stage)
{
    ShockwaveState *effects = state;
    effects->shield = approach(effects->shield, stage->player.flipping ? 1 : 0, SHIELD_RATE * TICK_SECONDS);
}

/// A bright front that runs out along the ground, with a wall of light standing on it.
static void compose_wave(Stage *stage, const Shockwave *wave)
{
    float ticks_left = (float)wave->ticks_left + 1 - stage->view.alpha;
    float radius = shockwave_radius(wave, lesser(ticks_left, SHOCKWAVE_TICKS));
    float strength = share_between(ticks_left, 0, SHOCKWAVE_TICKS / 3.0f) * (stage->view.reduced_motion ? 0.5f : 1);
    Vec3 up = stage->player.ground_normal, centre = vec_along(stage->player.position, up, -0.3f);
    Vec3 forward = vec_unit(vec_flatten(motion_forward(&stage->player), up), AXIS_X), right = vec_cross(forward, up);
    Vec3 last = forward, lift = vec_scale(up, WALL_HEIGHT * radius + 1);
    for (int i = 1; i <= SEGMENTS; i++) {
        float angle = TAU * (float)i / SEGMENTS;
        Vec3 next = vec_along(vec_scale(forward, cosine(angle)), right, sine(angle));
        Vec3 a = vec_along(centre, last, radius), b = vec_along(centre, next, radius);
        Ink light = {SPRITE_SQUARE, COLOUR_BOOST, 0.6f * strength};
        stage_sheet(stage, (Vec3[]){a, b, vec_lerp(b, centre, BAND_WIDTH), vec_lerp(a, centre, BAND_WIDTH)}, light, 0);
        stage_sheet(stage, (Vec3[]){a, b, vec_add(b, lift), vec_add(a, lift)}, light, 0);
        stage_beam(stage, a, b, 0.05f + 0.005f * radius, (Ink){SPRITE_SQUARE, COLOUR_WHITE, strength});
        last = next;
    }
}

static void compose_shield(Stage *stage, float strength)
{
    const Mover *mover = vehicle_mover(&stage->world->player);
    Vec3 centre = vec_along(stage->player.position, motion_up(&stage->player), mover->target_height);
    float radius = (mover->target_radius + DEFLECT_MARGIN + 0.3f) * (0.7f + 0.3f * strength);
    stage_sprite(stage, centre, radius, (Ink){SPRITE_RING, COLOUR_BOOST | FINISH_GLOW, 0.3f * strength});
}

static void compose(void *state, Stage *stage)
{
    const ShockwaveState *effects = state;
    const Storm *storm = &stage->world->storm;
    if (storm->shockwave.ticks_left > 0) compose_wave(stage, &storm->shockwave);
    if (effects->shield > 0 && storm->count > 0) compose_shield(stage, effects->shield);
}

const Drawer drawer_shockwave = {
    .state_size = sizeof(ShockwaveState), .cut = cut, .observe = observe, .compose = compose};
