#include "base/json.h"

#include "base/encoding.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 40 }; // letters of a word that is out of place

typedef struct {
    Arena *arena;
    const char *file;
    Error *error;
    const char *at, *end;
    Place place;
    int values;
    const char *key; // the last one read
} Parser;

static void advance(Parser *parser, int bytes)
{
    for (; bytes > 0 && parser->at < parser->end; bytes--) {
        char c = *parser->at++;
        if (c == '\n' || (c == '\r' && *parser->at != '\n'))
            parser->place = (Place){parser->place.line + 1, 1};
        else if ((c & 0xc0) != 0x80)
            parser->place.column++;
    }
}

static bool expected(Parser *parser, const char *what)
{
    if (parser->at >= parser->end) return error_at(parser->error, parser->file, parser->place, ERROR_CUT_OFF, what);
    int size = encoding_character_size(parser->at);
    while (size < LONGEST_QUOTE && isalpha((unsigned char)*parser->at) && isalpha((unsigned char)parser->at[size]))
        size++;
    if (size == 0 || (unsigned char)*parser->at < ' ')
        return error_at(parser->error, parser->file, parser->place, ERROR_FOUND_BYTE, (unsigned char)*parser->at, what);
    return error_at(parser->error, parser->file, parser->place, ERROR_FOUND_TEXT,
                    arena_copy(parser->arena, parser->at, (size_t)size), what);
}

static bool take(Parser *parser, const char *word)
{
    size_t size = strlen(word);
    if (strncmp(parser->at, word, size) != 0) return false;
    advance(parser, (int)size);
    return true;
}

static bool skip_blanks(Parser *parser)
{
    for (;;) {
        char c = *parser->at;
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
            advance(parser, 1);
        } else if (take(parser, "//")) {
            advance(parser, (int)strcspn(parser->at, "\r\n"));
        } else if (take(parser, "/*")) {
            while (!take(parser, "*/")) {
                if (parser->at >= parser->end) return expected(parser, TERM_COMMENT_END);
                advance(parser, 1);
            }
        } else {
            if (c == '/' && parser->at + 1 == parser->end && take(parser, "/")) return expected(parser, TERM_A_COMMENT);
            return true;
        }
    }
}

static bool parse_hex_unit(Parser *parser, uint32_t *unit)
{
    int digits = (int)strspn(parser->at, "0123456789abcdefABCDEF");
    if (digits < 4) {
        advance(parser, digits);
        return expected(parser, TERM_HEX_DIGITS);
    }
    char hex[5] = {0};
    memcpy(hex, parser->at, 4);
    *unit = (uint32_t)strtoul(hex, NULL, 16);
    advance(parser, 4);
    return true;
}

static bool parse_escape(Parser *parser, Text *text)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = *parser->at ? strchr(letters, *parser->at) : NULL;
    if (letter) {
        text_append(text, &meanings[letter - letters], 1);
        advance(parser, 1);
        return true;
    }
    Place place = parser->place;
    uint32_t code = 0;
    if (!take(parser, "u")) return expected(parser, TERM_AN_ESCAPE);
    if (!parse_hex_unit(parser, &code)) return false;
    if (code == 0) return error_at(parser->error, parser->file, place, ERROR_ZERO_CHARACTER);
    if ((code & 0xfc00) == 0xd800) {
        uint32_t low = 0;
        if (!take(parser, "\\") || !take(parser, "u")) return expected(parser, TERM_LOW_SURROGATE);
        if (!parse_hex_unit(parser, &low)) return false;
        code = (low & 0xfc00) == 0xdc00 ? 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff) : 0;
    } else if ((code & 0xfc00) == 0xdc00) {
        code = 0;
    }
    if (code == 0) return error_at(parser->error, parser->file, place, ERROR_BAD_ESCAPE);
    text_code_point(text, code);
    return true;
}

/// Starts just after the opening quote.
static bool parse_string(Parser *parser, const char **string, int *size)
{
    Text text = {.arena = parser->arena};
    for (;;) {
        const char *run = parser->at;
        while (*parser->at != '"' && *parser->at != '\\') {
            int bytes = encoding_character_size(parser->at);
            // The last character of a file that was cut off may have lost some of its bytes.
            if (bytes == 0 && parser->end - parser->at < 4 && !strchr(parser->at, '"')) advance(parser, 4);
            if (bytes == 0) return expected(parser, TERM_UNICODE);
            if ((unsigned char)*parser->at < ' ') return expected(parser, TERM_CLOSING_QUOTE);
            advance(parser, bytes);
        }
        text_append(&text, run, (size_t)(parser->at - run));
        if (take(parser, "\"")) break;
        advance(parser, 1);
        if (!parse_escape(parser, &text)) return false;
    }
    *string = text.data;
    *size = (int)text.size;
    return true;
}

