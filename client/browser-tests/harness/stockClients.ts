// Runs in the browser: each client is set up as its own manual says, with nothing special to Usher.
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { OperationTypeNode } from "graphql";
import { createClient } from "graphql-ws";
import { firstValueFrom, from, map, type Observable, ReplaySubject, skip } from "rxjs";

export interface Visit {
  kind: "graphql-ws" | "Apollo" | "Apollo with persisted queries";
  endpoint: string;
  token: string;
  slug: string;
  eventId: string;
  seatId: string;
}

type Send = (text: string) => Observable<unknown>;

async function sha256(text: string) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function connect({ kind, endpoint, token }: Visit): Record<"query" | "mutate" | "subscribe", Send> {
  const headers = { authorization: `Bearer ${token}` };
  const socket = createClient({
    url: endpoint.replace("http", "ws"),
    connectionParams: headers,
    retryAttempts: 0,
  });
  if (kind === "graphql-ws") {
    const send: Send = (query) => from(socket.iterate({ query })).pipe(map(({ data }) => data));
    return { query: send, mutate: send, subscribe: send };
  }
  const http = new HttpLink({ uri: endpoint, headers });
  const apollo = new ApolloClient({
    cache: new InMemoryCache(),
    link: ApolloLink.split(
      ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
      new GraphQLWsLink(socket),
      kind === "Apollo"
        ? http
        : new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(http),
    ),
  });
  const dataOf = map(({ data, error }: { data?: unknown; error?: Error }) => {
    if (error) throw error;
    return data;
  });
  return {
    query: (text) => from(apollo.query({ query: gql(text) })).pipe(dataOf),
    mutate: (text) => from(apollo.mutate({ mutation: gql(text) })).pipe(dataOf),
    subscribe: (text) => apollo.subscribe({ query: gql(text) }).pipe(dataOf),
  };
}

const outcomeOf = (results: Observable<unknown>) => firstValueFrom(results).catch(() => "refused");

export function readEvent(visit: Visit) {
  return outcomeOf(connect(visit).query(`query Name { event(slug: "${visit.slug}") { name } }`));
}

/** Reads an event, follows its map, and holds a seat. Each step is tried whatever came of the one before. */
export async function holdSeat(visit: Visit) {
  const { mutate, subscribe } = connect(visit);
  const { eventId, seatId } = visit;
  const read = await readEvent(visit);
  const updates = new ReplaySubject();
  subscribe(
    `subscription Map { seatMap(eventId: "${eventId}") { snapshot changes { index state } } }`,
  ).subscribe(updates);
  const first = await outcomeOf(updates);
  const held = await outcomeOf(
    mutate(`mutation Hold {
      holdSeats(input: { eventId: "${eventId}", seatIds: ["${seatId}"] }) { cart { seats { id } } }
    }`),
  );
  return { read, first, held, next: await outcomeOf(updates.pipe(skip(1))) };
}
