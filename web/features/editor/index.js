// Joins the track editor to the page.
import { call } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { addLauncher, addMenuItem, on } from "../../services/events.js";
import { formatTime } from "../../services/text.js";
import { button, toast } from "../../ui/dom.js";
import { push } from "../../services/screens.js";
import { listTracks } from "./model.js";
import { openLink } from "../../services/tracks.js";
import { newTrack } from "./screen.js";
import "./share.js";
import { remixLevel } from "./tracks.js";
import { t } from "./words.js";

/** @param {import("../../services/events.js").MenuContext} context */
function rideMenuItem({ level }) {
  if (level === "") return button(t("myTracks"), () => push("tracks"), { id: "tracks", icon: "pencil", small: true });
  return (
    /^\d+$/.test(level) && button(t("remix"), () => remixLevel(level), { id: "remix", icon: "pencil", small: true })
  );
}

/** @param {{ ticks: number }} result */
function noteAuthorTime({ ticks }) {
  if (runStatus().level === "" && call("track_note_run")) toast(t("authorTime", { time: formatTime(ticks) }));
}

export function start() {
  const enter = () =>
    listTracks({ from: 0, most: 0 }).count > 0 || call("store_library").binned > 0 ? push("tracks") : newTrack();
  addMenuItem("title", () => button(t("editor"), enter, { id: "editor", icon: "pencil" }), -1);
  addMenuItem("pause", rideMenuItem, 2);
  addMenuItem("results", (context) => context.level === "" && rideMenuItem(context), 2);
  addLauncher(openLink);
  addEventListener("hashchange", openLink);
  on("finish", noteAuthorTime);
}
