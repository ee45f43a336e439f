import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Confirm,
  Dialog,
  DownloadLink,
  ErrorNotice,
  Form,
  formatDate,
  Loaded,
  Notice,
  Options,
  QuietButton,
  Select,
  Submit,
  Tag,
} from "../../ui";
import { dayName } from "../plan/words";
import { EligibilityTag } from "./EligibilityTag";

type Props = { drive: Schemas["OwnDrive"]; onClose: () => void };

const DRIVE = "/api/college/drives/{drive_id}";
const about = ({ id }: Props["drive"]) => ({ params: { path: { drive_id: id } } });

export function Drive({ drive }: Pick<Props, "drive">) {
  const [doing, setDoing] = useState<"reading" | "applying" | "withdrawing">();
  const onClose = () => setDoing(undefined);
  const aim = $api.useMutation("post", `${DRIVE}/target`);
  const withdraw = $api.useMutation("delete", `${DRIVE}/application`, { onSuccess: onClose });
  const { id, progress, offer, is_open, is_over } = drive;
  return (
    <li id={id} className="space-y-2 py-3 first:pt-0 last:pb-0">
      <h3 className="flex flex-wrap items-center gap-x-2 font-medium">
        {drive.role}
        {!(is_over || offer) && <EligibilityTag of={drive.eligibility} />}
        {(offer || progress) && <Tag tone={offer ? "good" : "info"}>{offer ?? progress}</Tag>}
      </h3>
      <p className="text-sm text-muted">
        {[
          dayName(drive.date),
          is_open ? `apply by ${dayName(drive.apply_by)}` : "applications closed",
          ...drive.rules,
        ].join(" · ")}
      </p>
      {!(is_over || offer) && drive.reasons.length > 0 && (
        <p className="text-sm">
          {drive.reasons.join(" ")}{" "}
          {drive.reasons[0]?.startsWith("Not on record") && (
            <>
              <Link className="link" to="/resume/read">
                Check what your resume says
              </Link>
              , or ask your placement office.
            </>
          )}
        </p>
      )}
      {drive.caution && <Notice tone="warn">{drive.caution}</Notice>}
      <ErrorNotice error={aim.error} />
      <div className="flex flex-wrap gap-2">
        {is_open && (
          <Button
            size="sm"
            variant={progress || drive.eligibility === "not_eligible" ? "secondary" : "primary"}
            onClick={() => setDoing("applying")}
          >
            {progress ? "Change the resume" : "Apply"}
          </Button>
        )}
        {progress && (
          <DownloadLink size="sm" href={`/api/college/drives/${id}/application`}>
            Resume as sent
          </DownloadLink>
        )}
        {drive.is_target && (
          <ButtonLink size="sm" to={`/gaps/${id}`}>
            Your gaps for it
          </ButtonLink>
        )}
        {!(is_over || (drive.is_target && drive.is_planned)) && (
          <Button size="sm" busy={aim.isPending} onClick={() => aim.mutate(about(drive))}>
            Add to my plan
          </Button>
        )}
        <QuietButton onClick={() => setDoing("reading")}>The posting</QuietButton>
        {progress && !offer && (
          <QuietButton onClick={() => setDoing("withdrawing")}>Withdraw</QuietButton>
        )}
      </div>
      {doing === "reading" && <Posting drive={drive} onClose={onClose} />}
      {doing === "applying" && <Apply drive={drive} onClose={onClose} />}
      {doing === "withdrawing" && (
        <Confirm
          title="Withdraw your application?"
          action="Withdraw it"
          request={withdraw}
          onConfirm={() => withdraw.mutate(about(drive))}
          onClose={onClose}
        >
          Staff lose your resume for it{is_open ? "." : ", and you cannot apply again."}
        </Confirm>
      )}
    </li>
  );
}

function Posting({ drive, onClose }: Props) {
  const query = $api.useQuery("get", `${DRIVE}/posting`, about(drive));
  return (
    <Dialog title={drive.role} onClose={onClose}>
      <Loaded query={query}>
        {({ text }) => <p className="text-sm whitespace-pre-wrap">{text}</p>}
      </Loaded>
    </Dialog>
  );
}

function Apply({ drive, onClose }: Props) {
  const shelf = $api.useQuery("get", "/api/resume-versions");
  const [chosen, setChosen] = useState<string>();
  const make = $api.useMutation("post", "/api/evolve-resume", {
    onSuccess: ({ id }) => setChosen(id),
  });
  const apply = $api.useMutation("put", `${DRIVE}/application`, { onSuccess: onClose });
  return (
    <Dialog title={`Apply to ${drive.role}`} onClose={onClose}>
      {drive.eligibility === "not_eligible" && (
        <Notice tone="warn">
          {drive.reasons.join(" ")} You may still apply. Staff will see this, and decide.
        </Notice>
      )}
      <Loaded query={shelf}>
        {({ has_resume, versions }) => {
          if (!has_resume)
            return (
              <ButtonLink variant="primary" to="/resume/read">
                Add your resume first
              </ButtonLink>
            );
          const own = versions.filter((version) => !version.left_from_sample);
          const usual =
            own.find(({ target_id }) => target_id === drive.id) ??
            own.find(({ target_id }) => !target_id);
          const version_id = chosen ?? (usual ?? own[0])?.id;
          return (
            <Form
              onSubmit={() => version_id && apply.mutate({ ...about(drive), body: { version_id } })}
            >
              {version_id && (
                <Select
                  label="Resume"
                  value={version_id}
                  hint="Staff get its PDF as it is now, and not what it was made for."
                  onChange={({ target }) => setChosen(target.value)}
                >
                  <Options
                    of={own.map((each) => [
                      each.id,
                      `${each.target_title ?? "General"}, version ${each.number} (${formatDate(each.created_at)})`,
                    ])}
                  />
                </Select>
              )}
              <ErrorNotice error={make.error} />
              <div className="flex flex-wrap gap-2">
                <Button
                  size="sm"
                  variant={version_id ? "secondary" : "primary"}
                  busy={make.isPending}
                  onClick={() =>
                    make.mutate({ body: { target_id: drive.is_target ? drive.id : null } })
                  }
                >
                  Make a resume for this drive
                </Button>
                {version_id && (
                  <DownloadLink size="sm" href={`/api/resume-versions/${version_id}/files/pdf`}>
                    Check the PDF
                  </DownloadLink>
                )}
              </div>
              {version_id && <Submit request={apply}>Send the application</Submit>}
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
