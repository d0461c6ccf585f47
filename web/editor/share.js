// Hands a track on as a link, a code or a file.
import { call } from "../bridge.js";
import { ads } from "../game.js";
import { copy } from "../replay/challenge.js";
import { download } from "../store/download.js";
import { replayText } from "../store/replays.js";
import { formatTime } from "../text.js";
import { button, choice, h, toggle } from "../ui/dom.js";
import { defineScreen, sheet } from "../ui/screens.js";
import { findTrack, trackName, tried } from "./model.js";
import { t } from "./words.js";

/** @param {string} name */
const fileStem = (name) => name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "track";

/** @param {{ id: string }} details */
function build({ id }) {
  const track = findTrack(id);
  const name = trackName(track);
  const run = track?.run;
  // Any site that frames the game may serve it from another address tomorrow.
  const canLink = !ads.isPortal && window.top === window;
  const wanted = { form: canLink ? "link" : "code", ghost: Boolean(run) };
  const about = h("p", { class: "prose" });
  const box = h("textarea", { id: "track-text", class: "code", readonly: true, rows: 4, "aria-label": t("code") });
  box.addEventListener("click", () => box.select());

  const saveLevel = () => tried(() => download(`${fileStem(name)}.json`, call("track_text", { id })));
  const saveGhost = () => download(`${fileStem(name)}-ghost.json`, (run && replayText(run.id)) ?? "");
  // The player may close the system's dialog, which rejects.
  const send = () => navigator.share({ text: box.value }).catch(() => {});
  const ghostFile = button(t("ghostFile"), saveGhost, { id: "track-ghost-file", icon: "ghost" });

  /** @param {Partial<typeof wanted>} change */
  function update(change) {
    const { form, ghost } = Object.assign(wanted, change);
    const address = form === "link" ? `${location.href.split(/[?#]/)[0]}#` : "";
    about.textContent = t(form === "link" ? "aboutLink" : "aboutCode");
    ghostFile.hidden = !ghost;
    tried(() => (box.value = address + call("track_code", { id, ghost: ghost ? run?.id : undefined })));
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
      "share" in navigator && button(t("send"), send, { id: "track-send", icon: "upload" }),
      button(t("levelFile"), saveLevel, { id: "track-file", icon: "download" }),
      ghostFile,
    ),
    canLink && choice(t("shareAs"), { id: "track-form", value: wanted.form, options }, (form) => update({ form })),
    run
      ? toggle(t("withGhost", { time: formatTime(run.ticks) }), { id: "track-ghost", value: true }, (ghost) =>
          update({ ghost }),
        )
      : h("p", { class: "prose muted" }, t("noGhost")),
  );
}

defineScreen("share-track", { build, live: false });
