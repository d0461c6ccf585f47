// The held frame of a great landing, the joke that each crash is given, and the limit on flashes.

#include "audio/audio.h"
#include "game/run/ride.h"
#include "render/flash.h"
#include "render/gags/gag.h"
#include "render/gpu/batches.h"
#include "render/scheme.h"
#include "sim/player.h"
#include "sim/snapshot.h"
#include "tests/support/riding.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

static Fanfare fanfare_for(int turns, bool is_perfect)
{
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100}");
    world_emit(rig->world, (Event){.type = EVENT_LAND, .detail = 1, .count = is_perfect});
    if (turns > 0) world_emit(rig->world, (Event){.type = EVENT_TRICK, .detail = TRICK_BACKFLIP, .count = turns});
    Fanfare fanfare = fanfare_of(rig->world);
    rig_close(rig);
    return fanfare;
}

static void a_lesser_landing_gets_a_lesser_fanfare(void **state)
{
    (void)state;
    assert_int_equal(fanfare_for(0, true), FANFARE_NONE);
    assert_int_equal(fanfare_for(1, false), FANFARE_NONE);
    assert_int_equal(fanfare_for(1, true), FANFARE_FINE);
    assert_int_equal(fanfare_for(2, false), FANFARE_FINE);
    assert_int_equal(fanfare_for(2, true), FANFARE_GREAT);
    assert_int_equal(fanfare_for(3, false), FANFARE_GREAT);
}

static void a_great_landing_holds_the_frame_and_leaves_the_run_as_it_was(void **state)
{
    (void)state;
    enum { TICKS = 420, STEPS_A_TICK = 4 };
    static Input inputs[TICKS + 1];
    Rig *rig = rig_built_in("01");
    Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_EXPERT, .seed = 1});
    int great_tick = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rig_step(rig, inputs[tick] = bot_input(bot, rig->world, rig->course));
        if (fanfare_of(rig->world) == FANFARE_GREAT) great_tick = rig->world->tick;
    }
    assert_true(great_tick > 0);
    for (int holds = 0; holds <= 1; holds++) {
        Ride *ride = riding_open("01", NULL);
        const World *world = ride->session.world;
        ride->holds_frames = holds;
        double seconds = 0, held = 0, step = 1.0 / TICKS_PER_SECOND / STEPS_A_TICK;
        for (int given = -1; world->tick < TICKS; seconds += step) {
            if (given < world->tick) ride_set_input(ride, inputs[given = world->tick]);
            ride_advance(ride, step);
            if (world->tick == great_tick) held += step;
        }
        assert_between(held, holds ? 0.2 : 0.01, holds ? 0.25 : 0.025);
        assert_between(seconds - (double)TICKS / TICKS_PER_SECOND, holds ? 0.4 : -0.02, holds ? 0.7 : 0.02);
        assert_int_equal(world_hash(world), world_hash(rig->world));
        assert_null(ride_unranked_reason(ride));
        ride_free(ride);
    }
    rig_close(rig);
}

/// A stage with no GL behind it.
static Stage stage_for(Rig *rig)
{
    static const Scheme scheme;
    Stage stage = {rig->course, rig->world, &scheme, .batches = batches_new(&rig->arena)};
    stage.batches->land = ARENA_NEW(&rig->arena, Land, 1);
    *stage.batches->land = land_make(&rig->arena, rig->course, 1);
    return stage;
}

typedef struct {
    Gag gag;
    unsigned sounds; // a bit for each that was heard
    int ticks_seen;  // on which an upright phone showed the joke
} Telling;

/// Rides straight on until a crash, and through it. Returns false if there is none.
static bool tell(Rig *rig, Telling *telling)
{
    Stage stage = stage_for(rig);
    Director director;
    Gag *gag = &telling->gag;
    *telling = (Telling){0};
    director_cut(&director, rig->world, rig->course);
    for (int tick = 0; tick < 1500 && rig->world->phase != PHASE_FINISHED; tick++) {
        Vec3 velocity = rig->motion->velocity;
        rig_step(rig, vehicle_straight_on(&rig->world->player));
        if (gag->is_playing && rig->world->phase != PHASE_CRASHED) return true;
        stage.player = *rig->motion;
        gag_step(gag, &stage, velocity);
        director.staged = gag->is_playing && gag->kind != MISHAP_TUMBLE ? &gag->shot : NULL;
        director_step(&director, rig->world, rig->course);
        if (!gag->is_playing) continue;
        telling->sounds |= 1u << gag->sound;
        Camera camera = director_camera(&director, rig->world, rig->course,
                                        &(View){.width = 375, .height = 553, .alpha = 1}, 0, 0, 300);
        telling->ticks_seen +=
            camera_sees(&camera, gag_place(gag, (float)(rig->world->phase_ticks + 1) * GAG_TICK_SECONDS), 0);
    }
    return false;
}

