import { render } from "preact";
import { createClient } from "../src/client/index.ts";
import { App } from "./app.tsx";
import { createConversation } from "./conversation/conversation.ts";
import { openMemory } from "./conversation/memory.ts";
import { type Options, readOptions } from "./options.ts";

/** styles/index.css, which the build puts here. */
declare const STYLES: string;

const options = readOptions(document.currentScript as HTMLScriptElement);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => mount(options));
else mount(options);

function mount(options: Options): void {
  const { server, target, layout, theme, storage, language, profile } = options;
  const parent = target ? document.querySelector(target) : document.body;
  if (!parent) throw new Error(`Hardgate: nothing on this page matches data-target="${target}"`);
  // A single-page app may run the script tag again.
  if (parent.querySelector(":scope > hardgate-chat")) return;

  const host = parent.appendChild(document.createElement("hardgate-chat"));
  host.dataset.layout = layout;
  if (theme) host.dataset.theme = theme;
  else followSystemTheme(host);
  // Typing in the chat must not set off the host page's keyboard shortcuts.
  for (const type of ["keydown", "keyup", "keypress"]) host.addEventListener(type, (event) => event.stopPropagation());

  // Unlike a style element, a constructed sheet needs nothing from the host page's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];

  const memory = openMemory(server, storage);
  const conversation = createConversation({ client: createClient({ baseUrl: server }), memory, language, profile });
  render(<App options={options} memory={memory} conversation={conversation} />, root);
}

function followSystemTheme(host: HTMLElement): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    host.dataset.theme = dark.matches ? "dark" : "light";
  };
  dark.addEventListener("change", apply);
  apply();
}
