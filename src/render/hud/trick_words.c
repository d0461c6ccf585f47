#include "render/hud/trick_words.h"

#include <stdio.h>

void trick_words(char text[NAME_SIZE], Trick trick, int count)
{
    static const char *const names[TRICK_COUNT] = {[TRICK_BACKFLIP] = "Backflip",   [TRICK_FRONTFLIP] = "Front flip",
                                                   [TRICK_WHEELIE] = "Wheelie",     [TRICK_STOPPIE] = "Stoppie",
                                                   [TRICK_AIR] = "Big air",         [TRICK_DRIFT] = "Drift",
                                                   [TRICK_WALL_JUMP] = "Wall jump", [TRICK_ROLL] = "Roll",
                                                   [TRICK_SPIN] = "Spin",           [TRICK_SUPERMAN] = "Superman",
                                                   [TRICK_CAN_CAN] = "Can-can",     [TRICK_NO_HANDER] = "No hands",
                                                   [TRICK_BOUND] = "Bound",         [TRICK_SLIDE] = "Slide"};
    snprintf(text, NAME_SIZE, trick_is_turn(trick) && count > 1 ? "%s x%d" : "%s", names[trick], count);
}
