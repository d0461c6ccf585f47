// The screens that a newcomer's first ride can reach, which come with the page. later.js has the rest.
import { Pause } from "../features/ride/pause.jsx";
import { Play } from "../features/ride/play.jsx";
import { Results } from "../features/ride/results.jsx";
import { Waiting } from "../features/waiting/waiting.jsx";
import { useControls } from "../ui/hooks.js";

export const RIDING = /** @type {const} */ ({ live: true, rides: true, hud: true, camera: "chase" });

function Bench() {
  useControls({ onBack() {} });
  return null;
}

export const SCREENS = /** @type {const} */ ({
  play: { View: Play, ...RIDING },
  pause: { View: Pause, live: false, leadsHome: true },
  results: { View: Results, live: true, camera: "chase", leadsHome: true },
  waiting: { View: Waiting, live: false },
  // These two are only the picture, for `hailrider.show` and for `?bench`.
  show: { View: () => null, live: false, hud: true, camera: "chase" },
  bench: { View: Bench, live: true },
});
