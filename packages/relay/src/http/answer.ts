import type { ServerResponse } from "node:http";
import { RELAY_ERRORS } from "@fairdraw/core/live";
import type { Refusal } from "./refusal.ts";

/** Answers with text that is JSON already. */
export function sendJson(response: ServerResponse, json: string | Buffer, status = 200): void {
  response.writeHead(status, { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(json) });
  response.end(json);
}

export function send(response: ServerResponse, value: object): void {
  sendJson(response, JSON.stringify(value));
}

export function refuse(response: ServerResponse, { body, retryAfter }: Refusal): void {
  const status = RELAY_ERRORS[body.error];
  if (status === 429) response.setHeader("Retry-After", retryAfter);
  if (status === 401) response.setHeader("WWW-Authenticate", "Bearer");
  sendJson(response, JSON.stringify(body), status);
}
