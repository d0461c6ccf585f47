// Makes an MP4 file of a canvas and its sound. It is fetched when the first clip is made, and uses nothing of the page.
import {
  AudioSample,
  AudioSampleSource,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
} from "mediabunny";

const [VIDEO_BITRATE, AUDIO_BITRATE] = [10e6, 128e3];
// The High profile at level 3.2, the lowest that allows 720p at 60 frames a second. Mediabunny would go by size alone.
const H264 = "avc1.640020";
const SOUND_PACKETS_A_SECOND = 150; // more than any codec makes
const CHUNK_BYTES = 1 << 22;

/** A file that is written in any order. A browser keeps a Blob's parts outside the page's memory, and shares them. */
function createFile() {
  let blob = new Blob();
  const stream = new WritableStream({
    /** @param {import("mediabunny").StreamTargetChunk} chunk */
    write({ data, position }) {
      const gap = new Uint8Array(Math.max(position - blob.size, 0));
      blob = new Blob([blob.slice(0, position), gap, data, blob.slice(position + data.length)], { type: "video/mp4" });
    },
  });
  return { target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES }), contents: () => blob };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number, frameRate: number, mostSeconds: number, sound: { numberOfChannels: number, sampleRate: number } }} format
 * @param {AsyncIterable<Float32Array>} frames Each is on the canvas when its samples come.
 */
export async function encodeClip(canvas, { width, height, frameRate, mostSeconds, sound: soundFormat }, frames) {
  // H.264 and AAC come first, since every phone and chat program plays them.
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height, bitrate: VIDEO_BITRATE });
  const soundCodec = await getFirstEncodableAudioCodec(["aac", "opus"], { ...soundFormat, bitrate: AUDIO_BITRATE });
  if (!codec) throw new Error("no video encoder");
  const file = createFile();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "reserve" }), target: file.target });
  const picture = new CanvasSource(canvas, {
    codec,
    bitrate: VIDEO_BITRATE,
    fullCodecString: codec === "avc" ? H264 : undefined,
  });
  const sound = soundCodec && new AudioSampleSource({ codec: soundCodec, bitrate: AUDIO_BITRATE });
  output.addVideoTrack(picture, { frameRate, maximumPacketCount: Math.ceil(mostSeconds * frameRate) });
  if (sound) output.addAudioTrack(sound, { maximumPacketCount: Math.ceil(mostSeconds * SOUND_PACKETS_A_SECOND) });
  await output.start();
  try {
    let count = 0;
    for await (const data of frames) {
      const timestamp = count++ / frameRate;
      const sample = new AudioSample({ ...soundFormat, format: "f32", timestamp, data });
      await Promise.all([picture.add(timestamp, 1 / frameRate), sound?.add(sample)]);
      sample.close();
    }
    await output.finalize();
    return { video: file.contents(), hasSound: Boolean(sound) };
  } finally {
    if (output.state === "started") await output.cancel();
  }
}
