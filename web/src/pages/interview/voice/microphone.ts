/** One recording from the microphone. Nothing here is kept once it has been handed over. */
export interface Take {
  /** Loudness just now, from 0 to 1. */
  level(): number;
  finish(): Promise<{ audio: Blob; seconds: number; silent: boolean }>;
  discard(): void;
}

const SILENT_PEAK = 0.004;

const REASONS: Record<string, string> = {
  NotAllowedError: "The microphone is blocked. Allow it in the address bar, or type instead.",
  NotFoundError: "No microphone was found. Plug one in, or type instead.",
  NotReadableError: "Another program is using the microphone. Close it, or type instead.",
};

export async function startTake(): Promise<Take> {
  const stream = await openMicrophone();
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 48_000 });
  const chunks: Blob[] = [];
  recorder.ondataavailable = (event) => chunks.push(event.data);
  // The recorder also stops by itself, when the microphone is unplugged.
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  recorder.start();
  const started = performance.now();
  // The meter comes second, because setting it up is slow enough to lose a first word.
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: 4096 });
  context.createMediaStreamSource(stream).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  let loudest = 0;

  const release = () => {
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    if (context.state !== "closed") void context.close();
  };
  return {
    level() {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      loudest = Math.max(loudest, peak);
      return Math.min(1, Math.sqrt(peak));
    },
    async finish() {
      // A suspended context measured nothing, which is not the same as silence.
      const silent = context.state === "running" && loudest < SILENT_PEAK;
      const seconds = (performance.now() - started) / 1000;
      release();
      await stopped;
      return { audio: new Blob(chunks, { type: recorder.mimeType }), seconds, silent };
    },
    discard: release,
  };
}

async function openMicrophone(): Promise<MediaStream> {
  if (!navigator.mediaDevices || !window.MediaRecorder) {
    throw new Error("Browsers record only on https or localhost. Type instead.");
  }
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    throw new Error(REASONS[name] ?? "The microphone could not be started. Type instead.");
  }
}
