// A notice as its reviewer reads it in a terminal.
import type { Circumstance, Citation, Figure, Notice, Track } from "../../packs/housing/notice.ts";

const FIGURES = ["ageMin", "ageMax", "marriageYearsMax", "totalAssetsMax", "carValueMax"] as const;
const QUOTE_LENGTH = 140;

export function summarize({ id, status, title, tracks }: Notice): string {
  return `${id}  ${status}  ${title} (${tracks.map(({ track }) => track).join(", ") || "no criteria"})`;
}

/** What a reviewer should settle. Left as it is, each gives customers "to be checked". */
export function doubtsOf(notice: Notice): string[] {
  const { announcementDate, application, tracks, regions } = notice;
  const figures = tracks.flatMap((track) =>
    figuresOf(track)
      .filter(([, { state, note }]) => state === "uncertain" || /model|not found/.test(note ?? ""))
      .map(([path, { note = "Not found." }]) => `${track.track}.${path}: ${note}`),
  );
  return [
    ...(announcementDate ? [] : ["announcementDate: Not found."]),
    ...(application.closesOn || application.alwaysOpen ? [] : ["application.closesOn: Not found."]),
    ...(regions.length > 0 ? [] : ["regions: Not found."]),
    ...(tracks.length > 0 ? [] : ["tracks: No criteria were found, so customers are sent to the call centre."]),
    ...tracks
      .filter(({ complete }) => !complete)
      .map(({ track }) => `${track}.complete: Its conditions were not all found.`),
    ...figures,
  ].map((doubt) => `check ${doubt}`);
}

export function describeNotice(notice: Notice): string {
  const { file, application, callCentre } = notice;
  const period = application.alwaysOpen
    ? "always open"
    : `${application.opensOn ?? "?"} to ${application.closesOn ?? "?"}`;
  return [
    summarize(notice),
    row("file", `${file.name}, ${file.pages} pages`),
    row("agency", notice.agency ?? "?"),
    row("regions", notice.regions.join(", ") || "?"),
    row("announcementDate", `${notice.announcementDate ?? "?"} (judged on the day of ${notice.judgedOn})`),
    row("application", period, application),
    row("callCentre", callCentre?.phone ?? "?", callCentre ?? undefined),
    ...notice.tracks.flatMap(describeTrack),
    "",
    ...doubtsOf(notice),
  ]
    .join("\n")
    .trimEnd();
}

function describeTrack(track: Track): string[] {
  const { maritalStatus, noHome, subscription } = track;
  return [
    `\n${track.track}: ${track.name}`,
    ...figuresOf(track).map(([path, figure]) => row(path, valueOf(figure), figure)),
    row("incomeOf", track.incomeOf ?? "?"),
    row("maritalStatus", maritalStatus ? maritalStatus.oneOf.join(", ") || "any" : "?", maritalStatus),
    row("noHome", noHome?.of ?? "?", noHome),
    ...(subscription ? [row("subscription", `by ${subscription.by}`, subscription)] : []),
    ...track.requirements.map((one, at) => row(`requirements.${at}`, `${one.label}, ${who(one.when)}`, one)),
    ...track.exceptions.map(({ to, label, when, limit, limitByHousehold = {}, page }, at) => {
      const sizes = Object.entries(limitByHousehold).map(([size, figure]) => `${size}: ${valueOf(figure)}`);
      const limits = limit ? valueOf(limit) : sizes.join(", ") || "met";
      return row(`exceptions.${at}`, `${to}, ${label}, ${who(when)} → ${limits}${page ? `  p.${page}` : ""}`);
    }),
    ...track.scoring.map(({ label, steps }, at) =>
      row(`scoring.${at}`, `${label}: ${steps.map(({ points, when }) => `${points} ${who(when)}`).join("; ")}`),
    ),
    row("firm", track.firm.join(", ") || "none"),
  ];
}

function figuresOf(track: Track): [path: string, figure: Figure][] {
  const incomes = Object.entries(track.incomeLimitByHousehold);
  return [
    ...FIGURES.map((name): [string, Figure] => [name, track[name]]),
    ...incomes.map(([size, figure]): [string, Figure] => [`incomeLimitByHousehold.${size}`, figure]),
    ...(incomes.length > 0 ? [] : [["incomeLimit", track.incomeLimit] satisfies [string, Figure]]),
  ];
}

function valueOf({ state, value }: Figure): string {
  return value?.toLocaleString("en-US") ?? state;
}

function who(when: Circumstance[]): string {
  return when.length > 0 ? `if ${when.map((one) => Object.values(one).join(" ")).join(" and ")}` : "for anyone";
}

function row(name: string, value: string, source?: Citation): string {
  const quote = source?.quote?.replace(new RegExp(`(?<=^.{${QUOTE_LENGTH}}).+`), "…");
  return `  ${name.padEnd(26)}${value}${source?.page ? `  p.${source.page}` : ""}${quote ? `  "${quote}"` : ""}`;
}
