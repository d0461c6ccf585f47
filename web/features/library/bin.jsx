// The bin, from which a deleted replay or track can be restored.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { change, read } from "../../bridge/bridge.js";
import { formatResult } from "../../services/format.js";
import { levelLabel } from "../../services/modes.js";
import { back, screenName } from "../../services/screens.js";
import { binReplay, listReplays } from "../../services/store/replays.js";
import { wordsOf } from "../../services/text.js";
import { binTrack, listTracks, trackName } from "../../services/tracks.js";
import { Button, FinalButton } from "../../ui/controls.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { usePager } from "../../ui/pager.jsx";

const t = wordsOf("bin");

/** @type {(setBinned: typeof binTrack, id: string, name: string, note?: string) => import("preact").VNode} */
const row = (setBinned, id, name, note) => (
  <div class="card row" key={id}>
    <div class="replay-summary">
      <p class="replay-name prose truncate" dir="auto" children={name} />
      {note && <p class="muted">{note}</p>}
    </div>
    <Button id={`restore-${id}`} label={t("restore")} icon="undo" small onClick={() => setBinned(id, false)} />
  </div>
);

export function Bin() {
  const { binned } = read("store_library");
  const isAsking = useSignal(false);
  const tracks = usePager("binned-tracks", (page) => listTracks({ ...page, binned: true }));
  const replays = usePager("binned-replays", (page) => listReplays({ ...page, binned: true }));
  useLayoutEffect(() => queueMicrotask(() => binned === 0 && screenName() === "bin" && back()), [binned]);
  const ask = () => (isAsking.value = !isAsking.value);
  const empty = () => change("store_empty_bin");
  return (
    <Sheet title={t("title")}>
      <div class="row">
        <p class="prose muted grow">{isAsking.value ? t("confirm") : t("about")}</p>
        {isAsking.value && <FinalButton id="confirm-delete" label={t("delete")} icon="trash" small onClick={empty} />}
        <Button
          id="empty-bin"
          label={t(isAsking.value ? "cancel" : "empty")}
          icon={isAsking.value ? undefined : "trash"}
          small
          onClick={ask}
        />
      </div>
      {tracks.rows.length > 0 && <h2>{t("tracks")}</h2>}
      {tracks.rows.map((track) => row(binTrack, track.id, trackName(track)))}
      {tracks.controls}
      {replays.rows.length > 0 && <h2>{t("replays")}</h2>}
      {replays.rows.map((entry) => row(binReplay, entry.id, entry.name || levelLabel(entry), formatResult(entry)))}
      {replays.controls}
    </Sheet>
  );
}
