import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { ErrorNotice, type RequestState } from "./states";

/** Asks before something is removed or replaced. */
export function Confirm({
  title,
  action,
  decline = "Keep it",
  request,
  onConfirm,
  onClose,
  children,
}: {
  title: string;
  action: string;
  decline?: string;
  request?: RequestState;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <ErrorNotice error={request?.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{decline}</Button>
        <Button variant="danger" busy={request?.isPending} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
