import { $api } from "../../api/client";
import { Card, Disclosure, formatMoment } from "../../ui";

const SHOWN = 8;

export function ViewLog({ onlyIfAny = false }: { onlyIfAny?: boolean }) {
  const views = $api.useQuery("get", "/api/college/views").data;
  if (!views || (onlyIfAny && views.length === 0)) return null;
  const lines = [...views.entries()].map(([place, { what, staff, cohort, times, last_at }]) => (
    <li key={place}>
      {what}
      <p className="text-xs text-muted">
        {staff}, {cohort} · {formatMoment(last_at)}
        {times > 1 && ` · ${times} times that day`}
      </p>
    </li>
  ));
  return (
    <Card title="When staff looked" className="space-y-2 text-sm">
      {lines.length === 0 && <p className="text-muted">Nobody has yet.</p>}
      <ul className="space-y-2">{lines.slice(0, SHOWN)}</ul>
      {lines.length > SHOWN && (
        <Disclosure summary="Earlier">
          <ul className="space-y-2">{lines.slice(SHOWN)}</ul>
        </Disclosure>
      )}
    </Card>
  );
}
