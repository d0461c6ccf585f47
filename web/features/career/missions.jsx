// The open missions, and the looks that done ones have paid.
import { read } from "../../bridge/bridge.js";
import { missionTask, wear } from "../../services/missions.js";
import { wordsOf } from "../../services/text.js";
import { SideMenu } from "../../ui/layout.jsx";
import { Portrait } from "../../ui/portrait.jsx";

const t = wordsOf("career");

/** @typedef {import("../../services/missions.js").Mission} Mission */

const LOOKS = /** @type {const} */ (["trail", "outfit", "pose"]);

/** @param {{ look: Mission["look"], won: Mission[], rider: number }} props */
function Wardrobe({ look, won, rider }) {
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
      {won.map(({ id, worn }, i) => option(id, worn, `${t(look)} ${i + 1}`, <Portrait rider={rider} mission={id} />))}
    </div>
  );
}

export function Missions() {
  const all = read("missions");
  const rider = read("riders").worn;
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
          <span class="prize muted">
            <Portrait rider={rider} mission={mission.id} />
            {t(mission.look)}
          </span>
        </p>
      ))}
      {LOOKS.map((look) => (
        <Wardrobe look={look} rider={rider} won={done.filter((mission) => mission.look === look)} />
      ))}
    </SideMenu>
  );
}
