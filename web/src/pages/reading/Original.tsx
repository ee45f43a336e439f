import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Card, Disclosure, DownloadLink, plural, Segmented } from "../../ui";

const ADDRESS = "/api/resume-reading/original";
const VIEWS = { pages: "Pages", text: "Text" };

export function Original({ original }: { original: Schemas["OriginalResume"] }) {
  const [view, setView] = useState<"pages" | "text">("pages");
  const { id, filename, pictures, text, warnings } = original;
  const pages = Array.from({ length: view === "pages" ? pictures : 0 }, (_, index) => index + 1);
  const actions = (
    <div className="flex items-center gap-2">
      {pictures > 0 && <Segmented label="Show" value={view} options={VIEWS} onChange={setView} />}
      <DownloadLink variant="ghost" size="sm" href={ADDRESS}>
        Download
      </DownloadLink>
    </div>
  );
  return (
    <Card
      title="Your file"
      actions={actions}
      className="flex flex-col lg:max-h-[calc(100dvh-2rem)]"
    >
      {warnings.length > 0 && (
        <div className="mb-2">
          <Disclosure
            summary={`${plural(warnings.length, "thing")} that hiring software may trip on`}
          >
            <ul className="ml-4 list-disc space-y-1">
              {warnings.map(({ code, message }) => (
                <li key={code}>{message}</li>
              ))}
            </ul>
          </Disclosure>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section tabIndex={0} aria-label={filename} className="min-h-0 space-y-3 overflow-y-auto">
        {pages.map((page) => (
          <img
            key={page}
            src={`${ADDRESS}/pages/${page}?file=${id}`}
            alt={`Page ${page} of ${filename}`}
            loading="lazy"
            width={1200}
            height={1600}
            className="h-auto w-full rounded-lg border bg-sunken"
          />
        ))}
        {pages.length === 0 && (
          <p className="whitespace-pre-wrap rounded-lg bg-sunken p-3 text-sm [overflow-wrap:anywhere]">
            {text}
          </p>
        )}
      </section>
    </Card>
  );
}
