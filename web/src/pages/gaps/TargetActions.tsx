import { FilePenLine, FileText, Mail, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, api, type Schemas } from "../../api/client";
import { ButtonLink, Confirm, Dialog, ExternalLink, Loaded, QuietButton } from "../../ui";
import { DetailsDialog } from "./DetailsDialog";
import { titleOf } from "./TargetList";

type Props = { report: Schemas["TargetReport"] };
type DialogProps = Props & { onClose: () => void };

export function TargetActions({ report }: Props) {
  const [open, setOpen] = useState<"text" | "details" | "remove" | null>(null);
  const close = () => setOpen(null);
  return (
    <div className="flex flex-wrap gap-1">
      <QuietButton onClick={() => setOpen("text")}>
        <FileText aria-hidden /> Read the posting
      </QuietButton>
      <QuietButton onClick={() => setOpen("details")}>
        <Pencil aria-hidden /> Edit details
      </QuietButton>
      <ButtonLink variant="ghost" size="sm" to={`/resume?target=${report.target_id}`}>
        <FilePenLine aria-hidden /> Tailor my resume
      </ButtonLink>
      <ButtonLink variant="ghost" size="sm" to={`/resume/kit?target=${report.target_id}`}>
        <Mail aria-hidden /> Cover note
      </ButtonLink>
      <QuietButton onClick={() => setOpen("remove")}>
        <Trash2 aria-hidden /> Remove
      </QuietButton>
      {open === "text" && <PostingText report={report} onClose={close} />}
      {open === "details" && <EditDetails report={report} onClose={close} />}
      {open === "remove" && <ConfirmRemoval report={report} onClose={close} />}
    </div>
  );
}

function PostingText({ report, onClose }: DialogProps) {
  const posting = $api.useQuery("get", "/api/targets/{target_id}/text", {
    params: { path: { target_id: report.target_id } },
  });
  return (
    <Dialog title={titleOf(report)} onClose={onClose}>
      {report.url && <ExternalLink href={report.url}>Open the listing</ExternalLink>}
      <Loaded query={posting}>
        {({ text }) => <p className="whitespace-pre-wrap text-sm">{text}</p>}
      </Loaded>
    </Dialog>
  );
}

function EditDetails({ report, onClose }: DialogProps) {
  const params = { path: { target_id: report.target_id } };
  return (
    <DetailsDialog
      details={report}
      version={report.details_version}
      send={(body) => api.PATCH("/api/targets/{target_id}", { params, body })}
      onClose={onClose}
    />
  );
}

function ConfirmRemoval({ report, onClose }: DialogProps) {
  const navigate = useNavigate();
  const remove = $api.useMutation("delete", "/api/targets/{target_id}", {
    onSuccess: () => navigate("/gaps", { replace: true }),
  });
  return (
    <Confirm
      title="Remove this target?"
      action="Remove target"
      request={remove}
      onConfirm={() => remove.mutate({ params: { path: { target_id: report.target_id } } })}
      onClose={onClose}
    >
      Its gaps leave your roadmap, unless another target asks for them or you have begun them. Your
      resume, practice and badges stay.
    </Confirm>
  );
}
