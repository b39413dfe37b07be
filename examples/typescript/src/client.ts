// The client that every example uses. `npm run build` generates schema.d.ts from openapi.yaml.

import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];

// Some routes can also answer with text. Naming the JSON types keeps `string` out of their results.
type Json = "application/json" | "application/problem+json";

const baseUrl = process.env.ALLEY_URL ?? "http://127.0.0.1:8080";

/** `secret` is the API key or a token. Scoring and watching need neither. */
export function connect(secret?: string) {
  return createClient<paths, Json>({ baseUrl, headers: secret ? { Authorization: `Bearer ${secret}` } : {} });
}

/** The body of a success. Anything else is thrown. */
export async function ok<T>(request: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(error?.detail, { cause: error });
  return data;
}
