import { useMutation } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useState } from "react";
import { $api, api, saveFile } from "../../api/client";
import { dropAllKeptFor, signedInAs } from "../../api/unsent";
import { Button, ButtonLink, Card, Dialog, ErrorNotice, Form, Input } from "../../ui";

/** Not a plain link, which would fail in silence just when a student trusts it before deleting. */
async function saveExport() {
  const { data, error, response } = await api.GET("/api/export", { parseAs: "blob" });
  if (!data) throw error;
  saveFile(data, response.headers.get("Content-Disposition")?.split('"')[1] ?? "stepwell.json");
}

export function YourData() {
  const [deleting, setDeleting] = useState(false);
  const save = useMutation({ mutationFn: saveExport, meta: { quiet: true } });
  return (
    <Card title="Your data" className="space-y-3">
      <p className="text-sm text-muted">
        The export is one JSON file. You can import it into a new account, here or on another
        Stepwell such as your college's. A badge stands only where it was signed.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button busy={save.isPending} onClick={() => save.mutate()}>
          {!save.isPending && <Download aria-hidden />} Export everything
        </Button>
        <ButtonLink to="/memory/import">
          <Upload aria-hidden /> Import
        </ButtonLink>
        <Button variant="danger" onClick={() => setDeleting(true)}>
          Delete my account
        </Button>
      </div>
      <ErrorNotice error={save.error} />
      {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Card>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const [password, setPassword] = useState("");
  const remove = $api.useMutation("delete", "/api/account", {
    meta: { quiet: true },
    onSuccess: () => {
      dropAllKeptFor(signedInAs());
      sessionStorage.clear();
      window.location.assign("/");
    },
  });
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <Form onSubmit={() => remove.mutate({ body: { password } })}>
        <p className="text-sm">
          Your resume, code, interviews and every memory are erased, and links to your badges stop
          working. This cannot be undone, so export first if you may want any of it.
        </p>
        <Input
          label="Your password"
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        <ErrorNotice error={remove.error} />
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>Keep my account</Button>
          <Button type="submit" variant="danger" busy={remove.isPending}>
            Delete everything
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
