// A room's screens. While the player is in one, three of them stand in for those of an ordinary ride.
import { computed, effect } from "@preact/signals";
import { standIn } from "../../services/screens.js";
import { RoomLevels } from "./levels.jsx";
import { EnterRoomCode, Joining, PlayerCard, RoomMenu } from "./menu.jsx";
import { RoomPodium } from "./podium.jsx";
import { RoomOverRide, RoomResults } from "./riding.jsx";
import { line } from "./state.js";

// The menu is opened only at rest or after a finish, so the others can be seen riding behind it.
export const ROOM_SCREENS = /** @type {const} */ ({
  "room-joining": { View: Joining, live: false },
  room: { View: RoomMenu, live: true, camera: "showcase" },
  "room-player": { View: PlayerCard },
  "room-code": { View: EnterRoomCode },
  "room-levels": { View: RoomLevels },
  "room-podium": { View: RoomPodium, live: true, camera: "showcase" },
});

/** @type {Parameters<typeof standIn>[0]} */
const duringRoom = ({ play, pause, results }) => ({
  play: { ...play, View: () => [<play.View />, <RoomOverRide />] },
  pause: { ...pause, View: RoomMenu },
  results: { ...results, View: RoomResults },
});

export function startRooms() {
  const isInRoom = computed(() => line.value !== null);
  effect(() => (isInRoom.value ? standIn(duringRoom) : undefined));
}
