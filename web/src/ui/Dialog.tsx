import { X } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { useBlocker } from "react-router";
import { Button, QuietButton } from "./Button";
import { useLeaveWarning } from "./useLeaveWarning";

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELDS =
  "textarea, input:not([type=search], [type=checkbox], [type=radio], [type=file], [type=range])";

/**
 * A modal, open for as long as it is rendered. The browser traps focus. Escape, the close button,
 * Back and a reload ask first if something has been typed, and a click outside does nothing.
 */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  const [firstValues] = useState(() => new Map<TextField, string>());
  const lastField = useRef<TextField>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, textarea, select")?.focus();
    // The browser gives focus back when a dialog is closed, but not when it is removed.
    return () => {
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }, [opener]);

  const remember = ({ target }: SyntheticEvent) => {
    const field = target as TextField;
    if (!field.matches(TEXT_FIELDS)) return;
    lastField.current = field;
    if (!firstValues.has(field)) firstValues.set(field, field.value);
  };
  const typedIn = () =>
    [...firstValues].filter(([field, first]) => field.isConnected && field.value !== first);
  const hasTyped = () => typedIn().length > 0;
  const hasWork = () => typedIn().some(([field]) => field.type !== "password");
  useLeaveWarning(hasWork);
  // Only Back and Forward: a form that has been sent may itself go on to another page.
  const leaving = useBlocker(({ historyAction }) => historyAction === "POP" && hasWork());
  useEffect(() => {
    if (leaving.state !== "blocked") return;
    leaving.reset();
    setAsking(true);
  }, [leaving]);
  const keepEditing = () => {
    setAsking(false);
    lastField.current?.focus();
  };
  const closed = ({ target }: SyntheticEvent) => {
    if (target !== dialog.current) return;
    if (!hasTyped()) return onClose();
    // A page cannot refuse a second Escape or a phone's Back, but it can open the dialog again.
    dialog.current?.showModal();
    if (asking) keepEditing();
    else setAsking(true);
  };
  const discard = () => {
    firstValues.clear();
    dialog.current?.close();
  };
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={closed}
      onFocus={remember}
      onInput={() => setAsking(false)}
      className="m-auto w-[min(34rem,calc(100%-2rem))] space-y-4 rounded-xl border bg-surface p-5 text-ink shadow-xl backdrop:bg-[#0008]"
    >
      <div className="flex items-start justify-between gap-3">
        <h2 className="text-lg font-semibold">{title}</h2>
        <QuietButton aria-label="Close" onClick={() => dialog.current?.close()}>
          <X aria-hidden />
        </QuietButton>
      </div>
      {asking && <Unsaved onKeep={keepEditing} onDiscard={discard} />}
      {children}
    </dialog>
  );
}

function Unsaved({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => keep.current?.focus(), []);
  return (
    <div role="alert" className="space-y-2 rounded-lg bg-warn-soft px-3.5 py-2.5 text-sm">
      <p className="font-medium text-warn">What you typed is not saved yet.</p>
      <div className="flex flex-wrap gap-2">
        <Button ref={keep} size="sm" onClick={onKeep}>
          Keep editing
        </Button>
        <Button variant="danger" size="sm" onClick={onDiscard}>
          Discard it
        </Button>
      </div>
    </div>
  );
}
