// The API, called as whoever is signed in.
import { ApiError, longTimeoutMs, type Operation, request } from "../../api/request";
import { hasFiles, upload } from "../../api/upload";
import { type Query, useQuery } from "../../api/useQuery";
import { session, tokenRefused } from "./session";

/** Variables may hold files, at any depth. If the session has ended, the console returns to signing in. */
export async function staffRequest<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  mutationWithinMs = longTimeoutMs,
): Promise<Result> {
  const { token } = session.get();
  try {
    if (hasFiles(variables)) return await upload(operation, variables, token);
    return await request(operation, variables, token, mutationWithinMs);
  } catch (error) {
    if (token && error instanceof ApiError && error.code === "UNAUTHENTICATED") tokenRefused(token);
    throw error;
  }
}

export function useStaffQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Query<Result> {
  return useQuery(operation, variables, staffRequest);
}

/** Runs a mutation that has one field, and returns that field's payload. */
export async function mutate<Result extends object, Input>(
  operation: Operation<Result, { input: Input }>,
  input: NoInfer<Input>,
): Promise<Result[keyof Result]> {
  return Object.values(await staffRequest(operation, { input }))[0] as Result[keyof Result];
}
