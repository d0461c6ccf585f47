// Most byte edits make a file that the parser refuses at once. So most of the time this changes a number instead,
// which takes the file through to the range checks, the builders and the simulation.

#include "base/random.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

enum { NUMBER_SIZE = 32 };

static double another_number(Random *random, double old)
{
    static const double edges[] = {0,  1e-30, 1e-3, 0.05, 0.1, 0.5, 1,   2,   3,    10,   45,
                                   60, 80,    90,   100,  180, 200, 360, 400, 1000, 2000, 2147483647};
    static const double factors[] = {-1, 0.01, 0.1, 0.5, 0.9, 1.1, 2, 10};
    if (random_below(random, 2)) return old * factors[random_below(random, COUNT_OF(factors))];
    double sign = random_below(random, 5) ? 1 : -1;
    return sign * edges[random_below(random, COUNT_OF(edges))];
}

static bool is_in_number(uint8_t letter)
{
    return isdigit(letter) || letter == '.' || letter == '-';
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Random random = {seed};
    size_t start = size > 0 ? random_next(&random) % size : 0;
    while (start < size && !isdigit(data[start])) start++;
    if (start == size || random_below(&random, 3) == 0) return LLVMFuzzerMutate(data, size, max_size);
    size_t end = start;
    while (start > 0 && is_in_number(data[start - 1])) start--;
    while (end < size && is_in_number(data[end])) end++;

    char number[NUMBER_SIZE] = {0};
    memcpy(number, data + start, end - start < NUMBER_SIZE ? end - start : NUMBER_SIZE - 1);
    size_t length = (size_t)snprintf(number, sizeof number, "%.10g", another_number(&random, strtod(number, NULL)));
    if (size - (end - start) + length > max_size) return LLVMFuzzerMutate(data, size, max_size);
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);
    return size - (end - start) + length;
}
