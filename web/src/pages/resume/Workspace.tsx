import { keepPreviousData } from "@tanstack/react-query";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Loaded, Notice, Segmented } from "../../ui";
import { Changes } from "./Changes";
import { Match } from "./Match";
import { ParseChecks } from "./ParseCheck";
import { Preview } from "./Preview";
import { Versions } from "./Versions";
import { about } from "./version";
import { Wording } from "./Wording";

type Tab = "changes" | "wording" | "check" | "versions";
type Props = {
  id: string;
  versions: Schemas["ResumeVersionSummary"][];
  onShow: (version?: string) => void;
};

function Counted({ label, count }: { label: string; count: number }) {
  return (
    <>
      {label}
      {count > 0 && <span className="ml-1.5 tabular-nums text-muted">{count}</span>}
    </>
  );
}

export function Workspace({ id, versions, onShow }: Props) {
  const [tab, setTab] = useState<Tab>("changes");
  const query = $api.useQuery("get", "/api/resume-versions/{version_id}", about({ id }), {
    placeholderData: keepPreviousData,
  });
  const history = <Versions shown={id} versions={versions} onShow={onShow} />;
  return (
    <>
      <Loaded query={query}>
        {(version) => {
          const advised = version.lines.filter((line) => line.advice.length > 0).length;
          const tabs = {
            changes: <Counted label="Changes" count={version.changes.length} />,
            wording: <Counted label="Advice" count={advised} />,
            check: "Parse check",
            versions: "Versions",
          };
          return (
            <div className="grid items-start gap-6 lg:grid-cols-2" inert={query.isPlaceholderData}>
              <div className="min-w-0 space-y-4 max-sm:[&>fieldset]:flex max-sm:[&>fieldset>button]:grow max-sm:[&>fieldset>button]:px-0.5 max-sm:[&>fieldset>button]:text-[0.8125rem]">
                {!version.is_latest && (
                  <Notice tone="warn">
                    This is version {version.number}, an earlier one. To change it, restore it under
                    Versions.
                  </Notice>
                )}
                {version.is_latest && version.outdated && (
                  <Notice>
                    Your resume, proof or target has changed since this version. Evolve it again to
                    catch up; your decisions carry over.
                  </Notice>
                )}
                <Match version={version} />
                <Segmented label="Review" value={tab} options={tabs} onChange={setTab} />
                {tab === "changes" && (
                  <Changes key={version.id} version={version} onAdvice={() => setTab("wording")} />
                )}
                {tab === "wording" && <Wording key={version.id} version={version} />}
                {tab === "check" && <ParseChecks version={version} />}
                {tab === "versions" && history}
              </div>
              <Preview version={version} onExported={() => setTab("check")} />
            </div>
          );
        }}
      </Loaded>
      {query.isError && !query.data && history}
    </>
  );
}
