// Between the rounds of a party: the pause, each round's results, and the podium.
import { formatMetres, formatNumber, formatTime, isolated } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { ownerOf } from "../../services/input/pair.js";
import { levelLabel } from "../../services/modes.js";
import { back, push } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { useControls, useWhileShown } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Podium } from "../../ui/podium.jsx";
import { Portrait } from "../../ui/portrait.jsx";
import { keyName } from "../../ui/prompts.jsx";
import * as steps from "./party.js";

const { party, t } = steps;
const paused = wordsOf("pause");

/** @typedef {import("./party.js").Party} Party */
/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{ title: string, colour?: string, children: Children }} props A panel in the middle, between two riders. */
const Board = ({ title, colour, children }) => (
  <section aria-label={title}>
    {steps.match() && <div class="halves" children={<div class="seam" />} />}
    <div class="board panel body">
      <h1 style={{ color: colour }}>{title}</h1>
      {children}
    </div>
  </section>
);

const LeaveButton = () => <Button id="party-leave" label={t("leave")} icon="home" small onClick={steps.leaveParty} />;

/** @type {(code: string) => string} A key that somebody rides with is no shortcut, since they may still be pressing it. */
const shortcutOf = (code) => (party()?.format !== "turns" && ownerOf(code) >= 0 ? "" : menuShortcut(code));

export function PartyPause() {
  /** @param {string} name */
  const resume = (name) => name === "pause" && (back(), true);
  useControls({ onKey: ({ code, repeat }) => !repeat && resume(shortcutOf(code)), onPad: resume });
  const isTurn = party()?.format === "turns";
  const canEnd = isTurn || steps.match()?.players.some(({ tick }) => tick > 0);
  return (
    <Board title={paused("title")}>
      <Button id="resume" label={paused("resume")} icon="play" primary shortcut={keyName("pause")} onClick={back} />
      {!isTurn && <Button id="restart" label={paused("restart")} icon="restart" onClick={steps.rideOn} />}
      {canEnd && (
        <Button id="give-up" label={t(isTurn ? "giveUp" : "endRace")} icon="flag" onClick={steps.showResults} />
      )}
      <div class="tiles">
        <Button id="settings" label={t("settings")} icon="sliders" small onClick={() => push("settings", {})} />
        <LeaveButton />
      </div>
    </Board>
  );
}

/** @type {(now: Party, player: number) => { colour: string, rider: number }} Those who take turns get a face each. */
const looksOf = ({ format }, player) =>
  format === "turns"
    ? { colour: steps.TURN_COLOURS[player], rider: player % 5 }
    : { colour: steps.PAIR_COLOURS[player], rider: steps.seats.value[player].rider };

/** @param {Party["players"][0]} run */
const resultOf = ({ ending, tick, distance }) => (ending === "crossed" ? formatTime(tick) : formatMetres(distance));

/** @param {{ party: Party, player: number }} props */
function Row({ party: now, player }) {
  const run = now.players[player];
  const { colour, rider } = looksOf(now, player);
  const isTurn = now.format === "turns";
  const total = now.format === "cup" ? t("points", { count: run.points }) : t("wins", { count: run.wins });
  return (
    <li class={classes("run-row", isTurn && "brief")} id={`run-${player}`} style={{ "--colour": colour }}>
      {isTurn ? <b>{formatNumber(run.place)}</b> : <Portrait rider={rider} />}
      <bdi class="truncate">{run.name}</bdi>
      <b>{resultOf(run)}</b>
      {!isTurn && (
        <span class="details">
          <span>{t("stunts", { count: run.score })}</span>
          <span>{t("crashes", { count: run.faults })}</span>
          {now.format !== "outrun" && (
            <span class={run.bonus ? "good" : "bad"}>
              {t(run.bonus ? "withBonus" : "noBonus", { count: run.gained })}
            </span>
          )}
          <b>{total}</b>
        </span>
      )}
    </li>
  );
}

