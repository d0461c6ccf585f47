#pragma once

// The values of each machine, for its item and its picture.

#include "sim/machines/machines.h"

typedef enum { HEAD_BALL, HEAD_HAMMER, HEAD_LOG } HammerHead;

typedef struct {
    Timing timing;
    float arm;    // m
    int32_t head; // HammerHead
    Flag reversed;
} Hammer;

#define HAMMER_HEAD 1.3f // m from its middle to its face

typedef struct {
    Timing timing;
    float length, width; // m
} Crusher;

#define CRUSHER_LIFT 4.5f  // m
#define CRUSHER_SLAMS 0.5f // the share of its cycle at which it lands

typedef struct {
    Timing timing;
    float radius, travel; // m
    Flag along;
} Saw;

typedef struct {
    float width, lift, speed;
} Launcher;

#define LAUNCHER_LENGTH 5.0f // m

typedef enum { BLOWS_UP, BLOWS_LEFT, BLOWS_RIGHT } FanWay;

typedef struct {
    float length, width, tall, strength;
    int32_t blows; // FanWay
} Fan;

typedef struct {
    float length, width, speed;
} Bridge;

typedef struct {
    float lift;
    int32_t across;
} Explosive;

#define EXPLOSIVE_SPACING 1.3f // m
