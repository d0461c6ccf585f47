// Sticks, pedals, triggers and d-pads are told apart as they are bound, and then read over their whole travel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { amountOf, watchPad } from "../../web/services/input/pad-sources.js";

const FRAME_MS = 16;
let pads = 0;

/** A pad with one axis, which is first seen at this value. */
function padAt(first) {
  const id = `pad ${++pads}`;
  const at = (value) => ({ index: 0, id, axes: [value], buttons: [] });
  amountOf(at(first), "a0+");
  return at;
}

/** The source that is bound by these readings, each of which lasts half a second, and the reading that bound it. */
function bind(first, ...values) {
  const at = padAt(first);
  const watch = watchPad(at(first));
  let now = 0;
  for (const [i, value] of values.entries()) {
    for (let frame = 0; frame < 30; frame++) {
      const source = watch(at(value), (now += FRAME_MS));
      if (source) return [source, i];
    }
  }
  return [];
}

test("a control is bound once it is let go, as the kind that it is", () => {
  assert.deepEqual(bind(0.02, -0.4, -1, 0.02), ["a0-", 2], "a stick");
  assert.deepEqual(bind(0, -1, 0), ["a0-", 1], "a d-pad on two axes");
  assert.deepEqual(bind(-1, 0, 1, 0, -1), ["p0+", 3], "a pedal, pressed slowly");
  assert.deepEqual(bind(1, -1, 1), ["p0-", 1], "a pedal that rests at the other end");
  assert.deepEqual(bind(0, -0.95, 0.5, 1, 1, 1, -1), ["p0+", 5], "a trigger that reads 0 until it is touched");
  assert.deepEqual(bind(0, 0.9, -0.5, -1, -1, -1, 1), ["p0-", 5], "such a pedal that rests at the other end");
  assert.deepEqual(bind(0, 1, 1, 1, -1, -1), ["p0+", 4], "such a trigger that is only ever up or down");
  assert.deepEqual(bind(0.1, -1, 1, 1), ["p0-", 2], "a pedal that was half down");
  assert.deepEqual(bind(0.25, 0.6, 1, 0.25), ["a0+", 2], "a wheel that stands off centre");
  assert.deepEqual(bind(9 / 7, -3 / 7, 9 / 7), ["h0:2", 1], "right on a d-pad that is one axis");
  assert.deepEqual(bind(0, -1, 23 / 7), ["h0:0", 1], "up on one that reads 0 until it is touched");
  assert.deepEqual(bind(0, 0.1, -0.1, 0), [], "a tremor");
});

test("a pedal that is held half way stays half pressed, and keeps its whole travel", () => {
  for (const [source, isOneWay] of [
    ["p0+", false],
    ["a0+", true],
  ]) {
    const at = padAt(-1);
    for (let frame = 0; frame < 600; frame++) assert.equal(amountOf(at(0), source, isOneWay), 0.5);
    assert.deepEqual(
      [-1, -0.5, 1].map((value) => amountOf(at(value), source, isOneWay)),
      [0, 0.25, 1],
    );
  }
});

test("a trigger that reads 0 until it is touched is at rest until then, and answers its first touch", () => {
  const at = padAt(0);
  assert.deepEqual(
    [0, -0.5, 0, -1].map((value) => amountOf(at(value), "p0+")),
    [0, 0.25, 0.5, 0],
  );
});

test("a stick that was held over when it was first seen keeps its centre", () => {
  const at = padAt(-1);
  assert.deepEqual(
    [-1, 0, 0.5].map((value) => amountOf(at(value), "a0+") - amountOf(at(value), "a0-")),
    [0, 0, 0.5],
  );
});

test("a direction of a one-axis d-pad is held by itself and by the diagonals beside it", () => {
  const at = padAt(9 / 7);
  const eighths = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((eighth) => eighth / 3.5 - 1);
  assert.equal(eighths.map((value) => amountOf(at(value), "h0:0")).join(""), "110000010");
  assert.equal(eighths.map((value) => amountOf(at(value), "h0:2")).join(""), "011100000");
});
