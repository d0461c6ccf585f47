// One replay in the library, with what can be done to it.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { change } from "../../bridge/bridge.js";
import { fileStem } from "../../services/branding.js";
import * as format from "../../services/format.js";
import { rideAfterBreak } from "../../services/game.js";
import { focusOn } from "../../services/input/focus.js";
import { attempt } from "../../services/messages.js";
import { levelName } from "../../services/modes.js";
import { shareRun } from "../../services/replays/sharing.js";
import { watchStored } from "../../services/replays/watching.js";
import { fileNameOf, saveFile } from "../../services/save-file.js";
import { binReplay, pinReplay, renameReplay, replayText } from "../../services/store/replays.js";
import { wordsOf } from "../../services/text.js";
import { Button, TextBox, Tool, classes } from "../../ui/controls.jsx";
import { moveToBin } from "../../ui/entrances.jsx";
import { useWhileShown } from "../../ui/hooks.js";

const [t, caption] = [wordsOf("library"), wordsOf("captions")];

// No 40 characters take more bytes than a name may have.
const NAME_LENGTH = 40;

/** @typedef {{ entry: import("../../services/store/replays.js").ReplayEntry }} EntryProps */

/** @param {EntryProps} props */
function Summary({ entry }) {
  const about = [
    !entry.own && entry.rider && format.isolated(entry.rider),
    entry.day && levelName(entry),
    format.formatLoadout(entry.loadout),
    entry.added && format.formatMoment(entry.added),
    !entry.own && t("imported"),
    !entry.finished && t("unfinished"),
    entry.outdated && t("outdated"),
  ];
  const bestResult = entry.distance ? "furthest" : "bestTime";
  const best = entry.bestTime ? t(entry.bestScore ? "bestOfBoth" : bestResult) : entry.bestScore && t("bestScore");
  const [standing, isAsRidden] = [format.formatStanding(entry), entry.unranked?.code !== "edited"];
  return (
    <div class="replay-summary">
      {entry.name && <p class="replay-name prose truncate" dir="auto" children={entry.name} />}
      <p class="replay-figures row">
        {isAsRidden && <span class="replay-time">{format.formatResult(entry)}</span>}
        {isAsRidden && <span>{format.formatScore(entry.score)}</span>}
        {standing && <span class="badge plain">{standing}</span>}
        {best && <span class={classes("badge", entry.outdated && "plain")}>{best}</span>}
      </p>
      <p class="replay-about prose muted small">{about.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

/** @param {EntryProps & { isFirst: boolean, onRename: () => void }} props */
function Actions({ entry, isFirst, onRename }) {
  const { id, name, own, pinned } = entry;
  /** @param {Parameters<typeof t>[0]} action */
  const named = (action) => ({ id: `${action}-${id}`, label: t(action) });
  const label = name || (!own && entry.rider) || format.formatResult(entry);
  const race = () => rideAfterBreak(() => change("race_replay", { role: "picked", label, source: id }, replayText(id)));
  const share = () => attempt(() => shareRun({ own: false, mine: own, replay: replayText(id) }));
  const fileName = `${fileNameOf(fileStem, entry.level, name || format.formatResult(entry))}.json`;
  return (
    <div class="replay-actions row tight">
      <Button {...named("watch")} icon="play" small first={isFirst} onClick={() => watchStored(id)} />
      <Button {...named("race")} icon="ghost" small onClick={race} />
      <Tool {...named("share")} caption={caption("share")} icon="link" onClick={share} />
      <Tool
        {...named("pin")}
        caption={caption("keep")}
        icon="pin"
        pressed={pinned}
        onClick={() => pinReplay(id, !pinned)}
      />
      <Tool {...named("rename")} caption={caption("rename")} icon="pencil" onClick={onRename} />
      <Tool
        {...named("download")}
        caption={caption("save")}
        icon="download"
        onClick={() => attempt(() => saveFile(fileName, replayText(id)))}
      />
      <Tool {...named("delete")} caption={caption("delete")} icon="trash" onClick={() => moveToBin(binReplay, id)} />
    </div>
  );
}

/** @param {EntryProps & { onClose: () => void }} props */
function RenameForm({ entry, onClose }) {
  const name = useSignal(entry.name);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useWhileShown(() => {
    focusOn(box.current);
    box.current?.select();
  });
  function save() {
    renameReplay(entry.id, name.value.trim());
    onClose();
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.isComposing || event.key !== "Enter") return;
    event.preventDefault(); // or it would go on to press the button that takes the focus
    save();
  }
  const attributes = { id: "replay-name", maxlength: NAME_LENGTH, placeholder: t("name"), "aria-label": t("name") };
  return (
    <div class="replay-actions row tight">
      <TextBox
        {...attributes}
        class="prose"
        ref={box}
        value={name.value}
        onEdit={(text) => (name.value = text)}
        onKeyDown={onKeyDown}
      />
      <Button id="save-name" label={t("save")} small primary onClick={save} />
      <Tool id="cancel-edit" label={t("cancel")} caption={t("cancel")} icon="close" onClick={onClose} />
    </div>
  );
}

/** @param {EntryProps & { isFirst: boolean, renaming: import("@preact/signals").Signal<string> }} props */
export function ReplayRow({ entry, isFirst, renaming }) {
  const isRenamed = renaming.value === entry.id;
  useLayoutEffect(() => {
    if (isRenamed)
      return () => queueMicrotask(() => !renaming.value && focusOn(document.getElementById(`rename-${entry.id}`)));
  }, [isRenamed]);
  return (
    <li class="card row replay-row" data-replay={entry.id}>
      <Summary entry={entry} />
      {isRenamed ? (
        <RenameForm entry={entry} onClose={() => (renaming.value = "")} />
      ) : (
        <Actions {...{ entry, isFirst }} onRename={() => (renaming.value = entry.id)} />
      )}
    </li>
  );
}
