import { describe, expect, test } from "vitest";
import { converse, openHardgate } from "../support/harness.ts";

const HOME = "27평 빌라 방3 욕실2";
const PARTIAL = `${HOME} 필름, 타일, 조명만. 옵션은 비데랑 도어락. 엘베 주차 가능`;
const WHOLE = `${HOME} 올수리 몰딩이랑 타일 제외. 옵션 없음. 엘베 주차 가능`;

async function chat(...messages) {
  const conversation = converse(await openHardgate({ env: { PACKS: "renovation" } }));
  let last;
  for (const message of messages) last = await conversation.say(message);
  return { ...last, ...conversation };
}

/** The inputs that were priced, with each list in one order. */
function priced({ cards: [card] }) {
  if (!card) return undefined;
  const { processSelection: { selected = [], removed = [] } = {}, options, ...rest } = card.input;
  return { ...rest, selected: selected.toSorted(), removed: removed.toSorted(), options: options.toSorted() };
}

test.each([
  ["타일→몰딩", { selected: ["electrical", "film", "molding"] }],
  ["타일을 몰딩으로 바꿔 주세요", { selected: ["electrical", "film", "molding"] }],
  ["타일 자리에 몰딩 넣어 주세요", { selected: ["electrical", "film", "molding"] }],
  ["swap the tiles for molding", { selected: ["electrical", "film", "molding"] }],
  ["타일은 빼 주세요. 필름은 그대로요", { selected: ["electrical", "film"] }],
  ["비데는 그대로 두고 도어락만 취소요", { options: ["bidet"] }],
  ["타일 빼 주세요. 옵션은 그대로요", { options: ["bidet", "door_lock"] }],
  ["타일x 나머지는 그대로", { scope: "partial", selected: ["electrical", "film"] }],
  ["필름에다가 몰딩도 해 주세요", { selected: ["electrical", "film", "molding", "tile"] }],
  ["비데 말고도 중문 넣어 주세요", { options: ["bidet", "door_lock", "entrance_door"] }],
  ["필름 하나만 할게요", { selected: ["film"] }],
  ["필름만 남기고 나머지는 다 지워 주세요", { pyeong: 27, selected: ["film"] }],
  ["keep only the film", { selected: ["film"] }],
  ["drop the tiles and leave the film in", { selected: ["electrical", "film"] }],
  ["의외로 싸네요? 그냥 올수리로 가죠", { scope: "full" }],
  ["what if we did the whole home?", { scope: "full" }],
  ["올수리로 하자는 건 아니고 몰딩 추가요", { scope: "partial" }],
  ["욕실 수를 2개에서 3개로 바꿔 주세요", { bathroomCount: 3 }],
  ["it's 29 pyeong rather than 27", { pyeong: 29 }],
  ["29 not 27", { pyeong: 29 }],
  ["27평 ㄴㄴ 29평", { pyeong: 29 }],
  ["방은 4개고 욕실은 똑같이 2개요", { roomCount: 4, selected: ["electrical", "film", "tile"] }],
  ["필름 시공은 다음에 할게요", { selected: ["electrical", "tile"] }],
  ["비데만 중문으로 변경해 주세요", { options: ["door_lock", "entrance_door"] }],
  ["올수리로도 계산해 주실래요?", { scope: "full" }],
  ["it's an apartment actually, can you update it?", { housingType: "apartment" }],
  ["거실 쪽 화장실을 안 셌네요 총 세 개예요", { bathroomCount: 3 }],
  ["방은 셋이 아니라 넷, 욕실은 둘이 아니라 하나요", { roomCount: 4, bathroomCount: 1 }],
  ["몰딩도 포함시켜 주실래요?", { selected: ["electrical", "film", "molding", "tile"] }],
  ["옵션은 고른 거 다 지우고 중문만요", { pyeong: 27, options: ["entrance_door"] }],
  ["싹 다 고치면 얼마예요?", { scope: "full" }],
  ["빌라 대신 아파트로요", { housingType: "apartment" }],
  ["방 수 고칠게요. 3개 → 2개", { roomCount: 2 }],
  ["화장실만 1개로 바꿔 주세요", { bathroomCount: 1, selected: ["electrical", "film", "tile"] }],
  ["화장실은 하난데요", { bathroomCount: 1 }],
  ["필름만 하지 말고 올수리로 해 주세요", { scope: "full", removed: [] }],
  ["27평은 헷갈린 거고 전용 59㎡로 계산해 주세요", { exclusiveAreaM2: 59 }],
  ["엘리베이터는 이용할 수 없습니다", { siteRules: { elevator: "restricted" } }],
  ["필름하고 타일은 포기할게요", { selected: ["electrical"] }],
  ["필름 타일은 그대로 하고 조명만 빼 주세요", { selected: ["film", "tile"] }],
  ["욕조를 비데라고 잘못 적었어요", { options: ["bathtub", "door_lock"] }],
  ["거실까지 센 거였어요 방만 세면 2개", { roomCount: 2 }],
  ["the lift isn't a problem and parking isn't either", { siteRules: { elevator: "ok", parking: "ok" } }],
  ["방하고 화장실 수를 반대로 썼어요", { roomCount: 2, bathroomCount: 3 }],
  ["평수: 27 → 29\n주차: 가능 → 불가", { pyeong: 29, siteRules: { parking: "restricted" } }],
  ["주차 된다던 건 제 착각이었어요 안 된대요", { siteRules: { parking: "restricted" } }],
])("after a partial job, %s", async (message, expected) => {
  expect(priced(await chat(PARTIAL, message))).toMatchObject(expected);
});

