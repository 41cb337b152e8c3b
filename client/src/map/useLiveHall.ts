import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { follow } from "../api/follow";
import { request } from "../api/request";
import { useQuery } from "../api/useQuery";
import { Availability } from "./availability";
import { buildHall } from "./hall";
import { PlanDocument, SeatMapDocument } from "./operations.gen";

export type Connection = "connecting" | "live" | "lost";
export type LiveHall = ReturnType<typeof useLiveHall>;

/** Loads an event's plan, follows its seats, and loads the plan again when it has been edited. A draft needs a staff token. */
export function useLiveHall(slug: string, token?: string) {
  const send = useCallback<typeof request>(
    (operation, variables) => request(operation, variables, token),
    [token],
  );
  const query = useQuery(PlanDocument, { slug }, send);
  const { reload } = query;
  const event = query.data?.event;
  const eventId = event?.id;
  const hall = useMemo(() => (event ? buildHall(event) : undefined), [event]);
  const [availability] = useState(() => new Availability());
  const [connection, setConnection] = useState<Connection>("connecting");

  useEffect(() => {
    if (!eventId) return;
    return follow(
      SeatMapDocument,
      { eventId },
      {
        next({ seatMap }) {
          availability.apply(seatMap);
          if (typeof seatMap.snapshot === "string") setConnection("live");
        },
        lost: () => setConnection("lost"),
      },
      token,
    );
  }, [eventId, availability, token]);

  const liveVersion = useSyncExternalStore(availability.subscribe, () => availability.planVersion);
  useEffect(() => {
    if (hall && liveVersion > hall.version) reload();
  }, [hall, liveVersion, reload]);

  return { hall, availability, connection, query };
}
