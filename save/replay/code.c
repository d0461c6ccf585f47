#include "save/replay/code.h"

#include "base/hash.h"
#include "base/json.h"
#include "save/codec/coder.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdef"
enum { CHECKSUM_SIZE = 6, LETTERS = 2 };

static const struct {
    const char *prefix, *term;
    int parts;
} kinds[] = {
    [CODE_CHALLENGE] = {CHALLENGE_PREFIX, TERM_CHALLENGE_CODE, CODE_MOST_PARTS},
    [CODE_TRACK] = {TRACK_PREFIX, TERM_TRACK_CODE, 1},
};

/// A track's also says whether a ghost follows, so that a code that is cut off just there is known to be.
static void write_checksum(char out[CHECKSUM_SIZE + 1], CodeKind kind, const char *code, size_t size, bool has_ghost)
{
    Hash hash = hash_bytes(HASH_START, code, size);
    if (kind == CODE_TRACK) hash = hash_word(hash, has_ghost);
    snprintf(out, CHECKSUM_SIZE + 1, "%06x", (unsigned)(hash & 0xffffff));
}

void code_finish(Text *code, CodeKind kind, bool has_ghost)
{
    char checksum[CHECKSUM_SIZE + 1];
    text_print(code, ".");
    write_checksum(checksum, kind, code->data, code->size, has_ghost);
    text_print(code, "%s", checksum);
}

/// Takes one byte, and undoes its percent-encoding, of which each address inside another adds a layer.
static unsigned char take_byte(const char **text)
{
    unsigned char byte = (unsigned char)*(*text)++;
    for (; byte == '%' && isxdigit((unsigned char)(*text)[0]) && isxdigit((unsigned char)(*text)[1]); *text += 2)
        byte = (unsigned char)strtol((char[]){(*text)[0], (*text)[1], '\0'}, NULL, 16);
    return byte;
}

/// A text without what mail and chat programs put into a long word.
typedef struct {
    char *text;
    bool *starts_word; // for each character
} Cleaned;

/// Padding is blanks, invisible characters, quoting, escapes, and the plus sign that stands for a space in an address.
static Cleaned without_padding(Arena *arena, const char *text)
{
    size_t room = strlen(text) + 1, size = 0;
    Cleaned cleaned = {arena_alloc(arena, room), arena_alloc(arena, room)};
    for (unsigned char byte, before = ' '; *text != '\0'; before = byte) {
        byte = take_byte(&text);
        if (byte <= ' ' || byte >= 0x7f || strchr(">\\+", byte) != NULL) continue;
        cleaned.starts_word[size] = before >= 0x7f || !(isalnum(before) || before == '/' || before == '.');
        cleaned.text[size++] = (char)byte;
    }
    return cleaned;
}

/// The kind whose letters, in either case, start this text and are followed by a version and a dot.
static CodeKind kind_at(const char *text)
{
    for (CodeKind kind = CODE_CHALLENGE; kind <= CODE_TRACK; kind++) {
        const char *prefix = kinds[kind].prefix;
        if (tolower(text[0]) != prefix[0] || tolower(text[1]) != prefix[1]) continue;
        size_t digits = strspn(text + LETTERS, "0123456789");
        if (digits > 0 && text[LETTERS + digits] == '.') return kind;
    }
    return CODE_NONE;
}

/// Whether a track's checksum and a hyphen come just before this place. A ghost is of no use without its track.
static bool is_ghost(const char *text, const char *at)
{
    if (at - text < CHECKSUM_SIZE + 2) return false;
    const char *checksum = at - 1 - CHECKSUM_SIZE;
    return at[-1] == '-' && checksum[-1] == '.' && strspn(checksum, HEX_DIGITS) == CHECKSUM_SIZE;
}

typedef enum { WHOLE, CUT_OFF, DAMAGED, NEWER } Condition;

typedef struct {
    CodeKind kind;
    Condition condition;
    char *start;
    Code code; // Its parts still end in their dots.
} Found;

