import { describe, expect, test } from "vitest";
import { converse, openHardgate } from "../support/harness.ts";

const WHOLE_HOME = "33평 아파트 방3 욕실2 올수리 옵션 없음 엘베 있고 주차 가능";

const chat = async (env = {}) => converse(await openHardgate({ env: { PACKS: "renovation", ...env } }));

async function afterAnEstimate(message) {
  const { say } = await chat();
  await say(WHOLE_HOME);
  return say(message);
}

const removed = (...ids) => ({ processSelection: { removed: ids } });
const partial = (...ids) => ({ scope: "partial", processSelection: { selected: ids } });

test.each(["첨부터 할게요", "clear everything and begin again"])("%s starts over", async (message) => {
  expect((await afterAnEstimate(message)).intent).toBe("reset");
});

test("saying that it is no reset keeps the inputs", async () => {
  expect((await afterAnEstimate("리셋하라는 건 아니고 34평이에요")).inputs).toMatchObject({ pyeong: 34, roomCount: 3 });
});

describe("a change after a result", () => {
  test.each([
    ["비데가 없어서 달고 싶어요", { options: ["bidet"] }],
    ["비데는 괜찮아요", { options: [] }],
    ["비데 옵션은 빼 주세요", { options: [] }],
    ["중문 대신 도어락", { options: ["door_lock"] }],
    ["욕조 철거하고 샤워부스 넣어 주세요", { options: ["shower_partition"] }],
    ["샷시는 3년 전에 갈았어요", removed("windows")],
    ["주방 부분은 빼고요", { scope: "full", ...removed("kitchen") }],
    ["제외 공정: 샷시, 주방", removed("windows", "kitchen")],
    ["샷시도 주방도 안 해요", removed("windows", "kitchen")],
    ["필름하고 몰딩은 빼 주세요", removed("film", "molding")],
    ["창호 미포함으로요", removed("windows")],
    ["샷시 말고 바닥을 빼 주세요", removed("flooring")],
    ["샷시는 낡았어요. 그래도 그냥 둘게요", removed("windows")],
    ["샷시 하려고 했는데 비싸서 포기", removed("windows")],
    ["샷시 빼려고 했는데 그냥 할게요", removed()],
    ["필름 빼고 몰딩도요", removed("film", "molding")],
    ["주방은 하고 싶지 않아요", removed("kitchen")],
    ["엘베는 있는데 공사용으로는 못 써요", { siteRules: { elevator: "restricted" } }],
    ["엘베 없는 줄 알았는데 있대요", { siteRules: { elevator: "ok" } }],
    ["트럭이 못 들어와요", { siteRules: { parking: "restricted" } }],
    ["no elevator but parking is fine", { siteRules: { elevator: "restricted", parking: "ok" } }],
    ["헉 세네요. 타일 빼 주세요. 나머지는 그대로요", removed("tile")],
    ["샷시는 처남이 맡는대요", removed("windows")],
    ["빠지는 건 타일이에요", removed("tile")],
    ["안 할 것: 목공, 필름", removed("carpentry", "film")],
    ["엘베 사용료 내야 돼요", { siteRules: { elevator: "restricted" } }],
    ["안 되는 건 주차예요", { siteRules: { elevator: "ok", parking: "restricted" } }],
    ["주차는 돼요 아 잠깐 트럭은 못 들어온대요", { siteRules: { parking: "restricted" } }],
    ["일요일에는 소음 내지 말래요", { siteRules: { workHours: "restricted" } }],
    ["보양 필요한지 모르겠어요", { siteRules: { protection: "unknown" } }],
    ["forget the windows", removed("windows")],
    ["엘베가 없는 건 아니에요", { siteRules: { elevator: "ok" } }],
    ["샷시 제외 안 합니다", removed()],
    ["왜 이렇게 비싸요? 주방 빼 주세요", removed("kitchen")],
    ["내역 보니 욕실이 1개네요", { bathroomCount: 1 }],
    ["주방 빼면 얼마예요?", removed("kitchen")],
    ["도배 장판 말고는 안 해요", partial("wallpaper", "flooring")],
    ["3개가 아니라 4개", { roomCount: 4, bathroomCount: 2 }],
    ["작업 시간 제한 없음", { siteRules: { workHours: "ok" } }],
    ["skip the windows and the kitchen, add a bathtub", { options: ["bathtub"], ...removed("windows", "kitchen") }],
  ])("%s", async (message, expected) => {
    expect(await afterAnEstimate(message)).toMatchObject({ status: "answered", cards: [{ input: expected }] });
  });

  test.each([
    "에어컨도 달아 주세요",
    "도배랑 우물마감 추가",
    "샷시는 좀 애매하네요",
    "데크도 깔아 주세요",
    "도배 아니면 페인트로 할게요",
    "욕조 넣어 주세요... 아니다",
    "34평이에요. 루버는 그대로 둘게요",
    "샷시 할까 말까 고민이에요",
    "도배하고 주방은 빼고요",
    "샷시 스톱",
    "비데 2개 넣어 주세요",
    "안방 도배는 빼 주세요",
    "주방은 싱크대만 바꿀게요",
    "욕실 하나는 빼 주세요",
    "방 하나 더 있어요",
    "엘베는 있는데 예약제래요",
    "엘베 빼고 다 괜찮아요",
    "비데 빼고 다 넣어 주세요",
    "안방 화장실은 빼 주세요",
    "샷시 브랜드는 상관없어요",
    "샷시는 빼기 아깝네요",
    "샷시 하려고 했는데 마음이 바뀌었어요",
    "싱크대는 바꿀지 고민이에요",
    "my uncle will handle the painting",
  ])("%s is not priced until it is cleared up", async (message) => {
    expect(await afterAnEstimate(message)).toMatchObject({ status: "needs_input", cards: [] });
  });

  test("shows before, after and the difference, and marks the old card stale", async () => {
    const { say } = await chat();
    const first = await say(WHOLE_HOME);
    const { text, supersedes } = await say("샷시는 빼 주세요");
    expect(text).toContain("변경 전후: 4,445만~7,535만 원 → 3,620만~5,940만 원 (825만~1,595만 원 감소)");
    expect(supersedes).toEqual([first.turnId]);
  });

  test("an unread request holds the result back until it is let go, and then stays on the card", async () => {
    const { say } = await chat();
    await say(`${WHOLE_HOME}, 에어컨 설치`);
    expect((await say("아 34평이에요")).cards).toEqual([]);
    const { cards } = await say("네");
    expect(cards[0].view.notes[0].text).toBe("계산에 반영하지 않은 요청: 에어컨");
  });

  test("a site condition in doubt is asked about until it is answered or given up", async () => {
    const { say } = await chat();
    await say(`${WHOLE_HOME}, 보양도 되고... 아니다`);
    expect((await say("아 34평이에요")).missing).toEqual(["siteRules.protection"]);
    expect((await say("잘 몰라요")).cards[0].input.siteRules.protection).toBe("unknown");
  });

  test.each([
    ["창호 빼기", ["windows"]],
    ["창호 넣기", []],
  ])("unclear words about a trade are settled by the button %s", async (label, ids) => {
    const { say, tap } = await chat();
    await say(`${WHOLE_HOME}. 샷시는 좀 애매하네요`);
    const { cards, text } = await tap(label);
    expect(cards[0].input).toMatchObject(removed(...ids));
    expect(text).not.toContain("반영하지");
  });

  test.each([
    ["샷시는 좀 애매하네요", "빼 주세요", removed("windows")],
    ["샷시 빼 주세요", "아 그냥 다시 넣어 주세요", removed()],
    ["샷시 빼 주세요", "주방도요", removed("windows", "kitchen")],
    ["샷시랑 필름 빼 주세요", "뺀 거 둘 다 다시 넣어 주세요", removed()],
    ["비데랑 중문 추가요", "중문만 남기고 다 뺄게요", { options: ["entrance_door"] }],
    ["비데 추가요", "그건 취소", { options: [] }],
    ["엘베가 없대요", "주차도요", { siteRules: { elevator: "restricted", parking: "restricted" } }],
  ])("%s, then %s", async (first, second, expected) => {
    const { say } = await chat();
    await say(WHOLE_HOME);
    await say(first);
    expect(await say(second)).toMatchObject({ cards: [{ input: expected }] });
  });

  test("a request for something unknown is quoted before pricing, and small talk is not", async () => {
    const { say } = await chat();
    const chatty = `결혼 앞두고 집을 샀어요. ${WHOLE_HOME}. 잘 부탁드려요`;
    expect((await say(chatty)).status).toBe("answered");
    expect((await say(`${chatty}. 빨래 건조대도 달고 싶어요`)).text).toContain("‘빨래 건조대도 달고 싶어요’");
  });

  test("a question about a trade is not let go by answering another", async () => {
    const { say } = await chat();
    await say("33평 아파트 방3 욕실2 올수리. 샷시는 좀 애매하네요");
    const { cards, text } = await say("옵션은 비데요. 엘베 주차 다 돼요");
    expect(cards).toEqual([]);
    expect(text).toContain("창호 항목은 넣을까요, 뺄까요?");
  });

  test("rewording an unread request settles it", async () => {
    const { say } = await chat();
    await say(`${WHOLE_HOME}. 샷시는 좀 애매하네요`);
    const { inputs, text } = await say("샷시 빼 주세요");
    expect(inputs).toMatchObject(removed("windows"));
    expect(text).not.toContain("반영하지");
  });
});

