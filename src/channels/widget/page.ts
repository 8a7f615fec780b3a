import type { RequestHandler } from "express";
import type { WidgetConfig } from "./config.ts";

// The page viewer decodes scanned images with WebAssembly.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join("; ");

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="7" fill="#1554d1"/>' +
    '<path d="m7 12.5 3.5 3.5 6.5-7.5" fill="none" stroke="#fff" stroke-width="2.5"/></svg>',
);

/** The widget, filling a page. Its links are relative, so it works under any path and behind any proxy. */
export function servePage({ businessName = "Hardgate" }: WidgetConfig): RequestHandler {
  const html = `<!doctype html>
<html lang="ko">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content" />
    <meta name="color-scheme" content="light dark" />
    <title>${businessName.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)} 상담</title>
    <link rel="icon" href="data:image/svg+xml,${ICON}" />
  </head>
  <body>
    <noscript>상담을 이용하려면 JavaScript를 켜 주세요. Please turn on JavaScript to chat.</noscript>
    <script src="widget.js" data-layout="page"></script>
  </body>
</html>
`;
  return (request, response) => {
    const [path = ""] = request.originalUrl.split("?");
    if (!path.endsWith("/")) {
      const query = request.originalUrl.slice(path.length);
      return response.redirect(`./${path.slice(path.lastIndexOf("/") + 1)}/${query}`);
    }
    response.set({
      "content-security-policy": POLICY,
      "referrer-policy": "same-origin",
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
    });
    response.type("html").send(html);
  };
}
