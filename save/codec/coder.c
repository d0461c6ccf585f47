#include "save/codec/coder.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum {
    DIGIT_BITS = 6,
    WINDOW_DIGITS = 7,
    TOP_SHIFT = DIGIT_BITS * (WINDOW_DIGITS - 1),
    MEMORY = 48,       // decisions over which odds are averaged
    LEAST_CHANCE = 32, // so that a surprise costs 11 bits at most
};
#define WINDOW_MASK (((uint64_t)1 << (DIGIT_BITS * WINDOW_DIGITS)) - 1)

static uint64_t next_digit(Coder *coder)
{
    const char *digit = *coder->in ? strchr(digits, *coder->in) : NULL;
    if (!digit) {
        coder->overrun++;
        return 0;
    }
    coder->in++;
    return (uint64_t)(digit - digits);
}

Coder coder_writing(Text *out)
{
    return (Coder){.high = WINDOW_MASK, .out = out};
}

void coder_finish(Coder *coder)
{
    // The ends of the range differ in their first digit, so this one, followed by zeros, lies between them.
    text_append(coder->out, &digits[(coder->low >> TOP_SHIFT) + 1], 1);
}

Coder coder_reading(const char *text)
{
    Coder coder = {.high = WINDOW_MASK, .in = text};
    for (int i = 0; i < WINDOW_DIGITS; i++) coder.code = coder.code << DIGIT_BITS | next_digit(&coder);
    return coder;
}

bool coder_is_spent(const Coder *coder)
{
    return coder->overrun > WINDOW_DIGITS;
}

size_t coder_digit_count(const char *text)
{
    return strspn(text, digits);
}

bool code_with_chance(Coder *coder, uint32_t chance, bool bit)
{
    uint64_t split = coder->low + (coder->high - coder->low) * chance / CHANCE_ONE;
    if (!coder->out) bit = coder->code <= split;
    if (bit)
        coder->high = split;
    else
        coder->low = split + 1;
    while (coder->low >> TOP_SHIFT == coder->high >> TOP_SHIFT) {
        if (coder->out)
            text_append(coder->out, &digits[coder->low >> TOP_SHIFT], 1);
        else
            coder->code = (coder->code << DIGIT_BITS | next_digit(coder)) & WINDOW_MASK;
        coder->low = coder->low << DIGIT_BITS & WINDOW_MASK;
        coder->high = (((coder->high + 1) << DIGIT_BITS) - 1) & WINDOW_MASK;
    }
    return bit;
}

uint32_t odds_chance(Odds odds)
{
    return (uint32_t)(CHANCE_ONE / 2 + odds.lean);
}

void odds_learn(Odds *odds, bool bit)
{
    int certain = CHANCE_ONE / 2 - LEAST_CHANCE;
    odds->lean = (int16_t)(odds->lean + ((bit ? certain : -certain) - odds->lean) / (odds->seen + 2));
    if (odds->seen < MEMORY) odds->seen++;
}

bool code_bit(Coder *coder, Odds *odds, bool bit)
{
    bit = code_with_chance(coder, odds_chance(*odds), bit);
    odds_learn(odds, bit);
    return bit;
}

unsigned code_symbol(Coder *coder, Odds *tree, int bits, unsigned value)
{
    unsigned node = 1;
    for (int i = bits - 1; i >= 0; i--) node = node << 1 | code_bit(coder, &tree[node], value >> i & 1);
    return node - (1u << bits);
}

int64_t code_number(Coder *coder, NumberOdds *odds, int64_t value)
{
    if (!code_bit(coder, &odds->nonzero, value != 0)) return 0;
    bool negative = code_bit(coder, &odds->negative, value < 0);
    uint64_t size = (uint64_t)(value < 0 ? -value : value);
    int top = 0;
    while (top < NUMBER_BITS - 1 && code_bit(coder, &odds->longer[top], size >> (top + 1) != 0)) top++;
    int64_t result = 1;
    for (int i = top - 1; i >= 0; i--) {
        bool bit = size >> i & 1;
        bit =
            i == top - 1 ? code_bit(coder, &odds->second_bit[top], bit) : code_with_chance(coder, CHANCE_ONE / 2, bit);
        result = result << 1 | bit;
    }
    return negative ? -result : result;
}
