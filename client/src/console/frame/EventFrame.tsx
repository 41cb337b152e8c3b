import { useEffect } from "react";
import { onWake } from "../../api/wake";
import { format, t } from "../../messages/console";
import { useStaffQuery } from "../api/staff";
import { Loaded } from "../kit/Loaded";
import { EventFrameDocument } from "../operations.gen";
import { eventPages } from "../pages";
import { openTo, type PageProps } from "./page";
import { CurrentPage, NotFound, Tabs } from "./Pages";
import { shopAddress } from "./paths";
import { SaleBadge } from "./SaleBadge";

// Waves open and close, and colleagues stop the sale, with no message to this page.
const refreshEveryMs = 30_000;

/** An event's heading and tabs, above the page that the address names. */
export function EventFrame({ slug, role }: PageProps & { slug: string }) {
  const query = useStaffQuery(EventFrameDocument, { slug });
  const { data, reload } = query;
  useEffect(() => onWake(reload), [reload]);
  useEffect(() => {
    const timer = setInterval(reload, refreshEveryMs);
    return () => clearInterval(timer);
  }, [reload]);

  if (!data) return <Loaded query={query}>{() => null}</Loaded>;
  const { event, now } = data;
  if (!event) return <NotFound />;
  return (
    <>
      <div className="event-bar screen-only">
        <div className="column">
          <div className="toolbar">
            <div>
              <h1>{event.name}</h1>
              <p className="soft">
                {[format.dateTime(event.startsAt, event.timeZone), event.venue].filter(Boolean).join(" · ")}
              </p>
            </div>
            <div className="buttons">
              <SaleBadge event={event} now={now} />
              <a className="button small" href={shopAddress(slug)} target="_blank" rel="noreferrer">
                {t.frame.openShop}
              </a>
            </div>
          </div>
          <Tabs label={t.frame.eventSections} pages={openTo(role, eventPages)} />
        </div>
      </div>
      <CurrentPage pages={eventPages} given={{ event, role, reloadEvent: reload }} of={event.name} />
    </>
  );
}
