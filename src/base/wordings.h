#pragma once

// The catalogue of all that the game may have to tell a player in words. web/words/ translates it.
//
// A wording is a code, a bar and the English. It is a format for printf, so the compiler checks its arguments:
//
//     {name:%s}  text, or with %d, %f or %g, a number
//     {name=%s}  a term or a reason from this file, or else a name that is the same in every language
//     {name:%p}  another Error
//
// A plain format makes an error with no code, for what only the tool or a programmer will meet.

// What a message is about.
#define TERM_THE_FILE "the-file|the file"
#define TERM_A_FILE "a-file|a file"
#define TERM_A_LEVEL "a-level|a level"
#define TERM_EACH_PIECE "each-piece|each piece"
#define TERM_EACH_ITEM "each-item|each item"
#define TERM_THIS_PART "this-part|this {part=%s}" // printed first, with the name of a piece or an item
#define TERM_A_TERRAIN "a-terrain|a terrain"
#define TERM_A_VEHICLE "a-vehicle|a vehicle"
#define TERM_A_BULLET_TYPE "a-bullet-type|a bullet type"
#define TERM_A_PATTERN "a-pattern|a pattern"
#define TERM_A_VOLLEY "a-volley|a volley"
#define TERM_A_REPLAY "a-replay|a replay"
#define TERM_A_RESULT "a-result|a result"
#define TERM_A_TRICK "a-trick|a trick"
#define TERM_A_HASH "a-hash|a hash"
#define TERM_A_PERIODIC_HASH "a-periodic-hash|a periodic hash"
#define TERM_A_TUNED_FILE "a-tuned-file|a tuned file"
#define TERM_LEVEL_NAME "level-name|a level's name"
#define TERM_VEHICLE_NAME "vehicle-name|a vehicle's name"
#define TERM_TRICK_NAME "trick-name|a trick's name"
#define TERM_A_SAVE "a-save|a save"
#define TERM_A_ROW "a-row|a row"
#define TERM_AN_ID "an-id|an id"
#define TERM_CHALLENGE_CODE "challenge-code|challenge code"
#define TERM_TRACK_CODE "track-code|track code"

// What belongs at a place in a file.
#define TERM_TRUE_OR_FALSE "true-or-false|true or false"
#define TERM_A_NUMBER "a-number|a number"
#define TERM_QUOTED_TEXT "quoted-text|text in quotes"
#define TERM_A_LIST "a-list|a list"
#define TERM_AN_OBJECT "an-object|an object"
#define TERM_A_VALUE "a-value|a value: a number, \"text\", true, false, [a list] or {an object}"
#define TERM_A_KEY "a-key|a key in double quotes, or }"
#define TERM_A_COLON "a-colon|a colon after the key"
#define TERM_COMMA_OR_BRACE "comma-or-brace|a comma or }"
#define TERM_COMMA_OR_BRACKET "comma-or-bracket|a comma or ]"
#define TERM_A_COMMENT "a-comment|a comment"
#define TERM_COMMENT_END "comment-end|*/ to close the comment"
#define TERM_CLOSING_QUOTE "closing-quote|a closing quote"
#define TERM_AN_ESCAPE "an-escape|one of \" \\ / b f n r t u after a backslash"
#define TERM_HEX_DIGITS "hex-digits|four hex digits after \\u"
#define TERM_LOW_SURROGATE "low-surrogate|the second half of a surrogate pair"
#define TERM_UNICODE "unicode|text saved as UTF-8 or UTF-16"
#define TERM_REST_OF_NUMBER "rest-of-number|the rest of a number"
#define TERM_END_OF_FILE "end-of-file|the end of the file"

