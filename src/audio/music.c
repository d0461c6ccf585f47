#include "audio/music.h"

enum { STEPS_PER_BAR = 16, BARS_PER_PHRASE = 4, PHRASES = 4, SCALE_NOTES = 7, OCTAVE = 12 };

#define ECHO_STEPS 3.0f
#define ECHO_GAIN 0.3f

/// In a line, a hex digit is a step of the scale, '-' holds the note before it, and '.' is a rest.
typedef struct {
    float beats_per_minute;
    int key;                     // the MIDI note of the bass's lowest step
    const int *scale;            // semitones
    int chords[BARS_PER_PHRASE]; // the step that each bar's chord stands on
    const char *drums;           // a bar of sixteenths: k kick, s snare, h hat, o open hat
    const char *bass, *ripple;   // a bar of sixteenths each, counted from the chord
    Wave voice;                  // of the tune
    const char *verse, *answer;  // four bars of eighths each, counted from the key
} Song;

static const int major[SCALE_NOTES] = {0, 2, 4, 5, 7, 9, 11};
static const int minor[SCALE_NOTES] = {0, 2, 3, 5, 7, 8, 10};
static const int dorian[SCALE_NOTES] = {0, 2, 3, 5, 7, 9, 10};
static const int lydian[SCALE_NOTES] = {0, 2, 4, 6, 7, 9, 11};

static const Song songs[THEME_COUNT] = {
    [THEME_HARBOUR] = {132,
                       36,
                       major,
                       {0, 4, 5, 3},
                       "k.h.s.h.k.kos.hh",
                       "0-.0..7.0-.0.47.",
                       "0.4.7.4.2.4.7.9.",
                       WAVE_SQUARE,
                       "4.47.4.21.46-.4.5.79.7.57-5-3-4-",
                       "9-8-7.4.8-6-4.6.7-9-7.5.5.7.8---"},
    [THEME_CANYON] = {140,
                      38,
                      dorian,
                      {0, 6, 3, 0},
                      "k.hks.h.k.hks.o.",
                      "0.000.000.004.7.",
                      "7..4..0.7..4..2.",
                      WAVE_SAW,
                      "0.24-.2.6-.41-..3.57-.5.4---2.0.",
                      "7-.7.64.6-.6.41.5-3-5-7-7---...."},
    [THEME_FOREST] = {116,
                      33,
                      minor,
                      {0, 5, 2, 6},
                      "k.h.s..k.hk.s.h.",
                      "0--.....4-0-..7.",
                      "0247.4.20247.9.7",
                      WAVE_SINE,
                      "4--2..0.5--7..2.6--4..2.1-3-6---",
                      "7--9..7.7--5..2.4-6-9-6-8---6---"},
    [THEME_PEAK] = {126,
                    41,
                    lydian,
                    {0, 1, 0, 4},
                    "k.o.s.o.k.o.s.oh",
                    "0-.0-.0-4-.4-.7.",
                    "7.9.b.9.7.4.7.9.",
                    WAVE_SINE,
                    "7.4.2.4.8.5.3.5.9.7.4.7.8-6-4---",
                    "9--7--4.a--8--5.9-7-9-b-8-----.."},
    [THEME_CITY] = {148,
                    33,
                    minor,
                    {0, 0, 5, 6},
                    "khohshohkhohshoh",
                    "0.770.770.770.47",
                    "0470470470479742",
                    WAVE_SAW,
                    "7.7.4.6.7.9.7.4.5.5.2.7.6.8.6.3.",
                    "9-8-7-4-7---.4679-7-5-7-8---6---"},
};

void music_set_theme(Music *music, Theme theme)
{
    if (theme == music->theme) return;
    music->theme = theme;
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
static void play_layers(Music *music, const Song *song, int beat, int chord)
{
    static const char arpeggio[] = "0247024702479742";
    float length = step_seconds(song);
    if (music->layers >= 1 && song->drums[beat] == '.') play_drum(&music->rhythm, 'h');
    if (music->layers >= 2)
        play_line(&music->melody, song, arpeggio + beat, chord, 3,
                  (Tone){WAVE_SAW, .seconds = 0.6f * length, .gain = 0.06f, .brightness = 4200});
    for (int i = 0; music->layers >= 3 && beat % 4 == 2 && i < 3; i++)
        tones_play(&music->rhythm,
                   (Tone){WAVE_SQUARE, step_hertz(song, chord + 2 * i, 2), 1.5f * length, 0.06f, .brightness = 3000});
}

static void play_step(Music *music, const Song *song, bool driving)
{
    int beat = music->step % STEPS_PER_BAR;
    int bar = music->step / STEPS_PER_BAR % BARS_PER_PHRASE;
    int phrase = music->step / STEPS_PER_BAR / BARS_PER_PHRASE;
    int chord = song->chords[bar];
    float length = step_seconds(song);

    if (beat == 0) play_chord(&music->melody, song, chord);
    play_line(&music->rhythm, song, song->bass + beat, chord, 0,
              (Tone){WAVE_SAW, .seconds = length, .gain = driving ? 0.26f : 0.14f, .brightness = driving ? 900 : 400});
    play_line(
        &music->melody, song, song->ripple + beat, chord, 2,
        (Tone){WAVE_SQUARE, .seconds = length, .gain = 0.035f, .brightness = 1800, .pan = beat % 4 ? 0.5f : -0.5f});
    if (!driving) return;

    play_layers(music, song, beat, chord);
    bool is_fill = bar == BARS_PER_PHRASE - 1 && beat >= 13;
    play_drum(&music->rhythm, is_fill ? 's' : song->drums[beat]);
    // The tune rests for the first phrase, so that it is fresh when it returns.
    if (phrase == 0 || beat % 2 != 0) return;
    const char *tune = phrase == 2 ? song->answer : song->verse;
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
    const Song *song = &songs[music->theme];
    music->until_step -= block_seconds(block) * block->pitch;
    if (music->until_step <= 0) {
        play_step(music, song, driving);
        music->step = (music->step + 1) % (STEPS_PER_BAR * BARS_PER_PHRASE * PHRASES);
        music->until_step += step_seconds(song);
    }
    tones_render(&music->melody, block);
    add_echo(music, song, block);
    tones_render(&music->rhythm, block);
}
