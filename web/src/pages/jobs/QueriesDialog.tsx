import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Dialog, Form, Input, Loaded, MadeBy, Notice, Tag, TextArea } from "../../ui";

const MOST_QUERIES = 3;

type Changes = Pick<Schemas["JobPreferences"], "roles" | "queries">;

function split(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function QueriesDialog({
  preferences,
  onSave,
  onClose,
}: {
  preferences: Schemas["JobPreferences"];
  onSave: (changes: Changes) => void;
  onClose: () => void;
}) {
  const written = $api.useQuery("get", "/api/job-queries");
  const [roles, setRoles] = useState(preferences.roles.join(", "));
  // Until the student types, the queries stay Stepwell's, and keep up with their skills.
  const [edited, setEdited] = useState<string | null>(null);
  const queries = edited === null ? preferences.queries : split(edited, "\n");
  return (
    <Dialog title="Roles and queries" onClose={onClose}>
      <Form onSubmit={() => onSave({ roles: split(roles, ","), queries })}>
        <Input
          label="Roles that you want"
          hint="Such as: backend developer, data analyst. They rank higher. With none, Stepwell goes by your targets and skills."
          maxLength={200}
          value={roles}
          onChange={({ target }) => setRoles(target.value)}
        />
        <Loaded query={written}>
          {(data) => (
            <div className="space-y-2">
              <TextArea
                label="Web searches"
                hint="Up to three, one a line, used when you search with no words. Your places are added to each. Empty the box to let Stepwell write them again."
                rows={3}
                maxLength={600}
                value={edited ?? data.queries.join("\n")}
                onChange={({ target }) => setEdited(target.value)}
              />
              {edited !== null || data.made_by === "student" ? (
                <Tag>Written by you</Tag>
              ) : (
                <MadeBy by={data.made_by} />
              )}
              {data.message && <p className="text-xs text-muted">{data.message}</p>}
              {!data.web_search_on && (
                <Notice>
                  Web search is off, so these are not sent anywhere. It needs a Serper key.
                </Notice>
              )}
            </div>
          )}
        </Loaded>
        {queries.length > MOST_QUERIES && <Notice tone="bad">Keep three searches at most.</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={queries.length > MOST_QUERIES}>
            Save and search
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
