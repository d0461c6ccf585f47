#include "audio/audio.h"
#include "sim/score.h"
#include "tests/support/rig.h"

#include "audio/songs.h"
#include <string.h>

enum { RATE = 24000, TICK_FRAMES = RATE / TICKS_PER_SECOND, MOST_FRAMES = 8 * RATE, BANDS = 14 };

#define EFFECTS_ONLY ((Mix){.effects = 1, .rate = 1})
#define EVENTS_ONLY ((Mix){.effects = 1})
#define MUSIC_ONLY ((Mix){.music = 1, .rate = 1})
#define EVERYTHING ((Mix){.music = 1, .effects = 1, .rate = 1})
#define FLAT_ROAD "{'piece':'straight','length':1500}"

static Audio audio;
static Stereo tape[MOST_FRAMES];

static void begin(const Rig *rig)
{
    memset(&audio, 0, sizeof audio);
    audio_start(&audio, RATE);
    audio_cut(&audio, rig->world, rig->course);
}

/// Records onto the start of the tape, and returns the count of frames.
static int record(Mix mix, float seconds)
{
    int count = (int)(seconds * RATE);
    audio_render(&audio, mix, tape, count);
    return count;
}

/// Lets the levels settle on the world as it stands, and then records.
static int record_steady(const Rig *rig, Mix mix, float seconds)
{
    begin(rig);
    audio_observe(&audio, rig->world, rig->course);
    record(mix, 0.7f);
    return record(mix, seconds);
}

static int record_event(Rig *rig, Event event)
{
    record(EVENTS_ONLY, 0.05f);
    rig->world->events[0] = event;
    rig->world->event_count = 1;
    audio_observe(&audio, rig->world, rig->course);
    return record(EVENTS_ONLY, 0.6f);
}

static float loudness(int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) sum += (double)(tape[i].left * tape[i].left);
    return (float)sqrt(sum / count);
}

static float peak(int count)
{
    float highest = 0;
    for (int i = 0; i < count; i++) {
        assert_true(isfinite(tape[i].left) && isfinite(tape[i].right));
        highest = greater(highest, greater(fabsf(tape[i].left), fabsf(tape[i].right)));
    }
    return highest;
}

/// The power at one frequency, by Goertzel's recurrence.
static double power_at(const Stereo *frames, int count, double hertz)
{
    double turn = 2 * cos((double)TAU * hertz / RATE), last = 0, before = 0;
    for (int i = 0; i < count; i++) {
        double next = (double)frames[i].left + turn * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - turn * last * before;
}

static double strongest_hertz(int count, double low, double high)
{
    double best = low, most = 0;
    for (int step = 0; low * pow(1.01, step) < high; step++) {
        double hertz = low * pow(1.01, step), power = power_at(tape, count, hertz);
        if (power > most) best = hertz, most = power;
    }
    return best;
}

/// Each half octave's share of the sound, from 80 Hz up.
typedef struct {
    double shares[BANDS];
} Timbre;

static Timbre timbre(int count)
{
    enum { SLICE = 256 };
    Timbre result = {0};
    double total = 0;
    for (int band = 0; band < BANDS; band++) {
        double hertz = 80 * pow(2, band / 2.0), power = 0;
        for (int at = 0; at + SLICE <= count; at += SLICE) power += power_at(tape + at, SLICE, hertz);
        total += result.shares[band] = sqrt(power);
    }
    for (int band = 0; band < BANDS; band++) result.shares[band] /= total;
    return result;
}

static void assert_all_differ(const Timbre *timbres, int count)
{
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            double difference = 0;
            for (int band = 0; band < BANDS; band++)
                difference += fabs(timbres[a].shares[band] - timbres[b].shares[band]);
            if (difference < 0.1) fail_msg("sounds %d and %d differ by only %g", a, b, difference);
        }
    }
}

