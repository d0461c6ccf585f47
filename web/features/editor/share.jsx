// Hands a track on as a link, a code or a file.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { call } from "../../bridge/bridge.js";
import { formatResult } from "../../services/format.js";
import { attempt } from "../../services/messages.js";
import { canSend, ownLink, send } from "../../services/replays/sharing.js";
import { fileNameOf, saveFile } from "../../services/save-file.js";
import { replayText } from "../../services/store/replays.js";
import { findTrack, trackName } from "../../services/tracks.js";
import { Button, Choice, Toggle } from "../../ui/controls.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { CodeBox, copy, useLink, useShortCode } from "../../ui/sharing.jsx";
import { t } from "./draft.js";

/** @type {(id: string, ghost?: string) => string} It is empty if the track is too large, and the player is told. */
function encode(id, ghost) {
  let code = "";
  attempt(() => (code = call("track_code", { id, ghost })));
  return code;
}

/** @param {{ id: string }} props */
export function ShareTrack({ id }) {
  const track = findTrack(id);
  const [form, withGhost] = [useSignal("link"), useSignal(true)];
  const ghost = withGhost.value ? track?.run?.id : undefined;
  const { code, offer } = useShortCode(useMemo(() => encode(id, ghost), [track?.changed, ghost]));
  const link = useLink(form.value === "link" ? code : "");
  const text = link || code;
  const stem = fileNameOf(trackName(track)) || "track";
  const saveLevel = () => attempt(() => saveFile(`${stem}.json`, call("track_text", { id })));
  const saveGhost = () => attempt(() => ghost && saveFile(`${stem}-ghost.json`, replayText(ghost)));
  const forms = /** @type {const} */ (["link", "code"]).map((one) => /** @type {const} */ ([one, t(one)]));
  const ghostLabel = track?.run && t("withGhost", { time: formatResult(track.run) });
  return (
    <Sheet title={t("shareTitle")}>
      <p class="card track-name truncate" dir="auto" children={trackName(track)} />
      <p class="prose">{t(link ? "aboutLink" : "aboutCode")}</p>
      <CodeBox id="track-text" readonly aria-label={t("code")} value={text} />
      <div class="row">
        <Button id="track-copy" label={t("copy")} icon="link" primary onClick={() => copy(text)} />
        {canSend() && <Button id="track-send" label={t("send")} icon="upload" onClick={() => send({ text })} />}
        <Button id="track-file" label={t("levelFile")} icon="download" onClick={saveLevel} />
        {ghost && <Button id="track-ghost-file" label={t("ghostFile")} icon="ghost" onClick={saveGhost} />}
      </div>
      {ownLink("") && (
        <Choice
          id="track-form"
          label={t("shareAs")}
          value={form.value}
          options={forms}
          onSet={(one) => (form.value = one)}
        />
      )}
      {ghostLabel ? (
        <Toggle id="track-ghost" label={ghostLabel} value={withGhost.value} onSet={(on) => (withGhost.value = on)} />
      ) : (
        <p class="prose muted">{t("noGhost")}</p>
      )}
      {offer}
    </Sheet>
  );
}
