#include "game/rooms/room.h"

#include "game/career/campaign.h"
#include "game/career/outrun.h"
#include "game/party/points.h"

#include <string.h>

enum { USUAL_SECONDS = 180, WORLDS = 5, ROUNDS_IN_A_WORLD = 2 };

const char *const room_answer_names[] = {"done", "full", "removed", "not-host", "not-now", "malformed", "other-level"};

#define EACH_PLAYER(player, room) \
    for (__typeof__ (&(room)->players[0])(player) = (room)->players; (player) < (room)->players + ROOM_SEATS; \
         (player)++) \
        if ((player)->id != 0)

void room_start(Room *room, uint32_t seed, Millis now)
{
    *room = (Room){.layout = ROOM_LAYOUT, .now = now, .stage = 1, .seconds = USUAL_SECONDS, .random = {seed}};
    campaign_level_id(1, 0, room->level.id);
}

static bool is_connected(const RoomPlayer *player)
{
    return player->id != 0 && player->left_at == 0;
}

bool room_is_here(const Room *room, int seat)
{
    const RoomPlayer *player = &room->players[seat];
    return is_connected(player) || (player->id != 0 && room->now < player->left_at + ROOM_GRACE_MS);
}

int room_host(const Room *room)
{
    int host = NO_SEAT;
    for (int seat = 0; seat < ROOM_SEATS; seat++)
        if (room_is_here(room, seat) && (host == NO_SEAT || room->players[seat].id < room->players[host].id))
            host = seat;
    return host;
}

int room_place(const Room *room, int seat)
{
    const RunResult *best = &room->players[seat].best;
    if (!best->finished) return 0;
    int place = 1;
    EACH_PLAYER (other, room) place += other->best.finished && result_compare(&other->best, best) < 0;
    return place;
}

static void enter(Room *room, RoomPhase phase, Millis length)
{
    room->phase = (int32_t)phase;
    room->ends_at = length > 0 ? room->now + length : 0;
}

void room_open_stage(Room *room, RoomLevel level)
{
    room->level = level;
    room->stage++;
    EACH_PLAYER (player, room) {
        player->best = (RunResult){0};
        player->gained = 0;
        player->vote = NO_VOTE;
        player->is_verifying = false;
    }
}

void room_begin_round(Room *room, RoomLevel level)
{
    room_open_stage(room, level);
    room->round++;
    enter(room, ROOM_COUNTDOWN, ROOM_COUNTDOWN_MS);
}

void room_end_round(Room *room)
{
    enter(room, ROOM_CLOSING, ROOM_CLOSING_MS);
}

/// Two campaign levels, Outrun, and the same again. The levels come from later worlds as the rounds go by.
static void draw_choices(Room *room)
{
    memset(room->choices, 0, sizeof room->choices);
    int reach = LEVELS_IN_A_WORLD * min_int(1 + room->round / ROUNDS_IN_A_WORLD, WORLDS);
    for (int i = 0; i < 2; i++) {
        char *id = room->choices[i].id;
        do {
            int index = random_below(&room->random, reach);
            campaign_level_id(1 + index / LEVELS_IN_A_WORLD, index % LEVELS_IN_A_WORLD, id);
        } while (strcmp(id, room->level.id) == 0 || (i > 0 && strcmp(id, room->choices[0].id) == 0));
    }
    outrun_of_chance(random_next(&room->random), room->choices[2].id);
    room->choices[3] = room->level;
}

static void open_podium(Room *room)
{
    RoomPlayer *riders[ROOM_SEATS];
    RoundRun runs[ROOM_SEATS];
    Placing placings[ROOM_SEATS];
    int count = 0;
    EACH_PLAYER (player, room) {
        const RunResult *best = &player->best;
        player->is_verifying = false;
        if (!best->finished && !room_is_here(room, (int)(player - room->players))) continue;
        // Of those whom the storm caught, the farthest wins here, and not the one who lasted longest.
        RoundEnding ending = !best->finished ? ROUND_UNFINISHED : best->caught ? ROUND_CAUGHT : ROUND_CROSSED;
        runs[count] = (RoundRun){.ending = ending, .ticks = best->caught ? 0 : best->ticks, .distance = best->distance};
        riders[count++] = player;
    }
    if (count > 0) round_judge(runs, count, placings);
    for (int i = 0; i < count; i++) {
        riders[i]->gained = placings[i].points;
        riders[i]->points += placings[i].points;
    }
    draw_choices(room);
    enter(room, ROOM_PODIUM, ROOM_PODIUM_MS);
}

/// Chance breaks a tie. If nobody finished and nobody voted, nobody is playing, and the room goes back to its lobby.
static void close_podium(Room *room)
{
    int votes[ROOM_CHOICES] = {0};
    bool is_played = false;
    EACH_PLAYER (player, room) {
        if (player->vote != NO_VOTE) votes[player->vote]++;
        is_played |= player->vote != NO_VOTE || player->best.finished;
    }
    int chosen = 0, tied = 1;
    for (int i = 1; i < ROOM_CHOICES; i++) {
        if (votes[i] == 0 || votes[i] < votes[chosen]) continue;
        tied = votes[i] > votes[chosen] ? 1 : tied + 1;
        if (random_below(&room->random, tied) == 0) chosen = i;
    }
    if (is_played) {
        room_begin_round(room, room->choices[chosen]);
    } else {
        room_open_stage(room, room->level);
        enter(room, ROOM_LOBBY, 0);
    }
}

