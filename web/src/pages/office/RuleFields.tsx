import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Checkbox, type Fields, Input, Quote } from "../../ui";
import { numberIn } from "./cohort";

type Reading = Schemas["DriveReading"];
type Rules = Reading["rules"];

const MARKS = { cgpa: "Degree", class_x: "Class X", class_xii: "Class XII" } as const;
const DECIMAL = { type: "number", step: "any", min: 0.01 } as const;

export function policyIn(field: Fields) {
  return {
    most_offers: numberIn(field("most_offers")),
    unless_pay_times: numberIn(field("unless_pay_times")),
  };
}

export function rulesIn(field: Fields, { rules, branches }: Reading): Rules {
  const cutoff = (name: keyof typeof MARKS) => ({
    points: numberIn(field(`${name}.points`)),
    out_of: rules[name].out_of,
    percent: numberIn(field(`${name}.percent`)),
  });
  const named = field("every_branch") ? [] : Object.keys(branches);
  return {
    branches: field("other_branches") ? [] : named.filter((name) => field(`branch.${name}`)),
    barred: named.filter((name) => !field(`branch.${name}`)),
    earliest_year: numberIn(field("earliest_year")),
    latest_year: numberIn(field("latest_year")),
    cgpa: cutoff("cgpa"),
    class_x: cutoff("class_x"),
    class_xii: cutoff("class_xii"),
    most_backlogs: numberIn(field("most_backlogs")),
    counts_cleared: !!field("counts_cleared"),
    offers: policyIn(field),
  };
}

export function PolicyFields({ policy }: { policy: Schemas["OfferPolicy"] }) {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Input
        type="number"
        min={1}
        max={20}
        label="Offers after which a student stops"
        hint="1 is “one student, one job”. Empty for no limit."
        name="most_offers"
        defaultValue={policy.most_offers ?? ""}
      />
      <Input
        {...DECIMAL}
        min={1}
        max={20}
        label="Unless the pay is this many times their best"
        hint="Such as 1.5. Empty for no exception."
        name="unless_pay_times"
        defaultValue={policy.unless_pay_times ?? ""}
      />
    </div>
  );
}

/** Each rule, under the line that it was read from. An empty field is no rule. */
export function RuleFields({ reading: { rules, quotes, branches } }: { reading: Reading }) {
  const [every, setEvery] = useState(rules.branches.length + rules.barred.length === 0);
  const group = (title: string, topic: string, fields: React.ReactNode) => (
    <fieldset key={topic} className="min-w-0 space-y-2 border-t pt-2">
      <legend className="pr-2 font-semibold">{title}</legend>
      {quotes[topic] && <Quote>{quotes[topic]}</Quote>}
      {fields}
    </fieldset>
  );
  const year = { type: "number", min: 1990, max: 2200 };
  return (
    <>
      {group(
        "Branches",
        "degree",
        <>
          <Checkbox
            name="every_branch"
            label="Every branch"
            checked={every}
            onChange={({ target }) => setEvery(target.checked)}
          />
          <div hidden={every} className="grid gap-x-3 sm:grid-cols-2">
            {Object.entries(branches).map(([name, isTaken]) => (
              <Checkbox key={name} name={`branch.${name}`} label={name} defaultChecked={isTaken} />
            ))}
            <Checkbox
              name="other_branches"
              label="Any branch that is not listed here"
              defaultChecked={!every && rules.branches.length === 0}
            />
          </div>
        </>,
      )}
      {group(
        "Year of passing",
        "graduation_year",
        <div className="grid grid-cols-2 gap-3">
          <Input
            {...year}
            label="From"
            name="earliest_year"
            defaultValue={rules.earliest_year ?? ""}
          />
          <Input {...year} label="To" name="latest_year" defaultValue={rules.latest_year ?? ""} />
        </div>,
      )}
      <p className="text-sm text-muted">
        Marks are never converted. Give both forms of a cut-off, or a student whose mark is in the
        other form is unknown.
      </p>
      {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((name) =>
        group(
          MARKS[name],
          name,
          <div className="grid grid-cols-2 items-end gap-3">
            <Input
              {...DECIMAL}
              max={rules[name].out_of}
              label={`Least CGPA, of ${rules[name].out_of}`}
              name={`${name}.points`}
              defaultValue={rules[name].points ?? ""}
            />
            <Input
              {...DECIMAL}
              max={100}
              label="Or least percentage"
              name={`${name}.percent`}
              defaultValue={rules[name].percent ?? ""}
            />
          </div>,
        ),
      )}
      {group(
        "Backlogs",
        "backlogs",
        <>
          <Input
            type="number"
            min={0}
            max={99}
            label="Most allowed"
            name="most_backlogs"
            defaultValue={rules.most_backlogs ?? ""}
          />
          <Checkbox
            name="counts_cleared"
            label="Cleared ones count too"
            defaultChecked={rules.counts_cleared}
          />
        </>,
      )}
      {group("Offer policy", "offers", <PolicyFields policy={rules.offers} />)}
    </>
  );
}
