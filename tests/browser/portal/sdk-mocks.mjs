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
  mock.options = window.mockOptions ?? {};
  // As low as GameDistribution's real container, which is the lowest known.
  const panel = Object.assign(document.createElement("div"), { id: "mock-ad", onclick: () => mock.clicks++ });
  panel.style.cssText = "position: fixed; inset: 0; z-index: 1010; background: #000";
  mock.clicks = 0;
  /** Gives the test the events of an ad, which draw it and take it away. */
  mock.offer = ({ start, finish, fail }) => {
    const after =
      (step, event) =>
      (...values) => (step(), event(...values));
    mock.start = after(() => document.body.append(panel), start);
    [mock.finish, mock.fail] = [finish, fail].map((event) => after(() => panel.remove(), event));
  };
  mock.hideAd = () => panel.remove();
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

/** The portal's accounts, which outlive a reload. The guest's is "". A change of account reloads the game. */
function installAccounts() {
  const { mock } = window;
  let cloud = { user: mock.options.user ?? "", accounts: mock.options.accounts ?? {} };
  if (window.name) cloud = JSON.parse(window.name);
  const keep = () => (window.name = JSON.stringify(cloud));
  mock.user = () => cloud.user;
  mock.data = (user = cloud.user) => cloud.accounts[user] ?? {};
  mock.store = (values, limit) => {
    const next = { ...mock.data(), ...values };
    if (new Blob([JSON.stringify(next)]).size > limit) {
      mock.faults.push(`the data passed ${limit} bytes`);
      throw new Error("mock SDK: the data is too large");
    }
    cloud.accounts[cloud.user] = next;
    keep();
  };
  mock.signIn = (user) => {
    // A guest's data moves only into an empty account.
    cloud.accounts[user] ??= mock.data("");
    cloud.user = user;
    keep();
    if (user) mock.onSignIn?.(user);
    setTimeout(() => location.reload(), 50);
  };
}

function installGameMonetize() {
  const { mock, SDK_OPTIONS: options } = window;
  if (!document.getElementById("gamemonetize-sdk")) mock.faults.push("the script has the wrong id");
  const send = (name) => () => options.onEvent({ name });
  mock.gameId = options.gameId;
  mock.offer({ start: send("SDK_GAME_PAUSE"), finish: send("SDK_GAME_START"), fail: send("SDK_GAME_START") });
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
  const finish = () => {
    if (last.type === "rewarded") send("SDK_REWARDED_WATCH_COMPLETE");
    send("SDK_GAME_START");
    last.resolve?.();
  };
  const fail = () => {
    send("SDK_GAME_START");
    last.reject?.("The advertisement was requested too soon.");
  };
  // Under an ad blocker the game is paused and a preload succeeds all the same, but no ad starts.
  const start = () => ["SDK_GAME_PAUSE", mock.options.adblock ? "AD_ERROR" : "STARTED"].forEach(send);
  mock.offer({ start, finish, fail });
  window.gdsdk = {
    preloadAd: async () => mock.record("preload"),
    showAd(type) {
      if (!navigator.userActivation.isActive && !last.resolve) mock.faults.push("the preroll came from no click");
      mock.request(type === "rewarded" ? "rewarded" : "break");
      if (mock.options.adblock && last.resolve) return Promise.reject("The advertisement was blocked.");
      return new Promise((resolve, reject) => (last = { type, resolve, reject }));
    },
  };
  send("SDK_READY");
}

