// What sleeping props add to a tick: src/cli/benches/props.c, natively and in wasm.
import { runTool } from "../support/tools.mjs";

const COUNT = 200;
const TARGET_PERCENT = 20;

for (const tool of ["gcc", "wasm"]) {
  const { status, stderr, json } = await runTool(tool, ["bench", "props", "--count", String(COUNT), "--json"]);
  if (status !== 0) throw new Error(stderr);
  if (json.awake !== 0) throw new Error(`${json.awake} of the props woke`);
  console.log(
    `${tool}: ${COUNT} sleeping props add ${(100 * json.addedShare).toFixed(1)}% to a tick (target: ${TARGET_PERCENT}% at most); ` +
      `${json.nsPerTick.toFixed(0)} ns against ${json.bareNsPerTick.toFixed(0)} ns. ` +
      `Riding through them: ${(json.ploughingNsPerTick / 1000).toFixed(0)} µs a tick, with ${json.ploughingAwake} awake at the end`,
  );
}
