// What the rider does to bullets: the shockwave of a landed trick, and the shield of a flip.

#include "game/run/moments.h"
#include "render/drawer.h"
#include "render/particles.h"
#include "sim/bullets/collision/targets.h"
#include "sim/bullets/storm.h"

#define BAND_WIDTH 0.22f // of the radius
#define WALL_HEIGHT 0.2f // of the radius
#define SHIELD_RATE 8.0f // 1/s at which it comes and goes

#define BURST_SECONDS 0.42f
#define ARCH_TICKS 44.0f // for which the arches run on, which is longer than the wave bites

enum { SEGMENTS = 40, MOST_SHATTERED = 10, SAMPLE_STRIDE = 5, RAYS = 14, ARCH_TEETH = 12 };

typedef struct {
    float shield;    // from 0 to 1
    Fanfare fanfare; // of the last wave
    int wave_tick;   // on which that began
    float reach;     // m: its full radius
    float burst;     // s of frames for which the rays of a great moment have yet to show
} ShockwaveState;

static void cut(void *state, Stage *stage)
{
    *(ShockwaveState *)state = (ShockwaveState){.shield = stage->world->player.motion.flipping ? 1 : 0};
}

static void shatter_one(Stage *stage, Vec3 position, Vec3 centre, Colour colour, Fanfare fanfare)
{
    Vec3 out = vec_sub(position, centre);
    // What is far off is drawn larger, so that it is seen.
    float size = (0.25f + 0.02f * vec_length(out)) * (fanfare == FANFARE_GREAT ? 1 : 0.6f);
    Particle shard = {position,
                      vec_scale(vec_unit(out, AXIS_Y), 15),
                      .life = 0.4f,
                      .radius = 1.6f * size,
                      .growth = -2 * size,
                      .ink = {SPRITE_STAR, COLOUR_WHITE, 1}};
    particles_add(stage, shard, 1, 4);
    shard.radius = 0.3f * size;
    shard.growth = 0;
    shard.life = 0.6f;
    shard.streak = 0.05f;
    shard.ink = (Ink){SPRITE_DISC, colour, 1};
    particles_add(stage, shard, 1 + (int)fanfare, 45);
}

/// Some of the bullets that the wave is about to reach fly to pieces.
static void shatter(Stage *stage, Fanfare fanfare)
{
    const Storm *storm = &stage->world->storm;
    const BulletPool *pool = &storm->pool;
    Vec3 centre = vec_along(vehicle_centre(&stage->world->player), stage->player.velocity, TICK_SECONDS);
    float radius = shockwave_radius(&storm->shockwave, (float)storm->shockwave.ticks_left - 1);
    int left = MOST_SHATTERED;
    for (int block = 0; block < pool->block_count; block++) {
        const BlockHeader *header = &pool->headers[block];
        if (header->kind < FIRST_HARMFUL_KIND) continue;
        // A sample is enough, and it changes with the tick.
        for (int i = stage->world->tick % SAMPLE_STRIDE; i < header->count && left > 0; i += SAMPLE_STRIDE) {
            Vec3 position = pool_get(pool, block, i).position;
            if (vec_distance(position, centre) > radius) continue;
            shatter_one(stage, position, centre,
                        colour_from(stage->course->bullet_setup.kinds[header->kind].type->colour), fanfare);
            left--;
        }
    }
}

static void observe(void *state, Stage *stage)
{
    ShockwaveState *effects = state;
    const World *world = stage->world;
    effects->shield = approach(effects->shield, stage->player.flipping ? 1 : 0, SHIELD_RATE * TICK_SECONDS);
    Fanfare fanfare = fanfare_of(world);
    if (fanfare == FANFARE_GREAT) stage_shake(stage, 0.8f);
    if (fanfare == FANFARE_GREAT && !stage->view.reduced_motion) effects->burst = BURST_SECONDS;
    if (world_reported(world, EVENT_SHOCKWAVE)) {
        effects->fanfare = fanfare;
        effects->wave_tick = world->tick;
        effects->reach = world->storm.shockwave.full_radius;
    }
    // A replay is not held, and a seek draws no frames, so ticks use the burst up too.
    if (fanfare != FANFARE_GREAT) effects->burst = greater(effects->burst - TICK_SECONDS, 0);
    if (world->phase != PHASE_RIDING) effects->reach = 0;
    if (world->storm.shockwave.ticks_left > 0) shatter(stage, effects->fanfare);
}

