#include "app/speaker.h"

#include <SDL.h>

enum { WANTED_RATE = 48000 };

#ifdef __EMSCRIPTEN__
enum { BUFFER_FRAMES = 2048 }; // the page's thread fills it, between frames
#else
enum { BUFFER_FRAMES = 512 };
#endif

static struct {
    SDL_AudioDeviceID device; // 0 until it opens
    bool tried;
    Audio audio;
    Mix mix;
    Audio *tape;
    float tape_rate;
} speaker = {.mix = {.music = 1, .effects = 1}};

static void fill(void *context, Uint8 *buffer, int size)
{
    (void)context;
    audio_render(&speaker.audio, speaker.mix, (Stereo *)buffer, size / (int)sizeof(Stereo));
}

void speaker_open(void)
{
    if (speaker.tried) return;
    speaker.tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted = {
        .freq = WANTED_RATE, .format = AUDIO_F32SYS, .channels = 2, .samples = BUFFER_FRAMES, .callback = fill};
    SDL_AudioSpec given;
    speaker.device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (speaker.device == 0) return;
    audio_start(&speaker.audio, given.freq);
    SDL_PauseAudioDevice(speaker.device, 0);
}

void speaker_close(void)
{
    if (speaker.device != 0) SDL_CloseAudioDevice(speaker.device);
    speaker.device = 0;
    speaker.tried = false;
}

static void lock(void)
{
    if (speaker.device != 0) SDL_LockAudioDevice(speaker.device);
}

static void unlock(void)
{
    if (speaker.device != 0) SDL_UnlockAudioDevice(speaker.device);
}

void speaker_cut(const World *world, const Course *course)
{
    lock();
    audio_cut(speaker.tape ? speaker.tape : &speaker.audio, world, course);
    unlock();
}

void speaker_observe(const World *world, const Course *course, GagSound gag)
{
    if (speaker.device == 0 && !speaker.tape) return;
    lock();
    Audio *audio = speaker.tape ? speaker.tape : &speaker.audio;
    audio_observe(audio, world, course);
    effects_play_gag(&audio->effects, gag);
    unlock();
}

void speaker_cut_side(int side, const World *world, const Course *course)
{
    lock();
    audio_cut_side(&speaker.audio, side, world, course);
    unlock();
}

void speaker_observe_side(int side, const World *world, const Course *course, GagSound gag)
{
    if (speaker.device == 0) return;
    lock();
    audio_observe_side(&speaker.audio, side, world, course);
    effects_play_gag(side == 0 ? &speaker.audio.effects : &speaker.audio.second.effects, gag);
    unlock();
}

void speaker_play(Sound sound)
{
    if (speaker.device == 0) return;
    lock();
    audio_play(&speaker.audio, sound);
    unlock();
}

void speaker_set_volumes(float music, float effects)
{
    lock();
    speaker.mix.music = music;
    speaker.mix.effects = effects;
    unlock();
}

void speaker_set_rate(float rate)
{
    lock();
    speaker.tape_rate = rate;
    speaker.mix.rate = speaker.tape ? 0 : rate;
    unlock();
}

void speaker_set_muted(bool muted)
{
    lock();
    speaker.mix.muted = muted;
    unlock();
}

void speaker_use_tape(Audio *tape)
{
    speaker.tape = tape;
}

void speaker_render_tape(Stereo *frames, int count)
{
    audio_render(speaker.tape, (Mix){.music = 1, .effects = 1, .rate = speaker.tape_rate}, frames, count);
}
