import type { Schemas } from "../../api/client";
import { dropUnsent, useUnsent } from "../../api/unsent";
import { Card, Disclosure, ExternalLink, Form, Submit, TextArea } from "../../ui";
import { JobLinks } from "./LearnNext";
import { useAddPosting } from "./useAddPosting";

const UNSENT = "job-posting";

export function AddPosting({ results }: { results: Schemas["JobResults"] }) {
  const [posting, setPosting] = useUnsent(UNSENT, "");
  const add = useAddPosting(() => dropUnsent(UNSENT));
  return (
    <Card title="Found one elsewhere?" className="space-y-3">
      <Form
        id="add-posting"
        className="scroll-mt-32 space-y-2"
        onSubmit={() => add.mutate({ body: { posting } })}
      >
        <TextArea
          label="Paste its text or its address"
          required
          rows={3}
          value={posting}
          onChange={({ target }) => setPosting(target.value)}
        />
        <Submit request={add} variant="secondary" className="w-full">
          See how I match
        </Submit>
      </Form>
      <div className="text-sm">
        <p className="text-muted">Run this search on:</p>
        <p className="flex flex-wrap gap-x-3">
          {results.site_links.map(({ site, url }) => (
            <ExternalLink key={site} href={url}>
              {site}
            </ExternalLink>
          ))}
        </p>
      </div>
      {results.added.length > 0 && (
        <Disclosure summary={`Added by you (${results.added.length})`}>
          <JobLinks jobs={results.added} className="space-y-1" />
        </Disclosure>
      )}
    </Card>
  );
}
