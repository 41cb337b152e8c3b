import { msUntil } from "../../api/clock";
import { priceText } from "../../map/scene";
import { t } from "../../messages";
import { IconButton } from "../../ui/Icon";
import { type Line, linesOf } from "./cartState";
import { Countdown } from "./Countdown";
import type { CartHandle } from "./useCart";

export function CartLine({ line, name, store, state }: CartHandle & { line: Line; name: string }) {
  const { seat } = line;
  const ticketTypes = (seat ?? line.zone)?.ticketTypes ?? [];
  const { expiresAt } = line;
  const endsEarly =
    expiresAt &&
    linesOf(state.cart).some((other) => msUntil(other.expiresAt ?? "") - msUntil(expiresAt) > 1000);
  return (
    <li className="cart-line">
      <div>
        <p className="priced">
          <strong>{name}</strong> <span>{priceText(line.price)}</span>
        </p>
        {seat?.wheelchair && <p className="badge">{t.place.wheelchair}</p>}
        {ticketTypes.length > 1 ? (
          <select
            aria-label={t.cart.ticketType(name)}
            value={state.wantedTypes.get(line.id) ?? line.ticketType.id}
            onChange={(event) => store.chooseTicketType(line.id, event.target.value)}
          >
            {ticketTypes.map((type) => (
              <option key={type.id} value={type.id}>
                {type.name} · {priceText(type.price)}
              </option>
            ))}
          </select>
        ) : (
          <p className="soft">{line.ticketType.name}</p>
        )}
        {endsEarly && (
          <p>
            <Countdown until={expiresAt} />
          </p>
        )}
      </div>
      {seat && (
        <IconButton
          icon="close"
          label={t.cart.remove(name)}
          disabled={state.wantedSeats.has(seat.id)}
          onClick={() => store.toggleSeat(seat.id)}
        />
      )}
    </li>
  );
}
