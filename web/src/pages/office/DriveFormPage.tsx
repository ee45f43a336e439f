import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router";
import { $api, api, type Schemas } from "../../api/client";
import { useSave } from "../../api/saves";
import {
  Button,
  Card,
  ErrorNotice,
  type Fields,
  Form,
  Input,
  Loaded,
  Notice,
  TextArea,
  useLeaveWarning,
} from "../../ui";
import { type Described, SaveTrouble } from "../../ui/TwoCopies";
import { numberIn, today, useCohort } from "./cohort";
import { Frame } from "./Frame";
import { RuleFields, rulesIn } from "./RuleFields";

type Drive = Schemas["DrivePage"];
type Details = Schemas["DriveDetails"];

const DRIVE = "/api/cohorts/{cohort_id}/drives/{drive_id}";

export default function DriveFormPage() {
  const { path, id } = useCohort();
  const params = { path: { ...path, drive_id: id } };
  const query = $api.useQuery("get", DRIVE, { params }, { enabled: !!id, gcTime: 0 });
  return (
    <Frame title={id ? "Change the drive" : "Add a drive"}>
      <div className="max-w-3xl">
        {id ? (
          <Loaded query={query}>{(drive) => <DriveForm stored={drive} />}</Loaded>
        ) : (
          <DriveForm />
        )}
      </div>
    </Frame>
  );
}

function detailsOf({ company, title, description, date, apply_by, pay, rules }: Drive): Details {
  return { company, title, description, date, apply_by, pay, rules };
}

function describe({ rules, ...rest }: Details): Described {
  return Object.entries({ ...rest, ...rules }).map(([name, value]) => [
    name.replaceAll("_", " "),
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
}

function DriveForm({ stored }: { stored?: Drive }) {
  const { cohort, path, id, home } = useCohort();
  const navigate = useNavigate();
  const [drive] = useState(stored);
  // Reading the rules again leaves the other fields as they were typed.
  const [start, setStart] = useState<Drive | Schemas["DriveReading"] | undefined>(drive);
  const [description, setDescription] = useState(drive?.description ?? "");
  useLeaveWarning(() => description !== (drive?.description ?? ""));
  const read = $api.useMutation("post", "/api/cohorts/{cohort_id}/drive-readings", {
    meta: { quiet: true },
    onSuccess: (found) => setStart((first) => first ?? found),
  });
  const readWith = (rules?: Details["rules"]) =>
    read.mutate({ params: { path }, body: { description, rules } });
  const readStored = useEffectEvent(() => drive && readWith(drive.rules));
  useEffect(() => {
    readStored();
  }, []);
  const add = $api.useMutation("post", "/api/cohorts/{cohort_id}/drives", {
    onSuccess: (added) => navigate(`${home}/drives/${added.id}`),
  });
  const saving = useSave<Details>(
    (copy, { version }) =>
      api.PUT(DRIVE, { params: { path: { ...path, drive_id: id } }, body: { ...copy, version } }),
    { onSaved: () => navigate(`${home}/drives/${id}`) },
  );
  const reading = read.data;
  const submit = (field: Fields) => {
    if (!reading) return readWith();
    const typed = (): Details => ({
      company: field("company"),
      title: field("title"),
      description: field("description"),
      date: field("date"),
      apply_by: field("apply_by") || null,
      pay: numberIn(field("pay")),
      rules: rulesIn(field, reading),
    });
    if (!drive) return add.mutate({ params: { path }, body: typed() });
    saving.save(() => ({
      from: { copy: detailsOf(drive), version: drive.version },
      mine: typed(),
    }));
  };
  return (
    <Card>
      <Form onSubmit={submit}>
        <TextArea
          label="The posting or notice"
          name="description"
          rows={reading ? 6 : 12}
          required
          hint="Students are shown all of it, so take out anything that is only for the office."
          value={description}
          onChange={({ target }) => setDescription(target.value)}
        />
        <ErrorNotice error={read.error} />
        <Button
          variant={reading ? "secondary" : "primary"}
          busy={read.isPending}
          onClick={() => readWith()}
        >
          {reading ? "Read the rules again" : "Read the rules"}
        </Button>
        {start && (
          <div className="grid gap-3 sm:grid-cols-2">
            <Input
              label="Company"
              name="company"
              required
              maxLength={200}
              defaultValue={start?.company ?? ""}
            />
            <Input
              label="Role"
              name="title"
              required
              maxLength={200}
              defaultValue={start?.title ?? ""}
            />
            <Input
              type="date"
              label="Day of the drive"
              name="date"
              required
              min={drive ? undefined : today()}
              defaultValue={start.date ?? ""}
            />
            <Input
              type="date"
              label="Last day to apply"
              name="apply_by"
              hint="Empty for the day itself."
              defaultValue={start?.apply_by ?? ""}
            />
            <Input
              type="number"
              step="any"
              min={0.01}
              label={`Pay (${cohort?.pay_unit})`}
              name="pay"
              defaultValue={start?.pay ?? ""}
            />
          </div>
        )}
        {reading && (
          <>
            <Notice>Check each rule against the notice. An empty field is no rule.</Notice>
            {reading.unchecked.length > 0 && (
              <Notice tone="warn">
                <p className="font-medium">
                  Not made into a rule. Add it below, or check it yourself:
                </p>
                <ul className="list-disc pl-5">
                  {reading.unchecked.map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ul>
              </Notice>
            )}
            <RuleFields reading={reading} />
            <ErrorNotice error={add.error} />
            <SaveTrouble saving={saving} describe={describe} />
            <Button type="submit" variant="primary" busy={add.isPending || saving.isPending}>
              {drive ? "Confirm and save" : "Confirm and announce"}
            </Button>
          </>
        )}
      </Form>
    </Card>
  );
}
