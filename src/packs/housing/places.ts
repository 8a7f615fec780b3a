// Korean places, as far as telling whether one lies within another needs.
import { readFileSync } from "node:fs";

interface Gazetteer {
  provinces: { name: string; aliases: string[]; districts: string[] }[];
  /** Names that several provinces have. */
  sharedDistricts: string[];
}

interface Place {
  province?: string;
  /** Cities, counties and 구, widest first. */
  districts: string[];
}

const { provinces, sharedDistricts } = JSON.parse(
  readFileSync(new URL("./data/places.json", import.meta.url), "utf8"),
) as Gazetteer;
const districts = [...provinces.flatMap((province) => province.districts), ...sharedDistricts];

/** Each way to write a place, with its standard name: 마포 is 마포구. */
export const PLACE_NAMES = new Map<string, string>([
  ...districts.flatMap((name): [string, string][] => [
    [name, name],
    ...(name.length > 2 ? [[stemOf(name), name] as [string, string]] : []),
  ]),
  ...provinces.flatMap(({ name, aliases }) =>
    [name, ...aliases].map((alias): [string, string] => [alias.toLowerCase(), name]),
  ),
]);

/** `undefined` where the place is too wide or too little known to tell: 서울 may or may not be in 마포구. */
export function liesWithin(place: string, region: string): boolean | undefined {
  const [inner, outer] = [parse(place), parse(region)];
  if (inner.province && outer.province && inner.province !== outer.province) return false;
  const district = outer.districts.at(-1);
  if (district === undefined) return outer.province && inner.province ? true : undefined;
  if (inner.districts.includes(district))
    return sharedDistricts.includes(district) && !inner.province ? undefined : true;
  // 분당구 lies in 성남시, so only two names of one kind, or two listed ones, exclude each other.
  const excludes = (other: string): boolean =>
    other.at(-1) === district.at(-1) || (districts.includes(other) && districts.includes(district));
  return inner.districts.some(excludes) ? false : undefined;
}

/** Either contains the other, so a search for one should find the other. */
export function overlap(a: string, b: string): boolean {
  return a === b || liesWithin(a, b) === true || liesWithin(b, a) === true;
}

function parse(text: string): Place {
  const names = text.split(/[\s,]+/).map((word) => PLACE_NAMES.get(word.toLowerCase()) ?? word);
  const own = names.filter((name) => /[시군구]$/.test(name) && !provinces.some((province) => province.name === name));
  const province =
    provinces.find(({ name }) => names.includes(name)) ??
    provinces.find((each) => own.some((name) => each.districts.includes(name)));
  return { province: province?.name, districts: own };
}

function stemOf(name: string): string {
  return name.slice(0, -1);
}
