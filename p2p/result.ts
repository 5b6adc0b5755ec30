export type Result<Value, Fault> = { ok: true; value: Value } | { ok: false; fault: Fault };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failed<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}

/** What to tell a person of something that was thrown. Some browser errors have only a name. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