// JSON.
#define ERROR_LARGE_FILE "large-file|the file is too large; {most:%d} MB are allowed"
#define ERROR_EMPTY_FILE "empty-file|the file is cut off: it is empty"
#define ERROR_ZERO_BYTE "zero-byte|found byte 0x00, so the file is damaged or in another encoding; save it as UTF-8"
#define ERROR_CUT_OFF "cut-off|the file is cut off: expected {wanted=%s}"
#define ERROR_FOUND_BYTE "found-byte|found byte 0x{byte:%02x}, expected {wanted=%s}"
#define ERROR_FOUND_TEXT "found-text|found '{text:%s}', expected {wanted=%s}"
#define ERROR_BAD_ESCAPE "bad-escape|this \\u escape is not a character"
#define ERROR_ZERO_CHARACTER "zero-character|\\u0000 is a character that a name or a text cannot hold; remove it"
#define ERROR_HUGE_NUMBER "huge-number|\"{key:%.40s}\" holds a number that is too large to use"
#define ERROR_BAD_NUMBER "bad-number|not a usable number; write one like 12, -0.5 or 1e3"
#define ERROR_TOO_DEEP "too-deep|nested too deeply; {most:%d} levels are allowed"
#define ERROR_MANY_VALUES "many-values|too many values; {most:%d} are allowed"

// Keys and their values.
#define ERROR_NEWER_FORMAT \
    "newer-format|\"format\" is {value:%d}, from a newer version of the game; this one reads up to {most:%d}"
#define ERROR_NEEDS_KEY "needs-key|{what=%s} needs \"{key:%s}\""
#define ERROR_KEY_TWICE "key-twice|\"{key:%.40s}\" is given twice (first on line {line:%d}); keep one"
#define ERROR_UNKNOWN_KEY "unknown-key|unknown key \"{key:%.40s}\" in {what=%s}; {advice:%p}"
#define ERROR_MISSPELT_KEY \
    "misspelt-key|unknown key \"{key:%.40s}\"; did you mean \"{near:%s}\", which {what=%s} needs?"
#define ERROR_UNKNOWN_NAME "unknown-name|unknown {key:%s} \"{name:%.40s}\"; {advice:%p}"
#define ERROR_NEAREST "nearest|did you mean \"{near:%s}\"? Allowed: {names:%s}"
#define ERROR_ALLOWED "allowed|allowed: {names:%s}"
#define ERROR_WRONG_TYPE "wrong-type|{what=%s} must be {wanted=%s}, not {found=%s}"
#define ERROR_WRONG_ENTRY "wrong-entry|each entry of \"{key:%s}\" must be text in quotes, not {found=%s}"
#define ERROR_NOT_WHOLE "not-whole|\"{key:%s}\" is {value:%.10g}, but must be a whole number"
#define ERROR_OUT_OF_RANGE \
    "out-of-range|\"{key:%s}\" is {value:%.10g}, but must be from {least:%.10g} to {most:%.10g}{unit:%s}"
#define ERROR_NOT_A_COLOUR "not-a-colour|\"{key:%s}\" must be a colour such as \"#ff8800\""
#define ERROR_NOT_A_VECTOR "not-a-vector|\"{key:%s}\" must be a list of three numbers"
#define ERROR_NOT_A_FLAG "not-a-flag|\"{key:%s}\" must be true, false, 1 or 0"
#define ERROR_LONG_TEXT "long-text|{what=%s} is {size:%d} bytes long; {most:%d} are allowed"
#define ERROR_LONG_LIST "long-list|{what=%s} has {count:%d} entries; {most:%d} are allowed"

// Terrains, vehicles, bullets and patterns.
#define ERROR_TERRAIN_ID "terrain-id|id {id:%d} belongs to {name:%s}; each terrain needs its own"
#define ERROR_STARTER_KIND "starter-kind|the starter {name:%s}'s \"kind\" must be \"{kind:%s}\""
#define ERROR_WRONG_SHAPE \
    "wrong-shape|\"{shape:%s}\" is the shape of a {owner:%s}; a {kind:%s} needs one of its own, or \"standard\""
#define ERROR_TOO_FAST "too-fast|\"{key:%s}\" is {value:%g} m/s, but must be at most \"{limit:%s}\", which is {most:%g}"
#define ERROR_LATE_ARMING \
    "late-arming|\"arming\" is {value:%g} s, but must be less than \"lifetime\", which is {most:%g}"
