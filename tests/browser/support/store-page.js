// The entry of a page that holds the real game's wasm and its store, but draws nothing and has no menus.
import createGame from "#game";
import wasmUrl from "#game-wasm";
import laterAssets from "#later-assets";
import { call, connectBridge, wasm } from "../../../web/bridge/bridge.js";
import { NEWS } from "../../../web/bridge/calls/constants.js";
import { emit, on } from "../../../web/services/events.js";
import * as replays from "../../../web/services/store/replays.js";
import * as store from "../../../web/services/store/store.js";
import { chooseLanguage, explain } from "../../../web/services/text.js";

let started = false;

/** Holds the throttle to the finish, without recording the run yet. */
function rideOn() {
  wasm._page_set_pad(0, 0, 0, 1, 0);
  for (let frame = 0; frame < 1000; frame++) if (wasm._page_frame(0.25, 16, 16, 1) & NEWS.finish) return;
  throw new Error("The throttle did not finish the level");
}

function ride(send = call) {
  if (!started) send("start");
  started = true;
  send("open_level", { level: "01" });
  rideOn();
}

/** Every ware that has a price, once each, in an order in which they can be bought. */
function wares() {
  ride();
  const all = ["bike", "car", "kart"].flatMap((kind) =>
    call("garage", { kind }).wares.map(({ item, price }) => [item, { kind, item, price }]),
  );
  return [...new Map(all).values()].filter(({ price }) => price > 0);
}

const buy = ({ kind, item }) => call("garage_buy", { kind, item });

/** Resolves once `condition` holds, which is checked whenever the store announces a change. */
const until = (condition) =>
  new Promise((resolve) => {
    for (const signal of [store.saveDigest, store.saveState, store.saveProblem])
      signal.subscribe(() => queueMicrotask(() => condition() && resolve()));
  });

const settles = (state) => until(() => store.saveState.value === state);

window.ready = createGame({ canvas: document.querySelector("canvas"), locateFile: () => wasmUrl }).then(
  async (game) => {
    connectBridge(game);
    for (const [path, text] of Object.entries(laterAssets)) call("bring_asset", { path }, text);
    window.game = {
      ...store,
      ...replays,
      laterAssets,
      chooseLanguage,
      explain,
      call,
      emit,
      on,
      ride,
      rideOn,
      wares,
      buy,
      until,
      settles,
    };
    await store.openStore();
  },
);
