// The replay library: the replays of one level at a time.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { call, read } from "../../bridge/bridge.js";
import { focusOn } from "../../services/input/focus.js";
import { shelfLabel } from "../../services/modes.js";
import { back } from "../../services/screens.js";
import { listReplays } from "../../services/store/replays.js";
import { wordsOf } from "../../services/text.js";
import { pickFiles } from "../../services/transfer.js";
import { Button } from "../../ui/controls.jsx";
import { BinButton } from "../../ui/entrances.jsx";
import { useControls, useKept } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { usePager } from "../../ui/pager.jsx";
import { SaveIndicator, saveAdvice } from "../../ui/save-state.jsx";
import { ReplayRow } from "./row.jsx";

const t = wordsOf("library");

const SHELVES_ON_A_PAGE = 90;

/** @param {{ shelves: Reply<"store_library">["shelves"], open: string, onChoose: (key: string) => void }} props */
function ShelfTabs({ shelves, open, onChoose }) {
  /** @param {{ from: number, most: number }} page */
  const list = ({ from, most }) => ({ count: shelves.length, rows: shelves.slice(from, from + most) });
  const { rows, controls } = usePager("shelves", list, { most: SHELVES_ON_A_PAGE });
  const tabs = rows.map((shelf) => {
    const { key } = shelf;
    const face = { id: `replays-of-${key}`, label: shelfLabel(shelf, key === open), pressed: key === open };
    return <Button key={key} {...face} small dir="auto" onClick={() => onChoose(key)} />;
  });
  return <div class="row level-tabs" role="group" aria-label={t("levels")} children={[tabs, controls]} />;
}

const ImportButton = () => <Button id="import" label={t("import")} icon="upload" small onClick={pickFiles} />;

const Empty = () => (
  <div class="library-empty column">
    <Icon name="film" />
    <h2>{t("empty")}</h2>
    <p class="prose muted">{t("emptyAdvice")}</p>
    <ImportButton />
  </div>
);

/** @param {{ level?: string, replay?: string }} props It opens on the shelf of a level, or at a replay. */
export function Library({ level = "", replay = "" }) {
  const { shelves, binned, rolling, rollingLimit } = read("store_library");
  const [start] = useState(
    () => (replay && call("store_locate", { id: replay })) || { shelf: call("store_shelf", { level }), index: 0 },
  );
  const [chosen, sought, renaming] = [useKept("shelf", start.shelf), useKept("sought", replay), useSignal("")];
  const latest = shelves.reduce((a, b) => (b.latest > a.latest ? b : a), shelves[0]);
  const shelf = (shelves.find(({ key }) => key === chosen.value) ?? latest)?.key ?? "";
  const { rows, controls, place } = usePager("replays", (page) => listReplays({ ...page, shelf }), {
    start: start.index,
  });

  /** @type {(key: string, index?: number) => void} */
  const turnTo = (key, index = 0) => void ([chosen.value, place.value, renaming.value] = [key, index, ""]);
  useLayoutEffect(() => {
    // A shelf that was only the latest stays open, whichever is the latest next.
    if (shelf) chosen.value = shelf;
    const id = `watch-${sought.value}`;
    if (sought.value) queueMicrotask(() => focusOn(document.getElementById(id)));
    sought.value = "";
  }, [shelf, sought.value]);
  useControls({
    onBack: () => (rows.some(({ id }) => id === renaming.value) ? (renaming.value = "") : back()),
    onReplay(id) {
      const found = call("store_locate", { id });
      if (found) turnTo(found.shelf, found.index);
      sought.value = id;
    },
  });

  const advice = saveAdvice();
  const isEmpty = shelves.length === 0;
  return (
    <Sheet title={t("title")} wide actions={[<BinButton count={binned} />, !isEmpty && <ImportButton />]}>
      {advice && <div class="row" children={[<SaveIndicator />, <p class="prose small save-advice">{advice}</p>]} />}
      {isEmpty ? (
        <Empty />
      ) : (
        <>
          <ShelfTabs shelves={shelves} open={shelf} onChoose={turnTo} />
          {controls}
          <ul class="column">
            {rows.map((entry, i) => (
              <ReplayRow key={entry.id} {...{ entry, renaming }} isFirst={i === 0} />
            ))}
          </ul>
          <p
            class="prose muted small"
            id="roll-over"
            children={t("rollOver", { limit: rollingLimit, count: rolling })}
          />
          {!advice && <SaveIndicator />}
        </>
      )}
    </Sheet>
  );
}