static Millis phase_due(const Room *room)
{
    bool waits = false;
    EACH_PLAYER (player, room) waits |= player->is_verifying && room->phase == ROOM_CLOSING;
    return room->ends_at + (waits ? ROOM_VERIFYING_MS : 0);
}

static Millis last_seen(const Room *room)
{
    Millis latest = 0;
    EACH_PLAYER (player, room) {
        Millis seen = is_connected(player) ? room->now : player->left_at;
        if (seen > latest) latest = seen;
    }
    return latest;
}

void room_advance(Room *room, Millis now)
{
    if (now > room->now) room->now = now;
    if (room->last_id > 0 && room->now >= last_seen(room) + ROOM_EMPTY_MS) room_start(room, room->random.state, now);
    if (room->phase == ROOM_LOBBY || room->now < phase_due(room)) return;
    // The next phase gets its whole time, however late this call is.
    switch ((RoomPhase)room->phase) {
    case ROOM_LOBBY: break;
    case ROOM_COUNTDOWN: enter(room, ROOM_RACE, (Millis)room->seconds * 1000); break;
    case ROOM_RACE: room_end_round(room); break;
    case ROOM_CLOSING: open_podium(room); break;
    case ROOM_PODIUM: close_podium(room); break;
    }
}

Millis room_due(const Room *room)
{
    Millis due = phase_due(room);
    bool has_listener = false;
    EACH_PLAYER (player, room) {
        Millis gone = player->left_at + ROOM_GRACE_MS;
        has_listener |= is_connected(player);
        if (!is_connected(player) && gone > room->now && (due == 0 || gone < due)) due = gone;
    }
    return has_listener ? due : 0;
}

void room_wake(Room *room, uint32_t connected, Millis now)
{
    bool was_cut_off = false;
    EACH_PLAYER (player, room) {
        player->is_verifying = false;
        if (!is_connected(player) || connected >> (player - room->players) & 1) continue;
        // Nothing says when the server stopped, but a room that has not changed for so long is over.
        player->left_at = now < room->now + ROOM_EMPTY_MS ? now : room->now;
        was_cut_off = true;
    }
    bool is_timed = room->phase != ROOM_LOBBY && room->phase != ROOM_COUNTDOWN;
    if (was_cut_off && is_timed && room->ends_at < now + ROOM_GRACE_MS) room->ends_at = now + ROOM_GRACE_MS;
}

/// The seat that this page had, or one that its player has left, or an empty one, or the one that was left longest ago.
static RoomPlayer *find_seat(Room *room, const RoomPlayer *who)
{
    RoomPlayer *own = NULL, *spare = NULL;
    int held = 0;
    for (RoomPlayer *player = room->players; player < room->players + ROOM_SEATS; player++) {
        bool is_theirs = player->id != 0 && strcmp(player->tag, who->tag) == 0;
        if (is_theirs && player->tab == who->tab) return player;
        if (is_theirs && !is_connected(player)) own = player;
        held += is_theirs;
        bool is_free = !room_is_here(room, (int)(player - room->players));
        if (is_free && (!spare || player->left_at < spare->left_at)) spare = player;
    }
    return own ? own : held < ROOM_SEATS_PER_KEY ? spare : NULL;
}

RoomAnswer room_join(Room *room, const RoomPlayer *who, int *seat)
{
    for (int i = 0; i < min_int(room->ban_count, ROOM_BANS); i++)
        if (strcmp(room->bans[i], who->tag) == 0) return ROOM_REMOVED;
    RoomPlayer *player = find_seat(room, who);
    if (!player) return ROOM_FULL;
    if (player->id == 0 || strcmp(player->tag, who->tag) != 0)
        *player = (RoomPlayer){.id = ++room->last_id, .vote = NO_VOTE};
    player->tab = who->tab;
    player->left_at = 0;
    player->is_away = false;
    memcpy(player->name, who->name, sizeof player->name);
    memcpy(player->tag, who->tag, sizeof player->tag);
    *seat = (int)(player - room->players);
    return ROOM_DONE;
}

void room_drop(Room *room, int seat)
{
    if (is_connected(&room->players[seat])) room->players[seat].left_at = room->now;
}

static bool takes_finishes(const Room *room, int stage)
{
    return stage == room->stage && room->phase != ROOM_COUNTDOWN && room->phase != ROOM_PODIUM;
}

RoomAnswer room_expect_finish(Room *room, int seat, int stage)
{
    bool is_late = room->phase == ROOM_CLOSING && room->now > room->ends_at;
    if (!takes_finishes(room, stage) || is_late) return ROOM_NOT_NOW;
    room->players[seat].is_verifying = true;
    return ROOM_DONE;
}

RoomAnswer room_finish(Room *room, int seat, int stage, const RoomLevel *level, const RunResult *result)
{
    RoomPlayer *player = &room->players[seat];
    if (!takes_finishes(room, stage)) return ROOM_NOT_NOW;
    player->is_verifying = false;
    if (!result) return ROOM_DONE;
    if (strcmp(level->id, room->level.id) != 0 || (!*level->id && level->content != room->level.content))
        return ROOM_OTHER_LEVEL;
    if (result->finished && (!player->best.finished || result_compare(result, &player->best) < 0))
        player->best = *result;
    return ROOM_DONE;
}
