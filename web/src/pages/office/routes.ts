import { page } from "../../shell/page";

export const routes = [
  page("/office", () => import("./OfficePage")),
  page("/office/:cohortId", () => import("./OverviewPage")),
  page("/office/:cohortId/list", () => import("./ListPage")),
  page("/office/:cohortId/student", () => import("./StudentPage")),
  page("/office/:cohortId/roster", () => import("./RosterPage")),
  page("/office/:cohortId/drives", () => import("./DrivesPage")),
  page("/office/:cohortId/drives/new", () => import("./DriveFormPage")),
  page("/office/:cohortId/drives/:id", () => import("./DrivePage")),
  page("/office/:cohortId/drives/:id/change", () => import("./DriveFormPage")),
  page("/office/:cohortId/drives/:id/results", () => import("./ResultsPage")),
  page("/office/:cohortId/assignments", () => import("./AssignmentsPage")),
  page("/office/:cohortId/assignments/:id", () => import("./AssignmentPage")),
  page("/office/:cohortId/sittings", () => import("./SittingsPage")),
  page("/office/:cohortId/sittings/:id", () => import("./SittingPage")),
  page("/office/:cohortId/report", () => import("./ReportPage")),
  page("/office/:cohortId/settings", () => import("./SettingsPage")),
];
