// Runs as a player's own game would have recorded them, for the server to verify.
import { fileOf, record } from "./scripts.mjs";
import { runTool } from "./tools.mjs";

// These follow src/base/hash.c and replay_seal in save/replay/replay.c.
function hashWord(hash, word) {
  const mixed = BigInt.asUintN(64, (hash ^ word) * 0x9e3779b97f4a7c15n);
  return mixed ^ (mixed >> 29n);
}

function hashBytes(start, bytes) {
  const padded = Buffer.concat([bytes, Buffer.alloc(8 - (bytes.length % 8))]);
  let hash = hashWord(start, BigInt(bytes.length));
  for (let at = 0; at < padded.length; at += 8) hash = hashWord(hash, padded.readBigUInt64LE(at));
  return hash;
}

function inputBytes({ ticks, inputs }) {
  const bytes = Buffer.alloc(ticks * 4);
  const held = { throttle: 0, brake: 0, steer: 0, action: 0, second: 0, focus: 0, respawn: 0 };
  for (const change of inputs) {
    const { throttle, brake, steer, action, second, focus, respawn } = Object.assign(held, change);
    const buttons = action | (second << 1) | (focus << 2) | (respawn << 3);
    bytes.fill(Uint8Array.from([throttle * 255, brake * 255, steer * 127, buttons].map(Math.round)), change.tick * 4);
  }
  return bytes;
}

function sealOf({ level, rider, result }, script) {
  const { finished, score, faults, coins, peakBullets, hash, distance } = result;
  const figures = Buffer.from(Int32Array.of(finished, score, faults, coins, peakBullets, 0).buffer);
  const head = [Buffer.from(typeof level === "string" ? level : ""), Buffer.from(rider), figures];
  let seal = hashWord(head.reduce(hashBytes, 0x243f6a8885a308d3n), BigInt(`0x${hash}`));
  if (distance > 0) seal = hashWord(seal, BigInt(distance));
  return hashBytes(seal, inputBytes(script)).toString(16).padStart(16, "0");
}

/** A replay, parsed, of a player who pressed what this driver did. It takes what `record` does. */
export function playerRun(level, driver, name) {
  const { path, text } = record("gcc", level, driver);
  const replay = { ...JSON.parse(text), rider: "player", ...(name && { name }) };
  return { ...replay, seal: sealOf(replay, runTool("gcc", ["script", path, "--json"]).json) };
}

/** Holds the throttle after a wait. Anybody might do just the same. */
export const heldAfter = (wait) => ({ ticks: 6000, inputs: [{ tick: wait, throttle: 1 }] });

/** The same after tapping it five times, in a rhythm that makes the run its rider's own. */
export function tappedThenHeld(wait) {
  const taps = [0, 2, 4, 6, 8].flatMap((tick) => [1, 0].map((throttle, i) => ({ tick: tick + i, throttle })));
  return { ticks: 6000, inputs: [...taps, { tick: 10 + wait, throttle: 1 }] };
}

/** A track that takes a few seconds. */
export const SPRINT = {
  format: 1,
  sim: 2,
  name: "Sprint",
  vehicle: "bike",
  track: [{ piece: "straight", length: 40 }],
};

export const challengeOf = (replay) => runTool("gcc", ["link", fileOf(replay)]).stdout.trim();