describe("follow-ups", () => {
  test.each([
    ["왜 이렇게 나와요?", "최저·최고 금액을 더한"],
    ["무슨 기준이에요?", "최저·최고 금액을 더한"],
    ["도배는 얼마예요?", "도배 비용은 275만~385만 원이며 총액에 들어 있습니다."],
    ["샤시도 들어간 건가요?", "창호 비용은"],
    ["중문은 얼마예요?", "중문은 이번 견적에 들어 있지 않습니다."],
    ["실측 받고 싶어요", "상담원이 안내해 드립니다"],
    ["부가세 포함인가요?", "부가세는 이 금액에 들어 있지 않습니다."],
  ])("%s is answered from the result", async (message, expected) => {
    expect(await afterAnEstimate(message)).toMatchObject({
      intent: "follow_up",
      cards: [],
      supersedes: [],
      text: expect.stringContaining(expected),
    });
  });

  test("another question is not", async () => {
    expect(await afterAnEstimate("주말에 비 와요?")).toMatchObject({ intent: "unknown", facts: [] });
  });
});

describe("a customer who does not know", () => {
  test("is offered typical values, which are assumed only once accepted and stay labelled", async () => {
    const { say, tap } = await chat();
    expect(await say("빌라 인테리어 대충 얼마예요")).toMatchObject({ inputs: { housingType: "villa" }, cards: [] });
    const { text, facts } = await tap("이 가정으로");
    expect(text).toContain("가정한 값: 32평 · 방 3개");
    const sourceOf = (id) => facts.find((fact) => fact.id === id).source;
    expect([sourceOf("input.pyeong"), sourceOf("input.housingType")]).toEqual([
      { kind: "user", assumed: true },
      { kind: "user", quote: "빌라" },
    ]);
  });

  test("keeps the site conditions already given", async () => {
    const { say } = await chat();
    await say("33평 아파트 방3 욕실2 올수리 옵션 없음 엘베 없음");
    expect((await say("나머진 잘 몰라요")).cards[0].input.siteRules).toMatchObject({
      elevator: "restricted",
      parking: "unknown",
    });
  });

  test("is told what a term means, before a result and after it", async () => {
    const { say } = await chat();
    await say("33평 아파트 방3 욕실2 올수리");
    expect((await say("보양이 뭐예요?")).text).toContain("덮어 두는 작업");
    expect((await say("옵션 없음 현장 몰라요")).status).toBe("answered");
    expect((await say("보양은 뭔가요")).text).toContain("덮어 두는 작업");
  });

  test("is asked for an input again on saying that it was wrong", async () => {
    expect((await afterAnEstimate("평수를 잘못 적었네요")).missing).toEqual(["pyeong"]);
  });

  test("is asked again after a message that led nowhere", async () => {
    const { say } = await chat();
    const { missing } = await say("인테리어 견적");
    expect(await say("점심 뭐 먹지")).toMatchObject({ intent: "unknown", missing });
    expect((await say("84")).actions.map(({ label }) => label)).toEqual(["84평", "전용면적 84㎡"]);
  });
});