test.each([
  ["빼는 것 없이 해 주세요", { removed: [] }],
  ["뺐던 두 가지 모두 다시 넣어 주세요", { removed: [] }],
  ["몰딩 뺀 건 실수였어요", { removed: ["tile"] }],
  ["제외 항목에 필름도 추가요", { removed: ["film", "molding", "tile"] }],
  ["타일만 다시 넣어 주세요", { scope: "full", removed: ["molding"] }],
  ["we don't need new doors or any film", { removed: ["doors", "film", "molding", "tile"] }],
  ["타일에 더해서 필름도 빼 주세요", { removed: ["film", "molding", "tile"] }],
  ["타일만 되돌려 주세요", { scope: "full", removed: ["molding"] }],
  ["욕실만 1개로", { scope: "full", bathroomCount: 1 }],
  ["타일은 제외 대상이 아닙니다", { removed: ["molding"] }],
  ["뺄 걸 타일이 아니라 필름으로 바꿔 주세요", { removed: ["film", "molding"] }],
  ["삭제: 필름", { removed: ["film", "molding", "tile"] }],
  ["필름은 그대로 둘게요", { removed: ["film", "molding", "tile"] }],
  ["필름, 조명 두 군데는 빼 주세요", { removed: ["electrical", "film", "molding", "tile"] }],
  ["올수리는 과하네요. 필름만 할게요", { scope: "partial", selected: ["film"] }],
])("after a whole-home job, %s", async (message, expected) => {
  expect(priced(await chat(WHOLE, message))).toMatchObject(expected);
});

test.each(["타일 빼서 아낀 돈이 얼마예요?", "주차가 돼서 덜 나온 게 있나요?"])("%s only asks", async (message) => {
  expect(await chat(WHOLE, message)).toMatchObject({ intent: "follow_up" });
});

test("a member in doubt is neither in nor out until the customer answers", async () => {
  const { inputs, cards, tap } = await chat(PARTIAL, "비데는 그대로 둘게요");
  expect([cards, inputs.options]).toEqual([[], ["door_lock"]]);
  expect(priced(await tap("넣"))).toMatchObject({ options: ["bidet", "door_lock"] });
});

