#include "audio/ride.h"

#include "sim/bullets/front.h"

#define FAST 32.0f    // m/s at which tyres and wind are at their usual loudest
#define EARSHOT 45.0f // m
#define FADE_SECONDS 0.04f
#define SQUEAL_HERTZ 1150.0f
#define CRACKLES_PER_SECOND 260.0f // on the grittiest ground, at speed

typedef struct {
    float idle_hertz, limit_hertz; // firings a second
    float gain;
    float rumble;    // of the octave below
    float roughness; // how much one firing differs from the next
    float overtones; // how many get through at full throttle
} EngineVoice;

static const EngineVoice engines[VEHICLE_KIND_COUNT] = {
    [VEHICLE_BIKE] = {44, 205, 0.1f, 0.45f, 0.5f, 11},
    [VEHICLE_CAR] = {58, 250, 0.11f, 0.9f, 0.22f, 6},
    [VEHICLE_KART] = {78, 340, 0.085f, 0.12f, 0.35f, 9},
    [VEHICLE_RUNNER] = {60, 60, 0, 0, 0, 1},
};

typedef struct {
    float hertz; // the middle of its hiss, at speed
    float gain;
    float grit;    // loose stones or crystals that crackle
    float flutter; // how deeply it beats,
    float spacing; // and the metres between two beats
    float squeal;  // in a skid
} TyreVoice;

static const TyreVoice tyres[] = {
    [GRAIN_SMOOTH] = {520, 0.10f, 0, 0, 1, 1},         [GRAIN_STONES] = {1500, 0.13f, 1, 0, 1, 0},
    [GRAIN_MUD] = {240, 0.36f, 0.15f, 0.8f, 2.2f, 0},  [GRAIN_GRASS] = {3600, 0.07f, 0.05f, 0.3f, 1.3f, 0},
    [GRAIN_SNOW] = {900, 0.15f, 0.5f, 0.35f, 0.5f, 0}, [GRAIN_SAND] = {2300, 0.11f, 0, 0, 1, 0},
    [GRAIN_PLANKS] = {340, 0.34f, 0, 1, 0.9f, 0.4f},
};

void ride_sound_observe(RideSound *ride, const World *world, const Course *course)
{
    const Motion *motion = &world->player.motion;
    const Terrain *terrain = course->library->terrains[clamp_int(motion->terrain, 0, TERRAIN_ID_LIMIT - 1)];
    bool driven = world->phase == PHASE_RIDING;
    bool rolls = motion->grounded && motion->kind != VEHICLE_RUNNER;
    float skid = motion->stance == STANCE_DRIFT || motion->stance == STANCE_WALL_SLIDE ? 0.7f : 0;
    for (int i = 0; i < motion->wheel_count; i++) {
        if (motion->wheels[i].grounded) skid = greater(skid, motion->wheels[i].slip);
    }
    ride->cue = (RideCue){
        .vehicle = motion->kind,
        .grain = terrain != NULL ? terrain->sound : GRAIN_SMOOTH,
        .speed = vec_length(motion->velocity),
        .revs = world->phase == PHASE_CRASHED ? 0 : clamp(motion->revs, 0, 1),
        .load = driven ? clamp(motion->load, 0, 1) : 0,
        .rolling = rolls || motion->stance == STANCE_WALL_SLIDE ? 1 : 0,
        .skid = clamp(skid, 0, 1),
        .storm = front_nearness(world, course),
        .boosting = driven && motion->boost > 0,
        .raining = course->level.weather == WEATHER_RAIN,
    };
    for (int i = 0; i < world->race.rival_count; i++) {
        const Motion *rival = &world->race.rivals[i].motion;
        Vec3 offset = vec_sub(rival->position, motion->position), toward = vec_unit(offset, AXIS_X);
        float nearness = share_between(vec_length(offset), EARSHOT, 2), pan = vec_dot(toward, motion_right(motion));
        if (nearness * nearness <= ride->cue.rivals[pan > 0].nearness) continue;
        float closing = vec_dot(vec_sub(motion->velocity, rival->velocity), toward);
        ride->cue.rivals[pan > 0].vehicle = rival->kind;
        ride->cue.rivals[pan > 0].revs = clamp(rival->revs * (0.85f + 0.02f * (float)i) + 0.008f * closing, 0, 1.2f);
        ride->cue.rivals[pan > 0].nearness = nearness * nearness;
        ride->cue.rivals[pan > 0].pan = 0.8f * pan;
    }
}