/// A bright front that runs out along the ground, with a wall of light standing on it.
static void compose_wave(Stage *stage, const Shockwave *wave, Fanfare fanfare)
{
    float ticks_left = (float)wave->ticks_left + 1 - stage->view.alpha;
    float radius = shockwave_radius(wave, lesser(ticks_left, SHOCKWAVE_TICKS));
    float strength = share_between(ticks_left, 0, SHOCKWAVE_TICKS / 3.0f) * (stage->view.reduced_motion ? 0.5f : 1);
    Vec3 up = stage->player.ground_normal, centre = vec_along(stage->player.position, up, -0.3f);
    Vec3 forward = vec_unit(vec_flatten(motion_forward(&stage->player), up), AXIS_X), right = vec_cross(forward, up);
    Vec3 last = forward, lift = vec_scale(up, WALL_HEIGHT * radius + 1);
    Ink light = {SPRITE_SQUARE, COLOUR_BOOST, 0.6f * strength};
    for (int i = 1; i <= SEGMENTS; i++) {
        float angle = TAU * (float)i / SEGMENTS;
        Vec3 next = vec_along(vec_scale(forward, cosine(angle)), right, sine(angle));
        Vec3 a = vec_along(centre, last, radius), b = vec_along(centre, next, radius);
        stage_sheet(stage, (Vec3[]){a, b, vec_lerp(b, centre, BAND_WIDTH), vec_lerp(a, centre, BAND_WIDTH)}, light, 0);
        if (fanfare == FANFARE_NONE) stage_sheet(stage, (Vec3[]){a, b, vec_add(b, lift), vec_add(a, lift)}, light, 0);
        stage_beam(stage, a, b, 0.05f + 0.005f * radius, (Ink){SPRITE_SQUARE, COLOUR_WHITE, strength});
        last = next;
    }
}

/// From inside, a sphere that grows looks as if it stood still. So its front is also drawn as a toothed ring that tears
/// off down the road, and is open in the middle.
static void compose_arch(Stage *stage, float ahead, float radius, Ink ink)
{
    Station station = track_sample(&stage->course->track, stage->world->player.spot.distance + ahead);
    Pose pose = {station_point(&station, 0.5f * stage->world->player.spot.side, 1), station_rotation(&station)};
    for (int i = 0; i < 2 * ARCH_TEETH; i++) {
        Vec3 inner[2], outer[2];
        for (int end = 0; end < 2; end++) {
            float angle = PI * (float)(i + end) / ARCH_TEETH + 0.02f * ahead, tooth = (i + end) % 2 ? 1.5f : 1.12f;
            Vec3 out = vec(0, radius * sine(angle), radius * cosine(angle));
            inner[end] = pose_point(pose, out);
            outer[end] = pose_point(pose, vec_scale(out, tooth));
        }
        stage_sheet(stage, (Vec3[]){inner[0], inner[1], outer[1], outer[0]}, ink, ink.alpha);
        // A dark edge sets it off from a bright sky, and a light one from the night.
        stage_beam(stage, outer[0], outer[1], 0.022f * radius, (Ink){SPRITE_SQUARE, 0x0a38c8, ink.alpha});
        stage_beam(stage, inner[0], inner[1], 0.03f * radius, (Ink){SPRITE_SQUARE, COLOUR_WHITE, ink.alpha});
    }
}

static void compose_arches(const ShockwaveState *effects, Stage *stage)
{
    float ticks = (float)(stage->world->tick - effects->wave_tick) + stage->view.alpha;
    bool is_great = effects->fanfare == FANFARE_GREAT;
    float alpha = share_between(ticks, is_great ? ARCH_TICKS : SHOCKWAVE_TICKS, is_great ? 26 : 10) *
                  (stage->view.reduced_motion ? 0.4f : 0.9f);
    float ahead = shockwave_radius(&(Shockwave){0, effects->reach}, greater(SHOCKWAVE_TICKS - ticks, 0));
    ahead = 0.8f * ahead + 0.4f * ticks;
    if (alpha <= 0) return;
    compose_arch(stage, ahead, (is_great ? 3.2f : 2.4f) + (is_great ? 0.17f : 0.07f) * ahead,
                 (Ink){SPRITE_SQUARE, COLOUR_BOOST, alpha});
}

/// Rays behind the rider. They go by the clock of frames, so that a held frame is seen to be meant.
static void compose_burst(Stage *stage, float left)
{
    const Camera *camera = &stage->camera;
    Vec3 centre = vec_along(vec_along(stage->player.position, camera->up, 0.5f), camera->forward, 1.2f);
    float spent = 1 - left, near = 0.7f + 4 * spent * spent * spent, far = 1.5f + 9 * sqrtf(spent);
    for (int i = 0; i < RAYS; i++) {
        Vec3 corners[4];
        for (int k = 0; k < 4; k++) {
            float angle = TAU * ((float)i + (k == 1 || k == 2 ? 0.4f : 0)) / RAYS + 0.25f * spent;
            Vec3 out = vec_along(vec_scale(camera->right, cosine(angle)), camera->up, sine(angle));
            corners[k] = vec_along(centre, out, k < 2 ? near : far);
        }
        stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, i % 2 ? COLOUR_BOOST : COLOUR_WHITE, lesser(2 * left, 0.9f)},
                    0);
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
    ShockwaveState *effects = state;
    const Storm *storm = &stage->world->storm;
    if (storm->shockwave.ticks_left > 0) compose_wave(stage, &storm->shockwave, effects->fanfare);
    if (effects->reach > 0 && effects->fanfare != FANFARE_NONE) compose_arches(effects, stage);
    effects->burst = greater(effects->burst - stage->view.seconds, 0);
    if (effects->burst > 0) compose_burst(stage, effects->burst / BURST_SECONDS);
    if (effects->shield > 0 && storm->count > 0) compose_shield(stage, effects->shield);
}

const Drawer drawer_shockwave = {
    .state_size = sizeof(ShockwaveState), .cut = cut, .observe = observe, .compose = compose};
