import type { Extent } from "./heard.ts";

export type Stance = "yes" | "no" | "unsure";

/** The first stance taken in a stretch of text. */
export interface Taken extends Extent {
  stance: Stance;
}

const DROP = "(?:빼|뺀|뺄|뺐|뺌|뺍|빠지|빠져|제외|생략|취소|삭제|패스|스킵)";
const NEGATED = String.raw`(?:지는?\s*(?:마|말|않)|[는은]?\s*(?:건|거|것|게)?\s*[은는도]?\s*(?:없|안\s*[하해함할]|취소|아니))`;

// At one position the earlier entry wins, so a denied denial is listed ahead of the denial in it.
const KOREAN: [Stance, string][] = [
  [
    "unsure",
    String.raw`모르|몰라|몰겠|몰루|모름|모릅|미확인|글쎄|헷갈|고민|미정|[할넣뺄을]지\s*말지|할까\s*말까|확인\s*(?:해\s*봐야|필요|안|못|전)|(?:알아|물어)\s*봐야`,
  ],
  [
    "yes",
    String.raw`${DROP}하?${NEGATED}|(?:문제|제한|제약|상관|이상|지장|불편)[은는이가도]?\s*(?:전혀\s*|딱히\s*)?(?:없|x)|없지는?\s*않|안\s*(?:빼|뺄|뺍)`,
  ],
  [
    "no",
    String.raw`(?:하|넣|바꾸|고치|건드리|손대|되|달)지는?\s*(?:마|말|않|못)|(?:[가-힣]{1,2}\s*)?(?:필요|수|생각|계획)[가는은도]?\s*없|(?:가능|사용|이용|추가|교체|포함)[은는이]?\s*(?:불가|안|못|x|하지\s*[않마말])`,
  ],
  [
    "no",
    String.raw`${DROP}|말고|아니[고라에예구었]|아닌|아님|아닙|없|불가|불필요|금지|제한|어렵|어려|힘들|힘듦|협소|좁|고장|그대로|살리|살려|살릴|유지|놔\s*[두둘둬]|냅[두둘둬]|됐[고어습구]|나중에|이미|했[고어습는으구]|멀쩡`,
  ],
  [
    "no",
    String.raw`(?<![가-힣])안(?:\s+(?=[가-힣])|(?=[하해함할합되돼됨된됩넣써쓰건바고]))|(?<=[은는도])안(?=[하해함할합되돼됨된됩])|(?<![가-힣])못|(?<![a-z])x(?![a-z])|[×✕✗❌]|ㄴㄴ|(?<![가-힣])[무노](?![가-힣])`,
  ],
  [
    "yes",
    String.raw`있|가능|괜찮|자유|넉넉|편[해하함합]|추가|넣|포함|교체|설치|시공|바[꾸꿔꿀꿉]|고[치쳐칠]|수리|새로|달아|할게|할래|할\s*[거꺼]|하겠|하려|하고\s*싶|해\s*[주줘]|[되돼됨됩된]|필요|원[해하합]|(?<![a-z])(?:o|ok)(?![a-z])|[○⭕✓]|ㅇㅇ|ㅇㅋ|오케이|(?<![가-힣])유(?![가-힣])`,
  ],
];
const ENGLISH_AFTER: [Stance, string][] = [
  ["unsure", String.raw`\b(?:unknown|not sure|unsure|no idea|tbd)\b`],
  ["yes", String.raw`\b(?:(?:no|not an?|isn'?t an?) (?:problem|issue|restriction|limit)s?|unrestricted)\b`],
  [
    "no",
    String.raw`\b(?:(?:is|are|'s) not|isn'?t|aren'?t|not (?:available|needed|allowed|possible|included)|unavailable|restricted|limited|difficult|hard|tight|excluded|alone|as[ -]is|stays?|untouched|none|broken)\b|^\W*no\W*$`,
  ],
  ["yes", String.raw`\b(?:available|fine|okay|yes|possible|allowed|easy|good|included|works|too)\b`],
];
const ENGLISH_BEFORE: [Stance, string][] = [
  ["unsure", String.raw`\b(?:(?:don'?t|do not) know|dunno|not sure|unsure|no idea)\b`],
  [
    "yes",
    String.raw`\b(?:(?:don'?t|do not) (?:skip|exclude|remove|drop|leave out)|no (?:problems?|issues?|restrictions?))\b`,
  ],
  [
    "no",
    String.raw`\b(?:(?:(?:have|has|there'?s|there is|want|need|with) )?no|except|excluding|exclude|without|minus|skip|skipping|drop|remove|cancel|leave|leaving|keep|keeping|not|never|(?:do|does|is|ca|wo)n'?t|other than|apart from|instead of|take out)\b`,
  ],
  [
    "yes",
    String.raw`\b(?:add|adding|include|including|with|plus|want|need|have|has|there'?s|there is|redo|replace|install|put|new)\b`,
  ],
];

/** What the words after a thing say of it: 은 빼고, 는 빼지 마세요, is available. */
export const stanceAfter = compile([...KOREAN, ...ENGLISH_AFTER]);

/** What the words ahead of a thing say of it, as in English: except, no, add. A denial outranks "want". */
export function stanceBefore(text: string): Taken | undefined {
  return denialBefore(text) ?? anyBefore(text);
}

const denialBefore = compile(ENGLISH_BEFORE.slice(0, -1));
const anyBefore = compile(ENGLISH_BEFORE);

/** The stance of a message that is nothing but a reply: 네, 없어요, 잘 몰라요. */
export function stanceOfReply(message: string): Stance | undefined {
  const text = message.trim();
  if (
    /^(?:네+|넵|넹|예|응|ㅇㅇ|ㅇㅋ|그래요?|맞아요?|맞습니다|좋아요?|y|yes|yep|yeah|sure|ok|okay)(?![가-힣a-z])/i.test(
      text,
    )
  ) {
    return stanceAfter(text)?.stance ?? "yes";
  }
  if (/^(?:아니[요오]?|아뇨|아냐|n|no|nope|none|nothing)[^\p{L}]*$/iu.test(text)) return "no";
  return (stanceBefore(text) ?? stanceAfter(text))?.stance;
}

function compile(entries: [Stance, string][]): (text: string) => Taken | undefined {
  const pattern = new RegExp(entries.map(([, source]) => `(${source})`).join("|"), "i");
  return (text) => {
    const match = pattern.exec(text);
    const entry = match && entries.find((_, index) => match[index + 1] !== undefined);
    return entry ? { stance: entry[0], start: match.index, end: match.index + match[0].length } : undefined;
  };
}
