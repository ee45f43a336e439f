import { Download } from "lucide-react";
import { useState } from "react";
import { $api, queryClient, type Schemas, visitorQuery } from "../../api/client";
import { Button, buttonClass, Card, Dialog, ErrorNotice, Input } from "../../ui";

export function YourData() {
  const [deleting, setDeleting] = useState(false);
  return (
    <Card title="Your data">
      <p className="mb-3 text-sm text-muted">
        The export is one JSON file. Another Stepwell, such as your college's, can import it.
      </p>
      <div className="flex flex-wrap gap-2">
        <a href="/api/export" download className={buttonClass()}>
          <Download aria-hidden /> Export everything
        </a>
        <Button variant="danger" onClick={() => setDeleting(true)}>
          Delete my account
        </Button>
      </div>
      {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Card>
  );
}

/** The browser keeps unsent drafts too. Other students may share it, so theirs stay. */
function dropDraftsOf(username?: string | null) {
  const marks = [JSON.stringify(username), `:${username}:`];
  for (const key of Object.keys(localStorage)) {
    if (marks.some((mark) => key.includes(mark))) localStorage.removeItem(key);
  }
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const [password, setPassword] = useState("");
  const remove = $api.useMutation("delete", "/api/account", {
    meta: { quiet: true },
    onSuccess: () => {
      dropDraftsOf(queryClient.getQueryData<Schemas["Visitor"]>(visitorQuery.queryKey)?.username);
      sessionStorage.clear();
      window.location.assign("/");
    },
  });
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          remove.mutate({ body: { password } });
        }}
      >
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
        <div className="flex flex-wrap gap-2">
          <Button type="submit" variant="danger" busy={remove.isPending}>
            Delete everything
          </Button>
          <Button onClick={onClose}>Keep my account</Button>
        </div>
      </form>
    </Dialog>
  );
}