static void a_whole_run_at_full_volume_is_heard_and_never_clips(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("01");
    Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_CASUAL, .seed = 1});
    begin(rig);
    while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 30 * TICKS_PER_SECOND) {
        rig_step(rig, bot_input(bot, rig->world, rig->course));
        audio_observe(&audio, rig->world, rig->course);
        audio_render(&audio, EVERYTHING, tape, TICK_FRAMES);
        assert_between(peak(TICK_FRAMES), 0.005, 0.95);
    }
    rig_close(rig);
}

static void every_event_at_once_still_does_not_clip(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    begin(rig);
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) rig->world->events[type] = (Event){.type = type, .value = 5000};
    rig->world->event_count = EVENT_TYPE_COUNT;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        audio_observe(&audio, rig->world, rig->course);
        assert_between(peak(record(EVERYTHING, TICK_SECONDS)), 0.01, 0.95);
    }
    rig_close(rig);
}

static void each_engine_rises_in_pitch_with_revs_and_has_its_own_voice(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    Timbre voices[VEHICLE_RUNNER];
    for (int kind = 0; kind < VEHICLE_RUNNER; kind++) {
        double last = 0;
        for (int step = 0; step <= 2; step++) {
            *rig->motion = (Motion){.kind = kind, .revs = (float)step / 2, .load = 1};
            int count = record_steady(rig, EFFECTS_ONLY, 0.25f);
            double hertz = strongest_hertz(count, 20, 1000);
            assert_between(hertz, last * 1.3, 1000);
            assert_between(loudness(count), 0.03, 0.3);
            voices[kind] = timbre(count);
            last = hertz;
        }
    }
    assert_all_differ(voices, COUNT_OF(voices));
    rig_close(rig);
}

static void an_engine_is_louder_under_load_and_stops_with_the_game(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    *rig->motion = (Motion){.revs = 0.6f};
    float coasting = loudness(record_steady(rig, EFFECTS_ONLY, 0.3f));
    rig->motion->load = 1;
    assert_between(loudness(record_steady(rig, EFFECTS_ONLY, 0.3f)), coasting * 1.4f, 1);
    record(EVENTS_ONLY, 0.5f);
    assert_true(peak(record(EVENTS_ONLY, 0.1f)) == 0);
    rig_close(rig);
}

static void each_grain_has_its_own_tyre_voice(void **state)
{
    (void)state;
    Timbre voices[GRAIN_PLANKS + 1];
    for (int grain = 0; grain < COUNT_OF(voices); grain++) {
        memset(&audio, 0, sizeof audio);
        audio_start(&audio, RATE);
        // The runner has no engine to drown them.
        audio.ride.cue = (RideCue){.vehicle = VEHICLE_RUNNER, .grain = grain, .speed = 15, .rolling = 1};
        record(EFFECTS_ONLY, 0.5f);
        int count = record(EFFECTS_ONLY, 1);
        assert_between(loudness(count), 0.005, 0.2);
        voices[grain] = timbre(count);
    }
    assert_all_differ(voices, COUNT_OF(voices));
}

static void tyres_take_their_voice_from_the_terrain_underneath(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':500,'terrain':'sand'}");
    rig_hold(rig, THROTTLE, 30);
    begin(rig);
    assert_int_equal(audio.ride.cue.grain, library_terrain(rig->library, "sand")->sound);
    rig_close(rig);
}

static void wind_grows_with_speed(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    *rig->motion = (Motion){.kind = VEHICLE_RUNNER, .velocity = vec(10, 0, 0)};
    float breeze = loudness(record_steady(rig, EFFECTS_ONLY, 0.3f));
    rig->motion->velocity = vec(35, 0, 0);
    assert_between(loudness(record_steady(rig, EFFECTS_ONLY, 0.3f)), greater(breeze * 4, 0.01f), 1);
    rig_close(rig);
}

static void every_event_sounds_without_a_click_and_ends_in_silence(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        begin(rig);
        int count = record_event(rig, (Event){.type = type, .detail = 1, .value = 500, .count = 1});
        if (peak(count) < 0.03f) fail_msg("%s is silent", event_names[type]);
        assert_between(fabsf(tape[0].left), 0, 0.02);
        record(EVENTS_ONLY, 1.5f);
        assert_true(peak(record(EVENTS_ONLY, 0.1f)) == 0);
    }
    rig_close(rig);
}

