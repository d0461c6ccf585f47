// Hammers, crushers, saws, launchers, fans, bridges and explosives. What hurts is red and black, and marks the deck
// under it.

#include "render/drawer.h"
#include "render/flash.h"
#include "render/give_way.h"
#include "render/particles.h"
#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"

#define STEEL (0x39425eu | FINISH_GLOSS)
#define BRIGHT_STEEL (0xdce4f4u | FINISH_GLOSS)
#define DANGER (0xff3050u | FINISH_GLOW)

static const float PLANK = 2; // m

typedef struct {
    Model beam, heads[3], press, blade, plate, rotor, cowl, plank, keg;
} MachineModels;

static void shape_heads(MachineModels *models, Shaper *shaper)
{
    shape_ball(shaper, vec(0, 0, 0), vec(1.4f, 1.4f, 1.4f), 9, 0x20243c | FINISH_GLOSS);
    shape_tube(shaper, vec(0, -0.25f, 0), vec(0, 0.25f, 0), 1.46f, 1.46f, 9, DANGER);
    models->heads[HEAD_BALL] = shape_finish(shaper);
    shape_tube(shaper, vec(0, 0, -1.1f), vec(0, 0, 1.1f), 1.15f, 1.15f, 8, STEEL);
    shaper->mirror = true;
    shape_tube(shaper, vec(0, 0, 0.8f), vec(0, 0, 1.45f), 1.35f, 1.35f, 8, DANGER);
    models->heads[HEAD_HAMMER] = shape_finish(shaper);
    shape_tube(shaper, vec(0, 0, -1.3f), vec(0, 0, 1.3f), 1.2f, 1.2f, 8, 0x8a5a34);
    shaper->mirror = true;
    shape_tube(shaper, vec(0, 0, 0.7f), vec(0, 0, 1), 1.27f, 1.27f, 8, DANGER);
    shape_tube(shaper, vec(0, 0, 1.3f), vec(0, 0, 2), 1.2f, 0, 8, 0xe8c078);
    models->heads[HEAD_LOG] = shape_finish(shaper);
}

