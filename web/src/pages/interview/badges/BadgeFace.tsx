import type { Schemas } from "../../../api/client";
import { formatDate, Tag } from "../../../ui";

const STANDINGS = {
  valid: ["good", "Valid"],
  expired: ["warn", "Expired"],
  revoked: ["bad", "Revoked"],
  unsigned: ["bad", "Signature does not match"],
} as const;

export function BadgeFace({ badge }: { badge: Schemas["PublicBadge"] }) {
  const [tone, standing] = STANDINGS[badge.standing];
  const valid = badge.standing === "valid";
  return (
    <div className="flex items-center gap-4">
      <svg
        viewBox="0 0 64 64"
        role="img"
        aria-label={`${badge.score} of ${badge.out_of}`}
        className="size-20 shrink-0"
      >
        <path
          d="M32 4 56 18v28L32 60 8 46V18z"
          strokeWidth={5}
          strokeLinejoin="round"
          className={valid ? "fill-accent stroke-accent" : "fill-muted stroke-muted"}
        />
        <path d="M32 8 52.5 20v24L32 56 11.5 44V20z" className="fill-none stroke-on-accent/40" />
        <text x="32" y="36.5" textAnchor="middle" className="fill-on-accent text-[13px] font-bold">
          {badge.score}/{badge.out_of}
        </text>
      </svg>
      <div className="min-w-0">
        <p className="text-lg font-semibold">{badge.skill}</p>
        <p className="mb-1 text-sm text-muted">
          {formatDate(badge.earned_at)}, attempt {badge.attempt}
        </p>
        <Tag tone={tone}>{standing}</Tag>
      </div>
    </div>
  );
}
