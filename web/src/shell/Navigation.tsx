import { useQuery } from "@tanstack/react-query";
import {
  Brain,
  Briefcase,
  Building2,
  CalendarDays,
  ChartNoAxesColumn,
  CodeXml,
  FileText,
  GraduationCap,
  House,
  ListChecks,
  LogOut,
  MessageCircle,
  Mic,
  Plug,
  Route,
  Target,
  UserRound,
} from "lucide-react";
import { useState } from "react";
import { NavLink } from "react-router";
import { $api, visitorQuery } from "../api/client";
import { ErrorNotice, Segmented } from "../ui";
import { applyTheme, savedTheme, type Theme } from "./theme";

const GROUPS = {
  "": [
    ["/office", "Placement office", Building2],
    ["/", "Home", House],
  ],
  Plan: [
    ["/gaps", "Skill gaps", Target],
    ["/roadmap", "Roadmap", Route],
    ["/plan", "Drive plan", CalendarDays],
  ],
  Learn: [
    ["/practice", "Practice", CodeXml],
    ["/tests", "Aptitude", ListChecks],
    ["/insights", "Insights", ChartNoAxesColumn],
  ],
  Prove: [
    ["/interviews", "Interviews", Mic],
    ["/introduction", "Introduction", MessageCircle],
  ],
  Apply: [
    ["/resume", "Resume", FileText],
    ["/jobs", "Internships", Briefcase],
    ["/college", "College", GraduationCap],
  ],
  You: [
    ["/memory", "Memory", Brain],
    ["/connections", "Connections", Plug],
    ["/account", "Account", UserRound],
  ],
} as const;

const THEMES = { system: "Auto", light: "Light", dark: "Dark" };

const ITEM =
  "flex min-h-9 w-full items-center gap-2.5 rounded-lg px-2.5 text-sm font-medium text-muted hover:bg-sunken hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent";

export function Navigation({ username, onNavigate }: { username: string; onNavigate: () => void }) {
  const visitor = useQuery(visitorQuery).data;
  const hidden = {
    "/office": !visitor?.is_staff,
    "/college": !visitor?.has_staff,
  } as Record<string, boolean>;
  const [theme, setTheme] = useState(savedTheme);
  // A full load, so that nothing of this student is left in the page for the next one.
  const logout = $api.useMutation("post", "/api/logout", {
    meta: { quiet: true },
    onSuccess: () => window.location.assign("/"),
  });
  const chooseTheme = (chosen: Theme) => {
    applyTheme(chosen);
    setTheme(chosen);
  };
  return (
    <nav aria-label="Main" className="flex min-w-0 grow flex-col gap-2.5">
      {Object.entries(GROUPS).map(([group, links]) => (
        <div key={group}>
          {group && <p className="px-2.5 pb-0.5 text-xs text-muted">{group}</p>}
          {links.map(
            ([to, label, Icon]) =>
              !hidden[to] && (
                <NavLink key={to} to={to} end={to === "/"} className={ITEM} onClick={onNavigate}>
                  <Icon className="size-4" aria-hidden /> {label}
                </NavLink>
              ),
          )}
        </div>
      ))}
      <div className="mt-auto space-y-2">
        <button type="button" className={ITEM} onClick={() => logout.mutate({})}>
          <LogOut className="size-4 shrink-0" aria-hidden />
          <span className="shrink-0">Sign out</span>{" "}
          <span className="ml-auto truncate text-xs font-normal">{username}</span>
        </button>
        <ErrorNotice error={logout.error} />
        <Segmented label="Theme" value={theme} options={THEMES} onChange={chooseTheme} />
      </div>
    </nav>
  );
}
