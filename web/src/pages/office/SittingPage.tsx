import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Checkbox,
  Confirm,
  Dialog,
  ErrorNotice,
  Form,
  formatMoment,
  Input,
  Loaded,
  QuietButton,
  Submit,
  Tag,
} from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { ListExports, Tiles } from "./figures";
import { Table } from "./Table";

type Seat = Schemas["SeatShown"];
type Asking = { seat?: Seat; onClose: () => void };

const SITTING = "/api/cohorts/{cohort_id}/sittings/{sitting_id}";
const STATES = {
  writing: ["info", "Writing"],
  finished: ["good", "Finished"],
  voided: ["bad", "Voided"],
} as const;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const REFRESH_MS = 5_000;

function useSitting() {
  const { path, id } = useCohort();
  return { path: { ...path, sitting_id: id } };
}

export default function SittingPage() {
  const { id, home } = useCohort();
  const params = useSitting();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<{
    to: "grant" | "void" | "close" | "delete";
    seat?: Seat;
  }>();
  const onClose = () => setAsking(undefined);
  const query = $api.useQuery(
    "get",
    SITTING,
    { params },
    {
      refetchInterval: ({ state: { data } }) =>
        data && (data.state !== "closed" || data.seats.some((seat) => seat.state === "writing"))
          ? REFRESH_MS
          : false,
    },
  );
  const close = $api.useMutation("post", `${SITTING}/close`, { onSuccess: onClose });
  const remove = $api.useMutation("delete", SITTING, {
    onSuccess: () => navigate(`${home}/sittings`),
  });
  const page = query.data;
  const isClosed = page?.state === "closed";
  return (
    <Frame
      title={page ? `${page.title} in ${page.room}` : "Sitting"}
      lead={
        page &&
        `${isClosed ? "It closed" : `Students can start from ${formatMoment(page.opens_at)}. It closes`} at ${formatMoment(page.closes_at)}.`
      }
      actions={
        page && (
          <>
            {page.seats.some((seat) => seat.state === "writing") && (
              <Button onClick={() => setAsking({ to: "grant" })}>Grant everyone time</Button>
            )}
            <Button
              variant="danger"
              onClick={() => setAsking({ to: isClosed ? "delete" : "close" })}
            >
              {isClosed ? "Delete" : "Close it"}
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {({ code, figures, seats }) => (
          <>
            {query.isError && <ErrorNotice error={query.error} />}
            {!isClosed && (
              <div className="rounded-xl bg-accent-soft p-5">
                <p className="font-mono text-3xl tracking-widest">{code}</p>
                <p className="text-sm text-muted">
                  Students type it on their College page. Give it only in the room, and check the
                  names below against who is there.
                </p>
              </div>
            )}
            <Tiles figures={figures} />
            <Card title="In the room" actions={<ListExports of={`sitting:${id}:started`} />}>
              <Table
                label="In the room"
                columns={["Student", "State", "Answered", "Ends", "Browser's report"]}
                rows={seats.map((seat) => [
                  <>
                    {seat.name}
                    <p className="text-muted">{seat.roll || seat.username}</p>
                    <div className="-ml-2.5">
                      {seat.state === "writing" && (
                        <QuietButton
                          aria-label={`Grant time to ${seat.name}`}
                          onClick={() => setAsking({ to: "grant", seat })}
                        >
                          Grant time
                        </QuietButton>
                      )}
                      <QuietButton
                        aria-label={`Void the attempt of ${seat.name}`}
                        onClick={() => setAsking({ to: "void", seat })}
                      >
                        {seat.state === "voided" ? "Change the voiding" : "Void"}
                      </QuietButton>
                    </div>
                  </>,
                  <>
                    <Tag tone={STATES[seat.state][0]}>{STATES[seat.state][1]}</Tag>
                    <p className="text-muted">
                      {[
                        seat.voided_before > 0 && "Started again after a voiding",
                        seat.score !== null && `${seat.score} right`,
                        seat.result,
                      ]
                        .filter(Boolean)
                        .join(". ")}
                    </p>
                  </>,
                  seat.answered,
                  `${TIME.format(new Date(seat.ends_at))}${seat.granted_minutes ? ` (+${seat.granted_minutes} min)` : ""}`,
                  seat.signals,
                ])}
              />
            </Card>
          </>
        )}
      </Loaded>
      {asking?.to === "grant" && <Grant seat={asking.seat} onClose={onClose} />}
      {asking?.to === "void" && <Void seat={asking.seat} onClose={onClose} />}
      {asking?.to === "close" && (
        <Confirm
          title="Close this sitting?"
          action="Close it"
          decline="Keep it open"
          request={close}
          onConfirm={() => close.mutate({ params })}
          onClose={onClose}
        >
          Its code stops working. Exams that have started go on.
        </Confirm>
      )}
      {asking?.to === "delete" && (
        <Confirm
          title="Delete this sitting?"
          action="Delete it"
          request={remove}
          onConfirm={() => remove.mutate({ params })}
          onClose={onClose}
        >
          You lose its results, and can no longer void an attempt. Students keep their badges.
        </Confirm>
      )}
    </Frame>
  );
}

function Grant({ seat, onClose }: Asking) {
  const params = useSitting();
  const grant = $api.useMutation("post", `${SITTING}/time`, { onSuccess: onClose });
  return (
    <Dialog title={`More time for ${seat?.name ?? "everyone who is writing"}`} onClose={onClose}>
      <Form
        onSubmit={(field) =>
          grant.mutate({
            params,
            body: { username: seat?.username, minutes: Number(field("minutes")) },
          })
        }
      >
        <Input
          type="number"
          label="Minutes"
          name="minutes"
          min={1}
          max={120}
          required
          defaultValue={5}
          hint="The badge states the time allowed, and not why."
        />
        <Submit request={grant}>Grant it</Submit>
      </Form>
    </Dialog>
  );
}

function Void({ seat, onClose }: Asking) {
  const params = useSitting();
  const request = $api.useMutation("post", `${SITTING}/voidings`, { onSuccess: onClose });
  return (
    <Dialog title={`Void the attempt of ${seat?.name}?`} onClose={onClose}>
      <Form
        onSubmit={(field) =>
          request.mutate({
            params,
            body: {
              username: seat?.username ?? "",
              reason: field("reason"),
              may_start_again: !!field("again"),
            },
          })
        }
      >
        <p>The exam ends, and any badge from it is revoked. This cannot be undone.</p>
        <Input
          label="Reason"
          name="reason"
          required
          maxLength={200}
          hint="The student is shown it."
        />
        <Checkbox name="again" label="Let them start again while the sitting is open" />
        <Submit request={request} variant="danger">
          Void it
        </Submit>
      </Form>
    </Dialog>
  );
}
