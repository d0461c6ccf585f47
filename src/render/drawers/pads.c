// Pads and pools. Each pad has a pattern of its own as well as a colour: rings, cracks or ribs.

#include "base/random.h"
#include "render/drawer.h"
#include "render/particles.h"
#include "render/scheme.h"
#include "sim/things/areas.h"

#define SPRING_GREEN 0x4df0a0u
#define KERB 0xd8dce6u
#define FOAM 0xf2fbffu
static const float PAD_LIFT = 0.05f; // m at which a pad is drawn, clear of the deck at any distance
static const float TILE = 1;         // m
enum { MOST_TILES_ACROSS = 10, MOST_TILES = 100000, RIPPLES = 10 };

typedef struct {
    Model *pads; // by item
    Model arrow, kerb;
} PadsDrawing;

static void init(void *context, Shaper *shaper)
{
    PadsDrawing *state = context;
    const Point head[] = {{0, 0.12f}, {0.42f, -0.2f}, {0.42f, 0.02f}, {0, 0.36f}, {-0.42f, 0.02f}, {-0.42f, -0.2f}};
    shape_plate(shaper, head, COUNT_OF(head), -0.05f, 0.05f, SPRING_GREEN | FINISH_GLOW);
    state->arrow = shape_finish(shaper);

    const Section wall[] = {{-1, 0, 1, 0.22f, 0.14f}, {1, 0, 1, 0.22f, 0.14f}};
    shape_hull(shaper, wall, COUNT_OF(wall), 0, KERB);
    state->kerb = shape_finish(shaper);
}

static Colour tile_colour(PadKind kind, int row, int column, int rows, int columns)
{
    int ring = min_int(min_int(row, rows - 1 - row), min_int(column, columns - 1 - column));
    if (kind == PAD_BOUNCE) return ring % 2 ? 0x14584au : SPRING_GREEN | FINISH_GLOW;
    if (kind == PAD_STOP) return row % 2 ? 0x2a1838u : 0xc04df0u;
    float shade = (float)(random_mix((uint32_t)(row * 31 + column)) % 4) / 3;
    return colour_mix(0x9fdcffu | FINISH_GLOSS, 0xeafaffu, shade);
}

/// In the frame of the item's position. With only a few `tiles` to spend, they are larger.
static Model shape_pad(Shaper *shaper, const Course *course, const Placed *placed, int tiles)
{
    const PadItem *pad = placed->item->values;
    float width = area_width(placed, pad->width);
    int rows = clamp_int((int)(pad->length / TILE * (pad->material == PAD_ICE ? 0.6f : 2)), 3, 60);
    int columns = pad->material == PAD_STOP ? 1 : clamp_int((int)(width / TILE * 2), 3, MOST_TILES_ACROSS);
    rows = min_int(rows, tiles);
    columns = min_int(columns, tiles / rows);
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns, column = i % columns;
        Vec3 top[4], base[4];
        for (int corner = 0; corner < 4; corner++) {
            int along = row + corner / 2, across = column + (corner == 1 || corner == 2);
            Station station =
                track_sample(&course->track, placed->distance + pad->length * ((float)along / (float)rows - 0.5f));
            float side = placed->item->side + width * ((float)across / (float)columns - 0.5f);
            top[corner] = vec_sub(station_point(&station, side, placed->item->height + PAD_LIFT), placed->position);
            base[corner] = vec_along(vec_along(top[corner], station.up, -5 * PAD_LIFT), station.right, 0.04f);
        }
        Colour colour = tile_colour((PadKind)pad->material, row, column, rows, columns);
        shape_triangle(shaper, top[0], top[1], top[2], colour);
        shape_triangle(shaper, top[0], top[2], top[3], pad->material == PAD_ICE ? colour_scale(colour, 0.92f) : colour);
        // The right edge is what the side camera sees.
        if (column == columns - 1) shape_quad(shaper, base[1], base[2], top[2], top[1], colour);
    }
    return shape_finish(shaper);
}

static void set_course(void *context, const Course *course, Shaper *shaper)
{
    PadsDrawing *state = context;
    state->pads = ARENA_NEW(shaper->arena, Model, course->item_count);
    int count = 0;
    for (int i = 0; i < course->item_count; i++) count += course->items[i].kind == &item_pad;
    for (int i = 0; i < course->item_count; i++)
        if (course->items[i].kind == &item_pad)
            state->pads[i] = shape_pad(shaper, course, &course->items[i], MOST_TILES / count);
}