static void init(void *state, Shaper *shaper)
{
    MachineModels *models = state;
    shape_heads(models, shaper);
    shape_box(shaper, vec(0.5f, 0, 0), vec(1, 1, 1), PAINT);
    models->beam = shape_finish(shaper);

    shape_box(shaper, vec(0, 0.3f, 0), vec(2, 1.4f, 2), STEEL);
    for (int i = 0; i < 6; i++) {
        float z = ((float)i - 2.5f) / 3;
        shape_box(shaper, vec(0, -0.5f, z), vec(2.04f, 0.5f, 0.335f), i % 2 ? COLOUR_INK : DANGER);
        for (int x = -1; x <= 1; x += 2)
            shape_tube(shaper, vec(0.8f * (float)x, -0.75f, z), vec(0.8f * (float)x, -1.05f, z), 0.17f, 0, 3,
                       BRIGHT_STEEL);
    }
    models->press = shape_finish(shaper);

    shape_tube(shaper, vec(-0.03f, 0, 0), vec(0.03f, 0, 0), 0.82f, 0.82f, 12, BRIGHT_STEEL);
    shape_tube(shaper, vec(-0.08f, 0, 0), vec(0.08f, 0, 0), 0.3f, 0.3f, 3, COLOUR_INK);
    for (int i = 0; i < 10; i++) {
        shaper->pose.rotation = quat_mul(quat_about(AXIS_X, TAU * (float)i / 10), quat_about(AXIS_Y, PI / 2));
        shape_plate(shaper, (Point[]){{-0.25f, 0.72f}, {0.22f, 0.72f}, {0.22f, 1.05f}}, 3, -0.04f, 0.04f, DANGER);
    }
    models->blade = shape_finish(shaper);

    shape_box(shaper, vec(0.5f, 0.02f, 0), vec(1, 0.1f, 1), COLOUR_INK);
    for (int i = 0; i < 3; i++) {
        float x = 0.08f + 0.28f * (float)i;
        shaper->mirror = true;
        shape_quad(shaper, vec(x + 0.16f, 0.09f, 0), vec(x, 0.09f, 0.45f), vec(x + 0.14f, 0.09f, 0.45f),
                   vec(x + 0.3f, 0.09f, 0), COLOUR_GOOD | FINISH_GLOW);
    }
    models->plate = shape_finish(shaper);

    for (int i = 0; i < 4; i++) {
        shaper->pose.rotation = quat_about(AXIS_Z, TAU * (float)i / 4);
        shape_plate(shaper, (Point[]){{0, 0}, {0.9f, -0.25f}, {0.9f, 0.25f}}, 3, -0.03f, 0.03f, BRIGHT_STEEL);
    }
    models->rotor = shape_finish(shaper);
    shape_ring(shaper, 1, 0.22f, 10, COLOUR_BOOST | FINISH_GLOW);
    shape_tube(shaper, vec(0, 0, -0.6f), vec(0, 0, -0.1f), 0.6f, 1, 8, STEEL);
    models->cowl = shape_finish(shaper);

    shape_box(shaper, vec(0, -0.2f, 0), vec(0.94f * PLANK, 0.4f, 1), PAINT_DARK | 0xffffff);
    shaper->mirror = true;
    shape_box(shaper, vec(0, 0.03f, 0.49f), vec(PLANK, 0.1f, 0.025f), COLOUR_ACCENT);
    models->plank = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(0, 1.4f, 0), 0.58f, 0.58f, 8, 0xf02828 | FINISH_GLOW);
    shape_tube(shaper, vec(0, 0.5f, 0), vec(0, 0.9f, 0), 0.61f, 0.61f, 8, COLOUR_ACCENT | FINISH_GLOW);
    shape_tube(shaper, vec(0, 1.4f, 0), vec(0.1f, 1.8f, 0), 0.06f, 0.04f, 3, COLOUR_INK);
    models->keg = shape_finish(shaper);
}

static void beam(const MachineModels *models, Stage *stage, Vec3 from, Vec3 to, float thickness, Colour colour)
{
    Vec3 up = fabsf(vec_unit(vec_sub(to, from), AXIS_X).y) > 0.9f ? AXIS_X : AXIS_Y;
    stage_model_scaled(stage, &models->beam, pose_toward(from, to, up),
                       vec(vec_distance(from, to), thickness, thickness), (Style){.paint = colour});
}

/// A beam over the road at this height, on a post at each edge. The runner is seen from the right, so has none there.
static void gantry(const MachineModels *models, Stage *stage, const Placed *placed, float height, float spare)
{
    float half = placed->station.flags & STRETCH_SHAPED ? spare + 3 : placed->station.width / 2 + spare;
    float middle = placed->station.flags & STRETCH_SHAPED ? 0 : -placed->item->side;
    Pose foot = pose_join((Pose){placed->position, placed->rotation}, pose_at(vec(0, 0, middle)));
    Pose pose = arch_give_way(&stage->player, foot, half, height, 0);
    beam(models, stage, pose_point(pose, vec(0, height, -half)), pose_point(pose, vec(0, height, half)), 0.7f,
         COLOUR_ACCENT);
    for (int hand = -1; hand <= (stage->player.kind == VEHICLE_RUNNER ? -1 : 1); hand += 2) {
        float z = (float)hand * half;
        beam(models, stage, pose_point(pose, vec(0, -6, z)), pose_point(pose, vec(0, height + 0.5f, z)), 0.7f,
             COLOUR_ACCENT);
    }
}

static Pose on_deck(const Placed *placed, Vec3 offset)
{
    return (Pose){pose_point((Pose){placed->position, placed->rotation}, vec_along(offset, AXIS_Y, 0.05f)),
                  placed->rotation};
}

