import { Compass, TriangleAlert } from "lucide-react";
import { Button, ButtonLink, Empty, Page } from "../ui";

export function NotFound() {
  return (
    <Page title="Page not found">
      <Empty
        icon={Compass}
        title="Nothing is at this address"
        action={<ButtonLink to="/">Go home</ButtonLink>}
      />
    </Page>
  );
}

export function Crashed() {
  return (
    <Page title="This page did not load">
      <Empty
        icon={TriangleAlert}
        title="Your saved work is safe"
        action={<Button onClick={() => window.location.reload()}>Reload</Button>}
      >
        Stepwell may have been stopped or updated since you opened it.
      </Empty>
    </Page>
  );
}
