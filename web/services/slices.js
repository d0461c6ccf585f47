// Long jobs in C are done a slice at a time, so that the page keeps drawing and answering.

const SHORTEST_SLICE_MS = 8;
const LONGEST_SLICE_MS = 40;

/** Lets the page do what waits. A timer would be slowed to one a second in a background tab. */
export const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * Calls `work` until it returns something other than null. Where frames are slow the slices grow to match, so the
 * job is not starved.
 * @template Result
 * @param {(seconds: number) => Result | null} work
 * @returns {Promise<Result>}
 */
export async function inSlices(work) {
  for (let awayMs = 0; ;) {
    const result = work(Math.min(Math.max(awayMs, SHORTEST_SLICE_MS), LONGEST_SLICE_MS) / 1000);
    if (result !== null) return result;
    const left = performance.now();
    await breathe();
    awayMs = performance.now() - left;
  }
}

/** Returns a function that runs the jobs given to it one after another. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<Result>(job: () => Promise<Result>) => Promise<Result>} */
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
