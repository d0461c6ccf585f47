// The garage. A vehicle, and any paint on it, is only looked at until it is chosen.
// What the player does not own is tried on, and offered.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call, change, read } from "../../bridge/bridge.js";
import { playLevel, redraw } from "../../services/game.js";
import { toast } from "../../services/messages.js";
import { back } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button, Toggle, classes } from "../../ui/controls.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Side } from "../../ui/layout.jsx";
import { Wallet } from "../../ui/runs.jsx";
import { Bars } from "./bars.jsx";
import { Riders } from "./riders.jsx";
import { KINDS, UPGRADES, t, wareName, waresOf } from "./shop.js";

/** @typedef {import("./shop.js").Kind} Kind */
/** @typedef {import("./shop.js").Ware} Ware */
/** @typedef {import("./shop.js").Vehicle} Vehicle */

const caption = wordsOf("captions");

const OWN_PAINT = "own paint";

/** @param {Kind} kind The vehicle that the results have shown as the next prize, if the coins would buy it, or else "". */
function prizeWithinReach(kind) {
  const prize = waresOf(call("garage", { kind }), "vehicle").find(({ owned }) => !owned);
  return prize && prize.price <= coins() ? prize.item : "";
}

/**
 * @param {Kind} first
 * @param {boolean} [showsPrize]
 */
function useShop(first, showsPrize) {
  // `shown` is a vehicle, or "" for the one in use. `tried` is an upgrade or a paint, and OWN_PAINT is none.
  const items = useSignal({ kind: first, shown: showsPrize ? prizeWithinReach(first) : "", tried: "" });
  const { kind } = items.value;
  const stock = read("garage", { kind });
  const vehicles = /** @type {Vehicle[]} */ (waresOf(stock, "vehicle"));
  const inUse = vehicles.find((one) => one.inUse) ?? vehicles[0];
  const shown = vehicles.find(({ item }) => item === items.value.shown) ?? inUse;
  const tried = stock.wares.find(({ item }) => item === items.value.tried);
  const worn = waresOf(stock, "paint").find((one) => one.inUse);
  const paint = items.value.tried === OWN_PAINT ? undefined : tried?.type === "paint" ? tried : worn;
  const tryOn = (item = "") => void (items.value = { ...items.value, tried: item });
  return {
    ...{ kind, stock, vehicles, inUse, shown, paint },
    offer: [tried, shown].find((ware) => ware && !ware.owned),
    showKind: (/** @type {Kind} */ next) => (items.value = { kind: next, shown: "", tried: "" }),
    showVehicle: (/** @type {Ware} */ { item }) => (items.value = { kind, shown: item, tried: "" }),
    tryOn,
    /** @param {Ware} [ware] It goes on the vehicle in use, if it is owned. */
    wearPaint(ware) {
      if (ware === worn || ware?.owned === false) return;
      if (ware) change("garage_use", { kind, item: ware.item });
      else change("garage_strip_paint", { kind });
    },
  };
}

/** @typedef {ReturnType<typeof useShop>} Shop */

/** @param {{ price: number }} props */
const Price = ({ price }) => <span class="price" children={[<Icon name="coin" />, price]} />;

/** @param {Shop} props */
function Carousel({ vehicles, shown, showVehicle }) {
  const step = (/** @type {number} */ by) => () =>
    showVehicle(vehicles[(vehicles.indexOf(shown) + by + vehicles.length) % vehicles.length]);
  const dots = vehicles.map((one) => <i class={classes(one.owned && "on", one === shown && "here")} />);
  const owned = [shown.inUse && <Icon name="check" />, t(shown.inUse ? "inUse" : "owned")];
  return (
    <div class="carousel line">
      <Button id="garage-previous" label={t("previous")} caption={caption("earlier")} icon="back" onClick={step(-1)} />
      <div class="grow">
        <h2 id="garage-name">{wareName(shown)}</h2>
        <span class="pips">{dots}</span>
      </div>
      {shown.owned ? <span class="good line small">{owned}</span> : <Price price={shown.price} />}
      <Button id="garage-next" label={t("next")} caption={caption("later")} icon="forward" first onClick={step(1)} />
    </div>
  );
}

/** @param {Shop & { upgrade: import("./shop.js").Upgrade }} props */
function UpgradeButton({ stock, offer, tryOn, upgrade }) {
  const levels = waresOf(stock, upgrade);
  const next = levels.find(({ owned }) => !owned);
  const level = next ? next.number - 1 : levels.length;
  const pressed = Boolean(next) && next === offer;
  const pips = levels.map(({ number }) => <i class={classes(number <= level && "on")} />);
  const onClick = () => tryOn(pressed ? "" : next?.item);
  return (
    <button type="button" id={`garage-${upgrade}`} class="upgrade" aria-pressed={pressed} onClick={onClick}>
      <span>{t(upgrade)}</span>
      <span class="state line">
        <span class="pips grow" role="img" aria-label={t("levelOf", { level, most: levels.length })} children={pips} />
        {next ? <Price price={next.price} /> : t("full")}
      </span>
    </button>
  );
}

