// What every request to the server has in common.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useServer } from "../support/server.mjs";

const server = useServer();

test("the server says what it is, and refuses other paths and methods with a code", async () => {
  assert.deepEqual((await server.ask("GET", "/api")).json, { game: "hailrider", api: 1 });
  const refusals = [await server.ask("GET", "/api/nothing"), await server.ask("POST", "/api")];
  assert.deepEqual(
    refusals.map(({ status, json }) => `${status} ${json.code}`),
    ["404 not-found", "405 method"],
  );
});

test("it comes back on its port after a kill", async () => {
  await server.kill();
  await assert.rejects(server.ask("GET", "/api"));
  await server.start();
  assert.equal((await server.ask("GET", "/api")).status, 200);
});
