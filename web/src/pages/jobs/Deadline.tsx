import { formatDate, plural, Tag } from "../../ui";

const SOON_DAYS = 7;

/** By the student's own calendar, which the server does not know. */
export function daysUntil(deadline: string) {
  const today = new Date().setHours(0, 0, 0, 0);
  return Math.round((new Date(`${deadline}T00:00`).getTime() - today) / 86_400_000);
}

export function Deadline({ deadline, over = false }: { deadline: string; over?: boolean }) {
  const days = daysUntil(deadline);
  if (over || days < 0) return <Tag>Deadline {formatDate(deadline)}</Tag>;
  return (
    <Tag tone={days <= SOON_DAYS ? "warn" : "info"}>
      Due {formatDate(deadline)}, {days ? `in ${plural(days, "day")}` : "today"}
    </Tag>
  );
}
