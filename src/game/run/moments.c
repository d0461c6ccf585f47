#include "game/run/moments.h"

#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"
#include "sim/things/shell.h"

#define HELD_SECONDS 0.22f

Fanfare fanfare_of(const World *world)
{
    int tricks = 0;
    bool has_landed = false, is_perfect = false;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_BOSS && event->detail < 0) return FANFARE_GREAT;
        if (event->type == EVENT_LAND) {
            has_landed = true;
            is_perfect |= event->count > 0;
        }
        if (event->type != EVENT_TRICK) continue;
        if (trick_is_turn((Trick)event->detail)) tricks += event->count;
        tricks += event->detail >= TRICK_SUPERMAN && event->detail <= TRICK_NO_HANDER;
    }
    int merit = has_landed && tricks > 0 ? tricks + is_perfect : 0;
    return merit >= 3 ? FANFARE_GREAT : merit == 2 ? FANFARE_FINE : FANFARE_NONE;
}

float fanfare_rate(int ticks_since)
{
    if (ticks_since == 0) return TICK_SECONDS / HELD_SECONDS;
    // Most of a shockwave's growth is in these ticks.
    return lerp(0.45f, 1, share_between((float)ticks_since, 0.6f * FANFARE_TICKS, FANFARE_TICKS));
}

static bool touches(const World *world, const Box *box)
{
    Shell shell = shell_of(&world->player);
    Vec3 back = vec_sub(world->last_centre, vehicle_centre(&world->player));
    for (int i = 0; i < shell.count; i++)
        if (box_crossed(box, vec_add(shell.centres[i], back), shell.centres[i], shell.radius + 0.3f)) return true;
    return false;
}

/// An event does not say which item struck, so this looks for one that is touching the player.
static void blame_item(Mishap *mishap, const World *world, const Course *course, bool is_outright)
{
    bool is_on_foot = world->player.motion.kind == VEHICLE_RUNNER;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        const ItemKind *kind = placed->kind;
        bool is_suspect = is_outright ? kind == &item_hammer || kind == &item_crusher
                                      : kind == &item_saw ||
                                            (kind == &item_hazard && hazard_is_on(world, placed, world->things.clock));
        if (!is_suspect) continue;
        Box box = kind == &item_hazard ? hazard_box(placed) : machine_blow(world, placed, 0);
        if (!touches(world, &box)) continue;
        mishap->culprit = box;
        if (kind == &item_hammer) {
            Vec3 swing = vec_sub(machine_blow(world, placed, TICK_SECONDS).centre, box.centre);
            mishap->way = vec_unit(vec_flatten(swing, AXIS_Y), vec_cross(mishap->way, AXIS_Y));
        }
        mishap->kind = kind == &item_hammer                  ? MISHAP_BATTED
                       : kind == &item_crusher               ? MISHAP_FLATTENED
                       : kind == &item_saw                   ? (is_on_foot ? MISHAP_PRICKED : MISHAP_SPLIT)
                       : 2 * box.half_size.y <= SPIKES_UP_TO ? MISHAP_PRICKED
                                                             : MISHAP_SCORCHED;
        return;
    }
}

Mishap mishap_of(const World *world, const Course *course)
{
    static const MishapKind usual[CRASH_CAUSE_COUNT] = {
        [CRASH_WALL] = MISHAP_SPLAT,        [CRASH_FALL] = MISHAP_FALL,    [CRASH_HEALTH] = MISHAP_PUNCTURED,
        [CRASH_SQUEEZE] = MISHAP_FLATTENED, [CRASH_STORM] = MISHAP_FROZEN, [CRASH_BOSS] = MISHAP_BANISHED};
    const Motion *motion = &world->player.motion;
    Vec3 ahead = course->track.stations[world->player.spot.station].forward;
    Mishap mishap = {.culprit = {.centre = motion->position, .rotation = QUAT_IDENTITY},
                     .way = vec_unit(vec_flatten(ahead, AXIS_Y), AXIS_X)};
    const Event *crash = world_event(world, EVENT_CRASH);
    int cause = crash ? crash->detail : world_reported(world, EVENT_HIT) ? CRASH_HEALTH : CRASH_BALANCE;
    mishap.kind = usual[clamp_int(cause, 0, CRASH_CAUSE_COUNT - 1)];
    if (cause == CRASH_LANDING && motion_up(motion).y < -0.2f) mishap.kind = MISHAP_DIVE;
    if (cause == CRASH_MACHINE || cause == CRASH_HEALTH) blame_item(&mishap, world, course, cause == CRASH_MACHINE);
    return mishap;
}

bool mishap_sheds_parts(MishapKind kind)
{
    return kind == MISHAP_TUMBLE || kind == MISHAP_DIVE || kind == MISHAP_BATTED || kind == MISHAP_BANISHED ||
           kind == MISHAP_SPLAT;
}
