#pragma once

// The HUD in other languages. Drawers write English, and each phrase that the wordbook knows is swapped as it is drawn.

#include "base/util.h"

enum { MAX_PHRASES = 96, PHRASE_SIZE = 64 };

/// All zeroes is English.
typedef struct {
    struct {
        char english[PHRASE_SIZE], local[PHRASE_SIZE];
    } phrases[MAX_PHRASES];
    int count;
} Wordbook;

/// False if the book is full, `english` is empty, or either is too long.
bool wordbook_set(Wordbook *book, const char *english, const char *local);

/// Copies `text`, swapping the longest phrase that starts and ends on a word's edge, whatever its letter case.
void wordbook_translate(const Wordbook *book, const char *text, char *out, size_t size);

/// Reads one character of UTF-8 and moves past it. A malformed one reads as a question mark.
uint32_t utf8_take(const char **text);
