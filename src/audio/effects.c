#include "audio/effects.h"

#include "sim/score.h"

#define HARD_IMPACT 900.0f // cm/s
#define STRIDE_LENGTH 1.5f // m

enum { MOST_PARTS = 4, COIN_RUN_TICKS = 100 };

// The notes of the effects, in Hz.
#define C5 523.3f
#define E5 659.3f
#define G5 784.0f
#define C6 1046.5f
#define E6 1318.5f
#define G6 1568.0f

typedef struct {
    int quiet_ticks;
    Tone parts[MOST_PARTS]; // each is {wave, hertz, seconds, gain, ...}
} Recipe;

#define TONE(wave_, hertz_, seconds_, ...) \
    { \
        .wave = WAVE_##wave_, .hertz = (hertz_), .seconds = (seconds_), .gain = __VA_ARGS__ \
    }

static const Recipe event_recipes[EVENT_TYPE_COUNT] = {
    [EVENT_TRICK] = {0,
                     {TONE(SQUARE, C5, 0.16f, 0.13f), TONE(SQUARE, E5, 0.16f, 0.13f, .delay = 0.06f),
                      TONE(SQUARE, G5, 0.16f, 0.13f, .delay = 0.12f), TONE(SAW, C6, 0.5f, 0.2f, .delay = 0.18f)}},
    [EVENT_BOOST] = {12,
                     {TONE(NOISE, 400, 0.6f, 0.34f, .slide = 3, .attack = 0.08f),
                      TONE(SAW, 90, 0.5f, 0.16f, .slide = 1.6f, .attack = 0.04f)}},
    [EVENT_HIT] = {0,
                   {TONE(SQUARE, 330, 0.28f, 0.26f, .slide = -2.2f), TONE(NOISE, 1800, 0.18f, 0.4f, .slide = -2),
                    TONE(SINE, 110, 0.2f, 0.36f, .slide = -1)}},
    [EVENT_BLAST] = {0, {TONE(NOISE, 900, 0.9f, 0.6f, .slide = -3), TONE(SINE, 90, 0.7f, 0.6f, .slide = -1.5f)}},
    [EVENT_CHECKPOINT] = {0,
                          {TONE(SQUARE, G5, 0.14f, 0.12f), TONE(SQUARE, C6, 0.4f, 0.13f, .delay = 0.1f),
                           TONE(SINE, G6, 0.55f, 0.1f, .delay = 0.1f)}},
    [EVENT_RESPAWN] = {0,
                       {TONE(SINE, 220, 0.3f, 0.2f, .slide = 2, .attack = 0.08f),
                        TONE(NOISE, 1200, 0.3f, 0.1f, .slide = 2, .attack = 0.15f)}},
    [EVENT_TERRAIN] = {10, {TONE(NOISE, 700, 0.1f, 0.09f, .slide = -1)}},
    [EVENT_FINISH] = {0,
                      {TONE(SAW, C5, 1.3f, 0.17f, .pan = -0.4f), TONE(SAW, E5, 1.2f, 0.17f, .delay = 0.1f, .pan = 0.4f),
                       TONE(SAW, G5, 1.1f, 0.17f, .delay = 0.2f), TONE(SQUARE, C6, 1.4f, 0.15f, .delay = 0.32f)}},
    [EVENT_CRASH] = {0,
                     {TONE(NOISE, 1400, 0.7f, 0.6f, .slide = -3), TONE(SINE, 120, 0.4f, 0.5f, .slide = -1.6f),
                      TONE(SQUARE, 410, 0.14f, 0.1f, .delay = 0.16f, .slide = -0.6f, .pan = -0.5f),
                      TONE(NOISE, 2600, 0.16f, 0.2f, .delay = 0.32f, .pan = 0.5f)}},
    [EVENT_COIN] = {2, {TONE(SQUARE, G5, 0.06f, 0.07f), TONE(SINE, G6, 0.26f, 0.17f, .delay = 0.04f)}},
    [EVENT_PICKUP] = {0, {TONE(SINE, C5, 0.22f, 0.2f, .slide = 1), TONE(SINE, E6, 0.35f, 0.15f, .delay = 0.12f)}},
    [EVENT_SECRET] = {0,
                      {TONE(NOISE, 1800, 0.08f, 0.4f), TONE(SINE, C6, 0.2f, 0.16f, .delay = 0.1f),
                       TONE(SINE, E6, 0.2f, 0.16f, .delay = 0.2f), TONE(SINE, G6, 0.5f, 0.16f, .delay = 0.3f)}},
    [EVENT_GATE] = {0,
                    {TONE(SINE, C6, 0.5f, 0.16f, .pan = -0.5f),
                     TONE(SINE, G6, 0.5f, 0.13f, .delay = 0.05f, .pan = 0.5f),
                     TONE(NOISE, 3000, 0.25f, 0.12f, .slide = 1)}},
    [EVENT_GRAZE] = {4,
                     {TONE(NOISE, 5200, 0.09f, 0.16f, .slide = -1.2f), TONE(SINE, 2400, 0.05f, 0.05f, .slide = -0.5f)}},
    [EVENT_DEFLECT] = {3, {TONE(SINE, 2900, 0.14f, 0.1f, .slide = -0.4f), TONE(SQUARE, 1230, 0.05f, 0.06f)}},
    [EVENT_SHOCKWAVE] = {0, {TONE(SINE, 150, 0.6f, 0.5f, .slide = -2), TONE(NOISE, 3200, 0.75f, 0.3f, .slide = -3.5f)}},
    [EVENT_SWEEP] = {3, {TONE(SINE, E6, 0.12f, 0.09f, .slide = 0.3f)}},
    [EVENT_WARNING] = {30, {TONE(SQUARE, 466, 0.1f, 0.08f), TONE(SQUARE, 466, 0.14f, 0.08f, .delay = 0.13f)}},
    [EVENT_BOSS] = {20,
                    {TONE(SAW, 110, 0.9f, 0.26f, .slide = -0.7f, .attack = 0.05f),
                     TONE(SAW, 156, 0.9f, 0.2f, .slide = -0.7f, .attack = 0.05f),
                     TONE(NOISE, 800, 0.8f, 0.4f, .slide = -2)}},
    [EVENT_JUMP] = {0, {TONE(SINE, 260, 0.14f, 0.16f, .slide = 1.1f), TONE(NOISE, 900, 0.16f, 0.1f, .slide = 1.5f)}},
    [EVENT_LAND] = {5, {TONE(SINE, 130, 0.22f, 0.5f, .slide = -1.5f), TONE(NOISE, 600, 0.16f, 0.36f, .slide = -1)}},
    [EVENT_BUMP] = {8, {TONE(SQUARE, 150, 0.12f, 0.24f, .slide = -1), TONE(NOISE, 1100, 0.12f, 0.36f, .slide = -1)}},
    [EVENT_SPLASH] = {15,
                      {TONE(NOISE, 900, 0.6f, 0.42f, .slide = 2, .attack = 0.02f),
                       TONE(SINE, 200, 0.16f, 0.2f, .slide = 1.6f, .delay = 0.05f)}},
    [EVENT_LASER] = {0, {TONE(SAW, 1900, 0.16f, 0.15f, .slide = -3), TONE(NOISE, 4500, 0.05f, 0.12f)}},
    [EVENT_DESTROY] = {3, {TONE(NOISE, 2200, 0.5f, 0.5f, .slide = -3.5f), TONE(SQUARE, 180, 0.3f, 0.2f, .slide = -2)}},
    [EVENT_RELAY] = {0,
                     {TONE(SAW, 180, 0.4f, 0.18f, .slide = 2.6f, .attack = 0.15f),
                      TONE(SQUARE, G5, 0.4f, 0.12f, .delay = 0.25f), TONE(SINE, G6, 0.5f, 0.12f, .delay = 0.25f)}},
    [EVENT_HINT] = {0, {TONE(SINE, E5, 0.12f, 0.1f), TONE(SINE, G5, 0.2f, 0.1f, .delay = 0.07f)}},
};

