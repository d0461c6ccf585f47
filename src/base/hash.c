#include "base/hash.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "hashes are defined on little-endian bytes");

Hash hash_bytes(Hash hash, const void *data, size_t size)
{
    const char *bytes = data;
    hash = hash_word(hash, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), bytes += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        hash = hash_word(hash, word);
    }
    uint64_t tail = 0;
    if (size > 0) memcpy(&tail, bytes, size);
    return hash_word(hash, tail);
}

Hash hash_string(Hash hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}
