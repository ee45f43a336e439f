import { keepPreviousData, useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { $api, api, saveFile } from "../../api/client";
import { Button, ErrorNotice, Loading, Notice, plural, Segmented } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { about, describeOptions, useOptions, type Version } from "./version";

const TEMPLATES = { modern: "Modern", classic: "Classic", technical: "Technical" };
const PAPERS = { a4: "A4", letter: "Letter" };
const FILES = [
  ["pdf", "PDF"],
  ["docx", "Word"],
  ["json", "JSON Resume"],
] as const;

/** Fetched, not linked, so that a refusal is shown on the page and not saved as the file. */
async function download(version: Version, kind: (typeof FILES)[number][0]) {
  const { data, error, response } = await api.GET(
    "/api/resume-versions/{version_id}/files/{kind}",
    { params: { path: { version_id: version.id, kind } }, parseAs: "blob" },
  );
  if (!data) throw error;
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  saveFile(data, decodeURIComponent(name));
}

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
  const save = useMutation({
    mutationFn: (kind: (typeof FILES)[number][0]) => download(version, kind),
    onSuccess: onExported,
    meta: { quiet: true },
    // It waits its turn behind a change of template.
    scope: { id: version.id },
  });
  const pictures = preview.isError ? [] : (preview.data?.pages ?? []);
  const pages = pictures.map((picture, index) => ({ picture, number: index + 1 }));
  return (
    <div
      id="preview"
      className="flex min-w-0 scroll-mt-20 flex-col gap-3 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)]"
    >
      <fieldset
        disabled={!version.is_latest}
        className="flex flex-wrap justify-between gap-2 disabled:opacity-60"
      >
        <Segmented
          label="Template"
          value={options.template ?? "modern"}
          options={TEMPLATES}
          onChange={(template) => change({ template })}
        />
        <Segmented
          label="Paper"
          value={options.paper ?? "a4"}
          options={PAPERS}
          onChange={(paper) => change({ paper })}
        />
      </fieldset>
      {version.is_latest && version.outdated && (
        <Notice tone="warn">These files lack your latest changes, until you evolve again.</Notice>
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
      <ErrorNotice error={save.error ?? preview.error} />
      {preview.isPending && <Loading label="Typesetting" />}
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Preview"
        aria-busy={preview.isFetching}
        className="min-h-0 space-y-3 overflow-y-auto transition-opacity aria-busy:opacity-70"
      >
        {pages.map(({ picture, number }) => (
          <img
            key={number}
            src={picture}
            alt={`Page ${number} of your resume`}
            className="w-full rounded-lg border"
          />
        ))}
      </section>
    </div>
  );
}
