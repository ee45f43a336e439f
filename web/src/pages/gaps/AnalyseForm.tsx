import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { $api, multipart, queryClient, type Schemas } from "../../api/client";
import { dropUnsent, useUnsent } from "../../api/unsent";
import { Button, Card, ErrorNotice, FileDrop, Form, Notice, Segmented, TextArea } from "../../ui";
import { WriteOne } from "../reading/Notices";

const UNSENT = "gap-posting";
const SOURCES = { paste: "Paste text", file: "Upload a file" };

export function AnalyseForm({ list }: { list: Schemas["TargetList"] }) {
  const { name, has_resume: hasResume } = list;
  const hasOwnResume = hasResume && !list.resume_is_sample;
  const navigate = useNavigate();
  const [resume, setResume] = useState<File | null>(null);
  const [replacing, setReplacing] = useState(false);
  const [source, setSource] = useState<"paste" | "file">("paste");
  const [text, setText] = useUnsent(UNSENT, "");
  const [file, setFile] = useState<File | null>(null);
  const [lacking, setLacking] = useState<string | null>(null);

  // The list must hold the new target before its address is opened.
  const open = async (report: Schemas["TargetReport"]) => {
    await queryClient.refetchQueries($api.queryOptions("get", "/api/targets"));
    navigate(`/gaps/${report.target_id}`);
  };
  const analyse = $api.useMutation("post", "/api/analyze-gap", {
    onSuccess: async (report) => {
      await open(report);
      dropUnsent(UNSENT);
    },
  });
  const sample = $api.useMutation("post", "/api/analyze-sample", { onSuccess: open });

  function submit() {
    const jd = source === "paste" ? text.trim() : file;
    sample.reset();
    analyse.reset();
    if (!resume && !hasResume) return setLacking("Add your resume first.");
    if (!jd) return setLacking("Add the posting: paste its text, or upload its file.");
    setLacking(null);
    analyse.mutate(multipart({ resume, jd }));
  }

  return (
    <Form onSubmit={submit} onChange={() => setLacking(null)}>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[2fr_3fr]">
        <Card title="1. Your resume">
          {hasOwnResume && !replacing ? (
            <div className="space-y-3">
              <p>
                Stepwell remembers {name ? <strong>{name}</strong> : "you"} and{" "}
                <Link to="/resume/read" className="link">
                  what it read in the resume
                </Link>
                , so there is nothing to upload.
              </p>
              <Button size="sm" onClick={() => setReplacing(true)}>
                Use a newer resume
              </Button>
            </div>
          ) : (
            <FileDrop
              label="Drop your resume here, or choose it"
              hint={
                list.resume_is_sample
                  ? "It replaces the sample resume"
                  : "PDF, Word, text or JSON Resume"
              }
              file={resume}
              onFile={setResume}
            />
          )}
          {!hasResume && <WriteOne />}
        </Card>
        <Card
          title="2. The posting"
          actions={
            <Segmented
              label="Posting source"
              value={source}
              options={SOURCES}
              onChange={setSource}
            />
          }
        >
          {source === "paste" ? (
            <TextArea
              label="Posting text"
              hint="Paste all of it, with the title on the first line. Blurb and benefits are left out for you."
              rows={10}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          ) : (
            <FileDrop
              label="Drop the posting here, or choose it"
              hint="PDF, Word, text or a saved web page"
              file={file}
              onFile={setFile}
            />
          )}
        </Card>
      </div>
      {lacking && <Notice tone="bad">{lacking}</Notice>}
      <ErrorNotice error={analyse.error ?? sample.error} />
      <div className="flex flex-wrap items-center gap-3">
        <Button
          type="submit"
          variant="primary"
          busy={analyse.isPending}
          disabled={sample.isPending}
        >
          Find my gaps
        </Button>
        <Button
          busy={sample.isPending}
          disabled={analyse.isPending}
          onClick={() => {
            setLacking(null);
            analyse.reset();
            sample.mutate({});
          }}
        >
          Try a sample
        </Button>
        <span className="text-sm text-muted">
          {hasOwnResume
            ? "The sample is a made-up posting, held against your own resume."
            : "The sample is a made-up student and posting. Your own resume replaces theirs later."}
        </span>
      </div>
    </Form>
  );
}
