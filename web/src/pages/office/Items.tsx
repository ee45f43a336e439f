import { Link } from "react-router";
import { Tag } from "../../ui";

type Item = { to: string; title: string; detail: string; tag?: string };

export function Items({ items }: { items: Item[] }) {
  return (
    <ul className="space-y-2 empty:hidden">
      {items.map(({ to, title, detail, tag }) => (
        <li key={to}>
          <Link to={to} className="block rounded-xl border bg-surface p-4 hover:border-accent">
            <span className="block font-semibold">
              {title} {tag && <Tag>{tag}</Tag>}
            </span>
            <span className="text-sm text-muted">{detail}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