static void each_drift_level_has_its_own_sound(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    Timbre levels[3];
    for (int level = 1; level <= COUNT_OF(levels); level++) {
        begin(rig);
        levels[level - 1] = timbre(record_event(rig, (Event){.type = EVENT_DRIFT, .detail = level}));
    }
    assert_all_differ(levels, COUNT_OF(levels));
    rig_close(rig);
}

static void coins_in_a_row_rise_in_pitch_and_a_gap_starts_again(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    begin(rig);
    double pitches[5];
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        pitches[i] = strongest_hertz(record_event(rig, (Event){.type = EVENT_COIN}) / 4, 800, 4000);
        rig->world->event_count = 0;
        int gap = i == 3 ? 3 * TICKS_PER_SECOND : 10;
        for (int tick = 0; tick < gap; tick++) audio_observe(&audio, rig->world, rig->course);
    }
    for (int i = 1; i <= 3; i++) assert_between(pitches[i] / pitches[i - 1], 1.05, 1.3);
    assert_between(pitches[4] / pitches[0], 0.98, 1.02);
    rig_close(rig);
}

static void each_world_has_its_own_music(void **state)
{
    (void)state;
    static const char *const worlds[THEME_COUNT] = {"harbour", "canyon", "forest", "peak", "city"};
    static Stereo first[THEME_COUNT][RATE];
    for (int world = 0; world < THEME_COUNT; world++) {
        Rig *rig = rig_open("{'format':1,'vehicle':'bike','world':'%s','track':[" FLAT_ROAD "]}", worlds[world]);
        int count = record_steady(rig, MUSIC_ONLY, 2);
        assert_between(loudness(count), 0.04, 0.25);
        memcpy(first[world], tape, sizeof first[world]);
        for (int other = 0; other < world; other++)
            assert_memory_not_equal(first[world], first[other], sizeof first[0]);
        // No part of the loop falls silent or blares.
        for (int second = 0; second < 34; second++) {
            audio_render(&audio, MUSIC_ONLY, tape, RATE);
            assert_between(loudness(RATE), 0.04, 0.25);
        }
        rig_close(rig);
    }
}

static void every_song_is_whole_and_a_worlds_lasts_90_seconds(void **state)
{
    (void)state;
    for (const Song *song = songs; song < songs + SONG_COUNT; song++) {
        for (const char *phrase = song->form; *phrase; phrase += 2) {
            const SongSection *section = &song->sections[(*phrase | ' ') - 'a'];
            assert_int_equal(strlen(section->chords), BARS_PER_PHRASE);
            assert_int_equal(strlen(section->drums) + strlen(section->bass) + strlen(section->ripple),
                             3 * STEPS_PER_BAR);
            assert_int_equal(strlen(section->tunes[phrase[1] == '1']), BARS_PER_PHRASE * STEPS_PER_BAR / 2);
        }
        float seconds = (float)strlen(song->form) / 2 * BARS_PER_PHRASE * 4 * 60 / song->beats_per_minute;
        assert_between(seconds, song < songs + THEME_COUNT ? 90 : 40, 130);
    }
}

static void a_boss_brings_its_own_music_and_rivals_are_heard(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':900,'items':[{'item':'boss','who':'yeti'}]}");
    rig_hold(rig, THROTTLE, 2);
    assert_between(loudness(record_steady(rig, MUSIC_ONLY, 2)), 0.04, 0.25);
    assert_int_equal(audio.music.song, THEME_COUNT + FOE_YETI - 1);
    rig_close(rig);

    float heard[2];
    for (int rivals = 0; rivals <= 1; rivals++) {
        rig = rig_open("{'format':1,'vehicle':'kart','rivals':%d,'track':[" FLAT_ROAD "]}", 4 * rivals);
        rig_hold(rig, HANDS_OFF, 20);
        heard[rivals] = loudness(record_steady(rig, (Mix){.effects = 1, .rate = 1}, 0.5f));
        rig_close(rig);
    }
    assert_true(heard[1] > 1.2f * heard[0]);
}

