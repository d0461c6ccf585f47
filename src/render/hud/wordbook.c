#include "render/hud/wordbook.h"

#include "base/text.h"

#include <string.h>

bool wordbook_set(Wordbook *book, const char *english, const char *local)
{
    if (!english[0] || strlen(english) >= PHRASE_SIZE || strlen(local) >= PHRASE_SIZE) return false;
    int index = 0;
    while (index < book->count && !name_equals(book->phrases[index].english, english)) index++;
    if (index == MAX_PHRASES) return false;
    book->count = max_int(book->count, index + 1);
    memcpy(book->phrases[index].english, english, strlen(english) + 1);
    memcpy(book->phrases[index].local, local, strlen(local) + 1);
    return true;
}

static int capital(char character)
{
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

static bool is_letter(char character)
{
    return (capital(character) >= 'A' && capital(character) <= 'Z') || (unsigned char)character >= 0x80;
}

// The phrase's length if `text` starts with the whole of it, or else 0.
static size_t match(const char *text, const char *phrase)
{
    size_t length = 0;
    for (; phrase[length]; length++)
        if (capital(text[length]) != capital(phrase[length])) return 0;
    return is_letter(text[length]) && is_letter(text[length - 1]) ? 0 : length;
}

void wordbook_translate(const Wordbook *book, const char *text, char *out, size_t size)
{
    size_t written = 0;
    for (const char *at = text; *at;) {
        const char *piece = at;
        size_t taken = 0;
        for (int i = 0; i < book->count && (at == text || !is_letter(at[-1])); i++) {
            size_t length = match(at, book->phrases[i].english);
            if (length <= taken) continue;
            taken = length;
            piece = book->phrases[i].local;
        }
        size_t length = taken > 0 ? strlen(piece) : 1;
        if (written + length >= size) break;
        memcpy(out + written, piece, length);
        written += length;
        at += taken > 0 ? taken : 1;
    }
    out[written] = 0;
}

uint32_t utf8_take(const char **text)
{
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0x80) return code;
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more == 0) return '?';
    for (code &= 0x3fu >> more; more > 0; more--) {
        if (((unsigned char)**text & 0xc0) != 0x80) return '?';
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3fu);
    }
    return code;
}
