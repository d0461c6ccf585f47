#include "game/party/party.h"

#include "game/career/campaign.h"
#include "game/career/outrun.h"
#include "save/tables/ledger.h"

#include <stdio.h>
#include <string.h>

Party party_new(PartyFormat format, int player_count)
{
    return (Party){.format = format,
                   .player_count = format == PARTY_TURNS ? clamp_int(player_count, 2, MOST_PARTY_PLAYERS) : 2};
}

static void nth_campaign_level(int index, char level[NAME_SIZE])
{
    campaign_level_id(1 + index / LEVELS_IN_A_WORLD, index % LEVELS_IN_A_WORLD, level);
}

/// One level from each fifth of those that are open, so that a cup grows harder. It always has the first five.
static void draw_cup(Party *party, const Save *save, uint32_t random)
{
    char level[NAME_SIZE], next[NAME_SIZE];
    int open = CUP_ROUNDS;
    for (nth_campaign_level(open - 1, level); campaign_next_level(save, level, next)[0]; open++)
        memcpy(level, next, NAME_SIZE);
    for (int round = 0; round < CUP_ROUNDS; round++) {
        int first = round * open / CUP_ROUNDS, count = (round + 1) * open / CUP_ROUNDS - first;
        nth_campaign_level(first + (int)(random % (uint32_t)count), party->levels[round]);
        random /= (uint32_t)count;
    }
    party->round = 0;
    for (int i = 0; i < party->player_count; i++) party->players[i].points = party->players[i].wins = 0;
}

bool party_next_round(Party *party, const Save *save, const char *level, uint32_t random)
{
    char id[NAME_SIZE];
    if (party->format == PARTY_OUTRUN) {
        outrun_of_chance(random, party->levels[0]);
    } else if (party->format != PARTY_CUP) {
        if (!level_known_id(level, id) || !campaign_is_unlocked(save, id)) return false;
        memcpy(party->levels[0], id, NAME_SIZE);
    } else if (!party->levels[0][0] || party_cup_is_over(party)) {
        draw_cup(party, save, random);
    } else if (party_round_is_over(party)) {
        party->round++;
    }
    party->ridden = party->coins = 0;
    return true;
}

const char *party_level(const Party *party)
{
    return party->levels[party->round];
}

bool party_round_is_over(const Party *party)
{
    return party->ridden == party->player_count;
}

bool party_cup_is_over(const Party *party)
{
    return party->format == PARTY_CUP && party->round == CUP_ROUNDS - 1 && party_round_is_over(party);
}

/// As in any run, only the coins of one that came to its end are kept.
static void pay(Party *party, Store *store, const PartyPlayer *player, const Replay *replay)
{
    if (player->run.ending == ROUND_UNFINISHED) return;
    Arena arena = {0};
    Replay *named = replay_copy(&arena, replay);
    memcpy(named->name, player->name, TEXT_SIZE);
    int64_t before = ledger_wallet(store_view(store));
    store_record_run(store, &(Save){.arena = &arena}, player->run.coins, named, replay_write(&arena, named).data);
    party->coins += (int)(ledger_wallet(store_view(store)) - before);
    arena_free(&arena);
}

void party_record(Party *party, Store *store, RoundRun run, const Replay *replay)
{
    if (party_round_is_over(party)) return;
    PartyPlayer *players = party->players, *player = &players[party->ridden++];
    player->run = run;
    pay(party, store, player, replay);
    RoundRun runs[MOST_PARTY_PLAYERS];
    Placing placings[MOST_PARTY_PLAYERS];
    for (int i = 0; i < party->ridden; i++) runs[i] = players[i].run;
    round_judge(runs, party->ridden, placings);
    int winners = 0;
    for (int i = 0; i < party->ridden; i++) winners += placings[i].place == 1;
    for (int i = 0; i < party->ridden; i++) {
        players[i].placing = placings[i];
        if (!party_round_is_over(party)) continue;
        players[i].points += placings[i].points;
        players[i].wins += placings[i].place == 1 && winners == 1;
    }
}

int party_standing(const Party *party, int player)
{
    const PartyPlayer *own = &party->players[player];
    int place = 1;
    for (const PartyPlayer *other = party->players; other < party->players + party->player_count; other++)
        place += other->points != own->points ? other->points > own->points : other->wins > own->wins;
    return place;
}

bool party_begin_turn(const Party *party, Ride *ride, Error *error)
{
    Setup setup = setup_for_level(party_level(party));
    if (!ride_open(ride, &setup, error)) return false;
    ride->speed = 1;
    if (party->ridden == 0) ghosts_clear(&ride->session.ghosts);
    session_frame(&ride->session);
    return true;
}

void party_end_turn(Party *party, Store *store, Ride *ride)
{
    if (party_round_is_over(party)) return;
    int player = party->ridden;
    Arena arena = {0};
    Replay *replay = replay_copy(&arena, ride_replay(ride));
    const RunResult *result = &replay->result;
    RoundRun run = {.ending = !result->finished ? ROUND_UNFINISHED
                              : result->caught  ? ROUND_CAUGHT
                                                : ROUND_CROSSED,
                    .ticks = result->ticks,
                    .distance = max_int((int)ride->session.world->player.spot.distance, 0),
                    .score = result->score,
                    .coins = result->coins,
                    .faults = result->faults};
    party_record(party, store, run, replay);
    // Ghosts are told apart by their seals, and two players who ride exactly alike must still have one each.
    replay->seal += (Hash)player;
    Ghost *ghost = result->ticks > 0 ? ghosts_add(&ride->session.ghosts, replay, party->players[player].name) : NULL;
    if (ghost) ghost->colour = player;
    arena_free(&arena);
}
