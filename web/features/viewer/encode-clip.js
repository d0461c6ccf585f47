// Films the watched run frame by frame, with its sound, as an MP4 file. It is fetched when the first clip is made.
import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
} from "mediabunny";
import { call, wasm } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { runStatus } from "../../services/game.js";
import { breathe } from "../../services/slices.js";
import { byId } from "../../ui/dom.js";

const SOUND = { numberOfChannels: 2, sampleRate: 48000 }; // as page_clip_frame makes it
const SAMPLES_IN_A_FRAME = (SOUND.numberOfChannels * SOUND.sampleRate) / TICKS_PER_SECOND;
const [VIDEO_BITRATE, AUDIO_BITRATE] = [10e6, 128e3];

/**
 * Plays on from the tick on show. Resolves to null if it is cancelled.
 * @param {{ width: number, height: number, to: number, signal: AbortSignal, onTick: (tick: number) => void }} clip
 */
export async function encodeClip({ width, height, to, signal, onTick }) {
  // H.264 and AAC come first, since every phone and chat program plays them.
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height, bitrate: VIDEO_BITRATE });
  const soundCodec = await getFirstEncodableAudioCodec(["aac", "opus"], { ...SOUND, bitrate: AUDIO_BITRATE });
  if (!codec) throw new Error("no video encoder");
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target: new BufferTarget() });
  const picture = new CanvasSource(/** @type {HTMLCanvasElement} */ (byId("canvas")), {
    codec,
    bitrate: VIDEO_BITRATE,
  });
  const sound = soundCodec && new AudioSampleSource({ codec: soundCodec, bitrate: AUDIO_BITRATE });
  output.addVideoTrack(picture, { frameRate: TICKS_PER_SECOND });
  if (sound) output.addAudioTrack(sound);
  await output.start();
  try {
    call("viewer_control", { playing: true });
    for (let frame = 0, tick = 0; tick < to && !signal.aborted; frame++) {
      const timestamp = frame / TICKS_PER_SECOND;
      const at = wasm._page_clip_frame(width, height);
      const sample = new AudioSample({
        ...SOUND,
        format: "f32",
        timestamp,
        data: new Float32Array(wasm.HEAPU8.buffer, at, SAMPLES_IN_A_FRAME).slice(),
      });
      await Promise.all([picture.add(timestamp, 1 / TICKS_PER_SECOND), sound?.add(sample)]);
      sample.close();
      const status = runStatus();
      if (status.state !== "watching") return null;
      onTick((tick = status.tick));
      await breathe();
    }
    if (signal.aborted) return null;
    await output.finalize();
    return new Blob([output.target.buffer ?? ""], { type: "video/mp4" });
  } finally {
    if (output.state === "started") await output.cancel();
  }
}