static void compose_pad(const PadsDrawing *state, Stage *stage, const Placed *placed)
{
    const PadItem *pad = placed->item->values;
    const Model *model = &state->pads[placed->index];
    if (!stage_sees(stage, placed->position, model->radius + 2)) return;
    stage_model(stage, model, pose_at(placed->position), (Style){0});
    for (int i = 0; i < 3 && pad->material == PAD_BOUNCE; i++) {
        float risen = stage->clock + (float)i / 3 - floorf(stage->clock + (float)i / 3);
        Vec3 centre = vec_along(placed->position, placed->station.up, 0.3f + 1.8f * risen);
        Vec3 toward = vec_flatten(vec_sub(stage->camera.eye, centre), placed->station.up);
        Pose pose = pose_toward(centre, vec_add(centre, vec_cross(placed->station.up, toward)), placed->station.up);
        stage_model_scaled(stage, &state->arrow, pose, vec(1.5f, 1.5f, 1),
                           (Style){.fade = 0.05f + 0.95f * risen * risen});
    }
}

static void compose_water(const PadsDrawing *state, Stage *stage, const Placed *placed)
{
    Box box = water_box(placed);
    Vec3 half = box.half_size;
    if (!stage_sees(stage, box.centre, vec_length(half))) return;
    bool deep = 2 * half.y >= DEEP_WATER;
    Pose pose = {box.centre, box.rotation};
    Colour colour = colour_mix(deep ? 0x1560b0u : 0x38b6e8u, stage->scheme->sky, 0.2f);
    Vec3 top[4];
    for (int i = 0; i < 4; i++)
        top[i] = pose_point(pose, vec(i < 2 ? -half.x : half.x, half.y, i == 1 || i == 2 ? half.z : -half.z));
    stage_sheet(stage, top, (Ink){SPRITE_SQUARE, colour, deep ? 0.9f : 0.65f}, deep ? 0.9f : 0.65f);
    for (int i = 0; i < 4; i++) {
        Vec3 next = top[(i + 1) % 4];
        const Vec3 wall[] = {top[i], next, vec_along(next, AXIS_Y, -2 * half.y),
                             vec_along(top[i], AXIS_Y, -2 * half.y)};
        stage_sheet(stage, wall, (Ink){SPRITE_SQUARE, colour, 0.6f}, 0.85f);
        stage_beam(stage, top[i], next, 0.07f, (Ink){SPRITE_SQUARE, FOAM, 0.8f});
    }
    for (int side = -1; side <= 1; side += 2) {
        Pose kerb = {pose_point(pose, vec(0, -half.y - 0.1f, (float)side * (half.z + 0.15f))), pose.rotation};
        stage_model_scaled(stage, &state->kerb, kerb, vec(half.x, side < 0 ? 2 * half.y + 0.25f : 0.25f, 1),
                           (Style){0});
    }
    for (int i = 0; i < RIPPLES; i++) {
        float age = 0.5f * stage->clock + (float)i / RIPPLES;
        Random random = {(uint32_t)(i + RIPPLES * (int)age)};
        float along = random_between(&random, -0.8f, 0.8f);
        float across = random_between(&random, -0.7f, 0.7f);
        age -= floorf(age);
        float radius = age * lesser(1.5f, 0.3f * lesser(half.x, half.z) + 0.2f);
        Pose ripple = {pose_point(pose, vec(along * half.x, half.y + 0.02f, across * half.z)), pose.rotation};
        stage_decal(stage, ripple, radius, radius, (Ink){SPRITE_RING, FOAM, 0.7f * (1 - age)});
    }
}

static void compose(void *context, Stage *stage)
{
    const Course *course = stage->course;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind == &item_pad) compose_pad(context, stage, placed);
        if (placed->kind == &item_water) compose_water(context, stage, placed);
    }
}

static void spray(Stage *stage, Vec3 position, float speed, int count)
{
    Vec3 velocity =
        vec_along(vec_scale(vec_flatten(stage->player.velocity, AXIS_Y), 0.7f), AXIS_Y, 2.5f + 0.15f * speed);
    Particle drop = {position,
                     velocity,
                     .life = 0.6f,
                     .radius = 0.08f + 0.004f * speed,
                     .gravity = 1.5f * GRAVITY,
                     .ink = {SPRITE_DISC, FOAM, 0.85f}};
    particles_add(stage, drop, count, 2 + 0.15f * speed);
}

static void observe(void *context, Stage *stage)
{
    (void)context;
    const World *world = stage->world;
    float speed = vec_length(stage->player.velocity);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_SPLASH) spray(stage, event->position, speed, 40);
        if (event->type == EVENT_JUMP && event->value > 0) {
            Particle star = {event->position, vec_scale(stage->player.velocity, 0.7f), .life = 0.5f, .radius = 0.2f,
                             .ink = {SPRITE_STAR, SPRING_GREEN | FINISH_GLOW, 1}};
            particles_add(stage, star, 14, 4);
        }
    }
    bool wading = world->things.dry_at > world->things.clock && stage->player.grounded;
    if (wading && speed > 1) spray(stage, stage->player.position, speed, 1 + (int)(speed / 6));
}

const Drawer drawer_pads = {sizeof(PadsDrawing), .init = init, .set_course = set_course, .observe = observe,
                            .compose = compose};
