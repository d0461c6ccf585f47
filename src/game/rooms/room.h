#pragma once

// The rules of a room: who is in it and who leads it, its rounds, their table and points, and the vote on the next.
//
// A Room is plain data with no clock of its own, so the server stores it as it is, and tells each call the time. A
// player is always named by the seat of the connection that spoke, and never by anything in a message.

#include "base/json_writer.h"
#include "base/random.h"
#include "game/rooms/live_riders.h"

typedef int64_t Millis; // since 1970

enum {
    ROOM_LAYOUT = 1, // Raise it when the structs below change. A room that was stored with another starts afresh.
    ROOM_SEATS = LIVE_SEATS,
    ROOM_SEATS_PER_KEY = 4, // for a player who tries a room out in several tabs
    ROOM_BANS = 32,
    ROOM_CHOICES = 4,
    ROOM_EMOTES = 6,
    NO_SEAT = -1,
    NO_VOTE = -1,
};

enum {
    ROOM_COUNTDOWN_MS = 3000,
    ROOM_CLOSING_MS = 1500,    // for finishes that are on their way when time runs out
    ROOM_VERIFYING_MS = 20000, // more, at most, for those that are being verified
    ROOM_PODIUM_MS = 20000,
    ROOM_LAST_LOOK_MS = 4000, // The podium stays for this long once everyone has voted.
    ROOM_GRACE_MS = 8000,     // A player whose connection drops keeps their place in the table, and the lead.
    ROOM_EMPTY_MS = 600000,   // An empty room is forgotten.
    ROOM_EMOTE_MS = 1000,     // between two of one player's
};

typedef enum { ROOM_LOBBY, ROOM_COUNTDOWN, ROOM_RACE, ROOM_CLOSING, ROOM_PODIUM } RoomPhase;

PLAIN_DATA_BEGIN
typedef struct {
    Hash tab;       // tells one of their pages from another
    Millis left_at; // when their connection dropped, or 0 while they have one
    Millis emoted_at;
    RunResult best; // in this round; not `finished` if there is none
    int32_t id;     // counts up as players join, so it is never reused; 0 for an empty seat
    int32_t points, gained;
    int32_t vote;
    int32_t emote, emotes; // their last, and how many they have sent
    Flag is_away;          // Their page is hidden.
    Flag is_verifying;
    char name[TEXT_SIZE];
    char tag[NAME_SIZE]; // The server makes it from their key.
} RoomPlayer;

/// A built-in level by its id, or with none, the host's track by its content.
typedef struct {
    char id[NAME_SIZE];
    Hash content;
} RoomLevel;

typedef struct {
    int32_t layout;
    int32_t phase;   // RoomPhase
    Millis now;      // as of the last call
    Millis ends_at;  // of this phase; 0 in the lobby
    int32_t round;   // from 1
    int32_t stage;   // counts up whenever everyone must open the level afresh
    int32_t seconds; // of a round
    int32_t last_id;
    Random random;
    int32_t ban_count;
    char bans[ROOM_BANS][NAME_SIZE]; // tags
    RoomLevel level;
    RoomLevel choices[ROOM_CHOICES]; // on the podium
    RoomPlayer players[ROOM_SEATS];
} Room;
PLAIN_DATA_END

/// Why something was not done. The page has words for each.
typedef enum {
    ROOM_DONE,
    ROOM_FULL,
    ROOM_REMOVED,
    ROOM_NOT_HOST,
    ROOM_NOT_NOW,
    ROOM_MALFORMED,
    ROOM_OTHER_LEVEL,
} RoomAnswer;
extern const char *const room_answer_names[];

void room_start(Room *room, uint32_t seed, Millis now);

/// Call it first whenever anything happens, and at room_due. It ends the phases whose time is up.
void room_advance(Room *room, Millis now);
/// When the room will next change by itself, or 0 if it will not.
Millis room_due(const Room *room);
/// Call it on a room that was read from storage. `connected` has a bit for each seat that still has its connection.
/// The others get time to come back, and to send the finishes that they hold.
void room_wake(Room *room, uint32_t connected, Millis now);

/// Seats a player, or gives them back the seat and the points that they had. Of `who`, it takes the tag, the tab and
/// the name.
RoomAnswer room_join(Room *room, const RoomPlayer *who, int *seat);
/// The connection is lost, and may come back.
void room_drop(Room *room, int seat);

/// Whether they are connected, or were a moment ago.
bool room_is_here(const Room *room, int seat);
/// The seat of whoever has been here longest, or NO_SEAT.
int room_host(const Room *room);
/// From 1, by the best runs of this round, or 0 without one. A dead heat shares its place.
int room_place(const Room *room, int seat);

/// Has everyone open a level, with an empty table.
void room_open_stage(Room *room, RoomLevel level);
/// The same, with the countdown of a round.
void room_begin_round(Room *room, RoomLevel level);
void room_end_round(Room *room);

/// Says whether a finish on this stage is worth verifying. If so, the round waits for room_finish.
RoomAnswer room_expect_finish(Room *room, int seat, int stage);
/// `result` is that of a verified, ranked run on starter vehicles and `level`, or NULL if the run was refused.
RoomAnswer room_finish(Room *room, int seat, int stage, const RoomLevel *level, const RunResult *result);
