#include "sim/bots/pilot.h"

const Mover car_mover = {0};
const Pilot car_pilot = {0};
