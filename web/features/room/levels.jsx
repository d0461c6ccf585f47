// The host's choice of level, and of a round's length.
import { call } from "../../bridge/bridge.js";
import { listLevels } from "../../services/levels.js";
import { listTracks, trackName } from "../../services/tracks.js";
import { Button, Choice } from "../../ui/controls.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { LevelCard } from "./parts.jsx";
import { nameOfLevel, room, say, t } from "./state.js";
import { pickTrack } from "./visit.js";

/** @param {string} level */
const pick = (level) => say({ type: "pick", level });
const pickOutrun = () => pick(call("outrun_level", { seed: Math.floor(Math.random() * 2 ** 31) }));

export function RoomLevels() {
  if (!room.value) return null;
  const { seconds, lengths, level: open } = room.value;
  const levels = listLevels().sort((a, b) => Number(b.mode === "campaign") - Number(a.mode === "campaign"));
  return (
    <Sheet title={t("pick")} wide>
      <Choice
        id="room-length"
        label={t("length")}
        value={seconds}
        options={lengths.map((length) => [length, t("minutes", { count: length / 60 })])}
        onSet={(length) => say({ type: "length", seconds: length })}
      />
      <div class="tiles room-tracks">
        <Button
          id="room-outrun"
          label={nameOfLevel({ level: "", mode: "outrun", day: "" })}
          icon="bolt"
          small
          onClick={pickOutrun}
        />
        {listTracks().rows.map((track) => (
          <Button
            key={track.id}
            id={`room-track-${track.id}`}
            label={trackName(track)}
            icon="pencil"
            small
            onClick={() => pickTrack(track)}
          />
        ))}
      </div>
      <div class="room-levels">
        {levels.map(({ id, mode, day }) => (
          <LevelCard
            key={id}
            id={`room-level-${id}`}
            level={id}
            label={nameOfLevel({ level: id, mode, day })}
            first={id === open.level}
            onClick={() => pick(id)}
          />
        ))}
      </div>
    </Sheet>
  );
}
