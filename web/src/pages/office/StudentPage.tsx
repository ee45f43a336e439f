import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { $api, api } from "../../api/client";
import { Button, Confirm, Dialog, Form, Input, Loaded, Submit } from "../../ui";
import { SharedCard } from "../college/SharedCard";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { Export } from "./figures";

const STUDENT = "/api/cohorts/{cohort_id}/student";

export default function StudentPage() {
  const { path, home } = useCohort();
  const navigate = useNavigate();
  const params = { path, query: { username: useSearchParams()[0].get("username") ?? "" } };
  const [doing, setDoing] = useState<"linking" | "removing">();
  const stop = () => setDoing(undefined);
  const query = $api.useQuery("get", STUDENT, { params });
  const link = $api.useMutation("patch", STUDENT, { onSuccess: stop });
  const remove = $api.useMutation("delete", STUDENT, { onSuccess: () => navigate(home) });
  const resume = (drive_id: string) => (
    <Export
      ask={() =>
        api.GET("/api/cohorts/{cohort_id}/drives/{drive_id}/resume", {
          params: { ...params, path: { ...path, drive_id } },
          parseAs: "blob",
        })
      }
    >
      Resume
    </Export>
  );
  return (
    <Frame
      title={query.data?.name ?? "Student"}
      lead="The student sees this same card, and that you opened it."
      actions={
        query.data && (
          <>
            <Button onClick={() => setDoing("linking")}>Set the roll number</Button>
            <Button variant="danger" onClick={() => setDoing("removing")}>
              Remove
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>{(card) => <SharedCard card={card} resume={resume} />}</Loaded>
      {doing === "linking" && (
        <Dialog title="Which row of the roster is theirs?" onClose={stop}>
          <Form onSubmit={(field) => link.mutate({ params, body: { roll: field("roll") } })}>
            <Input
              label="Roll number"
              name="roll"
              defaultValue={query.data?.roll || query.data?.claimed_roll || ""}
              hint="They will be shown that row's marks. Leave it empty for none."
            />
            <Submit request={link}>Save</Submit>
          </Form>
        </Dialog>
      )}
      {doing === "removing" && (
        <Confirm
          title="Remove this student?"
          action="Remove them"
          decline="Keep them"
          request={remove}
          onConfirm={() => remove.mutate({ params })}
          onClose={stop}
        >
          Their applications are deleted. They can join again while they are on the roster or know
          the code.
        </Confirm>
      )}
    </Frame>
  );
}
