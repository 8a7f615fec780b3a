import type { Inputs, Language } from "../src/client/index.ts";

/** What the script tag says, by its `src` and its `data-` attributes. */
export interface Options {
  /** Where Hardgate is mounted, with no trailing slash. */
  server: string;
  layout: "floating" | "inline" | "page";
  /** A selector for the element that an inline chat fills. */
  target?: string;
  open: boolean;
  language?: Language;
  theme?: "light" | "dark";
  storage: "local" | "session";
  profile?: Inputs;
}

export function readOptions({ src, dataset }: HTMLScriptElement): Options {
  const oneOf = <Value extends string>(name: string, ...values: Value[]): Value | undefined => {
    const value = dataset[name] as Value | undefined;
    if (value === undefined || values.includes(value)) return value;
    throw new Error(`Hardgate: data-${name} must be ${values.join(" or ")}`);
  };
  const profile = dataset.profile === undefined ? undefined : parseProfile(dataset.profile);
  return {
    server: new URL(".", src).href.slice(0, -1),
    layout: dataset.target ? "inline" : (oneOf("layout", "floating", "page") ?? "floating"),
    target: dataset.target,
    open: dataset.open !== undefined && dataset.open !== "false",
    language: oneOf("language", "ko", "en") ?? (/^en\b/i.test(document.documentElement.lang) ? "en" : undefined),
    theme: oneOf("theme", "light", "dark"),
    // The next person to log in on this browser must not see a conversation built on this profile.
    storage: oneOf("storage", "local", "session") ?? (profile ? "session" : "local"),
    profile,
  };
}

function parseProfile(json: string): Inputs {
  try {
    const profile: unknown = JSON.parse(json);
    if (profile instanceof Object && !Array.isArray(profile)) return profile as Inputs;
  } catch {
    // Reported below.
  }
  throw new Error("Hardgate: data-profile must be a JSON object");
}
