import type { Heard, Listening, Reading } from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import { ANYWHERE } from "../checking/listing.ts";
import { findNamings, programmesIn } from "./notice-names.ts";
import { findPlaces } from "./places.ts";

const EVERYWHERE = /전국|어디든|아무\s?데|(?:모든|전체|다른)\s*(?:지역|공고)|지역\s*상관|\b(?:anywhere|all notices)\b/i;
const FITTING =
  /맞는|(?:가능한|수\s*있는|되는|만한)\s*(?:다른\s*)?(?:공고|곳|데|거|집|임대|주택|행복)|추천|\b(?:fit|suit|qualify|eligible|can i apply)/i;
/** A place that is not listed, known by its ending. */
const OTHER_PLACE =
  /(?<![가-힣])(?!혹시|다시|당시|상시|수시|친구|가구)[가-힣]{2,4}[시군구](?=에|\s*(?:공고|행복|임대|쪽))/;

export function hearSearch(heard: Heard, { table }: Listening<unknown, Board>): Heard {
  const { message } = heard;
  const whole = { start: 0, end: message.length };
  const place = findPlaces(message).findLast(({ isHome }) => !isHome);
  const [naming] = place ? [] : findNamings(message, table);
  const region =
    place?.name ?? OTHER_PLACE.exec(message)?.[0] ?? (naming || EVERYWHERE.test(message) ? ANYWHERE : undefined);
  const name = naming ? message.slice(naming.start, naming.end) : programmesIn(message)[0];
  const readings: Reading[] = [
    ...(region === undefined
      ? []
      : [{ slot: "region", value: region, ...whole, ...(place && { start: place.start, end: place.end }) }]),
    ...(name === undefined ? [] : [{ slot: "name", value: name, ...whole }]),
    ...(FITTING.test(message) ? [{ slot: "fitting", value: true, ...whole }] : []),
  ];
  return { ...heard, readings: [...heard.readings, ...readings] };
}