/** @type {(now: Party) => { id: string, label: string, icon: "next" | "restart" | "star", onClick: () => unknown }} */
function nextStep({ format, round, rounds, ridden, players }) {
  if (format === "turns" && ridden < players.length)
    return {
      id: "next-turn",
      label: t("nextTurn", { name: isolated(players[ridden].name) }),
      icon: "next",
      onClick: steps.rideOn,
    };
  if (format === "turns" || (format === "cup" && round === rounds))
    return { id: "to-podium", label: t("podium"), icon: "star", onClick: () => push("party-podium") };
  if (format === "cup") return { id: "next-round", label: t("nextRound"), icon: "next", onClick: steps.rideNextRound };
  return { id: "rematch", label: t("rematch"), icon: "restart", onClick: steps.rideNextRound };
}

/** @param {() => unknown} step It is what the keys that retry a run do here. */
function oneKey(step) {
  /** @param {string} name */
  const take = (name) => ["restart", "respawn"].includes(name) && (step(), true);
  return { onKey: (/** @type {KeyboardEvent} */ { code, repeat }) => !repeat && take(shortcutOf(code)), onPad: take };
}

export function PartyResults() {
  const now = party();
  const next = now && nextStep(now);
  useControls({ ...oneKey(() => next?.onClick()), onBack() {} });
  if (!now || !next) return null;
  const { format, players, ridden, round, rounds, coins, level } = now;
  const order = [...players.keys()].slice(0, ridden).sort((a, b) => players[a].place - players[b].place);
  const isTied = players[order[1]]?.place === 1 && ridden > 1;
  const name = isolated(players[order[0]]?.name ?? "");
  const title = isTied ? t("tie") : t(ridden < players.length ? "leads" : "hasWon", { name });
  const onward = () => (steps.pickLevel(steps.levelAfter(level)), steps.rideNextRound());
  return (
    <Board title={title} colour={isTied ? undefined : looksOf(now, order[0] ?? 0).colour}>
      <p class="line muted">
        {rounds > 1 && <span class="badge">{t("round", { round, rounds })}</span>}
        <span class="grow truncate">{levelLabel(runStatus())}</span>
        <span class="wallet line" id="party-coins" role="img" aria-label={t("coins", { count: coins })}>
          <Icon name="coin" />+{formatNumber(coins)}
        </span>
      </p>
      <ul
        class="column tight"
        children={order.map((player) => (
          <Row party={now} player={player} />
        ))}
      />
      <div class="tiles">
        <Button {...next} primary shortcut={keyName("respawn")} />
        {format === "race" && <Button id="next-level" label={t("nextLevel")} icon="next" onClick={onward} />}
      </div>
      <div class="tiles">
        {format !== "turns" && (
          <Button id="watch-both" label={t("watch")} icon="film" small onClick={steps.watchAgain} />
        )}
        {format !== "turns" && next.id !== "to-podium" && (
          <Button id="change-riders" label={t("riders")} icon="bike" small onClick={steps.changeRiders} />
        )}
        <LeaveButton />
      </div>
    </Board>
  );
}

export function PartyPodium() {
  const now = party();
  useControls(oneKey(steps.rideNextRound));
  useWhileShown(() => playSound("medal"));
  if (!now) return null;
  const isCup = now.format === "cup";
  const contestants = now.players.map((run, player) => ({
    ...looksOf(now, player),
    name: run.name,
    place: isCup ? run.standing : run.place,
    result: isCup ? t("points", { count: run.points }) : resultOf(run),
  }));
  const winners = contestants.filter(({ place }) => place === 1);
  const title = winners.length > 1 ? t("tie") : t(isCup ? "hasWonCup" : "hasWon", { name: isolated(winners[0].name) });
  return (
    <Board title={title}>
      <Podium contestants={contestants} />
      <div class="tiles">
        <Button
          id="rematch"
          label={t("rematch")}
          icon="restart"
          primary
          shortcut={keyName("respawn")}
          onClick={steps.rideNextRound}
        />
        <LeaveButton />
      </div>
    </Board>
  );
}
