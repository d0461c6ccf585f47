#pragma once

// Packs JSON that is made of many similar objects into save/codec/coder.h's digits.
//
// It knows nothing of levels: a key or a name is spelt out when it first appears, and from then on is predicted from
// what came before it. So what was packed by one release unpacks in every other, whatever pieces, items and fields
// they have. Any change to what this writes is a change of format.

#include "base/json.h"

/// The most text that is ever unpacked.
enum { PACKED_JSON_MAX_BYTES = 2 * 1024 * 1024 };

/// It comes out shorter the more it resembles `primer`. Returns false if it is too large to be unpacked.
bool json_pack(Text *out, const Json *primer, const Json *value);

/// Its `data` is NULL if the digits unpack to more than the limits allow. Other wrong digits give wrong text.
Text json_unpack(Arena *arena, const Json *primer, const char *digits);