#define ERROR_VOLLEY_COUNT "volley-count|\"volleys\" has {count:%d} entries, but must have from 1 to {most:%d}"
#define ERROR_SHORT_PERIOD \
    "short-period|\"period\" is {value:%g} s, but must be longer than a burst: {shots:%d} shots, {every:%g} s apart, " \
    "take {burst:%g} s"
#define ERROR_LARGE_BURST \
    "large-burst|\"count\" is {value:%d}, which makes {size:%.0f} bullets in a burst; the pool holds {most:%d}"
#define ERROR_GAP_NEEDS_WALL \
    "gap-needs-wall|\"gap\" needs the shape \"wall\"; to open a ring, give it an \"arc\" under 360"
#define ERROR_WIDE_GAP "wide-gap|\"gap\" is {value:%g} m, but must be less than \"width\", {most:%g} m"
#define ERROR_NO_BRAKING \
    "no-braking|\"thrown\" needs a bullet that brakes, but the \"acceleration\" of {name:%s} is not negative"
#define ERROR_FAST_LAUNCH \
    "fast-launch|\"speed\" is {value:%g}, which launches {name:%s} at {speed:%g} m/s; its \"max_speed\" is {most:%g}"
#define ERROR_AIM_NEEDS_SPEED "aim-needs-speed|\"aim\" needs bullets that move, but their speed is 0"

// Levels.
#define ERROR_NO_SUCH_LEVEL "no-such-level|there is no such level; {advice:%p}"
#define ERROR_NO_SUCH_VEHICLE "no-such-vehicle|there is no {kind:%s} called \"{name:%s}\""
#define ERROR_NO_SUCH_PATTERN "no-such-pattern|there is no pattern \"{name:%s}\""
#define ERROR_PIECE_COUNT "piece-count|\"track\" has {count:%d} pieces, but must have from 1 to {most:%d}"
#define ERROR_LONG_TRACK "long-track|this piece makes the track {length:%.0f} m long; {most:%d} m are allowed"
#define ERROR_FAR_TRACK "far-track|this piece takes the track over {most:%d} m from its start, which is the limit"
#define ERROR_TIGHT_CURVE \
    "tight-curve|this curve's \"radius\" is {value:%g} m, but must be over half its width, {least:%g} m"
#define ERROR_CURVE_LENGTH \
    "curve-length|this curve's \"angle\" and \"radius\" make it {length:%g} m long; allowed: 0.1 to {most:%d} m"
#define ERROR_PAST_PIECE \
    "past-piece|\"at\" is {value:%g}, but must be from 0 to {most:%.1f} m, the length of this {part:%s}"
#define ERROR_MANY_ITEMS "many-items|too many items; a level may have {most:%d}"
#define ERROR_MANY_PROPS "many-props|too many props; a level may have {most:%d}"
#define ERROR_MANY_DRONES "many-drones|too many drones; a level may have {most:%d}"
#define ERROR_MANY_PARTS "many-parts|too many parts of structures; there may be {most:%d}"
#define ERROR_BASE_OF_BASE "base-of-base|a structure that is another's base cannot have a \"base\" of its own"
#define ERROR_FAST_STRUCTURE \
    "fast-structure|part of this structure would move at {speed:%.1f} m/s, and the most is {most:%g}; " \
    "raise \"seconds\" or \"over\""
#define ERROR_NEEDS_FOOTING \
    "needs-footing|a checkpoint with no deck needs a structure right under it, which is still or has \"over\""
#define ERROR_UNDER_SEA \
    "under-sea|this piece goes under the sea or the ground; raise the piece, or make \"sea\" or \"ground\" deeper"
