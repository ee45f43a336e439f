import { SearchX } from "lucide-react";
import { ButtonLink } from "./Button";
import { Page } from "./layout";
import { Empty } from "./states";

/** In place of one item's page, with the way back to its list. */
export function MissingPage({ title, noun, list }: { title: string; noun: string; list: string }) {
  return (
    <Page title={title}>
      <Empty
        icon={SearchX}
        title={`No such ${noun}`}
        action={<ButtonLink to={list}>All {noun}s</ButtonLink>}
      />
    </Page>
  );
}
