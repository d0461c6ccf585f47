// The offer of landing help to a player who keeps crashing.
import { restart } from "./game.js";
import { toast } from "./messages.js";
import { changeSetting } from "./settings.js";
import { wordsOf } from "./text.js";

const t = wordsOf("play");

let hasOffered = false;

export function restartWithHelp() {
  changeSetting("landingHelp", true);
  restart();
}

/** It interrupts only once in a visit. The pause menu goes on offering it. */
export function offerLandingHelp() {
  if (hasOffered) return;
  hasOffered = true;
  toast(t("helpOffer"), { action: { id: "take-landing-help", label: t("takeHelp"), run: restartWithHelp } });
}
