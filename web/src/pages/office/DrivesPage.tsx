import { CalendarDays } from "lucide-react";
import { $api } from "../../api/client";
import { ButtonLink, Empty, formatDate, Loaded, plural, roleOf } from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { Items } from "./Items";

export default function DrivesPage() {
  const { path, home } = useCohort();
  const query = $api.useQuery("get", "/api/cohorts/{cohort_id}/drives", { params: { path } });
  return (
    <Frame
      title="Drives"
      actions={
        <ButtonLink variant="primary" to={`${home}/drives/new`}>
          Add a drive
        </ButtonLink>
      }
    >
      <Loaded query={query}>
        {(drives) =>
          drives.length ? (
            <Items
              items={drives.map((drive) => ({
                to: `${home}/drives/${drive.id}`,
                title: roleOf(drive),
                detail: `${formatDate(drive.date)} · ${drive.applied} applied · ${plural(drive.offers, "offer")}`,
                tag: drive.is_over ? "Over" : "",
              }))}
            />
          ) : (
            <Empty icon={CalendarDays} title="No drives yet">
              Paste a company's notice, and Stepwell reads who may sit it.
            </Empty>
          )
        }
      </Loaded>
    </Frame>
  );
}
