import { type Extent, extentsOf } from "./heard.ts";

const SOMEONE_ELSE =
  /[옆윗앞뒷]\s?집|[옆앞]\s?동(?=[\s은이])|아랫집|이웃|친구|지인|동생|언니|누나|오빠|(?<![가-힣])형(?=[은이네])|동료|선배|후배|동기(?=[은는가도])|사촌|남들|처[제형남]|(?:시댁|친정)(?=[은는]\s.{1,24}저[희흰])|시누이?|[가-힣]{2}네(?=는\s)|모델\s?하우스|(?:유튜브|방송|티비|블로그)에서?\s?(?:나온|본)\s?집|next door|다른\s?(?:집|사람|분)|(?:다른|딴|[지저]난?번)\s?(?:업체(?=[는가])|데(?=선))|(?:예전|전에\s?살던)\s?(?:집|아파트|빌라|곳|데)|\b(?:neighbou?r|friend|brother|sister|cousin|coworker|colleague)/gi;
/** Where people see other people's jobs. */
const SEEN_ELSEWHERE =
  /(?:유튜브|블로그|인스타|카페|인터넷|방송|티비|tv|기사|후기|광고|사례)[^.!?\n]{0,40}?\d\s?(?:[억천백만평]|\d{3})[^.!?\n]{0,16}?(?:봤[는어습다]|보고\s|들었|던데|더라|[다라]는데|[대래]요)/gi;
const THE_CUSTOMER =
  /(?<![가-힣])(?:저[희흰]|우[리린]|저는|저도|전\s|제\s|제가|나는|난\s|내\s|이번\s?(?:집|아파트|빌라)|이번[엔에]|지금\s?집|실제)|\b(?:ours?|mine|my|we|i|i'?m)\b/i;
/** The home being left, when the next one is named after it. */
const OLD_HOME =
  /(?:지금|현재)\s?(?:사는\s?|살고\s?있는\s?)?(?:집|곳|데|건).{1,30}?(?=(?:이사\s?(?:갈|가는|할)|새|들어갈|고칠|공사할)\s?(?:집|곳|데))|(?:지금|현재)[^.!?\n]{1,24}?(?:사는데|살고요?|살아요|살지만|거주\s?중)(?=.{0,30}\d\s?(?:평|py|㎡))|(?:\d{1,3}\s?평\s?)?(?:[가-힣]{1,6}\s?)?살다가?(?=.{0,24}로\s?(?:이사|옮|들어|[가와왔]))|\bfrom an? [^.,]{3,30}(?= to an? )|\d+\s?평\s?[가-힣]{0,4}에서(?=\s?\d+\s?평\s?[가-힣]{0,4}로\s?(?:이사|옮|넓|줄|가))/g;
/** An earlier estimate, when this one is set against it. */
const EARLIER_REQUEST = /(?:예전|지난\s?번|저번)에?\s?견적[^.!?\n]{1,30}?[는은]데(?=,?\s?(?:이번|지금))/g;
/** Where the customer stays while the work is done. */
const LODGING = /(?:시댁|친정|처가|본가)[^.!?\n]{1,32}?(?:지낼|지내|가\s?있|머[물무])/g;
/** A place named only to say where the customer's own is, and a size that tells who someone is. */
const LANDMARK =
  /[가-힣]{2,8}\s?(?:단지\s?)?(?:바로\s?)?(?:맞은\s?편|건너편|(?<=\s)옆(?=에|이[에고라]))|\d+\s?평에?\s?사는\s(?=언니|누나|오빠|형|동생|친구|지인|이웃|동료)/g;
const HEARSAY = /[다라]더라|[다라]는데|[다라]?던데|[했었줬왔]대|[했었줬왔]다고|하던데/;
/** 친구가 추천해서, 동생이랑 살아요, 아랫집에서 올라와서, 동생이 살 집: the other person's case is not the topic. */
const BYSTANDER =
  /^\s*(?:[이가]?\s*(?:추천|소개|대신)|이?랑|[과와]|하고|한테|에게|에서|때문|[이가]\s(?:살|쓸|들어갈)\s)/;
const SENTENCE_END = /[.!?](?!\d)|\n|$/;

/** Stretches about someone else's case, told for comparison: 옆집은 45평인데 … 저희는. */
export function findAsides(message: string): Extent[] {
  const others = extentsOf(SOMEONE_ELSE, message).flatMap(({ start, end }) => {
    const rest = message.slice(end);
    if (BYSTANDER.test(rest) || /\b(?:of|for) my $/i.test(message.slice(Math.max(0, start - 8), start))) return [];
    const sentence = rest.slice(0, rest.search(SENTENCE_END));
    const own = sentence.search(THE_CUSTOMER);
    const hearsay = HEARSAY.exec(sentence);
    const isCompared = THE_CUSTOMER.test(rest);
    const isOfAHome = /[집동네]$/.test(message.slice(start, end)) && /^[은는]\s/.test(rest);
    const length =
      own >= 0
        ? own
        : isCompared || (isOfAHome && !hearsay)
          ? sentence.length
          : hearsay
            ? hearsay.index + hearsay[0].length
            : -1;
    return length >= 0 ? [{ start, end: end + length }] : [];
  });
  return [
    ...others,
    ...[SEEN_ELSEWHERE, OLD_HOME, EARLIER_REQUEST, LODGING, LANDMARK].flatMap((pattern) => extentsOf(pattern, message)),
  ];
}
