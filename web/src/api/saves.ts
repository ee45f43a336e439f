import { type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { failedWith, isProblem } from "./client";
import { merge, type Side, same } from "./merge";

/** A copy as the server has, or had, it. */
export type Stored<Copy> = { copy: Copy; version: string };
export type Edit<Copy> = { from: Stored<Copy>; mine: Copy };
/** Both changed the same thing. Each side is what choosing it would save. */
export type Clash<Copy> = Record<Side, Copy> & { over: Stored<Copy> };
export type Choice<Copy> = { side: Side; over: Stored<Copy> };
export type Send<Copy> = (
  copy: Copy,
  over: Stored<Copy>,
) => Promise<{ error?: unknown; response: Response }>;

const VERSION_HEADER = "Stepwell-Version";
const MOST_ROUNDS = 5;

/** The first is the likeliest to have arrived, as the connection broke on it. */
export function withUnanswered<Copy>(earlier: Copy[], copy: Copy): Copy[] {
  if (earlier.some((each) => same(each, copy))) return earlier;
  return [...earlier.slice(0, 1), ...earlier.slice(1).slice(-2), copy];
}

/**
 * Saves an edit without overwriting anything unseen. A stale save is merged and sent again, and
 * only a true clash comes back for the student to settle. Any other failure is thrown.
 */
export async function saveEdit<Copy>(
  send: Send<Copy>,
  { from, mine }: Edit<Copy>,
  unanswered: Copy[],
  choice?: Choice<Copy>,
): Promise<{ saved: Stored<Copy> } | { clash: Clash<Copy> }> {
  const merged = (over: Stored<Copy>, side: Side) =>
    merge([from.copy, ...unanswered], mine, over.copy, side);
  let over = choice?.over ?? from;
  let copy = choice ? merged(over, choice.side) : mine;
  for (let round = 1; ; round++) {
    if (over !== from && same(copy, over.copy)) return { saved: over };
    const { error, response } = await send(copy, over);
    if (response.ok) {
      return { saved: { copy, version: response.headers.get(VERSION_HEADER) ?? over.version } };
    }
    if (!isProblem(error) || !error.stored_version || round === MOST_ROUNDS) {
      throw error ?? new TypeError(response.statusText);
    }
    over = { copy: error.stored as Copy, version: error.stored_version };
    copy = merged(over, "mine");
    const stored = merged(over, "stored");
    if (!same(copy, stored)) return { clash: { mine: copy, stored, over } };
  }
}

/** The server read the request and said no, so nothing was stored and sending again is no use. */
export function wasRefused(error: unknown): boolean {
  const mayPass = [401, 408, 409, 429].some((status) => failedWith(error, status));
  return isProblem(error) && error.status < 500 && !mayPass;
}

type Read<Copy> = () => Edit<Copy> | undefined;
type Options<Copy> = Pick<UseMutationOptions, "meta" | "scope"> & {
  onSaved?: (saved: Stored<Copy>, mine: Copy) => unknown;
};

/**
 * For a form. `save` takes a way to read the edit, as it is read again when the student settles a
 * clash: they may have worked the other copy into theirs. Show `<SaveTrouble>` beside the form.
 */
export function useSave<Copy>(send: Send<Copy>, { onSaved, ...options }: Options<Copy> = {}) {
  const unanswered = useRef<Copy[]>([]);
  const [open, setOpen] = useState<{ clash: Clash<Copy>; read: Read<Copy> }>();
  const request = useMutation({
    ...options,
    async mutationFn({ read, choice }: { read: Read<Copy>; choice?: Choice<Copy> }) {
      const edit = read();
      if (!edit) throw HELD_BACK;
      const earlier = unanswered.current;
      unanswered.current = withUnanswered(earlier, edit.mine);
      const outcome = await saveEdit(send, edit, earlier, choice);
      unanswered.current = "saved" in outcome ? [] : earlier;
      setOpen("clash" in outcome ? { clash: outcome.clash, read } : undefined);
      if ("clash" in outcome) throw HELD_BACK;
      await onSaved?.(outcome.saved, edit.mine);
    },
  });
  return {
    save: (read: Read<Copy>) => request.mutate({ read }),
    keep(side: Side) {
      if (open) request.mutate({ read: open.read, choice: { side, over: open.clash.over } });
    },
    clash: open?.clash,
    isPending: request.isPending,
    error: request.error === HELD_BACK ? null : request.error,
  };
}

// Not a success, which would refetch the page, and might take the form away with it.
const HELD_BACK = new Error("The form is waiting for the student.");

export type Saving<Copy> = ReturnType<typeof useSave<Copy>>;
