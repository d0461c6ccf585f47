// Waiting with a limit, for storage and for the lock.

const SLICE_MS = 250;
const LOCK_NAME = "hailrider-store";
const LOCK_PATIENCE_MS = 2000;

export class Timeout extends Error {}

/**
 * Settles as `promise` does, or rejects with a Timeout. The time is counted in slices, so that a page which was busy
 * or asleep does not blame storage for it.
 * @template Value
 * @param {number} limitMs
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export function within(limitMs, promise) {
  return new Promise((resolve, reject) => {
    let left = limitMs;
    const timer = setInterval(() => {
      left -= SLICE_MS;
      if (left > 0) return;
      clearInterval(timer);
      reject(new Timeout());
    }, SLICE_MS);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * Takes this origin's Web Lock if it can, and resolves to the function that lets go of it.
 *
 * The lock only spares tabs from undoing each other's work: each write checks for itself that nobody wrote since its
 * load. So where there are no Web Locks the work goes ahead without, and a holder that is frozen loses the lock.
 * @returns {Promise<() => void>}
 */
export async function takeLock() {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  /** @param {LockOptions} options */
  const request = (options) =>
    new Promise((granted, refused) => {
      const hold = () => {
        granted(undefined);
        return released;
      };
      navigator.locks.request(LOCK_NAME, options, hold).catch(refused);
    });
  const queued = new AbortController();
  try {
    await within(LOCK_PATIENCE_MS, request({ signal: queued.signal }));
  } catch (error) {
    queued.abort();
    if (error instanceof Timeout) request({ steal: true }).catch(() => {});
  }
  return release;
}