static void each_cause_has_its_joke_and_its_sound_and_the_camera_follows_it(void **state)
{
    (void)state;
    static const struct {
        const char *item;
        int count; // in a row, so that one of them strikes
        MishapKind kind, on_foot;
        GagSound sound;
    } causes[] = {
        {"'item':'hammer','seconds':1.3", 12, MISHAP_BATTED, MISHAP_BATTED, GAG_BONK},
        {"'item':'crusher','seconds':1.3,'width':0", 12, MISHAP_FLATTENED, MISHAP_FLATTENED, GAG_SQUELCH},
        {"'item':'saw','travel':0", 12, MISHAP_SPLIT, MISHAP_PRICKED, GAG_BUZZ},
        {"'item':'hazard','damage':100,'width':0", 1, MISHAP_PRICKED, MISHAP_PRICKED, GAG_YELP},
        {"'item':'hazard','damage':100,'width':0,'tall':4", 1, MISHAP_SCORCHED, MISHAP_SCORCHED, GAG_BUZZ},
        {"'item':'respawn','width':0", 1, MISHAP_FALL, MISHAP_FALL, GAG_WHISTLE},
        {"'item':'front','speed':45,'lead':30,'length':300", 1, MISHAP_FROZEN, MISHAP_FROZEN, GAG_SQUEAK},
    };
    int splashes = 0;
    for (int i = 0; i < COUNT_OF(causes) * VEHICLE_KIND_COUNT; i++) {
        int cause = i / VEHICLE_KIND_COUNT, vehicle = i % VEHICLE_KIND_COUNT;
        char items[1200] = "";
        for (int n = 0; n < causes[cause].count; n++)
            snprintf(items + strlen(items), sizeof items - strlen(items), "%s{%s,'at':%d}", n ? "," : "",
                     causes[cause].item, 12 + 17 * n);
        Rig *rig = rig_track(vehicle_kind_names[vehicle], "{'piece':'straight','length':400,'items':[%s]}", items);
        Telling telling;
        MishapKind kind = vehicle == VEHICLE_RUNNER ? causes[cause].on_foot : causes[cause].kind;
        bool is_heard =
            tell(rig, &telling) && (kind != causes[cause].kind || telling.sounds >> causes[cause].sound & 1);
        if (!is_heard || telling.gag.kind != kind || telling.ticks_seen < CRASH_TICKS - 5)
            fail_msg("%s, %s: joke %d, sounds %x, seen on %d ticks", vehicle_kind_names[vehicle], causes[cause].item,
                     telling.gag.kind, telling.sounds, telling.ticks_seen);
        if (kind == MISHAP_BATTED) {
            // Beside some of these hammers there is only land.
            assert_between(vec_distance(telling.gag.from, telling.gag.to), 19, 60);
            assert_true(telling.sounds >> (telling.gag.is_wet ? GAG_SPLASH : GAG_BOING) & 1);
            splashes += telling.gag.is_wet;
        }
        rig_close(rig);
    }
    assert_true(splashes >= 2);
}

static void a_high_wall_takes_a_splat(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':200,'items':["
                                 "{'item':'block','at':120,'length':3,'tall':5,'width':0}]}");
    Telling telling;
    assert_true(tell(rig, &telling));
    assert_int_equal(telling.gag.kind, MISHAP_SPLAT);
    assert_between(telling.gag.from.x, 118, 118.5);
    rig_close(rig);
}

static void every_joke_sound_is_loud_enough_to_hear_and_is_soon_over(void **state)
{
    (void)state;
    enum { RATE = 24000 };
    static Audio audio;
    static Stereo frames[RATE];
    for (GagSound sound = GAG_SILENT + 1; sound < GAG_SOUND_COUNT; sound++) {
        memset(&audio, 0, sizeof audio);
        audio_start(&audio, RATE);
        effects_play_gag(&audio.effects, sound);
        audio_render(&audio, (Mix){.effects = 1}, frames, RATE);
        float peak = 0;
        for (int i = 0; i < RATE; i++) peak = greater(peak, fabsf(frames[i].left));
        assert_between(peak, 0.1, 0.9);
        assert_int_equal(audio.effects.tones.count, 0);
    }
}

static void nothing_may_flash_over_three_times_a_second_or_under_reduced_motion(void **state)
{
    (void)state;
    enum { SECONDS = 10 };
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100}");
    for (int is_reduced = 0; is_reduced <= 1; is_reduced++) {
        Stage stage = stage_for(rig);
        stage.view.reduced_motion = is_reduced;
        int flashes = 0, beats = 0;
        float last = 0;
        for (rig->world->tick = 1; rig->world->tick <= SECONDS * TICKS_PER_SECOND; rig->world->tick++) {
            stage.time = (float)rig->world->tick * TICK_SECONDS;
            float beat = flash_beat(&stage, 12, 0);
            flashes += flash_claim(&stage);
            beats += beat > 0 && last <= 0;
            last = beat;
        }
        assert_between(flashes, is_reduced ? 0 : 2 * SECONDS, is_reduced ? 0 : 3 * SECONDS);
        assert_between(beats, is_reduced ? 0 : 2 * SECONDS, is_reduced ? 0 : 3 * SECONDS);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesser_landing_gets_a_lesser_fanfare),
        cmocka_unit_test(a_great_landing_holds_the_frame_and_leaves_the_run_as_it_was),
        cmocka_unit_test(each_cause_has_its_joke_and_its_sound_and_the_camera_follows_it),
        cmocka_unit_test(a_high_wall_takes_a_splat),
        cmocka_unit_test(every_joke_sound_is_loud_enough_to_hear_and_is_soon_over),
        cmocka_unit_test(nothing_may_flash_over_three_times_a_second_or_under_reduced_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
