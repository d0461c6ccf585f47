// The player's list of tracks, and the two ways into it from outside: a code or a file, and a remix.
import { useRef } from "preact/hooks";
import { change, read } from "../../bridge/bridge.js";
import { formatMoment, formatResult } from "../../services/format.js";
import { campaignLevels } from "../../services/levels.js";
import { attempt, warn } from "../../services/messages.js";
import { levelLabel } from "../../services/modes.js";
import { watchStored } from "../../services/replays/watching.js";
import { wordsOf } from "../../services/text.js";
import { push } from "../../services/screens.js";
import { binTrack, fitName, listTracks, newTrack, openEditor, receiveTrack } from "../../services/tracks.js";
import { remixLevel, rideTrack, trackName } from "../../services/tracks.js";
import { Button, Tool } from "../../ui/controls.jsx";
import { BinButton, moveToBin } from "../../ui/entrances.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { usePager } from "../../ui/pager.jsx";
import { CodeBox } from "../../ui/sharing.jsx";
import { t } from "./draft.js";

const MAX_FILE_BYTES = 32 << 20;

const caption = wordsOf("captions");

/** @param {{ track: import("../../services/tracks.js").Track }} props Someone else's opens as a copy. */
function TrackRow({ track }) {
  const { id, own, ticks, distance, run } = track;
  const name = trackName(track);
  /** @param {Parameters<typeof t>[0]} action */
  const named = (action) => ({ id: `${action}-${id}`, label: t(action) });
  const edit = () => openEditor({ id, name: own ? undefined : t("remixName", { name }) });
  const duplicate = () => attempt(() => change("track_duplicate", { id, name: fitName(t("copyName", { name })) }));
  const facts = [
    own ? formatMoment(track.changed) : t("fromFriend"),
    ticks + distance > 0 && t("best", { time: formatResult(track) }),
  ];
  return (
    <div class="card row track-row">
      <div class="grow">
        <p class="track-name truncate" dir="auto" children={name} />
        <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        <Button {...named("ride")} icon="play" small onClick={() => rideTrack(id)} />
        <Button id={`edit-${id}`} label={t(own ? "edit" : "remix")} icon="pencil" small onClick={edit} />
        {run && <Tool {...named("watch")} caption={caption("watch")} icon="film" onClick={() => watchStored(run.id)} />}
        <Tool {...named("share")} caption={caption("share")} icon="link" onClick={() => push("share-track", { id })} />
        <Tool {...named("duplicate")} caption={caption("copy")} icon="copy" onClick={duplicate} />
        <Tool {...named("delete")} caption={caption("delete")} icon="trash" onClick={() => moveToBin(binTrack, id)} />
      </div>
    </div>
  );
}

export function Tracks() {
  const { rows, controls } = usePager("tracks", listTracks);
  return (
    <Sheet title={t("myTracks")} actions={<BinButton />}>
      <div class="tiles">
        <Button id="new-track" label={t("newTrack")} icon="plus" primary onClick={newTrack} />
        <Button id="remix" label={t("remix")} icon="copy" onClick={() => push("remix")} />
        <Button id="open-track" label={t("open")} icon="link" onClick={() => push("open-track")} />
      </div>
      {controls}
      {rows.map((track) => (
        <TrackRow key={track.id} track={track} />
      ))}
      {rows.length === 0 && <p class="prose muted">{t("noTracks")}</p>}
    </Sheet>
  );
}

export function Remix() {
  const names = read("level_names");
  const offers = campaignLevels().map(({ id, mode, day }) => {
    const label = levelLabel({ level: id, mode, day, title: names[id] });
    return <Button id={`remix-${id}`} label={label} small onClick={() => remixLevel(id)} />;
  });
  return <Sheet title={t("remixTitle")} wide children={<div class="remixes">{offers}</div>} />;
}

/** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
async function receiveFile({ currentTarget: picker }) {
  const [file] = picker.files ?? [];
  picker.value = ""; // or choosing the same file again would do nothing
  if (file?.size > MAX_FILE_BYTES) warn(t("tooLarge", { name: file.name }));
  else if (file) receiveTrack(new Uint8Array(await file.arrayBuffer()), file.name);
}

export function OpenTrack() {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <Sheet title={t("openTitle")}>
      <p class="prose">{t("aboutOpening")}</p>
      <CodeBox id="track-code" ref={box} aria-label={t("code")} data-first />
      <div class="row">
        <Button
          id="track-open"
          label={t("open")}
          icon="play"
          primary
          onClick={() => receiveTrack(box.current?.value ?? "")}
        />
        <Button id="track-choose" label={t("chooseFile")} icon="upload" onClick={() => picker.current?.click()} />
        <input type="file" id="track-picker" accept=".json,.txt" hidden ref={picker} onChange={receiveFile} />
      </div>
    </Sheet>
  );
}