/** @param {Shop} props */
function Paints({ stock, shown, inUse, paint, tryOn, wearPaint }) {
  /** @param {Ware} [ware] left out for the vehicle's own colour */
  const swatch = (ware) => {
    const name = ware ? wareName(ware) : t("ownPaint");
    const isLocked = ware && !ware.owned;
    const label = isLocked ? t("priced", { name, price: ware.price }) : name;
    const onClick = () => {
      if (shown === inUse) wearPaint(ware);
      tryOn(ware?.item ?? OWN_PAINT);
    };
    const face = { title: label, "aria-label": label, style: { backgroundColor: (ware ?? shown).colour } };
    return (
      <button
        type="button"
        id={`garage-paint-${ware?.number ?? 0}`}
        {...face}
        aria-pressed={ware === paint}
        onClick={onClick}
      >
        {isLocked ? <Icon name="lock" /> : ware === paint && <Icon name="check" />}
      </button>
    );
  };
  return (
    <div
      class="paints"
      role="group"
      aria-label={t("paint")}
      children={[swatch(), waresOf(stock, "paint").map(swatch)]}
    />
  );
}

/** @param {Shop & { offer: Ware }} props One that cannot be afforded stays within reach of a screen reader. */
function BuyButton({ kind, offer, paint, tryOn, wearPaint }) {
  const { canBuy, price, item } = offer;
  function buy() {
    if (!change("garage_buy", { kind, item })) return;
    playSound("medal");
    toast(t("bought", { name: wareName(offer) }));
    if (offer.type === "vehicle") wearPaint(paint);
    tryOn();
  }
  const label = canBuy ? t("buy", { name: wareName(offer) }) : t("short", { count: price - coins() });
  return (
    <Button id="garage-buy" label={label} primary={canBuy} aria-disabled={!canBuy || undefined} onClick={buy}>
      {canBuy ? <Price price={price} /> : <Icon name="coin" />}
    </Button>
  );
}

/** @param {Shop & { level: string }} props Each has a key, so that a second tap never lands on the next. */
function Actions({ level, ...shop }) {
  const { kind, stock, offer, shown, inUse, paint, wearPaint } = shop;
  if (offer) return <BuyButton key={offer.item} {...shop} offer={offer} />;
  const use = () => (change("garage_use", { kind, item: shown.item }), wearPaint(paint));
  if (shown !== inUse) return <Button key="use" id="garage-use" label={t("use")} icon="check" primary onClick={use} />;
  const fit = (/** @type {boolean} */ fitted) => change("garage_fit", { kind, fitted });
  const hasUpgrades = UPGRADES.some((upgrade) => waresOf(stock, upgrade)[0].owned);
  return (
    <>
      {hasUpgrades && <Toggle id="garage-fitted" label={t("fitted")} value={stock.fitted} onSet={fit} />}
      <Button key="ride" id="garage-ride" label={t("ride")} icon="play" primary onClick={() => playLevel(level)} />
    </>
  );
}

/** @param {Shop & { level: string }} props */
function Vehicles({ level, ...shop }) {
  const { kind, shown, inUse, offer } = shop;
  // An upgrade is compared with the vehicle on show, and that with the one in use.
  const upgrade = UPGRADES.find((one) => one === offer?.type);
  const [now, after] = upgrade ? [shown.ratings, shown[upgrade]] : [inUse.ratings, shown.ratings];
  return (
    <>
      <Carousel {...shop} />
      <Bars {...{ kind, now, after }} most={shop.stock.most} />
      <div class="line">
        {UPGRADES.map((one) => (
          <UpgradeButton {...shop} upgrade={one} />
        ))}
      </div>
      <Paints {...shop} />
      <div class="actions line">
        <Actions {...shop} level={level} />
      </div>
    </>
  );
}

/** @param {{ vehicle: string, level: string, afterRun?: boolean }} props The kind to begin with, and the level to ride afterwards. */
export function Garage({ vehicle, level, afterRun }) {
  const shop = useShop(KINDS.find((one) => one === vehicle) ?? "bike", afterRun);
  const { kind, shown, paint } = shop;
  const showsRiders = useSignal(false);
  /** @param {Kind} [next] left out for the riders, who are shown on the vehicle in use */
  const turnTo = (next) => () => {
    shop.showKind(next ?? kind);
    showsRiders.value = !next;
  };
  useLayoutEffect(() => {
    call("garage_show", { item: shown.item, paint: paint?.number ?? 0 });
    redraw();
  }, [shown.item, paint?.number]);
  useWhileShown(() => () => void change("garage_close"));
  return (
    <Side class="garage" label={t("title")} corner={<Wallet coins={coins()} />}>
      <header class="line tight">
        <Button id="back" label={t("done")} caption={t("done")} icon="close" onClick={back} />
        <h1 class="grow">{t("title")}</h1>
        {KINDS.map((one) => (
          <Button
            id={`garage-${one}`}
            label={t(one)}
            caption={t(one)}
            icon={one}
            pressed={one === kind && !showsRiders.value}
            onClick={turnTo(one)}
          />
        ))}
        <Button
          id="garage-riders"
          label={t("riders")}
          caption={t("riders")}
          icon="carrot"
          pressed={showsRiders.value}
          onClick={turnTo()}
        />
      </header>
      {showsRiders.value ? <Riders level={level} /> : <Vehicles {...shop} level={level} />}
    </Side>
  );
}