/// One chirp, then two, then a crackling three, so that the level can be told with the eyes on the road.
static const Recipe drift_recipes[] = {
    {0, {TONE(SINE, C5, 0.16f, 0.2f, .slide = 0.3f)}},
    {0, {TONE(SQUARE, E5, 0.09f, 0.13f), TONE(SQUARE, G5, 0.2f, 0.13f, .delay = 0.07f)}},
    {0,
     {TONE(SAW, C6, 0.09f, 0.18f), TONE(SAW, E6, 0.09f, 0.18f, .delay = 0.06f),
      TONE(SAW, G6, 0.3f, 0.18f, .delay = 0.12f), TONE(NOISE, 5000, 0.4f, 0.14f)}},
};

static const Recipe menu_recipes[] = {
    [SOUND_MOVE] = {0, {TONE(SINE, G5, 0.05f, 0.1f)}},
    [SOUND_CHOOSE] = {0, {TONE(SQUARE, G5, 0.05f, 0.07f), TONE(SINE, C6, 0.14f, 0.14f, .delay = 0.04f)}},
    [SOUND_MEDAL] = {0,
                     {TONE(SINE, C6, 0.5f, 0.16f, .delay = 0.3f), TONE(SINE, E6, 0.5f, 0.16f, .delay = 0.38f),
                      TONE(SINE, G6, 0.9f, 0.16f, .delay = 0.46f), TONE(NOISE, 7000, 0.7f, 0.08f, .delay = 0.46f)}},
};

