// The daily courses of a month, any of which up to today can be ridden.
import { useSignal } from "@preact/signals";
import { call, read } from "../../bridge/bridge.js";
import { formatDay } from "../../services/format.js";
import { playLevel } from "../../services/game.js";
import { wordsOf } from "../../services/text.js";
import { Button, Tool } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { Medal } from "../../ui/runs.jsx";
import { TurnOfTheDay } from "./turn.jsx";

const [t, caption] = [wordsOf("career"), wordsOf("captions")];

/** @param {{ date: Date, calendar: Reply<"calendar">, column?: number }} props */
function Day({ date, calendar: { today, medals }, column }) {
  const day = date.toISOString().slice(0, 10);
  const [level, won] = [call("daily_level", { day }), medals[day]];
  return (
    <Button
      id={level ?? undefined}
      label={String(date.getUTCDate())}
      aria-label={formatDay(date, { dateStyle: "long" })}
      primary={day === today}
      // A day that was ridden under a wrong clock stays on show.
      disabled={!level || (day > today && won === undefined)}
      style={{ gridColumn: column }}
      onClick={() => level && playLevel(level)}
    >
      {won === "" ? <Icon name="check" /> : <Medal name={won} />}
    </Button>
  );
}

export function Calendar() {
  const monthsOn = useSignal(0);
  const calendar = read("calendar");
  const now = new Date(calendar.today);
  /** @param {number} day of the month on show, from 1 */
  const dateOf = (day) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsOn.value, day));
  const blanks = (dateOf(1).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: 31 }, (_, i) => dateOf(i + 1)).filter((date, i) => date.getUTCDate() === i + 1);
  const weekdays = Array.from({ length: 7 }, (_, i) => formatDay(dateOf(1 - blanks + i), { weekday: "narrow" }));
  return (
    <Sheet title={t("calendar")}>
      <div class="row">
        <Tool
          id="month-earlier"
          label={t("earlier")}
          caption={caption("earlier")}
          icon="back"
          onClick={() => monthsOn.value--}
        />
        <h2>{formatDay(dateOf(1), { month: "long", year: "numeric" })}</h2>
        <Tool
          id="month-later"
          label={t("later")}
          caption={caption("later")}
          icon="forward"
          onClick={() => monthsOn.value++}
        />
        <span class="badge" id="streak" children={t("streak", { count: calendar.streak })} />
      </div>
      <div class="calendar">
        {weekdays.map((name) => (
          <span class="muted">{name}</span>
        ))}
        {dates.map((date, i) => (
          <Day {...{ date, calendar }} column={i === 0 ? blanks + 1 : undefined} />
        ))}
      </div>
      <TurnOfTheDay />
    </Sheet>
  );
}
