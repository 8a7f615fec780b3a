import { type IncomingMessage, request as requestHttp } from "node:http";
import { request as requestHttps } from "node:https";
import { pipeline, type Readable, type Transform } from "node:stream";
import { text } from "node:stream/consumers";
import { createBrotliDecompress, createUnzip } from "node:zlib";

/** As much of a `Response` as the SDK reads. Its body is a Node stream. */
export interface NodeResponse extends Pick<Response, "ok" | "status" | "url" | "headers" | "text"> {
  body: Readable;
}

/** Compression holds a stream's words back, so none is asked for. Some gateways compress all the same. */
const DECODERS = new Map<string | undefined, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** The SDK's `fetch`, over Node's own HTTP client: the global one takes several times the CPU. It follows no redirect. */
export function nodeFetch(url: string, { method, headers, body, signal }: RequestInit): Promise<NodeResponse> {
  return new Promise((resolve, reject) => {
    const send = url.startsWith("https:") ? requestHttps : requestHttp;
    const options = { method, headers: { ...Object.fromEntries(headers as Headers), "accept-encoding": "identity" } };
    const request = send(url, options, (message) => resolve(toResponse(url, message)));
    // With a reason, a socket whose answer is already complete would throw it where nothing listens.
    signal?.addEventListener("abort", () => request.destroy(), { once: true });
    // Left to Node, a switch of protocols ends the request with neither a response nor an error.
    request.on("upgrade", (_message, socket) => {
      socket.destroy();
      reject(new Error("The server switched protocols"));
    });
    request.on("error", reject).end(body);
  });
}

function toResponse(url: string, message: IncomingMessage): NodeResponse {
  const status = message.statusCode!;
  const ok = status >= 200 && status < 300;
  // Only a failure's headers are ever read.
  const headers = new Headers(ok ? undefined : (message.headers as Record<string, string>));
  const decoder = DECODERS.get(message.headers["content-encoding"]?.toLowerCase());
  // A failure reaches whoever reads the body.
  const body = decoder ? pipeline(message, decoder(), () => {}) : message;
  return { ok, status, url, headers, body, text: () => text(body) };
}
