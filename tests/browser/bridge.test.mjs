// Makes every call of web/bridge/calls/, and holds what C replies to its description.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { CALLS } from "../../web/bridge/calls/index.js";
import { useStorePages } from "./support/storage.mjs";

const browser = useStorePages();

/** Runs in the page. */
function makeEveryCall(choices) {
  const { game } = window;
  const made = [];
  const call = (name, args = {}, file = "") => {
    const reply = game.call(name, args, file);
    made.push([name, args, reply]);
    return reply;
  };
  const each = (...names) => names.forEach((name) => call(name));
  const work = (name, args, isDone) => {
    while (!isDone(call(name, { seconds: 0.02, ...args })));
  };
  const label = "Ghost";

  call("bring_asset", { path: "levels/02.json" }, game.laterAssets["levels/02.json"]);
  game.ride(call);
  const { replay: id } = call("record_run");
  const text = call("store_replay_text", { id });
  each("status", "double_coins", "levels", "level_names", "career", "restore_context", "keys", "open_speaker");
  const { content } = call("level_details", { level: "01" });
  for (const level of ["01", "02"]) call("level_best", { level, content });
  call("skip_level", { level: "02" });
  each("outrun", "calendar", "missions", "riders");
  call("portrait", { rider: 1, mission: "flips-2" });
  call("dress", { posing: true, rider: 1 });

  for (const camera of choices.camera) call("set_view", { camera, hud: true });
  for (const name of choices.sound) call("play_sound", { name });
  for (const action of choices.action) call("bind_key", { action, slot: 1, code: "KeyZ" });
  call("brief_coach", { slowJump: false, guide: true });
  call("set_inset", { top: 1, right: 2, bottom: 3, left: 4 });
  call("set_settings", { quality: "low", reducedMotion: false, highContrast: false, debug: false });
  call("set_phrases", { phrases: { Go: "Vamos" } });
  call("add_glyph", { code: 0x4e2d, advance: 1 }, new Uint8Array(48 * 48));
  call("add_name", { slot: 0, name: "é", advance: 20 }, new Uint8Array(768 * 48));
  call("set_sound", { music: 1, effects: 1, muted: true });

  call("verify_start", {}, call("challenge_code", {}, text).code);
  work("verify_work", {}, (reply) => reply.verdict);
  call("keep_verified", { keep: true });
  for (const file of ["{", text.replace(/"sim": ?\d+/, '"sim":999')]) {
    call("verify_start", {}, file);
    work("verify_work", {}, (reply) => reply.verdict);
  }
  each("verify_explain", "verify_end");
  for (const role of choices.role) call("race_replay", { role, label }, text);
  call("ghost_add", { id, label });
  call("ghost_challenger", { id, label });
  call("ghost_of_board", { label, source: "board" }, text);
  call("keep_to_starters");
  call("ghost_choose", { index: 0 });
  call("store_replay", { id });
  call("ghost_best", { wanted: true, label, otherLabel: label });
  call("ghost_bot_start", { casual: true });
  work("ghost_bot_work", { label, source: "casual" }, (share) => share === 1);
  game.ride(call);
  each("ghosts", "sectors", "challenge_outcome");
  call("hud_layout", { width: 640 });
  call("world_record", { world: 1 });
  call("world_run", { start: 1 });
  call("clip_tape", { loaded: false });
  call("ghost_remove", { index: 0 });
  call("viewer_open", { ghost: 0 });
  call("viewer_control", { seek: 60, playing: false });
  call("viewer_orbit", { yaw: 1, pitch: 0, distance: 9 });
  each("viewer_describe", "viewer_compare");
  work("viewer_catch_up", {}, Boolean);
  each("viewer_take_over");
  call("practise", { on: false });
  each("viewer_close", "viewer_describe", "restart");
  call("show", { level: "02", tick: 5 });

  for (const kind of choices.kind) {
    const { item } = call("garage", { kind }).wares.find((ware) => ware.type === "vehicle");
    call("garage_show", { item, paint: 1 });
    for (const name of ["garage_buy", "garage_use"]) call(name, { kind, item });
    for (const name of ["garage_has_offer", "garage_strip_paint"]) call(name, { kind });
    call("garage_fit", { kind, fitted: true });
  }
  each("garage_close", "tuning_files", "telemetry_fields");
  const path = "vehicles/bike.json";
  call("tuning_set", { path, key: "top_speed", value: 20 });
  call("tuning_put", { path }, call("tuning_text", { path, builtIn: true }));

  call("editor_open", { level: "17", name: "Mine" });
  call("editor_show");
  call("editor_frame", { width: 1, height: 1 });
  for (const name of call("editor_palette").items) call("editor_edit", { edit: "add-item", name });
  call("editor_select", { piece: 1 });
  call("editor_open", {});
  work("editor_check", {}, (share) => share === 1);
  each("editor_show", "editor_grabs", "editor_look");
  call("editor_start_ride", { whole: true });
  each("editor_end_ride", "editor_hide");
  const track = { id: call("editor_keep") };
  call("track_recognise", {}, call("track_text", track));
  call("challenge_recognise", {}, text);
  call("track_receive", { name: "code" }, call("track_code", track));
  call("room_stage", { stage: 1, gated: false });
  call("room_seat", { seat: 1, id: 2, label });
  call("room_track", { name: "A track" }, call("track_code", track));
  each("room_hear", "room_riders", "ride_so_far");
  call("room_stage", { stage: 0, gated: false });
  call("track_ride", track);
  game.rideOn();
  each("record_run", "track_note_run", "tracks_repair");
  call("track_duplicate", { ...track, name: "Twin" });
  call("tracks", { most: 9 });
  call("track", track);
  call("track_bin", { ...track, binned: true });

  call("store_set_setting", { key: "music" }, "0.5");
  call("store_pin", { id, pinned: true });
  call("store_rename", { id }, "First");
  call("store_replays", { most: 9 });
  call("store_locate", { id });
  call("store_shelf", { level: call("daily_level", { day: "2027-03-14" }) });
  for (const level of [call("outrun_level", { seed: 7 }), "nowhere"]) call("level_access", { level });
  each("store_library", "store_settings", "store_summary", "store_commit", "store_abandon", "store_commit");
  each("store_confirm");
  call("store_bin", { id, binned: true });
  call("store_empty_bin");
  for (const file of [text, call("store_export").text]) call("store_import", { name: "file" }, file);
  call("store_merge_mirror", {}, call("store_mirror", { bytes: 9000 }));
  call("ads_start", { portal: "poki" });
  call("ads_take_break", { chosen: true, now: 0 });
  call("ads_offer_reward");
  call("viewer_best_start", { ticks: 600 });
  each("ads_note", "note_pause", "stake_coins");
  call("party_new", { format: "race" });
  call("party_round", { level: "01", random: 1 });
  call("party_player", { player: 1, name: "Ada", help: true });
  each("party_start", "match", "party_record", "party", "party_end");
  call("bench_bullets", { count: 10 });
  return made;
}

