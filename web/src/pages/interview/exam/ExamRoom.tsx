import { Camera, Clock, Maximize } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { $api, api, failedWith, queryClient, type Schemas } from "../../../api/client";
import { dropUnsent } from "../../../api/unsent";
import {
  Button,
  Card,
  Confirm,
  Meter,
  minutesAndSeconds,
  Notice,
  Page,
  QuietButton,
  Tag,
} from "../../../ui";
import { ReadAloud } from "../voice/ReadAloud";
import { AnswerForm, answerName } from "./AnswerForm";
import { SelfView } from "./SelfView";
import { Snippet } from "./Snippet";
import { useCountdown } from "./useCountdown";
import { useProctor } from "./useProctor";

type Props = { sitting: Schemas["Sitting"]; question: Schemas["AskedQuestion"] };

const refresh = () =>
  queryClient.invalidateQueries({ queryKey: ["get", "/api/interviews/{interview_id}"] });

/** Ending cannot be undone, so the server's clock has to agree: time may have been granted. */
async function endIfOutOfTime(id: string) {
  const address = { params: { path: { interview_id: id } } };
  const { data } = await api.GET("/api/interviews/{interview_id}", address);
  if (data?.seconds_left === 0) await api.POST("/api/interviews/{interview_id}/end", address);
  await refresh();
}

export function ExamRoom({ sitting, question, fetchedAt }: Props & { fetchedAt: number }) {
  const isExam = sitting.mode === "exam";
  const room = useRef<HTMLDivElement>(null);
  const proctor = useProctor(sitting.id, room, isExam);
  const left = useCountdown(sitting.seconds_left, fetchedAt);
  const [camera, setCamera] = useState(false);
  const [ending, setEnding] = useState(false);
  const chat = $api.useMutation("post", "/api/chat", {
    meta: { quiet: true },
    onSuccess: (reply, { body }) => {
      // A late answer is not taken. The result offers it back, and drops those that arrived.
      if (!reply.is_complete) dropUnsent(answerName(sitting.id, body.q_num ?? 0));
    },
    // Stays pending until the next question is here. A conflict means another tab has moved on.
    onSettled: (_reply, error) => (!error || failedWith(error, 409) ? refresh() : undefined),
  });

  return (
    <div
      ref={room}
      className="bg-canvas [&:fullscreen]:overflow-y-auto [&:fullscreen]:p-4 sm:[&:fullscreen]:p-10"
    >
      <Page
        width="narrow"
        title={`${sitting.title} ${isExam ? "interview" : "practice"}`}
        lead={
          isExam && !sitting.earns_badge
            ? "As practice: it earns no badge."
            : sitting.supervised_by && `Supervised by ${sitting.supervised_by}.`
        }
        actions={
          left !== null && (
            <span
              role="timer"
              aria-label="Time left"
              className={`flex items-center gap-1.5 text-lg font-semibold tabular-nums ${left < 120 ? "text-bad" : ""}`}
            >
              <Clock className="size-4" aria-hidden /> {minutesAndSeconds(left)}
            </span>
          )
        }
      >
        <Meter label="Questions answered" value={question.number - 1} max={sitting.total} />
        {failedWith(chat.error, 409) && chat.variables?.body.q_num !== question.number && (
          <Notice tone="warn">
            Question {chat.variables?.body.q_num} had been answered in another tab, so what you sent
            here was not taken.
          </Notice>
        )}
        <Card key={question.number} className="space-y-4">
          <Asking sitting={sitting} question={question} />
          <AnswerForm
            sitting={sitting}
            question={question}
            timeIsUp={left === 0}
            sending={chat.isPending}
            error={chat.variables?.body.q_num === question.number ? chat.error : null}
            onSend={(answer, language) =>
              chat.mutate({
                body: { interview_id: sitting.id, q_num: question.number, answer, language },
              })
            }
            onNothingToSend={() => endIfOutOfTime(sitting.id).catch(() => {})}
          />
        </Card>
        <div className="flex flex-wrap gap-1">
          {proctor.offerFullScreen && (
            <Button size="sm" onClick={proctor.enterFullScreen}>
              <Maximize aria-hidden /> Go full screen
            </Button>
          )}
          <QuietButton aria-pressed={camera} onClick={() => setCamera(!camera)}>
            <Camera aria-hidden /> Self-view
          </QuietButton>
          <QuietButton className="ml-auto" onClick={() => setEnding(true)}>
            End early
          </QuietButton>
        </div>
        {camera && <SelfView />}
        {ending && <EndEarly sitting={sitting} onClose={() => setEnding(false)} />}
      </Page>
    </div>
  );
}

function Asking({ sitting, question }: Props) {
  const greeting = question.number === 1 ? sitting.greeting : "";
  const choices = question.choices.map((choice, index) => `Option ${"ABCD"[index]}: ${choice}.`);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      {greeting && <p className="text-muted">{greeting}</p>}
      <div className="flex items-center gap-2">
        <span className="text-sm font-medium text-muted">
          Question {question.number} of {sitting.total}
        </span>
        <Tag>{question.level}</Tag>
        <ReadAloud text={[greeting, question.text, ...choices].join(" ")} />
      </div>
      <h2 ref={heading} tabIndex={-1} className="text-lg font-medium outline-none">
        {question.text}
      </h2>
      <Snippet>{question.snippet}</Snippet>
    </>
  );
}

function EndEarly({ sitting, onClose }: { sitting: Schemas["Sitting"]; onClose: () => void }) {
  const end = $api.useMutation("post", "/api/interviews/{interview_id}/end");
  return (
    <Confirm
      title="End now?"
      action="End now"
      decline="Keep going"
      request={end}
      onConfirm={() => end.mutate({ params: { path: { interview_id: sitting.id } } })}
      onClose={onClose}
    >
      {sitting.mode === "exam"
        ? "It counts as an attempt, and the questions that you have not answered count as wrong."
        : "You can start another practice whenever you like."}
    </Confirm>
  );
}
