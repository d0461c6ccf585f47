// Has the screens follow the day, which turns at midnight UTC.
import { signal } from "@preact/signals";
import { noteChange } from "../bridge/bridge.js";

const CHECK_MS = 1000;

const dayNow = () => new Date(Date.now()).toISOString().slice(0, 10);

/** As "2027-01-31". */
export const today = signal(dayNow());

/** A timer set for midnight would miss a device that sleeps, or whose clock is put right. */
export function startDate() {
  setInterval(() => {
    if (dayNow() === today.value) return;
    today.value = dayNow();
    noteChange();
  }, CHECK_MS);
}
