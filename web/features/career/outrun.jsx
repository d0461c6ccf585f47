// Outrun's menu.
import { read } from "../../bridge/bridge.js";
import { formatMetres } from "../../services/format.js";
import { playLevel } from "../../services/game.js";
import { wordsOf } from "../../services/text.js";
import { Button, Figures } from "../../ui/controls.jsx";
import { NewCourseButton } from "../../ui/entrances.jsx";
import { SideMenu } from "../../ui/layout.jsx";
import { TurnOfTheDay } from "./turn.jsx";

const t = wordsOf("career");

export function Outrun() {
  const { today, best, bestToday } = read("outrun");
  const rows = /** @type {const} */ ([
    ["outrun-best", t("best"), formatMetres(best)],
    ["outrun-best-today", t("bestToday"), formatMetres(bestToday)],
  ]);
  return (
    <SideMenu title={t("outrun")}>
      <p class="prose">{t("about")}</p>
      {best > 0 && <Figures rows={[...rows]} />}
      <Button id="outrun-today" label={t("today")} icon="play" primary onClick={() => playLevel(today)} />
      <NewCourseButton />
      <TurnOfTheDay />
    </SideMenu>
  );
}
