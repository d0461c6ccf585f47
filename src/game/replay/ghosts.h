#pragma once

// Earlier runs, raced beside this one. They follow their pose paths, so they cost no physics and outlive it.

#include "game/replay/pace.h"
#include "game/replay/path_motion.h"
#include "game/run/loaded_level.h"

enum { MAX_GHOSTS = 8 };

/// As 0xRRGGBB, by a ghost's `colour`.
extern const uint32_t ghost_palette[MAX_GHOSTS];

/// Why a ghost is racing. Any number may be picked, but each other role has one holder. A run that is cast in two keeps
/// the later one of this list.
typedef enum { GHOST_PICKED, GHOST_WATCHED, GHOST_LAST, GHOST_BEST, GHOST_CHALLENGER } GhostRole;

typedef struct {
    Arena arena;
    GhostRole role;
    char source[NAME_SIZE]; // the id of its replay in the store, or the name of its medal or bot
    Replay *replay;
    int ticks;             // that it takes: its replay's, unless it was given another pace
    char label[TEXT_SIZE]; // such as "Your best"
    int colour;            // from 0 to MAX_GHOSTS - 1, and different for each ghost in a race
    bool other_physics;    // recorded on another simulation version or content
    Motion motion;         // for this frame, already interpolated
    bool visible;          // false a moment after its run ends, and while that run is being watched
    bool is_watched;
    bool has_gap;   // whether it too passed the player's last checkpoint
    int gap_ticks;  // there: negative if the player was ahead
    bool is_chosen; // to be measured against
    PaceCursor cursor;
} Ghost;

typedef struct {
    Ghost list[MAX_GHOSTS];
    int count;
    int gap_tick; // when the gaps were last taken, at a checkpoint or the finish; 0 before the first
} Ghosts;

/// The ghost that is this run at this pace, or NULL.
Ghost *ghosts_find(Ghosts *ghosts, const Replay *replay, int ticks);
/// Copies the replay. A run that is already racing keeps its place. Returns NULL if MAX_GHOSTS others are.
Ghost *ghosts_add(Ghosts *ghosts, const Replay *replay, const char *label);
/// The same, but slowed or hurried evenly to take this many ticks, as a medal's ghost is.
Ghost *ghosts_add_paced(Ghosts *ghosts, const Replay *replay, const char *label, int ticks);
/// Adds a ghost in place of the holder of its role. With no replay, the role is left empty.
Ghost *ghosts_cast(Ghosts *ghosts, GhostRole role, const Replay *replay, const char *label);
/// The same at another pace, as with ghosts_add_paced.
Ghost *ghosts_cast_paced(Ghosts *ghosts, GhostRole role, const Replay *replay, const char *label, int ticks);
void ghosts_remove(Ghosts *ghosts, int index);
void ghosts_clear(Ghosts *ghosts);
/// Makes `to` the same race as `from`, before its first gap. The two share no memory.
void ghosts_copy(Ghosts *to, const Ghosts *from);

/// Ticks of the race for each tick of a replay that is paced to take `ticks`, or of a ghost's.
float replay_stretch(const Replay *replay, int ticks);
float ghost_stretch(const Ghost *ghost);

/// The one to measure a run against: the chosen one, or else the one of the highest role. NULL if there is none but
/// the run being watched.
Ghost *ghosts_rival(Ghosts *ghosts);

/// Ticks by which the player is behind it just now. `stretch` draws out the world's time, as in a Session.
int ghost_live_gap(Ghost *ghost, const World *world, const Course *course, float stretch);

/// The session calls these.
void ghosts_pose(Ghosts *ghosts, const PathMotion *path_motion, const LoadedLevel *loaded, float tick,
                 const Replay *watched, float stretch);
void ghosts_take_gaps(Ghosts *ghosts, const World *world, float stretch);
void ghosts_forget_gaps(Ghosts *ghosts);