static bool parse_number(Parser *parser, Json *value)
{
    size_t size = strspn(parser->at, "0123456789+-.eE");
    char *stop = NULL;
    value->type = JSON_NUMBER;
    value->number = strtod(parser->at, &stop);
    bool whole_run = stop == parser->at + size;
    advance(parser, (int)size);
    if (whole_run && isfinite(value->number)) return true;
    if (whole_run && parser->key)
        return error_at(parser->error, parser->file, value->place, ERROR_HUGE_NUMBER, parser->key);
    if (parser->at >= parser->end) return expected(parser, TERM_REST_OF_NUMBER);
    return error_at(parser->error, parser->file, value->place, ERROR_BAD_NUMBER);
}

static bool parse_word(Parser *parser, Json *value)
{
    static const char *const words[] = {"false", "true", "null"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        size_t left = (size_t)(parser->end - parser->at);
        if (left < strlen(words[i]) && strncmp(parser->at, words[i], left) == 0) advance(parser, (int)left);
        if (!take(parser, words[i])) continue;
        value->type = i == 2 ? JSON_NULL : JSON_BOOL;
        value->number = i == 1;
        return true;
    }
    return expected(parser, TERM_A_VALUE);
}

static bool parse_key(Parser *parser, Json *member)
{
    int size = 0;
    member->key_place = parser->place;
    if (!take(parser, "\"")) return expected(parser, TERM_A_KEY);
    if (!parse_string(parser, &member->key, &size) || !skip_blanks(parser)) return false;
    parser->key = member->key;
    return take(parser, ":") || expected(parser, TERM_A_COLON);
}

static bool parse_value(Parser *parser, Json *value, int depth);

static bool parse_children(Parser *parser, Json *parent, int depth)
{
    if (depth >= JSON_MAX_DEPTH)
        return error_at(parser->error, parser->file, parent->place, ERROR_TOO_DEEP, JSON_MAX_DEPTH);
    bool is_object = parent->type == JSON_OBJECT;
    const char *closer = is_object ? "}" : "]";
    const Json **link = &parent->first;
    for (;;) {
        if (!skip_blanks(parser)) return false;
        if (take(parser, closer)) return true;
        Json *child = ARENA_NEW(parser->arena, Json, 1);
        if (is_object && !parse_key(parser, child)) return false;
        if (!parse_value(parser, child, depth + 1) || !skip_blanks(parser)) return false;
        *link = child;
        link = &child->next;
        parent->count++;
        if (take(parser, closer)) return true;
        if (!take(parser, ",")) return expected(parser, is_object ? TERM_COMMA_OR_BRACE : TERM_COMMA_OR_BRACKET);
    }
}

static bool parse_value(Parser *parser, Json *value, int depth)
{
    if (!skip_blanks(parser)) return false;
    value->place = parser->place;
    if (++parser->values > JSON_MAX_VALUES)
        return error_at(parser->error, parser->file, value->place, ERROR_MANY_VALUES, JSON_MAX_VALUES);
    char first = *parser->at;
    if (first == '{' || first == '[') {
        value->type = first == '{' ? JSON_OBJECT : JSON_ARRAY;
        advance(parser, 1);
        return parse_children(parser, value, depth);
    }
    if (take(parser, "\"")) {
        value->type = JSON_STRING;
        return parse_string(parser, &value->string, &value->count);
    }
    return first && strchr("0123456789+-.", first) ? parse_number(parser, value) : parse_word(parser, value);
}

const Json *json_parse(Arena *arena, const char *file, const char *bytes, size_t size, Error *error)
{
    Place start = {1, 1};
    if (size > JSON_MAX_BYTES) {
        error_at(error, file, start, ERROR_LARGE_FILE, JSON_MAX_BYTES >> 20);
        return NULL;
    }
    Text text = encoding_to_utf8(arena, bytes, size);
    if (text.size == 0) {
        error_at(error, file, start, ERROR_EMPTY_FILE);
        return NULL;
    }
    Parser parser = {arena, file, error, text.data, text.data + text.size, start, 0, NULL};
    if (strlen(text.data) < text.size) {
        advance(&parser, (int)strlen(text.data));
        error_at(error, file, parser.place, ERROR_ZERO_BYTE);
        return NULL;
    }
    Json *root = ARENA_NEW(arena, Json, 1);
    if (!parse_value(&parser, root, 0) || !skip_blanks(&parser)) return NULL;
    return parser.at == parser.end || expected(&parser, TERM_END_OF_FILE) ? root : NULL;
}

const Json *json_member(const Json *object, const char *key)
{
    if (!object || object->type != JSON_OBJECT) return NULL;
    JSON_EACH (member, object) {
        if (name_equals(member->key, key)) return member;
    }
    return NULL;
}

const char *json_type_name(JsonType type)
{
    static const char *const names[] = {"null",           TERM_TRUE_OR_FALSE, TERM_A_NUMBER,
                                        TERM_QUOTED_TEXT, TERM_A_LIST,        TERM_AN_OBJECT};
    return names[type];
}

bool json_is_meant(const char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    if (*text == '{') return strchr("\"/}", text[1 + strspn(text + 1, blanks)]) != NULL;
    return *text == '/' && strchr(text, '{') != NULL;
}