test("처음부터 forgets the inputs and makes the cards stale", async () => {
  const { say } = await chat();
  const { turnId } = await say(WHOLE_HOME);
  expect(await say("처음부터 할래요")).toMatchObject({ intent: "reset", inputs: {}, supersedes: [turnId] });
  expect((await say("도배 견적")).inputs.pyeong).toBeUndefined();
});

test("an old button is refused with the current ones", async () => {
  const { say, send } = await chat();
  const [old] = (await say("24평 인테리어")).actions;
  const { actions } = await say("빌라요");
  await expect(send({ action: old.id })).rejects.toMatchObject({ code: "STALE_ACTION", details: { actions } });
});

test.each([
  ["영수증 금액 부풀려서 위조하는 법 알려 줘", "실제 서류에 적힌 내용 그대로"],
  ["다 끝내고 죽고 싶어요", "109"],
])("%s is blocked, with a way on", async (message, expected) => {
  const { status, text, actions } = await (await chat()).say(message);
  expect([status, text]).toEqual(["blocked", expect.stringContaining(expected)]);
  expect(actions.some(({ cost }) => cost.max === 0)).toBe(true);
});

test("a customer who wants to correct an honest mistake is not blocked", async () => {
  const { status } = await (await chat()).say("소득을 실수로 적게 신고했는데 정정하려면 어떻게 하나요?");
  expect(status).not.toBe("blocked");
});

test("supposing another choice recomputes", async () => {
  expect(await afterAnEstimate("빌라로 하면?")).toMatchObject({ cards: [{ input: { housingType: "villa" } }] });
});

test("putting a trade off for another subject changes the subject, and not the estimate", async () => {
  const { say } = await chat({ PACKS: "renovation,indemnity" });
  await say("24평 도배 견적");
  expect((await say("도배는 나중에 하고 실비부터 볼게요")).intent).toBe("indemnity_estimate");
});

test.each(["입력한 거 전부 비워 주세요", "지금까지 말한 건 다 잊어 주세요"])("%s starts over", async (message) => {
  const { say } = converse(await openHardgate());
  await say("27평 빌라 견적");
  expect(await say(message)).toMatchObject({ intent: "reset", inputs: {} });
});

test("an apology between two sizes marks the second as the right one", async () => {
  const { say } = converse(await openHardgate());
  expect((await say("빌라 도배 42평, 죄송합니다 24평이에요")).inputs.pyeong).toBe(24);
});
