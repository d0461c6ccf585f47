// The bullseyes of a boss's phase, and the barrier that stands at its end until enough of them are hit.

#include "render/drawer.h"
#include "render/flash.h"
#include "render/particles.h"
#include "sim/bullets/boss.h"
#include "sim/bullets/phases.h"
#include "sim/course/item.h"

#define TETHER_REACH 90.0f  // m within which the next bullseye shows what it is tied to
#define BARRIER_HEIGHT 7.0f // m
enum { TETHER_DOTS = 14, BARRIER_BARS = 9, THROW_ARROWHEADS = 3 };

typedef struct {
    Model bullseye, arrowhead;
} BullseyesDrawing;

static void init(void *state, Shaper *shaper)
{
    BullseyesDrawing *drawing = state;
    shaper->mirror = true;
    shape_tube(shaper, vec(0, 0.5f, 0), vec(0, -0.3f, 1.2f), 0.22f, 0.12f, 4, COLOUR_BOOST | FINISH_GLOW);
    shaper->mirror = false;
    drawing->arrowhead = shape_finish(shaper);
    shaper->pose = pose_joint(pose_at(vec(0, 0, 0)), vec(0, 0, 0), AXIS_Y, PI / 2);
    shape_ring(shaper, 1, 0.17f, 16, COLOUR_GOOD | FINISH_GLOW);
    shape_ring(shaper, 0.6f, 0.12f, 12, COLOUR_WHITE | FINISH_GLOW);
    shape_ball(shaper, vec(0, 0, 0), vec(0.24f, 0.24f, 0.08f), 8, COLOUR_GOOD | FINISH_GLOW);
    // An arrow points down at it.
    shape_tube(shaper, vec(0, 1.25f, 0), vec(0, 1.85f, 0), 0, 0.42f, 4, COLOUR_GOOD | FINISH_GLOW);
    drawing->bullseye = shape_finish(shaper);
}

static void observe(void *state, Stage *stage)
{
    (void)state;
    const World *world = stage->world;
    const Boss *boss = &world->storm.boss;
    if (boss->state == BOSS_ABSENT || boss->hurt_tick != world->tick ||
        !stage->course->bullet_setup.emitters[boss->firing.emitter].has_phases)
        return;
    Particle shard = {vec_along(stage->player.position, AXIS_Y, 1),
                      stage->player.velocity,
                      .life = 0.6f,
                      .radius = 0.25f,
                      .gravity = 6,
                      .ink = {SPRITE_STAR, COLOUR_GOOD, 1}};
    particles_add(stage, shard, 30, 9);
}

/// Dots run from the next bullseye to the boss, who wears a ring of the same colour.
static void compose_tether(Stage *stage)
{
    const World *world = stage->world;
    const Boss *boss = &world->storm.boss;
    float here = world->player.spot.distance;
    const Placed *next = bullseye_between(world, stage->course, here, here + TETHER_REACH);
    if (!next || boss->state != BOSS_FIGHTING) return;
    Vec3 end = vec_lerp(boss->last_position, boss->position, stage->view.alpha);
    float run = 3 * stage->time - floorf(3 * stage->time), arch = 0.6f * vec_distance(next->position, end);
    for (int i = 0; i < TETHER_DOTS; i++) {
        float share = ((float)i + run) / TETHER_DOTS;
        Vec3 dot = vec_along(vec_lerp(next->position, end, share), AXIS_Y, arch * share * (1 - share));
        stage_sprite(stage, dot, lerp(0.25f, 0.7f, share), (Ink){SPRITE_DISC, COLOUR_GOOD, 0.9f});
    }
    stage_sprite(stage, vec_along(end, stage->camera.forward, -5), 4.5f, (Ink){SPRITE_RING, COLOUR_GOOD, 0.9f});
}

