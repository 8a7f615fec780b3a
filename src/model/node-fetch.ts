import { type IncomingMessage, request as requestHttp } from "node:http";
import { request as requestHttps } from "node:https";
import { text } from "node:stream/consumers";

/** As much of a `Response` as the SDK reads. Its body is a Node stream. */
export interface NodeResponse extends Pick<Response, "ok" | "status" | "url" | "headers" | "text"> {
  body: IncomingMessage;
}

/**
 * The SDK's `fetch`, over Node's own HTTP client: the global one takes several times the CPU. It follows no redirect
 * and asks for no compression.
 */
export function nodeFetch(url: string, { method, headers, body, signal }: RequestInit): Promise<NodeResponse> {
  return new Promise((resolve, reject) => {
    const send = url.startsWith("https:") ? requestHttps : requestHttp;
    const request = send(url, { method, headers: Object.fromEntries(headers as Headers) }, (response) => {
      const status = response.statusCode!;
      const ok = status < 300;
      // Only a failure's headers are ever read.
      const headers = new Headers(ok ? undefined : (response.headers as Record<string, string>));
      resolve({ ok, status, url, headers, body: response, text: () => text(response) });
    });
    // With a reason, a socket whose answer is already complete would throw it where nothing listens.
    signal?.addEventListener("abort", () => request.destroy(), { once: true });
    request.on("error", reject).end(body);
  });
}
