import { useEffect, useEffectEvent, useRef } from "react";
import { createPortal } from "react-dom";
import { format, t } from "../../messages/console";
import type { PrintableTicketsQuery } from "../operations.gen";
import { placeName } from "./labels";
import "./ticket-sheet.css";

export type Printable = PrintableTicketsQuery["orders"]["nodes"][number];

/** Opens the browser's print dialog. While it is rendered, the page prints as these tickets and nothing else. */
export function TicketSheet({ order, onPrinted }: { order: Printable; onPrinted: () => void }) {
  const { event, tickets } = order;
  const sheet = useRef<HTMLDivElement>(null);
  const printed = useEffectEvent(onPrinted);
  useEffect(() => {
    const stopping = new AbortController();
    addEventListener("afterprint", () => printed(), { signal: stopping.signal });
    const codes = Array.from(sheet.current?.querySelectorAll("img") ?? [], (image) => image.decode());
    void Promise.allSettled(codes).then(() => {
      if (!stopping.signal.aborted) print();
    });
    return () => stopping.abort();
  }, [order]);

  return createPortal(
    <div ref={sheet} className="ticket-sheet">
      {tickets.map((ticket) => (
        <article key={ticket.id}>
          <div>
            <h2>{event.name}</h2>
            <p>
              {[format.dateTime(event.startsAt, event.timeZone), event.venue].filter(Boolean).join(" · ")}
            </p>
            <strong>{placeName(ticket)}</strong>
            <p>
              {[ticket.ticketType.name, ticket.holderName, t.tickets.number(ticket.number)]
                .filter(Boolean)
                .join(" · ")}
            </p>
          </div>
          <img src={ticket.qrImage ?? undefined} alt={t.tickets.code(ticket.number)} />
        </article>
      ))}
    </div>,
    document.body,
  );
}
