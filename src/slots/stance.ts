import type { Extent } from "./heard.ts";
import { AHEAD, type Lexicon, STATES, UNSURE, WISHES } from "./stance-words.ts";

export type Stance = "yes" | "no" | "unsure";

/** A stance, and where in a stretch of text its words are. */
export interface Taken extends Extent {
  stance: Stance;
}

/**
 * The same words mean different things of a condition and of a wish: 엘베 괜찮아요 affirms the lift,
 * while 비데는 괜찮아요 declines the bidet.
 */
export type Sense = "state" | "wish";

const FIND = { state: compile(STATES), wish: compile(WISHES) };
const findDoubt = compile(UNSURE);
const findDenialAhead = compile(AHEAD.slice(0, -1));
const findAnyAhead = compile(AHEAD);

/** A verb ending that only sets the scene: 없어서, 했는데, 낡았으니까. */
const BACKGROUND = /^[가-힣]{0,3}?(?:[어아여해라]?서|[는은인한]데(?!요)|니까|지만|으나)(?![가-힣])/;
/** With a particle, 교체 is part of the thing's name and no wish for it: 방문 교체는 다음에 할게요. */
const THE_ACTION = /^\s?(?:교체|시공|설치|수리|추가|리모델링)(?=[은는만을를도]\s|\s?(?:말[고구]|대신|없이))/;
/** A new subject takes the predicate for itself: 도배하고 이사는 안 해요. The noun right after a thing only qualifies it. */
const NEW_SUBJECT =
  /(?:^|\s)(?!이번|지금|당장|아직|일단|저[는희]|제가|우리|주인이|전주인|집주인|그[건거]|이[건거]|옵션|공정|항목|교체|공사|시공|설치|사용|추가|공간|자리|상태|작년|올해|하[는지]|있는|쓰는|필요|생각|문제|제한|제약|군데|가지|같이|많이|굳이|깨끗이|없이|중이)(?:[가-힣]{2,}[은는이가]|[분형딸]이)\s/;

/** What the words after a thing say of it: 은 빼고, 는 빼지 마세요, is available. */
export function stanceAfter(text: string, sense: Sense = "state"): Taken | undefined {
  const action = sense === "wish" ? THE_ACTION.exec(text) : null;
  const said = action && stanceFrom(text, action[0].length, sense);
  if (said) return said;
  const first = FIND[sense](text);
  if (!first || NEW_SUBJECT.test(text.slice(0, first.start).replace(/^\s?\S*/, ""))) return undefined;
  // Korean puts the point last: in 비데가 없어서 달고 싶어요, the wish follows its reason.
  const background = sense === "wish" ? BACKGROUND.exec(text.slice(first.end)) : null;
  return (background && stanceFrom(text, first.end + background[0].length, sense)) ?? first;
}

function stanceFrom(text: string, offset: number, sense: Sense): Taken | undefined {
  const taken = stanceAfter(text.slice(offset), sense);
  return taken && { stance: taken.stance, start: taken.start + offset, end: taken.end + offset };
}

/** What the words ahead of a thing say of it, as in English: except, no, add. */
export function stanceBefore(text: string): Taken | undefined {
  // In "I want no bidet", the denial outranks the wish.
  return findDenialAhead(text) ?? findAnyAhead(text);
}

/** Whether the customer says, anywhere in a text, that they do not know or have not decided. */
export function voicesDoubt(text: string): boolean {
  return findDoubt(text) !== undefined;
}

/** The stance of a message that is nothing but a reply: 네, 없어요, 잘 몰라요. */
export function stanceOfReply(message: string, sense: Sense = "state"): Stance | undefined {
  const text = message.trim();
  const spoken = (stanceBefore(text) ?? stanceAfter(text, sense))?.stance;
  if (
    /^(?:네+|넵|넹|예|응|ㅇㅇ|ㅇㅋ|그래요?|맞아요?|맞습니다|좋아요?|y|yes|yep|yeah|sure|ok|okay)(?![가-힣a-z])/i.test(
      text,
    )
  ) {
    return spoken ?? "yes";
  }
  return /^(?:아니[요오]?|아뇨|아냐|n|no|nope|none|nothing)[^\p{L}]*$/iu.test(text) ? "no" : spoken;
}

function compile(lexicon: Lexicon): (text: string) => Taken | undefined {
  const pattern = new RegExp(lexicon.map(([, { source }]) => `(${source})`).join("|"), "i");
  return (text) => {
    const match = pattern.exec(text);
    const entry = match && lexicon.find((_, index) => match[index + 1] !== undefined);
    return entry ? { stance: entry[0], start: match.index, end: match.index + match[0].length } : undefined;
  };
}
