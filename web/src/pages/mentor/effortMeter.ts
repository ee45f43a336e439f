import { keep, readKept } from "../../api/unsent";

/** Time stops counting this long after the last key, click, scroll or move of the pointer. */
const IDLE_MS = 60_000;
/** A pause this long ends one burst of typing. */
const BURST_GAP_MS = 2_000;

type Counts = { activeMs: number; edits: number; pastes: number };
const NOTHING: Counts = { activeMs: 0, edits: 0, pastes: 0 };

/** Counts the work since the last attempt. It never sees which keys were pressed. */
export class EffortMeter {
  private counts = { ...NOTHING };
  private lastActivity: number | null = null;
  private lastEdit = Number.NEGATIVE_INFINITY;

  constructor(private readonly storageKey: string) {
    // Kept across a reload, like the draft: otherwise a long job would look like a hasty one.
    const saved = { ...NOTHING, ...readKept<Counts>(storageKey) };
    for (const name of ["activeMs", "edits", "pastes"] as const) {
      if (Number.isSafeInteger(saved[name]) && saved[name] > 0) this.counts[name] = saved[name];
    }
  }

  active() {
    const now = Date.now();
    if (this.lastActivity !== null) {
      this.counts.activeMs += Math.min(IDLE_MS, Math.max(0, now - this.lastActivity));
    }
    this.lastActivity = document.hidden ? null : now;
  }

  pause() {
    this.active();
    this.lastActivity = null;
    this.save();
  }

  edited(pasted: boolean) {
    this.active();
    const now = Date.now();
    if (pasted) this.counts.pastes += 1;
    if (pasted || now - this.lastEdit >= BURST_GAP_MS) {
      this.counts.edits += 1;
      this.save();
    }
    this.lastEdit = now;
  }

  read() {
    this.active();
    return {
      time_taken_sec: this.counts.activeMs / 1000,
      code_edit_count: this.counts.edits,
      paste_count: this.counts.pastes,
      utc_offset_minutes: -new Date().getTimezoneOffset(),
    };
  }

  reset() {
    this.active();
    this.counts = { ...NOTHING };
    this.lastEdit = Number.NEGATIVE_INFINITY;
    this.save();
  }

  private save() {
    // If it fails, the counts in memory still serve until the page is left.
    keep(this.storageKey, JSON.stringify(this.counts));
  }
}
