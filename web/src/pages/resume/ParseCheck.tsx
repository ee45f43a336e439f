import { TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, failedWith, messageOf, type Schemas } from "../../api/client";
import { Card, Disclosure, Loaded, Notice, Segmented } from "../../ui";
import { about, type Version } from "./version";

const FILES = { export: "This PDF", upload: "Your upload" };

export function ParseChecks({ version }: { version: Version }) {
  const [file, setFile] = useState<"export" | "upload">("export");
  const choice = <Segmented label="File" value={file} options={FILES} onChange={setFile} />;
  return (
    <Card title="What hiring software sees" actions={choice}>
      {file === "export" ? <ExportCheck version={version} /> : <OriginalCheck />}
    </Card>
  );
}

function ExportCheck({ version }: { version: Version }) {
  const path = "/api/resume-versions/{version_id}/parse-check";
  const check = $api.useQuery("get", path, about(version), { gcTime: 0 });
  return <Loaded query={check}>{(data) => <Findings check={data} />}</Loaded>;
}

export function OriginalCheck() {
  const check = $api.useQuery("get", "/api/resume-reading/parse-check");
  if (failedWith(check.error, 404)) {
    return <p className="text-sm text-muted">{messageOf(check.error)}</p>;
  }
  return <Loaded query={check}>{(data) => <Findings check={data} />}</Loaded>;
}

function Findings({ check }: { check: Schemas["ParseCheck"] }) {
  const fields = {
    Name: check.name,
    "E-mail": check.email,
    Phone: check.phone,
    Roles: check.roles.join("\n"),
    Schools: check.schools.join("\n"),
    Skills: check.skills.join(", "),
  };
  return (
    <div className="space-y-3 text-sm [overflow-wrap:anywhere]">
      {check.problems.length === 0 ? (
        <Notice tone="good">The file was read back with no problem found.</Notice>
      ) : (
        <ul aria-label="Problems" className="space-y-1.5 rounded-lg bg-warn-soft p-3 text-warn">
          {[...new Set(check.problems)].map((problem) => (
            <li key={problem} className="flex gap-2">
              <TriangleAlert className="mt-1 size-4 shrink-0" aria-hidden /> {problem}
            </li>
          ))}
        </ul>
      )}
      <dl className="grid grid-cols-[4.5rem_1fr] gap-x-3 gap-y-1.5">
        {Object.entries(fields).map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="whitespace-pre-line">
              {value || <i className="text-muted">None found</i>}
            </dd>
          </div>
        ))}
      </dl>
      <Disclosure summary="All of its text, in reading order">
        <p className="whitespace-pre-wrap rounded-lg bg-sunken p-3">{check.text}</p>
      </Disclosure>
      <p className="text-xs text-muted">
        This is Stepwell's own parser. Employers' systems differ, so there is no honest “ATS score”.
        To add what is missing,{" "}
        <Link to="/resume/read" className="link">
          correct your resume
        </Link>{" "}
        and evolve it.
      </p>
    </div>
  );
}
