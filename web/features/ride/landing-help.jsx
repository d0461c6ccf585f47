// The offer of landing help to a player who keeps crashing.
import { restart } from "../../services/game.js";
import { toast } from "../../services/messages.js";
import { changeSetting } from "../../services/settings.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";

const t = wordsOf("play");

let hasOffered = false;

function restartWithHelp() {
  changeSetting("landingHelp", true);
  restart();
}

/** It interrupts only once in a visit. The pause menu goes on offering it. */
export function offerLandingHelp() {
  if (hasOffered) return;
  hasOffered = true;
  toast(t("helpOffer"), { action: { id: "take-landing-help", label: t("takeHelp"), run: restartWithHelp } });
}

export const LandingHelpButton = () => (
  <Button id="landing-help" label={t("takeHelp")} icon="restart" small onClick={restartWithHelp} />
);
