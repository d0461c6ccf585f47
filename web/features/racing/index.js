// Joins the viewer, ghosts and challenges to the page's menus.
import "../viewer/replay.css";
import { addMenuItem } from "../../services/events.js";
import { shareOwnRun, startChallenges } from "./challenge.js";
import { startGhosts } from "../../services/replays/ghosts.js";
import { challenger, startRivalry } from "../../services/replays/rivalry.js";
import { watchOwnRun } from "../viewer/viewer.js";
import { wordsOf } from "../../services/text.js";
import { button } from "../../ui/dom.js";
import { push } from "../../services/screens.js";

export { watchStored } from "../viewer/viewer.js";

const t = wordsOf("replayMenus");

/** Runs once, when the game is ready and before its first screen opens. */
export function start() {
  const ghosts = () => button(t("ghosts"), () => push("ghosts"), { id: "ghosts", icon: "ghost", small: true });
  addMenuItem("results", () => button(t("watch"), watchOwnRun, { id: "watch-replay", icon: "film", small: true }));
  addMenuItem("results", () =>
    button(t(challenger() ? "reply" : "challenge"), shareOwnRun, { id: "challenge", icon: "link", small: true }),
  );
  addMenuItem("results", ghosts);
  addMenuItem("pause", ghosts);
  addMenuItem("title", () => button(t("enterCode"), () => push("enter-code"), { id: "enter-code", icon: "link" }), 1);
  startRivalry(); // first, so that the challenger's name is there to be lettered
  startGhosts();
  startChallenges();
}
