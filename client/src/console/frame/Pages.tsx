import { useEffect } from "react";
import { Link, Redirect, Route, useLocation } from "wouter";
import { t } from "../../messages/console";
import { Placeholder } from "../../ui/Placeholder";
import { useTitle } from "../../ui/useTitle";
import { openTo, type Page, pageAt, type PageProps } from "./page";
import { homeLink } from "./paths";

/** The page at the current address. Its own links and routes are relative to its path. */
export function CurrentPage<Props extends PageProps>(props: {
  pages: Page<Props>[];
  given: Props;
  of?: string;
}) {
  const [location] = useLocation();
  const page = pageAt(props.pages, location);
  useTitle(t.frame.title([page?.title ?? t.frame.notFound, props.of].filter(Boolean).join(" · ")));
  useEffect(() => {
    scrollTo(0, 0);
  }, [location]);

  if (!page) return <NotFound />;
  const { role } = props.given;
  if (!page.roles.includes(role)) {
    const [first] = openTo(role, props.pages);
    return page.path === "/" && first ? <Redirect to={first.path} replace /> : <NotForRole />;
  }
  return (
    <main className="column stack">
      <Route path={page.path} nest>
        <page.Content {...props.given} />
      </Route>
    </main>
  );
}

function NotForRole() {
  return (
    <Placeholder icon="alert" title={t.frame.notForRole} hint={t.frame.notForRoleHint}>
      <Link href={homeLink} className="button primary">
        {t.frame.allEvents}
      </Link>
    </Placeholder>
  );
}

export function NotFound() {
  return (
    <Placeholder icon="search" title={t.frame.notFound} hint={t.frame.notFoundHint}>
      <Link href={homeLink} className="button primary">
        {t.frame.allEvents}
      </Link>
    </Placeholder>
  );
}
