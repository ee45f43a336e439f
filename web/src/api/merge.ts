export type Side = "mine" | "stored";

type Fields = Record<string, unknown>;

const hasParts = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const keysOf = (...copies: Fields[]) => [...new Set(copies.flatMap(Object.keys))];

/** An empty field is the same as one that is left out. */
export function same(one: unknown, other: unknown): boolean {
  if (!hasParts(one) || !hasParts(other)) {
    return [one, other].every(isEmpty) || one === other;
  }
  return keysOf(one, other).every((key) => same(one[key], other[key]));
}

function isEmpty(value: unknown): boolean {
  return hasParts(value) ? Object.values(value).every(isEmpty) : (value ?? "") === "";
}

/** Items of lists pair up only while none has been added or removed. */
function lineUp(copies: unknown[]): copies is Fields[] {
  const lengths = new Set(copies.map((copy) => (Array.isArray(copy) ? copy.length : -1)));
  return copies.every(hasParts) && lengths.size === 1;
}

/**
 * Joins an edit with what is stored, field by field. `seen` is the copy that the edit started from,
 * then any that this page sent without hearing back. Where both changed a field, `side` wins.
 */
export function merge<Copy>(seen: Copy[], mine: Copy, stored: Copy, side: Side): Copy {
  if (seen.some((copy) => same(copy, stored))) return mine;
  const copies: unknown[] = [seen[0], mine, stored];
  if (!lineUp(copies)) return side === "stored" || same(seen[0], mine) ? stored : mine;
  const at = (key: string) => (copy: unknown) => (copy as Fields | null)?.[key];
  const fields = keysOf(...copies).map((key) => [
    key,
    merge(seen.map(at(key)), at(key)(mine), at(key)(stored), side),
  ]);
  return Array.isArray(mine)
    ? (fields.map(([, item]) => item) as Copy)
    : Object.fromEntries(fields);
}
