import { Link, useLocation } from "wouter";
import { type Page, pageAt } from "./page";

interface Props<PageProps> {
  label: string;
  /** The title of the one tab that stands for all the pages of the second row. */
  more: string;
  pages: Page<PageProps>[];
}

export function Tabs<PageProps>({ label, more, pages }: Props<PageProps>) {
  const [location] = useLocation();
  const current = pageAt(pages, location);
  const firstBelow = pages.find(({ listed }) => listed === "below");
  return (
    <nav className="tabs" aria-label={label}>
      {pages
        .filter(({ listed }) => !listed)
        .map((page) => (
          <Link key={page.path} href={page.path} aria-current={page === current ? "page" : undefined}>
            {page.title}
          </Link>
        ))}
      {firstBelow && (
        <Link href={firstBelow.path} aria-current={current?.listed === "below" ? "true" : undefined}>
          {more}
        </Link>
      )}
    </nav>
  );
}
