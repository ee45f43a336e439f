import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { $api, api, multipart, queryClient } from "../../api/client";
import { Button, Card, Checkbox, CopyButton, ErrorNotice, Notice } from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { SheetUpload, WHO } from "./SheetUpload";
import { Table } from "./Table";

const HOLDS = {
  ...WHO,
  branch: "Branch",
  year: "Year of passing",
  cgpa: "CGPA or degree marks",
  class_x: "Class X",
  class_xii: "Class XII",
  backlogs: "Active backlogs",
  all_backlogs: "Backlogs ever",
};

export default function RosterPage() {
  const { cohort, path, listOf } = useCohort();
  const [replace, setReplace] = useState(false);
  const [applied, setApplied] = useState<string[]>();
  return (
    <Frame
      title="Roster"
      lead={
        <>
          Each student decides whether to join. See who{" "}
          <Link className="link" to={listOf("all")}>
            has joined
          </Link>
          , and who{" "}
          <Link className="link" to={listOf("not_joined")}>
            has not
          </Link>
          .
        </>
      }
    >
      <Claims />
      <Card title="The college's list" className="space-y-3">
        <p className="text-sm text-muted">
          It invites each student whose username is their roll number or email. Any marks and
          backlogs in it outrank their resumes. A later file adds to it, and an empty cell erases
          nothing.
        </p>
        {applied && <Notice tone="good">Applied: {applied.join(", ")}.</Notice>}
        <SheetUpload
          label="Roster or marks"
          hint="Excel (.xlsx) or CSV, as you keep it. You see a preview first."
          holds={HOLDS}
          options={{ replace }}
          send={(file, options) =>
            api.POST("/api/cohorts/{cohort_id}/roster", {
              params: { path },
              ...multipart({ file, options: JSON.stringify(options) }),
            })
          }
          onApplied={({ summary }) => {
            setApplied(summary);
            setReplace(false);
          }}
        >
          <Checkbox
            label="Remove from the roster anyone who is not in this file"
            checked={replace}
            onChange={({ target }) => setReplace(target.checked)}
          />
        </SheetUpload>
      </Card>
      <Card title="Or give out the join code" className="space-y-3">
        <p className="font-mono text-2xl tracking-widest">{cohort?.join_code}</p>
        <p className="text-sm text-muted">Students sign in, open College, and type it.</p>
        <CopyButton text={`${location.origin}/college/join?code=${cohort?.join_code}`}>
          Copy a link to join
        </CopyButton>
      </Card>
    </Frame>
  );
}

function Claims() {
  const { path, cardOf } = useCohort();
  const claims = $api.useQuery("get", "/api/cohorts/{cohort_id}/claims", { params: { path } }).data;
  const settle = $api.useMutation("patch", "/api/cohorts/{cohort_id}/student", {
    meta: { quiet: true },
  });
  const settleAll = useMutation({
    async mutationFn(rolls: { username: string; roll: string }[]) {
      for (const { username, roll } of rolls) {
        await settle.mutateAsync({ params: { path, query: { username } }, body: { roll } });
      }
    },
    onError: () => queryClient.invalidateQueries(),
  });
  if (!claims?.length) return null;
  const agreed = claims.filter((claim) => claim.names_agree);
  return (
    <Card title="Roll numbers to confirm" className="space-y-3">
      <p className="text-sm text-muted">
        Anyone can type a roll number. Once you confirm it, that student is held to its row, and is
        shown its marks.
      </p>
      <Table
        label="Roll numbers to confirm"
        columns={["Student", "Says", "On the roster", "Is it theirs?"]}
        rows={claims.map((claim) => [
          <Link key="student" className="link" to={cardOf(claim.username)}>
            {claim.name} ({claim.username})
          </Link>,
          claim.roll,
          claim.name_on_roster ?? "No free row has this number",
          <div key="actions" className="flex gap-2">
            {claim.name_on_roster !== null && (
              <Button size="sm" onClick={() => settleAll.mutate([claim])}>
                Confirm
              </Button>
            )}
            <Button size="sm" onClick={() => settleAll.mutate([{ ...claim, roll: "" }])}>
              Not theirs
            </Button>
          </div>,
        ])}
      />
      <ErrorNotice error={settleAll.error} />
      {agreed.length > 1 && (
        <Button busy={settleAll.isPending} onClick={() => settleAll.mutate(agreed)}>
          Confirm the {agreed.length} whose names agree
        </Button>
      )}
    </Card>
  );
}
