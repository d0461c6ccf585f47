// Joins practice, sectors, world runs and clips to the page.
import "./workshop.css";
import { addMenuItem, on } from "../../services/events.js";
import { clipButton } from "./clip.js";
import { practiceButton } from "../../services/replays/practice.js";
import { sectorStrip } from "../ride/sectors.js";
import { endWorldRun, worldRunLine } from "../ride/world-run.js";

/** Runs once, when the game is ready and before its first screen opens. */
export function start() {
  addMenuItem("pause", practiceButton);
  addMenuItem("results", clipButton, 1);
  addMenuItem("results", practiceButton, 1);
  addMenuItem("corner", sectorStrip);
  addMenuItem("start", worldRunLine);
  addMenuItem("verdict", worldRunLine);
  on("screen", (name) => name === "title" && endWorldRun());
}
