// The rules that always hold, which docs/saves.md states. Each is given one step: what it was, what could be seen before
// and after it, and what the walk has done so far.
import assert from "node:assert/strict";
import { runTool } from "../../support/tools.mjs";

const MOST_PAUSES = 10;
const { medals: MEDALS_OF_01 } = runTool("gcc", ["levels", "--json"]).json.find(({ id }) => id === "01");

const hundredthsOf = (ticks) => Math.floor((ticks * 100) / 60);
const timeIn = (text) =>
  /(\d+):(\d\d)\.(\d\d)/
    .exec(text)
    ?.slice(1)
    .reduce((sum, part, i) => sum + part * [6000, 100, 1][i], 0);
const idsOf = (rows) => rows.map(({ id }) => id);
const isRanked = ({ step, after }) => step.finishes && !after.page.isUnranked;

async function rankedRunsAreThePlayers(context) {
  const { step, before, after, ride, walker } = context;
  const records = ({ store: { best, farthest } }) => [best?.ticks, best?.score, best?.starterTicks, farthest];
  if (!isRanked(context)) {
    if (!step.imports) assert.deepEqual(records(after), records(before), "a record changed with no ranked run");
    return;
  }
  assert.equal(ride.ticks, after.run.tick, "the player rode every tick of it");
  assert.ok(!after.run.practising && !ride.wasSlowed && ride.pauses <= MOST_PAUSES, "it had no help");
  const fresh = after.store.live.find(
    ({ id, own, score }) => own && score >= 0 && !idsOf(before.store.live).includes(id),
  );
  const vehicle = fresh && (await walker.replayFile(fresh.id)).vehicles?.[after.run.vehicle];
  if (!vehicle) return;
  const owned = after.store.owned[after.run.vehicle];
  assert.ok(
    !vehicle.name || owned.some(({ item }) => item === `vehicle/${vehicle.name}` || vehicle.name === after.run.vehicle),
    `${vehicle.name} is owned`,
  );
  for (const part of ["engine", "grip", "suspension"])
    assert.ok(vehicle[part] <= owned.filter(({ type }) => type === part).length, `its ${part} is owned`);
}

function whatIsSaidIsTrue(context) {
  const { step, before, after, ride } = context;
  if (!step.finishes) return;
  const { page, run, store } = after;
  const time = timeIn(page.time);
  if (time !== undefined) assert.equal(time, hundredthsOf(run.tick), "the time");
  if (!isRanked(context)) return assert.deepEqual([page.medal, page.isNewBest, page.outcome], ["", false, undefined]);

  const target = timeIn(ride.toBeat);
  if (page.outcome !== undefined && target !== undefined && time !== target)
    assert.equal(page.outcome, time < target ? "good" : "bad", "who won the challenge");
  if (run.level !== "01") return;
  const won = ["gold", "silver", "bronze"].find((medal) => run.tick <= MEDALS_OF_01[medal]) ?? "";
  assert.equal(page.medal.replace("author", "gold"), won, "the medal");
  const times = ({ best }) => (best && !best.outdated ? [best.ticks, best.starterTicks] : []);
  const isStored = times(store).some((ticks, i) => ticks === run.tick && times(before.store)[i] !== ticks);
  if (page.isNewBest) assert.ok(times(store).includes(run.tick) || store.best.ticks < run.tick, "a new best is stored");
  if (isStored) assert.ok(page.isNewBest, "a stored best is announced");
  if (page.gap) assert.equal(page.gap.startsWith("-"), page.isNewBest, "the gap's sign");
}

const rideInHand = ({ run: { screen, level, tick, state, model, mark, practising, score }, page: { gaps, time } }) => ({
  ...{ screen, level, tick, state, model, mark, practising, score },
  ...{ gaps, time },
});

function lookingChangesNothing({ step, before, after, ride }) {
  if (!step.onlyLooks) return void (ride.left = undefined);
  assert.equal(after.store.digest, before.store.digest, "the save is as it was");
  const isOverRide = ({ run }) => ["pause", "results"].includes(run.screen);
  if (isOverRide(before) && !ride.left) ride.left = rideInHand(before);
  if (["play", "title"].includes(after.run.screen)) ride.left = undefined;
  if (ride.left && isOverRide(after)) assert.deepEqual(rideInHand(after), ride.left, "the ride is as it was");
}

function whatIsMadeStays({ step, before, after }) {
  const gone = (from, to) => idsOf(from).filter((id) => !idsOf(to).includes(id));
  const everything = ({ store }) => [...store.live, ...store.binned];
  if (step.control !== "confirm-delete")
    assert.deepEqual(gone(everything(before), everything(after)), [], "nothing is lost");
  if (!step.control?.startsWith("delete-"))
    assert.deepEqual(gone(before.store.live, after.store.live), [], "nothing is binned");
  if (step.restores)
    assert.deepEqual(gone(step.restores, after.store.live), [], "a backup brings back all that it holds");
}

function everyCoinShows({ step, before, after }) {
  const gained = after.store.coins - before.store.coins;
  if (step.finishes && gained < parseInt(after.page.coins ?? "0"))
    assert.ok(after.page.isUnpaid, `${gained} of ${after.page.coins} coins were paid, with no word`);
  if (gained < 0) assert.ok(step.control === "garage-buy" || step.imports, "coins left the wallet");
}

export const RULES = [
  rankedRunsAreThePlayers,
  whatIsSaidIsTrue,
  lookingChangesNothing,
  whatIsMadeStays,
  everyCoinShows,
];

/** Whether the screen shows what is stored. It may take a moment to hear of another tab's change. */
export const isUpToDate = ({ page, store }) =>
  (page.wallet === undefined || Number(page.wallet) === store.coins) &&
  (page.bestOf01 === undefined || timeIn(page.bestOf01) === hundredthsOf(store.best.ticks));
