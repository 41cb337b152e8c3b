import { Link } from "wouter";
import { format, t } from "../../messages";
import { isZero } from "../../messages/formats";
import { Icon } from "../../ui/Icon";
import type { EventListingFragment } from "../operations.gen";
import { WhenAndWhere } from "../Page";
import { useOffer } from "../waves/useOffer";

export function EventCard({ event }: { event: EventListingFragment }) {
  return (
    <li className="card event-card">
      {event.picture && <img src={event.picture} alt="" loading="lazy" />}
      <p className="event-card-stub" aria-hidden>
        <span className="eyebrow">{format.month(event.startsAt, event.timeZone)}</span>
        <strong>{format.dayOfMonth(event.startsAt, event.timeZone)}</strong>
      </p>
      <div className="event-card-text">
        <h2>
          <Link href={`/e/${event.slug}`}>{event.name}</Link>
        </h2>
        <WhenAndWhere event={event} />
      </div>
      <p className="event-card-offer">
        <strong>{priceRange(event)}</strong> <Supply event={event} />
      </p>
      <Icon name="forward" />
    </li>
  );
}

function Supply({ event }: { event: EventListingFragment }) {
  const { status, first } = useOffer(event, false);
  if (status === "upcoming" && first)
    return (
      <span className="badge warn">{t.opening.onSaleFrom(format.moment(first.opensAt, event.timeZone))}</span>
    );
  if (status === "needsCode") return <span className="badge warn">{t.opening.listedWithCode}</span>;
  if (status !== "open") return <span className="badge">{t.opening.summary[status]}</span>;
  if (event.available === 0) return <span className="badge warn">{t.events.soldOut}</span>;
  return <span className="badge good">{t.place.left(event.available)}</span>;
}

/** A free ticket for a companion or a child does not make an event "from 0". */
function priceRange({ categories }: EventListingFragment): string {
  const prices = categories.flatMap(({ ticketTypes }) => ticketTypes.map(({ price }) => price));
  const [lowest] = prices
    .filter((price) => !isZero(price))
    .sort((a, b) => Number(a.amount) - Number(b.amount));
  if (!lowest) return t.place.noCharge;
  const varies = prices.some(({ amount }) => amount !== lowest.amount);
  return varies ? t.events.from(format.money(lowest)) : format.money(lowest);
}
