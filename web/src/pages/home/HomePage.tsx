import { ButtonLink, Page } from "../../ui";

export function HomePage() {
  return (
    <Page title="Welcome to Stepwell">
      <ButtonLink to="/gaps" variant="primary">
        Find your skill gaps
      </ButtonLink>
    </Page>
  );
}
