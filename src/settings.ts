import { z } from "zod";

export type Environment = Record<string, string | undefined>;

const whole = (min: number, max: number, fallback: number): z.ZodType<number, string | undefined> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error))
    .default(fallback);
};
const list = z.string().transform((value) =>
  value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
);
const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });
const postgresUrl = z
  .string()
  // A socket's URL has a user and no host, which only the driver can read.
  .refine((url) => /^postgres(?:ql)?:\/\//.test(url) && URL.canParse(url.replace("@/", "@host/")), {
    error: "must be a postgres:// URL, with any special characters in its password percent-encoded",
  });
const keys = list.refine((items) => items.length > 0 && items.every((key) => /^[ -~]+$/.test(key)), {
  error: "must be keys in ASCII, which a header can carry, separated by commas",
});
const origins = list.pipe(
  z.array(
    z.string().refine((value) => URL.parse(value)?.origin === value, "must be origins such as https://example.com"),
  ),
);
const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(["loopback", "linklocal", "uniquelocal"])]);
const proxies = list
  .transform((items) => (/^\d$/.test(items.join()) ? Number(items[0]) : items))
  .refine(
    (value) =>
      typeof value === "number" || value.every((item) => proxy.safeParse(item).success && !item.endsWith("/0")),
    {
      error: "must be the number of proxies, or their addresses, such as loopback or 10.0.0.0/8",
    },
  );

/** Each setting is read from the upper-case form of its name: `dataDir` from `DATA_DIR`. */
const settingsSchema = z.object({
  host: z.string().default("127.0.0.1"),
  port: whole(0, 65_535, 3000),
  dataDir: z.string().default(".hardgate"),
  databaseUrl: postgresUrl.optional(),
  databasePoolSize: whole(1, 1000, 10),
  openaiApiKey: z.string().optional(),
  openaiBaseUrl: httpUrl.optional(),
  openaiModel: z.string().optional(),
  maxRepairAttempts: whole(0, 5, 2),
  turnDeadlineMs: whole(100, 3_600_000, 20_000),
  explain: z.enum(["model", "template"], "must be model or template").default("model"),
  explanationCache: z.enum(["on", "off"], "must be on or off").default("on"),
  dailyCredits: whole(0, 1e9, 200),
  dailyModelCalls: whole(0, 1e9, 20_000),
  retentionDays: whole(1, 36_500, 90),
  rateLimitPerMinute: whole(0, 1e9, 60),
  maxConcurrentTurns: whole(1, 20_000, 1000),
  logLevel: z.enum(["info", "warn", "silent"], "must be info, warn or silent").default("info"),
  apiKeys: keys.default([]),
  allowedOrigins: origins.default([]),
  trustedProxies: proxies.default(0),
  kakaoSecret: z.string().optional(),
  kakaoCallbackOrigins: origins.default(["https://bot-api.kakao.com"]),
  packs: list.optional(),
  businessName: z.string().optional(),
  handoffContact: z.string().optional(),
  handoffWebhookUrl: httpUrl.optional(),
  priceDatabaseUrl: postgresUrl.optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** Throws an error that names each bad setting, without its value, which may be a secret. */
export function readSettings(env: Environment): Settings {
  const given = Object.keys(settingsSchema.shape).map((key) => [key, env[variableOf(key)]?.trim() || undefined]);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new Error(error.issues.map(({ path, message }) => `${variableOf(String(path[0]))} ${message}`).join("\n"));
}

function variableOf(key: string): string {
  return key.replace(/[A-Z]/g, "_$&").toUpperCase();
}