static void music_drops_in_pitch_under_focus(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    // At the start line only the chords and the bass play, and the first bar keeps to one chord.
    begin(rig);
    double usual = strongest_hertz(record(MUSIC_ONLY, 0.8f), 30, 400);
    begin(rig);
    record((Mix){.rate = FOCUS_PLAY_RATE}, 1);
    double slowed = strongest_hertz(record((Mix){.music = 1, .rate = FOCUS_PLAY_RATE}, 0.8f / 0.62f), 30, 400);
    assert_between(slowed / usual, 0.55, 0.7);
    rig_close(rig);
}

static void muting_fades_to_exact_silence_and_volumes_are_separate(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", FLAT_ROAD);
    rig_hold(rig, THROTTLE, 60);
    float both = loudness(record_steady(rig, EVERYTHING, 0.5f));
    Mix muted = EVERYTHING;
    muted.muted = true;
    assert_true(peak(record(muted, 0.05f)) > 0);
    assert_true(peak(record(muted, 0.5f)) == 0);

    assert_between(loudness(record_steady(rig, MUSIC_ONLY, 0.5f)), 0.02, both);
    assert_between(loudness(record_steady(rig, EFFECTS_ONLY, 0.5f)), 0.02, both);
    assert_true(peak(record_steady(rig, (Mix){.rate = 1}, 0.5f)) == 0);
    rig_close(rig);
}

static void on_a_split_screen_each_engine_is_on_its_own_side(void **state)
{
    (void)state;
    Rig *rig = rig_open("{'format':1,'vehicle':'bike','track':[" FLAT_ROAD "]}");
    for (int revving = 0; revving < 2; revving++) {
        begin(rig);
        for (int side = 0; side < 2; side++) {
            rig->world->player.motion.revs = rig->world->player.motion.load = side == revving;
            audio_cut_side(&audio, side, rig->world, rig->course);
        }
        record(EFFECTS_ONLY, 0.7f);
        float power[2] = {0};
        for (int i = record(EFFECTS_ONLY, 0.3f) - 1; i >= 0; i--) {
            power[0] += tape[i].left * tape[i].left;
            power[1] += tape[i].right * tape[i].right;
        }
        assert_true(power[revving] > 3 * power[1 - revving]);
    }
    audio_cut(&audio, rig->world, rig->course);
    record(EFFECTS_ONLY, 2);
    for (int i = record(EFFECTS_ONLY, 0.1f) - 1; i >= 0; i--) assert_float_equal(tape[i].left, tape[i].right, 1e-3f);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_run_at_full_volume_is_heard_and_never_clips),
        cmocka_unit_test(every_event_at_once_still_does_not_clip),
        cmocka_unit_test(each_engine_rises_in_pitch_with_revs_and_has_its_own_voice),
        cmocka_unit_test(an_engine_is_louder_under_load_and_stops_with_the_game),
        cmocka_unit_test(each_grain_has_its_own_tyre_voice),
        cmocka_unit_test(tyres_take_their_voice_from_the_terrain_underneath),
        cmocka_unit_test(on_a_split_screen_each_engine_is_on_its_own_side),
        cmocka_unit_test(wind_grows_with_speed),
        cmocka_unit_test(every_event_sounds_without_a_click_and_ends_in_silence),
        cmocka_unit_test(each_drift_level_has_its_own_sound),
        cmocka_unit_test(coins_in_a_row_rise_in_pitch_and_a_gap_starts_again),
        cmocka_unit_test(each_world_has_its_own_music),
        cmocka_unit_test(every_song_is_whole_and_a_worlds_lasts_90_seconds),
        cmocka_unit_test(a_boss_brings_its_own_music_and_rivals_are_heard),
        cmocka_unit_test(music_drops_in_pitch_under_focus),
        cmocka_unit_test(muting_fades_to_exact_silence_and_volumes_are_separate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
