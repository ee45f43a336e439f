export function Snippet({ children }: { children: string }) {
  if (!children) return null;
  return (
    <pre className="whitespace-pre-wrap rounded-lg bg-sunken p-3 font-mono text-sm">{children}</pre>
  );
}
