// The places that a message names, and whether the customer lives there.
import { PLACE_NAMES } from "../places.ts";

interface PlaceMention {
  name: string;
  start: number;
  end: number;
  /** 마포구 살아요, as against 마포구 공고. */
  isHome: boolean;
}

const NAMES = [...PLACE_NAMES.keys()].sort((a, b) => b.length - a.length).join("|");
/** A short name such as 경기 or 고양 begins many other words, so it counts only with a space or a known word after it. */
const PLACE = new RegExp(
  String.raw`(?<![가-힣a-z])(${NAMES})(?=[^가-힣a-z]|$|에|으?로|고\s|구요|인데|임|라서?\s|[은는의도]|이?요|[이에예]고|이에요|예요|입니|쪽|지역|근처|살|사는|거주|공고|행복|국민|임대|주민|민)`,
  "gi",
);
const LIVES_THERE =
  /^[구시군동]?\s*(?:에서?만?|쪽에?)?\s*(?:(?:만\s?)?\d+\s?년\S*\s*(?:넘게\s*)?|혼자\s|계속\s|쭉\s)?(?:살(?!고\s*싶|려|\s*수|\s*집)|삽|사는|산\s?지|거주|주민|민|토박이|(?:으?로\s*)?(?:이사\s*[왔온했]|전입))/;
const HOME_AHEAD =
  /(?:거주지?|사는\s?(?:곳|데(?=[는가:]))|주소지?|(?<![가-힣])집(?=[은이]))[은는이가:]?\s*$|\bli(?:ve|ved|ving) in\s*$/i;
const NOT_THIS =
  /^[구시군동]?[은는이가]?\s*(?:말고|아니|빼고|(?:에서?|으?로)?\s*(?:\S+\s?년\S*\s*)?(?:안\s*살|살았(?:[었던]|는데|다가|지만)|살다|살지|일[해하]|근무|출근|직장|회사))/;

export function findPlaces(message: string): PlaceMention[] {
  const places: PlaceMention[] = [];
  for (const { 0: words, index } of message.matchAll(PLACE)) {
    const name = PLACE_NAMES.get(words.toLowerCase())!;
    const last = places.at(-1);
    const end = index + words.length;
    // 서울 마포구 is one place.
    if (last && message.slice(last.end, index) === " ") Object.assign(last, { name: `${last.name} ${name}`, end });
    else places.push({ name, start: index, end, isHome: false });
  }
  return places
    .filter(({ end }) => !NOT_THIS.test(message.slice(end)))
    .map((place) => ({ ...place, isHome: isHome(message, place) }));
}

export function isHome(message: string, { start, end }: { start: number; end: number }): boolean {
  return LIVES_THERE.test(message.slice(end)) || HOME_AHEAD.test(message.slice(0, start));
}
