#pragma once

// An evening of rounds among people at one screen: what is ridden next, the points so far, and the pay. Two players
// ride a round together, in a Match. Up to eight take turns on a Ride, against the ghosts of those before.
//
// A party pays coins into the one wallet and files its runs in the library. It sets no record, wins no medal and opens
// no level.

#include "game/party/points.h"
#include "game/run/ride.h"
#include "save/store/store.h"

enum { MOST_PARTY_PLAYERS = 8, CUP_ROUNDS = 5 };

typedef enum { PARTY_RACE, PARTY_CUP, PARTY_OUTRUN, PARTY_TURNS, PARTY_FORMAT_COUNT } PartyFormat;

typedef struct {
    char name[TEXT_SIZE];
    RoundRun run;    // in the last round
    Placing placing; // of that run, among those that have been ridden
    int points, wins;
} PartyPlayer;

typedef struct {
    PartyFormat format;
    PartyPlayer players[MOST_PARTY_PLAYERS];
    int player_count;
    char levels[CUP_ROUNDS][NAME_SIZE]; // a cup's. The other formats have only the first.
    int round;                          // of a cup, from 0
    int ridden;                         // how many have had their run in this round
    int coins;                          // that this round has paid
} Party;

/// A party with no points yet. Follow it with party_next_round.
Party party_new(PartyFormat format, int player_count);

/// Moves on to the cup's next round, or to a new cup after the last, or to a fresh Outrun course; `random` draws those.
/// A race and turns are on `level`, and are refused unless that is open.
bool party_next_round(Party *party, const Save *save, const char *level, uint32_t random);
const char *party_level(const Party *party);

/// Takes the next player's run, pays for it and files its replay. The last one's settles the round's points.
void party_record(Party *party, Store *store, RoundRun run, const Replay *replay);
bool party_round_is_over(const Party *party);
bool party_cup_is_over(const Party *party);

/// A player's place by their points so far, and then by their wins, from 1.
int party_standing(const Party *party, int player);

/// Puts the next player on the start line, on starter vehicles. The round's first has no ghosts.
bool party_begin_turn(const Party *party, Ride *ride, Error *error);
/// Records the run on the ride, finished or given up, and makes it a ghost for those who follow.
void party_end_turn(Party *party, Store *store, Ride *ride);
