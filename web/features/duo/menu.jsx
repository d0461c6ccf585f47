// What two or more people can play at one screen, and who takes turns.
import { read } from "../../bridge/bridge.js";
import { device } from "../../services/input/device.js";
import { findLevel } from "../../services/levels.js";
import { levelLabel } from "../../services/modes.js";
import { back, push } from "../../services/screens.js";
import { Button, TextBox, classes } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { TURN_COLOURS, joinTwo, pickLevel, raceLevel, t, takeTurns, typedNames, usualName } from "./party.js";

const NAME_LENGTH = 12;
const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8";

function LevelButton() {
  const level = raceLevel();
  const known = findLevel(level);
  const name = known && levelLabel({ ...known, level, title: read("level_names")[level] ?? "" });
  const choose = () => push("levels", { onPick: (id) => (pickLevel(id), back()) });
  return <Button id="party-level" label={t("level", { name: name ?? level })} icon="grid" onClick={choose} />;
}

/** @type {{ id: "race" | "cup" | "outrun" | "turns", icon: Parameters<typeof Icon>[0], open: () => void }[]} */
const FORMATS = [
  { id: "race", icon: { name: "flag" }, open: () => joinTwo("race") },
  { id: "cup", icon: { name: "star", path: CUP }, open: () => joinTwo("cup") },
  { id: "outrun", icon: { name: "bolt" }, open: () => joinTwo("outrun") },
  { id: "turns", icon: { name: "ghost" }, open: () => push("party-names") },
];

export function PartyMenu() {
  // A phone has no keys to share.
  const first = device.value === "touch" ? "turns" : "race";
  const keys = <Button id="party-keys" label={t("keys")} icon="sliders" small onClick={() => push("party-keys")} />;
  return (
    <Sheet title={t("title")} actions={keys}>
      <div class="formats">
        {FORMATS.map(({ id, icon, open }) => (
          <button
            type="button"
            id={`party-${id}`}
            class={classes(id === first && "first")}
            data-first={id === first || undefined}
            onClick={open}
          >
            <Icon {...icon} />
            <b>{t(id)}</b>
            <span class="prose">{t(`${id}About`)}</span>
          </button>
        ))}
      </div>
      <LevelButton />
      {first === "turns" && <p class="prose muted">{t("needsKeys")}</p>}
    </Sheet>
  );
}

export function PartyNames() {
  const names = typedNames.value;
  const setCount = (/** @type {number} */ length) =>
    (typedNames.value = Array.from({ length }, (_, i) => names[i] ?? ""));
  const [fewer, more] = [names.length - 1, names.length + 1];
  return (
    <Sheet
      title={t("turns")}
      actions={<Button id="turns-go" label={t("go")} icon="play" primary onClick={takeTurns} />}
    >
      <div class="line">
        <h2 class="grow">{t("players", { count: names.length })}</h2>
        <Button id="fewer" label={t("fewer")} icon="minus" small disabled={fewer < 2} onClick={() => setCount(fewer)} />
        <Button
          id="more-players"
          label={t("more")}
          icon="plus"
          small
          disabled={more > TURN_COLOURS.length}
          onClick={() => setCount(more)}
        />
      </div>
      <div class="names">
        {names.map((name, player) => (
          <TextBox
            id={`name-${player}`}
            aria-label={usualName(player)}
            placeholder={usualName(player)}
            maxLength={NAME_LENGTH}
            style={{ "--colour": TURN_COLOURS[player] }}
            value={name}
            onEdit={(text) => (typedNames.value = typedNames.value.map((old, i) => (i === player ? text : old)))}
          />
        ))}
      </div>
      <LevelButton />
    </Sheet>
  );
}
