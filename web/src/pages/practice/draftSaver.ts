import { $api, api, queryClient, type Schemas } from "../../api/client";
import type { Side } from "../../api/merge";
import { type Send, type Stored, saveEdit, wasRefused, withUnanswered } from "../../api/saves";
import { dropDraft, type KeptDraft, keepDraft, newDraftKey, UNKNOWN } from "./keptDrafts";
import { otherLanguage } from "./languages";

export type DraftState = "saved" | "saving" | "local" | "lost";
export type DraftStatus = {
  state: DraftState;
  /** Why the server will not take the code as it is. */
  refusal?: unknown;
  /** Code saved from elsewhere. Nothing is sent until the student has chosen. */
  rival?: Stored<string>;
};

const PAUSE_MS = 800;
const RETRY_MS = 10_000;

/** Not kept once the page is left: the draft in it may change in another tab. */
export function problemQuery(problemId: string, language?: string) {
  return $api.queryOptions(
    "get",
    "/api/problems/{problem_id}",
    { params: { path: { problem_id: problemId }, query: { language: otherLanguage(language) } } },
    { gcTime: 0 },
  );
}

/**
 * Every change goes to this browser at once and to the server after a pause. The browser's copy
 * is removed once the server has it, so one that is still here is always work to bring back.
 */
export class DraftSaver {
  code: string;
  private from: Stored<string>;
  private unanswered: string[];
  private readonly problemId: string;
  private readonly language: string;
  private readonly key: string;
  private status: DraftStatus = { state: "saved" };
  private sending = false;
  private timer?: number;
  private page?: { show: (status: DraftStatus) => void; replace: (code: string) => void };

  constructor(
    problem: Schemas["ProblemDetail"],
    private inherited?: KeptDraft,
  ) {
    this.problemId = problem.id;
    this.language = problem.shown_in;
    this.key = newDraftKey(problem.id, this.language);
    const present = { copy: problem.draft ?? problem.starter, version: problem.draft_version };
    const overwritesNothing = inherited?.from.version === UNKNOWN.version && problem.draft === null;
    this.from = inherited && !overwritesNothing ? inherited.from : present;
    this.code = inherited?.mine ?? this.from.copy;
    this.unanswered = inherited?.unanswered ?? [];
  }

  /** Gives the way to close it, which saves what is left. */
  open(page: NonNullable<typeof this.page>) {
    this.page = page;
    if (this.inherited) this.show({ state: "saving" });
    void this.save();
    const online = () => this.save();
    addEventListener("online", online);
    return () => {
      removeEventListener("online", online);
      void this.save();
      this.page = undefined;
    };
  }

  typed(code: string) {
    this.code = code;
    const held = this.hold();
    const { rival, refusal } = this.status;
    this.show({ state: rival ? held : "saving", rival, refusal });
    this.saveIn(PAUSE_MS);
  }

  keep(side: Side) {
    const over = this.status.rival;
    if (!over) return;
    this.show({ state: "saving" });
    [this.from, this.unanswered] = [over, []];
    if (side === "stored") this.page?.replace(over.copy);
    this.hold();
    void this.save();
  }

  private readonly send: Send<string> = (code, { version }) =>
    api.PUT("/api/problems/{problem_id}/draft", {
      params: { path: { problem_id: this.problemId } },
      body: { code, version, language: this.language },
    });

  private async save() {
    window.clearTimeout(this.timer);
    // One request at a time, so that an older draft cannot arrive after a newer one.
    if (this.sending || this.status.rival || this.status.state === "saved") return;
    const [code, earlier] = [this.code, this.unanswered];
    if (code === this.from.copy && earlier.length === 0) return this.finish();
    this.sending = true;
    this.unanswered = withUnanswered(earlier, code);
    this.hold();
    try {
      const outcome = await saveEdit(this.send, { from: this.from, mine: code }, earlier);
      this.unanswered = [];
      if ("saved" in outcome && outcome.saved.copy === code) return this.saved(outcome.saved);
      // The editor never changes under the student's hands, even where a merge would allow it.
      const rival = "saved" in outcome ? outcome.saved : outcome.clash.over;
      this.show({ state: this.hold(), rival });
    } catch (error) {
      const refusal = wasRefused(error) ? error : undefined;
      if (refusal) this.unanswered = earlier;
      this.show({ state: this.hold(), refusal });
      if (refusal && this.code !== code) this.saveIn(PAUSE_MS);
      else if (!refusal && this.page) this.saveIn(RETRY_MS);
    } finally {
      this.sending = false;
    }
  }

  private saved(stored: Stored<string>) {
    this.from = stored;
    queryClient.setQueryData<Schemas["ProblemDetail"]>(
      problemQuery(this.problemId, this.language).queryKey,
      (problem) => problem && { ...problem, draft: stored.copy, draft_version: stored.version },
    );
    if (this.code === stored.copy) return this.finish();
    this.hold();
    this.saveIn(this.page ? PAUSE_MS : 0);
  }

  private finish() {
    this.takeOver();
    localStorage.removeItem(this.key);
    this.show({ state: "saved" });
  }

  private hold(): DraftState {
    // Once the page is left, a later visit may have taken this copy over.
    if (!this.page && localStorage.getItem(this.key) === null) return "lost";
    const { from, code: mine, unanswered } = this;
    if (keepDraft(this.key, { from, mine, unanswered })) {
      this.takeOver();
      return "local";
    }
    return this.inherited?.mine === mine ? "local" : "lost";
  }

  private takeOver() {
    if (this.inherited) dropDraft(this.inherited);
    this.inherited = undefined;
  }

  private show(status: DraftStatus) {
    this.status = status;
    this.page?.show(status);
  }

  private saveIn(ms: number) {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.save(), ms);
  }
}
