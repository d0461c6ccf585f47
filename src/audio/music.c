#include "audio/music.h"

#include "audio/songs.h"

#include <ctype.h>
#include <string.h>

enum { OCTAVE = 12, PHRASE_STEPS = STEPS_PER_BAR * BARS_PER_PHRASE };

#define ECHO_STEPS 3.0f
#define ECHO_GAIN 0.3f

void music_set_song(Music *music, int song)
{
    if (song == music->song) return;
    music->song = song;
    music->step = 0;
}

static float step_seconds(const Song *song)
{
    return 60 / song->beats_per_minute / 4;
}

static float step_hertz(const Song *song, int step, int octaves)
{
    int note = song->key + song->scale[step % SCALE_NOTES] + OCTAVE * (octaves + step / SCALE_NOTES);
    return note_hertz((float)note);
}

/// Plays the note at `line`, if one starts there. `tone.seconds` is the length of one of the line's places.
static void play_line(Tones *tones, const Song *song, const char *line, int from_step, int octaves, Tone tone)
{
    if (*line == '.' || *line == '-') return;
    int places = 1;
    while (line[places] == '-') places++;
    int step = *line <= '9' ? *line - '0' : *line - 'a' + 10;
    tone.hertz = step_hertz(song, from_step + step, octaves);
    tone.seconds *= (float)places + 0.9f; // it rings on under the next
    tones_play(tones, tone);
}

static void play_drum(Tones *tones, char drum)
{
    if (drum == 'k' || drum == 's') {
        tones_play(tones, (Tone){WAVE_SINE, 160, 0.16f, drum == 'k' ? 0.42f : 0.26f, .slide = -2.2f});
    }
    if (drum == 's') tones_play(tones, (Tone){WAVE_NOISE, 2400, 0.17f, 0.24f, .slide = -0.5f});
    if (drum == 'h') tones_play(tones, (Tone){WAVE_NOISE, 9000, 0.04f, 0.055f, .pan = 0.3f});
    if (drum == 'o') tones_play(tones, (Tone){WAVE_NOISE, 8000, 0.14f, 0.055f, .pan = -0.3f});
}

static void play_chord(Tones *tones, const Song *song, int chord)
{
    float bar = STEPS_PER_BAR * step_seconds(song);
    for (int i = 0; i < 3; i++) {
        float hertz = step_hertz(song, (chord + 2 * i) % SCALE_NOTES, 2);
        tones_play(tones, (Tone){WAVE_SAW, hertz, 1.6f * bar, 0.05f, .attack = 0.2f * bar, .brightness = 1100,
                                 .pan = 0.6f * (float)(i - 1)});
    }
}

/// Racing hats, then an arpeggio, then stabs on the off beats.
static void play_layers(Music *music, const Song *song, char drum, int beat, int chord)
{
    static const char arpeggio[] = "0247024702479742";
    float length = step_seconds(song);
    if (music->layers >= 1 && drum == '.') play_drum(&music->rhythm, 'h');
    if (music->layers >= 2)
        play_line(&music->melody, song, arpeggio + beat, chord, 3,
                  (Tone){WAVE_SAW, .seconds = 0.6f * length, .gain = 0.06f, .brightness = 4200});
    for (int i = 0; music->layers >= 3 && beat % 4 == 2 && i < 3; i++)
        tones_play(&music->rhythm,
                   (Tone){WAVE_SQUARE, step_hertz(song, chord + 2 * i, 2), 1.5f * length, 0.06f, .brightness = 3000});
}

static void play_step(Music *music, const Song *written, bool driving)
{
    const char *phrase = written->form + 2 * (music->step / PHRASE_STEPS);
    const SongSection *section = &written->sections[tolower(phrase[0]) - 'a'];
    Song shifted = *written, *song = &shifted;
    shifted.key += isupper(phrase[0]) ? 2 : 0;
    int beat = music->step % STEPS_PER_BAR;
    int bar = music->step / STEPS_PER_BAR % BARS_PER_PHRASE;
    int chord = section->chords[bar] - '0';
    float length = step_seconds(song);

    if (beat == 0) play_chord(&music->melody, song, chord);
    play_line(&music->rhythm, song, section->bass + beat, chord, 0,
              (Tone){WAVE_SAW, .seconds = length, .gain = driving ? 0.26f : 0.14f, .brightness = driving ? 900 : 400});
    play_line(
        &music->melody, song, section->ripple + beat, chord, 2,
        (Tone){WAVE_SQUARE, .seconds = length, .gain = 0.035f, .brightness = 1800, .pan = beat % 4 ? 0.5f : -0.5f});
    if (!driving) return;

    play_layers(music, song, section->drums[beat], beat, chord);
    bool is_fill = bar == BARS_PER_PHRASE - 1 && beat >= 13;
    if (phrase[1] != '~' || is_fill) play_drum(&music->rhythm, is_fill ? 's' : section->drums[beat]);
    if (phrase[1] == '.' || beat % 2 != 0) return;
    const char *tune = section->tunes[phrase[1] == '1'];
    float gain = song->voice == WAVE_SQUARE ? 0.075f : 0.115f;
    play_line(&music->melody, song, tune + (bar * STEPS_PER_BAR + beat) / 2, 0, 3,
              (Tone){song->voice, .seconds = 2 * length, .gain = gain, .attack = 0.008f, .brightness = 3200});
}

/// Each repeat crosses to the other ear.
static void add_echo(Music *music, const Song *song, const Block *block)
{
    int delay = min_int((int)(ECHO_STEPS * step_seconds(song) / block->period), ECHO_FRAMES - 1);
    for (int i = 0; i < block->count; i++) {
        Stereo past = music->echo[(music->echo_at + ECHO_FRAMES - delay) % ECHO_FRAMES];
        block->frames[i].left += past.right * ECHO_GAIN;
        block->frames[i].right += past.left * ECHO_GAIN;
        music->echo[music->echo_at] = block->frames[i];
        music->echo_at = (music->echo_at + 1) % ECHO_FRAMES;
    }
}

void music_render(Music *music, bool driving, const Block *block)
{
    const Song *song = &songs[music->song];
    music->until_step -= block_seconds(block) * block->pitch;
    if (music->until_step <= 0) {
        play_step(music, song, driving);
        music->step = (music->step + 1) % (PHRASE_STEPS * (int)strlen(song->form) / 2);
        music->until_step += step_seconds(song);
    }
    tones_render(&music->melody, block);
    add_echo(music, song, block);
    tones_render(&music->rhythm, block);
}
