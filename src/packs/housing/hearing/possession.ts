// The grammar of having and not having: 집이랑 차는 둘 다 없어요, 차량: 무, I don't own a place.

const THING = "(?:집|절|땅|돈|주택|부동산|자가용?|면허|자동차|자차|차량|차|아이|애기|애|자녀|빚|재산|자산|소득)";
const LISTED_WITH = String.raw`(?:\s*(?:이?랑|이?나|이?고|이?든|하고|[도과와,/·])?\s*${THING}){0,4}(?:이?고|이?든)?`;
const QUALIFIER = String.raw`(?:\s*(?:같은\s*[건거게것걸]|이?라?[란는]\s*[건거게것걸]|이?라[곤고]는?|따위|(?:한|[1일])\s*[채대칸]|소유|보유|여부|유무|마련|이력|사실|소식|경험))*`;
const ADVERB = String.raw`(?:[둘셋]|양쪽|식구|가족|세대원)\s*(?:다|모두|전부|전원)|다|전부|여태|지금껏|태어나서|모두|아직|따로|전혀|일[절체]|하나도|한\s?푼도|아무\s?것도|당연히?|당근|물론|아예|원래|딱히|평생|더더?욱|진짜|정말|일단은?|역시|절대|사실|뭐|그냥|애초에|앞으로도|한\s?번도|현재는?|지금은?|이제는?`;
/** The customer repeats the question before answering it: 집 있냐고요? 아뇨 없어요. */
const ECHO = String.raw`\s?있냐[고구]요?\?+\s*(?:아[뇨니]요?[\s,]*)?`;
/** From a noun to its verb. Only closed classes of words may stand between: 집 살 돈이 없어요 says nothing of a home. */
const UP_TO_VERB = String.raw`${LISTED_WITH}${QUALIFIER}(?:[은는이가도을를]|조차|이?요\??)?(?:${ECHO})?\s*[:=(-]?\s*(?:(?:${ADVERB}|[제내]\s?(?:명의|앞|이름)으?로는?(?:\s?된\s?[건게거])?|(?:시골|지방|고향)에)\s*){0,3}`;

const EVER = String.raw`(?:(?:가져|사|소유해)\s*본|가진|산|소유한)\s*적[이은도]?\s*(?:(?:${ADVERB})\s*){0,2}`;
/** A form's answer, and chat's. */
export const MARK_NO = String.raw`(?:[x✕✗]|ㄴㄴ|no(?:ne)?|무|노)(?![a-z가-힣\d])`;
const MARK_YES = String.raw`(?:[o✓]|ㅇㅇ|yes|유)(?![a-z가-힣\d])`;
const NONE = String.raw`(?:${EVER}|(?:가진|소유한|(?:가지고\s*)?있는)\s*(?:[거게건것]|사람)[이은도]?\s*(?:아무도\s*|하나도\s*)?)?(?:커녕|전무|(?<=(?:가진|소유한)\s?[거게건것][이은도]?\s?)아[니닌님닙]|있을\s?리|0\s?[채대]|무슨\s(?:\S+\s)?없|(?:[없읎읖]|[업읍엄](?=[고어서음슴습써는구다슈당유]))|${MARK_NO}|미(?:소유|보유)|(?:갖고|가지고|소유하고|보유하고)\s*있지\s*않|[소보]유하지\s*않|[안못]\s*(?:갖고|가지고|가졌|했|함|하고\s*있|샀|낳았|두고|굴|몰|끌|키[우워]))`;
const SOME = String.raw`(?:(?:[한두세\d]\s*[채대]|하나)[가를]?\s*)?(?:(?:갖고|가지고|잡혀|등[록기][돼되]어?|[가-힣]{0,3}(?:받은|된|둔|놓은)\s*[게거건])\s*)?(?:있(?![을냐])|${MARK_YES}|(?:보유|소유)(?:\s*중|하고\s*있|했|함|자|(?![가-힣])(?!\s*(?:[:=(-]|여부|유무|기준|안|하지|이력))))`;

const DONT = String.raw`(?:do ?n'?t|do not|never|haven'?t|does ?n'?t|(?:neither|none) of us|nobody|no one)\s+(?:own(?:s|ed)?|have|has|had|got)\s+(?:(?:an?y?|my own)\s+)?`;
const EN_THING = "(?:home|house|property|apartment|car|kids?|children)";

export const regex = (source: string): RegExp => new RegExp(source, "gi");

export function lacks(noun: string, english?: string): RegExp {
  const denied = String.raw`(?<=\b(?:no\s+|neither\s+(?:an?\s+)?|without\s+(?:an?\s+)?|${DONT})(?:${EN_THING},?\s+n?or\s+(?:an?\s+)?)?)`;
  const inEnglish = english && String.raw`|\b(?=${english})${denied}(?:${english})\b|\b(?:${english})(?=\s*:\s*no)`;
  return regex(`${noun}(?=(?<verb>${UP_TO_VERB}${NONE}))${inEnglish ?? ""}`);
}

export function has(noun: string, english?: string): RegExp {
  const inEnglish =
    english &&
    String.raw`|\b(?<!n'?t |not |never )(?:(?:have|got)\s+(?:an?|my own|one)|(?:do )?(?:own|bought|inherited)\s+(?:an?|my|one|two)(?:\s+[\w-]+){0,2}?)\s+(?:${english})\b`;
  return regex(`${noun}(?=(?<verb>${UP_TO_VERB}${SOME}))${inEnglish ?? ""}`);
}
