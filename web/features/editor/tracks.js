// The player's list of tracks, and the two ways into it from outside: a code or a file, and a remix.
import { call } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { levelDetails, listLevels } from "../../services/levels.js";
import { binButton, binTrack, deleting } from "../library/bin.js";
import { watchStored } from "../viewer/viewer.js";
import { levelLabel } from "../../ui/runs.js";
import { summary } from "../../services/store/store.js";
import { formatTime, language, translatePhrase } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { createPager } from "../../ui/pager.js";
import { defineScreen, push, refresh, screenName, sheet } from "../../services/screens.js";
import { NAME_BYTES, clip, listTracks, trackName, tried } from "./model.js";
import { receiveTrack, rideTrack } from "../../services/tracks.js";
import { editTrack, newTrack, openEditor } from "./screen.js";
import { t } from "./words.js";

const MAX_FILE_BYTES = 32 << 20;

const pager = createPager("tracks");
let listed = ""; // the digest of the save that the screen was built from

/** @param {import("./model.js").Track} track */
function trackRow(track) {
  const { id, own, ticks, run } = track;
  const duplicate = () =>
    tried(() => call("track_duplicate", { id, name: clip(t("copyName", { name: trackName(track) }), NAME_BYTES) }));
  const plain = { small: true, iconOnly: true };
  const actions = [
    button(t("ride"), () => rideTrack(id), { id: `ride-${id}`, icon: "play", small: true }),
    button(t(own ? "edit" : "remix"), () => editTrack(track), { id: `edit-${id}`, icon: "pencil", small: true }),
    run && button(t("watch"), () => watchStored(run.id), { id: `watch-${id}`, icon: "film", ...plain }),
    button(t("share"), () => push("share-track", { id }), { id: `share-${id}`, icon: "link", ...plain }),
    button(t("duplicate"), duplicate, { id: `duplicate-${id}`, icon: "copy", ...plain }),
    button(t("delete"), deleting(binTrack, id), { id: `delete-${id}`, icon: "trash", ...plain }),
  ];
  const date = new Date(track.changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const facts = [own ? date : t("fromFriend"), ticks > 0 && t("best", { time: formatTime(ticks) })].filter(Boolean);
  return h(
    "div",
    { class: "card row track-row" },
    h(
      "div",
      { class: "grow" },
      h("p", { class: "track-name", dir: "auto" }, trackName(track)),
      h("p", { class: "muted" }, facts.join(" · ")),
    ),
    h("div", { class: "row" }, actions),
  );
}

function buildList() {
  const { rows: tracks, controls } = pager.read(listTracks);
  listed = summary().digest;
  return sheet(
    { title: t("myTracks"), actions: binButton() },
    h(
      "div",
      { class: "tiles" },
      button(t("newTrack"), newTrack, { id: "new-track", icon: "plus", primary: true }),
      button(t("remix"), () => push("remix"), { id: "remix", icon: "copy" }),
      button(t("open"), () => push("open-track"), { id: "open-track", icon: "link" }),
    ),
    controls,
    tracks.length > 0 ? tracks.map(trackRow) : h("p", { class: "prose muted" }, t("noTracks")),
  );
}

/** @param {string} level */
export function remixLevel(level) {
  const name = translatePhrase(levelDetails(level).name) || level;
  openEditor({ level, name: t("remixName", { name }) });
}

function buildRemix() {
  const names = call("level_names");
  const levels = listLevels().filter(({ world }) => world > 0);
  const offer = (/** @type {{ id: string }} */ { id }) =>
    button(levelLabel({ level: id, title: names[id] }), () => remixLevel(id), { id: `remix-${id}`, small: true });
  return sheet({ title: t("remixTitle"), wide: true }, h("div", { class: "remixes" }, levels.map(offer)));
}

/** @param {File} file */
async function receiveFile(file) {
  if (file.size > MAX_FILE_BYTES) toast(t("tooLarge", { name: file.name }), { problem: true });
  else receiveTrack(new Uint8Array(await file.arrayBuffer()), file.name);
}

function buildOpen() {
  const attributes = { id: "track-code", class: "code", rows: 4, spellcheck: "false", "data-first": true };
  const box = h("textarea", { ...attributes, "aria-label": t("code") });
  const onchange = async () => {
    if (picker.files?.[0]) await receiveFile(picker.files[0]);
    picker.value = ""; // or choosing the same file again would do nothing
  };
  const picker = h("input", { type: "file", id: "track-picker", accept: ".json,.txt", hidden: true, onchange });
  return sheet(
    { title: t("openTitle") },
    h("p", { class: "prose" }, t("aboutOpening")),
    box,
    h(
      "div",
      { class: "row" },
      button(t("open"), () => receiveTrack(box.value), { id: "track-open", icon: "play", primary: true }),
      button(t("chooseFile"), () => picker.click(), { id: "track-choose", icon: "upload" }),
      picker,
    ),
  );
}

defineScreen("tracks", { build: buildList });
defineScreen("remix", { build: buildRemix });
defineScreen("open-track", { build: buildOpen });

on("progress", () => screenName() === "tracks" && listed !== summary().digest && refresh());
