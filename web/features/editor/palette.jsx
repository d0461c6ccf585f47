// The row of things to add.
import { useState } from "preact/hooks";
import { call } from "../../bridge/bridge.js";
import { Options } from "../../ui/controls.jsx";
import { useKept } from "../../ui/hooks.js";
import { t, term } from "./draft.js";
import { Picture } from "./pictures.jsx";

/** @typedef {keyof typeof SHELVES} Shelf */

/** With the picture on each one's tab. */
const SHELVES = { pieces: "jump", items: "coin", machines: "hammer", structures: "structure", landmarks: "landmark" };
/** @type {Partial<Record<Shelf, string>>} The shelves that offer the kinds of one item. */
const KINDS_OF = { structures: "structure", landmarks: "landmark" };
const MACHINES = "hammer crusher saw launcher fan explosive platform seesaw drone front boss".split(" ");

/** @param {WheelEvent} event Lets a mouse's wheel scroll a row. */
export function scrollSideways({ currentTarget, deltaY }) {
  /** @type {Element} */ (currentTarget).scrollBy(deltaY, 0);
}

function listOffers() {
  const all = call("editor_palette");
  return {
    ...all,
    items: all.items.filter((name) => !Object.values(KINDS_OF).includes(name) && !MACHINES.includes(name)),
    machines: MACHINES,
  };
}

/** @param {import("./draft.js").Editor} props */
export function Palette({ edit }) {
  const open = useKept("shelf", /** @type {Shelf} */ ("pieces"));
  const shelf = open.value;
  const offers = useState(listOffers)[0][shelf];

  /** @param {string} name */
  function offer(name) {
    const kind = KINDS_OF[shelf] ?? name;
    const addition = {
      edit: shelf === "pieces" ? "add-pieces" : "add-item",
      name: kind,
      ...(kind !== name && { value: name }),
    };
    return (
      <button
        type="button"
        class="button"
        id={`add-${name}`}
        onClick={(e) => edit({ ...addition, step: e.shiftKey ? -1 : 1 })}
      >
        <Picture name={kind} />
        {term(name)}
      </button>
    );
  }
  const tabs = /** @type {Shelf[]} */ (Object.keys(SHELVES)).map(
    (name) => /** @type {const} */ ([name, <>{[<Picture name={SHELVES[name]} />, t(name)]}</>]),
  );
  return (
    <div class="panel palette">
      <Options id="shelf" label={t("editor")} value={shelf} options={tabs} onSet={(name) => (open.value = name)} />
      <div
        class="offers stacked"
        key={shelf}
        style={`--half: ${Math.ceil(offers.length / 2)}`}
        onWheel={scrollSideways}
      >
        {offers.map(offer)}
      </div>
    </div>
  );
}
