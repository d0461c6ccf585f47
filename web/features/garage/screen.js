// The garage. Vehicles are only looked at until one is chosen. What the player does not own is tried on, and offered.
import { call } from "../../bridge/bridge.js";
import { playLevel, redraw } from "../../services/game.js";
import { on } from "../../services/events.js";
import { wallet } from "../../ui/runs.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { button, h, toast, toggle } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { back, defineScreen } from "../../services/screens.js";
import { bars } from "./bars.js";
import { KINDS, UPGRADES, stockOf, wareName, waresOf } from "./shop.js";
import { t } from "./words.js";

/** @typedef {import("./shop.js").Kind} Kind */
/** @typedef {import("./shop.js").Stock} Stock */
/** @typedef {import("./shop.js").Ware} Ware */
/** @typedef {import("./shop.js").Vehicle} Vehicle */

/** @type {Kind} */
let kind = "bike";
let shownItem = ""; // the vehicle on show, or "" for the one in use
let pickedItem = ""; // an upgrade or a paint that is being tried
let levelAhead = "";
/** @type {HTMLElement} */
let root;
/** @type {() => void} */
let stopListening;

/** @param {Stock} stock */
function currentView(stock) {
  const vehicles = /** @type {Vehicle[]} */ (waresOf(stock, "vehicle"));
  const inUse = vehicles.find((one) => one.inUse) ?? vehicles[0];
  const shown = vehicles.find(({ item }) => item === shownItem) ?? inUse;
  const picked = stock.wares.find(({ item, owned }) => item === pickedItem && !owned);
  const paint = picked?.type === "paint" ? picked : waresOf(stock, "paint").find((one) => one.inUse);
  return { stock, vehicles, inUse, shown, paint, offer: picked ?? (shown.owned ? undefined : shown) };
}

/** @typedef {ReturnType<typeof currentView>} View */

/** @param {Ware | undefined} ware */
function pick(ware) {
  if (ware?.owned && ware.type !== "vehicle") call("garage_use", { kind, item: ware.item });
  if (ware?.type === "vehicle") shownItem = ware.item;
  pickedItem = ware && ware.type !== "vehicle" ? ware.item : "";
  render();
}

/** @param {Kind} next */
function chooseKind(next) {
  kind = next;
  shownItem = pickedItem = "";
}

/** @param {number} price */
const priceTag = (price) => h("span", { class: "price" }, icon("coin"), price);

function heading() {
  const tabs = KINDS.map((one) => {
    const onclick = () => {
      chooseKind(one);
      render();
    };
    const tab = button(t(one), onclick, { id: `garage-${one}`, icon: one, iconOnly: true });
    tab.setAttribute("aria-pressed", String(one === kind));
    return tab;
  });
  const leave = button(t("done"), back, { id: "back", icon: "close", iconOnly: true });
  return h("header", {}, leave, h("h1", { class: "grow" }, t("title")), tabs);
}

/** @param {View} view */
function carousel({ vehicles, shown }) {
  const step = (/** @type {number} */ by) => () =>
    pick(vehicles[(vehicles.indexOf(shown) + by + vehicles.length) % vehicles.length]);
  const dots = vehicles.map((one) => h("i", { class: `${one.owned ? "on" : ""} ${one === shown ? "here" : ""}` }));
  const next = button(t("next"), step(1), { id: "garage-next", icon: "forward", iconOnly: true });
  next.setAttribute("data-first", "");
  return h(
    "div",
    { class: "carousel" },
    button(t("previous"), step(-1), { id: "garage-previous", icon: "back", iconOnly: true }),
    h(
      "div",
      { class: "grow" },
      h("div", { class: "grow" }, h("h2", { id: "garage-name" }, wareName(shown)), h("span", { class: "pips" }, dots)),
      shown.owned
        ? h("span", { class: "good" }, shown.inUse && icon("check"), t(shown.inUse ? "inUse" : "owned"))
        : priceTag(shown.price),
    ),
    next,
  );
}

/** @param {View} view An upgrade is compared with the vehicle on show, and that with the one in use. */
function figures({ stock, inUse, shown, offer }) {
  const upgrade = UPGRADES.find((one) => one === offer?.type);
  const [now, after] = upgrade ? [shown.ratings, shown[upgrade]] : [inUse.ratings, shown.ratings];
  return h("dl", { class: "ratings", id: "garage-ratings" }, bars(kind, { now, after, most: stock.most }));
}

/**
 * @param {View} view
 * @param {import("./shop.js").Upgrade} upgrade
 */
