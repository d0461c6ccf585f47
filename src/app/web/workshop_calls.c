// Practice, sectors, comparing runs, a world in one go, and clips: web/bridge/calls/workshop.js.

#include "app/speaker.h"
#include "app/web/bridge.h"
#include "game/replay/ending.h"
#include "game/replay/sectors.h"

BRIDGE_CALL(practise)
{
    if (!args->on) return seat_reopen(app_seat(), store_view(store_home()), &call->error);
    seat_stop_watching(app_seat());
    ride_practise(app_ride());
    return true;
}

static const Replay *authors_run(void)
{
    Autoplay *run = page.bot_run;
    bool is_ready = page_bot_is_on_this_level() && run->recorder.replay.rider == RIDER_AUTHOR &&
                    recorder_is_over(&run->recorder, run->world);
    return is_ready ? autoplay_replay(run) : NULL;
}

BRIDGE_CALL(sectors)
{
    Ride *ride = app_ride();
    const Replay *run = ride_replay(ride), *best = page.former_best, *author = authors_run();
    if (!run) return error_set(&call->error, ERROR_NO_LEVEL_OPEN);
    // The content hash stands for the level, the rules and the vehicles.
    Replay traced = best ? *best : (Replay){0};
    traced.result = ending_trace(&traced, ride->session.course);
    best = traced.content == run->content && sector_count(&traced) == sector_count(run) ? &traced : NULL;
    int sum = 0;
    json_begin_object(reply, NULL);
    json_put_flag(reply, "hasAuthor", ride->session.course->level.author_run.ticks > 0);
    json_begin_list(reply, "rows");
    for (int i = 0; i < sector_count(run); i++) {
        const SectorBest *stored =
            save_find(store_view(store_home()), TABLE_SECTORS, &(SectorBest){run->content, i, 0});
        int record = sector_better(stored ? (int)stored->ticks : NO_SECTOR, sector_ticks(best, i));
        SectorStanding standing = sector_standing(run, i, record);
        sum = sum == NO_SECTOR || standing.least == NO_SECTOR ? NO_SECTOR : sum + standing.least;
        json_begin_object(reply, NULL);
        json_put_int(reply, "ticks", sector_ticks(run, i));
        sector_write(reply, "best", sector_ticks(best, i));
        sector_write(reply, "author", sector_ticks(author, i));
        json_put_flag(reply, "isLeast", standing.is_least);
        json_end_object(reply);
    }
    json_end_list(reply);
    sector_write(reply, "sumOfBest", sum);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(viewer_compare)
{
    Session *session = app_session();
    const Ghost *rival = ghosts_rival(&session->ghosts);
    if (!session->watched || !rival) return true;
    PaceComparison comparison = pace_compare((const Replay *[]){session->watched, rival->replay},
                                             (float[]){session->stretch, ghost_stretch(rival)}, session->course);
    json_begin_object(reply, NULL);
    json_put_float(reply, "step", comparison.step);
    for (int run = 0; run < 2; run++) {
        json_begin_list(reply, run == 0 ? "ours" : "theirs");
        for (int i = 0; i < PACE_POINTS; i++) json_put_rounded(reply, NULL, comparison.ticks[run][i], 2);
        json_end_list(reply);
    }
    json_begin_list(reply, "losses");
    for (int i = 0; i < comparison.loss_count; i++) {
        json_begin_object(reply, NULL);
        json_put_int(reply, "from", comparison.losses[i].from);
        json_put_int(reply, "to", comparison.losses[i].to);
        json_put_rounded(reply, "ticks", comparison.losses[i].ticks, 1);
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(world_record)
{
    const Save *save = store_view(store_home());
    if (world_run_is_open(save, args->world)) json_put_int(reply, NULL, world_run_best(save, args->world));
    return true;
}

BRIDGE_CALL(world_run)
{
    WorldRun *run = &page.world_run;
    if (args->has_start)
        *run = args->start > 0 ? world_run_start(store_view(store_home()), args->start, app_ride()->ticks_ridden)
                               : (WorldRun){0};
    if (run->world == 0) return true;
    json_begin_object(reply, NULL);
    json_put_int(reply, "world", run->world);
    json_put_string(reply, "level", run->level);
    json_put_int(reply, "finished", run->finished);
    json_put_int(reply, "count", LEVELS_IN_A_WORLD);
    json_put_int(reply, "ticks", run->level[0] != '\0' ? app_ride()->ticks_ridden - run->started : run->ticks);
    json_put_int(reply, "previous", run->previous);
    json_end_object(reply);
    return true;
}

enum { CLIP_SAMPLE_RATE = 48000 };

BRIDGE_CALL(clip_tape)
{
    speaker_use_tape(NULL);
    arena_free(&page.clip);
    if (!args->loaded) return true;
    Audio *tape = ARENA_NEW(&page.clip, Audio, 1);
    audio_start(tape, CLIP_SAMPLE_RATE);
    speaker_use_tape(tape);
    return true;
}

/// Plays and draws a sixtieth of a second at exactly this size, and returns its sound, left and right in turn.
const float *page_clip_frame(int width, int height)
{
    static Stereo sound[CLIP_SAMPLE_RATE / TICKS_PER_SECOND];
    page_size_canvas(width, height, 1);
    app_frame(1.0 / TICKS_PER_SECOND);
    speaker_render_tape(sound, COUNT_OF(sound));
    return (const float *)sound;
}
