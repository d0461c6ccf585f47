// What every vehicle's wheels leave on each terrain: dust, spray and skid marks.

#include "render/drawer.h"
#include "render/particles.h"

enum { MARK_PERIOD = 3 };            // ticks that one stretch of a mark covers
static const float RIVAL_RANGE = 50; // m from the player
static const float LONGEST_MARK = 6; // m: a wheel that moved further was put there

/// How one Grain behaves under a wheel.
typedef struct {
    float rolling; // how much it throws up and is marked without any skid, from 0 to 1
    float puff;    // the alpha of its cloud
    float bits;    // the radius of its solid bits in metres, or 0 for none
    Sprite sprite; // their shape
} Spray;

static const Spray SPRAYS[] = {
    [GRAIN_SMOOTH] = {0, 0.75f, 0, SPRITE_DISC},      [GRAIN_STONES] = {0.4f, 0.35f, 0.04f, SPRITE_SQUARE},
    [GRAIN_MUD] = {0.7f, 0, 0.09f, SPRITE_DISC},      [GRAIN_GRASS] = {0.35f, 0, 0.09f, SPRITE_STAR},
    [GRAIN_SNOW] = {0.6f, 0.55f, 0.05f, SPRITE_DISC}, [GRAIN_SAND] = {0.65f, 0.5f, 0.025f, SPRITE_DISC},
    [GRAIN_PLANKS] = {0, 0.25f, 0, SPRITE_DISC},
};

static const float MARK_WIDTHS[VEHICLE_KIND_COUNT] = {
    [VEHICLE_BIKE] = 0.14f, [VEHICLE_CAR] = 0.3f, [VEHICLE_KART] = 0.26f};

/// Where each wheel's mark ends, for the player and then each rival.
typedef struct {
    Vec3 ends[1 + LEVEL_MAX_RIVALS][MAX_WHEELS];
    bool marking[1 + LEVEL_MAX_RIVALS][MAX_WHEELS];
} Marks;

static void throw_up(Stage *stage, const Motion *motion, const Wheel *wheel, const Terrain *terrain, float pace)
{
    const Spray *spray = &SPRAYS[terrain->particles];
    bool wet = stage->course->level.weather == WEATHER_RAIN;
    float amount = greater(spray->rolling * pace * (0.5f + 0.5f * motion->load), wheel->slip);
    float mist = wet ? 0.22f * pace : spray->puff * amount;
    Particle particle = {
        .position = vec_along(wheel->ground, motion->ground_normal, 0.15f),
        .velocity = vec_along(vec_scale(motion->velocity, 0.55f), motion->ground_normal, 1.1f),
        .life = 0.5f,
        .radius = 0.16f,
        .growth = 0.9f,
        .drag = 2,
        .ink = {wet || terrain->particles == GRAIN_SMOOTH ? SPRITE_SOFT : SPRITE_DISC,
                wet ? 0xdcebf8u : colour_from(terrain->particle_colour), wet ? 2 * mist : mist},
    };
    // A drift's sparks say which level it has reached, and must not be lost in its smoke.
    if (motion->drift_level > 0) particle.ink.alpha /= 2;
    if (mist > 0.08f) particles_add(stage, particle, 1, 0.8f);
    if (spray->bits == 0 || amount < 0.12f) return;
    particle.velocity = vec_along(vec_scale(motion->velocity, 0.7f), motion->ground_normal, 2 + 2 * amount);
    particle.radius = spray->bits;
    particle.growth = particle.drag = 0;
    particle.gravity = 12;
    particle.ink = (Ink){spray->sprite, colour_from(terrain->particle_colour), 1};
    particles_add(stage, particle, amount > 0.45f ? 3 : 1, 1.8f);
}

static void mark_wheels(Marks *marks, Stage *stage, const Motion *motion, int who)
{
    float speed = vec_length(motion->velocity);
    float pace = share_between(speed, 1, 16);
    for (int i = 0; i < motion->wheel_count; i++) {
        const Wheel *wheel = &motion->wheels[i];
        const Terrain *terrain = stage->course->library->terrains[wheel->terrain];
        if (!terrain) continue;
        bool rear = i >= motion->wheel_count / 2;
        float rut = who == 0 && rear ? SPRAYS[terrain->particles].rolling : 0;
        float depth = wheel->grounded && speed > 0.5f ? greater(0.7f * wheel->slip, rut) : 0;
        Vec3 *end = &marks->ends[who][i];
        bool marking = depth > 0.12f && (rear || who == 0);
        if (marking && marks->marking[who][i] && vec_distance(*end, wheel->ground) < LONGEST_MARK)
            skid_add(stage, *end, wheel->ground, motion->ground_normal, MARK_WIDTHS[motion->kind],
                     colour_from(terrain->skid_colour), who == 0 ? depth : depth / 2);
        *end = wheel->ground;
        marks->marking[who][i] = marking;
        // Ten rivals' clouds would hide the road, so theirs come half as often.
        bool due = who == 0 || (stage->world->tick / MARK_PERIOD + i) % 2 == 0;
        if (rear && due && wheel->grounded) throw_up(stage, motion, wheel, terrain, pace);
    }
}

static void observe(void *state, Stage *stage)
{
    const World *world = stage->world;
    for (int who = world->tick % MARK_PERIOD; who <= world->race.rival_count; who += MARK_PERIOD) {
        const Motion *motion = who == 0 ? &stage->player : &world->race.rivals[who - 1].motion;
        if (motion->kind != VEHICLE_RUNNER && vec_distance(motion->position, stage->player.position) < RIVAL_RANGE)
            mark_wheels(state, stage, motion, who);
    }
}

static void cut(void *state, Stage *stage)
{
    (void)stage;
    *(Marks *)state = (Marks){0};
}

const Drawer drawer_tyre_marks = {.state_size = sizeof(Marks), .cut = cut, .observe = observe};
