import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { format, t } from "../messages";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Placeholder } from "../ui/Placeholder";
import { useTitle } from "../ui/useTitle";
import type { EventHeadingFragment } from "./operations.gen";
import "./page.css";

/** The frame of the pages that scroll. */
export function Page({
  title,
  heading,
  corner,
  children,
}: {
  title: string;
  heading?: ReactNode;
  /** Opposite the shop's name. */
  corner?: ReactNode;
  children: ReactNode;
}) {
  useTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div className="page">
      <header className="curtain">
        <div className="page-column">
          <div className="page-top">
            <Link href="/" className="brand">
              <Icon name="ticket" />
              {t.shop.name}
            </Link>
            {corner}
          </div>
          {heading}
        </div>
      </header>
      <main className="page-column">{children}</main>
      <footer className="soft">
        <LanguageSwitch />
        <p>{t.shop.poweredBy}</p>
      </footer>
    </div>
  );
}

export function NotFoundPage() {
  return (
    <Page title={t.shop.notFound}>
      <Placeholder icon="search" title={t.shop.notFound} hint={t.shop.notFoundHint}>
        <Link href="/" className="button primary">
          {t.shop.allEvents}
        </Link>
      </Placeholder>
    </Page>
  );
}

export function WhenAndWhere({ event }: { event: EventHeadingFragment }) {
  return (
    <p className="when-and-where">
      <span>
        <Icon name="clock" />
        <time dateTime={event.startsAt}>{format.dateTime(event.startsAt, event.timeZone)}</time>
      </span>{" "}
      {event.venue && (
        <span className="where">
          <Icon name="pin" />
          {event.venue}
        </span>
      )}
    </p>
  );
}
