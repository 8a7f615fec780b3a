// What the words after a figure say of it.
import { findHeadings, type Measure, type Topic } from "./topics.ts";

const HEDGE = String.raw`^(?:\s*(?:원|정도|쯤|씩|가량|남짓|밖에|[은을를]))*\s*`;
const verbs = (source: string): RegExp => new RegExp(`${HEDGE}(?:${source})`, "i");
const EARNED = verbs(
  String.raw`[안못]?\s?(?:벌|버[는시세네]|번다|법니|받(?!은|았))|\(?세[전후]\s?(?:\)|이[에고요]|입니|기준)|(?:won|krw)?\s*(?:(?:a|per|/)\s*(?:month|mo|year|yr)|monthly|yearly|annually|before tax|gross|pre-?tax)\b`,
);
const SPENT = verbs(
  String.raw`내[고요는야며]|냅|냈|나[가갑갔]|떼[요어가이]|빠[져지]|저[축금]|납입|넣[고는어습]|붓|부[어었]|갚|[쓰써씁썼]|드[리려립]|보[내냅]|모[으아았]|빌[려렸린]|깨[졌져]|날[렸리려]|들었|[\w ]{0,16}\b(?:in|for|on) rent\b`,
);
const RESIDED =
  /^\s*(?:째|간|동안|넘게|정도|\s)*(?:살(?!다|았(?:[었던]|는데|다가|지만))|삽|사는|산\s|거주(?!했|하다)|(?:된\s)?(?:주민|토박이)|전에?\s(?:\S+\s)?(?:이사\s?[왔와온]|전입))/;
const WORKED = /^\s*(?:째|간|동안|넘게|정도|\s)*(?:일[했하한]|근무|재직)/;
const WED = /^\s*(?:전|에|도에)에?\s*(?:결혼|혼인)|^\s*(?:된\s)?(?:신혼|부부)/;
const BORN = /^\s*(?:에\s*)?(?:생(?!활|각)|[가-힣]{1,3}띠|출생|태어|출산|낳|났)/;
const LIVE_TOGETHER =
  /^\s*(?:이서?|가)?\s*(?:(?:같이|함께|한\s?집에서?|[가-힣]+에서?)\s*)?(?:살|삽|사는|거주|지[내냅]|가족|식구)/;
const PAID_IN = /^\s?(?:[째을]\s?)?(?:납입|넣|부[었어])/;
const OTHER_VERB = verbs(
  String.raw`(?<=\s)(?![되돼됩됐될된있없맞같넘안못벌버받타탑찍하해합했할한]|나[오와옵왔]|들어[오와옵]|지났|키[우워웁]|낳|데리|태어|올[랐라]|줄[었어]|바[꿔꾸꿨뀌]|고[쳐치]|수정|정정|변경|계산|봐|다시|잡[혀히힙]|샀|뽑|[몰끌굴]|생[겼기]|[두둔뒀]|살|삽|사는|신청|지원|가능|입주|자격|문의|궁금|그리고|근데|그런데|아[니닌])[가-힣]{0,3}(?:[^\s\d이인예에구고](?:요|고|[고구]요|는|는데|니다|서|며|면서))(?![가-힣])(?<!입니다)`,
);
/** It is put to some use, and not given as a value: 3만 원으로 먹을, 둘이 갈. */
const PUT_TO_USE =
  /^(?:으?로|에|[이을를])\s(?!해|하|바[꿔꾸]|고[쳐치]|수정|정정|변경|봐|보|계산|다시|아[니닌]|맞|[되돼됐]|나[와오]|잡|[다전]|벌|받|올|줄|[미기]혼|무주택)/;

/** After the value that a change started from: 250|에서 280으로 올랐어요. */
export const CHANGED_TO =
  /^(?:(?:에서|[을를])\s(?:만\s?)?\S+(?:\s원)?로(?:요|[\s.!~]*$|\s?(?:올[랐라려]|[줄늘][었어]|내[렸려]|깎|바[꿔꾸꿨뀌]|고[쳐치]|변경|수정|정정|인상|[됐되해]))|\s?(?:->|→|=>))/;

/** In order: the first that fits the figure's measure and the words after it decides. */
const VERBS: [Measure, RegExp, Topic][] = [
  ["date", BORN, "birth"],
  ["money", SPENT, "outlay"],
  ["money", EARNED, "income"],
  ["people", LIVE_TOGETHER, "household"],
  ["times", PAID_IN, "subscription"],
  ["time", RESIDED, "residence"],
  ["time", WED, "marriage"],
  ["date", WED, "marriage"],
  ["time", WORKED, "work"],
];

export function topicOfVerb(measures: Measure[], tail: string): Topic | undefined {
  return VERBS.find(([measure, verb]) => measures.includes(measure) && verb.test(tail))?.[2];
}

/** Whether the next word is a verb, and none of those that only give a value. */
export function hasOddVerb(tail: string): boolean {
  const verb = OTHER_VERB.exec(tail)?.[0];
  // 경차고 is a noun and the copula.
  return verb !== undefined && findHeadings(verb).length === 0;
}

export function onlyGivesAValue(tail: string): boolean {
  return !hasOddVerb(tail) && !PUT_TO_USE.test(tail);
}
