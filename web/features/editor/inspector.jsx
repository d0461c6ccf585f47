// The panel that shapes the selected piece or item, or the track as a whole.
import { call } from "../../bridge/bridge.js";
import { formatTime } from "../../services/format.js";
import { attempt } from "../../services/messages.js";
import { openEditor } from "../../services/tracks.js";
import { Button, Tool } from "../../ui/controls.jsx";
import { MEDALS, Medal } from "../../ui/runs.jsx";
import { SaveIndicator } from "../../ui/save-state.jsx";
import { FieldControl } from "./controls.jsx";
import { t, term } from "./draft.js";
import { Picture } from "./pictures.jsx";

/** @typedef {import("./draft.js").Editor} Editor */

const VERGE = 10; // m beside the deck that an item's slider reaches
const BOOKKEEPING = ["author_seed", "sim"]; // no edit sets these

/** @param {Parameters<typeof t>[0]} name */
const named = (name) => ({ id: `editor-${name}`, label: t(name) });

/**
 * An item's place is of use only on and near its piece.
 * @param {import("./draft.js").Field} field
 * @param {import("./draft.js").Draft} draft
 */
function withinPiece(field, { item, pieceLength, pieceWidth }) {
  const aside = Math.ceil(pieceWidth / 2 + VERGE);
  if (item >= 0 && field.name === "at") return { ...field, max: pieceLength, even: true };
  return item >= 0 && field.name === "side" ? { ...field, min: -aside, max: aside, even: true } : field;
}

/** @param {Editor} props */
function SelectionPanel({ draft, edit }) {
  const { piece, pieces, item, items, fields } = draft.value;
  const move = (/** @type {number} */ step) => () => edit({ edit: "move", step });
  const rows = fields.map((field) => {
    /** @type {import("./controls.jsx").Setter} A box that is removed enters its text, by then for another selection. */
    const onSet = (value, gesture) => {
      if (draft.value.piece === piece && draft.value.item === item)
        edit({ edit: "set", name: field.name, value, gesture });
    };
    return <FieldControl key={field.name} field={withinPiece(field, draft.value)} onSet={onSet} />;
  });
  return (
    <>
      <header class="line tight">
        <h2 class="grow">{term(items[item] ?? pieces[piece][0])}</h2>
        <Tool {...named("earlier")} disabled={piece === 0} onClick={move(-1)} children={<Picture name="earlier" />} />
        <Tool
          {...named("later")}
          disabled={piece === pieces.length - 1}
          onClick={move(1)}
          children={<Picture name="later" />}
        />
        <Tool {...named("duplicate")} icon="copy" onClick={() => edit({ edit: "duplicate" })} />
        <Tool
          {...named("delete")}
          icon="trash"
          disabled={item < 0 && pieces.length === 1}
          onClick={() => edit({ edit: "delete" })}
        />
      </header>
      <div class="fields" key={`${piece} ${item}`} children={rows} />
    </>
  );
}

/** @param {string} name Opens a copy on the newest rules. */
const updateCopy = (name) =>
  attempt(() => {
    void openEditor({ id: call("editor_keep"), name: t("updatedName", { name: name || t("unnamed") }), update: true });
    call("editor_keep");
  });

/** @param {Editor} props */
function TrackPanel({ draft, edit, select }) {
  const { name, piece, item, pieces, length, levelFields, medals } = draft.value;
  const isOld = levelFields.some(({ name, value, max }) => name === "sim" && value !== max);
  const rows = levelFields.map((field) => {
    /** @type {import("./controls.jsx").Setter} */
    const onSet = (value, gesture) => edit({ edit: "set-level", name: field.name, value, gesture });
    return !BOOKKEEPING.includes(field.name) && <FieldControl key={field.name} {...{ field, onSet }} />;
  });
  const times = MEDALS.map((medal) => (
    <span class="line" id={`medal-${medal}`} children={[<Medal name={medal} />, formatTime(medals[medal])]} />
  ));
  return (
    <>
      <header class="line tight">
        <h2 class="grow">{t("track")}</h2>
        <SaveIndicator />
        <Tool {...named("close")} icon="close" onClick={() => select({ piece, item })} />
      </header>
      <div class="fields">
        {isOld && <p class="prose muted">{t("oldRules")}</p>}
        {isOld && <Button {...named("update")} icon="copy" small onClick={() => updateCopy(name)} />}
        {rows}
        {medals.author > 0 ? <p class="medal-times">{times}</p> : <p class="prose muted">{t("noMedals")}</p>}
        <p class="muted">{t("summary", { count: pieces.length, length })}</p>
      </div>
    </>
  );
}

/** @param {Editor} props */
export const Inspector = (props) => (
  <section class="panel inspector column tight">
    {props.showsTrack.value ? <TrackPanel {...props} /> : <SelectionPanel {...props} />}
  </section>
);
