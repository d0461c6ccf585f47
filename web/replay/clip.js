// Records what the canvas shows, with the game's sound, as a video file.
import { wasm } from "../bridge.js";
import { download } from "../store/download.js";
import { byId } from "../ui/dom.js";

// H.264 comes first, since every phone and chat program plays it.
const TYPES = ["video/mp4;codecs=avc1.42E01F,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/webm", "video/mp4"];
const BITS_PER_SECOND = 6e6;

const canvas = () => /** @type {HTMLCanvasElement} */ (byId("canvas"));
const clipType = () => TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));

export const canRecordClip = () => "captureStream" in canvas() && Boolean(clipType());

/**
 * Adds the game's sound to a stream, if there is any. Returns the function that takes it off again.
 * @param {MediaStream} stream
 */
function addSound(stream) {
  /** @type {AudioNode | undefined} */
  const source = wasm.SDL2?.audio?.scriptProcessorNode;
  if (source?.context.state !== "running") return undefined;
  const tap = /** @type {AudioContext} */ (source.context).createMediaStreamDestination();
  source.connect(tap);
  tap.stream.getAudioTracks().forEach((track) => stream.addTrack(track));
  return () => source.disconnect(tap);
}

/**
 * Starts recording. Returns the function that stops, and hands the player the file.
 * @param {string} name the file's, without an ending
 * @param {(saved: boolean) => void} onEnd
 */
export function recordClip(name, onEnd) {
  const stream = canvas().captureStream();
  const removeSound = addSound(stream);
  const type = clipType() ?? "";
  const [container] = type.split(";");
  // A recorder that is promised sound waits for it.
  const mimeType = removeSound ? type : type.split(",")[0];
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.onstop = () => {
    removeSound?.();
    stream.getTracks().forEach((track) => track.stop());
    const video = new Blob(parts, { type: container });
    if (video.size > 0) download(`${name}.${container.split("/")[1]}`, video);
    onEnd(video.size > 0);
  };
  recorder.start();
  return () => void (recorder.state !== "inactive" && recorder.stop());
}
