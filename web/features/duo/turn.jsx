// One player's turn, against the named ghosts of those who rode before.
import { isolated } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { device } from "../../services/input/device.js";
import { RunningGaps } from "../../ui/ghost-gaps.jsx";
import { useControls, useListener } from "../../ui/hooks.js";
import { Legend, StartPrompt } from "../../ui/prompts.jsx";
import { RideLayer } from "../../ui/ride-layer.jsx";
import { PauseButton, usePausing } from "./match.jsx";
import { party, pause, showResults, t } from "./party.js";

export function Turn() {
  usePausing();
  useListener("gamepaddisconnected", () => device.value === "pad" && pause());
  useControls({ onFinish: showResults });
  const [run, now] = [runStatus(), party()];
  const isReady = run.state === "ready";
  const banner = (
    <div class="banner">
      <h1>{t("yourTurn", { name: isolated(now?.players[now.ridden]?.name ?? "") })}</h1>
      <StartPrompt vehicle={run.vehicle} />
    </div>
  );
  return (
    <RideLayer run={run} commands={{ Escape: pause, pause }} corner={<PauseButton />} words={isReady && banner}>
      {isReady && device.value !== "touch" && <Legend vehicle={run.vehicle} />}
      <RunningGaps />
    </RideLayer>
  );
}