static void compose_hammer(const MachineModels *models, Stage *stage, const Placed *placed, Box blow)
{
    const Hammer *hammer = placed->item->values;
    float top = hammer->arm + HAMMER_HEAD + 0.1f;
    gantry(models, stage, placed, top, 3.5f);
    beam(models, stage, on_deck(placed, vec(0, top, 0)).position, blow.centre,
         hammer->head == HEAD_HAMMER ? 0.45f : 0.2f, COLOUR_INK);
    stage_model(stage, &models->heads[hammer->head], (Pose){blow.centre, blow.rotation}, (Style){0});
    Vec3 offset = quat_unrotate(placed->rotation, vec_sub(blow.centre, placed->position));
    stage_decal(stage, on_deck(placed, vec(offset.x, 0, offset.z)), 3, 1.8f,
                (Ink){SPRITE_DISC, COLOUR_BAD, 0.75f * share_between(offset.y, 5, 2)});
}

static void compose_crusher(const MachineModels *models, Stage *stage, const Placed *placed, Box blow, float seconds)
{
    float share = timing_share(placed->item->values, seconds),
          warning = share < CRUSHER_SLAMS ? share_between(share, 0.1f, 0.35f) : 0;
    const float top = CRUSHER_LIFT + 4.5f;
    gantry(models, stage, placed, top, 1);
    beam(models, stage, on_deck(placed, vec(0, top, 0)).position, blow.centre, 1.1f, 0xdce4f4);
    Vec3 shudder = vec(0, 0, stage->view.reduced_motion ? 0 : 0.12f * warning * sine(wrap_angle(60 * seconds)));
    stage_model_scaled(stage, &models->press, pose_joint((Pose){blow.centre, blow.rotation}, shudder, AXIS_Y, 0),
                       blow.half_size, (Style){0});
    stage_decal(stage, on_deck(placed, vec(0, 0, 0)), blow.half_size.x + 0.3f, blow.half_size.z,
                (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.3f + 0.55f * warning});
}

static void compose_saw(const MachineModels *models, Stage *stage, const Placed *placed, Box blow)
{
    const Saw *saw = placed->item->values;
    Pose slot = {on_deck(placed, vec(0, 0, 0)).position, blow.rotation};
    stage_decal(stage, slot, 0.7f, fabsf(saw->travel) / 2 + saw->radius, (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.7f});
    Pose disc = pose_joint((Pose){blow.centre, blow.rotation}, vec(0, 0, 0), AXIS_X, wrap_angle(9 * stage->time));
    stage_model_scaled(stage, &models->blade, disc, vec_scale(vec(1, 1, 1), saw->radius), (Style){0});
}

static void compose_launcher(const MachineModels *models, Stage *stage, const Placed *placed, float seconds)
{
    const Launcher *launcher = placed->item->values;
    float width = area_width(placed, launcher->width),
          sprung = seconds > 0 ? share_between(seconds, 0, 0.06f) * share_between(seconds, 0.9f, 0.4f) : 0;
    Pose plate = pose_joint(on_deck(placed, vec(-LAUNCHER_LENGTH / 2, 0, 0)), vec(0, 0, 0), AXIS_Z, 0.6f * sprung);
    stage_model_scaled(stage, &models->plate, plate, vec(LAUNCHER_LENGTH, 1, width), (Style){0});
    // Rising bars show it from far off, where the plate is a sliver.
    for (int i = 0; i < 3; i++) {
        float rise = (float)i / 3 + stage->time - floorf((float)i / 3 + stage->time);
        Vec3 tip = vec(2 + 3 * rise, 1.2f + 3.5f * rise, 0);
        for (int hand = -1; hand <= 1; hand += 2)
            stage_beam(stage, on_deck(placed, tip).position,
                       on_deck(placed, vec_add(tip, vec(-0.6f, -1, (float)hand * lesser(width / 2, 3)))).position,
                       0.14f, (Ink){SPRITE_SQUARE, COLOUR_GOOD, 1 - rise});
    }
}

