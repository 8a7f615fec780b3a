import { describe, expect, test } from "vitest";
import { converse, openHardgate } from "../support/harness.ts";

const chat = async () => converse(await openHardgate({ env: { PACKS: "renovation" } }));

const removed = (...ids) => ({ processSelection: { removed: ids } });
const partial = (...ids) => ({ scope: "partial", processSelection: { selected: ids } });

describe("a first message", () => {
  test.each([
    [
      "27py빌라방3화1올수리샷시빼고",
      { pyeong: 27, housingType: "villa", roomCount: 3, bathroomCount: 1, scope: "full", ...removed("windows") },
    ],
    ["지은 지 25년 된 24평 아파트 12층 4인 가족 인테리어 예산 3000", { pyeong: 24, housingType: "apartment" }],
    ["우리 집 25평인데 친구네는 44평 올수리에 5천 들었대요 견적 좀", { pyeong: 25 }],
    ["엄마 집 24평 도배 견적이요", { pyeong: 24, ...partial("wallpaper") }],
    ["아파트 말고 단독주택이에요 45평, 아 46평", { housingType: "house", pyeong: 46 }],
    ["전용 25평 인테리어", { exclusiveAreaM2: 82.6 }],
    ["74타입 인테리어", { exclusiveAreaM2: 74 }],
    ["20평 후반 투룸 인테리어", { pyeongBand: 20, roomCount: 2 }],
    ["욕실이 좁아서 고치려고요 견적 주세요", partial("bathroom")],
    ["32평에서 25평으로 이사해요 인테리어", { pyeong: 25 }],
    ["주방이 좁은 아파트 인테리어", { housingType: "apartment" }],
    ["할머니 댁을 고쳐 드리려는데요", {}],
    ["오피스탤 전채 공사 견적", { housingType: "officetel", scope: "full" }],
    ["포인트 줄 데가 있는 인테리어", {}],
    ["방문 견적 되나요", {}],
    ["인테리어\n1. 방/욕실: 3/1\n2. 빌라", { roomCount: 3, bathroomCount: 1, housingType: "villa" }],
    ["인테리어 큰방 하나 작은방 두 개", { roomCount: 3 }],
    ["인테리어 화2 제외할 공정 없음", { bathroomCount: 2 }],
    ["블로그에 45평 리모델링 8천 들었다던데 비싸네요", {}],
    ["마당 20평 딸린 31평 집 수리", { pyeong: 31 }],
    ["윗집에서 물이 새서요. 22평 도배 견적이요. 저희는 3층", { pyeong: 22, ...partial("wallpaper") }],
    ["시댁은 44평 빌라고 우리 집은 21평이에요 인테리어", { pyeong: 21 }],
    ["지금은 빌라 사는데 곧 29평으로 가요 인테리어", { pyeong: 29 }],
    ["인테리어 방 네 개였는데 하나 터서 지금은 세 개", { roomCount: 3 }],
    ["올수리 하려다가 도배만 하기로 했어요", partial("wallpaper")],
    ["도배 아니 장판 견적", partial("flooring")],
    ["올수리요 청소는 저희가 알아서 할게요", { scope: "full", ...removed("cleaning") }],
    ["올수리요 문이고 몰딩이고 다 그대로 써요", { scope: "full", ...removed("doors", "molding") }],
    ["화장실 2개랑 주방 견적", { bathroomCount: 2, ...partial("bathroom", "kitchen") }],
    ["욕조 있는 화장실 리모델링", partial("bathroom")],
    ["Only the kitchen needs redoing. No extras. Renovation quote", { options: [], ...partial("kitchen") }],
    ["전체 예산은 넉넉하고 주방 고칠 거예요", partial("kitchen")],
    ["올수리 된 집인데 도배만 하려고요", partial("wallpaper")],
    ["주방 4평 정도 싱크대 교체", partial("kitchen")],
    ["문 열면 보이는 벽 도배 견적", partial("wallpaper")],
    ["직원 숙소로 쓸 20평 도배", { pyeong: 20, ...partial("wallpaper") }],
    ["집수리 문의드립니다", {}],
    ["확장형 34평 도배 견적", { pyeong: 34, ...partial("wallpaper") }],
    ["주택담보대출로 산 공급 34평 인테리어", { pyeong: 34 }],
    ["전체적으로 낡아서 도배하려고요", partial("wallpaper")],
    ["올수리까진 아니고 장판 정도요", partial("flooring")],
    ["현재 사는 곳은 18평, 새 집은 25평이에요 인테리어", { pyeong: 25 }],
    ["거실 9평인 33평 인테리어", { pyeong: 33 }],
    ["인테리어 방과 욕실 각각 두 개", { roomCount: 2, bathroomCount: 2 }],
    ["인테리어 방 3개 욕실 2개 다 고칠래요", { roomCount: 3, bathroomCount: 2 }],
    [
      "견적 노옵션 엘베ㅇ 주차ㄴ 일요일엔 작업 못 해요",
      { options: [], siteRules: { elevator: "ok", parking: "restricted", workHours: "restricted" } },
    ],
    ["견적 비데 추가요 현장은 아직 못 가 봤어요", { options: ["bidet"], siteRules: { elevator: "unknown" } }],
    ["30평 조금 안 되는 집 인테리어", {}],
    ["인테리어 중문이나 비데 같은 옵션은 안 해요", { options: [] }],
    ["인테리어\n범위: 전체\n제외: 필름\n옵션: 비데", { scope: "full", ...removed("film"), options: ["bidet"] }],
    ["인테리어\n옵션: 비데\n제외: 필름", { options: ["bidet"], ...removed("film") }],
    ["타일 빼고 전부 견적이요", { scope: "full", ...removed("tile") }],
    ["견적요 필름은 집주인이 해 놔서 안 해요", removed("film")],
    ["전체 도배 견적", partial("wallpaper")],
    ["화장실 2개 다 고치고 싶어요", { bathroomCount: 2, ...partial("bathroom") }],
    [
      "견적요 엘베 없고 주차 가능 보양 필요 주말 공사 불가",
      { siteRules: { elevator: "restricted", parking: "ok", protection: "restricted", workHours: "restricted" } },
    ],
    [
      "renovate everything but the kitchen, 84 sqm apartment",
      { scope: "full", exclusiveAreaM2: 84, housingType: "apartment", ...removed("kitchen") },
    ],
  ])("%s", async (message, expected) => {
    const { inputs } = await (await chat()).say(message);
    expect(inputs).toMatchObject(expected);
    expect(Object.keys(inputs).sort()).toEqual(Object.keys(expected).sort());
  });

  test.each([
    ["국평 인테리어", ["전용면적 84㎡"]],
    ["112㎡ 인테리어", ["전용면적 112㎡", "공급면적 112㎡"]],
    ["28~31평 인테리어", ["28평", "31평"]],
    ["24평 전용 84 인테리어", ["24평", "전용면적 84㎡"]],
  ])("%s is asked about, with buttons", async (message, labels) => {
    const { say, tap } = await chat();
    const { inputs, actions } = await say(message);
    expect([inputs, actions.map(({ label }) => label)]).toEqual([{}, labels]);
    expect((await tap(labels[0])).missing).not.toContain("pyeong");
  });

  test.each([
    [
      "24~25평 / 욕실 2 / 주방 제외 / 구조 변경 제외",
      "아파트 방 3개 전체 공사, 옵션 없음, 현장 문제없음",
      /주방 제외: −271만~535만 원\n• 확장·구조 변경 제외: −300만~600만 원/,
    ],
    [
      "32~34평 / 욕실 2 / 욕실 수납 옵션 ON",
      "아파트 방 3개 전체 공사, 현장 문제없음",
      /욕실 수납 추가: \+50만~100만 원/,
    ],
    [
      "40평대 / 현장 변수 3개 미확인",
      "아파트 방 4개 욕실 2개 전체 공사, 옵션 없음, 엘베랑 주차는 돼요",
      /3개가 확인되지 않아 공정 비용에 10%를 더했습니다/,
    ],
  ])("%s ends in figures", async (first, second, expected) => {
    const { say } = await chat();
    expect((await say(first)).status).toBe("needs_input");
    expect((await say(second)).text).toMatch(expected);
  });
});

