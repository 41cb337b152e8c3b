import { randomId } from "../api/randomId";
import { type Operation, request } from "../api/request";
import { demoSlug } from "./examples";

const findEvent: Operation<{ event: { id: string } | null }, { slug: string }> =
  "query ($slug: String!) { event(slug: $slug) { id } }";

const startSession: Operation<{ startSession: { token: string | null } }, { fingerprint: string }> =
  "mutation ($fingerprint: String!) { startSession(input: { fingerprint: $fingerprint }) { token } }";

/** What makes the examples run unedited. The explorer opens without it too. */
export async function beginVisit() {
  const [demo, session] = await Promise.all([
    request(findEvent, { slug: demoSlug }).catch(() => undefined),
    request(startSession, { fingerprint: randomId() }).catch(() => undefined),
  ]);
  const token = session?.startSession.token;
  return {
    demoEventId: demo?.event?.id,
    headers: token ? JSON.stringify({ Authorization: `Bearer ${token}` }, null, 2) : undefined,
  };
}
