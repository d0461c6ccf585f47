#include "sim/bots/pilot.h"

const Mover runner_mover = {0};
const Pilot runner_pilot = {0};
