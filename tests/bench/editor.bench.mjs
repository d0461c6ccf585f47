// The length of track codes, and how the cost of an edit grows with the track: src/cli/benches/editor.c.
import { runTool } from "../support/tools.mjs";

const TARGET = { code: 600, growth: 10 };

for (const tool of ["gcc", "wasm"]) {
  const { status, stderr, json } = await runTool(tool, ["bench", "editor", "--count", "500", "--json"]);
  if (status !== 0) throw new Error(stderr);
  console.log(
    `${tool}: an edit takes ${json.tenthEditMs.toFixed(1)} ms at 50 pieces and ${json.editMs.toFixed(1)} ms at 500: ` +
      `${json.growth.toFixed(1)} times as long (target: at most ${TARGET.growth})`,
  );
  if (tool !== "wasm") continue;
  console.log(`code of 50 varied pieces with 25 items: ${json.codeLength} characters (target: at most ${TARGET.code})`);
  console.log(
    `codes of 50 campaign pieces, with ${json.campaignItems.toFixed(0)} items on average: ` +
      `${json.campaignCodeMean.toFixed(0)} characters on average, ${json.campaignCodeLongest} at most`,
  );
}
