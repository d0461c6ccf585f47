#pragma once

// An adaptive binary arithmetic coder whose digits are the 64 characters that are safe in a URL.
//
// One function serves both directions: it is given the value to write and returns it, or ignores what it is given and
// returns the value read. So a format is described once. Any digits at all decode to something, so reading never
// fails, and an edited stream shows up as a different run.

#include "base/text.h"

/// How often a decision has gone each way. A zeroed one knows nothing.
typedef struct {
    int16_t lean; // the chance of a 1, less a half, in 1/65536
    uint16_t seen;
} Odds;

enum { NUMBER_BITS = 34, CHANCE_ONE = 65536 };

/// What is known about a stream of signed numbers.
typedef struct {
    Odds nonzero, negative, longer[NUMBER_BITS], second_bit[NUMBER_BITS];
} NumberOdds;

typedef struct {
    uint64_t low, high, code;
    Text *out;      // NULL when reading
    const char *in; // the next digit
    int overrun;    // digits that were wanted after the last
} Coder;

Coder coder_writing(Text *out);
void coder_finish(Coder *coder);

/// Reads up to the first character that is no digit.
Coder coder_reading(const char *text);
/// Whether it has read further than any writer's digits would have let it.
bool coder_is_spent(const Coder *coder);
/// How many digits a text starts with.
size_t coder_digit_count(const char *text);

/// `chance` is that of a 1, from 1 to CHANCE_ONE - 1.
bool code_with_chance(Coder *coder, uint32_t chance, bool bit);
uint32_t odds_chance(Odds odds);
void odds_learn(Odds *odds, bool bit);

bool code_bit(Coder *coder, Odds *odds, bool bit);
/// A value of `bits` bits. `tree` has 1 << bits entries.
unsigned code_symbol(Coder *coder, Odds *tree, int bits, unsigned value);
/// Short for numbers near zero. Its size must be under 2 to the power NUMBER_BITS.
int64_t code_number(Coder *coder, NumberOdds *odds, int64_t value);
