// Tuning: the proving ground, the panel and graphs that lie over a ride, and hot reload under the dev server.
import { playLevel, runStatus } from "../../services/game.js";
import { addMenuItem, emit, on } from "../../services/events.js";
import { button, byId, h } from "../../ui/dom.js";
import { back, screenName } from "../../services/screens.js";
import { backToRiding } from "./controls.js";
import { isDev, unsaved } from "../../services/tuning.js";
import { createGraphs } from "./graphs.js";
import { PROVING_GROUND, PROVING_GROUND_PATH, createPanel } from "./panel.js";
import { watchAssets } from "./reload.js";
import { t } from "./words.js";

const layer = h("div", { class: "tuning" });
let isOpen = false;
/** @type {ReturnType<typeof createGraphs> | undefined} */
let graphs;

const isTuned = () => [...unsaved].some((path) => path !== PROVING_GROUND_PATH);

/** @param {boolean} open */
function setOpen(open) {
  isOpen = open;
  show();
  backToRiding();
}

/** Wherever edits are in force the button stays in sight, so that nobody wonders why their run sets no record. */
function show() {
  if (screenName() !== "play") return;
  const onProvingGround = runStatus().level === PROVING_GROUND;
  const scrolled = layer.querySelector(".fields")?.scrollTop ?? 0;
  layer.replaceChildren();
  if (isOpen || onProvingGround) layer.append((graphs ??= createGraphs()).element);
  if (isOpen) {
    layer.append(createPanel(show, () => setOpen(false)));
  } else if (onProvingGround || isTuned()) {
    const options = /** @type {const} */ ({ id: "tune", icon: "sliders", small: true });
    layer.append(button(t(isTuned() ? "tuned" : "tune"), () => setOpen(true), options));
  }
  byId("screen").querySelector(".aloft")?.append(layer);
  emit("layout");
  layer.querySelector(".fields")?.scrollTo(0, scrolled);
}

export function start() {
  addMenuItem(
    "title",
    () => button(t("provingGround"), () => playLevel(PROVING_GROUND), { id: "proving-ground", icon: "flag" }),
    5,
  );
  addMenuItem("pause", ({ level }) => {
    const resume = () => {
      isOpen = true;
      back();
    };
    const offered = isDev || level === PROVING_GROUND || isTuned();
    return offered && button(t("tune"), resume, { id: "pause-tune", icon: "sliders", small: true });
  });
  on("screen", (name) => {
    if (name === "title") isOpen = false;
    graphs = undefined; // the language may have changed
    show();
  });
  on("frame", () => graphs?.element.isConnected && graphs.update());
  if (isDev) watchAssets(show);
}
