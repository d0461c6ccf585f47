#pragma once

// The packed forms of a replay's inputs and path, and of a challenge link's text. Each is a string of
// save/codec/coder.h's digits. Any change to what these write is a change of format.

#include "base/text.h"
#include "save/replay/pose_path.h"
#include "sim/input.h"

void inputs_pack(Text *out, const Input *inputs, int count);
const Input *inputs_unpack(Arena *arena, const char *digits, int count);

void path_pack(Text *out, Path path);
/// Every channel comes back within its range, whatever the digits.
Path path_unpack(Arena *arena, const char *digits, int count, bool coarse);

/// Packs a zero-terminated text. It comes out shorter the more it resembles `primer`.
void prose_pack(Text *out, const char *primer, const char *text);
/// Stops after `limit` bytes, or when the digits run out.
Text prose_unpack(Arena *arena, const char *primer, const char *digits, size_t limit);
