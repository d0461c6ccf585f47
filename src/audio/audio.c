#include "audio/audio.h"

#include "sim/score.h"

#define CEILING 0.94f
#define MUSIC_GAIN 1.0f
#define EFFECTS_GAIN 1.4f
#define VOLUME_PER_SECOND 35.0f
#define NEAR_EAR 0.85f     // On a split screen, this much of a player's sound is on their side,
#define FAR_EAR 0.2f       // and this much on the other.
#define LOWEST_PITCH 0.62f // under focus

void audio_start(Audio *audio, int frames_per_second)
{
    audio->period = 1 / (float)frames_per_second;
}

/// A boss has its own, from its entrance until it has gone.
static int song_for(const World *world, const Course *course)
{
    const Boss *boss = &world->storm.boss;
    int foe = boss->state == BOSS_ABSENT ? FOE_FORTRESS : course->bullet_setup.emitters[boss->firing.emitter].foe;
    return foe == FOE_FORTRESS ? (int)course_theme_at(course, world->player.spot.distance) : THEME_COUNT + foe - 1;
}

void audio_cut(Audio *audio, const World *world, const Course *course)
{
    music_set_song(&audio->music, song_for(world, course));
    ride_sound_observe(&audio->ride, world, course);
    audio->effects.coin_run = 0;
    audio->under_way = audio->second.is_on = false;
}

void audio_observe(Audio *audio, const World *world, const Course *course)
{
    ride_sound_observe(&audio->ride, world, course);
    effects_observe(&audio->effects, world);
    music_set_song(&audio->music, song_for(world, course));
    audio->music.layers = score_multiplier(&world->score) / 2;
    audio->under_way = world->phase != PHASE_FINISHED;
}

void audio_cut_side(Audio *audio, int side, const World *world, const Course *course)
{
    if (side == 0)
        audio_cut(audio, world, course);
    else
        ride_sound_observe(&audio->second.ride, world, course);
    audio->second.is_on = true;
}

/// The music follows the first player's place on the course, and the better of the two combos.
void audio_observe_side(Audio *audio, int side, const World *world, const Course *course)
{
    if (side == 0) {
        audio_observe(audio, world, course);
        return;
    }
    ride_sound_observe(&audio->second.ride, world, course);
    effects_observe(&audio->second.effects, world);
    audio->music.layers = max_int(audio->music.layers, score_multiplier(&world->score) / 2);
    audio->under_way |= world->phase != PHASE_FINISHED;
}

void audio_play(Audio *audio, Sound sound)
{
    effects_play(&audio->effects, sound);
}

/// Hearing is nearer to the square of a slider's place than to the place itself.
static float gain_for(float volume, float full_gain, Mix mix)
{
    volume = clamp(volume, 0, 1);
    return mix.muted ? 0 : full_gain * volume * volume;
}

/// Moves the first player's sound, which is in the block, to the left, and adds the second player's on the right.
static void add_second_player(Audio *audio, bool running, const Block *first)
{
    float spread = audio->second.spread = glide(audio->second.spread, audio->second.is_on, 0.1f, first);
    if (spread == 0) return;
    Stereo second[BLOCK_FRAMES] = {0};
    Block block = *first;
    block.frames = second;
    ride_sound_render(&audio->second.ride, running && audio->second.is_on, &block);
    tones_render(&audio->second.effects.tones, &block);
    for (int i = 0; i < block.count; i++) {
        Stereo *frame = &first->frames[i];
        frame->left = frame->left * lerp(1, NEAR_EAR, spread) + second[i].left * FAR_EAR * spread;
        frame->right = frame->right * lerp(1, FAR_EAR, spread) + second[i].right * NEAR_EAR * spread;
    }
}

static void render_block(Audio *audio, Mix mix, Stereo *frames, int count)
{
    Stereo music[BLOCK_FRAMES] = {0}, effects[BLOCK_FRAMES] = {0};
    Block block = {music, count, audio->period, lerp(1, LOWEST_PITCH, audio->slowing)};
    bool running = mix.rate > 0;
    audio->slowing = glide(audio->slowing, running ? share_between(mix.rate, 1, FOCUS_PLAY_RATE) : 0, 0.1f, &block);

    float music_gain = gain_for(mix.music, MUSIC_GAIN, mix), effects_gain = gain_for(mix.effects, EFFECTS_GAIN, mix);
    if (music_gain > 0 || audio->music_gain > 0) music_render(&audio->music, running && audio->under_way, &block);
    block.frames = effects;
    ride_sound_render(&audio->ride, running, &block);
    tones_render(&audio->effects.tones, &block);
    add_second_player(audio, running, &block);

    float step = VOLUME_PER_SECOND * audio->period;
    for (int i = 0; i < count; i++) {
        float m = audio->music_gain = approach(audio->music_gain, music_gain, step);
        float e = audio->effects_gain = approach(audio->effects_gain, effects_gain, step);
        frames[i].left = CEILING * saturate(music[i].left * m + effects[i].left * e);
        frames[i].right = CEILING * saturate(music[i].right * m + effects[i].right * e);
    }
}

void audio_render(Audio *audio, Mix mix, Stereo *frames, int count)
{
    for (int done = 0; done < count; done += BLOCK_FRAMES) {
        render_block(audio, mix, frames + done, min_int(count - done, BLOCK_FRAMES));
    }
}
