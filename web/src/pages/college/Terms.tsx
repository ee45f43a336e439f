import { Card } from "../../ui";

export function Terms({ staff }: { staff: string[] }) {
  return (
    <Card>
      <dl className="grid gap-4 text-sm md:grid-cols-3">
        <div>
          <dt className="font-semibold">Shared</dt>
          <dd>
            The card below, as it changes, with the resume that you choose for each of the college's
            drives. In assigned work, which questions you missed. In a supervised exam: how far you
            are, and what your browser counts. It is seen by {staff.join(", ")}, and any colleague
            whom they add.
          </dd>
        </div>
        <div>
          <dt className="font-semibold">Never shared</dt>
          <dd>
            Your code, hints, behaviour patterns and conversations. Your other targets and other
            applications. Your answers in an exam.
          </dd>
        </div>
        <div>
          <dt className="font-semibold">In your hands</dt>
          <dd>
            You can read a log of each view and export, and leave at once. A file that staff have
            exported stays with them, and after you leave, an offer stays in their totals without
            your name.
          </dd>
        </div>
      </dl>
    </Card>
  );
}