static void add_to_both(Stereo *frame, float sample)
{
    frame->left += sample;
    frame->right += sample;
}

typedef struct {
    int vehicle;
    float volume, revs, load, pitch, pan;
} EngineCue;

static void render_engine(EngineSound *engine, Random *random, EngineCue cue, const Block *block)
{
    const EngineVoice *voice = &engines[cue.vehicle];
    float hertz = lerp(voice->idle_hertz, voice->limit_hertz, cue.revs) * cue.pitch;
    float level = cue.volume * voice->gain * (0.4f + 0.2f * cue.revs + 0.4f * cue.load);
    engine->level = glide(engine->level, level, FADE_SECONDS, block);
    engine->hertz = greater(glide(engine->hertz, hertz, 0.05f, block), 1);
    engine->load = glide(engine->load, cue.load, 0.08f, block);
    if (engine->level == 0) return;

    float overtones = voice->overtones * lerp(0.45f, 1, engine->load);
    filter_tune(&engine->filter, 220 + engine->hertz * overtones, 1.3f, block);
    // One turn of the phase is two firings, which gives the rumble its octave.
    float step = engine->hertz * block->pitch * block->period / 2;
    for (int i = 0; i < block->count; i++) {
        float phase = engine->phase = phase_advance(engine->phase, step);
        float firing = phase_advance(phase, phase);
        if (firing < 2 * step) engine->kick = 1 - voice->roughness * random_unit(random);
        float exhaust = white_noise(random) * (1 - firing) * voice->roughness;
        float pulse = saw_wave(firing, 2 * step) * engine->kick + voice->rumble * sine_wave(phase) + exhaust;
        filter_step(&engine->filter, saturate(pulse * (1.2f + engine->load)));
        block->frames[i].left += engine->filter.low * engine->level * (1 - cue.pan);
        block->frames[i].right += engine->filter.low * engine->level * (1 + cue.pan);
    }
}

static void render_tyres(RideSound *ride, float volume, const Block *block)
{
    const RideCue *cue = &ride->cue;
    const TyreVoice *voice = &tyres[cue->grain];
    float pace = lesser(cue->speed / FAST, 1.3f);
    float skid = cue->skid * share_between(cue->speed, 1, 8);
    float contact = volume * cue->rolling;
    ride->tyres.level = glide(ride->tyres.level, contact * voice->gain * (pace + skid), FADE_SECONDS, block);
    ride->tyres.squeal = glide(ride->tyres.squeal, contact * voice->squeal * skid * skid * 0.04f, FADE_SECONDS, block);
    ride->tyres.hertz = glide(ride->tyres.hertz, voice->hertz * (0.6f + 0.4f * pace), 0.08f, block);
    ride->tyres.grit = glide(ride->tyres.grit, voice->grit, 0.08f, block);
    ride->tyres.flutter = glide(ride->tyres.flutter, voice->flutter, 0.08f, block);
    if (ride->tyres.level == 0 && ride->tyres.squeal == 0) return;

    float period = block->period * block->pitch;
    float crackle_chance = CRACKLES_PER_SECOND * pace * period;
    filter_tune(&ride->tyres.filter, ride->tyres.hertz, 1.2f, block);
    for (int i = 0; i < block->count; i++) {
        float noise = white_noise(&ride->random);
        bool struck = random_unit(&ride->random) < crackle_chance;
        ride->tyres.crackle = struck ? 5 * ride->tyres.grit : greater(ride->tyres.crackle - 2500 * period, 0);
        ride->tyres.flutter_phase = phase_advance(ride->tyres.flutter_phase, cue->speed / voice->spacing * period);
        ride->tyres.squeal_phase = phase_advance(ride->tyres.squeal_phase, SQUEAL_HERTZ * (1 + 0.9f * noise) * period);
        float beat = 1 + ride->tyres.flutter * sine_wave(ride->tyres.flutter_phase);
        filter_step(&ride->tyres.filter, noise * (beat + ride->tyres.crackle));
        float squeal = sine_wave(ride->tyres.squeal_phase) * ride->tyres.squeal;
        add_to_both(&block->frames[i], ride->tyres.filter.band * ride->tyres.level + squeal);
    }
}

