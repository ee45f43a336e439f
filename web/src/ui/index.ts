// Markdown and TwoCopies are imported from their own files, to keep libraries out of the first page.
export * from "./Button";
export * from "./Confirm";
export * from "./Dialog";
export * from "./format";
export * from "./forms";
export * from "./labels";
export * from "./layout";
export * from "./MissingPage";
export * from "./meters";
export * from "./states";
export * from "./useBack";
export * from "./useLeaveWarning";
