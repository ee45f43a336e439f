import { Input, TextArea } from "../../ui";
import type { Field } from "./parts";

const HINTS = { lines: "One to a line.", commas: "Separate them with commas." };
// A phone shows the keyboard that suits.
const KEYBOARDS: Record<string, "email" | "tel" | "url"> = {
  email: "email",
  phone: "tel",
  url: "url",
};

export function Control({ field, text }: { field: Field; text: string }) {
  const { key, label, kind, hint } = field;
  const common = { name: key, label, hint, defaultValue: text };
  if (kind === "date") return <Input {...common} placeholder="Aug 2024" />;
  if (!kind)
    return (
      <Input
        {...common}
        inputMode={KEYBOARDS[key]}
        autoCapitalize={KEYBOARDS[key] ? "none" : "words"}
      />
    );
  return (
    <TextArea
      {...common}
      className="sm:col-span-2"
      rows={{ lines: 6, text: 3, commas: 2 }[kind]}
      hint={kind === "text" ? hint : (hint ?? HINTS[kind])}
    />
  );
}
