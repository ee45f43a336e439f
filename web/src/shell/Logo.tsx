import { Link } from "react-router";
import logo from "./logo.svg";

export function Logo() {
  return (
    <Link to="/" className="flex w-fit items-center gap-2.5 text-lg font-semibold tracking-tight">
      <img src={logo} alt="" className="size-7" /> Stepwell
    </Link>
  );
}