static const Recipe bounce_pad = {
    0, {TONE(SINE, 110, 0.4f, 0.4f, .slide = 2.4f), TONE(SQUARE, 165, 0.25f, 0.1f, .slide = 2)}};
/// A bell, an octave over everything else that a landing sets off.
static const Recipe perfect_landing = {0,
                                       {TONE(SINE, 90, 0.3f, 0.5f, .slide = -1), TONE(SINE, G6, 0.5f, 0.2f),
                                        TONE(SINE, 2 * C6, 0.9f, 0.22f, .delay = 0.07f),
                                        TONE(SINE, 2 * G6, 1.1f, 0.12f, .delay = 0.14f)}};
/// A cannon and a cymbal in the held frame, and then a rising call on brass as time picks up again.
static const Recipe great_moment[] = {
    {0,
     {TONE(SINE, 75, 0.9f, 0.6f, .slide = -1), TONE(NOISE, 6000, 1.3f, 0.22f, .slide = -0.6f),
      TONE(NOISE, 300, 0.4f, 0.35f, .slide = 4, .attack = 0.25f), TONE(SAW, G5 / 2, 0.16f, 0.2f, .delay = 0.42f)}},
    {0,
     {TONE(SAW, C5, 0.16f, 0.2f, .delay = 0.52f), TONE(SAW, E5, 0.9f, 0.18f, .delay = 0.62f, .pan = -0.5f),
      TONE(SAW, G5, 0.9f, 0.18f, .delay = 0.62f, .pan = 0.5f), TONE(SQUARE, C6, 1.1f, 0.16f, .delay = 0.62f)}},
};

