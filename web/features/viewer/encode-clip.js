// Makes an MP4 file of a canvas and its sound. It is fetched when the first clip is made, and uses nothing of the page.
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

const [VIDEO_BITRATE, AUDIO_BITRATE] = [10e6, 128e3];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number, frameRate: number, sound: { numberOfChannels: number, sampleRate: number } }} format
 * @param {AsyncIterable<Float32Array>} frames Each is on the canvas when its samples come.
 */
export async function encodeClip(canvas, { width, height, frameRate, sound: soundFormat }, frames) {
  // H.264 and AAC come first, since every phone and chat program plays them.
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height, bitrate: VIDEO_BITRATE });
  const soundCodec = await getFirstEncodableAudioCodec(["aac", "opus"], { ...soundFormat, bitrate: AUDIO_BITRATE });
  if (!codec) throw new Error("no video encoder");
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target: new BufferTarget() });
  const picture = new CanvasSource(canvas, { codec, bitrate: VIDEO_BITRATE });
  const sound = soundCodec && new AudioSampleSource({ codec: soundCodec, bitrate: AUDIO_BITRATE });
  output.addVideoTrack(picture, { frameRate });
  if (sound) output.addAudioTrack(sound);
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
    return new Blob([output.target.buffer ?? ""], { type: "video/mp4" });
  } finally {
    if (output.state === "started") await output.cancel();
  }
}
