import { useQuery } from "@tanstack/react-query";
import { ImageOff } from "lucide-react";
import { type ComponentProps, createContext, memo, use } from "react";
import { Link } from "react-aria-components";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Scroller } from "../../components/Scroller";
import { t } from "../../i18n/messages";
import type { read } from "../../ipc/cache";
import { resolveLink, sectionName } from "./links";
import { WebLink } from "./WebLink";
import "./Markdown.css";

/** How a file reaches the others that it names. */
export interface Neighbours {
  /** The file's own path. */
  from: string;
  read: (path: string) => ReturnType<typeof read<"file">>;
  /** Missing where the person must not be led away. */
  open?: (path: string) => void;
}

const NeighboursContext = createContext<Neighbours | null>(null);

const components: Components = {
  a: Anchor,
  img: Picture,
  input: ({ checked }) => <span>{checked ? "☑" : "☐"}</span>,
};

/** A stranger's Markdown. Raw HTML stays text, and no address in it reaches the web view. */
export const Markdown = memo(function Markdown({
  text,
  neighbours,
}: {
  text: string;
  neighbours: Neighbours;
}) {
  return (
    <NeighboursContext value={neighbours}>
      <Scroller className="markdown">
        <ReactMarkdown
          remarkPlugins={[remarkGfm, htmlBlocksAsCode]}
          components={components}
          urlTransform={(address) => address}
        >
          {text}
        </ReactMarkdown>
      </Scroller>
    </NeighboursContext>
  );
});

/** As plain text, a block of HTML would lose its line breaks and run into the next one. */
function htmlBlocksAsCode() {
  return (root: { children: { type: string }[] }) => {
    for (const block of root.children) if (block.type === "html") block.type = "code";
  };
}

function Anchor({ href = "", children }: ComponentProps<"a">) {
  const { from = "", open } = use(NeighboursContext) ?? {};
  const target = resolveLink(href, from);
  if (target.kind === "web") return <WebLink url={target.url}>{children}</WebLink>;
  if (target.kind === "section") {
    return (
      <Link className="link" onPress={(event) => scrollToSection(event.target, target.name)}>
        {children}
      </Link>
    );
  }
  if (target.kind === "file" && open) {
    return (
      <Link className="link" onPress={() => open(target.path)}>
        {children}
      </Link>
    );
  }
  return <span title={href}>{children}</span>;
}

function scrollToSection(link: Element, name: string) {
  const places = link.closest(".markdown")?.querySelectorAll("h1, h2, h3, h4, h5, h6, [id]") ?? [];
  [...places]
    .find((place) => (place.id || sectionName(place.textContent)) === name.toLowerCase())
    ?.scrollIntoView({ block: "nearest" });
}

function Picture({ src = "", alt = "" }: ComponentProps<"img">) {
  const neighbours = use(NeighboursContext);
  if (/^data:image\//i.test(src)) return <img src={src} alt={alt} />;
  const target = resolveLink(src, neighbours?.from ?? "");
  if (target.kind !== "file" || !neighbours) return <Withheld src={src} alt={alt} />;
  return <LocalPicture query={neighbours.read(target.path)} src={src} alt={alt} />;
}

interface PictureProps {
  src: string;
  alt: string;
}

function LocalPicture({
  query,
  src,
  alt,
}: PictureProps & { query: ReturnType<Neighbours["read"]> }) {
  const { data, isPending } = useQuery(query);
  if (isPending) return null;
  return data?.kind === "image" ? (
    <img src={data.data_url} alt={alt} />
  ) : (
    <Withheld src={src} alt={alt} />
  );
}

function Withheld({ src, alt }: PictureProps) {
  return (
    <span className="withheld" title={src}>
      <ImageOff />
      {t("image-withheld", { name: alt || src })}
    </span>
  );
}
