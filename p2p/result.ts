export type Result<Value, Fault> = { ok: true; value: Value } | { ok: false; fault: Fault };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failed<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}
