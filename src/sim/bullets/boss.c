#include "sim/bullets/boss.h"

#include "sim/bullets/duel.h"
#include "sim/bullets/phases.h"
#include "sim/bullets/rewards.h"
#include "sim/player.h"
#include "sim/score.h"

#define LEAD 42.0f         // m ahead of the player, so that what it drops can be seen in time
#define HEIGHT 6.8f        // m above the deck
#define WEAVE 2.5f         // m to each side
#define WEAVE_RATE 1.1f    // rad/s
#define FOLLOW_RATE 12.0f  // 1/s
#define ENTRY_SECONDS 1.5f // to swoop in
#define ENTRY_HEIGHT 40.0f // m
#define EXIT_CLIMB 14.0f   // m/s²; a beaten one sinks instead
#define EXIT_SINK 5.0f     // m/s²
#define LAST_BLAST 90.0f   // m within which its bullets turn to coins when it is beaten
#define HURT_COMBO 0.5f
#define VICTORY_BOOST 2.0f // s

enum { POINTS_PER_DAMAGE = 5, BEATEN_POINTS = 5000 };

Gun boss_gun(const Boss *boss)
{
    return (Gun){boss->position, boss->distance, false, (uint32_t)boss->firing.emitter};
}

bool boss_is_fighting(const World *world, int emitter)
{
    return world->storm.boss.state == BOSS_FIGHTING && world->storm.boss.firing.emitter == emitter;
}

bool boss_holds_fire(const World *world, const Course *course)
{
    float distance = world->player.spot.distance;
    const BossPhase *phase = phases_at(course, world->storm.boss.firing.emitter, distance);
    return phase && (distance < phase->start || distance > phase->end);
}

const WaypointPath *boss_path(const Course *course, const Emitter *emitter)
{
    const WaypointPath *path = emitter->body > 0 ? &course->thing_setup.paths[emitter->body - 1] : NULL;
    return path && path->is_followed && path->count > 0 ? path : NULL;
}

static void set_state(Boss *boss, BossState state)
{
    boss->state = state;
    boss->state_ticks = 0;
}

static void fly(World *world, const Course *course, int emitter)
{
    Boss *boss = &world->storm.boss;
    float seconds = (float)boss->state_ticks * TICK_SECONDS, height = HEIGHT;
    // The others' entrances are only a picture.
    if (boss->state == BOSS_FIGHTING && course->bullet_setup.emitters[emitter].foe == FOE_FORTRESS)
        height += ENTRY_HEIGHT * (1 - ease(lesser(seconds / ENTRY_SECONDS, 1)));
    if (boss->state == BOSS_ESCAPING) height += EXIT_CLIMB * seconds * seconds / 2;
    if (boss->state == BOSS_BEATEN) height -= EXIT_SINK * seconds * seconds / 2;
    boss->distance = lerp(boss->distance, world->player.spot.distance + LEAD, FOLLOW_RATE * TICK_SECONDS);
    Station station = track_sample(&course->track, boss->distance);
    float side = WEAVE * sine(wrap_angle((float)(world->tick) * TICK_SECONDS * WEAVE_RATE));
    Vec3 wanted = station_point(&station, side, height);
    const WaypointPath *path = boss_path(course, &course->bullet_setup.emitters[emitter]);
    if (path) wanted = path_at(path, world->progress.distance).position;
    boss->last_position = boss->position;
    // Easing toward its place rounds off the corners at the ends of ramps.
    boss->position = boss->state == BOSS_FIGHTING && boss->state_ticks == 0
                         ? (boss->last_position = wanted)
                         : vec_lerp(boss->position, wanted, path ? 1 : FOLLOW_RATE * TICK_SECONDS);
}

static int phase_reached(const World *world, const Course *course, int emitter_index)
{
    const Emitter *emitter = &course->bullet_setup.emitters[emitter_index];
    if (emitter->has_phases)
        return min_int(phases_at(course, emitter_index, world->player.spot.distance)->number, BOSS_PHASES - 1);
    float covered = share_between(world->player.spot.distance, emitter->trigger, emitter->end);
    float wounded = 1 - (float)world->storm.boss.health / (float)emitter->boss_health;
    return min_int((int)(greater(covered, wounded) * BOSS_PHASES), BOSS_PHASES - 1);
}

static void start_phase(World *world, const Course *course, int emitter_index)
{
    Boss *boss = &world->storm.boss;
    const Emitter *emitter = &course->bullet_setup.emitters[emitter_index];
    boss->phase = phase_reached(world, course, emitter_index);
    boss->firing = firing_start(world, emitter_index, emitter->weapons[boss->phase].pattern, boss->position);
    world_emit(world, (Event){.type = EVENT_BOSS, .detail = boss->phase, .position = boss->position});
}

