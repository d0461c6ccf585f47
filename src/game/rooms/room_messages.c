#include "game/rooms/room_messages.h"

#include <stdlib.h>
#include <string.h>

static const int32_t round_seconds[] = {60, 120, 180, 300};

/// A member that is a whole number from 0 up to `limit`, or else -1.
static int whole_below(const Json *message, const char *key, int limit)
{
    const Json *value = json_member(message, key);
    if (!value || value->type != JSON_NUMBER || !(value->number >= 0 && value->number < limit)) return -1;
    return (int)value->number == value->number ? (int)value->number : -1;
}

static const char *text_of(const Json *message, const char *key)
{
    const Json *value = json_member(message, key);
    return value && value->type == JSON_STRING ? value->string : "";
}

static bool is_between_rounds(const Room *room)
{
    return room->phase == ROOM_LOBBY || room->phase == ROOM_PODIUM;
}

static RoomAnswer start(Room *room, RoomPlayer *player, const Json *message)
{
    (void)player, (void)message;
    if (room->phase != ROOM_LOBBY) return ROOM_NOT_NOW;
    room_begin_round(room, room->level);
    return ROOM_DONE;
}

static RoomAnswer end(Room *room, RoomPlayer *player, const Json *message)
{
    (void)player, (void)message;
    if (room->phase != ROOM_RACE) return ROOM_NOT_NOW;
    room_end_round(room);
    return ROOM_DONE;
}

/// In the lobby it changes the level of the warm-up. On the podium it overrules the vote.
static RoomAnswer pick(Room *room, RoomPlayer *player, const Json *message)
{
    (void)player;
    RoomLevel level = {0};
    const char *content = text_of(message, "content");
    if (*text_of(message, "track") && strlen(content) == 16 && strspn(content, "0123456789abcdef") == 16)
        level.content = strtoull(content, NULL, 16);
    else if (!level_known_id(text_of(message, "level"), level.id))
        return ROOM_MALFORMED;
    if (!is_between_rounds(room)) return ROOM_NOT_NOW;
    (room->phase == ROOM_LOBBY ? room_open_stage : room_begin_round)(room, level);
    return ROOM_DONE;
}

static RoomAnswer set_length(Room *room, RoomPlayer *player, const Json *message)
{
    (void)player;
    for (int i = 0; i < COUNT_OF(round_seconds); i++) {
        if (whole_below(message, "seconds", INT32_MAX) != round_seconds[i]) continue;
        room->seconds = round_seconds[i];
        return ROOM_DONE;
    }
    return ROOM_MALFORMED;
}

/// It keeps that key out for as long as the room lasts, unless it is the host's own.
static RoomAnswer remove_player(Room *room, RoomPlayer *host, const Json *message)
{
    int id = whole_below(message, "player", INT32_MAX);
    RoomPlayer *found = NULL;
    for (RoomPlayer *player = room->players; player < room->players + ROOM_SEATS; player++)
        if (id > 0 && player->id == id && player != host) found = player;
    if (!found) return id > 0 ? ROOM_NOT_NOW : ROOM_MALFORMED;
    if (strcmp(found->tag, host->tag) != 0) {
        const char *banned = memcpy(room->bans[room->ban_count++ % ROOM_BANS], found->tag, NAME_SIZE);
        for (RoomPlayer *player = room->players; player < room->players + ROOM_SEATS; player++)
            if (strcmp(player->tag, banned) == 0) *player = (RoomPlayer){0};
    }
    *found = (RoomPlayer){0};
    return ROOM_DONE;
}

static RoomAnswer vote(Room *room, RoomPlayer *player, const Json *message)
{
    int choice = whole_below(message, "choice", ROOM_CHOICES);
    if (choice < 0) return ROOM_MALFORMED;
    if (room->phase != ROOM_PODIUM) return ROOM_NOT_NOW;
    player->vote = choice;
    for (const RoomPlayer *other = room->players; other < room->players + ROOM_SEATS; other++)
        if (other->id != 0 && other->left_at == 0 && !other->is_away && other->vote == NO_VOTE) return ROOM_DONE;
    if (room->ends_at > room->now + ROOM_LAST_LOOK_MS) room->ends_at = room->now + ROOM_LAST_LOOK_MS;
    return ROOM_DONE;
}

static RoomAnswer emote(Room *room, RoomPlayer *player, const Json *message)
{
    int which = whole_below(message, "emote", ROOM_EMOTES);
    if (which < 0) return ROOM_MALFORMED;
    if (room->now < player->emoted_at + ROOM_EMOTE_MS) return ROOM_NOT_NOW;
    player->emoted_at = room->now;
    player->emote = which;
    player->emotes++;
    return ROOM_DONE;
}

