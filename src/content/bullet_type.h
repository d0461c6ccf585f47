#pragma once

#include "content/fields.h"

enum { MAX_BULLET_SPEED = 400, MAX_BULLET_SECONDS = 60, MAX_BOUNCES = 7 };

/// What a bullet can run into. A type's `mask` holds these as bits.
typedef enum { STRIKES_WORLD = 1, STRIKES_PLAYER = 2, STRIKES_RIVALS = 4 } Strikes;

/// The pictures in the atlas. Each has PICTURE_FRAMES frames of animation.
typedef enum {
    PICTURE_ORB,
    PICTURE_HALO,
    PICTURE_DART,
    PICTURE_DIAMOND,
    PICTURE_STAR,
    PICTURE_PETAL,
    PICTURE_COMET,
    PICTURE_COIN,
    PICTURE_COUNT,
} BulletPicture;

enum { PICTURE_FRAMES = 4 };

/// How a bullet leaves the picture at the end of its life.
typedef enum { ENDING_SHRINK, ENDING_FADE, ENDING_DISSOLVE } Ending;

/// One file in assets/bullets.
typedef struct {
    char name[NAME_SIZE];       // the file's
    float speed;                // m/s at launch
    float acceleration;         // m/s² along its travel
    float min_speed, max_speed; // m/s
    float gravity;              // m/s²
    float homing;               // degrees/s toward the player
    float curve;                // degrees/s to the right, about the vertical
    float lifetime;             // s
    float arming;               // s for which it is harmless at first
    float radius;               // m
    int32_t damage;
    uint32_t mask;   // Strikes
    int32_t bounces; // off the world, before it dies there
    float bounce;    // the share of an impact's speed that it keeps
    Flag distant;    // it stays clear of the road: it gives way in a crowded pool, and bots overlook it

    Vec3 colour, second_colour; // a volley's bullets shade from one to the other
    float scale;                // of its picture, against its radius
    int32_t sprite;             // BulletPicture
    float frame_rate;           // frames/s
    Flag faces_travel;
    float pulse;    // beats/s
    int32_t ending; // Ending
} BulletType;

bool bullet_type_read(Reader *reader, const Json *root, BulletType *type);

/// Mixes in everything but its name and looks.
Hash bullet_type_hash(Hash hash, const BulletType *type);
