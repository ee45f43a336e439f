import { EyeOff, Hourglass } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, Card, Disclosure, Empty, Page, plural } from "../../ui";
import { OnWithThePlan } from "../plan/OnWithThePlan";
import { AnswerReview } from "./AnswerReview";
import { OwnBadgeCard } from "./badges/OwnBadgeCard";
import { briefingPath } from "./paths";
import { Unsent } from "./Unsent";

type Props = { sitting: Schemas["Sitting"] };

export function Result({ sitting }: Props) {
  const isExam = sitting.mode === "exam";
  const unreached = sitting.total - sitting.review.length;
  return (
    <Page
      width="narrow"
      title={`${sitting.title} ${isExam ? "interview" : "practice"}`}
      actions={
        <>
          <ButtonLink to="/interviews">All interviews</ButtonLink>
          <OnWithThePlan ifPlanned />
        </>
      }
    >
      {sitting.state === "not_marked_yet" && (
        <Empty icon={Hourglass} title="Not marked yet">
          Your answers are saved, and Stepwell will keep trying. You can leave this page.{" "}
          {sitting.marking_problem}
        </Empty>
      )}
      {sitting.state === "forgotten" && (
        <Empty icon={EyeOff} title="Forgotten">
          You asked Stepwell to forget this interview, so its answers and marks are gone.
        </Empty>
      )}
      {sitting.state === "marked" && (
        <>
          <Outcome sitting={sitting} />
          {sitting.passed && <EarnedBadge sitting={sitting} />}
        </>
      )}
      <Unsent sitting={sitting} />
      {sitting.state === "marked" && (
        <>
          <h2 className="text-base font-semibold">Your answers</h2>
          {sitting.private && (
            <p className="text-sm text-muted">
              Your college wrote these questions and reuses them, so their answers are not shown.
            </p>
          )}
          {sitting.review.map((item) => (
            <AnswerReview key={item.question.number} sitting={sitting} item={item} />
          ))}
          {unreached > 0 && (
            <p className="text-muted">It ended with {plural(unreached, "question")} not reached.</p>
          )}
        </>
      )}
    </Page>
  );
}

function Outcome({ sitting }: Props) {
  const { passed, score, review, total } = sitting;
  const topics = [...new Set(review.filter((i) => !i.mark.passed).map((i) => i.topic))];
  const verdict = sitting.voided_because
    ? "Voided"
    : passed === null
      ? "Practice done"
      : passed
        ? "You passed"
        : "Not this time";
  return (
    <Card className="space-y-4">
      <h2 className="text-xl font-semibold">
        {verdict}: {score} of {passed === null ? review.length : total}
      </h2>
      <div className="flex gap-1" aria-hidden>
        {Array.from({ length: total }, (_, index) => index + 1).map((number) => {
          const mark = review[number - 1]?.mark;
          const fill = mark ? (mark.passed ? "bg-good" : "bg-bad") : "bg-sunken";
          return <span key={number} className={`h-2 grow rounded-full ${fill}`} />;
        })}
      </div>
      {sitting.voided_because && (
        <p>
          Staff voided this attempt, so it earns no badge. Their reason: {sitting.voided_because}
        </p>
      )}
      {passed !== null && !sitting.earns_badge && !sitting.voided_because && (
        <p>This was practice, so it earns no badge: you had been shown too many of its answers.</p>
      )}
      {passed && sitting.earns_badge && (
        <p>
          {sitting.imported
            ? `This result was imported, and has no badge here. Pass the ${sitting.skill} exam here to earn one.`
            : `${sitting.skill} is now verified, on your roadmap, resume and job matches.`}
        </p>
      )}
      {passed === false && sitting.earns_badge && (
        <p>The pass mark is {sitting.pass_mark}. You can take it again.</p>
      )}
      {topics.length > 0 && (
        <p>
          <span className="font-medium">To study:</span> {topics.join(" · ")}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {passed !== null && (
          <ButtonLink variant="primary" to="/roadmap">
            {passed ? "Next on your roadmap" : "Study on your roadmap"}
          </ButtonLink>
        )}
        {!passed && (
          <ButtonLink
            variant={passed === null ? "primary" : "secondary"}
            to={briefingPath(sitting.skill)}
          >
            {passed === null ? "Go to the exam" : "Practise or retake"}
          </ButtonLink>
        )}
      </div>
      {sitting.conditions.length > 0 && (
        <Disclosure summary={`On the record for attempt ${sitting.attempt}`}>
          {sitting.conditions.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Disclosure>
      )}
    </Card>
  );
}

function EarnedBadge({ sitting }: Props) {
  const badge = $api
    .useQuery("get", "/api/badges")
    .data?.find((b) => b.interview_id === sitting.id);
  return badge ? <OwnBadgeCard badge={badge} /> : null;
}
