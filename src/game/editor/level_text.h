#pragma once

// A level to and from the text of its file.

#include "sim/course/course.h"

/// Reads a level file's text. The arrays of the level are the caller's to change.
bool level_parse(Arena *arena, const Library *library, const Asset *file, Level *level, Error *error);

/// A level file with one piece or item to a line, and no key that could be left out. Equal levels give equal text.
Text level_write(Arena *arena, const Level *level);
