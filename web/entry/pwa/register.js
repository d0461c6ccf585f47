// Goes into the page of the web package alone.
addEventListener("load", async () => {
  try {
    const registration = await navigator.serviceWorker.register("./service-worker.js", { updateViaCache: "none" });
    await registration.update();
  } catch {
    // Plain http and sandboxed frames have no service workers, and offline there is no update. The game plays anyway.
  }
});
