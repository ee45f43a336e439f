import type { Schemas } from "../../api/client";
import { Tag } from "../../ui";
import { Deadline } from "../jobs/Deadline";

type Standing = Pick<Schemas["TargetSummary"], "is_sample" | "closed" | "deadline">;

export function TargetTags({ target }: { target: Standing }) {
  return (
    <>
      {target.is_sample && <Tag tone="info">Sample</Tag>}
      {target.closed && <Tag tone="bad">Closed</Tag>}
      {target.deadline && !target.closed && <Deadline deadline={target.deadline} />}
    </>
  );
}
