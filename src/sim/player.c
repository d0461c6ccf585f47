#include "sim/player.h"

#include "sim/score.h"

void player_make_safe(World *world)
{
    world->safe_ticks = SAFETY_TICKS;
    world->player_mask = MASK_PLAYER & ~MASK_HARM;
}

bool player_hurt(World *world, Harm harm)
{
    if (world->phase != PHASE_RIDING || !(world->player_mask & MASK_HARM)) return false;
    Motion *motion = &world->player.motion;
    if (motion->grounded) motion->velocity = vec_scale(motion->velocity, 1 - harm.speed_lost);
    motion->velocity = vec_add(motion->velocity, harm.knockback);
    motion->boost = 0;
    world->health = max_int(world->health - harm.damage, 0);
    player_make_safe(world);
    world_emit(world, (Event){.type = EVENT_HIT, .value = harm.damage, .position = harm.position});
    if (world->health == 0) player_crash(world, CRASH_HEALTH);
    return true;
}

void player_crash(World *world, CrashCause cause)
{
    if (world->phase != PHASE_RIDING) return;
    Motion *motion = &world->player.motion;
    world->phase = PHASE_CRASHED;
    world->phase_ticks = 0;
    world->faults++;
    world->player_mask = MASK_SOLID;
    motion->stance = STANCE_CRASHED;
    motion->flipping = false;
    motion->boost = 0;
    score_forfeit_combo(&world->score);
    world_emit(world, (Event){.type = EVENT_CRASH, .detail = cause, .position = motion->position});
}

void player_place(World *world, const Course *course)
{
    const Checkpoint *checkpoint = &course->checkpoints[world->checkpoint];
    vehicle_place(&world->player, course, checkpoint->vehicle, checkpoint->distance, 0);
    world->last_centre = vehicle_centre(&world->player);
    world->flair = (Flair){.is_hashed = course->rules->hashes_flair};
    world->phase = PHASE_RIDING;
    world->phase_ticks = 0;
    world->carry_ticks = 0;
    world->player_mask = MASK_PLAYER;
    world->health = FULL_HEALTH;
    world->next_cue = checkpoint->next_cue;
}

void player_boost(World *world, float seconds)
{
    Motion *motion = &world->player.motion;
    motion->boost = greater(motion->boost, seconds);
    world_emit(world, (Event){.type = EVENT_BOOST, .value = ticks_of(motion->boost), .position = motion->position});
}

void player_finish(World *world, int bonus)
{
    world->phase = PHASE_FINISHED;
    world->phase_ticks = 0;
    world->finish_tick = world->tick;
    world->player_mask = MASK_SOLID;
    world->score.focusing = false;
    world_emit(world, (Event){.type = EVENT_FINISH, .value = bonus, .position = world->player.motion.position});
}
