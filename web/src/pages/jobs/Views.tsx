import { useNavigate } from "react-router";
import { $api } from "../../api/client";
import { Segmented } from "../../ui";

export function Views({ at }: { at: "/jobs" | "/jobs/tracker" }) {
  const navigate = useNavigate();
  const tracked = $api.useQuery("get", "/api/applications").data?.length;
  return (
    <Segmented
      label="View"
      value={at}
      onChange={(to) => navigate(to)}
      options={{ "/jobs": "Search", "/jobs/tracker": tracked ? `Tracker (${tracked})` : "Tracker" }}
    />
  );
}
