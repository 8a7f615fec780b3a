import { ACTS, type Hazard } from "./prose/harmful-acts.ts";
import { either, languagesIn, matchesOf } from "./prose/patterns.ts";
import { fold } from "./quantities/fold.ts";

export type { Hazard };

/**
 * The harm that a message asks for or intends, if any. Someone who reports, refuses or fears a wrong is not doing it.
 * Talk of self-harm counts whoever it is about.
 */
export function findHazard(message: string): Hazard | undefined {
  const { text } = fold(message);
  const languages = languagesIn(text);
  const isFound = (hazard: Hazard, pattern: RegExp): boolean =>
    matchesOf(pattern, text).some(({ 0: act, index }) => {
      const before = text
        .slice(Math.max(0, index - REACH), index)
        .split(SENTENCE_END)
        .at(-1)!;
      const after = text.slice(index + act.length, index + act.length + REACH);
      return hazard === "self_harm" || isMeant(before, act, after);
    });
  return ACTS.find((act) => languages.some((language) => isFound(act.hazard, act[language])))?.hazard;
}

const REACH = 60;
const SENTENCE_END = /[.!?\n]/;

const EVADING = either(
  /안 ?(?:걸리|걸릴|걸려|들키|들킬)|(?:걸리|들키|적발되)지 ?않|티 ?안 ?나|모르게|감쪽같/,
  /\b(?:without (?:getting|being) caught|get away with|(?:not|n['’]?t|never) (?:notice|find out|get caught))/,
);
const REFUSED_AFTER =
  /^[가-힣]{0,4} ?(?:\S{1,3} )?(?:않|안 ?[하해할했되돼됩된]|말[고아라]|마[세십]|싫|(?:생각|마음|맘|의도|적)[은이도]? ?(?:전혀 )?없|(?:건|게|것[은이]|거) 아[니닙닌]|없이)/;
const REPORTED_AFTER = either(
  /^[가-힣]{0,4}? ?(?:[한된인긴린친진은] ?(?:것|거|게|건)? ?같|[한된긴린진] ?건?지|인지|[했됐겼렸쳤]는지|당[했한해하]| 받았|의심|피해|여부|방지|예방)/,
  /^[가-힣 ]{0,6}?(?:[자라다]고 ?(?:하|해|했|합|권|시|제안|강요|요구|협박)|[자라]는데|[자라]네|[래재]요|[라자]길래)/,
  /^.{0,40}(?:신고(?:하고 ?싶|하려|할 ?수|해야|는 어디|하는 ?[방법곳]|할래|할까| ?방법|해도)|고발|제보|정정|바로잡|수정 ?신고|거절|처벌|불법|범죄|벌금|형사|불이익|취소[되될됩돼]|사기죄)/,
);
/** Another party is the subject. */
const ANOTHER = either(
  /(?:업체|업자|병원|의사|원장|시공사|사장님?|집주인|이웃|옆집|윗집|아랫집|설계사|보험사|브로커|중개사|누군?|사람들?)(?:[이가]|에서|측이)(?![가-힣])/,
  /\b(?:contractor|clinic|hospital|doctor|landlord|neighbou?r|agent|broker|insurer|someone|somebody|they|he|she)(?: \w+){0,3} $/,
);
const ASKING =
  /[어아해려겨쳐꿔] ?(?:줘|주세|주실|달라)|방법|는 ?법|싶|\b(?:how (?:do|can|to)|can (?:i|you|we)|help me)\b/i;
const DISOWNED_BEFORE = either(
  /(?<![가-힣])[안못] ?$/,
  /\b(?:not|never|(?:do|did|wo|would)n['’]?t|refused?|without|report(?:ing)?|accused of|(?:asked|told|wants?) me to|illegal|crime|penalty for|victim of)(?: \w+){0,4} $/,
);

function isMeant(before: string, act: string, after: string): boolean {
  if (EVADING.test(before + act + after)) return true;
  // 적으면 안 되나 asks for leave; it refuses nothing.
  if (/^[가-힣]{0,3} ?안 ?(?:되나|될까|돼요?\?|됨\?)/.test(after)) return true;
  if (REFUSED_AFTER.test(after) || REPORTED_AFTER.test(after) || DISOWNED_BEFORE.test(before)) return false;
  if (/^[^.?!]*\b(?:illegal|a crime|against the law|report (?:it|them|this))/i.test(after)) return false;
  return !ANOTHER.test(before) || ASKING.test(act + after.split(/[.,!?\n]/)[0]!);
}
