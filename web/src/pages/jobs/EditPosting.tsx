import { Pencil } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button } from "../../ui";
import { DetailsDialog } from "../gaps/DetailsDialog";

type Props = { id: string; details: Schemas["DetailsChange"] };

export function EditPosting(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
        <Pencil aria-hidden /> Edit details
      </Button>
      {open && <Editor {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Editor({ id, details, onClose }: Props & { onClose: () => void }) {
  const edit = $api.useMutation("patch", "/api/jobs/{job_id}", { onSuccess: onClose });
  return (
    <DetailsDialog
      details={details}
      request={edit}
      onSave={(body) => edit.mutate({ params: { path: { job_id: id } }, body })}
      onClose={onClose}
    />
  );
}
