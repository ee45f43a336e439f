import { Search, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, ErrorNotice, Input, Select } from "../../ui";
import { QueriesDialog } from "./QueriesDialog";

type Preferences = Schemas["JobPreferences"];

export function SearchForm({ results }: { results: Schemas["JobResults"] }) {
  const { preferences, home } = results;
  const [query, setQuery] = useState(results.query);
  const [places, setPlaces] = useState(preferences.places);
  const [remote, setRemote] = useState(preferences.remote);
  const [editing, setEditing] = useState(false);
  const search = $api.useMutation("post", "/api/search-jobs");
  const save = $api.useMutation("put", "/api/job-preferences", {
    meta: { quiet: true },
    onSuccess: () => search.mutate({ body: { query } }),
  });
  const run = (changes: Partial<Preferences> = {}) =>
    save.mutate({ body: { ...preferences, places, remote, ...changes } });
  return (
    <Card className="space-y-3">
      <form
        className="grid items-end gap-3 sm:grid-cols-2 lg:grid-cols-[1.2fr_1fr_auto_auto]"
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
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
          onChange={({ target }) => setRemote(target.value as Preferences["remote"])}
        >
          <option value="either">On site or remote</option>
          <option value="remote">Remote only</option>
          <option value="on_site">On site only</option>
        </Select>
        <Button
          type="submit"
          variant="primary"
          className="h-10.5"
          busy={save.isPending || search.isPending}
        >
          <Search aria-hidden /> Search
        </Button>
      </form>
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
        <Button variant="ghost" size="sm" onClick={() => setEditing(true)}>
          <SlidersHorizontal aria-hidden /> Roles and queries
        </Button>
      </div>
      <ErrorNotice error={save.error ?? search.error} />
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
