// People who play at one screen: web/bridge/calls/party.js.

#include "app/web/bridge.h"
#include "game/career/riders.h"

#include <stdio.h>

static const char *const format_names[] = {"race", "cup", "outrun", "turns"};
static const Colour paints[MATCH_RACERS] = {0xff6a2b, 0x2f8dff}; // The page has lighter shades of them.

static Match *open_match(void)
{
    return app_scene_owner() == SCENE_SPLIT ? app_split()->match : NULL;
}

void page_set_racer(int racer, uint32_t actions, float stick_x, float stick_y, float brake, uint32_t buttons)
{
    if (!open_match()) return;
    Controls *controls = &app_split()->halves[racer != 0].controls;
    controls->keys = actions;
    controls->pad = (Pad){stick_x, stick_y, brake, 0, buttons};
    split_send_input(app_split(), racer != 0);
}

BRIDGE_CALL(party_new)
{
    int format = request_choice(call, args->format, format_names, PARTY_FORMAT_COUNT);
    if (format == PARTY_FORMAT_COUNT) return false;
    page.party = party_new((PartyFormat)format, args->players);
    return true;
}

BRIDGE_CALL(party_round)
{
    Party next = page.party;
    if (next.player_count == 0 || app_session()->state == SESSION_EMPTY ||
        !party_next_round(&next, store_view(store_home()), args->level, (uint32_t)args->random))
        return error_set(&call->error, ERROR_NO_LEVEL_OPEN);
    if (next.format != PARTY_TURNS && !app_show_split(party_level(&next), &call->error)) return false;
    page.party = next;
    return true;
}

BRIDGE_CALL(party_player)
{
    int player = clamp_int(args->player, 0, MOST_PARTY_PLAYERS - 1);
    char *name = page.party.players[player].name;
    if (snprintf(name, TEXT_SIZE, "%s", args->name) >= TEXT_SIZE) name[0] = '\0';
    Match *match = open_match();
    if (!match || player >= MATCH_RACERS) return true;
    app_split()->halves[player].looks = (Looks){
        .rider = clamp_int(args->rider, 0, RIDER_PRIZE_COUNT - 1), .paint = paints[player], .trail = paints[player]};
    match_set_help(match, player, args->help);
    return true;
}

BRIDGE_CALL(party_start)
{
    if (page.party.format == PARTY_TURNS) {
        seat_stop_watching(app_seat());
        return party_begin_turn(&page.party, app_ride(), &call->error);
    }
    if (!open_match()) return error_set(&call->error, ERROR_NO_LEVEL_OPEN);
    (args->replay ? match_replay : match_start)(open_match());
    return true;
}

BRIDGE_CALL(party_record)
{
    Match *match = open_match();
    if (page.party.format == PARTY_TURNS) party_end_turn(&page.party, store_home(), app_ride());
    if (match) match_stop(match);
    for (int i = 0; match && match->phase == MATCH_OVER && i < MATCH_RACERS; i++)
        party_record(&page.party, store_home(), match->racers[i].run, match_run(match, i));
    return true;
}

BRIDGE_CALL(party_end)
{
    if (page.party.format == PARTY_TURNS) ghosts_clear(&app_ride()->session.ghosts);
    page.party = (Party){0};
    return true;
}

static void put_run(JsonWriter *json, const RoundRun *run)
{
    static const char *const endings[] = {"unfinished", "caught", "lasted", "crossed"};
    json_put_string(json, "ending", endings[run->ending]);
    json_put_int(json, "tick", run->ticks);
    json_put_int(json, "distance", run->distance);
    json_put_int(json, "score", run->score);
    json_put_int(json, "coins", run->coins);
    json_put_int(json, "faults", run->faults);
    json_put_flag(json, "jumped", run->jumped);
}

BRIDGE_CALL(party)
{
    const Party *party = &page.party;
    if (party->player_count == 0) return true;
    json_begin_object(reply, NULL);
    json_put_string(reply, "format", format_names[party->format]);
    json_put_string(reply, "level", party_level(party));
    json_put_int(reply, "round", party->round + 1);
    json_put_int(reply, "rounds", party->format == PARTY_CUP ? CUP_ROUNDS : 1);
    json_put_int(reply, "ridden", party->ridden);
    json_put_int(reply, "coins", party->coins);
    json_begin_list(reply, "players");
    for (int i = 0; i < party->player_count; i++) {
        const PartyPlayer *player = &party->players[i];
        json_begin_object(reply, NULL);
        json_put_string(reply, "name", player->name);
        put_run(reply, &player->run);
        json_put_int(reply, "place", player->placing.place);
        json_put_int(reply, "gained", player->placing.points);
        json_put_flag(reply, "bonus", player->placing.bonus);
        json_put_int(reply, "points", player->points);
        json_put_int(reply, "wins", player->wins);
        json_put_int(reply, "standing", party_standing(party, i));
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(match)
{
    static const char *const phases[] = {"waiting", "counting", "racing", "over"};
    static const char *const states[] = {[SESSION_READY] = "ready", "riding", "finished"};
    const Match *match = open_match();
    if (!match) return true;
    json_begin_object(reply, NULL);
    json_put_string(reply, "phase", phases[match->phase]);
    json_put_int(reply, "count", match_count(match));
    json_put_int(reply, "leader", match->leader);
    json_put_int(reply, "length", (int)match->plain->course->track.length);
    json_begin_list(reply, "players");
    for (const Racer *racer = match->racers; racer < match->racers + MATCH_RACERS; racer++) {
        const World *world = racer->session.world;
        json_begin_object(reply, NULL);
        json_put_string(reply, "state", states[racer->session.state]);
        put_run(reply, &racer->run);
        json_put_string(reply, "vehicle", vehicle_kind_names[world->player.motion.kind]);
        json_put_rounded(reply, "side", world->player.spot.side, 2);
        json_put_flag(reply, "offered", racer->is_offered_jump);
        json_put_flag(reply, "landingHelp", racer->session.loaded->setup.loadout.landing_help);
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}
