// The last net: a known value that the customer disputes is asked about, even if nothing was read in its place.
import { type Extent, extentsOf, type Heard, splitClauses } from "../../../pack-kit.ts";
import type { Field, Profile } from "../profile.ts";
import { isDenied, REVISES } from "./corrections.ts";
import { type Context, doubt, readingOf, slotOf } from "./doubts.ts";
import { canAnswer, figuresOf } from "./figures.ts";
import { COUNTED, fieldsNear, quotes } from "./on-record.ts";
import { FAMILY, OTHERS } from "./people.ts";
import { regex } from "./possession.ts";
import { type Topic, TOPICS } from "./topics.ts";

type Dispute = [Field, Extent];

const wordsFor = (topic: Topic): RegExp => regex(TOPICS[topic].words.source);
const NAMES: [RegExp, Field[]][] = [
  [wordsFor("age"), ["age", "birth_date"]],
  [wordsFor("income"), ["income"]],
  [wordsFor("assets"), ["total_assets"]],
  [wordsFor("engine"), ["car_cc"]],
  [wordsFor("car"), ["car_value"]],
  [/(?:자녀|아이)\s?수/g, ["children_count"]],
  [/가구원|식구/g, ["household_size"]],
  [/[미기]혼|(?:결혼|혼인)\s?(?:여부|상태)|marital status/gi, ["marital_status"]],
  [/[무유]주택|주택\s?소유/g, ["owns_home"]],
];

/** Said of a value: it is wrong, it is to be forgotten, it is off by some amount, or it was somebody else's. */
const FAULTED = new RegExp(
  [
    String.raw`(?<!안\s?)(?:틀[렸려린]|잘못(?!\s?[없하해])|오타|착각|헷갈렸|취소|잊어|지워|무시해|정확하지\s?않)`,
    String.raw`(?:수정|정정|변경)할[게래]|(?:바꿀|고칠)게|(?<!따라\s)(?:달라[요졌]|다릅|다른데)|그[거게건]\s아[니닌님닙]`,
    String.raw`(?:그것|그거|그|말한\s?것|아까)보다|(?:살|[만천]\s?원?)\s(?:더\s)?(?:[많적]|어[려리])`,
    String.raw`(?:${FAMILY.source}|${OTHERS.source}|[남여]자?\s?친구?|회사)\s?(?:[거것꺼차]|명의)(?:[였예에]|이[었에]|입니)`,
    String.raw`[제내]\s?[게거것]이?\s아[니닌님닙]|\b(?:wrong|incorrect|mistake|typo|ignore|forget|different|change my)\b`,
  ].join("|"),
  "i",
);
/** It is the notice's rule or the verdict that is found fault with. */
const NOT_THEIR_VALUE = /기준|요건|조건|제한|공고|결과|판정|[되하으]면|\?|\b(?:limit|rule|if)\b/i;
/** Something was missing from the value, so a figure given with these words may be only that part. */
const INCOMPLETE =
  /빼먹|빠[뜨트][렸려린]|누락|더해야|합[쳐해]야|안\s?(?:넣|더했|합쳤)|\b(?:left out|forgot to (?:add|include|count))\b/i;
const SUMS: Field[] = ["income", "total_assets"];
/** It opens with a no, so its figure may put the last message right as well as answer the question. */
const OBJECTS = /^(?:아뇨|아니[요오]|ㄴㄴ|노노|헉|no\b)/i;
const BY_YEARS = /^\s?(?:더\s|덜\s)?(?:많|적|어[려리]|빼|올려|내려)/;
const BY_AN_AMOUNT = /^\s?(?:정도\s|쯤\s)?[더덜]\s?(?:받|벌)/;
const EARSHOT = 30;

export function doubtWhatIsWithdrawn(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const { message, doubts } = heard;
  const isLeftStanding = ([field]: Dispute): boolean =>
    !readingOf(heard, field) && !doubts.some(({ slot }) => slot === slotOf(field));
  const disputes = new Map([
    ...[...disputedByFigure(heard, profile), ...disputedByName(message, FAULTED)].filter(isLeftStanding),
    ...disputedByName(message, INCOMPLETE).filter(([field]) => SUMS.includes(field)),
  ]);
  return [...disputes]
    .filter(([field]) => profile[field] !== undefined)
    .reduce((soFar, [field, words]) => doubt(soFar, field, words), heard);
}

/** 소득 230 아니에요, 한 살 더 많아요, or a figure that nothing explains and that is close to a known one. */
function disputedByFigure(heard: Heard, profile: Profile): Dispute[] {
  const unplaced = new Set([...heard.loose, ...heard.doubts].map(({ start }) => start));
  const read = new Set(heard.readings.map(({ start }) => start));
  const [revises, objects] = [REVISES.test(heard.message), OBJECTS.test(heard.message)];
  return figuresOf(heard.message).flatMap((figure): Dispute[] => {
    const { quantity, topic, tail, lead } = figure;
    if (isDenied(heard, figure))
      return COUNTED.filter((field) => quotes(figure, field, profile)).map((field) => [field, figure]);
    if (quantity.unit === "세" && BY_YEARS.test(tail) && !/[이가은는]\s|보다/.test(lead)) return [["age", figure]];
    if (BY_AN_AMOUNT.test(tail) && unplaced.has(figure.start)) return [["income", figure]];
    const isStray =
      topic === undefined && (objects || (revises ? !read.has(figure.start) : unplaced.has(figure.start)));
    if (!isStray || !canAnswer(figure)) return [];
    return fieldsNear(figure, profile)
      .filter((field) => !quotes(figure, field, profile))
      .map((field) => [field, figure]);
  });
}

/** 나이가 틀렸어요, 그 소득은 언니 거였어요. */
function disputedByName(message: string, fault: RegExp): Dispute[] {
  if (!fault.test(message)) return [];
  const faulted = splitClauses(message).filter(({ text }) => fault.test(text) && !NOT_THEIR_VALUE.test(text));
  return faulted.flatMap(({ start, end, text }) => {
    const at = text.search(fault);
    const words = text.slice(Math.max(0, at - EARSHOT), at + EARSHOT);
    const named = NAMES.filter(([name]) => extentsOf(name, words).length > 0);
    return named.flatMap(([, fields]) => fields.map((field): Dispute => [field, { start, end }]));
  });
}
