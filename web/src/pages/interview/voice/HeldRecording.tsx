import { useEffect, useState } from "react";
import { Button, DownloadLink, Notice, plural } from "../../../ui";
import type { Recording } from "./recordings";

type Props = { recording: Recording; onRetry?: () => void; onDiscard: () => void };

/** A recording that could not be turned into text, and what can be done with it. */
export function HeldRecording({ recording: { audio, seconds }, onRetry, onDiscard }: Props) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(audio);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [audio]);
  const suffix = /^audio\/(\w+)/.exec(audio.type)?.[1] ?? "webm";
  return (
    <Notice tone="warn">
      <p>
        Your recording of {plural(Math.ceil(seconds), "second")} is not text yet. It is kept until
        you close or reload this tab.
      </p>
      <div className="mt-2 flex flex-wrap gap-2 text-ink">
        {onRetry && (
          <Button size="sm" variant="primary" onClick={onRetry}>
            Transcribe it
          </Button>
        )}
        <DownloadLink size="sm" href={address} download={`recording.${suffix}`}>
          Download it
        </DownloadLink>
        <Button size="sm" variant="danger" onClick={onDiscard}>
          Discard it
        </Button>
      </div>
    </Notice>
  );
}
