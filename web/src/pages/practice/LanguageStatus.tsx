import { useEffect, useEffectEvent } from "react";
import { $api } from "../../api/client";
import { Button, ErrorNotice, Meter, Notice } from "../../ui";
import { MentorText } from "../mentor/MentorText";
import type { Language } from "./languages";

/** Why a language cannot run code yet. Opening a problem in it starts its preparation. */
export function LanguageStatus({
  language,
  isWaiting,
}: {
  language: Language;
  isWaiting: boolean;
}) {
  const { name, label, state, message, progress } = language;
  const prepare = $api.useMutation("post", "/api/language-preparations");
  const start = () => prepare.mutate({ body: { language: name } });
  const startOnce = useEffectEvent(() => prepare.isIdle && start());
  useEffect(() => {
    if (state === "unprepared") startOnce();
  }, [state]);

  if (state === "ready") return null;
  if (state === "unavailable") {
    return (
      <Notice tone="warn">
        <MentorText>{message}</MentorText>
      </Notice>
    );
  }
  if (state === "unprepared" && (prepare.isSuccess || prepare.isError)) {
    return (
      <Notice tone="warn">
        <p className="mb-2">
          {label} is not ready. {message}
        </p>
        <ErrorNotice error={prepare.error} />
        <Button size="sm" onClick={start}>
          Try again
        </Button>
      </Notice>
    );
  }
  return (
    <Notice>
      <p className="mb-2">
        Getting {label} ready, which happens only once and takes up to a minute or two.{" "}
        {state === "preparing" && message}{" "}
        {isWaiting
          ? "Your code will run as soon as that is done, if you stay here."
          : "You can write your code meanwhile."}
      </p>
      <Meter label={`Preparing ${label}`} value={Math.round(100 * (progress ?? 0))} />
    </Notice>
  );
}