void boss_start(World *world, const Course *course, int emitter)
{
    Boss *boss = &world->storm.boss;
    if (boss->firing.emitter != emitter) {
        boss->health = course->bullet_setup.emitters[emitter].boss_health;
        duel_start(world, &course->bullet_setup.emitters[emitter]);
    }
    if (course->bullet_setup.emitters[emitter].has_phases)
        boss->health = phases_hits_left(world, course, emitter) * DUEL_BLOW;
    if (boss->health == 0) return;
    set_state(boss, BOSS_FIGHTING);
    boss->distance = world->player.spot.distance + LEAD;
    boss->bolt_ticks = boss->bolt_damage = 0;
    fly(world, course, emitter);
    start_phase(world, course, emitter);
    boss->firing.zero_tick += (int)(ENTRY_SECONDS * TICKS_PER_SECOND);
}

static void throw_bolt(Boss *boss, int damage)
{
    if (boss->bolt_ticks == 0) boss->bolt_ticks = BOSS_BOLT_TICKS;
    boss->bolt_damage += damage;
}

void boss_take_shockwave(Boss *boss, const Course *course, float power)
{
    if (boss->state != BOSS_FIGHTING) return;
    const Emitter *emitter = &course->bullet_setup.emitters[boss->firing.emitter];
    if (emitter->foe == FOE_FORTRESS && !emitter->has_phases)
        throw_bolt(boss, (int)roundf(power * BOSS_DAMAGE_PER_POWER));
}

static void take_bolt(World *world, const Course *course)
{
    Boss *boss = &world->storm.boss;
    int damage = min_int(boss->bolt_damage, boss->health);
    boss->bolt_damage = 0;
    boss->health -= damage;
    boss->hurt_tick = world->tick;
    bool beaten = boss->health == 0;
    int points = score_award(world, damage * POINTS_PER_DAMAGE + (beaten ? BEATEN_POINTS : 0), HURT_COMBO);
    world_emit(world, (Event){0, EVENT_BOSS, beaten ? -1 : boss->phase, points, damage, boss->position});
    if (!beaten) return;
    set_state(boss, BOSS_BEATEN);
    storm_sweep(world, course, boss->position, LAST_BLAST);
    const Emitter *emitter = &course->bullet_setup.emitters[boss->firing.emitter];
    if (emitter->foe == FOE_FORTRESS) return;
    duel_win(world, emitter);
    score_award(world, 0, COMBO_MAX_MULTIPLIER);
    player_boost(world, VICTORY_BOOST);
}

void boss_take_hit(World *world, const Course *course)
{
    // It lands at once, since a respawn would cancel a bolt that was still on its way.
    world->storm.boss.bolt_damage = DUEL_BLOW;
    take_bolt(world, course);
}

static void fight(World *world, const Course *course)
{
    Boss *boss = &world->storm.boss;
    const Emitter *emitter = &course->bullet_setup.emitters[boss->firing.emitter];
    if (!emitter->has_phases && (world->player.spot.distance > emitter->end || world->phase == PHASE_FINISHED)) {
        set_state(boss, BOSS_ESCAPING);
        boss->bolt_ticks = 0;
        return;
    }
    if (phase_reached(world, course, boss->firing.emitter) > boss->phase)
        start_phase(world, course, boss->firing.emitter);
    Gun gun = boss_gun(boss);
    if (!boss_holds_fire(world, course))
        firing_step(world, course, &boss->firing, &emitter->weapons[boss->phase], &gun);
    if (!emitter->has_phases && duel_step(world, emitter)) throw_bolt(boss, DUEL_BLOW);
    if (boss->bolt_ticks > 0 && --boss->bolt_ticks == 0) take_bolt(world, course);
}

void boss_step(World *world, const Course *course)
{
    Boss *boss = &world->storm.boss;
    if (boss->state == BOSS_ABSENT) return;
    boss->state_ticks++;
    fly(world, course, boss->firing.emitter);
    if (boss->state == BOSS_FIGHTING)
        fight(world, course);
    else if (boss->state_ticks >= BOSS_EXIT_TICKS)
        set_state(boss, BOSS_ABSENT);
}

void boss_respawn(World *world, const Course *course)
{
    Boss *boss = &world->storm.boss;
    set_state(boss, BOSS_ABSENT);
    if (boss->firing.emitter >= 0 &&
        course->bullet_setup.emitters[boss->firing.emitter].trigger > world->player.spot.distance)
        boss->firing.emitter = -1;
}
