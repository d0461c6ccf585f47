// A ride from inside the editor, which has no menus and ends back there.
import { call, change } from "../../bridge/bridge.js";
import { formatTime } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { device } from "../../services/input/device.js";
import { attempt, toast, warn } from "../../services/messages.js";
import { back, push, replace } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { translateProblem } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { useControls, useListener } from "../../ui/hooks.js";
import { Legend, StartPrompt } from "../../ui/prompts.jsx";
import { RideLayer } from "../../ui/ride-layer.jsx";
import { t } from "./draft.js";

export const TEST_KEY = "KeyE";

/** @param {boolean} whole from the start, and not from the selected piece */
export const startTestRide = (whole, open = push) =>
  attempt(() => open("test-ride", { isWhole: change("editor_start_ride", { whole }) }));

function backToEditor() {
  call("editor_end_ride");
  back();
}

/** @param {boolean} isWhole */
function finish(isWhole) {
  const { tick, caught } = runStatus();
  const time = formatTime(tick);
  const unranked = isWhole && change("record_run").unranked;
  const isAuthorTime = call("editor_end_ride");
  back();
  if (caught) warn(t("caught", { time }));
  else if (unranked) warn(t("noRecord", { time, reason: translateProblem(unranked) }));
  else toast(t(isAuthorTime ? "authorTime" : isWhole ? "finishedIn" : "tested", { time }));
  if (isAuthorTime) playSound("medal");
}

/** @param {{ isWhole: boolean }} props */
export function TestRide({ isWhole }) {
  const run = runStatus();
  useControls({ onFinish: () => finish(isWhole) });
  useListener("blur", () => runStatus().state === "riding" && backToEditor());
  function startOver() {
    call("editor_end_ride");
    startTestRide(isWhole, replace);
  }
  const legend = run.hint === "controls" && <div class="hint" children={<Legend vehicle={run.vehicle} />} />;
  return (
    <RideLayer
      run={run}
      commands={{ [TEST_KEY]: backToEditor, Escape: backToEditor, pause: backToEditor, restart: startOver }}
      corner={[
        <Button id="test-again" label={t("startOver")} icon="restart" iconOnly onClick={startOver} />,
        <Button
          id="test-edit"
          label={t("edit")}
          icon="pencil"
          iconOnly={device.value === "touch"}
          shortcut="E"
          onClick={backToEditor}
        />,
      ]}
      words={
        <div
          class="prompts"
          role="status"
          children={run.state === "ready" ? <StartPrompt vehicle={run.vehicle} /> : legend}
        />
      }
    />
  );
}
