// The open missions, and the looks that done ones have paid.
import { read } from "../../bridge/bridge.js";
import { missionTask, wear } from "../../services/missions.js";
import { wordsOf } from "../../services/text.js";
import { SideMenu } from "../../ui/layout.jsx";

const t = wordsOf("career");

/** @typedef {import("../../services/missions.js").Mission} Mission */

const LOOKS = /** @type {const} */ (["trail", "outfit", "pose"]);

/** @param {Mission} mission */
const sample = ({ look, pose, colours: [first, second] }) =>
  look === "pose" ? (
    <i class="sample">{pose}</i>
  ) : (
    <i class="sample" style={{ background: `linear-gradient(135deg, ${first} 60%, ${second} 60%)` }} />
  );

/** @param {{ look: Mission["look"], won: Mission[] }} props */
function Wardrobe({ look, won }) {
  if (won.length === 0) return null;
  /** @type {(id: string, worn: boolean, label: string, face: import("preact").ComponentChildren) => unknown} */
  const option = (id, worn, label, face) => {
    const names = { id: `wear-${look}-${id}`, "aria-label": label, "aria-pressed": worn };
    return <button type="button" class="button small" {...names} onClick={() => wear(look, id)} children={face} />;
  };
  return (
    <div class="row tight wardrobe" role="group" aria-label={t(look)}>
      <h2>{t(look)}</h2>
      {option("", !won.some(({ worn }) => worn), t("usual"), t("usual"))}
      {won.map((mission, i) => option(mission.id, mission.worn, `${t(look)} ${i + 1}`, sample(mission)))}
    </div>
  );
}

export function Missions() {
  const all = read("missions");
  const [open, done] = [all.filter(({ open }) => open), all.filter(({ done }) => done)];
  return (
    <SideMenu title={t("missions")}>
      <p class="prose muted">{`${t(open.length > 0 ? "inOneRun" : "allDone")} ${done.length}/${all.length}`}</p>
      {open.map((mission) => (
        <p class="card line mission">
          <span class="grow prose">
            {missionTask(mission)}
            <small class="muted">{t(`${mission.feat}How`)}</small>
          </span>
          <span class="muted">{t(mission.look)}</span>
          {sample(mission)}
        </p>
      ))}
      {LOOKS.map((look) => (
        <Wardrobe look={look} won={done.filter((mission) => mission.look === look)} />
      ))}
    </SideMenu>
  );
}
