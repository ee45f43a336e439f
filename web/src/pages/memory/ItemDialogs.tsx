import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Dialog,
  Disclosure,
  ErrorNotice,
  Form,
  formatDate,
  Loaded,
  Notice,
  plural,
  Quote,
  Submit,
  TextArea,
} from "../../ui";

type Props = { item: Schemas["MemoryItem"]; onClose: () => void };

const addressOf = (item: Props["item"]) => ({ params: { path: { item_id: item.id } } });
const labelOf = (field: string) =>
  field.charAt(0).toUpperCase() + field.slice(1).replaceAll("_", " ");

export function DetailsDialog({ item, onClose }: Props) {
  const stored = $api.useQuery("get", "/api/memory/{item_id}", addressOf(item));
  return (
    <Dialog title={item.label} onClose={onClose}>
      <Quote>{item.sentence}</Quote>
      <dl className="space-y-2 text-sm">
        <dt className="font-medium">Used for</dt>
        {item.shapes_profile && <dd className="text-muted">your profile</dd>}
        {!item.shapes_profile && !item.uses.length && <dd className="text-muted">Nothing yet.</dd>}
        {item.uses.map((use) => (
          <dd key={use.used_for} className="text-muted">
            {use.used_for}, on {formatDate(use.at)}
          </dd>
        ))}
      </dl>
      <Disclosure summary="Everything that is stored">
        <Loaded query={stored}>
          {(data) => (
            <dl className="space-y-1 text-sm">
              {Object.entries(data).map(([field, value]) => (
                <div key={field}>
                  <dt className="font-medium">{labelOf(field)}</dt>
                  <dd className="whitespace-pre-wrap font-mono text-xs text-muted">
                    {typeof value === "string" ? value : JSON.stringify(value, null, 2)}
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </Loaded>
      </Disclosure>
    </Dialog>
  );
}

export function CorrectDialog({ item, onClose }: Props) {
  const [changes, setChanges] = useState(item.correctable);
  const correct = $api.useMutation("patch", "/api/memory/{item_id}", { onSuccess: onClose });
  return (
    <Dialog title="Correct this item" onClose={onClose}>
      <Form onSubmit={() => correct.mutate({ ...addressOf(item), body: { changes } })}>
        {Object.entries(changes).map(([field, value]) => (
          <TextArea
            key={field}
            label={labelOf(field)}
            rows={(item.correctable[field]?.length ?? 0) > 60 ? 4 : 1}
            maxLength={4000}
            value={value}
            onChange={(event) => setChanges({ ...changes, [field]: event.target.value })}
          />
        ))}
        <Submit request={correct}>Save correction</Submit>
      </Form>
    </Dialog>
  );
}

function Losses({ warnings, items, item_count }: Schemas["Losses"]) {
  if (!warnings.length && !item_count) return null;
  return (
    <Notice tone="warn">
      <div className="space-y-2">
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
        {item_count > 0 && (
          <>
            <p className="font-medium">It takes {plural(item_count, "other item")} with it:</p>
            <ul className="list-disc space-y-1 pl-5">
              {items.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Notice>
  );
}

export function ForgetDialog({ item, onClose }: Props) {
  const losses = $api.useQuery("get", "/api/memory/{item_id}/losses", addressOf(item), {
    gcTime: 0,
  });
  const forget = $api.useMutation("delete", "/api/memory/{item_id}", { onSuccess: onClose });
  return (
    <Dialog title="Forget this item?" onClose={onClose}>
      <Quote>{item.sentence}</Quote>
      <p className="text-sm">
        It is erased for good
        {item.shapes_profile && ", and your profile is worked out again without it"}.
      </p>
      {!forget.isSuccess && <Loaded query={losses}>{(found) => <Losses {...found} />}</Loaded>}
      <ErrorNotice error={forget.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>Keep it</Button>
        <Button
          variant="danger"
          busy={forget.isPending}
          disabled={!losses.data}
          onClick={() => forget.mutate(addressOf(item))}
        >
          Forget it
        </Button>
      </div>
    </Dialog>
  );
}