/// Wind, the roar of a boost and the hiss of rain. Each ear has its own noise, which makes it wide.
static void render_air(RideSound *ride, float volume, const Block *block)
{
    const RideCue *cue = &ride->cue;
    float pace = lesser(cue->speed / FAST, 1.6f);
    float level = pace * pace * (cue->rolling > 0 ? 0.06f : 0.12f) + (cue->boosting ? 0.12f : 0);
    float hertz = 300 + 500 * pace + (cue->boosting ? 700 : 0);
    if (cue->raining) {
        level += 0.025f;
        hertz += 1800;
    }
    ride->air.level = glide(ride->air.level, volume * level, volume > 0 ? 0.15f : FADE_SECONDS, block);
    ride->air.hertz = glide(ride->air.hertz, hertz, 0.2f, block);
    if (ride->air.level == 0) return;

    filter_tune(&ride->air.left, ride->air.hertz, 0.8f, block);
    filter_tune(&ride->air.right, ride->air.hertz, 0.8f, block);
    for (int i = 0; i < block->count; i++) {
        filter_step(&ride->air.left, white_noise(&ride->random));
        filter_step(&ride->air.right, white_noise(&ride->random));
        block->frames[i].left += ride->air.left.low * ride->air.level;
        block->frames[i].right += ride->air.right.low * ride->air.level;
    }
}

/// A rumble, and over it the rattle of hail, which thickens as the front closes in.
static void render_storm(RideSound *ride, float volume, const Block *block)
{
    float level = ride->storm.level = glide(ride->storm.level, volume * ride->cue.storm, 0.3f, block);
    if (level < 0.001f) return;
    filter_tune(&ride->storm.rumble, 70 + 160 * level, 1.2f, block);
    for (int i = 0; i < block->count; i++) {
        float noise = white_noise(&ride->random);
        filter_step(&ride->storm.rumble, noise);
        add_to_both(&block->frames[i], 1.6f * level * ride->storm.rumble.low);
        if (random_unit(&ride->random) < 700 * level * level * block->period)
            *(i % 2 ? &block->frames[i].left : &block->frames[i].right) += 0.3f * level * noise;
    }
}

void ride_sound_render(RideSound *ride, bool running, const Block *block)
{
    float volume = running ? 1 : 0;
    const RideCue *cue = &ride->cue;
    render_engine(&ride->engine, &ride->random,
                  (EngineCue){cue->vehicle, volume, cue->revs, cue->load, cue->boosting ? 1.12f : 1, 0}, block);
    for (int i = 0; i < HEARD_RIVALS; i++) {
        EngineCue rival = {cue->rivals[i].vehicle, 0.8f * volume * cue->rivals[i].nearness, cue->rivals[i].revs, 1, 1,
                           cue->rivals[i].pan};
        render_engine(&ride->rivals[i], &ride->random, rival, block);
    }
    render_tyres(ride, volume, block);
    render_air(ride, volume, block);
    render_storm(ride, running, block);
}
