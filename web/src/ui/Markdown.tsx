import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { ExternalLink } from "./labels";

/** Raw HTML stays text, and images are left out. */
export function Markdown({ children }: { children: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown
        remarkPlugins={[remarkGfm]}
        disallowedElements={["img"]}
        components={{ a: (link) => <ExternalLink href={link.href}>{link.children}</ExternalLink> }}
      >
        {children}
      </ReactMarkdown>
    </div>
  );
}