#define ERROR_MANY_MACHINES "many-machines|too many machines; a level may have {most:%d}"
#define ERROR_MANY_SEESAWS "many-seesaws|too many see-saws; a level may have {most:%d}"
#define ERROR_MANY_REGIONS "many-regions|too many regions; a piece may have {most:%d}"
#define ERROR_MANY_TURRETS "many-turrets|too many turrets fire at once here; {most:%d} may, so spread them out"
#define ERROR_MANY_BULLET_TYPES "many-bullet-types|\"{name:%s}\" is one bullet type too many; a level may use {most:%d}"
#define ERROR_CROWDED \
    "crowded|piece {piece:%d} is too crowded to ride smoothly: over {most:%d} faces and zones lie in one place, so " \
    "spread them out"
#define ERROR_CROWDING \
    "crowding|by piece {piece:%d}, too much of the level lies on top of itself to ride smoothly, so spread it out"
#define ERROR_MANY_PATCHES \
    "many-patches|by piece {piece:%d}, regions cut the track into too many patches to draw, so use fewer"
#define ERROR_MANY_BORDERS "many-borders|too many borders; {most:%d} are allowed"
#define ERROR_MANY_FACES \
    "many-faces|with this {part:%s} the level has too many faces; {most:%d} are allowed, so use fewer or shorter " \
    "items"
#define ERROR_BOSS_OVERLAP "boss-overlap|this boss starts {length:%g} m before the last one ends; one flies at a time"
#define ERROR_WOUND_TRACK \
    "wound-track|the track is wound too tightly for bullets; spread its turns apart, or remove its turrets and bosses"
#define ERROR_NEEDS_GROUND \
    "needs-ground|a checkpoint needs ground to stand on; move it off the gap, loop or steep slope"
#define ERROR_NEEDS_PLAIN "needs-plain|a \"{name:%s}\" cannot stand on this piece; put it on the one before or after"
#define ERROR_RELAY_IN_LOOP "relay-in-loop|a relay gate cannot stand in a loop; put it on the piece before or after"
#define ERROR_NEEDS_CHANNEL "needs-channel|a dormant hazard needs the \"channel\" of a switch that wakes it"
#define ERROR_HIGH_PIVOT "high-pivot|a see-saw's \"pivot\" may be a quarter of its length: here, {most:%g} m"
#define ERROR_FAST_PLATFORM \
    "fast-platform|this platform would reach {speed:%.1f} m/s, and {most:%g} is the most; give it \"seconds\" of " \
    "{seconds:%.2f} or more, or a shorter \"move\""
#define ERROR_LARGE_PICKUP \
    "large-pickup|an \"amount\" of {value:%d} is too much; a pickup of {kind:%s} gives {most:%d} at most"
#define ERROR_RIVALS_NEED_CAR \
    "rivals-need-car|a level with \"rivals\" must start with \"vehicle\" car or kart, not {kind:%s}"
#define ERROR_RIVALS_NEED_ROOM \
    "rivals-need-room|the grid of {count:%d} rivals needs {length:%d} m of track from the start, with no gap or loop"

// The editor.
#define ERROR_AT_THE_END "at-the-end|it is already at the end of the track"
#define ERROR_LAST_PIECE "last-piece|a track needs at least one piece"

// Codes.
#define ERROR_NO_CODE "no-code|there is no {kind=%s} here; one starts with \"{prefix:%s}\""
#define ERROR_CODE_CUT_OFF "code-cut-off|the {kind=%s} is cut off; copy all of it"
#define ERROR_CODE_DAMAGED "code-damaged|the {kind=%s} is damaged; copy it again"
#define ERROR_CODE_NEWER "code-newer|the {kind=%s} is from a newer version of the game"
#define ERROR_LARGE_CHALLENGE "large-challenge|the challenge code unpacks to too much; {most:%d} kB are allowed"
#define ERROR_LARGE_TRACK_CODE "large-track-code|the track code unpacks to more than the {most:%d} MB that are allowed"
#define ERROR_LARGE_TRACK "large-track|this track is too large for a code; share it as a file"

