import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, api, multipart } from "../../api/client";
import { Card, Checkbox, Confirm, Input, Loaded, Notice, QuietButton, roleOf } from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { SheetUpload, WHO } from "./SheetUpload";

const DRIVE = "/api/cohorts/{cohort_id}/drives/{drive_id}";
const CHOICES = {
  others_are_out: "Mark the other applicants who are still in it as not selected",
  makes_offers: "This is the last round: those who go through have an offer",
};

export default function ResultsPage() {
  const { path, id, home } = useCohort();
  const navigate = useNavigate();
  const params = { path: { ...path, drive_id: id } };
  const query = $api.useQuery("get", DRIVE, { params });
  const [named, setNamed] = useState("");
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const [removing, setRemoving] = useState<string>();
  const remove = $api.useMutation("delete", `${DRIVE}/results`, {
    onSuccess: () => setRemoving(undefined),
  });
  return (
    <Frame title="A round's results" lead={query.data && roleOf(query.data)}>
      <Loaded query={query}>
        {({ rounds }) => {
          const usual = `Round ${rounds.length + 1}`;
          const round = named || usual;
          const replaced = rounds.find((each) => each.toLowerCase() === round.toLowerCase());
          return (
            <>
              <Card className="space-y-4">
                <Input
                  label="Name of the round"
                  className="max-w-sm"
                  placeholder={usual}
                  maxLength={200}
                  hint="The first results close applications."
                  onChange={({ target }) => setNamed(target.value.trim())}
                />
                {replaced && (
                  <Notice>
                    This adds to the results of {replaced}. Anyone who is not in the file keeps
                    theirs.
                  </Notice>
                )}
                <SheetUpload
                  label="The company's list"
                  hint="Excel (.xlsx) or CSV: a shortlist, or a result for each student"
                  holds={{ ...WHO, result: "Result", pay: "Pay" }}
                  options={chosen}
                  send={(file, options) =>
                    api.POST(`${DRIVE}/results`, {
                      params,
                      ...multipart({ file, options: JSON.stringify({ ...options, round }) }),
                    })
                  }
                  onApplied={() => navigate(`${home}/drives/${id}`)}
                >
                  {Object.entries(CHOICES).map(([name, label]) => (
                    <Checkbox
                      key={name}
                      label={label}
                      checked={!!chosen[name]}
                      onChange={({ target }) => setChosen({ ...chosen, [name]: target.checked })}
                    />
                  ))}
                </SheetUpload>
              </Card>
              {rounds.length > 0 && (
                <Card title="Rounds so far">
                  {rounds.map((round) => (
                    <p key={round} className="flex items-center justify-between gap-2">
                      {round}
                      <QuietButton
                        aria-label={`Remove ${round}`}
                        onClick={() => setRemoving(round)}
                      >
                        Remove
                      </QuietButton>
                    </p>
                  ))}
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
      {removing && (
        <Confirm
          title={`Remove ${removing}?`}
          action="Remove its results"
          request={remove}
          onConfirm={() => remove.mutate({ params: { ...params, query: { round: removing } } })}
          onClose={() => setRemoving(undefined)}
        >
          Offers stay. Withdraw those on the drive's page.
        </Confirm>
      )}
    </Frame>
  );
}
