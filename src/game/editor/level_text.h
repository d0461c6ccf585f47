#pragma once

// A level to and from the text of its file.

#include "sim/course/assembly.h"
#include "sim/course/course.h"

/// A level file with one piece or item to a line, and no key that could be left out. Equal levels give equal text.
Text level_write(Arena *arena, const Level *level);