static RoomAnswer set_away(Room *room, RoomPlayer *player, const Json *message)
{
    (void)room;
    const Json *away = json_member(message, "away");
    if (!away || away->type != JSON_BOOL) return ROOM_MALFORMED;
    player->is_away = away->number != 0;
    return ROOM_DONE;
}

/// They go at once, and so does their lead, but their points wait for them as after a dropped connection.
static RoomAnswer leave(Room *room, RoomPlayer *player, const Json *message)
{
    (void)message;
    player->left_at = room->now - ROOM_GRACE_MS;
    player->is_verifying = false; // Under a new id, no verdict can reach them.
    player->id = ++room->last_id;
    return ROOM_DONE;
}

static const struct {
    const char *type;
    RoomAnswer (*obey)(Room *room, RoomPlayer *player, const Json *message);
    bool is_for_host;
} orders[] = {
    {"start", start, true},          {"end", end, true},    {"pick", pick, true},    {"length", set_length, true},
    {"remove", remove_player, true}, {"vote", vote, false}, {"emote", emote, false}, {"away", set_away, false},
    {"leave", leave, false},
};

RoomAnswer room_hear(Room *room, int seat, const char *text, size_t size)
{
    RoomPlayer *player = &room->players[seat];
    if (player->id == 0 || player->left_at != 0) return ROOM_NOT_NOW;
    Arena arena = {0};
    const Json *message = json_parse(&arena, "message", text, size, &(Error){0});
    RoomAnswer answer = ROOM_MALFORMED;
    for (int i = 0; message && i < COUNT_OF(orders); i++) {
        if (strcmp(text_of(message, "type"), orders[i].type) != 0) continue;
        bool may = !orders[i].is_for_host || seat == room_host(room);
        answer = may ? orders[i].obey(room, player, message) : ROOM_NOT_HOST;
    }
    arena_free(&arena);
    return answer;
}

static void write_level(JsonWriter *json, const char *key, const RoomLevel *level)
{
    json_begin_object(json, key);
    mode_write_level(json, "level", level->id);
    json_put_hash(json, "content", level->content);
    json_end_object(json);
}

static void write_player(JsonWriter *json, const Room *room, int seat)
{
    const RoomPlayer *player = &room->players[seat];
    json_begin_object(json, NULL);
    json_put_int(json, "id", player->id);
    json_put_int(json, "seat", seat);
    json_put_string(json, "name", player->name);
    json_put_string(json, "tag", player->tag);
    json_put_flag(json, "host", seat == room_host(room));
    json_put_flag(json, "here", room_is_here(room, seat));
    json_put_flag(json, "away", player->is_away || player->left_at != 0);
    json_put_int(json, "place", room_place(room, seat));
    json_put_int(json, "ticks", player->best.ticks);
    json_put_int(json, "metres", result_metres(&player->best));
    json_put_int(json, "points", player->points);
    json_put_int(json, "gained", player->gained);
    json_put_int(json, "vote", player->vote);
    json_put_int(json, "emote", player->emote);
    json_put_int(json, "emotes", player->emotes);
    json_end_object(json);
}

void room_write(JsonWriter *json, const char *key, const Room *room)
{
    static const char *const phases[] = {"lobby", "countdown", "race", "closing", "podium"};
    json_begin_object(json, key);
    json_put_string(json, "phase", phases[room->phase]);
    json_put_int(json, "endsAt", room->ends_at);
    json_put_int(json, "round", room->round);
    json_put_int(json, "stage", room->stage);
    json_put_int(json, "seconds", room->seconds);
    json_put_ints(json, "lengths", round_seconds, COUNT_OF(round_seconds));
    json_put_int(json, "seats", ROOM_SEATS);
    write_level(json, "level", &room->level);
    json_begin_list(json, "choices");
    for (int i = 0; i < ROOM_CHOICES && room->phase == ROOM_PODIUM; i++) write_level(json, NULL, &room->choices[i]);
    json_end_list(json);
    // The table: those with a run by their places, and then the others. Whoever has gone is listed only for their run.
    json_begin_list(json, "players");
    for (int place = 1; place <= ROOM_SEATS + 1; place++)
        for (int seat = 0; seat < ROOM_SEATS; seat++)
            if (room_place(room, seat) == place % (ROOM_SEATS + 1) && (place <= ROOM_SEATS || room_is_here(room, seat)))
                write_player(json, room, seat);
    json_end_list(json);
    json_end_object(json);
}
