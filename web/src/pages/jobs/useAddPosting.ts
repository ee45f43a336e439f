import { useNavigate } from "react-router";
import { $api } from "../../api/client";

/** Adds a posting from its text or its address, and opens its match. */
export function useAddPosting(onAdded?: () => void) {
  const navigate = useNavigate();
  return $api.useMutation("post", "/api/jobs", {
    onSuccess: ({ job }) => {
      onAdded?.();
      navigate(`/jobs/${job.id}`);
    },
  });
}
