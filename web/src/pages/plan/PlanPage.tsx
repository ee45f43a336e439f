import { Plus } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, Confirm, Dialog, DownloadLink, Loaded, Page, QuietButton } from "../../ui";
import { FromCollege } from "../college/FromCollege";
import { OtherDays, TodayCard } from "./Days";
import { DriveForm } from "./DriveForm";
import { LeftOut } from "./LeftOut";
import { Readiness } from "./Readiness";
import { countdown, dayName, ROUNDS } from "./words";

type Plan = Schemas["Plan"];
type Drive = Schemas["PlannedDrive"];

export default function PlanPage() {
  const query = $api.useQuery("get", "/api/plan", undefined, {
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
  const [adding, setAdding] = useState(false);
  const isPlanned = query.data?.drives.some((drive) => drive.days_left >= 0);
  return (
    <Page
      title="Drive plan"
      lead="Tests and interviews, day by day, in the hours that you have."
      actions={
        isPlanned && (
          <>
            <DownloadLink href="/api/plan.ics">Calendar file</DownloadLink>
            <Button onClick={() => setAdding(true)}>
              <Plus aria-hidden /> Another drive
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(plan) => (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:grid-rows-[auto_1fr]">
            <div className="space-y-4">
              {plan.drives.map((drive) => (
                <DriveCard key={drive.id} plan={plan} drive={drive} />
              ))}
              {isPlanned ? (
                <TodayCard plan={plan} />
              ) : (
                <Card title={`When is your ${plan.drives.length ? "next " : ""}drive?`}>
                  <DriveForm plan={plan} onSaved={() => window.scrollTo(0, 0)} />
                </Card>
              )}
            </div>
            <div className="space-y-4 lg:row-span-2">
              <FromCollege onlyWork />
              <Readiness plan={plan} />
              <LeftOut items={plan.left_out} />
            </div>
            <div className="space-y-4 empty:hidden">
              <OtherDays plan={plan} />
            </div>
            {adding && (
              <Dialog title="Another drive" onClose={() => setAdding(false)}>
                <DriveForm plan={plan} onSaved={() => setAdding(false)} />
              </Dialog>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function DriveCard({ plan, drive }: { plan: Plan; drive: Drive }) {
  const [doing, setDoing] = useState<"changing" | "removing">();
  const stop = () => setDoing(undefined);
  const remove = $api.useMutation("delete", "/api/plan/drives/{drive_id}", { onSuccess: stop });
  return (
    <Card className="flex flex-wrap items-center justify-between gap-2">
      <div className="min-w-0 grow basis-56">
        <h2 className="font-semibold">{drive.title}</h2>
        <p className="text-sm text-muted">
          {dayName(drive.date)}, {countdown(drive.days_left)} ·{" "}
          {drive.rounds.map((round) => ROUNDS[round]).join(", ")} · {plan.hours_per_week} h a week
        </p>
      </div>
      <div>
        <QuietButton onClick={() => setDoing("changing")}>Change</QuietButton>
        <QuietButton onClick={() => setDoing("removing")}>Remove</QuietButton>
      </div>
      {doing === "changing" && (
        <Dialog title={drive.title} onClose={stop}>
          <DriveForm plan={plan} drive={drive} onSaved={stop} />
        </Dialog>
      )}
      {doing === "removing" && (
        <Confirm
          title="Remove this drive?"
          action="Remove it"
          request={remove}
          onConfirm={() => remove.mutate({ params: { path: { drive_id: drive.id } } })}
          onClose={stop}
        >
          Its tasks leave the plan. What you have done stays.
        </Confirm>
      )}
    </Card>
  );
}
