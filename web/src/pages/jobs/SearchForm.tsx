import { Search, SlidersHorizontal } from "lucide-react";
import { useRef, useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import { merge } from "../../api/merge";
import { useSave } from "../../api/saves";
import { Button, Card, ErrorNotice, Form, Input, Options, QuietButton, Select } from "../../ui";
import { type Described, SaveTrouble } from "../../ui/TwoCopies";
import { QueriesDialog } from "./QueriesDialog";

type Preferences = Schemas["JobPreferences"];

const WORKING = { either: "On site or remote", remote: "Remote only", on_site: "On site only" };

const describe = (copy: Preferences): Described => [
  ["Places", copy.places],
  ["Working", WORKING[copy.remote]],
  ["Roles", copy.roles.join(", ")],
  ["Web searches", copy.queries.join("\n")],
];

export function SearchForm({ results }: { results: Schemas["JobResults"] }) {
  const { home } = results;
  const [query, setQuery] = useState(results.query);
  const [preferences, setPreferences] = useState(results.preferences);
  const { places, remote } = preferences;
  // A save reads this when its turn comes, which may be several renders later.
  const edit = useRef({
    from: { copy: preferences, version: results.preferences_version },
    mine: preferences,
  });
  const change = (changes: Partial<Preferences>) => {
    edit.current.mine = { ...edit.current.mine, ...changes };
    setPreferences(edit.current.mine);
  };
  const setPlaces = (typed: string) => change({ places: typed });
  const [editing, setEditing] = useState(false);
  const search = $api.useMutation("post", "/api/search-jobs");
  const save = useSave<Preferences>(
    (copy, { version }) => api.PUT("/api/job-preferences", { body: { ...copy, version } }),
    {
      meta: { quiet: true },
      onSaved(saved, sent) {
        edit.current.from = saved;
        // What was typed while it was on its way stays.
        change(merge([sent], edit.current.mine, saved.copy, "mine"));
        search.mutate({ body: { query } });
      },
    },
  );
  const run = (changes: Partial<Preferences> = {}) => {
    change(changes);
    save.save(() => ({ ...edit.current }));
  };
  return (
    <Card className="space-y-3">
      <Form
        className="grid items-end gap-3 sm:grid-cols-2 lg:grid-cols-[1.2fr_1fr_auto_auto]"
        onSubmit={() => run()}
      >
        <Input
          label="Role or skill"
          placeholder="Anything that fits me"
          maxLength={200}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Input
          label="Places"
          placeholder="Anywhere"
          maxLength={200}
          value={places}
          onChange={({ target }) => setPlaces(target.value)}
        />
        <Select
          label="Working"
          className="[&_select]:h-10.5"
          value={remote}
          onChange={({ target }) => change({ remote: target.value as Preferences["remote"] })}
        >
          <Options of={Object.entries(WORKING)} />
        </Select>
        <Button
          type="submit"
          variant="primary"
          className="h-10.5"
          busy={save.isPending || search.isPending}
        >
          <Search aria-hidden /> Search
        </Button>
      </Form>
      <div className="flex flex-wrap items-center justify-between gap-x-4 text-sm text-muted">
        <p>
          {home && !places ? (
            <button type="button" className="link" onClick={() => setPlaces(home)}>
              Look in {home}
            </button>
          ) : (
            "Separate cities or countries with commas. They are remembered."
          )}
        </p>
        <a href="#add-posting" className="link xl:hidden">
          Paste a posting
        </a>
        <QuietButton onClick={() => setEditing(true)}>
          <SlidersHorizontal aria-hidden /> Roles and queries
        </QuietButton>
      </div>
      <SaveTrouble saving={save} describe={describe} />
      <ErrorNotice error={search.error} />
      {editing && (
        <QueriesDialog
          preferences={preferences}
          onClose={() => setEditing(false)}
          onSave={(changes) => {
            setEditing(false);
            run(changes);
          }}
        />
      )}
    </Card>
  );
}