test.each([
  ["아니요, 할게요", ["molding", "tile"]],
  ["네 빼 주세요", ["film", "molding", "tile"]],
  ["아니요", undefined],
  ["keep it", undefined],
])("asked whether to put it in or leave it out, %s", async (message, removed) => {
  expect(priced(await chat(WHOLE, "필름은 고민 중이에요", message))?.removed).toEqual(removed);
});

test("an undecided customer is told that either will do for now", async () => {
  expect((await chat(WHOLE, "필름은 고민 중이에요", "잘 몰라요")).text).toContain("우선 한쪽으로");
});

test("accepting assumptions keeps what the customer has said", async () => {
  const { tap } = await chat("인테리어 견적 옵션 없음 엘베 없어요", "대충");
  expect(priced(await tap("가정")).siteRules).toMatchObject({ elevator: "restricted", parking: "unknown" });
});

test("starting over with several inputs forgets the rest", async () => {
  const { inputs } = await chat(WHOLE, "처음부터 31평 아파트 방2 욕실1");
  expect(inputs).toEqual({ pyeong: 31, housingType: "apartment", roomCount: 2, bathroomCount: 1 });
});

test("a neighbour's size changes nothing", async () => {
  expect((await chat(WHOLE, "앞집은 41평인데")).inputs.pyeong).toBe(27);
});

test("an answer about one of two members leaves the other to be asked about", async () => {
  const { cards, text } = await chat(WHOLE, "필름이랑 조명은 할지 말지 고민이에요", "필름은 빼 주세요");
  expect([cards, text]).toEqual([[], expect.stringContaining("전기·조명 항목은 넣을까요")]);
});

test.each([
  ["방이 하나 더 있어요", "4", { roomCount: 4 }],
  ["3평 더 작으면요?", "24", { pyeong: 24 }],
])("%s offers the sum", async (message, button, expected) => {
  const { cards, tap } = await chat(PARTIAL, message);
  expect(cards).toEqual([]);
  expect(priced(await tap(button))).toMatchObject(expected);
});

test.each(["엘베가 있긴 한데 짐은 못 올리게 해요", "주차장은 있지만 외부 차는 안 된대요"])(
  "%s is no plain yes",
  async (message) => {
    const { siteRules = {} } = (await chat("인테리어 견적", message)).inputs;
    expect(Object.values(siteRules)).not.toContain("ok");
  },
);

test("a value that is denied, with none in its place, is asked for again", async () => {
  expect(await chat(PARTIAL, "27평 아니에요")).toMatchObject({ cards: [], missing: ["pyeong"] });
});

test.each([
  ["방은 3개까진 안 되고 2개예요", { roomCount: 2 }],
  ["욕실 1개라고 쓰고 보니 2개네요", { bathroomCount: 2 }],
  ["31 pyeong. sorry, make that 33", { pyeong: 33 }],
  ["maybe 2 bedrooms maybe 3", {}],
  ["방 2개인가 3개인가", {}],
  ["방 3개에 애가 둘이에요", { roomCount: 3 }],
  ["31평이고 예산은 4000이요", { pyeong: 31 }],
  ["팔십 평생 처음 하는 공사예요", {}],
  ["올수리를 할까 말까 고민이에요", {}],
  ["본가는 빌라고 저희는 아파트인데 어느 집을 고칠지 고민이에요", {}],
  ["30평은 안 돼요", {}],
  ["5000은 예산이고 집은 31평이요", { pyeong: 31 }],
  ["44평 사는 친구가 소개해 줬어요", {}],
  ["빌라 맞은편 아파트예요", { housingType: "apartment" }],
  ["방3개말고4개욕실2개", { roomCount: 4, bathroomCount: 2 }],
  ["31평을 33평으로 고쳐 주세요", { pyeong: 33 }],
  ["전용 59는 잘못 적은 거고 그냥 25평으로요", { pyeong: 25 }],
  ["욕조... 가 아니라 비데요", { options: ["bidet"] }],
  ["방은 4개 이상이요", {}],
  ["40평 아래일 거예요", {}],
  ["십여 평이요", {}],
  ["at least 2 bathrooms", {}],
  ["방은 총 4개 욕실은 총 3개", { roomCount: 4, bathroomCount: 3 }],
  ["24평이고 임신 30주차라 급해요", { pyeong: 24 }],
  ["옵션은 남편이랑 상의해 볼게요", {}],
  ["욕조고 비데고 옵션은 다 필요 없어요", { options: [] }],
  ["비데요 다른 옵션은 없어요", { options: ["bidet"] }],
  ["30평은 안 넘어요", {}],
  ["방 셋 중 하나는 창고라서요. 2개로 고쳐 주세요", { roomCount: 2 }],
  ["비데 말고는 옵션 없어요", { options: ["bidet"] }],
  ["욕조나 비데 둘 중 하나만 할 거예요", {}],
  ["친정이 방 4개라 공사 중엔 거기 가 있어요", {}],
  ["we have a two month window", {}],
  ["21 pyeong, sorry, 24", { pyeong: 24 }],
  ["처형네는 44평이라던데", {}],
  ["저녁 7시 이후에 통화돼요", {}],
])("%s gives just these inputs", async (message, inputs) => {
  expect((await chat("인테리어 견적", message)).inputs).toEqual(inputs);
});

