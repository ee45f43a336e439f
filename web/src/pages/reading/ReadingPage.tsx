import { Check, Upload } from "lucide-react";
import { useState } from "react";
import { $api, multipart, type Schemas } from "../../api/client";
import {
  Button,
  Dialog,
  ErrorNotice,
  FileDrop,
  Loaded,
  Loading,
  Notice,
  Page,
  Segmented,
  timeAgo,
  useBack,
} from "../../ui";
import { Corrections, Suggestions } from "./Corrections";
import { entriesOf } from "./entry";
import { NewerValues, ReadAgain, WriteOne } from "./Notices";
import { Original } from "./Original";
import { PartCard } from "./PartCard";
import { BASICS, type Entry, PARTS } from "./parts";

const SIDES = { read: "What was read", file: "Your file" };

function ResumeUpload({ onDone }: { onDone?: () => void }) {
  const upload = $api.useMutation("post", "/api/resume-reading", { onSuccess: onDone });
  if (upload.isPending) return <Loading label="Reading your resume" />;
  return (
    <div className="space-y-3">
      <FileDrop
        label="Drop your resume here, or choose a file"
        hint="PDF, Word, text, Markdown, HTML or JSON Resume"
        onFile={(resume) => upload.mutate(multipart({ resume }))}
      />
      <ErrorNotice error={upload.error} />
    </div>
  );
}

function Reading({ review, resume }: { review: Schemas["ReadingReview"]; resume: Entry }) {
  const [side, setSide] = useState<"read" | "file">("read");
  const { original } = review;
  const shownOn = (wanted: string) => (side === wanted || !original ? "" : "max-lg:hidden");
  const doubt = original?.warnings.find(({ code }) => ["scanned", "unread_pages"].includes(code));
  return (
    <>
      <ReadAgain review={review} />
      <NewerValues review={review} />
      {doubt && <Notice tone="warn">{doubt.message}</Notice>}
      {original && (
        <div className="lg:hidden">
          <Segmented label="View" value={side} options={SIDES} onChange={setSide} />
        </div>
      )}
      <div className={`grid items-start gap-4 ${original ? "lg:grid-cols-2" : "max-w-3xl"}`}>
        <div className={`min-w-0 space-y-4 ${shownOn("read")}`}>
          {[BASICS, ...PARTS].map((part) => {
            const entries = entriesOf(resume, part);
            const unrecognised = part.key === "skills" ? review.unrecognised : [];
            if (part.rare && entries.length === 0) return null;
            const versions = review.entry_versions[part.key] ?? [];
            return <PartCard key={part.key} {...{ part, entries, versions, unrecognised }} />;
          })}
          {review.can_suggest && <Suggestions key={original?.id} />}
          <Corrections corrections={review.corrections} />
        </div>
        {original && (
          <div className={`min-w-0 lg:sticky lg:top-4 ${shownOn("file")}`}>
            <Original original={original} />
          </div>
        )}
      </div>
    </>
  );
}

export default function ReadingPage() {
  const query = $api.useQuery("get", "/api/resume-reading");
  const back = useBack("/resume");
  const [uploading, setUploading] = useState(false);
  const { resume, original, read_at } = query.data ?? {};
  const source = original && read_at ? `From ${original.filename}, ${timeAgo(read_at)}. ` : "";
  return (
    <Page
      width="wide"
      title="What Stepwell read"
      lead={
        resume
          ? `${source}Your matches and roadmap rest on this, so fix anything that is wrong.`
          : "Upload your resume to see what is read from it, and to correct it."
      }
      actions={
        resume && (
          <>
            <Button onClick={() => setUploading(true)}>
              <Upload aria-hidden /> Upload a new resume
            </Button>
            <Button variant="primary" onClick={back}>
              <Check aria-hidden /> Looks right
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(review) =>
          review.resume ? (
            <Reading review={review} resume={review.resume} />
          ) : (
            <>
              <ResumeUpload />
              <WriteOne />
            </>
          )
        }
      </Loaded>
      {uploading && (
        <Dialog title="Upload a new resume" onClose={() => setUploading(false)}>
          <p className="text-sm text-muted">
            It replaces this one. Your targets and progress are kept, and so are your corrections,
            except where it says something new.
          </p>
          <ResumeUpload onDone={() => setUploading(false)} />
        </Dialog>
      )}
    </Page>
  );
}
