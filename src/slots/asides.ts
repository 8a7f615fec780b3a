import { type Extent, extentsOf } from "./heard.ts";

const SOMEONE_ELSE =
  /[옆윗앞뒷]\s?집|아랫집|이웃|친구|지인|동생|언니|누나|오빠|(?<![가-힣])형(?=[은이네])|동료|선배|후배|동기(?=[은는가도])|사촌|남들|다른\s?(?:집|사람|분)|(?:예전|전에\s?살던)\s?집|\b(?:neighbou?r|friend|brother|sister|cousin|coworker|colleague)/gi;
const THE_CUSTOMER =
  /(?<![가-힣])(?:저희|우리|저는|저도|전\s|제\s|제가|나는|난\s|내\s|이번\s?집|지금\s?집)|\b(?:ours?|mine|my|we|i|i'?m)\b/i;
/** The home being left, when the next one is named after it. */
const OLD_HOME =
  /(?:지금|현재)\s?(?:사는\s?|살고\s?있는\s?)?(?:집|곳|데).{1,30}?(?=(?:이사\s?(?:갈|가는|할)|새|들어갈)\s?(?:집|곳|데))/g;
const HEARSAY = /[다라]더라|[다라]는데|[다라]던데|했대|들었대|하던데/;

/** Stretches about someone else's case, told for comparison: 옆집은 45평인데 … 저희는. */
export function findAsides(message: string): Extent[] {
  const others = [...message.matchAll(SOMEONE_ELSE)].flatMap(({ 0: who, index: start }) => {
    const rest = message.slice(start + who.length);
    // 친구가 추천해서, 동생이랑 살아요: the other person is not the topic.
    if (/^\s*(?:[이가]?\s*(?:추천|소개)|이?랑|[과와]|하고|한테|에게)/.test(rest)) return [];
    const own = rest.search(THE_CUSTOMER);
    const length = own >= 0 ? own : rest.search(HEARSAY);
    return length >= 0 ? [{ start, end: start + who.length + length }] : [];
  });
  return [...others, ...extentsOf(OLD_HOME, message)];
}
