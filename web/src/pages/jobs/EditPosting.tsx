import { Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { Button } from "../../ui";
import { type Details, DetailsDialog } from "../gaps/DetailsDialog";

export function EditPosting({ id, ...held }: { id: string; details: Details; version: string }) {
  const [open, setOpen] = useState(false);
  const params = { path: { job_id: id } };
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
        <Pencil aria-hidden /> Edit details
      </Button>
      {open && (
        <DetailsDialog
          {...held}
          send={(body) => api.PATCH("/api/jobs/{job_id}", { params, body })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
