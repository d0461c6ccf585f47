#include "sim/bots/pilot.h"

const Mover kart_mover = {0};
const Pilot kart_pilot = {0};