/// A crash is played at half speed, which lowers these by half an octave and draws them out by half.
static const Recipe gag_recipes[GAG_SOUND_COUNT] = {
    [GAG_BONK] = {0,
                  {TONE(SINE, 900, 0.12f, 0.5f, .slide = -1), TONE(SQUARE, 560, 0.3f, 0.16f),
                   TONE(SINE, 1490, 0.4f, 0.2f)}},
    [GAG_WHISTLE] = {0, {TONE(SINE, 2800, 0.5f, 0.26f, .slide = -1.8f, .attack = 0.1f)}},
    [GAG_SPLASH] = {0,
                    {TONE(NOISE, 1200, 0.45f, 0.5f, .slide = 2), TONE(SINE, 220, 0.12f, 0.45f, .slide = 2.2f),
                     TONE(SINE, 600, 0.06f, 0.2f, .slide = 1.2f, .delay = 0.13f)}},
    [GAG_QUACK] = {0,
                   {TONE(SAW, 620, 0.09f, 0.4f, .slide = -0.5f, .attack = 0.02f),
                    TONE(SAW, 560, 0.13f, 0.4f, .slide = -0.6f, .attack = 0.02f, .delay = 0.1f)}},
    // Two pitches that are close together beat, which makes a spring's wobble.
    [GAG_BOING] = {0,
                   {TONE(SAW, 190, 0.5f, 0.26f, .slide = 1.1f), TONE(SAW, 204, 0.5f, 0.26f, .slide = 1.1f),
                    TONE(SINE, 170, 0.1f, 0.4f, .slide = -1)}},
    [GAG_TWINKLE] = {0, {TONE(SINE, 3 * C6, 0.3f, 0.16f), TONE(SINE, 4 * C6, 0.4f, 0.14f, .delay = 0.05f)}},
    [GAG_YELP] = {0, {TONE(SAW, 520, 0.35f, 0.3f, .slide = 2, .attack = 0.03f, .brightness = 3000)}},
    [GAG_SQUELCH] = {0, {TONE(NOISE, 2400, 0.2f, 0.5f, .slide = -3), TONE(SQUARE, 420, 0.18f, 0.26f, .slide = -2.5f)}},
    [GAG_FLOP] = {0, {TONE(NOISE, 1500, 0.05f, 0.5f), TONE(SINE, 330, 0.12f, 0.45f, .slide = -1.5f)}},
    [GAG_SQUEAK] = {0,
                    {TONE(SAW, 1900, 0.45f, 0.12f, .slide = -0.6f, .attack = 0.1f),
                     TONE(SAW, 1935, 0.45f, 0.12f, .slide = -0.6f, .attack = 0.1f)}},
    [GAG_BUZZ] = {0,
                  {TONE(SAW, 330, 0.35f, 0.22f, .slide = 1.3f, .brightness = 7000),
                   TONE(SQUARE, 95, 0.35f, 0.18f, .brightness = 5000), TONE(NOISE, 6000, 0.3f, 0.2f)}},
    [GAG_INFLATE] = {0,
                     {TONE(SINE, 400, 0.34f, 0.3f, .slide = 1.8f, .attack = 0.25f),
                      TONE(NOISE, 1500, 0.34f, 0.2f, .slide = 1.5f, .attack = 0.25f)}},
    [GAG_RASPBERRY] = {0,
                       {TONE(SAW, 105, 0.7f, 0.36f, .slide = 0.9f, .attack = 0.04f, .brightness = 2200),
                        TONE(SAW, 131, 0.7f, 0.3f, .slide = 0.7f, .attack = 0.04f, .brightness = 2200),
                        TONE(NOISE, 900, 0.6f, 0.16f, .slide = 1)}},
    [GAG_TWEET] = {0,
                   {TONE(SINE, 3400, 0.07f, 0.16f, .slide = 0.6f),
                    TONE(SINE, 3400, 0.07f, 0.16f, .slide = 0.6f, .delay = 0.1f),
                    TONE(SINE, 4600, 0.12f, 0.16f, .slide = -0.6f, .delay = 0.24f)}},
    [GAG_TROMBONE] = {0,
                      {TONE(SAW, 466, 0.16f, 0.26f, .attack = 0.05f),
                       TONE(SAW, 440, 0.16f, 0.26f, .attack = 0.05f, .delay = 0.15f),
                       TONE(SAW, 415, 0.4f, 0.26f, .slide = -0.2f, .attack = 0.05f, .delay = 0.3f)}},
};

static const Recipe switch_click = {0,
                                    {TONE(NOISE, 2500, 0.03f, 0.3f), TONE(SQUARE, 300, 0.07f, 0.14f, .delay = 0.05f)}};
static const Recipe footstep = {0, {TONE(NOISE, 500, 0.06f, 0.2f, .slide = -1)}};

/// How one playing differs from its recipe.
typedef struct {
    float semitones, gain;
} Accent;

#define PLAIN ((Accent){0, 1})

static void play(Effects *effects, const Recipe *recipe, Accent accent)
{
    for (int i = 0; i < MOST_PARTS; i++) {
        Tone tone = recipe->parts[i];
        tone.hertz *= exp2f(accent.semitones / 12);
        tone.gain *= accent.gain;
        tones_play(&effects->tones, tone);
    }
}

/// Semitones up a pentatonic scale, whose notes all sound well together. It stops short of shrill.
static float scale_step(int step)
{
    static const float semitones[] = {0, 2, 5, 7, 9, 12, 14, 17, 19};
    return semitones[clamp_int(step, 0, COUNT_OF(semitones) - 1)];
}

