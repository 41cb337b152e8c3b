const json = (value: object) => JSON.stringify(value, null, 2);

export const demoSlug = "school-ball";

/** The tabs of a first visit, in the order of a purchase. Outside the demo, the reader chooses the event. */
export function examples(demoEventId: string | undefined) {
  const eventId = demoEventId ?? "EVENT_ID";
  const advice = demoEventId ? "" : "# Put an id from ListEvents under Variables.\n";
  return [
    {
      query: `# Run this with Ctrl-Enter.
# The other tabs follow a purchase.
query ListEvents {
  events(first: 10) {
    totalCount
    nodes {
      id
      slug
      name
      startsAt
      available
      categories { name price { amount currency } }
    }
  }
}
`,
    },
    {
      query: `# Buyers have no accounts: a token stands for a visit.
# The explorer has put one under Headers for you.
mutation StartSession {
  startSession(input: { fingerprint: "explorer" }) {
    token
    errors { code message }
  }
}
`,
    },
    {
      query: `${advice}# To choose the seats yourself, use holdSeats.
mutation HoldTwoSeats($eventId: ID!) {
  holdBestSeats(input: { eventId: $eventId, count: 2 }) {
    cart {
      expiresAt
      total { amount currency }
      seats { id groupLabel label }
    }
    errors { code message }
  }
}
`,
      variables: json({ eventId }),
    },
    {
      query: `${advice}# This orders what HoldTwoSeats holds.
# The order's page is /order#SECRET.
mutation Checkout($eventId: ID!) {
  checkout(input: {
    eventId: $eventId
    name: "Jana Dvořáková"
    email: "jana@example.com"
    paymentMethod: BANK_TRANSFER
    idempotencyKey: "change this for another order"
  }) {
    order {
      secret
      status
      dueDate
      bankTransfer { iban reference }
    }
    errors { code field message }
  }
}
`,
      variables: json({ eventId }),
    },
    {
      query: `${advice}# Run this, and then hold a seat in the shop.
subscription FollowMap($eventId: ID!) {
  seatMap(eventId: $eventId) {
    planVersion
    snapshot
    changes { index state }
    zones { label available }
  }
}
`,
      variables: json({ eventId }),
    },
  ];
}