test("a list that only spaces divide keeps each trade", async () => {
  const { inputs } = await chat("인테리어 견적 욕실 바닥 필름만");
  expect(inputs.processSelection.selected).toEqual(["bathroom", "flooring", "film"]);
});

describe("undoing", () => {
  const CHANGES = ["올수리로 바꿔 주세요", "33평이에요 비데는 빼고요"];

  test.each(["방금 건 취소요", "그건 취소", "아까 걸로 되돌려 주세요", "undo that"])(
    "%s takes back one change",
    async (message) => {
      const before = await chat(PARTIAL, CHANGES[0]);
      expect(priced(await chat(PARTIAL, ...CHANGES, message))).toEqual(priced(before));
    },
  );

  test.each([[["처음 견적대로 해 주세요"]], [["되돌려 줘", "되돌려 줘"]]])("%j takes back all", async (messages) => {
    const [first, last] = [await chat(PARTIAL), await chat(PARTIAL, ...CHANGES, ...messages)];
    expect(priced(last)).toEqual(priced(first));
    expect(last.facts.find(({ id }) => id === "input.pyeong").source).toEqual({ kind: "user", quote: "27평" });
    expect(last.supersedes).toHaveLength(1);
  });

  test("what the message goes on to say applies to the earlier inputs", async () => {
    const last = await chat(PARTIAL, ...CHANGES, "처음 견적대로 하고 타일은 빼 주세요");
    expect(priced(last)).toMatchObject({ pyeong: 27, scope: "partial", selected: ["electrical", "film"] });
  });

  test.each(["필름은 고민 중이에요", "에어컨도 달아 주세요"])(
    "the question about %s is taken back alone",
    async (message) => {
      const before = await chat(PARTIAL, CHANGES[1]);
      expect(priced(await chat(PARTIAL, CHANGES[1], message, "되돌려 주세요"))).toEqual(priced(before));
    },
  );

  test("it reaches a subject that was left", async () => {
    const { say } = converse(await openHardgate());
    for (const message of [PARTIAL, "33평이에요", "4세대 실비 의원 통원 급여 3만원"]) await say(message);
    expect(priced(await say("처음 견적대로요"))).toMatchObject({ pyeong: 27 });
  });

  test("the first result is kept however many follow", async () => {
    const sizes = [28, 29, 31, 32, 33, 34].map((size) => `${size}평이에요`);
    expect(priced(await chat(PARTIAL, ...sizes, "처음 견적대로 해 주세요"))).toMatchObject({ pyeong: 27 });
  });

  test.each(["되돌리지 마세요", "평수만 원래대로요"])("%s does not undo the whole change", async (message) => {
    expect((await chat(PARTIAL, ...CHANGES, message)).inputs.options).toEqual(["door_lock"]);
  });
});
