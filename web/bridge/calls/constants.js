// Numbers that C and the page share. The build checks each against its C definition.

/** News in src/app/app.h. */
export const NEWS = { cut: 1, finish: 2, change: 4 };

/** Action in src/app/bindings.h, in order. The first eight are the controls of a ride. */
export const ACTIONS = /** @type {const} */ ([
  "throttle",
  "brake",
  "left",
  "right",
  "action",
  "second",
  "focus",
  "respawn",
  "restart",
  "pause",
  "mute",
  "rewind",
  "mark",
]);

/** The bits and the ranges of Input in src/sim/input.h. */
export const BUTTON = { action: 1, second: 2, focus: 4 };
export const PEDAL_FULL = 255;
export const STEER_FULL = 127;
export const TICKS_PER_SECOND = 60;

/** The 32-bit members of ViewerState, in order. */
export const VIEWER_STATE = /** @type {const} */ ([
  "tick",
  "playing",
  "seeking",
  "fromPath",
  "canTakeOver",
  "throttle",
  "brake",
  "steer",
  "buttons",
  "theirThrottle",
  "theirBrake",
  "theirSteer",
  "theirButtons",
]);

/**
 * A bit for each of these actions.
 * @param {(string | undefined)[]} names
 */
export const actionBits = (names) => ACTIONS.reduce((bits, name, i) => bits | (Number(names.includes(name)) << i), 0);