test.each(["What is 17 times 23?", "청소기 추천해 줘", "전기 자전거 얼마예요"])(
  "%s is not about a home",
  async (message) => {
    expect((await (await chat()).say(message)).intent).toBe("unknown");
  },
);

describe("an answer to a question", () => {
  test.each([
    ["통째로 다요", "full"],
    ["몇 군데만요", "partial"],
  ])("%s gives the scope", async (message, scope) => {
    const { say } = await chat();
    await say("인테리어 24평 빌라 방2 화1");
    expect((await say(message)).inputs.scope).toBe(scope);
  });

  test("is not found in a figure about something else, which needs no apology", async () => {
    const { say } = await chat();
    await say("빌라 인테리어");
    const { inputs, text } = await say("4명 살아요");
    expect([inputs, text]).toEqual([{ housingType: "villa" }, expect.not.stringContaining("죄송")]);
  });

  test.each(["애가 둘이에요", "환율 1400 넘었어요?"])("is not found in %s", async (message) => {
    const { say } = await chat();
    await say("빌라 인테리어");
    expect(await say(message)).toMatchObject({ intent: "unknown" });
  });

  test.each(["없음 몰라요", "안 넣을게요 엘베 주차 가능"])("%s answers two questions in turn", async (message) => {
    const { say } = await chat();
    await say("24평 빌라 방2 화1 올수리");
    expect(await say(message)).toMatchObject({ cards: [{ input: { options: [] } }] });
  });

  test("about the number of bathrooms asks for no bathroom work", async () => {
    const { say } = await chat();
    await say("인테리어 24평 빌라");
    expect((await say("화장실은 안방 거까지 두 개요")).inputs).not.toHaveProperty("processSelection");
  });
});