/// It puts the code's first letters in lower case, as they were when the checksum was made.
static Condition examine(char *start, CodeKind kind, Code *code)
{
    const char *prefix = kinds[kind].prefix;
    for (int i = 0; i < LETTERS; i++) start[i] = prefix[i];
    if (strncmp(start, prefix, strlen(prefix)) != 0) return NEWER;
    const char *at = start + strlen(prefix);
    for (int i = 0; i < kinds[kind].parts; i++) {
        code->parts[i] = at;
        at += coder_digit_count(at);
        if (*at++ != '.') return CUT_OFF;
    }
    if (strspn(at, HEX_DIGITS) < CHECKSUM_SIZE) return CUT_OFF;
    code->rest = at + CHECKSUM_SIZE;
    for (int has_ghost = 0; has_ghost <= (kind == CODE_TRACK); has_ghost++) {
        char checksum[CHECKSUM_SIZE + 1];
        write_checksum(checksum, kind, start, (size_t)(at - start), has_ghost);
        code->has_ghost = has_ghost;
        if (strncmp(at, checksum, CHECKSUM_SIZE) != 0) continue;
        return has_ghost && (code->rest[0] != '-' || kind_at(code->rest + 1) != CODE_CHALLENGE) ? CUT_OFF : WHOLE;
    }
    return DAMAGED;
}

/// The next code from `at` on. Words may look like the start of one, so a broken one counts only at the start of a
/// word.
static Found next_code(Cleaned cleaned, char *at)
{
    for (; (at = strpbrk(at, "hH")) != NULL; at++) {
        Found found = {.kind = kind_at(at), .start = at};
        if (found.kind == CODE_NONE || (found.kind == CODE_CHALLENGE && is_ghost(cleaned.text, at))) continue;
        found.condition = examine(at, found.kind, &found.code);
        if (found.condition == WHOLE || cleaned.starts_word[at - cleaned.text]) return found;
    }
    return (Found){.kind = CODE_NONE};
}

/// The first whole code, or else the first broken one.
static Found find(Arena *arena, const char *text)
{
    Cleaned cleaned = without_padding(arena, text);
    Found first = next_code(cleaned, cleaned.text);
    for (Found found = first; found.kind != CODE_NONE; found = next_code(cleaned, found.start + 1))
        if (found.condition == WHOLE) return found;
    return first;
}

AssetList code_split(Arena *arena, const char *file, const char *text, int most)
{
    Cleaned cleaned = without_padding(arena, text);
    Asset *codes = NULL;
    int count = 0;
    for (Found found = next_code(cleaned, cleaned.text), next; found.kind != CODE_NONE && count < most; found = next) {
        next = next_code(cleaned, found.start + (found.condition == WHOLE ? found.code.rest - found.start : 1));
        size_t size = next.kind != CODE_NONE ? (size_t)(next.start - found.start) : strlen(found.start);
        *ARENA_PUSH(arena, codes, count) = (Asset){file, arena_copy(arena, found.start, size), size};
    }
    return (AssetList){codes, count};
}

CodeKind code_kind(const char *text)
{
    if (json_is_meant(text)) return CODE_NONE;
    Arena scratch = {0};
    CodeKind kind = find(&scratch, text).kind;
    arena_free(&scratch);
    return kind;
}

#define REFUSE(...) error_at(error, file, (Place){1, 1}, __VA_ARGS__)

bool code_read(Arena *arena, const char *file, const char *text, CodeKind kind, Code *code, Error *error)
{
    Found found = find(arena, text);
    const char *term = kinds[kind].term;
    if (found.kind != kind) return REFUSE(ERROR_NO_CODE, term, kinds[kind].prefix);
    if (found.condition == NEWER) return REFUSE(ERROR_CODE_NEWER, term);
    if (found.condition == CUT_OFF) return REFUSE(ERROR_CODE_CUT_OFF, term);
    if (found.condition == DAMAGED) return REFUSE(ERROR_CODE_DAMAGED, term);
    *code = found.code;
    for (int i = 0; i < kinds[kind].parts; i++)
        code->parts[i] = arena_copy(arena, code->parts[i], coder_digit_count(code->parts[i]));
    return true;
}
