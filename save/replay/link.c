#include "save/replay/link.h"

#include "base/encoding.h"
#include "save/codec/coder.h"
#include "save/codec/packing.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A code is PREFIX, then a packed head, the inputs and the path, each followed by a dot, and then a checksum. It ends
// with a letter or a digit, since chat programs take punctuation off the end of a link.
#define PREFIX "hr1."
enum { PARTS = 3, CHECKSUM_SIZE = 6 };

// clang-format off
/// Teaches the packer what a head looks like. Every byte is part of the format: a change needs a new PREFIX.
#define PRIMER \
    JSON_TEXT({"format":1,"name":"","vehicle":"bike","track":[{"piece":"straight","length":60,"width":10,) \
    JSON_TEXT("terrain":"asphalt","items":[{"item":"checkpoint","at":25,"side":-8}]},{"piece":"curve",) \
    JSON_TEXT("angle":45,"radius":40},{"piece":"ramp","length":12,"rise":3},{"piece":"gap"}]}) \
    JSON_TEXT({"format":1,"sim":1,"content":"0123456789abcdef",) "\n" JSON_TEXT("title":"",) "\n" \
    JSON_TEXT("level":"01",) "\n" JSON_TEXT("rider":"player",) "\n" \
    JSON_TEXT("result":{"finished":true,"ticks":1800,"score":12500,"faults":0,"coins":24,) \
    JSON_TEXT("peakBullets":370,"hash":"fedcba9876543210"},) "\n" JSON_TEXT("seal":"02468ace13579bdf",) "\n" \
    JSON_TEXT("tricks":[{"tick":312,"name":"backflip","count":1},{"tick":548,"name":"air","count":76},) \
    JSON_TEXT({"tick":790,"name":"wheelie","count":93},{"tick":1065,"name":"frontflip","count":2},) \
    JSON_TEXT({"tick":1427,"name":"drift","count":58}],) "\n" JSON_TEXT("crashes":[],) "\n" \
    JSON_TEXT("checkpoints":[604,1239],) "\n" JSON_TEXT("coarse":true)
// clang-format on

static void write_checksum(char out[CHECKSUM_SIZE + 1], const char *code, size_t size)
{
    snprintf(out, CHECKSUM_SIZE + 1, "%06x", (unsigned)(hash_bytes(HASH_START, code, size) & 0xffffff));
}

static Path coarse_path(Arena *arena, const Replay *replay)
{
    if (replay->path.coarse) return replay->path;
    int count = path_count(replay->result.ticks, true);
    PackedPose *poses = ARENA_NEW(arena, PackedPose, count);
    for (int i = 0; i < count; i++)
        poses[i] =
            pose_coarsen(replay->path.poses[min_int(i * COARSE_POSE_TICKS / POSE_TICKS, replay->path.count - 1)]);
    return (Path){poses, count, true};
}

Text link_write(Arena *arena, const Replay *replay)
{
    Replay coarse = *replay;
    coarse.path = coarse_path(arena, replay);
    JsonWriter head = json_writer(arena);
    replay_write_head(&head, &coarse);
    Text code = {.arena = arena};
    if (head.text.size >= LINK_MAX_TEXT) return code;
    text_print(&code, PREFIX);
    prose_pack(&code, PRIMER, head.text.data);
    text_print(&code, ".");
    inputs_pack(&code, coarse.inputs, coarse.result.ticks);
    text_print(&code, ".");
    path_pack(&code, coarse.path);
    text_print(&code, ".");
    char checksum[CHECKSUM_SIZE + 1];
    write_checksum(checksum, code.data, code.size);
    text_print(&code, "%s", checksum);
    return code;
}

const char *link_find_prefix(const char *text, const char *letters)
{
    for (const char *at = text; (at = strstr(at, letters)) != NULL; at++) {
        const char *version = at + strlen(letters);
        size_t digits = strspn(version, "0123456789");
        if (digits > 0 && version[digits] == '.') return at;
    }
    return NULL;
}

/// The start of a challenge code of any version.
static const char *find_code(const char *text)
{
    for (const char *at = text; (at = link_find_prefix(at, "hr")) != NULL; at++) {
        if (at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '/' || at[-1] == '.')) return at;
    }
    return NULL;
}

bool link_is_in(const char *text)
{
    return !json_is_meant(text) && find_code(text);
}

const char *link_in_file(Arena *arena, const char *bytes, size_t size)
{
    return encoding_text_if(arena, bytes, size, link_is_in);
}

static char *without_blanks(Arena *arena, const char *text)
{
    char *copy = arena_alloc(arena, strlen(text) + 1);
    for (char *to = copy; *text; text++) {
        if (!isspace((unsigned char)*text)) *to++ = *text;
    }
    return copy;
}

#define REFUSE(...) error_at(error, file, (Place){1, 1}, __VA_ARGS__)

/// Finds the code in a text, and cuts a copy of it into zero-terminated parts.
static bool split_code(Arena *arena, const char *file, const char *text, char *parts[PARTS], Error *error)
{
    const char *found = find_code(text);
    if (!found) return REFUSE(ERROR_NO_CODE, TERM_CHALLENGE_CODE, PREFIX);
    char *code = without_blanks(arena, found);
    if (strncmp(code, PREFIX, strlen(PREFIX)) != 0) return REFUSE(ERROR_CODE_NEWER, TERM_CHALLENGE_CODE);
    char *at = code + strlen(PREFIX);
    for (int i = 0; i < PARTS; i++) {
        parts[i] = at;
        at += coder_digit_count(at);
        if (*at++ != '.') return REFUSE(ERROR_CODE_CUT_OFF, TERM_CHALLENGE_CODE);
    }
    char checksum[CHECKSUM_SIZE + 1];
    write_checksum(checksum, code, (size_t)(at - code));
    if (coder_digit_count(at) < CHECKSUM_SIZE) return REFUSE(ERROR_CODE_CUT_OFF, TERM_CHALLENGE_CODE);
    if (strncmp(at, checksum, CHECKSUM_SIZE) != 0) return REFUSE(ERROR_CODE_DAMAGED, TERM_CHALLENGE_CODE);
    for (int i = 0; i < PARTS; i++) parts[i][coder_digit_count(parts[i])] = '\0';
    return true;
}

const Replay *link_read(Arena *arena, const char *file, const char *text, Error *error)
{
    char *parts[PARTS] = {0};
    if (!split_code(arena, file, text, parts, error)) return NULL;
    Text json = prose_unpack(arena, PRIMER, parts[0], LINK_MAX_TEXT);
    if (json.size >= LINK_MAX_TEXT) {
        REFUSE(ERROR_LARGE_CHALLENGE, LINK_MAX_TEXT / 1024);
        return NULL;
    }
    JsonWriter tail = json_writer(arena);
    json_put_ints(&tail, "hashes", NULL, 0);
    json_put_string(&tail, "inputs", parts[1]);
    json_put_string(&tail, "path", parts[2]);
    text_print(&json, ",%s}", tail.text.data);
    return replay_read(arena, file, json.data, json.size, error);
}
