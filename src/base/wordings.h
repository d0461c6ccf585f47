#pragma once

// The catalogue of all that the game may have to tell a player in words. web/errors.js says it in other languages.
//
// A wording is a code, a bar and the English. It is a format for printf, so the compiler checks its arguments:
//
//     {name:%s}  text, or with %d, %f or %g, a number
//     {name=%s}  a term or a reason from this file, or else a name that is the same in every language
//     {name:%p}  another Error
//
// A plain format makes an error with no code, for what only the tool or a programmer will meet.

// The page's calls.
#define ERROR_NO_LEVEL_OPEN "no-level-open|No level is open."
#define ERROR_TRACK_GONE "track-gone|This track's file is missing or damaged."
#define ERROR_RUN_TOO_LARGE "run-too-large|This run's level is too large for a link. Send the replay file instead."
#define ERROR_MANY_GHOSTS "many-ghosts|{most:%d} ghosts are racing already. Remove one first."
#define ERROR_LONG_SETTING "long-setting|A setting can hold at most {most:%d} bytes."
#define ERROR_NO_TAKE_OVER "no-take-over|This run cannot be taken over here."
#define ERROR_NO_ASSET "no-asset|There is no file assets/{path:%s}."
