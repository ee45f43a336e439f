import { keepPreviousData } from "@tanstack/react-query";
import { Briefcase } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, Disclosure, Empty, Loaded, Notice, Page, plural } from "../../ui";
import { AddPosting } from "./AddPosting";
import { JobList } from "./JobList";
import { LearnNext } from "./LearnNext";
import { SearchForm } from "./SearchForm";
import { Progress, Sources } from "./Sources";
import { Views } from "./Views";

const PAGE = 20;
const MOST = 600;

export default function JobsPage() {
  // In the address, so that coming back from a listing shows as many as before.
  const [params, setParams] = useSearchParams();
  const limit = Math.min(MOST, Math.max(PAGE, Math.floor(Number(params.get("show"))) || 0));
  const results = $api.useQuery(
    "get",
    "/api/jobs",
    { params: { query: { limit } } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => (state.data?.refreshing ? 1500 : false),
    },
  );
  const showMore = () =>
    setParams({ show: `${limit + PAGE}` }, { replace: true, preventScrollReset: true });
  return (
    <Page
      title="Internships"
      lead="Live listings, ranked by what you can show."
      actions={<Views at="/jobs" />}
    >
      <Loaded query={results}>
        {(data) => (
          <>
            <SearchForm results={data} />
            <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_19rem]">
              <div className="min-w-0 space-y-4">
                <Results results={data} onMore={limit < MOST ? showMore : undefined} />
              </div>
              <div className="grid min-w-0 items-start gap-4 md:max-xl:grid-cols-2">
                <LearnNext demand={data.learn_next} />
                <AddPosting results={data} />
                {data.searched_at && <Sources results={data} />}
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Results({ results, onMore }: { results: Schemas["JobResults"]; onMore?: () => void }) {
  const { jobs, total, elsewhere, closed } = results;
  return (
    <>
      <Progress results={results} />
      {!results.has_skills && (
        <Notice>
          Stepwell knows none of your skills yet, so nothing can match.{" "}
          <Link to="/resume/read" className="underline">
            Add your resume
          </Link>
          .
        </Notice>
      )}
      {results.note && (
        <Notice tone="warn">
          {results.note}{" "}
          <a href="#add-posting" className="underline xl:hidden">
            Go to the paste box
          </a>
        </Notice>
      )}
      {!results.searched_at && jobs.length === 0 && (
        <Empty icon={Briefcase} title="Find internships that fit you">
          Search to read the companies' own job boards. Leave the words empty, and Stepwell goes by
          your skills.
        </Empty>
      )}
      {jobs.length > 0 && (
        <JobList heading={`${plural(total, "internship")}, best fit first`} jobs={jobs}>
          By score. Rough scores and roles far from yours are moved down.
        </JobList>
      )}
      {jobs.length < total && onMore && (
        <Button className="w-full" onClick={onMore}>
          Show more
        </Button>
      )}
      {elsewhere.length > 0 && <JobList heading="Best fits in other places" jobs={elsewhere} />}
      {closed.length > 0 && (
        <Disclosure summary={`Closed lately (${closed.length})`}>
          <JobList heading="No longer taking applications" jobs={closed} />
        </Disclosure>
      )}
    </>
  );
}