static void compose_fan(const MachineModels *models, Stage *stage, const Placed *placed)
{
    enum { STREAKS = 30, MOST_ROTORS = 8 };
    const Fan *fan = placed->item->values;
    float half = area_width(placed, fan->width) / 2, way = fan->blows == BLOWS_LEFT ? -1 : 1,
          radius = fan->blows == BLOWS_UP ? clamp(half, 1.5f, 5) : 3;
    int rotors = clamp_int((int)(fan->length / (2.4f * radius)), 1, MOST_ROTORS);
    for (int i = 0; i < rotors; i++) {
        float x = fan->length * (((float)i + 0.5f) / (float)rotors - 0.5f);
        Pose hub = fan->blows == BLOWS_UP ? pose_joint(on_deck(placed, vec(x, -1.2f, 0)), vec(0, 0, 0), AXIS_X, -PI / 2)
                                          : pose_joint(on_deck(placed, vec(x, 2.8f, -way * (half + 3.5f))),
                                                       vec(0, 0, 0), AXIS_Y, way > 0 ? -0.5f : PI + 0.5f);
        Vec3 size = vec(radius, radius, radius);
        stage_model_scaled(stage, &models->cowl, hub, size, (Style){0});
        stage_model_scaled(stage, &models->rotor, pose_joint(hub, vec(0, 0, 0), AXIS_Z, wrap_angle(11 * stage->time)),
                           size, (Style){0});
    }
    for (int i = 0; i < STREAKS; i++) {
        float cycles = 1.2f * stage->time + 0.618f * (float)i, share = cycles - floorf(cycles),
              across = sine(2.4f * (float)i);
        float x = fan->length * ((float)i / STREAKS - 0.5f);
        Vec3 from = fan->blows == BLOWS_UP ? vec(x, fan->tall * share - 1, half * across)
                                           : vec(x, 2.2f + 1.8f * across, way * (half + 2) * (2 * share - 1));
        Vec3 to = vec_add(from, fan->blows == BLOWS_UP ? vec(0, 2.5f, 0) : vec(0, 0, 2.5f * way));
        stage_beam(stage, on_deck(placed, from).position, on_deck(placed, to).position, 0.07f,
                   (Ink){SPRITE_SQUARE, 0x9cecff, 3 * share * (1 - share)});
    }
}

static void compose_bridge(const MachineModels *models, Stage *stage, const Placed *placed, float seconds)
{
    const Bridge *bridge = placed->item->values;
    Pose deck = {placed->position, area_level_rotation(placed)};
    int planks = (int)ceilf(bridge->length / PLANK);
    float pitch = bridge->length / (float)planks, width = area_width(placed, bridge->width);
    for (int i = 0; i < planks; i++) {
        float along = pitch * ((float)i + 0.5f), fallen = greater(seconds - along / bridge->speed, 0),
              wobble = sine(2.4f * (float)i);
        if (fallen > 2) continue;
        // Those ahead shiver, since the rider can't look back.
        float shiver =
            seconds > 0 && !stage->view.reduced_motion ? 0.012f * sine(wrap_angle(30 * seconds + (float)i)) : 0;
        Pose plank = pose_joint(deck, vec(along - bridge->length / 2, -7 * fallen * fallen, 0),
                                vec_unit(vec(wobble, 0, 1), AXIS_Z), 2.5f * fallen * wobble);
        stage_model_scaled(stage, &models->plank, pose_joint(plank, vec(0, 0, 0), AXIS_X, shiver),
                           vec(pitch / PLANK, 1, width), (Style){.paint = i % 3 ? 0xc08848 : 0x8a5a34});
        for (int hand = -1; hand <= 1 && i % 3 == 0; hand += 2) {
            Vec3 foot = vec(0, 0, (float)hand * (width / 2 + 0.2f));
            beam(models, stage, pose_point(plank, foot), pose_point(plank, vec_along(foot, AXIS_Y, 1.3f)), 0.2f,
                 0x5c3c28);
        }
    }
}

