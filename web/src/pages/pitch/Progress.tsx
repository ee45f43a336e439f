import type { Schemas } from "../../api/client";
import { Card, Disclosure, Meter, plural, Quote, timeAgo } from "../../ui";

export function Progress({
  attempts,
  changes,
  parts,
}: Pick<Schemas["IntroductionProgress"], "attempts" | "changes"> & { parts: number }) {
  return (
    <Card title="Progress">
      <div className="mb-3 space-y-1 text-sm empty:hidden">
        {attempts.length === 1 && <p className="text-muted">Try again to see what changes.</p>}
        {changes.map((change) => (
          <p key={change}>{change}</p>
        ))}
      </div>
      <ol className="space-y-2">
        {attempts.map(({ id, at, text, covered, delivery }) => {
          const fillers = delivery.fillers.reduce((sum, filler) => sum + filler.times, 0);
          const score = `${covered.length} of ${parts}`;
          return (
            <li key={id}>
              <Meter label={`Covered ${score}`} value={covered.length} max={parts} />
              <Disclosure summary={`${score} · ${plural(fillers, "filler")} · ${timeAgo(at)}`}>
                <p className="text-muted">
                  {plural(delivery.words, "word")}
                  {delivery.pace && `, spoken at ${delivery.pace.words_a_minute} a minute`}
                </p>
                <Quote>{text}</Quote>
              </Disclosure>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
