#include "game/replay/ghosts.h"

#include "game/replay/ending.h"

#include <stdio.h>
#include <string.h>

enum { LINGER_TICKS = 20 };

const uint32_t ghost_palette[MAX_GHOSTS] = {0x35d8ff, 0xb88cff, 0x4df0a0, 0xff9a3c,
                                            0xff7ad9, 0xf4f06a, 0x7d9bff, 0xffffff};

static int free_colour(const Ghosts *ghosts)
{
    unsigned taken = 0;
    for (int i = 0; i < ghosts->count; i++) taken |= 1u << ghosts->list[i].colour;
    return __builtin_ctz(~taken);
}

static void set_label(Ghost *ghost, const char *label)
{
    int size = (int)strnlen(label, TEXT_SIZE - 1);
    while ((label[size] & 0xc0) == 0x80) size--; // never half of a character
    snprintf(ghost->label, TEXT_SIZE, "%.*s", size, label);
}

Ghost *ghosts_add(Ghosts *ghosts, const Replay *replay, const char *label)
{
    return ghosts_add_paced(ghosts, replay, label, replay->result.ticks);
}

Ghost *ghosts_find(Ghosts *ghosts, const Replay *replay, int ticks)
{
    for (Ghost *ghost = ghosts->list; ghost < ghosts->list + ghosts->count; ghost++)
        if (ghost->replay->seal == replay->seal && ghost->ticks == ticks) return ghost;
    return NULL;
}

Ghost *ghosts_add_paced(Ghosts *ghosts, const Replay *replay, const char *label, int ticks)
{
    Ghost *racing = ghosts_find(ghosts, replay, ticks);
    if (racing) return racing;
    if (ghosts->count == MAX_GHOSTS) return NULL;
    Ghost *ghost = &ghosts->list[ghosts->count];
    *ghost = (Ghost){.ticks = ticks, .colour = free_colour(ghosts)};
    ghost->replay = replay_copy(&ghost->arena, replay);
    set_label(ghost, label);
    ghosts->count++;
    return ghost;
}

Ghost *ghosts_cast(Ghosts *ghosts, GhostRole role, const Replay *replay, const char *label)
{
    return ghosts_cast_paced(ghosts, role, replay, label, replay ? replay->result.ticks : 0);
}

Ghost *ghosts_cast_paced(Ghosts *ghosts, GhostRole role, const Replay *replay, const char *label, int ticks)
{
    for (int i = ghosts->count - 1; role != GHOST_PICKED && i >= 0; i--)
        if (ghosts->list[i].role == role) ghosts_remove(ghosts, i);
    Ghost *ghost = replay ? ghosts_add_paced(ghosts, replay, label, ticks) : NULL;
    if (ghost && role >= ghost->role) {
        ghost->role = role;
        set_label(ghost, label);
    }
    return ghost;
}

void ghosts_remove(Ghosts *ghosts, int index)
{
    arena_free(&ghosts->list[index].arena);
    ghosts->count--;
    memmove(&ghosts->list[index], &ghosts->list[index + 1], (size_t)(ghosts->count - index) * sizeof(Ghost));
}

void ghosts_clear(Ghosts *ghosts)
{
    while (ghosts->count > 0) ghosts_remove(ghosts, ghosts->count - 1);
}

void ghosts_copy(Ghosts *to, const Ghosts *from)
{
    ghosts_clear(to);
    *to = *from;
    for (Ghost *ghost = to->list; ghost < to->list + to->count; ghost++) {
        ghost->arena = (Arena){0};
        ghost->replay = replay_copy(&ghost->arena, ghost->replay);
    }
    ghosts_forget_gaps(to);
}

float replay_stretch(const Replay *replay, int ticks)
{
    return (float)max_int(ticks, 1) / (float)max_int(replay->result.ticks, 1);
}

float ghost_stretch(const Ghost *ghost)
{
    return replay_stretch(ghost->replay, ghost->ticks);
}

Ghost *ghosts_rival(Ghosts *ghosts)
{
    Ghost *rival = NULL;
    for (Ghost *ghost = ghosts->list; ghost < ghosts->list + ghosts->count; ghost++)
        if (!ghost->is_watched && (!rival || ghost->is_chosen || (!rival->is_chosen && ghost->role >= rival->role)))
            rival = ghost;
    return rival;
}

int ghost_live_gap(Ghost *ghost, const World *world, const Course *course, float stretch)
{
    float passed = pace_tick_at(&ghost->cursor, ghost->replay, course, world->player.spot.distance);
    return (int)roundf((float)world->tick * stretch) - (int)roundf(passed * ghost_stretch(ghost));
}

void ghosts_pose(Ghosts *ghosts, const PathMotion *path_motion, const LoadedLevel *loaded, float tick,
                 const Replay *watched, float stretch)
{
    tick *= stretch;
    for (int i = 0; i < ghosts->count; i++) {
        Ghost *ghost = &ghosts->list[i];
        Replay *replay = ghost->replay;
        replay->result = ending_trace(replay, loaded->course);
        path_motion_move(path_motion, replay, tick / ghost_stretch(ghost), &ghost->motion);
        // Another vehicle changes the content hash too, and says nothing of the physics.
        bool is_comparable = loadout_rides_like(&replay->setup.loadout, &loaded->setup.loadout);
        ghost->other_physics = replay->sim != loaded->course->rules->version ||
                               (is_comparable && replay->content != loaded->course->content_hash);
        ghost->is_watched = watched && watched->seal == replay->seal && ghost_stretch(ghost) == stretch;
        ghost->visible = tick < (float)(ghost->ticks + LINGER_TICKS) && !ghost->is_watched;
    }
}

void ghosts_take_gaps(Ghosts *ghosts, const World *world, float stretch)
{
    for (int e = 0; e < world->event_count; e++) {
        const Event *event = &world->events[e];
        bool at_finish = event->type == EVENT_FINISH;
        if (!at_finish && event->type != EVENT_CHECKPOINT) continue;
        ghosts->gap_tick = event->tick;
        for (int i = 0; i < ghosts->count; i++) {
            Ghost *ghost = &ghosts->list[i];
            const Replay *replay = ghost->replay;
            ghost->has_gap = at_finish ? !world->front.has_caught && result_crossed_line(&replay->result)
                                       : event->detail <= replay->checkpoint_count;
            if (!ghost->has_gap) continue;
            int passed = at_finish ? replay->result.ticks : replay->checkpoints[event->detail - 1];
            ghost->gap_ticks =
                (int)roundf((float)event->tick * stretch) - (int)roundf((float)passed * ghost_stretch(ghost));
        }
    }
}

void ghosts_forget_gaps(Ghosts *ghosts)
{
    ghosts->gap_tick = 0;
    for (int i = 0; i < ghosts->count; i++) {
        ghosts->list[i].has_gap = false;
        ghosts->list[i].cursor = (PaceCursor){0};
    }
}
