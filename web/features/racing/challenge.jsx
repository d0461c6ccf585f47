// The screens of challenges: sending one, entering one, and waiting while one is checked.
import { useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { call } from "../../bridge/bridge.js";
import { gameName } from "../../services/branding.js";
import { formatResult, formatScore, formatStanding } from "../../services/format.js";
import { cancelCheck, checkProgress, openPasted } from "../../services/links.js";
import { levelLabel } from "../../services/modes.js";
import { canSend, encodeChallenge, send } from "../../services/replays/sharing.js";
import { back } from "../../services/screens.js";
import { settings } from "../../services/settings.js";
import { wordsOf } from "../../services/text.js";
import { Button, Progress } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { NameField } from "../../ui/name.jsx";
import { CodeBox, copy, useLink, useShortCode } from "../../ui/sharing.jsx";

const t = wordsOf("challenge");

const MEDAL_MARKS = { "": "🏁", bronze: "🥉", silver: "🥈", gold: "🥇", author: "🏆" };

/** @param {Reply<"challenge_code">} run */
function resultLines(run) {
  const { streak } = call("calendar");
  const mark = run.distance ? "🌩️" : MEDAL_MARKS[run.medal];
  const figures = [
    `${mark} ${formatResult(run)}`,
    formatScore(run.score),
    run.finished ? formatStanding(run) : t("unfinished"),
    run.day && streak > 1 && `🔥 ${streak}`,
  ];
  return `${gameName} · ${levelLabel(run)}\n${figures.filter(Boolean).join(" · ")}`;
}

/**
 * `first` is the run as it was encoded for opening this. It is encoded again only when the rider's name changes.
 * @param {{ run: import("../../services/replays/sharing.js").SharedRun, first: Reply<"challenge_code"> }} props
 */
export function Challenge({ run, first }) {
  const { name } = settings.value;
  const [firstName] = useState(name);
  const challenge = useMemo(() => (name === firstName ? first : encodeChallenge(run)), [name]);
  const { code, offer } = useShortCode(challenge.code);
  const link = useLink(code);
  const text = link || code;
  const copyResult = () => copy(`${resultLines(challenge)}\n${text}`);
  const share = () => send({ text: t("invitation", { time: formatResult(challenge) }), url: link });
  return (
    <Sheet title={t("title")}>
      <p class="card row challenge-run">
        <span class="grow">{levelLabel(challenge)}</span>
        <b>{formatResult(challenge)}</b>
        <span class="muted">{formatScore(challenge.score)}</span>
      </p>
      {run.mine && <NameField />}
      <div class="row">
        <Button
          id="challenge-copy"
          label={t(link ? "copyLink" : "copyCode")}
          icon="link"
          primary
          onClick={() => copy(text)}
        />
        <Button id="challenge-result" label={t("copyResult")} icon="copy" onClick={copyResult} />
        {link && canSend() && <Button id="challenge-share" label={t("share")} icon="upload" onClick={share} />}
      </div>
      <p class="prose">{t(link ? "aboutLink" : "aboutCode")}</p>
      <CodeBox
        id="challenge-text"
        readonly
        rows={3}
        tabindex={-1}
        aria-label={t(link ? "link" : "code")}
        value={text}
      />
      {offer}
    </Sheet>
  );
}

export function Checking() {
  useControls({ onBack: () => (cancelCheck(), back()) });
  return (
    <Sheet title={t("checking")}>
      <Progress id="check-progress" label={t("checking")} value={checkProgress.value} />
    </Sheet>
  );
}

export function EnterCode() {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const isBusy = useSignal(false);
  async function submit() {
    if (isBusy.value) return;
    isBusy.value = true;
    await openPasted(box.current?.value.trim() ?? "");
    isBusy.value = false;
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    void submit();
  }
  return (
    <Sheet title={t("enter")}>
      <p class="prose">{t("aboutEntering")}</p>
      <CodeBox id="code-text" ref={box} aria-label={t("code")} data-first onKeyDown={onKeyDown} />
      <div class="row">
        <Button id="code-race" label={t("race")} icon="flag" primary aria-busy={isBusy.value} onClick={submit} />
      </div>
    </Sheet>
  );
}
