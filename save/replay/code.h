#pragma once

// Finds a challenge code or a track code in a link or a message, whatever mail and chat programs have done to it.
//
// A code is two letters, a version and a dot, then its parts with a dot after each, and then a checksum. It ends with a
// letter or a digit, since chat programs take punctuation off the end of a link.

#include "base/error.h"
#include "base/text.h"
#include "content/assets.h"

#define CHALLENGE_PREFIX "hr1."
#define TRACK_PREFIX "ht1."

typedef enum { CODE_NONE, CODE_CHALLENGE, CODE_TRACK } CodeKind;

enum { CODE_MOST_PARTS = 3 };

typedef struct {
    const char *parts[CODE_MOST_PARTS]; // A challenge has three, and a track has one.
    bool has_ghost;                     // A hyphen and a challenge code follow this track's.
    const char *rest;                   // This is the text after the checksum, which may hold another code.
} Code;

/// The kind of the first whole code in a zero-terminated text, or else of the first broken one. JSON holds none.
CodeKind code_kind(const char *text);

/// Reads that code. It fails if there is none of this kind, or if it is cut off, damaged or from a newer version.
bool code_read(Arena *arena, const char *file, const char *text, CodeKind kind, Code *code, Error *error);

/// The first `most` codes in a text, whole or broken, each as a file of its own.
AssetList code_split(Arena *arena, const char *file, const char *text, int most);

/// Ends a code, which has its prefix and its parts, with a dot and its checksum.
void code_finish(Text *code, CodeKind kind, bool has_ghost);
