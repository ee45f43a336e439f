import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { $api, api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Card,
  Confirm,
  Dialog,
  ErrorNotice,
  Form,
  formatDate,
  Input,
  Loaded,
  Notice,
  Options,
  roleOf,
  Select,
  Submit,
} from "../../ui";
import { EligibilityTag } from "../college/EligibilityTag";
import { numberIn, useCohort } from "./cohort";
import { Behind, Frame } from "./Frame";
import { Export, ListExports, Tiles } from "./figures";
import { matches, Table } from "./Table";

type Drive = Schemas["DrivePage"];
type Student = Schemas["DriveStudent"];

const DRIVE = "/api/cohorts/{cohort_id}/drives/{drive_id}";
const VIEWS: Record<string, [string, (student: Student) => boolean]> = {
  all: ["Everyone", () => true],
  eligible: ["Eligible", (student) => student.eligibility === "eligible"],
  unknown: ["Unknown", (student) => student.eligibility === "unknown"],
  not_eligible: ["Not eligible", (student) => student.eligibility === "not_eligible"],
  applied: ["Applied", (student) => student.has_applied],
  offers: ["Offers", (student) => student.has_offer],
};

function useDrive() {
  const { path, id } = useCohort();
  return { params: { path: { ...path, drive_id: id } } };
}

export default function DrivePage() {
  const { home, id } = useCohort();
  const about = useDrive();
  const navigate = useNavigate();
  const [cancelling, setCancelling] = useState(false);
  const query = $api.useQuery("get", DRIVE, about);
  const cancel = $api.useMutation("delete", DRIVE, { onSuccess: () => navigate(`${home}/drives`) });
  const drive = query.data;
  return (
    <Frame
      title={drive ? roleOf(drive) : "Drive"}
      lead={
        drive &&
        `On ${formatDate(drive.date)}. ${drive.rounds.length ? "Applications have closed." : `Apply by ${formatDate(drive.apply_by ?? drive.date)}.`}`
      }
      actions={
        drive && (
          <>
            <ButtonLink to={`${home}/drives/${id}/results`}>Upload results</ButtonLink>
            <ButtonLink to={`${home}/drives/${id}/change`}>Change</ButtonLink>
            <Button variant="danger" onClick={() => setCancelling(true)}>
              Cancel it
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Behind count={loaded.behind} />
            {!loaded.is_confirmed && (
              <Notice tone="warn">
                Nobody has confirmed these rules. Check them under Change.
              </Notice>
            )}
            <p className="text-sm">{loaded.rules_in_words.join(" · ") || "Open to everyone."}</p>
            <Tiles figures={loaded.figures} />
            <Students drive={loaded} />
          </>
        )}
      </Loaded>
      {cancelling && (
        <Confirm
          title="Cancel this drive?"
          action="Cancel the drive"
          request={cancel}
          onConfirm={() => cancel.mutate(about)}
          onClose={() => setCancelling(false)}
        >
          Its applications and results are deleted, and it leaves students' targets and plans. A
          drive that has offers cannot be cancelled until they are withdrawn.
        </Confirm>
      )}
    </Frame>
  );
}

function Students({ drive }: { drive: Drive }) {
  const { cardOf, cohort } = useCohort();
  const about = useDrive();
  const [view, setView] = useState("all");
  const [search, setSearch] = useState("");
  const [offered, setOffered] = useState<Student>();
  const shown = drive.students.filter(
    (each) => VIEWS[view]?.[1](each) && matches(search, each.name, each.roll, each.username),
  );
  return (
    <Card
      title="Students"
      className="space-y-3"
      actions={
        <div className="flex flex-wrap gap-2">
          <Export ask={() => api.GET(`${DRIVE}/applicants.zip`, { ...about, parseAs: "blob" })}>
            Applicants with resumes
          </Export>
          <ListExports of={`drive:${drive.id}:${view}`} />
        </div>
      }
    >
      <p className="text-sm text-muted">
        {drive.skills.length
          ? `The eligible first, then by the strength of their evidence, out of 100, for: ${drive.skills.join(", ")}.`
          : "The posting names no skill, so they are in order of roll number."}{" "}
        Anyone may apply: Stepwell rejects nobody.
      </p>
      <div className="grid max-w-lg grid-cols-2 gap-3">
        <Select label="Show" value={view} onChange={({ target }) => setView(target.value)}>
          <Options of={Object.entries(VIEWS).map(([name, [label]]) => [name, label])} />
        </Select>
        <Input
          type="search"
          label="Find"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <Table
        label="Students"
        columns={["Student", "Progress", "Eligibility", "Strength"]}
        rows={shown.map((each) => [
          <>
            <Link className="link" to={cardOf(each.username)}>
              {each.name}
            </Link>
            <p className="text-muted">{each.roll || each.username}</p>
          </>,
          <>
            <p>{each.pay ? `Offer, ${each.pay} ${cohort?.pay_unit}` : each.progress}</p>
            <button
              type="button"
              className="link"
              aria-label={`${each.has_offer ? "Change the" : "Record an"} offer for ${each.name}`}
              onClick={() => setOffered(each)}
            >
              {each.has_offer ? "Change the offer" : "Record an offer"}
            </button>
          </>,
          <>
            <EligibilityTag of={each.eligibility} />
            <p className="text-muted">{each.reasons.join(" ")}</p>
            <p className="text-warn">{[...each.conflicts, each.caution].join(" ")}</p>
          </>,
          each.strength,
        ])}
      />
      {offered && <Offer student={offered} drive={drive} onClose={() => setOffered(undefined)} />}
    </Card>
  );
}

function Offer({
  student,
  drive,
  onClose,
}: {
  student: Student;
  drive: Drive;
  onClose: () => void;
}) {
  const { cohort } = useCohort();
  const { params } = useDrive();
  const { username } = student;
  const record = $api.useMutation("post", `${DRIVE}/offers`, { onSuccess: onClose });
  const withdraw = $api.useMutation("delete", `${DRIVE}/offers`, { onSuccess: onClose });
  return (
    <Dialog title={`An offer for ${student.name}`} onClose={onClose}>
      <Form
        onSubmit={(field) =>
          record.mutate({ params, body: { username, pay: numberIn(field("pay")) } })
        }
      >
        {!student.has_applied && <Notice tone="warn">They did not apply through Stepwell.</Notice>}
        <Input
          type="number"
          step="any"
          min={0.01}
          label={`Pay (${cohort?.pay_unit})`}
          name="pay"
          defaultValue={student.pay ?? drive.pay ?? ""}
        />
        <ErrorNotice error={withdraw.error} />
        <div className="flex flex-wrap gap-2">
          <Submit request={record}>Record the offer</Submit>
          {student.has_offer && (
            <Button
              variant="danger"
              busy={withdraw.isPending}
              onClick={() => withdraw.mutate({ params: { ...params, query: { username } } })}
            >
              Withdraw it
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
