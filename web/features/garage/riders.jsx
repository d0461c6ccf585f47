// The garage's riders. One that is open is worn as it is chosen, and one that is locked is only tried on.
import { read } from "../../bridge/bridge.js";
import { playLevel, redraw } from "../../services/game.js";
import { riderName, shownRider, wear } from "../../services/missions.js";
import { Button } from "../../ui/controls.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Portrait } from "../../ui/portrait.jsx";
import { t } from "./shop.js";

/** @param {{ level: string }} props */
export function Riders({ level }) {
  const { carrots, worn, riders } = read("riders");
  const place = shownRider.value ?? worn;
  const shown = riders[place];
  useWhileShown(() => {
    shownRider.value = worn;
    return () => void (shownRider.value = undefined);
  });
  const choices = riders.map(({ id, needs, open }, i) => {
    const label = open ? riderName(id) : t("needs", { name: riderName(id), count: needs });
    const onClick = () => {
      shownRider.value = i;
      if (open && i !== worn) wear("rider", id);
      redraw();
    };
    return (
      <button type="button" id={`garage-rider-${id}`} aria-label={label} aria-pressed={i === place} onClick={onClick}>
        <Portrait rider={i} />
        <span class={open ? "good" : "price"}>
          {open ? i === worn && <Icon name="check" /> : [<Icon name="lock" />, needs]}
        </span>
      </button>
    );
  });
  return (
    <>
      <div class="carousel line">
        <h2 id="garage-name" class="grow" children={riderName(shown.id)} />
        <span id="garage-carrots" class="price" role="img" aria-label={t("carrots", { count: carrots })}>
          <Icon name="carrot" />
          {shown.open ? carrots : `${carrots}/${shown.needs}`}
        </span>
      </div>
      <p class="prose muted small about">{t(`${shown.id}About`)}</p>
      <div class="heroes" role="group" aria-label={t("riders")} children={choices} />
      <div class="actions line">
        {shown.open ? (
          <Button key="ride" id="garage-ride" label={t("ride")} icon="play" primary onClick={() => playLevel(level)} />
        ) : (
          <Button id="garage-short" label={t("toFind", { count: shown.needs - carrots })} icon="carrot" aria-disabled />
        )}
      </div>
    </>
  );
}
