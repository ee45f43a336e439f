import { Target } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { $api, api, queryClient, type Schemas } from "../../api/client";
import { useSave } from "../../api/saves";
import { useUnsent } from "../../api/unsent";
import {
  Button,
  ButtonLink,
  Card,
  Empty,
  Form,
  Input,
  Loaded,
  Notice,
  Options,
  Page,
  Select,
  TextArea,
} from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { NoResume, Views } from "../resume/Views";
import { Letter } from "./Letter";

type Kit = Schemas["ApplicationKit"];

export default function KitPage() {
  const shelf = $api.useQuery("get", "/api/resume-versions");
  const [address, setAddress] = useSearchParams();
  return (
    <Page
      title="Cover note and referral"
      lead="Two short messages, made only from what you can show. The reason has to be yours."
      width="wide"
    >
      <Views at="/resume/kit" />
      <Loaded query={shelf}>
        {({ has_resume, targets }) => {
          const target = targets.find(({ id }) => id === address.get("target")) ?? targets[0];
          if (!has_resume) return <NoResume>Both messages are made from it.</NoResume>;
          if (!target) {
            const add = (
              <ButtonLink to="/gaps/new" variant="primary">
                Add a posting
              </ButtonLink>
            );
            return (
              <Empty icon={Target} title="Which role is it for?" action={add}>
                A note that would suit any employer suits none, so start from a posting.
              </Empty>
            );
          }
          return (
            <>
              <Select
                label="Write them for"
                className="w-full sm:w-96"
                value={target.id}
                onChange={(event) => setAddress({ target: event.target.value })}
              >
                <Options of={targets.map(({ id, title }) => [id, title])} />
              </Select>
              <ForTarget key={target.id} id={target.id} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function ForTarget({ id }: { id: string }) {
  const kit = $api.useQuery("get", "/api/targets/{target_id}/kit", {
    params: { path: { target_id: id } },
  });
  const [name, setName] = useState("");
  const [link, setLink] = useState("");
  const fill = (text: string) =>
    text
      .replace("[their name]", (blank) => name.trim() || blank)
      .replace(
        /\[How you know[^\]]*\]/,
        (blank) => link.trim().replace(/([^.!?])$/, "$1.") || blank,
      );
  return (
    <Loaded query={kit}>
      {(data) => (
        <>
          <Reason id={id} kit={data} />
          {data.not_claimed.length > 0 && (
            <Notice>
              No bullet or badge of yours shows {data.not_claimed.join(", ")}, so neither message
              claims {data.not_claimed.length > 1 ? "them" : "it"}.
            </Notice>
          )}
          {data.notes.map((note) => (
            <Notice key={note} tone="warn">
              {note}
            </Notice>
          ))}
          <div className="grid items-start gap-6 lg:grid-cols-2">
            <Letter title="Cover note" paragraphs={data.cover_note} />
            <Letter title="Asking for a referral" paragraphs={data.referral} fill={fill}>
              <Input label="Their name" value={name} onChange={(x) => setName(x.target.value)} />
              <Input
                label="How do you know them?"
                hint="Such as: I am two years junior to you at college. Neither answer is stored."
                value={link}
                onChange={(x) => setLink(x.target.value)}
              />
            </Letter>
          </div>
        </>
      )}
    </Loaded>
  );
}

type Edit = { from: { copy: string; version: string }; words: string };

function Reason({ id, kit }: { id: string; kit: Kit }) {
  const [edit, setEdit] = useUnsent<Edit | null>(`reason:${id}`, null);
  const from = edit?.from ?? { copy: kit.reason, version: kit.reason_version };
  const saving = useSave<string>(
    (reason, over) =>
      api.PUT("/api/targets/{target_id}/kit/reason", {
        params: { path: { target_id: id } },
        body: { reason, version: over.version },
      }),
    {
      meta: { quiet: true },
      onSaved: () => queryClient.invalidateQueries().then(() => setEdit(null)),
    },
  );
  return (
    <Card>
      <Form onSubmit={(field) => saving.save(() => ({ from, mine: field("reason").trim() }))}>
        <TextArea
          label="Why do you want this role?"
          name="reason"
          hint="One or two sentences that are true of this employer only, such as: I use your app to pay my hostel fees, and want to see how it is built."
          rows={2}
          maxLength={600}
          value={edit?.words ?? kit.reason}
          onChange={({ target }) => setEdit({ from, words: target.value })}
        />
        <SaveTrouble saving={saving} describe={(reason) => [["Your reason", reason]]} />
        <Button
          type="submit"
          variant={edit || !kit.reason ? "primary" : "secondary"}
          busy={saving.isPending}
        >
          Use my reason
        </Button>
      </Form>
    </Card>
  );
}