function upgradeButton({ stock, offer }, upgrade) {
  const levels = waresOf(stock, upgrade);
  const next = levels.find(({ owned }) => !owned);
  const level = next ? next.number - 1 : levels.length;
  const pressed = Boolean(next) && next === offer;
  const pips = levels.map(({ number }) => h("i", { class: number <= level && "on" }));
  return h(
    "button",
    {
      type: "button",
      id: `garage-${upgrade}`,
      class: "upgrade",
      "aria-pressed": String(pressed),
      onclick: () => pick(pressed ? undefined : next),
    },
    h("span", {}, t(upgrade)),
    h(
      "span",
      { class: "state" },
      h("span", { class: "pips", role: "img", "aria-label": t("levelOf", { level, most: levels.length }) }, pips),
      next ? priceTag(next.price) : t("full"),
    ),
  );
}

/** @param {View} view */
function paints({ stock, shown, paint }) {
  /** @param {Ware} [ware] left out for the vehicle's own colour */
  const swatch = (ware) => {
    const name = ware ? wareName(ware) : t("ownPaint");
    const label = ware && !ware.owned ? t("priced", { name, price: ware.price }) : name;
    const onclick = () => {
      if (!ware) call("garage_strip_paint", { kind });
      pick(ware);
    };
    const [id, pressed] = [`garage-paint-${ware?.number ?? 0}`, ware === paint];
    const element = h(
      "button",
      { type: "button", id, title: label, "aria-label": label, "aria-pressed": String(pressed), onclick },
      ware && !ware.owned ? icon("lock") : pressed && icon("check"),
    );
    element.style.backgroundColor = (ware ?? shown).colour ?? "";
    return element;
  };
  const swatches = [swatch(), ...waresOf(stock, "paint").map(swatch)];
  return h("div", { class: "paints", role: "group", "aria-label": t("paint") }, swatches);
}

/** @param {Ware} ware */
function buy(ware) {
  if (!call("garage_buy", { kind, item: ware.item })) return;
  playSound("medal");
  toast(t("bought", { name: wareName(ware) }));
  pickedItem = "";
  render();
}

/** @param {Ware} offer */
function buyButton(offer) {
  const label = offer.canBuy ? t("buy", { name: wareName(offer) }) : t("short", { count: offer.price - coins() });
  const element = button(label, () => buy(offer), { id: "garage-buy", primary: offer.canBuy });
  element.append(offer.canBuy ? priceTag(offer.price) : icon("coin"));
  // It stays within reach of the focus, and of a screen reader.
  if (!offer.canBuy) element.setAttribute("aria-disabled", "true");
  return element;
}

/** @param {View} view */
function actions({ stock, offer, shown, inUse }) {
  if (offer) return [buyButton(offer)];
  const use = () => (call("garage_use", { kind, item: shown.item }), render());
  if (shown !== inUse) return [button(t("use"), use, { id: "garage-use", icon: "check", primary: true })];
  const fit = (/** @type {boolean} */ fitted) => {
    call("garage_fit", { kind, fitted });
    render();
  };
  const hasUpgrades = UPGRADES.some((upgrade) => waresOf(stock, upgrade)[0].owned);
  return [
    hasUpgrades && toggle(t("fitted"), { id: "garage-fitted", value: stock.fitted }, fit),
    button(t("ride"), () => playLevel(levelAhead), { id: "garage-ride", icon: "play", primary: true }),
  ];
}

/** @type {string} What `root` was last made from. */
let rendered;

/** Rebuilding the screen through the router would end the preview, so it is redrawn in place. */
function render() {
  const view = currentView(stockOf(kind));
  const state = JSON.stringify([view, coins()]);
  if (state === rendered) return;
  rendered = state;
  const focused = root.contains(document.activeElement) && document.activeElement?.id;
  const upgrades = UPGRADES.map((upgrade) => upgradeButton(view, upgrade));
  const body = h(
    "div",
    { class: "body" },
    heading(),
    carousel(view),
    figures(view),
    h("div", { class: "upgrades" }, upgrades),
    paints(view),
    h("div", { class: "actions" }, actions(view)),
  );
  root.replaceChildren(body, h("div", { class: "corner" }, wallet(coins())));
  if (focused)
    (document.getElementById(focused) ?? document.getElementById("garage-next"))?.focus({ preventScroll: true });
  call("garage_show", { item: view.shown.item, paint: view.paint?.number ?? 0 });
  redraw();
}

/** @param {{ vehicle: string, level: string }} details the kind to begin with, and the level to ride afterwards */
function build({ vehicle, level }) {
  levelAhead = level;
  chooseKind(KINDS.find((one) => one === vehicle) ?? "bike");
  root = h("section", { class: "side garage", "aria-label": t("title") });
  rendered = "";
  render();
  stopListening = on("progress", render);
  return root;
}

function onLeave() {
  stopListening();
  call("garage_close");
}

defineScreen("garage", { build, onLeave, live: true, camera: "showcase" });
