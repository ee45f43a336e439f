import { keepPreviousData, useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { $api, api, saveReply } from "../../api/client";
import { Button, ErrorNotice, Notice, plural } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { LookChoices, Pages } from "./Pages";
import { about, describeOptions, useOptions, type Version } from "./version";

const FILES = [
  ["pdf", "PDF"],
  ["docx", "Word"],
  ["json", "JSON Resume"],
] as const;

const download = (version: Version, kind: (typeof FILES)[number][0]) =>
  saveReply(
    api.GET("/api/resume-versions/{version_id}/files/{kind}", {
      params: { path: { version_id: version.id, kind } },
      parseAs: "blob",
    }),
  );

export function Preview({ version, onExported }: { version: Version; onExported: () => void }) {
  const { options, change, saving } = useOptions(version);
  const preview = $api.useQuery(
    "get",
    "/api/resume-versions/{version_id}/preview",
    about(version),
    {
      placeholderData: keepPreviousData,
    },
  );
  const update = $api.useMutation("post", "/api/evolve-resume");
  const save = useMutation({
    mutationFn: (kind: (typeof FILES)[number][0]) => download(version, kind),
    onSuccess: onExported,
    meta: { quiet: true },
    // It waits its turn behind a change of template.
    scope: { id: version.id },
  });
  const pages = preview.isError ? [] : (preview.data?.pages ?? []);
  return (
    <div
      id="preview"
      className="flex min-w-0 scroll-mt-20 flex-col gap-3 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)]"
    >
      <LookChoices look={options} disabled={!version.is_latest} onChange={change} />
      {version.is_latest && version.outdated && (
        <Notice tone="warn">
          These files lack your latest changes.{" "}
          <Button
            size="sm"
            busy={update.isPending}
            onClick={() => update.mutate({ body: { target_id: version.target_id } })}
          >
            Bring them in
          </Button>
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {FILES.map(([kind, name]) => (
          <Button
            key={kind}
            size="sm"
            variant={kind === "pdf" ? "primary" : "secondary"}
            aria-label={`Download ${name}`}
            busy={save.isPending && save.variables === kind}
            onClick={() => save.mutate(kind)}
          >
            {kind === "pdf" && !save.isPending && <Download aria-hidden />}
            {kind === "pdf" ? "Download PDF" : name}
          </Button>
        ))}
        {pages.length > 0 && (
          <span className="ml-auto text-sm text-muted">{plural(pages.length, "page")}</span>
        )}
      </div>
      <SaveTrouble saving={saving} describe={describeOptions} />
      <ErrorNotice error={save.error ?? update.error ?? preview.error} />
      <Pages preview={preview} />
    </div>
  );
}
