// Skipping a level. There is one skip in each world, so the player is asked first.
import { change } from "../../bridge/bridge.js";
import { playLevel } from "../../services/game.js";
import { findLevel } from "../../services/levels.js";
import { back } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button, FinalButton } from "../../ui/controls.jsx";
import { Side } from "../../ui/layout.jsx";

const t = wordsOf("skip");

/** @param {{ level: string }} props */
export function Skip({ level }) {
  const skip = () => {
    change("skip_level", { level });
    const next = findLevel(level)?.next;
    return next ? playLevel(next) : back();
  };
  return (
    <Side class="skip" label={t("skip")}>
      <h1>{t("title", { level })}</h1>
      <p class="prose">{t("rule")}</p>
      <Button id="keep-trying" label={t("stay")} icon="restart" primary onClick={back} />
      <FinalButton id="confirm-skip" label={t("skip")} icon="next" onClick={skip} />
    </Side>
  );
}
