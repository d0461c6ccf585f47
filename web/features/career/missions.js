// The open missions, and the looks that done ones have paid.
import { call } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { setSetting } from "../../services/store/store.js";
import { formatNumber } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { defineScreen, refresh, screenName } from "../../services/screens.js";
import { sideMenu } from "../../ui/side-menu.js";
import { t } from "./words.js";

/** @typedef {Reply<"missions">[number]} Mission */

/** @param {Mission} mission */
const task = ({ feat, count }) => t(feat, { count: formatNumber(count) });

const dress = () => call("dress", { posing: screenName() === "missions" });

/** @type {(look: Mission["look"], id: string) => void} */
function wear(look, id) {
  setSetting(`look.${look}`, id);
  dress();
}

/** @param {Mission} mission */
function sample({ look, pose, colours }) {
  const element = h("i", { class: "sample" }, look === "pose" && pose);
  if (look !== "pose") element.style.background = `linear-gradient(135deg, ${colours[0]} 60%, ${colours[1]} 60%)`;
  return element;
}

/** @type {(look: Mission["look"], all: Mission[]) => HTMLElement | false} */
function wardrobe(look, all) {
  const won = all.filter((mission) => mission.done && mission.look === look);
  /** @type {(id: string, worn: boolean, label: string, face: HTMLElement | string) => HTMLElement} */
  const option = (id, worn, label, face) =>
    h(
      "button",
      {
        type: "button",
        class: "button small",
        id: `wear-${look}-${id}`,
        "aria-label": label,
        "aria-pressed": String(worn),
        onclick: () => (wear(look, id), refresh()),
      },
      face,
    );
  return (
    won.length > 0 &&
    h(
      "div",
      { class: "row wardrobe", role: "group", "aria-label": t(look) },
      h("h2", {}, t(look)),
      option("", !won.some(({ worn }) => worn), t("usual"), t("usual")),
      won.map((mission, i) => option(mission.id, mission.worn, `${t(look)} ${i + 1}`, sample(mission))),
    )
  );
}

function build() {
  const all = call("missions");
  const open = all.filter((mission) => mission.open);
  return sideMenu(
    t("missions"),
    h(
      "p",
      { class: "prose muted" },
      `${t(open.length > 0 ? "inOneRun" : "allDone")} ${all.filter(({ done }) => done).length}/${all.length}`,
    ),
    open.map((mission) =>
      h(
        "p",
        { class: "card row mission" },
        h("span", { class: "grow prose" }, task(mission), h("small", { class: "muted" }, t(`${mission.feat}How`))),
        h("span", { class: "muted" }, t(mission.look)),
        sample(mission),
      ),
    ),
    /** @type {const} */ (["trail", "outfit", "pose"]).map((look) => wardrobe(look, all)),
  );
}

defineScreen("missions", { build, camera: "showcase" });

export function startMissions() {
  for (const name of /** @type {const} */ (["screen", "progress"])) on(name, dress);
  on("finish", (/** @type {Reply<"record_run">} */ { missions }) => {
    if (missions.length === 0) return;
    const done = call("missions").filter((_, i) => missions.includes(i));
    const action = button(t("wear"), () => done.forEach(({ look, id }) => wear(look, id)), {
      id: "wear-new",
      small: true,
    });
    toast(t("completed", { mission: done.map(task).join(" · ") }), { action });
  });
}
