// Hands a track on as a link, a code or a file.
import { call } from "../../bridge/bridge.js";
import { copy } from "../racing/challenge.js";
import { canSend, ownLink, portalLink, send } from "../../services/replays/sharing.js";
import { download } from "../../services/save-file.js";
import { replayText } from "../../services/store/replays.js";
import { formatTime } from "../../services/text.js";
import { button, choice, h, toggle } from "../../ui/dom.js";
import { defineScreen, sheet } from "../../services/screens.js";
import { findTrack, trackName, tried } from "./model.js";
import { t } from "./words.js";

/** @param {string} name */
const fileStem = (name) => name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "track";

/** @param {{ id: string }} details */
function build({ id }) {
  const track = findTrack(id);
  const name = trackName(track);
  const run = track?.run;
  const wanted = { form: "link", ghost: Boolean(run) };
  const about = h("p", { class: "prose" });
  const box = h("textarea", { id: "track-text", class: "code", readonly: true, rows: 4, "aria-label": t("code") });
  box.addEventListener("click", () => box.select());

  const saveLevel = () => tried(() => download(`${fileStem(name)}.json`, call("track_text", { id })));
  const saveGhost = () => download(`${fileStem(name)}-ghost.json`, (run && replayText(run.id)) ?? "");
  const ghostFile = button(t("ghostFile"), saveGhost, { id: "track-ghost-file", icon: "ghost" });

  /** @param {Partial<typeof wanted>} change */
  function update(change) {
    const { form, ghost } = Object.assign(wanted, change);
    let code = "";
    tried(() => (code = call("track_code", { id, ghost: ghost ? run?.id : undefined })));
    const show = (/** @type {string} */ link) => {
      about.textContent = t(link ? "aboutLink" : "aboutCode");
      box.value = link || code;
    };
    ghostFile.hidden = !ghost;
    show(form === "link" && code ? ownLink(code) : "");
    if (form === "link" && code) void portalLink(code).then((link) => link && box.value === code && show(link));
  }
  update({});

  /** @type {[string, string][]} */
  const options = [
    ["link", t("link")],
    ["code", t("code")],
  ];
  return sheet(
    { title: t("shareTitle") },
    h("p", { class: "card track-name", dir: "auto" }, name),
    about,
    box,
    h(
      "div",
      { class: "row" },
      button(t("copy"), () => copy(box), { id: "track-copy", icon: "link", primary: true }),
      canSend() && button(t("send"), () => send({ text: box.value }), { id: "track-send", icon: "upload" }),
      button(t("levelFile"), saveLevel, { id: "track-file", icon: "download" }),
      ghostFile,
    ),
    Boolean(ownLink("")) &&
      choice(t("shareAs"), { id: "track-form", value: wanted.form, options }, (form) => update({ form })),
    run
      ? toggle(t("withGhost", { time: formatTime(run.ticks) }), { id: "track-ghost", value: true }, (ghost) =>
          update({ ghost }),
        )
      : h("p", { class: "prose muted" }, t("noGhost")),
  );
}

defineScreen("share-track", { build, live: false });