test("every call is answered as it is described", async (t) => {
  const page = await browser.openTab(t);
  const optionsOf = (name, key, schema = CALLS[name].args.entries[key]) => (schema.wrapped ?? schema).options;
  const made = await page.evaluate(makeEveryCall, {
    camera: optionsOf("set_view", "camera"),
    sound: optionsOf("play_sound", "name"),
    action: optionsOf("bind_key", "action"),
    role: optionsOf("race_replay", "role"),
    kind: optionsOf("garage", "kind"),
  });
  const faults = made.flatMap(([name, args, reply]) =>
    [v.safeParse(CALLS[name].args, args), v.safeParse(CALLS[name].reply, reply)]
      .flatMap(({ issues = [] }) => issues)
      .map((issue) => `${name} ${v.getDotPath(issue)}: ${issue.message}`),
  );
  assert.deepEqual([...new Set(faults)], []);
  assert.deepEqual([...new Set(made.map(([name]) => name))].sort(), Object.keys(CALLS).sort());
});

test("a missing or mistyped argument is the page's mistake, and a refusal is the game's answer", async (t) => {
  const page = await browser.openTab(t);
  const thrown = await page.evaluate(() => {
    window.game.call("start");
    return [{}, { level: 1 }, { level: "nowhere" }].map((args) => {
      try {
        return window.game.call("open_level", args);
      } catch (error) {
        return error instanceof TypeError ? error.message : error.message.split(";")[0];
      }
    });
  });
  const mistake = 'open_level: "level" is missing or mistyped';
  assert.deepEqual(thrown, [mistake, mistake, "nowhere:1:1: there is no such level"]);
});

test("a listener that throws keeps no other from hearing", async (t) => {
  const page = await browser.openTab(t, { init: () => addEventListener("error", (event) => event.preventDefault()) });
  const heard = await page.evaluate(() => {
    const { on, emit } = window.game;
    const details = [];
    on("change", () => JSON.parse("{"));
    on("change", (detail) => details.push(detail));
    emit("change", "first");
    emit("change", "second");
    return details;
  });
  assert.deepEqual(heard, ["first", "second"]);
});

test("a refusal is in the player's language, down to the terms in it", async (t) => {
  const page = await browser.openTab(t);
  const messages = [];
  for (const language of ["en", "es", "zh"]) {
    const refuse = async (language) => {
      await window.game.chooseLanguage(language);
      try {
        return window.game.call("store_import", { name: "a.json" }, '{\n"format" 1}');
      } catch (error) {
        return window.game.explain(error);
      }
    };
    messages.push(await page.evaluate(refuse, language));
  }
  assert.deepEqual(messages, [
    "a.json:2:10: found '1', expected a colon after the key",
    "a.json:2:10: hay «1» donde se esperaba dos puntos tras la clave",
    "a.json:2:10: 遇到“1”，应为键后的冒号",
  ]);
});
