import { SearchX } from "lucide-react";
import { Fragment } from "react";
import { useParams } from "react-router";
import { $api, failedWith, messageOf, type Schemas } from "../../../api/client";
import { Card, DownloadLink, Empty, formatDate, Loaded, Notice, Page } from "../../../ui";
import { BadgeFace } from "./BadgeFace";

const VERDICTS = {
  valid: ["good", "The signature matches, and the badge has not expired or been revoked."],
  expired: ["warn", "This badge was genuine, but it has expired."],
  revoked: ["bad", "The issuer has revoked this badge. Do not rely on it."],
  unsigned: ["bad", "The issuer's key did not sign these details. Do not rely on them."],
} as const;

export default function VerifyPage() {
  const { id = "" } = useParams();
  const query = $api.useQuery("get", "/api/public/badges/{badge_id}", {
    params: { path: { badge_id: id } },
  });
  return (
    <Page title="Badge verification">
      <meta name="robots" content="noindex" />
      {failedWith(query.error, 404) ? (
        <Empty icon={SearchX} title="No badge to show">
          {messageOf(query.error)}
        </Empty>
      ) : (
        <Loaded query={query}>{(badge) => <Verification badge={badge} />}</Loaded>
      )}
    </Page>
  );
}

function Verification({ badge }: { badge: Schemas["PublicBadge"] }) {
  const [tone, verdict] = VERDICTS[badge.standing];
  const facts = {
    "Awarded to": badge.holder,
    Result: `${badge.score} of ${badge.out_of} in an interview on ${badge.skill}`,
    "Issued by": badge.issuer,
    "Valid until": formatDate(badge.expires_at),
    Marking: badge.marking,
    Conditions: badge.conditions.join("\n"),
  };
  return (
    <Card className="space-y-4">
      <BadgeFace badge={badge} />
      <Notice tone={tone}>{verdict}</Notice>
      {badge.self_hosted_notice && <Notice tone="warn">{badge.self_hosted_notice}</Notice>}
      <dl className="grid gap-x-4 sm:grid-cols-[7rem_minmax(0,1fr)] sm:gap-y-2">
        {Object.entries(facts).map(([term, value]) => (
          <Fragment key={term}>
            <dt className="mt-2 text-muted sm:mt-0">{term}</dt>
            <dd className="min-w-0 whitespace-pre-line">{value}</dd>
          </Fragment>
        ))}
      </dl>
      <DownloadLink href={`/api/public/badges/${badge.id}/credential`}>
        Download the Open Badges 3.0 credential
      </DownloadLink>
    </Card>
  );
}