static Accent accent_for(const Effects *effects, const World *world, const Event *event)
{
    int combo = score_multiplier(&world->score) - 1;
    switch (event->type) {
    case EVENT_COIN: return (Accent){scale_step(effects->coin_run + combo) - 5, 1};
    case EVENT_SWEEP: return (Accent){scale_step(world->tick / 3 % 6), 1};
    case EVENT_GRAZE: return (Accent){(float)combo, 1};
    case EVENT_JUMP: return (Accent){4 * (float)event->detail, 1};
    case EVENT_BOSS: return (Accent){event->detail < 0 ? -5 : 0, 1};
    case EVENT_TRICK: {
        bool is_flip = trick_is_turn((Trick)event->detail);
        return is_flip ? (Accent){scale_step(combo / 2 + event->count - 1), 1} : (Accent){-5, 0.6f};
    }
    case EVENT_LAND:
    case EVENT_BUMP:
    case EVENT_SPLASH:
        if (event->count) return PLAIN;
        return (Accent){0, lerp(0.2f, 1, share_between((float)event->value, 0, HARD_IMPACT))};
    default: return PLAIN;
    }
}

static const Recipe machine_recipes[] = {
    [MACHINE_STARTS] = {20, {TONE(SQUARE, 233, 0.12f, 0.09f), TONE(SQUARE, 233, 0.2f, 0.09f, .delay = 0.16f)}},
    [MACHINE_SLAMS] = {6, {TONE(SINE, 80, 0.35f, 0.45f, .slide = -1), TONE(NOISE, 700, 0.3f, 0.3f, .slide = -2)}},
    [MACHINE_LAUNCHES] = {0, {TONE(SAW, 110, 0.45f, 0.25f, .slide = 2.5f), TONE(NOISE, 500, 0.5f, 0.3f, .slide = 3)}},
};

static const Recipe *recipe_for(const Event *event)
{
    if (event->type == EVENT_MACHINE) return &machine_recipes[event->detail];
    if (event->type == EVENT_DRIFT) return &drift_recipes[clamp_int(event->detail, 1, COUNT_OF(drift_recipes)) - 1];
    if (event->type == EVENT_LAND && event->count) return &perfect_landing;
    if (event->type == EVENT_JUMP && event->value > 0) return &bounce_pad;
    if (event->type == EVENT_PICKUP && event->value == 0 && event->count == 0) return &switch_click;
    return &event_recipes[event->type];
}

static void observe_event(Effects *effects, const World *world, const Event *event)
{
    const Recipe *recipe = recipe_for(event);
    // A fall has struck nothing yet.
    if (effects->quiet_ticks[event->type] > 0 || (event->type == EVENT_CRASH && event->detail == CRASH_FALL)) return;
    effects->quiet_ticks[event->type] = recipe->quiet_ticks;
    play(effects, recipe, accent_for(effects, world, event));
    if (event->type == EVENT_COIN) {
        effects->coin_run++;
        effects->coin_run_ticks = COIN_RUN_TICKS;
    }
}

static void observe_feet(Effects *effects, const Motion *motion)
{
    if (motion->kind != VEHICLE_RUNNER || !motion->grounded) return;
    effects->stride += vec_length(motion->velocity) * TICK_SECONDS;
    if (effects->stride < STRIDE_LENGTH) return;
    effects->stride = 0;
    play(effects, &footstep, (Accent){3 * white_noise(&effects->tones.random), 1});
}

void effects_observe(Effects *effects, const World *world)
{
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) effects->quiet_ticks[type] -= effects->quiet_ticks[type] > 0;
    if (effects->coin_run_ticks > 0 && --effects->coin_run_ticks == 0) effects->coin_run = 0;
    bool is_great = fanfare_of(world) == FANFARE_GREAT;
    for (int i = 0; is_great && i < COUNT_OF(great_moment); i++) play(effects, &great_moment[i], PLAIN);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        // A great moment's sound takes the place of the lesser tunes.
        if (!is_great || (event->type != EVENT_TRICK && event->type != EVENT_LAND))
            observe_event(effects, world, event);
    }
    observe_feet(effects, &world->player.motion);
}

void effects_play_gag(Effects *effects, GagSound sound)
{
    play(effects, &gag_recipes[sound], PLAIN);
}

void effects_play(Effects *effects, Sound sound)
{
    play(effects, &menu_recipes[sound], PLAIN);
}
