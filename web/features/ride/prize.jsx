// The wallet on the results. The run's coins fly into it, and fill a bar that leads to the next prize.
import { useSignal } from "@preact/signals";
import { read } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { riderName } from "../../services/missions.js";
import { settings } from "../../services/settings.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Icon } from "../../ui/icons.jsx";
import { Portrait } from "../../ui/portrait.jsx";
import { Wallet } from "../../ui/runs.jsx";

const t = wordsOf("prize");

const MOST_FLYING = 10;

/** Side views on a grid of 48 by 32: the painted body, what is dark, and each wheel's x and radius. */
const SKETCHES = {
  bike: ["M3 9l15 3 7-4 9 1 10 5-9 1-6 7h-10l-4-6z", "M38 23L31 4h-5M10 23l11-3M12 9l9 2", [10, 38], 7],
  car: ["M1 24v-8l9-2 6-8h15l7 8 9 3v7zM1 9h8v3H1z", "M16 13l3-4h10l4 4z", [12, 37], 5.5],
  kart: ["M2 10h9l1 8h15l7-3 13 6v4H4z", "M15 8l3 10M31 16l-4-6", [10, 37], 5.5],
};

/** @param {{ kind: keyof typeof SKETCHES, colour?: string }} props */
function Sketch({ kind, colour }) {
  const [body, parts, wheels, radius] = /** @type {[string, string, number[], number]} */ (SKETCHES[kind]);
  return (
    <svg class="sketch" viewBox="0 0 48 32" aria-hidden="true">
      {wheels.map((x) => (
        <circle cx={x} cy={30.5 - radius} r={radius - 0.5} />
      ))}
      <path d={body} fill={colour} />
      <path class="parts" d={parts} />
    </svg>
  );
}

/** The cheapest vehicle that is still to buy, of the kind in play if there is one, and after those the next rider. */
function nextPrize() {
  const { vehicle } = runStatus();
  const kinds = /** @type {(keyof typeof SKETCHES)[]} */ (Object.keys(SKETCHES));
  for (const kind of kinds.sort((a, b) => Number(b === vehicle) - Number(a === vehicle))) {
    const ware = read("garage", { kind }).wares.find(({ type, owned }) => type === "vehicle" && !owned);
    const picture = <Sketch kind={kind} colour={ware?.colour} />;
    if (ware) return { name: t(kind), needs: ware.price, picture };
  }
  const { carrots, riders } = read("riders");
  const rider = riders.findIndex(({ open }) => !open);
  if (rider < 0) return undefined;
  return {
    name: riderName(riders[rider].id),
    needs: riders[rider].needs,
    carrots,
    picture: <Portrait rider={rider} />,
  };
}

/** @param {import("preact").TargetedAnimationEvent<HTMLElement>} event The menu has come to rest by the time that a coin sets off. */
function aim({ currentTarget: coin }) {
  const [from, to] = [document.getElementById("result-coins"), coin.parentElement].map((one) =>
    one?.getBoundingClientRect(),
  );
  if (from && to) coin.style.setProperty("--from", `${from.left - to.left}px ${from.top - to.top}px`);
}

/** @param {{ earned: number }} props The coins that are to fly in, which the save holds already. */
export function NextPrize({ earned }) {
  const landed = useSignal(0);
  const flying = settings.value.reducedMotion ? 0 : Math.min(earned, MOST_FLYING);
  const inFlight = landed.value < flying ? Math.round(earned * (1 - landed.value / flying)) : 0;
  const shown = Math.max(coins() - inFlight, 0);
  function land() {
    landed.value++;
    playSound("move");
  }
  const flock = Array.from({ length: flying }, (_, i) => (
    <i class="flying-coin" style={{ "--turn": i }} onAnimationStart={aim} onAnimationEnd={land}>
      <Icon name="coin" />
    </i>
  ));
  const prize = nextPrize();
  const wallet = <Wallet coins={coins()} shown={shown} children={inFlight > 0 && flock} />;
  if (!prize) return wallet;
  const { name, needs, carrots, picture } = prize;
  const has = carrots ?? shown;
  const words =
    has >= needs ? t("ready", { name }) : t(carrots === undefined ? "coins" : "carrots", { name, count: needs - has });
  return (
    <div id="next-prize" class="panel">
      {wallet}
      <span class="meter" aria-hidden="true" style={{ "--share": Math.min(has / needs, 1) }} />
      {picture}
      <span class="to-go">{words}</span>
    </div>
  );
}