static void compose_explosive(const MachineModels *models, Stage *stage, const Placed *placed)
{
    const Explosive *explosive = placed->item->values;
    for (int i = 0; i < explosive->across; i++) {
        Pose keg = on_deck(placed, vec(0, 0, EXPLOSIVE_SPACING * ((float)i - (float)(explosive->across - 1) / 2)));
        stage_model(stage, &models->keg, keg, (Style){0});
        stage_sprite(stage, pose_point(keg, vec(0.1f, 1.85f, 0)), 0.4f + 0.15f * flash_beat(stage, 2.5f, (float)i),
                     (Ink){SPRITE_STAR, COLOUR_ACCENT, 1});
    }
}

static void compose(void *state, Stage *stage)
{
    const ThingSetup *setup = &stage->course->thing_setup;
    for (int i = 0; i < setup->machine_count; i++) {
        const Placed *placed = &stage->course->items[setup->machines[i].item];
        const MachineKind *kind = placed->kind->machine;
        float reach = placed->kind == &item_bridge ? ((const Bridge *)placed->item->values)->length / 2
                      : placed->kind == &item_fan  ? 60
                                                   : 16;
        if (!stage_sees(stage, placed->position, reach) ||
            vec_distance(placed->position, stage->camera.eye) > 220 + reach)
            continue;
        bool started = stage->world->machines.started[i] > 0;
        float seconds =
            started ? greater(machine_seconds(stage->world, placed) + (stage->view.alpha - 1) * TICK_SECONDS, 1e-3f)
                    : 0;
        Box blow = kind->blow ? kind->blow(placed, seconds) : (Box){0};
        if (placed->kind == &item_hammer) compose_hammer(state, stage, placed, blow);
        if (placed->kind == &item_crusher) compose_crusher(state, stage, placed, blow, seconds);
        if (placed->kind == &item_saw) compose_saw(state, stage, placed, blow);
        if (placed->kind == &item_launcher) compose_launcher(state, stage, placed, seconds);
        if (placed->kind == &item_fan) compose_fan(state, stage, placed);
        if (placed->kind == &item_bridge) compose_bridge(state, stage, placed, seconds);
        if (placed->kind == &item_explosive && !started) compose_explosive(state, stage, placed);
        if (stage->view.debug && kind->blow) stage_wire_box(stage, &blow, COLOUR_BAD);
    }
}

static void observe(void *state, Stage *stage)
{
    (void)state;
    const World *world = stage->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        // A blast is carried along with the rider, or it would be behind the camera at once.
        Vec3 carried = vec_scale(vec_flatten(stage->player.velocity, AXIS_Y), 0.9f);
        if (event->type == EVENT_BLAST) {
            if (flash_claim(stage))
                particles_add(stage,
                              (Particle){event->position, carried, .life = 0.6f, .radius = 0.6f, .growth = 2,
                                         .ink = {SPRITE_DISC, 0xff7a1a, 0.9f}},
                              16, 7);
            particles_add(stage,
                          (Particle){event->position, carried, .life = 0.9f, .radius = 0.12f, .gravity = 9,
                                     .streak = 0.02f, .ink = {SPRITE_SOFT, COLOUR_ACCENT | FINISH_GLOW, 1}},
                          60, 16);
            stage_shake(stage, 0.8f);
        } else if (event->type == EVENT_MACHINE && event->detail == MACHINE_SLAMS) {
            particles_add(stage,
                          (Particle){event->position, .life = 0.6f, .radius = 0.5f, .growth = 2, .drag = 3,
                                     .ink = {SPRITE_DISC, 0xd8d0c0, 0.6f}},
                          14, 12);
            stage_shake(stage, 0.35f * share_between(vec_distance(event->position, stage->player.position), 50, 10));
        }
    }
}

const Drawer drawer_machines = {sizeof(MachineModels), .init = init, .observe = observe, .compose = compose};
