#pragma once

// A pattern is a timeline of volleys. A volley fires bursts of shots, and a shot is one shape's worth of bullets.
// Patterns are written for an emitter on the left of the track; one on the right mirrors them.

#include "content/bullet_type.h"

enum { MAX_VOLLEYS = 16, BULLET_CAPACITY = 131072 };

typedef enum { FORMATION_RING, FORMATION_WALL, FORMATION_BALL } Formation;
/// The plane that a ring or a wall lies in: the deck's, across the track, or the upright one along it.
typedef enum { PLANE_FLAT, PLANE_ACROSS, PLANE_ALONG } ShotPlane;
/// What a shot's offsets are measured from: the emitter's muzzle, or the centre line beside it.
typedef enum { FROM_MUZZLE, FROM_TRACK } ShotOrigin;
typedef enum { AIM_NEVER, AIM_ONCE, AIM_ALWAYS } Aiming;

typedef struct {
    char bullet[NAME_SIZE];
    const BulletType *type;

    float start; // s after the warning
    int32_t shots;
    float every;    // s between the shots of a burst
    int32_t bursts; // 0 for no end
    float period;   // s from the start of one burst to the next

    int32_t from;              // ShotOrigin
    float ahead, side, height; // m
    float advance;             // m further along the track for each shot of a burst
    float sway;                // m to each side; it moves a wall's gap, and the whole of any other shape
    float sway_shots;          // in one swing there and back
    Vec3 scatter;              // m along, up and across: the most that a shot is displaced at random
    Flag thrown;               // its bullets fly from the muzzle, and brake to a stop in their places

    int32_t shape; // Formation
    int32_t plane; // ShotPlane
    int32_t count; // bullets in each arm of a ring, in each row of a wall, or in a ball
    int32_t arms;
    float arc;    // degrees that each arm covers
    float radius; // m from the centre at which bullets start
    int32_t petals;
    float petal_depth; // the share of radius and speed that is lost between two petals
    int32_t rows;
    float spacing; // m between rows
    float width;   // m; 0 spans the track
    float gap;     // m: the width of a wall's opening, which is centred on `side`

    float speed;        // as a multiple of the bullet type's
    float angle;        // degrees round the plane; a wall's heading
    float tilt;         // degrees out of the plane; a wall's climb
    float twist;        // degrees added for each shot of a burst
    float spin;         // degrees/s
    float spin_gain;    // degrees/s²
    float reverse;      // s after which the spin runs backwards, and so on; 0 for never
    float spread;       // degrees, at random
    float speed_spread; // as a share, at random
    int32_t aim;        // Aiming
    float lead;         // 0 aims at where the player was, 1 at where they will be
} Volley;

/// One file in assets/patterns.
typedef struct {
    char name[NAME_SIZE]; // the file's
    float trigger;        // m before the emitter at which the timeline starts
    float warning;        // s from the trigger to the timeline's zero, and from taking aim to firing
    int32_t seed;
    Volley *volleys;
    int volley_count;
} Pattern;

/// Every bullet type and pattern.
typedef struct {
    BulletType *types;
    int type_count;
    Pattern *patterns;
    int pattern_count;
} Arsenal;

/// NULL if there is none of that name.
const BulletType *arsenal_type(const Arsenal *arsenal, const char *name);
const Pattern *arsenal_pattern(const Arsenal *arsenal, const char *name);

/// Reads a pattern whose bullet types are in `arsenal`.
bool pattern_read(Reader *reader, const Json *root, const Arsenal *arsenal, Pattern *pattern);

/// Mixes in its values, but not those of its bullet types.
Hash pattern_hash(Hash hash, const Pattern *pattern);

/// The m along the track, from the emitter, at which its furthest shot is placed; never less than 0.
float pattern_length(const Pattern *pattern);

/// The bullets in one shot, before any gap is cut.
int volley_shot_size(const Volley *volley);
