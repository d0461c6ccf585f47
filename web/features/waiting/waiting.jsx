// Shown when the player asks for something whose file has not come yet.
import { useLayoutEffect } from "preact/hooks";
import { back, screenName } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button, Progress } from "../../ui/controls.jsx";
import { SideMenu } from "../../ui/layout.jsx";

const t = wordsOf("waiting");

/** @param {{ download: import("../../services/downloads.js").Download<any>, proceed: () => unknown }} props */
export function Waiting({ download, proceed }) {
  const state = download.state.value;
  useLayoutEffect(() => {
    // The router must not be called in the middle of showing a screen.
    if (state === "fetched") queueMicrotask(() => screenName() === "waiting" && (back(), proceed()));
  }, [state]);
  return (
    <SideMenu title={t("title")}>
      <p class="prose" id="waiting-state" role="alert" children={t(state === "failed" ? "failed" : "fetching")} />
      {state !== "failed" && <Progress id="waiting-progress" label={t("fetching")} />}
      <Button id="fetch-again" label={t("retry")} icon="restart" primary onClick={() => download.tryAgain()} />
    </SideMenu>
  );
}
