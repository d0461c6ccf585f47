// The entry of the script that services/online/part.js fetches if the game has a server: boards and rooms.
import styles from "#online-styles";
import { ROOM_SCREENS, startRooms } from "../features/room/screens.jsx";
import { later } from "../services/later.js";
import { addScreens } from "../services/screens.js";

export { roomStatus } from "../features/room/riders.js";
export { enterRoom } from "../features/room/visit.js";

export const SCREENS = /** @type {const} */ ({ ...ROOM_SCREENS });

export async function install() {
  // Its words and its levels come with the later part.
  await later.get();
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  addScreens(SCREENS);
  startRooms();
}
