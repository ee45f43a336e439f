/** The browser's own speech recognition: the last resort, since it may send audio to its maker. */

interface Recognition {
  lang: string;
  continuous: boolean;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
  abort(): void;
}

export interface Listening {
  finish(): Promise<string>;
  discard(): void;
}

function recogniser() {
  const scope = window as unknown as Record<string, (new () => Recognition) | undefined>;
  return scope.SpeechRecognition ?? scope.webkitSpeechRecognition;
}

export const browserCanListen = () => recogniser() !== undefined;

export function listenInBrowser(): Listening {
  const Recogniser = recogniser();
  if (!Recogniser) throw new Error("This browser has no speech recognition. Type instead.");
  const recognition = new Recogniser();
  recognition.lang = navigator.language.startsWith("en") ? navigator.language : "en-US";
  recognition.continuous = true;
  const kept: string[] = [];
  let latest: string[] = [];
  let failed = false;
  let wanted = true;

  recognition.onresult = ({ results }) => {
    latest = Array.from(results, (result) => result[0]?.transcript.trim() ?? "");
  };
  recognition.onerror = ({ error }) => {
    failed ||= error !== "no-speech";
  };
  const ended = new Promise<void>((resolve) => {
    recognition.onend = () => {
      kept.push(...latest.splice(0));
      // Browsers stop at a long pause, and a student who is thinking has not finished.
      if (wanted && !failed) recognition.start();
      else resolve();
    };
  });
  recognition.start();

  return {
    async finish() {
      wanted = false;
      recognition.stop();
      await ended;
      if (failed && !kept.length) {
        throw new Error("The browser's speech recognition is not working. Type instead.");
      }
      return kept.join(" ").trim();
    },
    discard() {
      wanted = false;
      recognition.abort();
    },
  };
}