// Replays.
#define ERROR_NOT_A_REPLAY "not-a-replay|this is not a replay: it has no \"sim\" and no \"result\""
#define ERROR_NOT_A_LEVEL "not-a-level|\"level\" must be a built-in level's name, or a whole level"
#define ERROR_NOT_HEX "not-hex|{what=%s} must be {count:%d} hex digits"
#define ERROR_NOT_A_DIGIT "not-a-digit|character {at:%d} of {what=%s} is not a letter, a digit, - or _"
#define ERROR_TUNED_PATH "tuned-path|a tuned file's path must end in .json"
#define ERROR_LARGE_CARRIED \
    "large-carried|the level and tuned files that it carries are too large; {most:%d} MB are allowed"
#define ERROR_BAD_CARRIED "bad-carried|a file that it carries is refused: {cause:%p}"

// Saves and imports.
#define ERROR_NOT_AN_IMPORT "not-an-import|this is neither a replay nor exported progress"
#define ERROR_NOT_AN_ID "not-an-id|{what=%s} must be 16 hex digits, in quotes"
#define ERROR_TEXT_CELL "text-cell|\"{key:%s}\" must be text of at most {most:%.0f} bytes"
#define ERROR_NUMBER_CELL "number-cell|\"{key:%s}\" must be a whole number from 0 to {most:%.0f}"
#define ERROR_ROW_NEEDS_KEY "row-needs-key|a row of \"{table:%s}\" needs \"{key:%s}\""
#define ERROR_MANY_ROWS "many-rows|\"{table:%s}\" has {count:%d} rows; {most:%d} are allowed"
#define ERROR_EDITED_REPLAY "edited-replay|this replay has been edited since it was recorded; import the original"
#define ERROR_NO_ROOM "no-room-for-item|the track has no room for another item; add a piece first"
#define ERROR_CHANGED_FILE \
    "changed-file|\"{name:%.40s}\" has changed since it was exported; remove it to import the rest"
#define ERROR_LARGE_SAVE \
    "large-save|this would make the save too large; {rows:%d} rows a table and {most:%d} MB are allowed"

// Why a run is unranked, or is shown from its pose path.
#define REASON_PRACTICE "practice|practice"
#define REASON_ASSISTED "assisted|assisted"
#define REASON_TAKEN_OVER "taken-over|taken over from a replay"
#define REASON_SCRIPT "script|ridden by a script"
#define REASON_BOT "bot|ridden by a bot"
#define REASON_RETUNED "retuned|tuned in mid-run"
#define REASON_TUNED "tuned|ridden with tuned values"
#define REASON_EDITED "edited|edited since it was recorded"
#define REASON_UNFINISHED "unfinished|not finished"
#define REASON_OTHER_PHYSICS "other-physics|recorded on other physics"
#define REASON_OTHER_CONTENT "other-content|recorded on another version of its level or tuning"
#define REASON_MISMATCH "mismatch|its inputs do not reproduce it"
#define REASON_UNREADABLE "unreadable|it cannot be read"

// Why a run's coins did not all reach the wallet, where none of those reasons says it.
#define REASON_CUSTOM_TRACK "custom-track|a player's track"
#define REASON_OVERSPENT "overspent|already spent on another device"
#define REASON_SAVE_FULL "save-full|the save is full"

// The page's calls.
#define ERROR_NOT_FETCHED "not-fetched|The game has not downloaded {path:%s} yet."
#define ERROR_NO_LEVEL_OPEN "no-level-open|No level is open."
#define ERROR_TRACK_GONE "track-gone|This track's file is missing or damaged."
#define ERROR_MANY_TRACKS "many-tracks|There is no room for more than {most:%d} tracks. Delete some, and empty the bin."
#define ERROR_RUN_TOO_LARGE "run-too-large|This run's level is too large for a link. Send the replay file instead."
#define ERROR_MANY_GHOSTS "many-ghosts|{most:%d} ghosts are racing already. Remove one first."
#define ERROR_LONG_SETTING "long-setting|A setting can hold at most {most:%d} bytes."
#define ERROR_NO_TAKE_OVER "no-take-over|This run cannot be taken over here."
#define ERROR_NO_ASSET "no-asset|There is no file assets/{path:%s}."