/// Red bars across the track, under one bullseye for each hit that is still needed.
static void compose_barrier(const BullseyesDrawing *drawing, Stage *stage, const BossPhase *phase)
{
    int needed = phase_hits_left(stage->world, phase);
    // It would hide a bullseye that stands right before it.
    if (needed == 0 || bullseye_between(stage->world, stage->course, phase->end - 5, phase->end)) return;
    Station station = track_sample(&stage->course->track, phase->end);
    float half = station.width / 2 + 1;
    if (!stage_sees(stage, station.position, half + BARRIER_HEIGHT)) return;
    const Vec3 corners[] = {station_point(&station, -half, 0), station_point(&station, half, 0),
                            station_point(&station, half, BARRIER_HEIGHT),
                            station_point(&station, -half, BARRIER_HEIGHT)};
    stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.4f}, 0.15f);
    const Ink bar = {SPRITE_SQUARE, COLOUR_BAD, 1};
    stage_beam(stage, corners[2], corners[3], 0.2f, bar);
    for (int i = 0; i < BARRIER_BARS; i++) {
        float share = (float)i / (BARRIER_BARS - 1);
        stage_beam(stage, vec_lerp(corners[0], corners[1], share), vec_lerp(corners[3], corners[2], share), 0.12f, bar);
    }
    for (int i = 0; i < needed; i++) {
        Vec3 at = station_point(&station, 2.6f * ((float)i - (float)(needed - 1) / 2), BARRIER_HEIGHT + 1.3f);
        stage_model(stage, &drawing->bullseye, (Pose){at, station_rotation(&station)},
                    (Style){.paint = COLOUR_BAD, .ghost = true});
    }
}

/// With no boss to strike, a bullseye can only throw the rider, so arrowheads climb from it in the colour of a boost.
static void compose_throw(const BullseyesDrawing *drawing, Stage *stage, const Placed *placed, float radius)
{
    const Field *speed = field_named(placed->kind->type.fields, "speed");
    if (*(const float *)((const char *)placed->item->values + speed->offset) == 0) return;
    float run = stage->view.reduced_motion ? 0.5f : stage->clock - floorf(stage->clock);
    for (int i = 0; i < THROW_ARROWHEADS; i++) {
        float share = ((float)i + run) / THROW_ARROWHEADS, size = 1.3f * sqrtf(4 * share * (1 - share)) + 0.01f;
        Vec3 at = vec_along(placed->position, placed->station.up, 1 + 4 * share - 0.6f * radius);
        // They shrink away before the rider reaches them, and so never cover the rider or the landing.
        size *= 0.01f + share_between(vec_distance(at, stage->player.position), 4, 12);
        stage_model_scaled(stage, &drawing->arrowhead, (Pose){at, placed->rotation}, vec(size, size, size), (Style){0});
    }
}

static void compose(void *state, Stage *stage)
{
    const BullseyesDrawing *drawing = state;
    const BulletSetup *setup = &stage->course->bullet_setup;
    for (int i = 0; i < setup->bullseye_count; i++) {
        const Bullseye *each = &setup->bullseyes[i];
        const Placed *placed = &stage->course->items[each->item];
        if (!each->phase) compose_throw(drawing, stage, placed, each->radius);
        // One that is in no phase is a faint ring in the editor, so that it can be found.
        if (each->phase ? !bullseye_is_live(stage->world, each) : !stage->view.editor) continue;
        float size = each->radius * (1 + 0.06f * flash_beat(stage, 1.3f, 0));
        stage_model_scaled(stage, &drawing->bullseye, (Pose){placed->position, placed->rotation}, vec(size, size, size),
                           (Style){.fade = each->phase ? 0 : 0.6f});
    }
    for (int i = 0; i < setup->phase_count; i++) compose_barrier(drawing, stage, &setup->phases[i]);
    compose_tether(stage);
}

const Drawer drawer_bullseyes = {sizeof(BullseyesDrawing), .init = init, .observe = observe, .compose = compose};
