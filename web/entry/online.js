// The entry of the script that services/online/part.js fetches if the game has a server: boards and rooms.
import styles from "#online-styles";
import { Board } from "../features/boards/board.jsx";
import { MyTimes } from "../features/boards/my-times.jsx";
import { ROOM_SCREENS, startRooms } from "../features/room/screens.jsx";
import { later } from "../services/later.js";
import { startOutbox } from "../services/online/posting.js";
import { startRivals } from "../services/online/rivals.js";
import { addScreens } from "../services/screens.js";

export { roomStatus } from "../features/room/riders.js";
export { enterRoom } from "../features/room/visit.js";
export { PostButton, StandingLine, shouldAsk } from "../features/boards/standing.jsx";
export { ShortOffer } from "../features/boards/short-offer.jsx";
export { postsTimes } from "../services/online/posting.js";
export { lengthen } from "../services/online/short-codes.js";

export const SCREENS = /** @type {const} */ ({
  board: { View: Board },
  "my-times": { View: MyTimes },
  ...ROOM_SCREENS,
});

export async function install() {
  // Its words and its levels come with the later part.
  await later.get();
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  addScreens(SCREENS);
  startRooms();
  startOutbox();
  startRivals();
}
