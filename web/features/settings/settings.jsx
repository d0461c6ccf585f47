import { portal } from "../../services/ads/portal.js";
import { credit, links } from "../../services/branding.js";
import { go, push, whenFetched } from "../../services/screens.js";
import { QUALITIES, changeSetting, isDebug, settings } from "../../services/settings.js";
import { playSound } from "../../services/sound.js";
import { LANGUAGES, languageDownload, wordsOf } from "../../services/text.js";
import { exportProgress, pickFiles } from "../../services/transfer.js";
import { Button, Choice, Slider, Toggle } from "../../ui/controls.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { NameField } from "../../ui/name.jsx";
import { SaveIndicator } from "../../ui/save-state.jsx";

const [t, store] = [wordsOf("settings"), wordsOf("store")];

const SPEEDS = [1, 0.8, 0.6];

/** @typedef {import("../../services/settings.js").Settings} Values */

/**
 * The props of the control for a setting.
 * @template {keyof Values & Parameters<typeof t>[0]} Key
 * @param {Key} key
 * @param {() => unknown} [after] It runs after each change.
 */
const bound = (key, after) => ({
  id: key,
  label: t(key),
  value: settings.value[key],
  /** @param {Values[Key]} value */
  onSet(value) {
    changeSetting(key, value);
    after?.();
  },
});

function waitForLanguage() {
  const download = languageDownload();
  if (download) void whenFetched(download, () => {});
}

function switchFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** @typedef {(readonly [string, string])[]} Options */

export function Settings() {
  /** @type {Options} */
  const languages = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]);
  /** @type {Options} */
  const tiers = QUALITIES.map((tier) => [tier, t(tier)]);
  const fullscreen = !portal.isPortal && document.fullscreenEnabled && (
    <Button
      id="fullscreen"
      label={t("fullscreen")}
      caption={t("fullscreen")}
      icon="fullscreen"
      onClick={switchFullscreen}
    />
  );
  return (
    <Sheet title={t("title")} actions={fullscreen}>
      <h2>{t("sound")}</h2>
      <Slider {...bound("music")} first />
      <Slider {...bound("effects", () => playSound("choose"))} />
      <Toggle {...bound("muted")} />
      <h2>{t("picture")}</h2>
      <Choice {...bound("language", waitForLanguage)} options={[["auto", t("auto")], ...languages]} />
      <Choice {...bound("quality")} options={[["auto", t("auto")], ...tiers]} />
      <Toggle {...bound("reducedMotion")} />
      <Toggle {...bound("highContrast")} />
      <Toggle {...bound("gauges")} />
      <h2>{t("riding")}</h2>
      <Choice {...bound("speed")} options={SPEEDS.map((share) => [share, `${share * 100}%`])}>
        <p class="prose muted small footnote">{t("speedNote")}</p>
      </Choice>
      <Toggle {...bound("landingHelp")}>
        <p class="prose muted small footnote">{t("landingHelpNote")}</p>
      </Toggle>
      <Toggle {...bound("hints")} />
      <Toggle {...bound("allButtons")} />
      <Toggle {...bound("dragToSteer")} />
      <Toggle {...bound("autoThrottle")} />
      <NameField />
      <Button id="keys" label={t("keys")} icon="pencil" onClick={() => push("keys")} />
      <h2>{t("data")}</h2>
      <div class="card column">
        <p class="prose muted">{store("progressNote")}</p>
        <div class="row progress-actions">
          <Button id="export-progress" label={store("export")} icon="download" small onClick={exportProgress} />
          <Button id="import-progress" label={store("import")} icon="upload" small onClick={pickFiles} />
          <SaveIndicator besideExport />
        </div>
      </div>
      {isDebug && <Button id="self-test" label={t("selfTest")} icon="sliders" onClick={() => go("self-test-ride")} />}
      {credit && <p class="prose muted">{credit}</p>}
      {!portal.isPortal &&
        links.map(({ label, url }) => <a class="button small" href={url} target="_blank" children={label} />)}
    </Sheet>
  );
}
