import { call } from "../../bridge/bridge.js";
import { outrunButton } from "../career/outrun.js";
import { openLevel, playLevel, runStatus } from "../../services/game.js";
import { garageButton } from "../garage/index.js";
import { menuItems, on } from "../../services/events.js";
import { career, findLevel, levelBest, levelDetails, listLevels } from "../../services/levels.js";
import { challengeCard } from "../../services/replays/rivalry.js";
import { watchStored } from "../racing/index.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { defineScreen, push, refresh, screenName } from "../../services/screens.js";
import { bestLine, levelLabel, logo, medal, wallet } from "../../ui/runs.js";

const t = wordsOf("title");

/** The record on the level that the player finished last, with its replay. */
function latestRecord() {
  const level = findLevel(career().latest);
  const best = level && levelBest(level.id);
  if (!best) return null;
  const { replay } = best;
  return h(
    "div",
    { class: "panel record", id: "latest-record" },
    level.medal && medal(level.medal),
    h("div", {}, h("h2", {}, levelLabel({ level: level.id, title: levelDetails(level.id).name })), bestLine(best)),
    replay && button(t("watch"), () => watchStored(replay), { id: "watch-best", icon: "play", iconOnly: true }),
  );
}

function build() {
  const level = career().suggested;
  const run = runStatus();
  // The rider waits on the start line behind the menu.
  if (run.level !== level || run.practising) openLevel(level);
  else if (run.state !== "ready") call("restart");
  const hasPlayed = listLevels().some(({ finished, skipped }) => finished || skipped);
  return h(
    "section",
    { class: "side title", "aria-label": t("name") },
    h(
      "div",
      { class: "body" },
      h("header", {}, logo(), h("p", { class: "tagline" }, t("tagline"))),
      button(hasPlayed ? t("playLevel", { level }) : t("play"), () => playLevel(level), {
        id: "play",
        icon: "play",
        primary: true,
      }),
      h(
        "div",
        { class: "tiles" },
        button(t("levels"), () => push("levels"), { id: "levels", icon: "grid" }),
        outrunButton(),
        garageButton(push, level),
      ),
      h(
        "div",
        { class: "shortcuts" },
        button(t("daily"), () => playLevel(career().daily), { id: "daily", icon: "clock" }),
        menuItems("title", { level }),
        button(t("settings"), () => push("settings"), { id: "settings", icon: "sliders" }),
      ),
    ),
    h("div", { class: "corner" }, wallet(coins()), challengeCard() ?? latestRecord()),
  );
}

defineScreen("title", { build, live: true, camera: "showcase", onBack() {} });
on("progress", () => screenName() === "title" && refresh());
