// A mock of each portal's SDK, written from its documented contract. Each `install` runs in the game's frame.
//
// A mock writes what the game calls into `mock.calls`, and anything that the contract forbids into `mock.faults`.
// It answers no request by itself: the test does, through `mock.start()`, `mock.finish()` and `mock.fail()`.

function installRecorder() {
  const mock = (window.mock = { calls: [], faults: [], throwing: false });
  mock.record = (name) => {
    mock.calls.push(name);
    if (mock.throwing) throw new Error(`mock SDK: ${name} failed`);
  };
  // Poki and CrazyGames both want loading reported first, and start and stop in turn, with no ad between them.
  let playing = false;
  mock.gameplay = (next) => {
    if (!mock.calls.includes("loaded")) mock.faults.push("gameplay was reported before loading ended");
    if (playing === next) mock.faults.push(`gameplay was reported as ${next} twice`);
    playing = next;
    mock.record(next ? "play" : "stop");
  };
  mock.request = (kind) => {
    if (playing) mock.faults.push("an ad was requested during gameplay");
    mock.record(kind);
  };
}

function installGameMonetize() {
  const { mock, SDK_OPTIONS: options } = window;
  if (!document.getElementById("gamemonetize-sdk")) mock.faults.push("the script has the wrong id");
  const send = (name) => () => options.onEvent({ name });
  Object.assign(mock, { gameId: options.gameId, start: send("SDK_GAME_PAUSE"), finish: send("SDK_GAME_START") });
  mock.fail = mock.finish;
  window.$ = () => {};
  window.sdk = { showBanner: () => mock.request("break") };
  send("SDK_READY")();
}

function installGameDistribution() {
  const { mock, GD_OPTIONS: options } = window;
  if (!document.getElementById("gamedistribution-jssdk")) mock.faults.push("the script has the wrong id");
  const send = (name) => options.onEvent({ name });
  let last = {};
  mock.gameId = options.gameId;
  mock.start = () => send("SDK_GAME_PAUSE");
  mock.finish = () => {
    if (last.type === "rewarded") send("SDK_REWARDED_WATCH_COMPLETE");
    send("SDK_GAME_START");
    last.resolve?.();
  };
  mock.fail = () => {
    send("SDK_GAME_START");
    last.reject?.("The advertisement was requested too soon.");
  };
  window.gdsdk = {
    preloadAd: async () => mock.record("preload"),
    showAd(type) {
      mock.request(type === "rewarded" ? "rewarded" : "break");
      return new Promise((resolve, reject) => (last = { type, resolve, reject }));
    },
  };
  send("SDK_READY");
}

function installPoki() {
  const { mock } = window;
  const ask = (kind) => (onStart) => {
    mock.request(kind);
    return new Promise((resolve) => {
      Object.assign(mock, { start: () => onStart?.(), finish: () => resolve(true), fail: () => resolve(false) });
    });
  };
  window.PokiSDK = {
    init: async () => mock.record("init"),
    gameLoadingFinished: () => mock.record("loaded"),
    gameplayStart: () => mock.gameplay(true),
    gameplayStop: () => mock.gameplay(false),
    commercialBreak: ask("break"),
    rewardedBreak: ask("rewarded"),
  };
}

function installCrazyGames() {
  const { mock } = window;
  const SDK = { environment: "crazygames" };
  const game = {
    settings: { muteAudio: false },
    addSettingsChangeListener: (listener) => (mock.mute = (muteAudio) => listener({ muteAudio })),
    loadingStart: () => mock.record("loading"),
    loadingStop: () => mock.record("loaded"),
    gameplayStart: () => mock.gameplay(true),
    gameplayStop: () => mock.gameplay(false),
  };
  const ad = {
    requestAd(type, { adStarted, adFinished, adError }) {
      mock.request({ midgame: "break", rewarded: "rewarded" }[type]);
      Object.assign(mock, { start: adStarted, finish: adFinished, fail: (code = "unfilled") => adError({ code }) });
    },
  };
  // The modules do not exist until init() has resolved.
  SDK.init = async () => {
    mock.record("init");
    await Promise.resolve();
    Object.assign(SDK, { game, ad });
  };
  window.CrazyGames = { SDK };
}

const script = (install) => `(${installRecorder})(); (${install})();`;

/** `startup` is what the SDK must have heard by the time the game is ready; `unasked` SDKs may pause at any time. */
export const SDKS = {
  gamemonetize: {
    url: "https://api.gamemonetize.com/sdk.js",
    script: script(installGameMonetize),
    startup: [],
    needsId: true,
    unasked: true,
  },
  gamedistribution: {
    url: "https://html5.api.gamedistribution.com/main.min.js",
    script: script(installGameDistribution),
    startup: [],
    needsId: true,
    unasked: true,
    rewards: true,
  },
  poki: {
    url: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
    script: script(installPoki),
    startup: ["init", "loaded"],
    reportsPlay: true,
    rewards: true,
  },
  crazygames: {
    url: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    script: script(installCrazyGames),
    startup: ["init", "loading", "loaded"],
    reportsPlay: true,
    rewards: true,
  },
};
