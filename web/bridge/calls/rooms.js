// The other riders in a room. The direct call `room_pose` gives the player's own pose when one is due, after a byte for its size.
import * as shapes from "./shapes.js";

const { call, flag, id, list, nothing, number, object, text, whole } = shapes;

const rider = object({
  colour: whole, // 0xRRGGBB
  distance: whole, // m along the main line, as last heard
  drawn: flag,
  position: list(number), // as shown in the last frame
});

export default {
  /** Stage 0 is outside a room. In one, levels open on starter vehicles and with no help. A `gated` ride may not start. */
  room_stage: call({ stage: whole, gated: flag }, nothing),
  /** `id` is 0 for an empty seat, and for the player's own. */
  room_seat: call({ seat: whole, id: whole, label: text }, nothing),
  /** The file is one beat of poses. */
  room_hear: call({}, nothing),
  /** The player's own distance, and the rider in each seat. */
  room_riders: call({}, object({ distance: whole, seats: list(rider) })),
  /** Opens the track whose code is the file, under this name and outside the player's list, and gives its content hash. */
  room_track: call({ name: text }, id),
};
