import { useLocation, useNavigate } from "react-router";

/** Goes to the page before, or to `fallback` when this one was opened by its address. */
export function useBack(fallback: string) {
  const navigate = useNavigate();
  const cameFromHere = useLocation().key !== "default";
  return () => (cameFromHere ? navigate(-1) : navigate(fallback));
}
