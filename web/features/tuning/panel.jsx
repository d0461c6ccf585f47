// The tuning panel: pick a vehicle or a terrain, and edit its fields while the ride goes on.
import { signal } from "@preact/signals";
import { read } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { attempt } from "../../services/messages.js";
import { wordsOf } from "../../services/text.js";
import { PROVING_GROUND, PROVING_GROUND_PATH, isDev, isPanelOpen, isTuned } from "../../services/tuning.js";
import { reset, setValue, textOf, unsaved, writeBack } from "../../services/tuning.js";
import { Button } from "../../ui/controls.jsx";
import { SidePanel } from "../../ui/layout.jsx";
import { ChoiceControl, FieldControl, backToRiding, labelOf } from "./controls.jsx";
import { Graphs } from "./graphs.jsx";

const t = wordsOf("tuning");

// Each change builds the level again, so a drag is passed on only this often.
const DRAG_MS = 120;

/** The file on show, once the player has picked one. */
const chosen = signal("");
/** The change that has not been passed on yet. */
const waiting = signal(/** @type {{ path: string, key: string, value: string | number } | null} */ (null));

function flush() {
  const change = waiting.value;
  waiting.value = null;
  if (change) attempt(() => setValue(change.path, change.key, change.value));
}

/** @type {(path: string, key: string, value: any) => { value: any, onSet: (value: string | number) => void }} */
function bound(path, key, value) {
  const isWaiting = () => waiting.value?.path === path && waiting.value.key === key;
  return {
    value: isWaiting() ? waiting.value?.value : value,
    onSet(value) {
      if (!isWaiting()) {
        flush();
        setTimeout(flush, DRAG_MS);
      }
      waiting.value = { path, key, value };
    },
  };
}

/** The proving ground can be ridden on anything, in any weather. */
function Conditions() {
  const level = { weather: "dry", ...JSON.parse(textOf(PROVING_GROUND_PATH)) };
  const fields = { vehicle: ["car", "kart", "bike"], weather: ["dry", "rain", "snow"] };
  return /** @type {const} */ (["vehicle", "weather"]).map((name) => (
    <label>
      <span>{t(name)}</span>
      <ChoiceControl name={name} choices={fields[name]} {...bound(PROVING_GROUND_PATH, name, level[name])} />
    </label>
  ));
}

/** @param {{ group: string, name: string }} file */
const pathOf = ({ group, name }) => `${group}/${name}.json`;

/** @param {() => unknown} act */
function perform(act) {
  flush();
  act();
  backToRiding();
}

/** @param {{ id: string, label: string, act: () => unknown }} props */
const Action = ({ act, ...names }) => <Button {...names} small onClick={() => perform(act)} />;

function Panel() {
  const [{ level, model }, files] = [runStatus(), read("tuning_files")];
  const file = files.find((one) => pathOf(one) === (chosen.value || `vehicles/${model}.json`)) ?? files[0];
  const path = pathOf(file);
  const groups = /** @type {const} */ (["vehicles", "terrains"]).map((group) => (
    <optgroup label={t(group)}>
      {files.map((one) => one.group === group && <option value={pathOf(one)}>{labelOf(one.name)}</option>)}
    </optgroup>
  ));
  /** @param {import("preact").TargetedEvent<HTMLSelectElement>} event */
  const pick = ({ currentTarget: { value } }) => perform(() => (chosen.value = value));
  return (
    <SidePanel id="tuning" aria-label={t("panel")}>
      <div class="line tight">
        <select id="tune-file" class="grow" aria-label={t("file")} value={path} onChange={pick} children={groups} />
        <Action id="tune-close" label={t("close")} act={() => (isPanelOpen.value = false)} />
      </div>
      <div class="fields prose">
        {level === PROVING_GROUND && <Conditions />}
        {file.fields.map((field) => (
          <FieldControl key={field.name} {...field} {...bound(path, field.name, field.value)} />
        ))}
        <p class="muted">{t("unranked")}</p>
        <div class="tiles">
          <Action id="tune-save" label={t(isDev ? "save" : "download")} act={() => writeBack(path)} />
          <Action id="tune-reset" label={t("reset")} act={() => reset(path)} />
          <Action id="tune-reset-all" label={t("resetAll")} act={() => unsaved.value.forEach(reset)} />
        </div>
      </div>
    </SidePanel>
  );
}

/** Wherever edits are in force the button stays in sight, so that nobody wonders why their run sets no record. */
export function RideTools() {
  const [isOpen, isProving] = [isPanelOpen.value, runStatus().level === PROVING_GROUND];
  const open = () => perform(() => (isPanelOpen.value = true));
  return (
    <>
      {(isOpen || isProving) && <Graphs />}
      {isOpen && <Panel />}
      {!isOpen && (isProving || isTuned()) && (
        <Button id="tune" label={t(isTuned() ? "tuned" : "tune")} icon="sliders" small onClick={open} />
      )}
    </>
  );
}
