import { Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { QuietButton } from "../../ui";
import { type Details, DetailsDialog } from "../gaps/DetailsDialog";

export function EditPosting({ id, ...held }: { id: string; details: Details; version: string }) {
  const [open, setOpen] = useState(false);
  const params = { path: { job_id: id } };
  return (
    <>
      <QuietButton onClick={() => setOpen(true)}>
        <Pencil aria-hidden /> Edit details
      </QuietButton>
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
