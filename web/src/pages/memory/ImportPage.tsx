import { useState } from "react";
import { $api, multipart, type Schemas } from "../../api/client";
import { Button, ButtonLink, Card, ErrorNotice, FileDrop, Loaded, Notice, Page } from "../../ui";

export default function ImportPage() {
  const [file, setFile] = useState<File>();
  const student = $api.useQuery("get", "/api/check-user");
  const load = $api.useMutation("post", "/api/import");
  return (
    <Page title="Import" lead="Bring your history from a file that you exported from Stepwell.">
      <div className="max-w-2xl space-y-4">
        {load.data ? (
          <Report {...load.data} />
        ) : (
          <Loaded query={student}>
            {({ is_new }) =>
              is_new ? (
                <Card className="space-y-4">
                  <FileDrop
                    label="Drop your export here"
                    hint="A file such as stepwell-2027-01-31.json, up to 64 MB"
                    file={file}
                    onFile={(chosen) => {
                      setFile(chosen);
                      load.reset();
                    }}
                  />
                  <ErrorNotice error={load.error} />
                  <Button
                    variant="primary"
                    busy={load.isPending}
                    disabled={!file}
                    onClick={() => load.mutate(multipart({ file }))}
                  >
                    Import it
                  </Button>
                </Card>
              ) : (
                <Notice>
                  This account already has a history, and an import needs an empty one. Sign out and
                  make a new account, or ask whoever runs this Stepwell to merge the file into this
                  one.
                </Notice>
              )
            }
          </Loaded>
        )}
      </div>
    </Page>
  );
}

function Report({ imported, skipped }: Schemas["ImportReport"]) {
  return (
    <div className="space-y-4" role="status">
      <Card title="Imported">
        <dl className="space-y-1 text-sm">
          {imported.map(({ what, count }) => (
            <div key={what} className="flex justify-between gap-4">
              <dt>{what}</dt>
              <dd className="font-medium tabular-nums">{count.toLocaleString()}</dd>
            </div>
          ))}
        </dl>
        {!imported.length && <p className="text-sm text-muted">The file has no history in it.</p>}
      </Card>
      {skipped.length > 0 && (
        <Card title="Not imported">
          <ul className="space-y-2 text-sm">
            {[...new Map(skipped.map((part) => [part.what + part.why, part]))].map(
              ([key, { what, why }]) => (
                <li key={key}>
                  <p className="font-medium">{what}</p>
                  <p className="text-muted">{why}</p>
                </li>
              ),
            )}
          </ul>
        </Card>
      )}
      <ButtonLink variant="primary" to="/">
        Go to Home
      </ButtonLink>
    </div>
  );
}