function installPoki() {
  const { mock } = window;
  let offered = true;
  mock.measured = [];
  const ask = (kind) => (onStart) => {
    offered ||= kind === "break";
    mock.request(kind);
    // Most breaks bring no ad.
    if (kind === "break" && !mock.hasAd) return Promise.resolve();
    mock.hasAd = false;
    return new Promise((resolve) =>
      mock.offer({ start: () => onStart?.(), finish: () => resolve(true), fail: () => resolve(false) }),
    );
  };
  window.PokiSDK = {
    async init() {
      mock.record("init");
      if (mock.options.adblock) throw new Error("mock SDK: an ad blocker");
    },
    getLanguage: () => mock.options.language ?? "en",
    getURLParam: (name) => mock.options.invitation?.[name],
    shareableURL: async (values) => `https://poki.example/game?${new URLSearchParams(values)}`,
    measure(...parts) {
      const event = parts.join(" ");
      const isValid = parts.length === 3 && parts.every((part) => typeof part === "string" && /^[^/^]+$/.test(part));
      if (!isValid || event.match(/\d+/g)?.length > 2) mock.faults.push(`Poki would drop the event "${event}"`);
      mock.measured.push(event);
    },
    movePill: (percent, pixels) => (mock.pillTop = (percent * innerHeight) / 100 + pixels),
    gameLoadingFinished: () => mock.record("loaded"),
    gameplayStart() {
      if (!offered && mock.calls.at(-1) === "stop" && !mock.isUnruly)
        mock.faults.push("play went on with no break offered");
      offered = false;
      mock.gameplay(true);
    },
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
    happytime: () => mock.record("happy"),
    getInviteParam: (name) => mock.options.invitation?.[name] ?? null,
    inviteLink: (values) => `https://crazygames.example/game?${new URLSearchParams(values)}`,
    isInstantMultiplayer: Boolean(mock.options.instant),
    addJoinRoomListener: (listener) => (mock.joinFriend = listener),
    updateRoom: (room) => (mock.room = { ...mock.room, ...room }),
    leftRoom: () => (mock.room ? (mock.room = null) : mock.faults.push("a room was left that was never reported")),
    loadingStart: () => mock.record("loading"),
    loadingStop: () => mock.record("loaded"),
    gameplayStart: () => mock.gameplay(true),
    gameplayStop() {
      if (!document.hasFocus()) mock.faults.push("gameplay was stopped for a change of focus");
      mock.gameplay(false);
    },
  };
  const ad = {
    requestAd(type, { adStarted, adFinished, adError }) {
      mock.request({ midgame: "break", rewarded: "rewarded" }[type]);
      const refusal = mock.options.adblock ? "adblock" : mock.options.basicLaunch && "adsDisabledBasicLaunch";
      if (refusal && type === "rewarded") mock.faults.push("a reward was offered that could not work");
      if (refusal) adError({ code: refusal });
      else mock.offer({ start: adStarted, finish: adFinished, fail: () => adError({ code: "unfilled" }) });
    },
    hasAdblock: async () => Boolean(mock.options.adblock),
  };
  const data = {
    getItem: (key) => mock.data()[key] ?? null,
    setItem: (key, value) => mock.store({ [key]: String(value) }, 2 ** 20),
  };
  const playerOf = (id) =>
    id ? { __dangerousUserId: id, username: `${id}.${Math.floor(Math.random() * 1e6)}` } : null;
  const user = {
    isUserAccountAvailable: true,
    systemInfo: { locale: mock.options.language ?? "en-US" },
    getUser: async () => playerOf(mock.user()),
    addAuthListener: (listener) => (mock.onSignIn = (id) => listener(playerOf(id))),
  };
  // The modules do not exist until init() has resolved.
  SDK.init = async () => {
    mock.record("init");
    await Promise.resolve();
    Object.assign(SDK, { game, ad, data, user });
  };
  window.CrazyGames = { SDK };
}

function installYandex() {
  const { mock } = window;
  const listeners = {};
  const ask =
    (kind) =>
    ({ callbacks: { onOpen, onRewarded, onClose, onError } }) => {
      mock.request(kind);
      if (mock.options.adblock) return onError(new Error("mock SDK: an ad blocker"));
      const finish = () => (kind === "rewarded" && onRewarded(), onClose(true));
      mock.offer({ start: onOpen, finish, fail: () => onClose(false) });
    };
  const limited = (act, times = []) => {
    return async (...values) => {
      times.push(performance.now());
      if (times.at(-1) - times.at(-101) < 300_000) mock.faults.push("over 100 calls came in five minutes");
      return act(...values);
    };
  };
  const player = {
    isAuthorized: () => mock.user() !== "",
    getUniqueID: () => mock.user() || "a-guest",
    getData: limited(() => mock.data()),
    setData: limited((values) => mock.store(values, 200_000)),
  };
  mock.pause = (isPaused) => listeners[isPaused ? "game_api_pause" : "game_api_resume"]();
  const sdk = {
    environment: { i18n: { lang: (mock.options.language ?? "en").slice(0, 2) } },
    on: (name, listener) => (listeners[name] = listener),
    getPlayer: async () => player,
    adv: { showFullscreenAdv: ask("break"), showRewardedVideo: ask("rewarded") },
    features: {
      LoadingAPI: { ready: () => mock.record("loaded") },
      GameplayAPI: { start: () => mock.gameplay(true), stop: () => mock.gameplay(false) },
    },
  };
  window.YaGames = { init: async () => (mock.record("init"), sdk) };
}

const script = (install) => [installRecorder, installAccounts, install].map((one) => `(${one})();`).join("");

/** `startup` is what the SDK must have heard by the time the game is ready; `unasked` SDKs may pause at any time. */
export const SDKS = {
  gamemonetize: {
    url: "https://api.gamemonetize.com/sdk.js",
    script: script(installGameMonetize),
    startup: [],
    needsId: true,
    isPacedByTheGame: true,
    unasked: true,
  },
  gamedistribution: {
    url: "https://html5.api.gamedistribution.com/main.min.js",
    script: script(installGameDistribution),
    startup: [],
    needsId: true,
    isPacedByTheGame: true,
    unasked: true,
    rewards: true,
    preroll: true,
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
  yandex: {
    url: "/sdk.js",
    script: script(installYandex),
    startup: ["init", "loaded"],
    reportsPlay: true,
    rewards: true,
  },
};
